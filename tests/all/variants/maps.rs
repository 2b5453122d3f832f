//! What a map's cells hold, and how its view moves.

use nimsum::model::map::{Cell, Gesture, Layer, Plan, Survey, Viewport};
use nimsum::rules::{Position, Rules, RulesSpec, Solver, variants};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn plan(id: &str, layer: Layer) -> Plan {
    let mut plan = Plan::new(Rules::new(&RulesSpec::new(id)).unwrap());
    plan.set_layer(layer);
    plan
}

fn mapped() -> impl Iterator<Item = &'static nimsum::rules::Variant> {
    variants().filter(|it| Plan::suits(&Rules::new(&RulesSpec::new(it.id)).unwrap()))
}

fn surveyed(plan: Plan, side: u64, budget: u64) -> Survey {
    let mut survey = Survey::new(plan);
    while !survey.advance(side, budget) {}
    survey
}

#[test]
fn every_map_agrees_with_the_solver_however_finely_it_is_sliced() {
    for variant in mapped() {
        for layer in [Layer::Lost, Layer::Grundy] {
            let plan = plan(variant.id, layer);
            let (rules, survey) = (plan.rules(), surveyed(plan.clone(), 6, 7));
            let mut solver = Solver::new(rules.clone());
            let rows = if plan.is_strip() { 1 } else { 6 };
            let mut present = 0;
            for place in (0..6).flat_map(|a| (0..rows).map(move |b| [a, b])) {
                let heaps = [&place[..plan.heaps().len().min(2)], plan.slice()].concat();
                let (position, cell) = (rules.start(&heaps), survey.cells().get(place).unwrap());
                let case = format!("{} {heaps:?}", variant.id);
                assert_eq!(
                    cell == Cell::Absent,
                    rules.check(&position).is_err()
                        || rules
                            .check(&Position::joined(&[
                                &heaps,
                                rules.shape().split(&position).1
                            ]))
                            .is_err(),
                    "{case}"
                );
                if cell != Cell::Absent {
                    present += 1;
                    let verdict = solver.solve(&position);
                    assert_eq!(!cell.is_lost(), verdict.wins, "{case}");
                    if plan.layer() == Layer::Grundy {
                        assert_eq!(cell.grundy().map(u64::from), verdict.grundy, "{case}");
                    }
                }
            }
            assert!(present > 0, "{}", variant.id);
        }
    }
}

#[test]
fn the_far_corner_of_every_map_is_within_the_limits() {
    for variant in mapped() {
        let mut plan = plan(variant.id, Layer::Lost);
        for count in plan.rules().heap_counts() {
            for layer in [Layer::Lost, Layer::Grundy] {
                plan.set_heap_count(count);
                plan.set_layer(Layer::Lost);
                (0..count).for_each(|heap| plan.set_heap(heap, u64::MAX));
                // Coins need squares of their own.
                if plan.position(plan.cursor()).is_none() {
                    (0..count).for_each(|heap| plan.set_heap(heap, plan.side() - 1 - heap as u64));
                }
                plan.set_layer(layer);
                // So do the coins of one strip, in order, and some heaps must avoid some sizes.
                let sizes = plan
                    .rules()
                    .start(&plan.heaps().iter().map(|size| size - 1).collect::<Vec<_>>());
                let corner = plan.position(plan.cursor()).unwrap_or(sizes);
                assert_eq!(plan.rules().check(&corner), Ok(()), "{}", variant.id);
                assert!(plan.layer() != Layer::Grundy || plan.rules().has_grundy(&corner));
            }
        }
    }
}

#[test]
fn a_cell_of_slow_nim_is_not_found_by_playing_the_game_out() {
    // Playing this many moves would take hours.
    let plan = plan("exact-slow-nim", Layer::Lost);
    let words = plan
        .rules()
        .explain(&Position::new(&[4_000_000_000_000; 3]));
    assert!(words.unwrap().contains("6,000,000,000,000 moves"));
}

/// Plays exact slow Nim out by its rule: spare the smallest even heap, or else the largest.
fn mover_wins(mut heaps: Vec<u64>) -> bool {
    heaps.sort_unstable();
    let (mut wins, largest) = (false, heaps.len() - 1);
    while heaps[1] > 0 {
        let spared = heaps.iter().position(|size| size % 2 == 0);
        heaps[spared.unwrap_or(largest)] += 1;
        heaps.iter_mut().for_each(|size| *size -= 1);
        heaps.sort_unstable();
        wins = !wins;
    }
    wins
}

#[test]
fn slow_nims_formula_agrees_with_playing_by_its_rule_for_every_k() {
    let mut rng = Pcg64::seed_from_u64(1);
    for k in 1..=7 {
        let rules = Rules::new(&RulesSpec::new("exact-slow-nim").with("k", k)).unwrap();
        for most in [4, 30, 1000].repeat(200) {
            let heaps: Vec<u64> = (0..=k).map(|_| rng.random_range(0..=most)).collect();
            let verdict = rules.formula(&Position::new(&heaps)).unwrap();
            assert_eq!(verdict.wins, mover_wins(heaps.clone()), "{heaps:?}");
        }
    }
}

#[test]
fn the_largest_map_of_slow_nim_agrees_with_playing_by_its_rule() {
    let mut plan = plan("exact-slow-nim", Layer::Lost);
    plan.set_heap(2, 699);
    let survey = surveyed(plan, 1001, Solver::SLICE);
    for a in (0..=1000).step_by(27) {
        for b in (0..=1000).step_by(31) {
            let won = survey.cells().get([a, b]) != Some(Cell::Lost);
            assert_eq!(won, mover_wins(vec![a, b, 699]), "{a}, {b}");
        }
    }
}

#[test]
fn no_slice_of_any_map_outruns_its_budget() {
    for variant in mapped() {
        for layer in [Layer::Lost, Layer::Grundy] {
            for count in plan(variant.id, layer).rules().heap_counts() {
                let mut plan = plan(variant.id, layer);
                plan.set_heap_count(count);
                (2..count).for_each(|heap| plan.set_heap(heap, u64::MAX));
                let mut survey = Survey::new(plan);
                for _ in 0..3 {
                    let before = survey.steps();
                    survey.advance(Plan::LARGEST_SIDE, Solver::SLICE);
                    // A step looks at every heap, and a slice is sized for two.
                    let work = (survey.steps() - before) * count as u64;
                    let case = format!("{} {layer:?} {count}", variant.id);
                    assert!(work <= 3 * Solver::SLICE, "{case}: {work}");
                }
            }
        }
    }
}

#[test]
fn wythoffs_lost_cells_are_the_golden_pairs() {
    let survey = surveyed(plan("wythoff", Layer::Grundy), 200, Solver::SLICE);
    let lost = survey
        .cells()
        .within(200)
        .filter(|cell| cell.1 == Cell::Lost);
    let lost: Vec<_> = lost.map(|cell| cell.0).filter(|[a, b]| a <= b).collect();
    let pair = |n: u64| [0, n].map(|gap| (n as f64 * 1.618_033_988_75) as u64 + gap);
    let pairs: Vec<_> = (0..).map(pair).take_while(|pair| pair[1] < 200).collect();
    assert_eq!(lost, pairs);
}

#[test]
fn a_zoom_keeps_its_point_still_and_the_view_stays_on_the_map() {
    let gesture = |drag, zoom| Gesture {
        drag,
        zoom,
        about: [0.25, 0.5],
    };
    let view = Viewport {
        corner: [100.0, 200.0],
        span: 80.0,
    };
    let closer = view.after(gesture([0.0; 2], 2.0), 1024);
    assert_eq!((closer.corner, closer.span), ([110.0, 220.0], 40.0));
    assert_eq!(
        view.after(gesture([0.5, 0.0], 1.0), 1024).corner,
        [60.0, 200.0]
    );
    for wild in [0.0, 1e-9, 1e9, f32::INFINITY, f32::NAN] {
        let view = view.after(gesture([wild, -wild], wild), 1024);
        assert!(view.reach() <= 1024 && view.span >= 1.0, "{view:?}");
        assert!(view.corner.iter().all(|&edge| edge >= 0.0), "{view:?}");
    }
}

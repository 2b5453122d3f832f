//! The results that the papers prove of the games on boards and graphs, and with scores or chance.

use nimsum::rules::{Cost, Position, Prospect, Rules, RulesSpec, Solver, nim_sum};

use super::oracle::Oracle;
use super::rules;

fn grid(heaps: u32, side: u64) -> impl Iterator<Item = Position> {
    (0..side.pow(heaps)).map(move |index| {
        (0..heaps)
            .map(|heap| index / side.pow(heap) % side)
            .collect()
    })
}

/// Checks a claim of who loses against the plain search, at every position that the rules allow.
fn assert_lost(
    key: &str,
    positions: impl Iterator<Item = Position>,
    is_lost: impl Fn(&Position) -> bool,
) {
    let rules = rules(key);
    let (mut oracle, mut checked) = (Oracle::new(&rules), 0);
    for position in positions.filter(|it| rules.check(it).is_ok()) {
        assert_eq!(
            oracle.value(&position) == 0,
            is_lost(&position),
            "{key} {position:?}"
        );
        checked += 1;
    }
    assert!(checked > 0, "{key}");
}

fn wins(key: &str, position: &[u64]) -> bool {
    Solver::new(rules(key)).wins(&Position::new(position))
}

fn prospect(key: &str, position: &[u64]) -> Prospect {
    Solver::new(rules(key))
        .advance_prospect(&Position::new(position), None, u64::MAX)
        .unwrap()
}

#[test]
fn with_one_block_the_lost_squares_are_doubled_golden_pairs_and_two_lines() {
    let mut wythoff = Solver::new(rules("wythoff"));
    let mut blocking = Solver::new(rules("blocking-wythoff"));
    for square in grid(2, 120) {
        let (x, y) = (square[0].min(square[1]), square[0].max(square[1]));
        let is_doubled = x >= 2
            && x % 2 == 0
            && y % 2 == 0
            && !wythoff.wins(&Position::new(&[x / 2 - 1, y / 2 - 1]));
        assert_eq!(
            !blocking.wins(&square),
            y == 0 || y == 2 * x + 1 || is_doubled,
            "{square:?}"
        );
    }
    assert_lost("blocking-wythoff;k=1", grid(2, 15), |it| {
        !wins("wythoff", it)
    });
}

#[test]
fn a_block_that_is_wasted_gives_the_game_away() {
    assert!(!wins("blocking-wythoff", &[1, 3]));
    assert!(!wins("blocking-wythoff", &[1, 3, 1, 1, 0]));
    assert!(wins("blocking-wythoff", &[1, 3, 1, 1, 1]) && wins("blocking-wythoff", &[1, 3, 0]));
}

#[test]
fn the_two_cycle_is_yama_nim() {
    let (mut digraph, mut yama) = (
        Solver::new(rules("digraph-yama-nim;arcs=0,1,1,0")),
        Solver::new(rules("yama-nim")),
    );
    grid(2, 14).for_each(|at| assert_eq!(digraph.solve(&at), yama.solve(&at), "{at:?}"));
}

#[test]
fn on_a_cube_of_ones_the_first_player_wins_in_odd_dimensions() {
    for dimensions in 1..=3 {
        let ends = (0..1 << dimensions)
            .flat_map(|from| (0..dimensions).map(move |bit| (from, from | 1 << bit)));
        let edges: Vec<String> = ends
            .filter(|(from, to): &(u32, u32)| from != to)
            .map(|(from, to)| format!("{from},{to}"))
            .collect();
        let start = [vec![1; edges.len()], vec![0]].concat();
        assert_eq!(
            wins(&format!("graph-nim;edges={}", edges.join(",")), &start),
            dimensions % 2 == 1
        );
    }
}

#[test]
fn one_strip_of_sliding_coins_is_always_won_and_two_are_a_sum() {
    assert_lost("sliding-coins", grid(2, 15), |it| it[1] == 0);
    let value = |strip: &[u64]| Oracle::new(&rules("sliding-coins")).value(&Position::new(strip));
    assert_lost("sliding-coins", grid(4, 6), |it| {
        value(&it[..2]) == value(&it[2..])
    });
}

#[test]
fn shoving_coins_on_a_grid_are_lost_when_their_distances_cancel() {
    let on_board = grid(4, 7).map(|it| it.iter().map(|place| place + 1).collect());
    assert_lost("silver-dollar-2d", on_board, |it| {
        nim_sum(&it.iter().map(|place| place - 1).collect::<Vec<_>>()) == 0
    });
}

#[test]
fn a_star_of_two_strips_is_misere_nim() {
    assert_lost("star-nim", grid(2, 12), |it| !wins("misere-nim", it));
}

#[test]
fn modular_nim_is_lost_when_the_product_leaves_one() {
    for modulus in [3, 4, 5, 7, 9, 12] {
        assert_lost(
            &format!("multiplicative-modular-nim;m={modulus}"),
            grid(3, 10),
            |it| it.iter().product::<u64>() % modulus == 1,
        );
    }
}

#[test]
fn three_heap_wythoff_has_project_eulers_total() {
    // A position is lost if none found before it is a move away. The solver is checked on a corner.
    let (game, mut lost) = (
        rules("three-heap-wythoff"),
        rustc_hash::FxHashSet::default(),
    );
    let mut solver = Solver::new(game.clone());
    let mut total = 0;
    for position in grid(3, 101).filter(|it| it.iter().rev().is_sorted()) {
        let is_lost = |to: Position| {
            let mut heaps = [to[0], to[1], to[2]];
            heaps.sort_unstable_by(|a, b| b.cmp(a));
            lost.contains(&heaps)
        };
        let wins = game.moves(&position).any(is_lost);
        assert!(position[0] > 20 || solver.wins(&position) == wins);
        if !wins {
            lost.insert([position[0], position[1], position[2]]);
            total += position.iter().sum::<u64>();
        }
    }
    assert_eq!(total, 173_895);
}

#[test]
fn the_loser_of_one_two_three_eats_two_more_candies() {
    assert_eq!(
        prospect("candy-nim", &[1, 2, 3]),
        Prospect::Lead {
            wins: Some(false),
            points: 2
        }
    );
    grid(3, 6).for_each(|at| assert_eq!(wins("candy-nim", &at), nim_sum(&at) != 0));
}

#[test]
fn a_large_bonus_gives_nim_and_a_large_penalty_misere_nim() {
    for at in grid(3, 6).skip(1) {
        assert_eq!(
            wins("scoring-nim;bonus=100", &at),
            wins("nim", &at),
            "{at:?}"
        );
        assert_eq!(
            wins("scoring-nim;bonus=-100", &at),
            wins("misere-nim", &at),
            "{at:?}"
        );
    }
}

#[test]
fn the_lotterys_chance_tends_to_a_half_unless_the_dice_are_sure() {
    let Prospect::Chance(chance) = prospect("lottery-bachet", &[200]) else {
        panic!()
    };
    assert!((chance - 0.5).abs() < 1e-9);
    for heap in 1..30 {
        let sure = prospect("lottery-bachet;odds=1,0,0,0,1,0,0,0,1", &[heap]);
        assert_eq!(
            sure,
            Prospect::Chance(f64::from(wins("bachet;m=3", &[heap])))
        );
    }
}

#[test]
fn a_move_costs_a_win_or_points_or_chance() {
    let cost = |key, from: &[u64], to: &[u64]| {
        Solver::new(rules(key))
            .advance_cost(&Position::new(from), &Position::new(to), u64::MAX)
            .unwrap()
    };
    assert_eq!(cost("candy-nim", &[5], &[1]), Cost::Win);
    assert_eq!(cost("scoring-nim", &[5], &[0]), Cost::Nothing);
    assert_eq!(cost("scoring-nim", &[5], &[1]), Cost::Points(8));
    assert_eq!(
        cost("lottery-bachet", &[2], &[2, 1]).to_string(),
        "50% in chance"
    );
}

#[test]
fn a_bad_graph_die_or_coin_is_refused_with_its_cause() {
    for (key, cause) in [
        ("graph-nim;edges=0,9", "there is no vertex 9"),
        ("graph-nim;edges=0,1,2", "the last edge has only one end"),
        (
            "graph-nim;edges=0,1,1,0",
            "the edge from 1 to 0 is there twice",
        ),
        (
            "digraph-yama-nim;arcs=1,1",
            "an arc joins vertex 1 to itself",
        ),
        (
            "lottery-bachet;odds=1,1,1,0,0,0",
            "the second die has no weight",
        ),
        (
            "lottery-bachet;m=4",
            "6 weights cannot be shared out among dice of 4 faces",
        ),
    ] {
        let error = Rules::new(&RulesSpec::from_key(key))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
    let positions: [(&str, &[u64], &str); 9] = [
        (
            "graph-nim",
            &[1, 1, 1, 1, 4],
            "the marker’s vertex must be from 0 to 3",
        ),
        (
            "sliding-coins",
            &[5, 2],
            "on strip A, the inner coin must come first",
        ),
        ("sliding-coins", &[1, 2, 3], "do not make whole strips"),
        ("star-nim", &[0, 0, 3], "two coins are on the centre"),
        ("silver-dollar-2d", &[2, 3, 2, 3], "two coins are on (2, 3)"),
        (
            "silver-dollar-2d",
            &[0, 3, 2, 3],
            "coin 1 is half off the board",
        ),
        (
            "multiplicative-modular-nim",
            &[2, 10],
            "heap B shares a factor with 5",
        ),
        (
            "multiplicative-modular-nim",
            &[u64::MAX - 1, 7],
            "multiplied together",
        ),
        (
            "blocking-wythoff",
            &[3, 5, 1, 1, 1],
            "out of the queen’s reach",
        ),
    ];
    for (id, position, cause) in positions {
        let error = rules(id)
            .check(&Position::new(position))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

//! The animated working of Nim and misère Nim.

use std::time::Duration;

use nimsum::model::drill::Kind;
use nimsum::model::explain::{BinaryTable, Subject, Working, WorkingAction};
use nimsum::rules::{Position, Rules, RulesSpec, nim_sum};
use nimsum::screens::common::working as shown;
use nimsum::view::{Look, Scene};
use proptest::prelude::*;

use super::{sizes, wins_by_search};

fn working(kind: Kind, heaps: &[u64], played: Option<&[u64]>) -> Working {
    let played = played.map(Position::new);
    let subject = Subject {
        rules: &RulesSpec::nim(),
        kind,
        position: &Position::new(heaps),
        played: played.as_ref(),
        winning: None,
        part: None,
    };
    Working::new(&subject)
}

pub fn steps(mut working: Working) -> Vec<Working> {
    let mut steps = vec![working.clone()];
    while !working.is_at_end() {
        working.update(WorkingAction::Forward);
        steps.push(working.clone());
    }
    steps
}

/// The positions that stand on the table, in turn.
pub fn positions(working: Working) -> Vec<Vec<u64>> {
    let mut seen: Vec<_> = steps(working)
        .iter()
        .map(|step| sizes(&scene(step)))
        .collect();
    seen.dedup();
    seen
}

pub fn scene(working: &Working) -> Scene<()> {
    shown::scene(working)
}

fn table(working: &Working) -> BinaryTable {
    working.step().table.clone().unwrap()
}

fn blocks(scene: &Scene<()>, look: Look) -> Vec<u64> {
    let parts = scene.heaps.iter().flat_map(|heap| &heap.parts);
    parts
        .filter(|part| part.look == look)
        .map(|part| part.count)
        .collect()
}

#[test]
fn of_three_blocks_two_pair_off_and_one_stays() {
    let steps = steps(working(Kind::Move, &[6, 13, 10, 4], Some(&[6, 8, 10, 4])));
    let fours: Vec<_> = (steps.iter())
        .filter(|step| step.step().caption == "Three 4s: two pair off, and one stays.")
        .collect();
    assert_eq!(blocks(&scene(fours[0]), Look::Lit), [4, 4]);
    assert_eq!(
        (table(fours[0]).active, table(fours[0]).summed),
        (Some(2), 0b1000)
    );
    assert_eq!(blocks(&scene(fours[1]), Look::Cancelled), [4, 8, 8, 4]);
    assert_eq!(table(fours[1]).summed, 0b1100);
    assert_eq!(sizes(&scene(steps.last().unwrap())), [6, 8, 10, 4]);
}

#[test]
fn the_spoken_working_names_the_move_and_the_others() {
    let spoken = working(Kind::Move, &[6, 13, 10, 4], Some(&[6, 8, 10, 4])).spoken();
    for part in [
        "B is 8 + 4 + 1",
        "4 + 1 = 5",
        "Take 5 from B",
        "13 XOR 5 = 8",
        "Also winning: 3 from A, 3 from D.",
    ] {
        assert!(spoken.contains(part), "{part} is not in {spoken}");
    }
}

#[test]
fn each_kind_reaches_its_own_conclusion() {
    let says = |kind, heaps: &[u64], text| {
        assert!(working(kind, heaps, None).spoken().contains(text), "{text}")
    };
    says(Kind::NimSum, &[3, 4, 5], "The nim-sum is 2");
    says(Kind::WhoWins, &[3, 4, 5], "The player to move wins");
    says(Kind::WhoWins, &[1, 4, 5], "The other player wins");
    says(Kind::Move, &[1, 1, 5], "Take all 5 from C");
    says(Kind::Misere, &[1, 1, 5], "Take 4 from C");
    says(Kind::Misere, &[1, 1, 1], "No winning move");
}

#[test]
fn every_small_miss_is_refuted_and_every_win_is_real() {
    let small = (0..4).flat_map(|a| (0..4).flat_map(move |b| (0..5).map(move |c| [a, b, c])));
    for (heaps, kind) in small.flat_map(|heaps| [(heaps, Kind::Move), (heaps, Kind::Misere)]) {
        let wins = |heaps: &[u64]| wins_by_search(heaps, kind == Kind::Misere);
        let is_move = |from: &[u64], to: &[u64]| {
            Rules::nim().is_move(&Position::new(from), &Position::new(to))
        };
        for played in Rules::nim().moves(&Position::new(&heaps)) {
            let shown = positions(working(kind, &heaps, Some(&played)));
            let last = shown.last().unwrap();
            if !wins(&played) {
                assert_eq!(shown, [heaps.to_vec(), played.to_vec()]);
                continue;
            }
            assert_eq!(shown[0], played.to_vec());
            if played.iter().any(|&size| size > 0) {
                assert!(is_move(&played, &shown[1]) && !wins(&shown[1]), "{shown:?}");
            }
            if wins(&heaps) {
                assert!(is_move(&heaps, last) && !wins(last), "{shown:?}");
            } else {
                assert_eq!(*last, heaps);
            }
        }
    }
}

#[test]
fn it_can_be_paused_stepped_skipped_and_replayed() {
    let mut working = working(Kind::Move, &[3, 4, 5], None);
    let caption = |working: &Working| working.step().caption.clone();
    let (first, whole) = (caption(&working), working.spoken());
    working.update(WorkingAction::Play);
    assert_ne!(caption(&working), first);
    assert_eq!(
        working.spoken(),
        whole,
        "playing must not interrupt a screen reader"
    );

    working.update(WorkingAction::Back);
    working.update(WorkingAction::Back);
    assert_eq!((caption(&working), working.hold()), (first.clone(), None));
    assert!(working.spoken().starts_with("Step 1 of"));

    working.update(WorkingAction::Skip);
    assert_eq!(
        (sizes(&scene(&working)), working.hold()),
        (vec![1, 4, 5], None)
    );
    working.update(WorkingAction::Play);
    assert!(working.hold().is_some() && caption(&working) == first);
    working.update(WorkingAction::Pause);
    assert_eq!(working.hold(), None);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn any_heaps_play_in_bounded_time_beside_a_steady_panel(
        heaps in prop::collection::vec((any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| bits >> shift), 1..=8),
    ) {
        let mut missed = heaps.clone();
        missed[0] /= 2;
        let mut playing = working(Kind::Move, &heaps, Some(&missed));
        let words = |working: &Working| format!("{:?}", &shown::blocks::<()>(working, false)[1..]);
        let (panel, columns) = (words(&playing), table(&playing).columns);
        let mut total = Duration::ZERO;
        while let Some(wait) = playing.hold() {
            total += wait;
            playing.update(WorkingAction::Play);
            prop_assert_eq!(&words(&playing), &panel);
            prop_assert_eq!((&table(&playing).heaps, table(&playing).columns), (&heaps, columns));
        }
        prop_assert!(!total.is_zero() && total < Duration::from_secs(25), "{total:?}");

        let summed = working(Kind::NimSum, &heaps, None).finished();
        prop_assert_eq!(blocks(&scene(&summed), Look::Power).iter().sum::<u64>(), nim_sum(&heaps));
    }
}

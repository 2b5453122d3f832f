//! The words that explain a miss.

use nimsum::model::drill::{Kind, Purpose, Reply, Settings};

use super::nim_run;
use super::traps::{answer, leave};

fn explained(kind: Kind, heaps: &[u64], reply: Option<Reply>) -> String {
    answer(kind, heaps, reply).explanation().unwrap()
}

#[test]
fn a_wrong_move_is_explained_by_its_trap() {
    let explained = |reply| explained(Kind::Move, &[6, 13, 10, 4], reply);
    assert_eq!(
        explained(leave(&[6, 0, 10, 4])),
        "Clearing the biggest heap leaves 6, 10, 4: a nim-sum of 8, so your opponent wins."
    );
    assert_eq!(
        explained(leave(&[6, 13, 5, 4])),
        "The biggest power left over is 4, and C does not hold one. No move on that heap can cancel it."
    );
    assert_eq!(
        explained(leave(&[6, 2, 10, 4])),
        "That would win if the nim-sum were 15, but it is 5. Count the 8 and 2 columns again."
    );
    assert_eq!(
        explained(Some(Reply::NoWinningMove)),
        "The nim-sum is 5, not 0, so there is a winning move."
    );
}

#[test]
fn a_move_in_a_lost_position_is_told_that_none_wins() {
    for to in [[1, 2, 5], [1, 4, 0]] {
        assert!(explained(Kind::Move, &[1, 4, 5], leave(&to)).contains("no move wins"));
    }
}

#[test]
fn a_wrong_nim_sum_is_traced_to_its_cause() {
    let explained = |sum| explained(Kind::NimSum, &[6, 13, 10, 4], Some(Reply::NimSum(sum)));
    assert_eq!(
        explained(7),
        "The nim-sum is 5, not 7. Count the 2 column again."
    );
    assert!(explained(15).starts_with("That is the nim-sum without heap C."));
    assert!(explained(33).starts_with("That is the ordinary total"));
}

#[test]
fn a_misere_endgame_is_explained_by_the_last_counter() {
    assert_eq!(
        explained(Kind::Misere, &[1, 1, 5], leave(&[1, 1, 0])),
        "That wins plain Nim, but in misère it leaves 2 single counters, an even number, so the last one falls to you."
    );
    assert!(
        explained(Kind::Misere, &[1, 1], Some(Reply::NoWinningMove))
            .contains("odd number of single")
    );
}

#[test]
fn every_miss_is_explained_briefly() {
    let settings = Settings {
        most_heaps: 8,
        options: 9,
        kinds: Kind::ALL.into(),
        ..Settings::default()
    };
    for question in [1, 4, 20, 1_000_000_000]
        .into_iter()
        .flat_map(|level| nim_run(level, &settings, 60))
    {
        for offer in &question.options {
            let answer =
                question
                    .clone()
                    .judge(Some(offer.reply.clone()), Purpose::Ladder, false, 0);
            let text = answer.explanation().unwrap_or_default();
            assert_eq!(text.ends_with('.'), offer.trap.is_some(), "{answer:?}");
            assert!(text.len() <= 170, "{text}");
        }
    }
}

//! Which trap each reply is, listed or not.

use nimsum::model::drill::{Answer, Kind, Purpose, Reply, Settings, Trap, lures, question_for};
use nimsum::rules::{Position, RulesSpec};

use super::rng;

pub fn answer(kind: Kind, heaps: &[u64], reply: Option<Reply>) -> Answer {
    let position = Position::new(heaps);
    let question = question_for(
        &RulesSpec::nim(),
        kind,
        &position,
        &Settings::default(),
        &mut rng(0),
    );
    question.unwrap().judge(reply, Purpose::Ladder, true, 0)
}

pub fn leave(heaps: &[u64]) -> Option<Reply> {
    Some(Reply::Move(Position::new(heaps)))
}

#[test]
fn a_move_takes_the_first_trap_that_it_fits() {
    for (from, to, trap) in [
        (&[6, 13, 10, 4][..], &[6, 0, 10, 4][..], Trap::ClearBiggest),
        (&[6, 13, 10, 4], &[6, 10, 10, 4], Trap::LevelTopTwo),
        (&[6, 13, 10, 4], &[6, 13, 9, 4], Trap::TakeOne),
        (&[6, 13, 10, 4], &[6, 13, 10, 0], Trap::ClearSmallest),
        (&[6, 13, 10, 4], &[6, 13, 5, 4], Trap::WrongHeap),
        (&[6, 13, 10, 4], &[6, 2, 10, 4], Trap::ColumnSlip),
        (&[1, 1], &[0, 1], Trap::ClearBiggest),
        (&[1, 4, 5], &[1, 4, 4], Trap::LevelTopTwo),
        (&[1, 4, 5], &[0, 4, 5], Trap::TakeOne),
        (&[1, 4, 5], &[1, 2, 5], Trap::FalseWin),
        (&[0, 3, 7], &[0, 0, 7], Trap::ClearSmallest),
    ] {
        let answer = answer(Kind::Move, from, leave(to));
        assert_eq!(
            (answer.right, answer.trap),
            (false, Some(trap)),
            "{from:?} to {to:?}"
        );
    }
}

#[test]
fn any_winning_move_counts_when_made_on_the_heaps() {
    for to in [[3, 13, 10, 4], [6, 8, 10, 4], [6, 13, 10, 1]] {
        let answer = answer(Kind::Move, &[6, 13, 10, 4], leave(&to));
        assert_eq!((answer.right, answer.explanation()), (true, None));
    }
}

#[test]
fn running_out_of_time_is_a_miss_with_no_trap() {
    let answer = answer(Kind::Move, &[1, 2], None);
    assert_eq!((answer.right, answer.trap), (false, None));
}

#[test]
fn lures_are_listed_once_each_under_their_first_name() {
    let listed = |heaps| -> Vec<_> {
        lures(&Position::new(heaps))
            .into_iter()
            .map(|(trap, to)| (trap, to.to_vec()))
            .collect()
    };
    let expected = [
        (Trap::ClearSmallest, vec![0, 0, 3]),
        (Trap::TakeOne, vec![1, 0, 3]),
        (Trap::ClearBiggest, vec![2, 0, 0]),
        (Trap::LevelTopTwo, vec![2, 0, 2]),
    ];
    assert_eq!(listed(&[2, 0, 3]), expected);
    assert_eq!(listed(&[0, 0]), []);
}

//! The queue of mistakes, and the daily ten's record.

use chrono::TimeDelta;
use nimsum::model::drill::{Answer, Purpose, Question, Trap, question_with_trap};
use nimsum::profile::{Practice, Profile, Tally, Time};
use nimsum::rules::{Position, RulesSpec};

use super::pupil::{Pupil, noon};

fn answered(question: &Question, right: bool, purpose: Purpose) -> Answer {
    let offer = question
        .options
        .iter()
        .find(|offer| offer.trap.is_none() == right)
        .unwrap();
    question
        .clone()
        .judge(Some(offer.reply.clone()), purpose, false, 1000)
}

fn with_one_miss() -> (Profile, Question) {
    let (mut profile, question) = (Profile::default(), Pupil::new(1).question());
    profile.record(&answered(&question, false, Purpose::Ladder), noon());
    (profile, question)
}

#[test]
fn a_miss_returns_at_growing_intervals_and_leaves_the_first_result_alone() {
    let (mut profile, question) = with_one_miss();
    let first = profile.clone();
    let (mut now, mut waits) = (noon(), Vec::new());
    for right in [true, false, true, true, true] {
        assert_eq!(
            profile.due_practice(now).next().cloned(),
            Some(Practice::Missed(question.clone()))
        );
        profile.record(&answered(&question, right, Purpose::Practice), now);
        assert_eq!(profile.practice_due(now), 0);
        waits.push(profile.practice_wait(now).map(|wait| wait.num_minutes()));
        now += profile.practice_wait(now).unwrap_or_default();
    }
    assert_eq!(
        waits,
        [Some(16 * 60), Some(2), Some(16 * 60), Some(64 * 60), None]
    );
    assert_eq!(profile.standings, first.standings);
    assert_eq!(profile.history().first_tries(), Tally(0, 1));
    assert_eq!(profile.history().totals(), first.history().totals());
    assert_eq!(profile.history().recent()[0], first.history().recent()[0]);
}

#[test]
fn a_clock_put_back_does_not_strand_a_mistake() {
    let (mut profile, question) = with_one_miss();
    profile.record(
        &answered(&question, true, Purpose::Practice),
        noon() + TimeDelta::days(900),
    );
    assert_eq!(profile.practice_due(noon()), 1);
}

/// Answers everything due right, and returns the traps that fresh questions were asked on.
fn practise_all(profile: &mut Profile, pupil: &mut Pupil, now: Time) -> Vec<Trap> {
    let mut fresh = Vec::new();
    for _ in 0..profile.practice_due(now) {
        let question = match profile.due_practice(now).next().cloned().unwrap() {
            Practice::Missed(question) => question,
            Practice::Fresh(trap) => {
                fresh.push(trap);
                question_with_trap(trap, 10, &pupil.settings, None, &mut pupil.rng).unwrap()
            }
            Practice::Position { .. } => panic!("no game was played"),
        };
        profile.record(&answered(&question, true, Purpose::Practice), now);
    }
    assert_eq!(profile.due_practice(now).next().cloned(), None);
    fresh
}

#[test]
fn the_weakest_trap_brings_fresh_questions_until_it_is_learnt() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    pupil.weakness = Some(Trap::TakeOne);
    pupil.play(&mut profile, 100);
    for day in [1, 2, 5] {
        let fresh = practise_all(&mut profile, &mut pupil, noon() + TimeDelta::days(day));
        assert_eq!(fresh, [Trap::TakeOne; 3]);
    }
    assert_eq!(profile.practice_wait(noon()), None);
}

#[test]
fn a_position_is_queued_once_and_the_queue_is_bounded() {
    let mut profile = Profile::default();
    for size in [1, 2, 1] {
        profile.add_mistake(&RulesSpec::nim(), &Position::new(&[9, size]));
    }
    assert_eq!(profile.practice_due(noon()), 2);
    for size in 0..500 {
        profile.add_mistake(&RulesSpec::nim(), &Position::new(&[9, size]));
    }
    assert_eq!(profile.practice_due(noon()), 40);
}

#[test]
fn a_held_answer_counts_only_after_its_review_and_on_its_own_day() {
    let (at_once, question) = with_one_miss();
    let mut profile = Profile::default();
    profile.hold(answered(&question, false, Purpose::Ladder), noon());
    assert_eq!(
        (profile.history().count(), profile.practice_wait(noon())),
        (0, None)
    );
    profile.finish_review(noon() + TimeDelta::days(3));
    assert_eq!(profile, at_once);
}

#[test]
fn a_daily_ten_keeps_its_first_ten_results_when_the_date_moves_and_returns() {
    let (mut profile, today) = (Profile::default(), noon().date_naive());
    let questions = nimsum::model::drill::daily::questions(today);
    for (index, question) in questions.iter().cycle().take(12).enumerate() {
        profile.record_daily(
            today,
            &answered(question, index != 3, Purpose::Daily),
            noon(),
        );
    }
    let tomorrow = today + TimeDelta::days(1);
    profile.record_daily(
        tomorrow,
        &answered(&questions[0], true, Purpose::Daily),
        noon(),
    );
    let ten = profile.daily(today);
    assert_eq!(
        (ten.results.len(), ten.results[3], ten.millis),
        (10, false, 10_000)
    );
    assert_eq!(profile.daily(tomorrow).results, [true]);
}

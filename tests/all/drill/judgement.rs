//! The ladder, and how players move along it.

use nimsum::model::drill::{Judgement, Outcome, Rung, Settings, Standing};
use rand::RngExt;

use super::rng;

fn at(level: u64) -> Standing {
    let mut standing = Standing::default();
    standing.jump(level, None);
    standing
}

/// Gives answers written as `y` and `n`, and returns the judgements that they bring.
fn answer(standing: &mut Standing, answers: &str, settings: &Settings) -> Vec<Judgement> {
    answers
        .chars()
        .filter_map(|mark| {
            standing.record(mark == 'y', settings);
            standing.judge(settings, None)
        })
        .collect()
}

#[test]
fn the_ladder_adds_a_heap_and_raises_the_size_by_turns() {
    let rungs = |most_heaps| {
        let rungs = (1..=10).map(|level| Rung::at(level, most_heaps));
        rungs
            .map(|rung| format!("{}/{}", rung.heaps, rung.size))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(rungs(6), "2/3 3/3 3/5 4/5 4/7 5/7 5/9 6/9 6/11 6/13");
    assert_eq!(rungs(3), "2/3 3/3 3/5 3/7 3/9 3/11 3/13 3/15 3/17 3/19");
    assert_eq!(
        Rung::at(1_000_000_000, 8).describe(nimsum::rules::MoveStyle::OneHeap),
        "8 heaps of up to 1,999,999,989"
    );
    assert!(Rung::at(u64::MAX, 2).size < 1 << 53);
}

#[test]
fn a_position_belongs_to_the_first_level_with_room_for_it() {
    for (level, most_heaps) in (1..40).flat_map(|level| [(level, 2), (level, 5), (level, 8)]) {
        let rung = Rung::at(level, most_heaps);
        assert_eq!(Rung::level_for(&vec![rung.size; rung.heaps]), level);
    }
}

#[test]
fn nine_of_ten_is_up_eight_stays_and_seven_is_down() {
    for (answers, outcome, to, kept) in [
        ("yyyyyyyyyn", Outcome::Up, 6, 0),
        ("yyyyyyyynn", Outcome::Stay, 5, 10),
        ("yyyyyyynnn", Outcome::Down, 4, 0),
    ] {
        let mut standing = at(5);
        let judgements = answer(&mut standing, answers, &Settings::default());
        assert_eq!(
            judgements
                .iter()
                .map(|judgement| (judgement.outcome, judgement.to))
                .collect::<Vec<_>>(),
            [(outcome, to)]
        );
        assert_eq!((standing.level(), standing.window().len()), (to, kept));
        assert_eq!(standing.until_judgement(&Settings::default()), 10);
    }
}

#[test]
fn the_ladder_has_a_floor_and_may_have_a_top() {
    let settings = Settings::default();
    let mut standing = Standing::default();
    assert_eq!(
        answer(&mut standing, "nnnnnnnnnn", &settings)[0].outcome,
        Outcome::Stay
    );
    assert_eq!(standing.level(), 1);

    standing.jump(99, Some(7));
    (0..10).for_each(|_| standing.record(true, &settings));
    let judgement = standing.judge(&settings, Some(7)).unwrap();
    assert_eq!((judgement.outcome, standing.level()), (Outcome::AtTop, 7));
    standing.keep_below(Some(4));
    assert_eq!((standing.level(), standing.window().len()), (4, 0));

    let mut standing = at(1_000_000_000);
    answer(&mut standing, "yyyyyyyyyy", &settings);
    assert_eq!(standing.level(), 1_000_000_001);
}

#[test]
fn a_judgement_waits_for_both_the_interval_and_a_full_window() {
    let rolling = Settings {
        answers_judged: 5,
        judge_every: 2,
        ..Settings::default()
    };
    let mut standing = at(3);
    assert!(answer(&mut standing, "nyyy", &rolling).is_empty());
    assert_eq!(
        answer(&mut standing, "y", &rolling)[0].outcome,
        Outcome::Stay
    );
    assert!(answer(&mut standing, "y", &rolling).is_empty());
    assert_eq!(answer(&mut standing, "y", &rolling)[0].outcome, Outcome::Up);

    let slow = Settings {
        answers_judged: 4,
        judge_every: 7,
        ..Settings::default()
    };
    let judgements = answer(&mut at(3), "nnnyyyy", &slow);
    assert_eq!(
        (judgements.len(), judgements[0].right, judgements[0].judged),
        (1, 4, 4)
    );
}

#[test]
fn the_best_level_is_earned_and_never_jumped_to() {
    let settings = Settings::default();
    let mut standing = Standing::default();
    assert!(answer(&mut standing, "yyyyyyyyyyyyy", &settings)[0].new_best);
    standing.jump(50, None);
    assert!(standing.window().is_empty());
    answer(&mut standing, "nnnnnnnnnn", &settings);
    assert_eq!((standing.level(), standing.best()), (49, 2));
    answer(&mut standing, "yyyyyyyyyy", &settings);
    assert_eq!(standing.best(), 50);
}

#[test]
fn players_of_any_skill_settle_near_four_right_in_five() {
    const WARM_UP: usize = 3000;
    const MEASURED: usize = 10_000;
    let settings = Settings::default();
    for (skill, steepness) in [5.0, 15.0, 50.0]
        .into_iter()
        .flat_map(|skill| [(skill, 2.0), (skill, 4.0)])
    {
        let (mut standing, mut rng) = (Standing::default(), rng(skill as u64));
        let mut answer = || {
            let level = standing.level();
            // 80% at the player's own level, falling smoothly from certainty to a blind guess.
            let knows = 1.0 / (1.0 + 4.0 / 11.0 * (level as f64 / skill).powf(steepness));
            let right = rng.random_bool(0.25 + 0.75 * knows);
            standing.record(right, &settings);
            standing.judge(&settings, None);
            (f64::from(right), level as f64)
        };
        let settled: Vec<_> = (0..WARM_UP + MEASURED).map(|_| answer()).collect();
        let mean = |part: fn(&(f64, f64)) -> f64| {
            settled[WARM_UP..].iter().map(part).sum::<f64>() / MEASURED as f64
        };
        let (right, level) = (mean(|answer| answer.0), mean(|answer| answer.1));
        println!("skill {skill}, steepness {steepness}: {right:.3} right, around level {level:.1}");
        assert!((0.75..=0.87).contains(&right));
        assert!((level / skill - 1.0).abs() < 0.15);
    }
}

//! Players who never work out a whole nim-sum must not do well.
//!
//! Run with `--nocapture` to see the scores.

use nimsum::model::drill::{Kind, Question, Reply, Settings, Trap};
use nimsum::rules::Position;

use super::looks::{self, Looks, NAMES, VALUES};
use super::{asking, nim_run, share, xor};

/// For each option, the weights that it switches on; and the right option.
type Example = (Vec<Vec<usize>>, usize);

/// Fits a softmax over the options by gradient descent, on three fifths of the examples, and scores
/// it on the rest.
fn train_and_score(examples: &[Example]) -> f64 {
    let (taught, held_out) = examples.split_at(examples.len() * 3 / 5);
    let mut weights = vec![0.0; (NAMES.len() * VALUES).pow(2)];
    let appeal = |weights: &[f64], options: &[Vec<usize>]| -> Vec<f64> {
        let sum = |features: &Vec<usize>| {
            features
                .iter()
                .map(|&feature| weights[feature])
                .sum::<f64>()
        };
        options.iter().map(|features| sum(features).exp()).collect()
    };
    for pace in [0.2, 0.05] {
        for (options, answer) in taught {
            let appeals = appeal(&weights, options);
            let total: f64 = appeals.iter().sum();
            for (index, features) in options.iter().enumerate() {
                let error = f64::from(index == *answer) - appeals[index] / total;
                let step = pace * error / features.len() as f64;
                features
                    .iter()
                    .for_each(|&feature| weights[feature] += step);
            }
        }
    }
    let guesses_right = |(options, answer): &&Example| {
        let appeals = appeal(&weights, options);
        (0..options.len()).max_by(|&a, &b| appeals[a].total_cmp(&appeals[b])) == Some(*answer)
    };
    held_out.iter().filter(guesses_right).count() as f64 / held_out.len() as f64
}

/// The best score from any one look, and the score from all of them and every pair of them.
fn scores_from_looks(questions: &[Question]) -> (f64, f64) {
    let seen: Vec<Vec<Looks>> = questions.iter().map(looks::of_options).collect();
    let score = |pairs: &[(usize, usize)]| {
        let features = |looks: &Looks| {
            let feature = |look: usize| look * VALUES + looks[look];
            pairs
                .iter()
                .map(|&(a, b)| feature(a) * NAMES.len() * VALUES + feature(b))
                .collect()
        };
        let example = |(options, question): (&Vec<Looks>, &Question)| {
            (options.iter().map(features).collect(), question.answer)
        };
        train_and_score(&seen.iter().zip(questions).map(example).collect::<Vec<_>>())
    };
    let alone = (0..NAMES.len())
        .map(|look| score(&[(look, look)]))
        .fold(0.0, f64::max);
    let every_pair: Vec<_> = (0..NAMES.len())
        .flat_map(|a| (0..=a).map(move |b| (a, b)))
        .collect();
    (alone, score(&every_pair))
}

#[test]
fn looks_do_not_give_the_answer_away() {
    // Level 8 has the fewest positions and the most to learn, so it gets the longest lesson.
    for (level, count) in [(8, 20_000), (12, 4000), (30, 4000), (1_000_000_000, 4000)] {
        let questions = nim_run(level, &Settings::default(), count);
        let (alone, combined) = scores_from_looks(&questions);
        println!("level {level}: best look alone {alone:.3}, combined {combined:.3}");
        assert!(alone.max(combined) <= 0.5, "level {level}");
    }
}

#[test]
fn the_guesser_does_learn_to_beat_careless_options() {
    let mut questions = nim_run(12, &Settings::default(), 1000);
    for question in &mut questions {
        let lures = nimsum::model::drill::lures(&question.position);
        let mut losing = lures.into_iter().filter(|(_, to)| xor(to) != 0);
        for offer in &mut question.options {
            if let (Reply::Move(to), Some(_)) = (&mut offer.reply, offer.trap) {
                *to = losing.next().map_or(to.clone(), |(_, lure)| lure);
            }
        }
    }
    let (_, combined) = scores_from_looks(&questions);
    println!("right move among lures: combined {combined:.3}");
    assert!(combined > 0.75);
}

/// The chance of being right by picking any option that the 1, 2 and 4 columns allow, and by the
/// best use of those columns: learning which option to prefer from how many they allow.
fn scores_from_low_columns(questions: &[Question]) -> (f64, f64) {
    let cancels = |heaps: &Position| xor(heaps) & 7 == 0;
    let allowed = |question: &Question| -> Vec<bool> {
        let allows = |reply: &Reply| match reply {
            Reply::Move(to) => cancels(to),
            _ => cancels(&question.position),
        };
        question
            .options
            .iter()
            .map(|offer| allows(&offer.reply))
            .collect()
    };
    let count = |allowed: &[bool]| allowed.iter().filter(|&&allowed| allowed).count();
    let chance: f64 = questions
        .iter()
        .map(|question| 1.0 / count(&allowed(question)) as f64)
        .sum();
    let example = |question: &Question| {
        let allowed = allowed(question);
        let last = allowed.len() - 1;
        let situation = 2 * count(&allowed) + usize::from(allowed[last]);
        let feature = |option: usize| {
            vec![4 * situation + 2 * usize::from(option == last) + usize::from(allowed[option])]
        };
        ((0..=last).map(feature).collect(), question.answer)
    };
    let examples: Vec<Example> = questions.iter().map(example).collect();
    (chance / questions.len() as f64, train_and_score(&examples))
}

#[test]
fn high_levels_need_the_high_columns() {
    for level in [30, 36, 100, 1_000_000_000] {
        let questions = nim_run(level, &Settings::default(), 4000);
        let (plain, trained) = scores_from_low_columns(&questions);
        println!("level {level}: low columns {plain:.3}, trained {trained:.3}");
        assert!(plain.max(trained) <= 0.6, "level {level}");
    }
}

#[test]
fn each_lure_appears_in_one_question_in_ten() {
    for level in [8, 12, 30, 1_000_000_000] {
        let questions = nim_run(level, &Settings::default(), 8000);
        let offers = |trap| {
            share(&questions, |question| {
                question
                    .options
                    .iter()
                    .any(|offer| offer.trap == Some(trap))
            })
        };
        let shares = Trap::NIM.map(offers);
        println!("level {level}: {shares:.3?}");
        assert!(
            shares[..4].iter().all(|&share| share >= 0.1),
            "level {level}"
        );
    }
}

#[test]
fn the_look_of_the_numbers_does_not_give_the_nim_sum_away() {
    for level in [8, 30, 1_000_000_000] {
        let example = |question: &Question| {
            let value = |reply: &Reply| {
                if let Reply::NimSum(sum) = reply {
                    *sum
                } else {
                    unreachable!()
                }
            };
            let sums: Vec<u64> = question
                .options
                .iter()
                .map(|offer| value(&offer.reply))
                .collect();
            let total: u64 = question.position.iter().sum();
            let distance = |sum: u64| {
                sums.iter()
                    .map(|other| (sum ^ other).count_ones())
                    .sum::<u32>()
            };
            let features = |(place, &sum): (usize, &u64)| {
                let looks = [
                    place,
                    2 * usize::from(sum == 0) + usize::from(sum % 2 == total % 2),
                    sums.iter()
                        .filter(|&&other| distance(other) < distance(sum))
                        .count(),
                    sums.iter()
                        .filter(|&&other| (sum ^ other).is_power_of_two())
                        .count(),
                ];
                let feature = |(look, value)| 2 * (look * VALUES + value) + total as usize % 2;
                looks.into_iter().enumerate().map(feature).collect()
            };
            (
                sums.iter().enumerate().map(features).collect(),
                question.answer,
            )
        };
        let questions = nim_run(level, &asking(Kind::NimSum), 2500);
        let score = train_and_score(&questions.iter().map(example).collect::<Vec<_>>());
        println!("level {level}: looks of nim-sums {score:.3}");
        assert!(score <= 0.5, "level {level}");
    }
}

#[test]
fn wrong_moves_are_as_big_as_the_right_one_with_few_heaps_too() {
    for most_heaps in [2, 3] {
        let settings = Settings {
            most_heaps,
            ..Settings::default()
        };
        let has_filler = |question: &Question| {
            let total: u64 = question.position.iter().sum();
            let small = |to: &Position| (2..100).contains(&(total - to.iter().sum::<u64>()));
            (question.options.iter())
                .any(|offer| matches!(&offer.reply, Reply::Move(to) if small(to)))
        };
        assert!(share(&nim_run(1_000_000, &settings, 200), has_filler) < 0.1);
    }
}

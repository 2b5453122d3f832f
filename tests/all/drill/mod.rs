//! Tests of the drill's model.

mod aims;
mod daily;
mod explanations;
mod guessers;
mod habits;
mod judgement;
mod looks;
mod placement;
mod questions;
mod settings;
mod traps;
mod values;
mod variants;
pub mod worksheet;

use nimsum::model::drill::{Kind, Question, Reply, Settings, next_question};
use nimsum::rules::RulesSpec;
use rand::SeedableRng;
use rand_pcg::Pcg64;

fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

fn asking(kind: Kind) -> Settings {
    Settings {
        kinds: [kind].into(),
        ..Settings::default()
    }
}

/// Questions as a player would meet them, one after another.
fn run(
    rules: &RulesSpec,
    level: u64,
    settings: &Settings,
    count: usize,
    seed: u64,
) -> Vec<Question> {
    let mut rng = rng(seed);
    let mut questions: Vec<Question> = Vec::new();
    for _ in 0..count {
        let previous = questions.last().map(|question| &question.position);
        questions.push(
            next_question(rules, level, settings, previous, &mut rng)
                .unwrap_or_else(|| panic!("{rules:?} at level {level}")),
        );
    }
    questions
}

fn nim_run(level: u64, settings: &Settings, count: usize) -> Vec<Question> {
    run(&RulesSpec::nim(), level, settings, count, level)
}

fn share(questions: &[Question], test: impl Fn(&Question) -> bool) -> f64 {
    questions.iter().filter(|question| test(question)).count() as f64 / questions.len() as f64
}

fn is_lost(question: &Question) -> bool {
    matches!(
        question.right_reply(),
        Some(Reply::NoWinningMove | Reply::NimSum(0) | Reply::Worth(0) | Reply::Wins(false))
    )
}

fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, size| sum ^ size)
}

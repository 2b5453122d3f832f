//! The daily ten: the same questions for everyone on a date.

use chrono::{Datelike, NaiveDate};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{Question, Settings, next_question};
use crate::rules::RulesSpec;

const LEVELS: [u64; 10] = [1, 2, 3, 4, 5, 6, 8, 11, 15, 20];

pub const LENGTH: usize = LEVELS.len();

/// A date's questions, from easy to hard.
pub fn questions(date: NaiveDate) -> Vec<Question> {
    let mut rng = Pcg64::seed_from_u64(date.num_days_from_ce() as u64);
    let (nim, settings) = (RulesSpec::nim(), Settings::default());
    let mut questions: Vec<Question> = Vec::new();
    for level in LEVELS {
        let previous = questions.last().map(|question| &question.position);
        questions.extend(next_question(&nim, level, &settings, previous, &mut rng));
    }
    questions
}

/// Which of the ten a question is, counting from 0.
pub fn place_of(question: &Question) -> Option<usize> {
    LEVELS.iter().position(|&level| level == question.level)
}

/// `Nimsum daily 2026-12-25: 8/10 ✓✓✓✓✗✓✓✓✗✓`, which gives no answer away.
pub fn result_line(date: NaiveDate, results: &[bool]) -> String {
    let right = results.iter().filter(|&&right| right).count();
    let marks: String = (results.iter())
        .map(|&right| if right { '✓' } else { '✗' })
        .collect();
    format!("Nimsum daily {date}: {right}/{LENGTH} {marks}")
}

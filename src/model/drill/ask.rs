//! The ways to get a question, whatever the ruleset.

use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use super::{Kind, Question, Rung, Settings, Trap, nim, variant};
use crate::rules::{Position, RulesSpec};

/// The next question on a ladder, never about `previous`. `None` only for rules that do not exist.
pub fn next_question(
    rules: &RulesSpec,
    level: u64,
    settings: &Settings,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Question> {
    if !rules.has_nim_sum() {
        return variant::next_question(rules, level, settings, previous, rng);
    }
    let kind = settings.kinds.iter().copied().choose(rng);
    let kind = nim::kind_under(rules, kind.unwrap_or(Kind::Move));
    Some(Question {
        rules: rules.clone(),
        ..nim::question(kind, level, settings, previous, rng)
    })
}

/// A question about a given position. `None` if the rules cannot ask about it.
pub fn question_for(
    rules: &RulesSpec,
    kind: Kind,
    position: &Position,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Option<Question> {
    if !rules.has_nim_sum() {
        return variant::question_for(rules, position, settings, rng);
    }
    let (kind, level) = (nim::kind_under(rules, kind), Rung::level_for(position));
    position.iter().any(|&size| size > 0).then(|| Question {
        rules: rules.clone(),
        ..nim::question_about(kind, level, position.clone(), settings, rng)
    })
}

/// A fresh plain Nim question that offers `trap`: at `level`, or at the first one above it where the
/// trap can occur. `None` for the traps that only variants have.
pub fn question_with_trap(
    trap: Trap,
    level: u64,
    settings: &Settings,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Question> {
    const TRIES_A_LEVEL: usize = 200;
    if !Trap::NIM.contains(&trap) {
        return None;
    }
    // Levelling always wins with two heaps, so that trap needs a third whatever the setting.
    let mut settings = settings.clone();
    if trap == Trap::LevelTopTwo {
        settings.most_heaps = settings.most_heaps.max(3);
    }
    (0..)
        .flat_map(|above| std::iter::repeat_n(level.saturating_add(above), TRIES_A_LEVEL))
        .map(|level| nim::question(Kind::Move, level, &settings, previous, rng))
        .find(|question| {
            question
                .options
                .iter()
                .any(|offer| offer.trap == Some(trap))
        })
}

/// `4 heaps of up to 7`.
pub fn describe_level(rules: &RulesSpec, level: u64, settings: &Settings) -> String {
    if rules.has_nim_sum() {
        Rung::at(level, settings.most_heaps).to_string()
    } else {
        variant::describe_level(rules, level, settings)
    }
}

/// The last level, for rules whose positions can only be solved up to some size.
pub fn top_level(rules: &RulesSpec, settings: &Settings) -> Option<u64> {
    if rules.has_nim_sum() {
        None
    } else {
        variant::top_level(rules, settings)
    }
}

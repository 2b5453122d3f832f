//! The ways to get a question, whatever the ruleset.

use rand_pcg::Pcg64;

use super::examiner::{Examiner, examiner};
use super::question::copies;
use super::settings::within;
use super::{Kind, Offer, Question, Settings, Trap};
use crate::rules::{Position, Rules, RulesSpec};

/// The next question on a ladder, never about `previous`. `None` only for rules that do not
/// exist, or that have no game small enough for the table.
pub fn next_question(
    rules: &RulesSpec,
    level: u64,
    settings: &Settings,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Question> {
    let mut examiner = examiner(rules)?;
    let (kind, position) = examiner.draw(level, settings, previous, rng)?;
    let question = Question::new(rules, kind, level, position);
    with_options(question, &mut *examiner, settings, rng)
}

/// A question about a given position. `None` if the rules cannot ask about it.
pub fn question_for(
    rules: &RulesSpec,
    kind: Kind,
    position: &Position,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Option<Question> {
    let mut examiner = examiner(rules)?;
    let (kind, level) = examiner.place(kind, position, settings)?;
    let question = Question::new(rules, kind, level, position.clone());
    with_options(question, &mut *examiner, settings, rng)
}

fn with_options(
    mut question: Question,
    examiner: &mut dyn Examiner,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Option<Question> {
    let count = within(settings.options, Settings::OPTIONS) as usize;
    for reply in examiner.replies(&question, count, rng)? {
        let trap = examiner.trap(&question, &reply);
        question.options.push(Offer { reply, trap });
    }
    question.answer = (question.options.iter()).position(|offer| offer.trap.is_none())?;
    Some(question)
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
    let mut settings = settings.clone();
    settings.kinds = [Kind::Move].into();
    if trap == Trap::LevelTopTwo {
        // Levelling always wins with two heaps, so that trap needs a third whatever the setting.
        settings.most_heaps = settings.most_heaps.max(3);
    }
    let is_wanted = |offer: &Offer| offer.trap == Some(trap);
    (0..)
        .flat_map(|above| std::iter::repeat_n(level.saturating_add(above), TRIES_A_LEVEL))
        .map_while(|level| next_question(&RulesSpec::nim(), level, &settings, previous, rng))
        .find(|question| question.options.iter().any(is_wanted))
}

/// `4 heaps of up to 7`.
pub fn describe_level(rules: &RulesSpec, level: u64, settings: &Settings) -> String {
    let rung = examiner(rules).map(|examiner| examiner.rung(level, settings));
    let described = rung.zip(Rules::new(rules).ok());
    described
        .map(|(rung, rules)| {
            let only = settings.kinds.first().filter(|_| settings.kinds.len() == 1);
            let rules = only.and_then(|&kind| copies(&rules, kind)).unwrap_or(rules);
            (rules.describe_level(rung.heaps, rung.size))
                .unwrap_or_else(|| rung.describe(rules.shape().style))
        })
        .unwrap_or_default()
}

/// The last level, for rules whose positions can only be solved up to some size.
pub fn top_level(rules: &RulesSpec, settings: &Settings) -> Option<u64> {
    examiner(rules)?.top_level(settings)
}

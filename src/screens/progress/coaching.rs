//! The coach's sentence, and what the player can do about it.

use super::ProgressAction;
use crate::model::drill::{Aim, Trap};
use crate::profile::coach::{self, Finding};
use crate::route::{Place, Programme};
use crate::rules::Rules;
use crate::screens::common::{Facts, lesson_about};
use crate::view::{Block, Control};
use crate::words::{count, roughly};

pub struct Coaching {
    pub weakness: Option<Trap>,
    pub sentence: String,
}

impl Coaching {
    pub fn new(facts: &Facts) -> Self {
        let finding = coach::finding(facts.profile);
        let sentence = match finding {
            Finding::Weakness(suspect) => format!(
                "Your weakest point is {}: lately it caught you {} times out of {}.",
                suspect.trap.name().to_lowercase(),
                suspect.caught.0,
                suspect.caught.1,
            ),
            Finding::NothingStandsOut => "No one trap stands out in your recent answers.".into(),
            Finding::NotEnoughAnswers { more } => format!(
                "Not enough answers yet to name your weakest point: find the winning move {}, \
                 in the drill or in games.",
                count(more as u64, "more time"),
            ),
        };
        let weakness = match finding {
            Finding::Weakness(suspect) => Some(suspect.trap),
            _ => None,
        };
        Self { weakness, sentence }
    }

    pub fn panel(&self, facts: &Facts) -> Block<ProgressAction> {
        let mut blocks = vec![Block::section("Coach"), Block::text(&self.sentence)];
        let mut controls = Vec::new();
        let due = facts.profile.practice_due(facts.now);
        if due > 0 {
            let practise = Control::link(
                "practise",
                "Practise my mistakes",
                Place::Run(Programme::Practice),
            );
            controls.push(practise.primary());
            blocks.push(Block::quiet(format!(
                "{} due.",
                count(due as u64, "practice question")
            )));
        } else if let Some(wait) = facts.profile.practice_wait(facts.now) {
            let when = roughly(wait);
            blocks.push(Block::quiet(format!(
                "Your next practice is due in {when}."
            )));
        }
        if let Some(trap) = self.weakness {
            let label = "Practise this trap";
            controls.extend([
                practise("aim-weakness".into(), label, Aim::Trap(trap)),
                Control::link("read-about", "Read about it", lesson_about(trap)),
            ]);
        }
        if !controls.is_empty() {
            blocks.push(Block::Buttons(controls));
        }
        Block::Panel(blocks)
    }
}

/// Explains why the latest answers are in no figure yet.
pub fn awaiting_review(facts: &Facts) -> Option<Block<ProgressAction>> {
    let waiting = count(facts.profile.unreviewed.len() as u64, "answer");
    let review = Control::link(
        "review",
        format!("Review {waiting}"),
        Place::Run(Programme::Review),
    );
    (!facts.profile.unreviewed.is_empty()).then(|| {
        Block::Panel(vec![
            Block::text("Answers count here once you have seen their results."),
            Block::Buttons(vec![review]),
        ])
    })
}

/// Starts ten questions on one thing.
pub fn practise(id: String, label: impl Into<String>, aim: Aim) -> Control<ProgressAction> {
    Control::link(id, label, Place::Run(Programme::Aimed(aim.in_range())))
}

pub fn start_training() -> Control<ProgressAction> {
    Control::link("start", "Start training", Place::drill(&Rules::nim()))
}

//! "Find my level", and who is offered it.

use rand_pcg::Pcg64;

use super::Round;
use crate::model::drill::{Answer, Placement, Purpose, Question, Settings};
use crate::profile::records::Records;
use crate::profile::{Change, Profile};
use crate::route::Place;
use crate::rules::{Position, Rules, RulesSpec};
use crate::screens::common::{Facts, LevelChange, Outbox, Request, Sound};
use crate::screens::train::TrainAction;
use crate::screens::train::header::{Header, row};
use crate::screens::train::home::level_line;
use crate::screens::train::summary::{Closing, Results, again};
use crate::view::{Block, Control, Key, Tone};
use crate::words::number;

/// After this many answers, a player is no longer just starting.
const START: u64 = 50;
/// A quick player gives at least half of their answers within this.
const QUICK_MILLIS: u32 = 6000;

/// Whether the player has started quickly and flawlessly, and has yet to hear of the placement.
pub fn is_placement_on_offer(profile: &Profile) -> bool {
    let history = profile.history();
    if profile.records.placement_offered || history.count() > START {
        return false;
    }
    let answers = || {
        let all = history.recent().iter();
        all.filter(|answer| answer.is_nim() && answer.purpose == Purpose::Ladder)
    };
    let quick = answers().filter(|it| it.millis <= QUICK_MILLIS).count();
    answers().all(|answer| answer.right) && 2 * quick >= answers().count().max(1)
}

pub struct Placing {
    placement: Placement,
    previous: Option<Position>,
    /// The player's level when the placement ended.
    level_before: Option<u64>,
}

impl Placing {
    pub fn new(facts: &Facts) -> Self {
        Self {
            placement: Placement::new(facts.profile.settings.most_heaps),
            previous: None,
            level_before: None,
        }
    }

    fn move_there(&self, out: &mut Outbox) {
        let jump = LevelChange::Jump(RulesSpec::nim(), self.placement.level());
        out.send(Request::Level(jump));
    }
}

impl Round for Placing {
    fn purpose(&self) -> Purpose {
        Purpose::Placement
    }

    fn settings(&self, chosen: &Settings) -> Settings {
        Settings {
            freehand: true,
            ..chosen.plain()
        }
    }

    fn next_question(&self, rng: &mut Pcg64, _: &Facts) -> Option<Question> {
        self.placement.question(self.previous.as_ref(), rng)
    }

    fn count(&mut self, answer: &Answer, out: &mut Outbox) {
        self.placement.record(answer.question.level, answer.right);
        self.previous = Some(answer.question.position.clone());
        out.change(Change::Records(Records::of_placement_offer()));
    }

    fn header(&self, results: &[bool]) -> Header {
        let note = match results {
            [] => ("Make the move on the heaps.".into(), Tone::Accent),
            _ => ("Some are meant to be too hard.".into(), Tone::Quiet),
        };
        Header::titled("Find my level", row(results, Placement::MOST_QUESTIONS)).noting(note)
    }

    /// The level rises by itself, but falls only if the player says so.
    fn finish(&mut self, facts: &Facts, out: &mut Outbox) {
        if self.placement.next_level().is_none() {
            let level = facts.profile.standing(&RulesSpec::nim()).level();
            self.level_before = Some(level);
            if self.placement.level() > level {
                self.move_there(out);
                out.play(Sound::LevelUp);
            }
        }
    }

    fn update(&mut self, action: &TrainAction, _: &Facts, out: &mut Outbox) {
        if matches!(action, TrainAction::MoveDown) && self.level_before.is_some() {
            self.move_there(out);
        }
    }

    fn closing(&self, results: &Results, facts: &Facts) -> Closing {
        let nim = RulesSpec::nim();
        let (level, found) = (facts.profile.standing(&nim).level(), self.placement.level());
        let mut details = vec![Block::text(level_line(&nim, facts))];
        let Some(before) = self.level_before else {
            return Closing {
                headline: "Your level is as it was.".into(),
                remark: "Only a finished placement moves it.".into(),
                figures: results.figures(),
                details,
                onward: Some(again("Start again")),
            };
        };
        let headline = if level > found {
            let label = format!("Move down to level {}", number(found));
            let move_down = Control::new("move-down", label, TrainAction::MoveDown);
            details.push(Block::Buttons(vec![move_down]));
            format!("You keep level {}.", number(level))
        } else {
            format!("Your level is {}.", number(level))
        };
        let remark = if !results.right.contains(&false) {
            "You missed none, so you may belong higher still: Settings has any level.".into()
        } else if level > found {
            format!("These answers point to level {}.", number(found))
        } else if level == before {
            "That is where you were already.".into()
        } else {
            let before = number(before);
            format!("It was {before}. Training moves it up or down from here.")
        };
        let train = Control::link("start", "Start training", Place::drill(&Rules::nim()));
        Closing {
            headline,
            remark,
            figures: results.figures(),
            details,
            onward: Some(train.primary().key(Key::Space)),
        }
    }
}

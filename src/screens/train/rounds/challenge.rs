//! An attempt at Sprint or Streak.

use rand_pcg::Pcg64;

use super::Round;
use crate::model::drill::{Answer, Attempt, Challenge, Purpose, Question, Settings, next_question};
use crate::profile::records::Records;
use crate::profile::{Change, Time};
use crate::rules::{Position, RulesSpec};
use crate::screens::common::{Facts, Outbox, Sound};
use crate::screens::train::TrainAction;
use crate::screens::train::header::Header;
use crate::screens::train::summary::{Closing, Results, again};
use crate::view::{Block, Control, Countdown, Key, Tone};
use crate::words::{count, number};

pub struct Contest {
    attempt: Attempt,
    began: Time,
    /// The best score before this attempt.
    to_beat: Option<u32>,
    previous: Option<Position>,
    is_reviewed: bool,
}

impl Contest {
    pub fn new(challenge: Challenge, facts: &Facts) -> Self {
        Self {
            attempt: Attempt::new(challenge),
            began: facts.now,
            to_beat: facts.profile.records.best_score(challenge),
            previous: None,
            is_reviewed: false,
        }
    }

    fn is_new_best(&self) -> bool {
        self.attempt.score > self.to_beat.unwrap_or(0)
    }

    /// `12 right`, `12 in a row`.
    fn score(&self) -> String {
        let score = number(self.attempt.score.into());
        match self.attempt.challenge {
            Challenge::Sprint => format!("{score} right"),
            Challenge::Streak => format!("{score} in a row"),
        }
    }

    fn review_button(&self) -> Option<Control<TrainAction>> {
        let label = match self.attempt.misses.len() {
            0 => return None,
            1 => "Review the miss".to_owned(),
            misses => format!("Review {misses} misses"),
        };
        let action = TrainAction::ReviewMisses;
        Some(Control::new("review-misses", label, action))
    }

    fn bests(&self, facts: &Facts) -> Option<Block<TrainAction>> {
        let bests = facts.profile.records.bests(self.attempt.challenge);
        let rows = bests.iter().map(|best| {
            let when = match best.began.timestamp() == self.began.timestamp() {
                true => "Just now".to_owned(),
                false => best.began.date_naive().to_string(),
            };
            vec![when, number(best.score.into())]
        });
        (bests.len() > 1).then(|| Block::Table {
            header: vec!["Your bests".into(), "Score".into()],
            rows: rows.collect(),
        })
    }
}

impl Round for Contest {
    fn purpose(&self) -> Purpose {
        self.attempt.challenge.purpose()
    }

    fn next_question(&self, rng: &mut Pcg64, _: &Facts) -> Option<Question> {
        let (level, previous) = (self.attempt.next_level()?, self.previous.as_ref());
        let (nim, settings) = (RulesSpec::nim(), Settings::default());
        next_question(&nim, level, &settings, previous, rng)
    }

    fn clock(&self) -> Option<Countdown> {
        let total = Challenge::SPRINT_TIME;
        (self.attempt.time_left()).map(|left| Countdown { left, total })
    }

    /// The score is saved as it grows, so that leaving in the middle loses none of it.
    fn count(&mut self, answer: &Answer, out: &mut Outbox) {
        self.attempt.record(answer);
        self.previous = Some(answer.question.position.clone());
        if answer.right {
            let records = Records::of_score(self.attempt.challenge, self.attempt.score, self.began);
            out.change(Change::Records(records));
        }
    }

    fn header(&self, results: &[bool]) -> Header {
        let challenge = self.attempt.challenge;
        let penalty = count(Challenge::PENALTY.as_secs(), "second");
        let note = match (results.last(), challenge) {
            (None, Challenge::Sprint) => (format!("A miss costs {penalty}."), Tone::Accent),
            (None, Challenge::Streak) => ("One miss ends it.".into(), Tone::Accent),
            (Some(true), _) => ("That was right.".into(), Tone::Right),
            (Some(false), _) => (format!("That miss cost {penalty}."), Tone::Wrong),
        };
        let title = format!("{}: {}", challenge.name(), self.score());
        Header::titled(title, Vec::new()).noting(note)
    }

    fn finish(&mut self, _: &Facts, out: &mut Outbox) {
        if self.is_new_best() {
            out.play(Sound::LevelUp);
        }
    }

    fn misses_to_review(&mut self) -> Vec<Answer> {
        self.is_reviewed = true;
        self.attempt.misses.clone()
    }

    fn closing(&self, results: &Results, facts: &Facts) -> Closing {
        let name = self.attempt.challenge.name();
        let remark = match self.to_beat.map(|best| number(best.into())) {
            Some(best) if self.is_new_best() => format!("Your best {name} yet: it was {best}."),
            Some(best) => format!("Your best {name} is {best}."),
            None if self.is_new_best() => format!("Your first {name}, and the one to beat."),
            None => format!("A {name} never moves your level."),
        };
        let (onward, aside) = match self.review_button() {
            Some(review) if !self.is_reviewed => {
                let again = Control::new("carry-on", "Go again", TrainAction::CarryOn);
                (review.primary().key(Key::Space), Some(again))
            }
            review => (again("Go again"), review),
        };
        let aside = aside.map(|control| Block::Buttons(vec![control]));
        Closing {
            headline: format!("{}.", self.score()),
            remark,
            figures: results.figures(),
            details: self.bests(facts).into_iter().chain(aside).collect(),
            onward: Some(onward),
        }
    }
}

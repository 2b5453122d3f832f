//! Going through the answers whose feedback was held back, or the misses of a challenge.

use super::TrainAction;
use super::header::{controls, mark};
use super::verdict::Marking;
use crate::model::drill::{Answer, Kind};
use crate::profile::Change;
use crate::screens::common::{Facts, Outbox};
use crate::view::{Activity, Block, Control, Screen, StageId};

#[derive(Clone, Debug)]
pub(super) struct Review {
    pub answers: Vec<Answer>,
    at: usize,
    pub marking: Marking,
    /// The answers are a challenge's misses, which were counted as they were given.
    pub is_of_misses: bool,
}

impl Review {
    /// Opens the review, unless no answer is held back.
    pub fn open(facts: &Facts, out: &mut Outbox) -> Option<Self> {
        let saved = facts.profile.unreviewed.iter();
        let answers: Vec<Answer> = (saved.filter(|answer| answer.question.is_sound()))
            .cloned()
            .collect();
        // Whatever is left is damaged, and would wait for ever.
        if answers.is_empty() && !facts.profile.unreviewed.is_empty() {
            out.change(Change::FinishReview);
        }
        Self::of(answers, false, facts)
    }

    pub fn of_misses(misses: Vec<Answer>, facts: &Facts) -> Option<Self> {
        Self::of(misses, true, facts)
    }

    fn of(answers: Vec<Answer>, is_of_misses: bool, facts: &Facts) -> Option<Self> {
        Some(Self {
            marking: Marking::new(answers.first()?.clone(), StageId::default(), false, facts),
            answers,
            at: 0,
            is_of_misses,
        })
    }

    pub fn show(&mut self, index: usize, facts: &Facts) {
        if let Some(answer) = self.answers.get(index) {
            self.marking = Marking::new(answer.clone(), StageId::default(), false, facts);
            self.at = index;
        }
    }

    pub fn step_on(&mut self, facts: &Facts) {
        self.show(self.at + 1, facts);
    }

    pub fn is_at_last(&self) -> bool {
        self.at + 1 == self.answers.len()
    }

    pub fn screen(&self, facts: &Facts) -> Screen<TrainAction> {
        let (place, total) = (self.at + 1, self.answers.len());
        let bar = Activity {
            title: format!("Review {place} of {total}"),
            marks: (self.answers.iter().map(|answer| mark(answer.right))).collect(),
            controls: controls(),
            countdown: None,
        };
        let next = if self.is_at_last() { "Finish" } else { "Next" };
        let recap = self.answers.get(self.at).and_then(recap);
        let mut screen = self.marking.screen(bar, recap, next, facts);
        screen.title = "Review".into();
        let shortcuts = self.shortcuts();
        if !shortcuts.is_empty() {
            screen.heading = vec![Block::Buttons(shortcuts)];
        }
        screen
    }

    fn shortcuts(&self) -> Vec<Control<TrainAction>> {
        let previous = (self.at.checked_sub(1))
            .map(|index| Control::new("review-previous", "Previous", TrainAction::Recall(index)));
        let mut later = self.answers.iter().enumerate().skip(self.at + 1);
        let (label, skip) = match later.find(|(_, answer)| !answer.right && !self.is_of_misses) {
            Some((miss, _)) => ("Next miss", TrainAction::Recall(miss)),
            None => ("Skip the rest", TrainAction::EndReview),
        };
        let skip = (!self.is_at_last()).then(|| Control::new("review-skip", label, skip));
        previous
            .into_iter()
            .chain(skip)
            .map(Control::quiet)
            .collect()
    }
}

/// What was asked, unless it was the usual question, as the player may have forgotten by now.
fn recap(answer: &Answer) -> Option<String> {
    let question = &answer.question;
    (question.kind != Kind::Move).then(|| question.prompt().to_owned())
}

//! The questions that a teacher has set, which are the same on every device.

use std::time::Duration;

use rand_pcg::Pcg64;

use super::Round;
use crate::model::drill::{Answer, Purpose, Question};
use crate::model::worksheet::{QuestionSet, Questions};
use crate::profile::Change;
use crate::profile::records::{Records, SetProgress};
use crate::screens::common::{Facts, Outbox};
use crate::screens::train::TrainAction;
use crate::screens::train::header::{Header, row};
use crate::screens::train::summary::{Closing, Results, again, copy_button, copy_result, figures};
use crate::view::{Block, Control};
use crate::words::count;

pub struct ClassSet {
    set: QuestionSet,
    progress: SetProgress,
    next: Option<Question>,
    later: Questions,
}

impl ClassSet {
    /// Where the player left off, if this is the set that they began last.
    pub fn new(set: &QuestionSet, facts: &Facts) -> Self {
        let saved = facts.profile.records.class_set.clone();
        let is_this = |saved: &SetProgress| {
            saved.set == name(set) && saved.results.len() as u64 <= set.count()
        };
        let progress = saved.filter(is_this);
        Self::at(set, progress.unwrap_or_else(|| beginning(set, facts)))
    }

    fn at(set: &QuestionSet, progress: SetProgress) -> Self {
        let mut later = set.questions();
        Self {
            set: set.clone(),
            next: later.nth(progress.results.len()),
            progress,
            later,
        }
    }

    fn result_line(&self, facts: &Facts) -> String {
        let time = Duration::from_millis(self.progress.millis);
        self.set
            .result_line(facts.profile.name(), &self.progress.results, time)
    }
}

fn name(set: &QuestionSet) -> String {
    format!("{} {}", set.rules().spec().key(), set.slug())
}

fn beginning(set: &QuestionSet, facts: &Facts) -> SetProgress {
    let latest = facts.profile.records.class_set.as_ref();
    SetProgress {
        number: latest.map_or(0, |latest| latest.number.saturating_add(1)),
        set: name(set),
        ..SetProgress::default()
    }
}

impl Round for ClassSet {
    fn purpose(&self) -> Purpose {
        Purpose::ClassSet
    }

    fn next_question(&self, _: &mut Pcg64, _: &Facts) -> Option<Question> {
        self.next.clone()
    }

    fn count(&mut self, answer: &Answer, out: &mut Outbox) {
        self.next = self.later.next();
        self.progress.results.push(answer.right);
        self.progress.millis = self.progress.millis.saturating_add(answer.millis.into());
        let records = Records::of_class_set(self.progress.clone());
        out.change(Change::Records(records));
    }

    fn header(&self, _: &[bool]) -> Header {
        let (results, length) = (&self.progress.results, self.set.count() as usize);
        let title = format!("Question {} of {length}", results.len() + 1);
        Header::titled(title, row(results, length))
    }

    fn forget_if_finished(&mut self, facts: &Facts) {
        if self.next.is_none() {
            *self = Self::at(&self.set, beginning(&self.set, facts));
        }
    }

    fn update(&mut self, action: &TrainAction, facts: &Facts, out: &mut Outbox) {
        if matches!(action, TrainAction::CopyResult) {
            copy_result(self.result_line(facts), out);
        }
    }

    fn closing(&self, _: &Results, facts: &Facts) -> Closing {
        let SetProgress {
            results, millis, ..
        } = &self.progress;
        let figures = figures(results, *millis);
        if self.next.is_some() {
            let left = self.set.count().saturating_sub(results.len() as u64);
            return Closing {
                headline: "The set can wait.".into(),
                remark: format!("Your place is kept: {} to go.", count(left, "question")),
                figures,
                details: vec![Block::Marks(row(results, self.set.count() as usize))],
                onward: Some(again("Carry on")),
            };
        }
        let retry = Control::new("carry-on", "Try it again", TrainAction::CarryOn).quiet();
        Closing {
            headline: "The set is done.".into(),
            remark: format!("{}.", self.set.title()),
            figures,
            details: vec![
                Block::text(self.result_line(facts)),
                Block::Buttons(vec![retry]),
            ],
            onward: Some(copy_button().primary()),
        }
    }
}

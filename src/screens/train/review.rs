//! Going through the answers whose feedback was held back.

use super::RunAction;
use super::header::{mark, stop};
use super::verdict::Verdict;
use crate::model::drill::{Answer, Kind};
use crate::session::Context;
use crate::view::{Activity, Block, Control, Screen};

#[derive(Clone, Debug)]
pub(super) struct Review {
    pub answers: Vec<Answer>,
    at: usize,
    pub verdict: Verdict,
}

impl Review {
    /// `None` when nothing is held back.
    pub fn open(cx: &mut Context) -> Option<Self> {
        let saved = cx.profile.unreviewed.iter();
        let answers: Vec<Answer> = (saved.filter(|answer| answer.question.is_sound()))
            .cloned()
            .collect();
        let Some(first) = answers.first() else {
            // Whatever is left is damaged, and would wait for ever.
            cx.profile.finish_review(cx.now);
            return None;
        };
        Some(Self {
            verdict: Verdict::new(first.clone(), cx.fresh_deal(), false),
            answers,
            at: 0,
        })
    }

    pub fn show(&mut self, index: usize, cx: &mut Context) {
        if let Some(answer) = self.answers.get(index) {
            self.verdict = Verdict::new(answer.clone(), cx.fresh_deal(), false);
            self.at = index;
        }
    }

    pub fn step_on(&mut self, cx: &mut Context) {
        self.show(self.at + 1, cx);
    }

    pub fn is_at_last(&self) -> bool {
        self.at + 1 == self.answers.len()
    }

    pub fn screen(&self) -> Screen {
        let (place, total) = (self.at + 1, self.answers.len());
        let bar = Activity {
            title: format!("Review {place} of {total}"),
            marks: (self.answers.iter().map(|answer| mark(answer.right))).collect(),
            controls: vec![stop()],
            countdown: None,
        };
        let next = if self.is_at_last() { "Finish" } else { "Next" };
        let recap = self.answers.get(self.at).map(recap);
        let mut screen = self.verdict.screen(bar, recap, next);
        screen.title = "Review".into();
        let shortcuts = self.shortcuts();
        if !shortcuts.is_empty() {
            screen.heading = vec![Block::Buttons(shortcuts)];
        }
        screen
    }

    fn shortcuts(&self) -> Vec<Control> {
        let previous = (self.at.checked_sub(1))
            .map(|index| Control::new("review-previous", "Previous", RunAction::Recall(index)));
        let mut later = self.answers.iter().enumerate().skip(self.at + 1);
        let (label, skip) = match later.find(|(_, answer)| !answer.right) {
            Some((miss, _)) => ("Next miss", RunAction::Recall(miss)),
            None => ("Skip the rest", RunAction::EndReview),
        };
        let skip = (!self.is_at_last()).then(|| Control::new("review-skip", label, skip));
        previous
            .into_iter()
            .chain(skip)
            .map(Control::quiet)
            .collect()
    }
}

/// What was asked and answered, as the player may have forgotten by now.
fn recap(answer: &Answer) -> String {
    let question = &answer.question;
    let chosen = (answer.reply.as_ref()).map_or_else(
        || "You gave no answer.".to_owned(),
        |reply| format!("You chose “{}”.", question.label(reply)),
    );
    match question.kind {
        Kind::Move => chosen,
        kind => format!("{} {chosen}", kind.prompt()),
    }
}

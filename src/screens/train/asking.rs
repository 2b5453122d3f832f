//! An open question: what the player has chosen so far.

use std::time::Duration;

use crate::model::drill::{Answer, Purpose, Question, Reply, Settings};
use crate::model::play::{EntryAction, MoveEntry, Table};
use crate::profile::{Change, Timed};
use crate::screens::common::{Facts, Outbox};
use crate::view::{Countdown, StageId};

#[derive(Clone, Debug)]
pub(super) struct Asking {
    pub question: Question,
    pub purpose: Purpose,
    /// The settings that were in force when it was asked.
    pub settings: Settings,
    pub stage: StageId,
    pub table: Table,
    /// The move being made on the heaps, when the player answers that way.
    pub entry: Option<MoveEntry>,
    pub picked: Option<Reply>,
    /// The time spent on it before a Stop or a reload.
    pub spent_earlier: Duration,
    /// The run's own clock as the question was asked, where one runs through all its questions.
    pub clock: Option<Countdown>,
}

impl Asking {
    pub fn new(
        question: Question,
        purpose: Purpose,
        settings: Settings,
        spent_earlier: Duration,
    ) -> Option<Self> {
        let table = table_of(&question)?;
        let freehand = settings.freehand && question.kind.asks_for_move();
        Some(Self {
            entry: freehand.then(|| MoveEntry::new(table.clone())),
            question,
            purpose,
            settings,
            stage: StageId::default(),
            table,
            picked: None,
            spent_earlier,
            clock: None,
        })
    }

    /// The options to list. When moves are made on the heaps, that is "No winning move" at most.
    pub fn options(&self) -> Vec<Reply> {
        if self.purpose.allows_passing() {
            return Vec::new();
        }
        if self.entry.is_some() {
            // A graded game always has a best move.
            return Vec::from_iter(
                (!self.table.rules().is_graded()).then_some(Reply::NoWinningMove),
            );
        }
        let offers = self.question.options.iter();
        offers.map(|offer| offer.reply.clone()).collect()
    }

    pub fn pick(&mut self, option: usize) {
        if let Some(reply) = self.options().into_iter().nth(option) {
            self.lift(EntryAction::Clear);
            self.picked = Some(reply);
        }
    }

    pub fn lift(&mut self, action: EntryAction) {
        if let Some(entry) = &mut self.entry {
            entry.update(action);
            self.picked = entry.chosen().map(Reply::Move);
        }
    }

    /// The table once the chosen move is made, if the choice is a move.
    pub fn table_after(&self) -> Option<Table> {
        match (&self.entry, &self.picked) {
            (Some(entry), _) => entry.next_table(),
            (None, Some(Reply::Move(to))) => Some(self.table.after(to)),
            (None, _) => None,
        }
    }

    /// The time that the settings allow for this one question.
    pub fn limit(&self) -> Option<Duration> {
        let sizes = self.table.rules().sizes(self.table.position());
        self.settings.time_pressure.limit(sizes.len())
    }

    /// The time that there was as the question came on show, if it is against any clock.
    pub fn countdown(&self) -> Option<Countdown> {
        self.clock.or(self.limit().map(|total| Countdown {
            left: total.saturating_sub(self.spent_earlier),
            total,
        }))
    }

    pub fn time_taken(&self, facts: &Facts) -> Duration {
        self.spent_earlier + facts.time_on(self.stage)
    }

    /// The question as it is saved, if it is against the clock.
    pub fn timed(&self, facts: &Facts) -> Option<Timed> {
        self.limit().map(|_| Timed {
            question: self.question.clone(),
            seconds: u32::try_from(self.time_taken(facts).as_secs()).unwrap_or(u32::MAX),
        })
    }

    /// Saves a timed question, so that leaving it does not wind its clock back.
    pub fn keep(&self, facts: &Facts, out: &mut Outbox) {
        if let Some(timed) = self.timed(facts) {
            out.change(Change::KeepTimed(timed));
        }
    }

    pub fn answer(&self, taken: Duration) -> Answer {
        let millis = u32::try_from(taken.as_millis()).unwrap_or(u32::MAX);
        let freehand = self.entry.is_some();
        (self.question.clone()).judge(self.picked.clone(), self.purpose, freehand, millis)
    }
}

/// A question's table, or `None` if its rules do not exist.
pub(super) fn table_of(question: &Question) -> Option<Table> {
    Some(Table::new(&question.rules_played()?, &question.position))
}

//! An open question: what the player has chosen so far, and how long it has taken.

use std::time::Duration;

use super::RunAction;
use crate::model::drill::{Answer, Purpose, Question, Reply, Settings};
use crate::model::play::{Entry, EntryAction, Table};
use crate::rules::Rules;
use crate::session::Setter;
use crate::view::Countdown;

/// Eight steps a second look smooth on a long bar, and let the game sleep in between.
const COUNTDOWN_STEP: Duration = Duration::from_millis(125);

#[derive(Clone, Debug)]
pub(super) struct Asking {
    pub question: Question,
    /// Those that it was dealt under.
    pub settings: Settings,
    pub deal: u64,
    pub table: Table,
    /// The move being made on the heaps, when the player answers that way.
    pub entry: Option<Entry>,
    pub picked: Option<Reply>,
    elapsed: Duration,
    limit: Option<Duration>,
}

impl Asking {
    pub fn new(question: Question, settings: Settings, deal: u64) -> Option<Self> {
        let table = table_of(&question, deal)?;
        let freehand = settings.freehand && question.kind.asks_for_move();
        Some(Self {
            entry: freehand.then(|| Entry::new(table.clone(), Setter::new(entry_action))),
            limit: settings.time_pressure.limit(table.heaps().len()),
            question,
            settings,
            deal,
            table,
            picked: None,
            elapsed: Duration::ZERO,
        })
    }

    /// With moves made on the heaps, the one option left is to declare the position lost.
    pub fn options(&self) -> Vec<Reply> {
        if self.entry.is_some() {
            return vec![Reply::NoWinningMove];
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
            (Some(entry), _) => entry.clone().update(EntryAction::Confirm),
            (None, Some(Reply::Move(to))) => Some(self.table.after(to)),
            (None, _) => None,
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let total = self.elapsed.saturating_add(elapsed);
        self.elapsed = self.limit.map_or(total, |limit| total.min(limit));
    }

    pub fn is_out_of_time(&self) -> bool {
        self.limit == Some(self.elapsed)
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.limit.map(|total| Countdown {
            left: total.saturating_sub(self.elapsed),
            total,
        })
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.countdown().map(|clock| clock.left.min(COUNTDOWN_STEP))
    }

    pub fn answer(&self, purpose: Purpose) -> Answer {
        let millis = u32::try_from(self.elapsed.as_millis()).unwrap_or(u32::MAX);
        let freehand = self.entry.is_some();
        (self.question.clone()).judge(self.picked.clone(), purpose, freehand, millis)
    }
}

/// `None` for rules that do not exist.
pub(super) fn table_of(question: &Question, deal: u64) -> Option<Table> {
    let rules = Rules::new(&question.played_rules()).ok()?;
    Some(Table::new(&rules, &question.position, deal))
}

fn entry_action(action: EntryAction) -> RunAction {
    match action {
        EntryAction::Confirm => RunAction::Submit,
        action => RunAction::Lift(action),
    }
}

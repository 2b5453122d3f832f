//! A game under way: the player's move, the computer's, and any help asked for.

use std::time::Duration;

use rand_pcg::Pcg64;

use super::PlayAction;
use super::advice::{HINT_STEPS, step_after};
use crate::model::play::{Game, MoveEntry, Table, Thought, Worths};
use crate::profile::Change;
use crate::rules::{Position, Prospect, Solver};
use crate::screens::common::Outbox;
use crate::view::{MOVE_TIME, StageId};

/// How long the computer holds its counters up, so that the eye can find them before they go.
const LIFT_TIME: Duration = Duration::from_millis(550);

/// How far the computer has got with its turn.
pub enum ComputerTurn {
    /// The search for a move, and whether the player has asked the computer to hurry.
    Thinking(Thought, bool),
    /// The chosen move, which waits for the one before it to play out.
    Chosen(Position),
    Lifted(Position),
}

pub struct Playing {
    pub game: Game,
    pub stage: StageId,
    pub solver: Solver,
    pub entry: MoveEntry,
    pub computer: Option<ComputerTurn>,
    /// How many steps of the hint have been asked for this turn.
    pub hint: u8,
    /// This turn's winning moves, once help has needed them.
    pub winning: Option<Vec<Position>>,
    /// What each part of the position is worth, likewise, if it has several.
    pub part_values: Vec<u64>,
    /// What best play brings the mover, likewise, in a graded game.
    pub prospect: Option<Prospect>,
    seeking: bool,
    /// Every move's worth, while that is on show and a person is to move.
    pub worths: Option<Worths>,
}

impl Playing {
    pub fn new(game: Game, stage: StageId, out: &mut Outbox) -> Self {
        let mut playing = Self {
            solver: Solver::new(game.rules().clone()),
            entry: MoveEntry::new(game.table().clone()),
            game,
            stage,
            computer: None,
            hint: 0,
            winning: None,
            part_values: Vec::new(),
            prospect: None,
            seeking: false,
            worths: None,
        };
        playing.begin_turn(out);
        playing
    }

    pub fn update(&mut self, action: PlayAction, rng: &mut Pcg64, out: &mut Outbox) {
        match (action, self.computer.is_some()) {
            (PlayAction::Entry(_) | PlayAction::Hurry, true) => self.reply(true, rng, out),
            (PlayAction::Continue, true) => self.reply(false, rng, out),
            (PlayAction::Continue, false) => self.seek(),
            (PlayAction::Entry(action), false) => match self.entry.update(action) {
                Some(next) => self.play(next, rng, out),
                None => self.follow_entry(),
            },
            (PlayAction::Undo, _) if self.game.can_undo() => {
                self.game.undo();
                self.begin_turn(out);
            }
            (PlayAction::Redo, _) if !self.game.undone().is_empty() => {
                self.game.redo();
                self.begin_turn(out);
            }
            (PlayAction::Hint, false) => {
                self.hint = step_after(self.game.rules(), self.hint);
                self.give_help(out);
            }
            (PlayAction::LiveSum(on), _) => {
                self.game.live_sum = on;
                self.give_help(out);
            }
            (PlayAction::Marks(on), _) => {
                self.game.marks = on;
                self.give_help(out);
            }
            (PlayAction::Board(on), _) => out.change(Change::Board(on)),
            _ => {}
        }
    }

    /// How long until [`PlayAction::Continue`] is due.
    pub fn wait(&self) -> Option<Duration> {
        match &self.computer {
            Some(ComputerTurn::Thinking(..)) => Some(Duration::ZERO),
            Some(ComputerTurn::Chosen(_)) => Some(MOVE_TIME),
            Some(ComputerTurn::Lifted(_)) => Some(LIFT_TIME),
            None => {
                let marking = self.worths.as_ref().is_some_and(|it| !it.is_complete());
                (self.seeking || marking).then_some(Duration::ZERO)
            }
        }
    }

    /// Takes the computer's turn one step further, or as far as it can go in a hurry.
    fn reply(&mut self, mut hurry: bool, rng: &mut Pcg64, out: &mut Outbox) {
        let to = match &mut self.computer {
            Some(ComputerTurn::Thinking(thought, hurried)) => {
                *hurried |= hurry;
                hurry = *hurried;
                thought.advance(&mut self.solver, Solver::SLICE, rng)
            }
            Some(ComputerTurn::Chosen(to) | ComputerTurn::Lifted(to)) => Some(to.clone()),
            None => None,
        };
        let Some(to) = to else { return };
        match self.computer {
            Some(ComputerTurn::Thinking(..)) if !hurry => {
                self.computer = Some(ComputerTurn::Chosen(to))
            }
            Some(ComputerTurn::Chosen(_)) if !hurry => {
                self.entry.suggest(&to);
                self.computer = Some(ComputerTurn::Lifted(to));
            }
            _ => self.play(self.game.table().after(&to), rng, out),
        }
    }

    fn play(&mut self, next: Table, rng: &mut Pcg64, out: &mut Outbox) {
        if self.game.play(self.game.table().landed(next, rng)) {
            self.begin_turn(out);
        }
    }

    fn begin_turn(&mut self, out: &mut Outbox) {
        let game = &self.game;
        self.entry = MoveEntry::new(game.table().clone());
        (self.hint, self.winning, self.worths, self.prospect) = (0, None, None, None);
        self.part_values.clear();
        let thought = Thought::new(game.opponent, game.table().position());
        let is_computers = !game.is_over() && !game.is_human(game.mover());
        self.computer = is_computers.then_some(ComputerTurn::Thinking(thought, false));
        self.give_help(out);
    }

    /// Starts on whatever help is now wanted, and saves the game with its record of that.
    fn give_help(&mut self, out: &mut Outbox) {
        let wanted = self.hint > 0 || self.game.live_sum;
        self.game.helped |= wanted || self.game.marks;
        self.worths = (self.game.marks && self.computer.is_none()).then(|| {
            self.worths
                .take()
                .unwrap_or_else(|| Worths::new(&self.entry))
        });
        self.seeking = wanted && self.computer.is_none();
        self.seek();
        out.change(Change::KeepGame(self.game.clone()));
    }

    fn seek(&mut self) {
        if !self.seeking {
            return self.mark();
        }
        if self.winning.is_none() {
            let position = self.game.table().position();
            self.winning = self.solver.advance_winning(position, Solver::SLICE);
            self.prospect = (self.winning.as_ref())
                .and_then(|_| self.solver.advance_prospect(position, None, Solver::SLICE));
            let rules = self.game.rules();
            if self.winning.is_some()
                && rules.parts(position).len() > 1
                && rules.has_grundy(position)
            {
                self.part_values =
                    (self.solver.advance_parts(position, Solver::SLICE)).unwrap_or_default();
            }
        }
        self.seeking = self.winning.is_none();
        let best = self.winning.as_ref().and_then(|winning| winning.first());
        if let Some(to) = best.filter(|_| self.hint == HINT_STEPS) {
            self.entry.suggest(to);
        }
        if !self.seeking {
            self.follow_entry();
        }
    }

    /// Brings the marks up to date with what is lifted.
    fn follow_entry(&mut self) {
        if let Some(worths) = &mut self.worths {
            worths.follow(&self.entry);
        }
        self.mark();
    }

    fn mark(&mut self) {
        if let Some(worths) = &mut self.worths {
            worths.advance(&self.entry, &mut self.solver);
        }
    }
}

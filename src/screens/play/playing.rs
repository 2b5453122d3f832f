//! A game under way: the player's move, the computer's, and any help asked for.

use std::time::Duration;

use super::PlayAction;
use super::advice::HINT_STEPS;
use crate::model::play::{Entry, Game, Table, Thought};
use crate::rules::{Position, Solver};
use crate::session::{Context, Setter};
use crate::view::MOVE_TIME;

/// How long the computer holds its counters up, so that the eye can find them before they go.
const LIFT_TIME: Duration = Duration::from_millis(550);

/// The computer's turn. It thinks while the move before plays out.
pub struct Reply {
    thought: Thought,
    chosen: Option<Position>,
    lifted: bool,
    /// Until it may lift its counters, and then until it moves them.
    pause: Duration,
    hurried: bool,
}

pub struct Playing {
    pub game: Game,
    pub solver: Solver,
    pub entry: Entry,
    pub reply: Option<Reply>,
    /// How many steps of the hint have been asked for this turn.
    pub hint: u8,
    /// This turn's winning moves, once help has needed them.
    pub winning: Option<Vec<Position>>,
    seeking: bool,
}

fn entry_on(table: &Table) -> Entry {
    Entry::new(table.clone(), Setter::new(PlayAction::Entry))
}

impl Playing {
    pub fn new(game: Game, cx: &mut Context) -> Self {
        let mut playing = Self {
            solver: Solver::new(game.rules().clone()),
            entry: entry_on(game.table()),
            game,
            reply: None,
            hint: 0,
            winning: None,
            seeking: false,
        };
        playing.begin_turn(cx);
        playing
    }

    pub fn update(&mut self, action: PlayAction, cx: &mut Context) {
        match (action, &mut self.reply) {
            (PlayAction::Entry(_) | PlayAction::Hurry, Some(reply)) => {
                reply.hurried = true;
                self.tick(Duration::ZERO, cx);
            }
            (PlayAction::Entry(action), None) => {
                if let Some(next) = self.entry.update(action) {
                    self.play(next, cx);
                }
            }
            (PlayAction::Undo, _) if self.game.can_undo() => {
                self.game.undo();
                self.begin_turn(cx);
            }
            (PlayAction::Redo, _) if !self.game.undone().is_empty() => {
                self.game.redo();
                self.begin_turn(cx);
            }
            (PlayAction::Hint, None) => {
                self.hint = HINT_STEPS.min(self.hint + 1);
                self.give_help(cx);
            }
            (PlayAction::LiveSum(on), _) => {
                cx.profile.play.live_sum = on;
                self.give_help(cx);
            }
            (PlayAction::Board(on), _) => cx.profile.play.board = on,
            _ => {}
        }
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        let Some(reply) = &mut self.reply else {
            return self.seek();
        };
        reply.pause = reply.pause.saturating_sub(elapsed);
        if reply.chosen.is_none() {
            reply.chosen = (reply.thought).advance(&mut self.solver, Solver::SLICE, &mut cx.rng);
        }
        let Some(to) = &reply.chosen else { return };
        if reply.hurried || (reply.lifted && reply.pause.is_zero()) {
            let next = self.game.table().after(to);
            self.play(next, cx);
        } else if reply.pause.is_zero() {
            (reply.lifted, reply.pause) = (true, LIFT_TIME);
            self.entry.suggest(to);
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        match &self.reply {
            Some(reply) if reply.chosen.is_some() => Some(reply.pause),
            Some(_) => Some(Duration::ZERO),
            None => self.seeking.then_some(Duration::ZERO),
        }
    }

    fn play(&mut self, next: Table, cx: &mut Context) {
        if self.game.play(next) {
            self.begin_turn(cx);
        }
    }

    fn begin_turn(&mut self, cx: &mut Context) {
        let game = &self.game;
        self.entry = entry_on(game.table());
        (self.hint, self.winning) = (0, None);
        let computers = game.winner().is_none() && !game.is_human(game.mover());
        self.reply = computers.then(|| Reply {
            thought: Thought::new(game.opponent, game.table().position()),
            chosen: None,
            lifted: false,
            pause: MOVE_TIME,
            hurried: false,
        });
        self.give_help(cx);
    }

    /// Starts on whatever help is now wanted, and saves the game with its record of that.
    fn give_help(&mut self, cx: &mut Context) {
        let wanted = self.hint > 0 || cx.profile.play.live_sum;
        self.game.helped |= wanted;
        self.seeking = wanted && self.reply.is_none();
        self.seek();
        cx.profile.play.keep(&self.game);
    }

    fn seek(&mut self) {
        if !self.seeking {
            return;
        }
        if self.winning.is_none() {
            let position = self.game.table().position();
            self.winning = self.solver.advance_winning(position, Solver::SLICE);
        }
        self.seeking = self.winning.is_none();
        let best = self.winning.as_ref().and_then(|winning| winning.first());
        if let Some(to) = best.filter(|_| self.hint == HINT_STEPS) {
            self.entry.suggest(to);
        }
    }
}

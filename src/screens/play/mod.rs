//! The Play tab: whole games.

mod advice;
mod finished;
mod playing;
mod review;
mod set_up;
mod set_up_screen;
mod turn_screen;
mod wording;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::common::{Facts, Outbox};
use crate::model::explain::WorkingAction;
use crate::model::play::{EntryAction, Game};
use crate::route::Place;
use crate::rules::{Position, Rules};
use crate::view::{Screen, StageId, Wrap};
use finished::Finished;
use playing::Playing;
use set_up::{SetUp, SetUpAction};

#[derive(Clone, Debug)]
pub enum PlayAction {
    SetUp(SetUpAction),
    /// Back to the set-up. An unfinished game is kept.
    Leave,
    Entry(EntryAction),
    /// Time has passed: the computer goes on with its turn, or a search does one more slice.
    Continue,
    /// Cuts short the computer's pause.
    Hurry,
    Undo,
    Redo,
    Hint,
    LiveSum(bool),
    /// Shows or hides every move's worth, in the game or its review.
    Marks(bool),
    Board(bool),
    Rematch,
    ShowWorking,
    Working(WorkingAction),
}

#[derive(Default)]
pub struct Play {
    set_up: SetUp,
    playing: Option<Playing>,
    /// The last game to end. It waits behind the set-up, so that Forward can return to it.
    finished: Option<Finished>,
    in_game: bool,
}

impl Play {
    pub fn place(&self) -> Place {
        match self.finished.as_ref().and_then(Finished::reviewed_turn) {
            _ if !self.in_game => self.set_up.place(),
            Some(turn) => Place::GameReview(turn),
            None => Place::Game,
        }
    }

    pub fn open_set_up(&mut self, rules: Rules, start: Option<Position>, out: &mut Outbox) {
        (self.playing, self.in_game) = (None, false);
        self.set_up.open(rules, start, out);
    }

    /// Resumes the unfinished game, or else returns to the last result, or to a move of its review.
    pub fn open_game(&mut self, turn: Option<usize>, facts: &Facts, out: &mut Outbox) {
        let saved = facts
            .profile
            .play
            .unfinished()
            .filter(|_| self.playing.is_none());
        match (saved, &mut self.finished) {
            (Some(game), _) => {
                let start = game.start();
                (self.set_up).open(start.rules().clone(), Some(start.position().clone()), out);
                self.begin(game, StageId::default(), out);
            }
            (None, Some(finished)) => {
                finished.review(turn);
                self.in_game = true;
            }
            (None, None) if self.playing.is_some() => {}
            (None, None) => out.notify("There is no unfinished game to go back to."),
        }
    }

    pub fn update(&mut self, action: PlayAction, rng: &mut Pcg64, facts: &Facts, out: &mut Outbox) {
        match (action, &mut self.playing, &mut self.finished) {
            (PlayAction::Leave, ..) => {
                (self.playing, self.in_game) = (None, false);
                self.set_up.stage = StageId::default();
            }
            (PlayAction::SetUp(action), ..) if !self.in_game => {
                if let Some(game) = self.set_up.update(action, rng, facts, out) {
                    self.begin(game, self.set_up.stage, out);
                }
            }
            _ if !self.in_game => {}
            (action, Some(playing), _) => playing.update(action, rng, out),
            (PlayAction::Undo, _, Some(finished)) if finished.game.can_undo() => {
                let (mut game, stage) = (finished.game.clone(), finished.stage);
                game.undo();
                self.begin(game, stage, out);
            }
            (PlayAction::Rematch, _, Some(Finished { game, .. })) => {
                let (start, first) = (game.start().clone(), game.mover_of(0));
                let again = Game::new(rng.random(), start, game.opponent, first);
                self.begin(again, StageId::default(), out);
            }
            (action, _, Some(finished)) => finished.update(action, out),
            (_, None, None) => {}
        }
        if let Some(over) = self.playing.take_if(|playing| playing.game.is_over()) {
            self.finished = Some(Finished::new(over, out));
        }
    }

    pub fn screen(&self, facts: &Facts) -> Screen<PlayAction> {
        match (&self.playing, &self.finished) {
            (Some(playing), _) => playing.screen(facts),
            (None, Some(finished)) if self.in_game => finished.screen(facts),
            _ => self.set_up.screen(facts).wrap(PlayAction::SetUp),
        }
    }

    fn begin(&mut self, game: Game, stage: StageId, out: &mut Outbox) {
        self.set_up.prompt = None;
        self.playing = Some(Playing::new(game, stage, out));
        (self.finished, self.in_game) = (None, true);
    }
}

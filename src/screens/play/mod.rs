//! The Play tab: whole games.

mod advice;
mod ending;
mod playing;
mod review;
mod set_up;
mod set_up_screen;
mod turn_screen;
mod wording;

use std::time::Duration;

use crate::model::explain::WorkingAction;
use crate::model::play::{EntryAction, Game, Side, Table};
use crate::rules::{Position, RulesSpec};
use crate::session::{Context, Page};
use crate::view::Screen;
use ending::Ending;
use playing::Playing;
use set_up::{SetUp, SetUpAction};

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Opens the set-up for these rules, on this position if there is one.
    SetUp {
        rules: RulesSpec,
        position: Option<Position>,
    },
    Change(SetUpAction),
    /// Starts the game that is set up, asking first if that would replace an unfinished one.
    Start(Side),
    Replace(Side),
    Resume,
    /// Back to the set-up. An unfinished game is kept.
    Leave,

    Entry(EntryAction),
    /// Cuts short the computer's pause.
    Hurry,
    Undo,
    Redo,
    Hint,
    LiveSum(bool),
    Board(bool),

    Rematch,
    /// Opens the review at this move, or closes it.
    Review(Option<usize>),
    ShowWorking,
    Working(WorkingAction),
}

#[derive(Default)]
enum Phase {
    #[default]
    SettingUp,
    Playing(Playing),
    Ended(Ending),
}

#[derive(Default)]
pub struct Play {
    set_up: SetUp,
    phase: Phase,
}

impl Play {
    fn begin(&mut self, game: Game, cx: &mut Context) {
        self.set_up.close_dialog();
        self.phase = Phase::Playing(Playing::new(game, cx));
    }

    fn start(&mut self, first: Side, cx: &mut Context) {
        let (rules, start) = (self.set_up.rules(), self.set_up.start());
        if !rules.is_over(start) {
            let table = Table::new(rules, start, self.set_up.deal());
            self.begin(Game::new(table, cx.profile.play.opponent, first), cx);
        }
    }

    fn update_set_up(&mut self, action: PlayAction, cx: &mut Context) {
        match action {
            PlayAction::Change(change) => self.set_up.update(change, cx),
            PlayAction::Start(first) if self.set_up.would_lose_moves(cx) => {
                self.set_up.ask_to_replace(first);
            }
            PlayAction::Start(first) | PlayAction::Replace(first) => self.start(first, cx),
            PlayAction::Resume => {
                let deal = cx.fresh_deal();
                match cx.profile.play.unfinished(deal) {
                    Some(game) => {
                        self.set_up
                            .open(game.rules().spec(), Some(game.start().position()), cx);
                        self.begin(game, cx);
                    }
                    None => self.set_up.enter(cx),
                }
            }
            _ => {}
        }
    }

    /// Moves on to the result once the game is over.
    fn notice_ending(&mut self, cx: &mut Context) {
        self.phase = match std::mem::take(&mut self.phase) {
            Phase::Playing(playing) if playing.game.winner().is_some() => {
                Phase::Ended(Ending::new(playing.game, playing.solver, cx))
            }
            phase => phase,
        };
    }
}

impl Page for Play {
    type Action = PlayAction;

    fn update(&mut self, action: PlayAction, cx: &mut Context) {
        match (action, &mut self.phase) {
            (PlayAction::SetUp { rules, position }, _) => {
                self.phase = Phase::SettingUp;
                self.set_up.open(&rules, position.as_ref(), cx);
            }
            (PlayAction::Leave, _) => {
                self.phase = Phase::SettingUp;
                self.set_up.enter(cx);
            }
            (action, Phase::SettingUp) => self.update_set_up(action, cx),
            (action, Phase::Playing(playing)) => playing.update(action, cx),
            (PlayAction::Undo, Phase::Ended(ending)) if ending.game.can_undo() => {
                let mut game = ending.game.clone();
                game.undo();
                self.begin(game, cx);
            }
            (PlayAction::Rematch, Phase::Ended(Ending { game, .. })) => {
                let start = Table::new(game.rules(), game.start().position(), cx.fresh_deal());
                let again = Game::new(start, game.opponent, game.mover_of(0));
                self.begin(again, cx);
            }
            (action, Phase::Ended(ending)) => ending.update(action, cx),
        }
        self.notice_ending(cx);
    }

    fn screen(&self, cx: &Context) -> Screen {
        match &self.phase {
            Phase::SettingUp => self.set_up.screen(cx),
            Phase::Playing(playing) => playing.screen(cx),
            Phase::Ended(ending) => ending.screen(cx),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::SettingUp) {
            self.set_up.enter(cx);
        }
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        match &mut self.phase {
            Phase::SettingUp => {}
            Phase::Playing(playing) => playing.tick(elapsed, cx),
            Phase::Ended(ending) => ending.tick(elapsed, cx),
        }
        self.notice_ending(cx);
    }

    fn next_wake(&self, _cx: &Context) -> Option<Duration> {
        match &self.phase {
            Phase::SettingUp => None,
            Phase::Playing(playing) => playing.next_wake(),
            Phase::Ended(ending) => ending.next_wake(),
        }
    }
}

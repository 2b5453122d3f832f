//! The game that the home screen's counters play when they are touched. A newcomer gets two: one
//! that they are sure to win, and then one that they are sure to lose.

use std::time::Duration;

use crate::model::play::{EntryAction, MoveEntry, Side, Table};
use crate::profile::Change;
use crate::route::{Overlay, Place};
use crate::rules::{Bouton, Position, Rules, Take};
use crate::screens::common::{Facts, Outbox, Sound, entry, table};
use crate::view::{
    Action, Block, Control, Key, Layout, MOVE_TIME, Scene, Screen, Stage, StageId, Wrap,
};

/// How long the computer holds its counters up, and how long a result stands.
const LIFT_TIME: Duration = Duration::from_millis(450);
const RESULT_TIME: Duration = Duration::from_millis(1500);
/// A counter bobs a few times to ask for a touch, and then lets the game sleep.
const BOBS: u8 = 4;
const BOB_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub enum WarmUpAction {
    Entry(EntryAction),
    Continue,
    Skip,
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// Whatever is played, the computer can leave the last counter, and it does.
    Gift,
    /// Whatever is played, the computer can take the last counter, and it does.
    Lesson,
    Offer,
    /// For anyone else, against best play.
    Free,
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Own,
    Landing,
    Lifted,
    WonBy(Side),
}

pub(super) struct WarmUp {
    round: Round,
    turn: Turn,
    entry: MoveEntry,
    stage: StageId,
    last_mover: Side,
    bobs: u8,
}

impl Default for WarmUp {
    fn default() -> Self {
        Self::of(Round::Free)
    }
}

impl WarmUp {
    fn of(round: Round) -> Self {
        let heaps: &[u64] = match round {
            Round::Gift => &[2, 2],
            Round::Lesson | Round::Offer => &[1, 2, 3],
            Round::Free => &[3, 5, 6],
        };
        Self {
            round,
            turn: Turn::Own,
            entry: MoveEntry::new(Table::new(&Rules::nim(), &Position::new(heaps))),
            stage: StageId::default(),
            last_mover: Side::Player,
            bobs: if round == Round::Gift { BOBS } else { 0 },
        }
    }

    pub fn for_newcomer() -> Self {
        Self::of(Round::Gift)
    }

    pub fn is_offering(&self) -> bool {
        self.round == Round::Offer
    }

    pub fn update(&mut self, action: WarmUpAction, out: &mut Outbox) {
        match (action, self.turn) {
            (WarmUpAction::Skip, _) => out.change(Change::FinishOpening),
            (WarmUpAction::Entry(action), Turn::Own) => {
                self.bobs = 0;
                if let Some(next) = self.entry.update(action) {
                    self.play(next, Side::Player, out);
                }
            }
            (WarmUpAction::Entry(_), _) => {}
            (WarmUpAction::Continue, Turn::Own) => self.bobs = self.bobs.saturating_sub(1),
            (WarmUpAction::Continue, Turn::Landing) => {
                self.entry.suggest(&self.reply());
                self.turn = Turn::Lifted;
            }
            (WarmUpAction::Continue, Turn::Lifted) => {
                self.play(self.entry.table().after(&self.reply()), Side::Opponent, out)
            }
            (WarmUpAction::Continue, Turn::WonBy(_)) => {
                *self = Self::of(match self.round {
                    Round::Gift => Round::Lesson,
                    Round::Lesson | Round::Offer => Round::Offer,
                    Round::Free => Round::Free,
                });
                if self.is_offering() {
                    out.change(Change::FinishOpening);
                }
            }
        }
    }

    /// Every game here is lost for the player who starts, so the theory always has a move.
    fn reply(&self) -> Position {
        let theory = if self.round == Round::Gift {
            Bouton::Misere
        } else {
            Bouton::Normal
        };
        let from = self.entry.table().position();
        theory
            .winning_moves(from)
            .pop()
            .unwrap_or_else(|| from.clone())
    }

    fn play(&mut self, next: Table, mover: Side, out: &mut Outbox) {
        self.turn = match (next.rules().is_over(next.position()), mover) {
            (true, _) => Turn::WonBy(mover),
            (false, Side::Player) => Turn::Landing,
            (false, Side::Opponent) => Turn::Own,
        };
        if self.turn == Turn::WonBy(mover) {
            out.play(if mover == Side::Player {
                Sound::Win
            } else {
                Sound::Wrong
            });
        }
        (self.entry, self.last_mover) = (MoveEntry::new(next), mover);
    }

    /// Puts the game on a screen's stage, and keeps it going.
    pub fn show<A: 'static>(&self, screen: &mut Screen<A>, wrap: fn(WarmUpAction) -> A) {
        screen.show(self.stage, Stage::Table(self.scene().wrap(wrap)));
        let wait = match self.turn {
            Turn::Own => (self.bobs > 0).then_some(BOB_TIME),
            Turn::Landing => Some(MOVE_TIME),
            Turn::Lifted => Some(LIFT_TIME),
            Turn::WonBy(_) => Some(RESULT_TIME),
        };
        screen.send_after(wait, wrap(WarmUpAction::Continue));
    }

    fn scene(&self) -> Scene<WarmUpAction> {
        let mut scene = match self.round {
            Round::Offer => return table::scene(self.entry.table()),
            _ => entry::scene(&self.entry).wrap(WarmUpAction::Entry),
        };
        if self.bobs % 2 == 1 {
            let take = Take {
                heap: 0,
                size: 2,
                left: 1,
            };
            scene.heaps[0].parts = Scene::<()>::lifting(&[2], take).heaps.remove(0).parts;
        }
        // At home the counters are a toy, and the focus has better places to be.
        if self.round == Round::Free {
            scene.heaps.iter_mut().for_each(|heap| heap.control = None);
        }
        scene.release = Some(Action::Own(WarmUpAction::Entry(EntryAction::Confirm)));
        scene.taker = self.last_mover;
        scene
    }

    /// A newcomer's first screen, on which the counters are the one thing to do.
    pub fn screen(&self, facts: &Facts) -> Screen<WarmUpAction> {
        let (heading, line) = match (self.round, self.turn) {
            (Round::Offer, _) => (
                "It never had to guess.",
                "That game was decided before you moved. There is a way to see it.",
            ),
            (_, Turn::WonBy(Side::Player)) => ("You win!", "You took the last counter."),
            (_, Turn::WonBy(Side::Opponent)) => ("The computer wins.", "It took the last counter."),
            (Round::Gift, Turn::Own) => (
                "Take the last counter.",
                "Tap a counter to take it, and any above it.",
            ),
            (_, Turn::Own) => ("Now try this one.", "This time the computer is trying."),
            (Round::Gift, _) => ("Take the last counter.", "The computer’s turn."),
            _ => ("Now try this one.", "The computer’s turn."),
        };
        let mut screen = Screen::new(
            if self.is_offering() {
                "home-offer"
            } else {
                "home"
            },
            "Train",
        );
        screen.layout = Layout::Hero;
        screen.heading = vec![Block::hero(heading), Block::quiet(line)];
        self.show(&mut screen, |action| action);
        let (table, start) = (self.entry.table(), Place::drill(&Rules::nim()));
        let made = Some(table.last_move())
            .filter(|it| !it.is_empty())
            .map_or_else(String::new, |it| format!("{it}. "));
        screen.status = match self.entry.is_begun() {
            true => self.entry.spoken(),
            false => format!("{made}{heading} {line} {}.", table::spoken(table)),
        };
        if self.is_offering() {
            screen.footer = vec![
                Control::link("course", "Show me how", Place::Course(None))
                    .primary()
                    .key(Key::Space),
                Control::link("start", "Try the drill", start),
            ];
            return screen;
        }
        screen.first_focus = Some("heap-0".to_owned());
        // A pointer makes its move by letting go.
        if !facts.environment.device.can_point() {
            screen.body.push(Block::Buttons(vec![
                entry::confirm(&self.entry).wrap(WarmUpAction::Entry),
            ]));
        }
        screen.footer = vec![
            Control::new("opening-skip", "Skip", WarmUpAction::Skip)
                .spoken("Skip the opening games")
                .quiet()
                .key(Key::Escape),
            Control::link("settings", "Settings", Overlay::Settings).quiet(),
        ];
        screen
    }
}

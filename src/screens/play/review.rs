//! Stepping through a finished game, with the working wherever a win was thrown away.

use std::time::Duration;

use super::PlayAction;
use super::wording::{board_corner, ending, move_made, sentences, still_stage};
use crate::model::drill::Kind;
use crate::model::explain::{Subject, Working, WorkingAction};
use crate::model::play::{Game, Merit};
use crate::rules::{Position, Solver};
use crate::session::Context;
use crate::view::{Activity, Bar, Block, Control, Key, Mark, Rank, Screen, Stage, Tone};

/// How many moves' marks fit in the bar.
const MARKS: usize = 10;

pub struct Review {
    turn: usize,
    /// What must be solved, a slice at a time, before the working that was asked for can open.
    unsolved: Vec<Position>,
    working: Option<Working>,
}

impl Review {
    pub fn at(turn: usize, merit: Merit, game: &Game) -> Self {
        let mut review = Self {
            turn,
            unsolved: Vec::new(),
            working: None,
        };
        if merit == Merit::ThrewWin {
            review.ask_for_working(game);
        }
        review
    }

    pub fn ask_for_working(&mut self, game: &Game) {
        let tables = game.line().iter().skip(self.turn).take(2);
        self.unsolved = tables.map(|table| table.position().clone()).collect();
    }

    pub fn update(&mut self, action: WorkingAction) {
        if let Some(working) = &mut self.working {
            working.update(action);
        }
    }

    pub fn tick(&mut self, elapsed: Duration, game: &Game, solver: &mut Solver, cx: &mut Context) {
        if let Some(working) = &mut self.working {
            working.tick(elapsed);
        }
        while let Some(position) = self.unsolved.last()
            && solver.advance_winning(position, Solver::SLICE).is_some()
        {
            self.unsolved.pop();
            if self.unsolved.is_empty() {
                self.open_working(game, solver, cx);
            }
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        if !self.unsolved.is_empty() {
            return Some(Duration::ZERO);
        }
        self.working.as_ref()?.next_wake()
    }

    fn open_working(&mut self, game: &Game, solver: &mut Solver, cx: &mut Context) {
        let Some([from, to]) = game.line().get(self.turn..self.turn + 2) else {
            return;
        };
        let subject = Subject {
            rules: game.rules().spec(),
            kind: Kind::Move,
            position: from.position(),
            played: Some(to.position()),
            winning: None,
        };
        self.working = Some(Working::with_solver(&subject, solver, cx.fresh_deal()));
    }

    pub fn screen(&self, game: &Game, merits: &[Merit], cx: &Context) -> Screen {
        let (turn, line) = (self.turn, game.line());
        let (verdict, tone) = match merits[turn] {
            Merit::KeptWin => ("A winning move", Tone::Right),
            Merit::ThrewWin => ("This threw away a win", Tone::Wrong),
            Merit::HadNoWin => ("No move wins here", Tone::Quiet),
        };
        let made = move_made(game, turn).unwrap_or_default();
        let title = format!("Move {} of {}", turn + 1, merits.len());

        let mut screen = Screen::new("game-review", "Review");
        screen.status = sentences([
            Some(title.clone()),
            Some(line[turn].scene().spoken()),
            Some(made.clone()),
            Some(verdict.to_owned()),
            self.working.as_ref().map(Working::spoken),
        ]);
        let done = Control::new("review-done", "Done", PlayAction::Review(None));
        screen.bar = Bar::Activity(Activity {
            title,
            marks: marks(merits, turn),
            controls: vec![done.quiet().key(Key::Escape)],
            countdown: None,
        });
        screen.heading = vec![
            Block::Heading(verdict.to_owned(), Rank::Title, tone),
            Block::text(made),
        ];
        if let Some(working) = &self.working {
            screen.stage = Some(Stage::Table(working.scene()));
            screen.body = vec![
                Block::Buttons(working.controls(PlayAction::Working)),
                Block::Panel(working.blocks()),
            ];
        } else {
            let corner = board_corner(game.start(), cx);
            screen.stage = Some(still_stage(&line[turn], corner, line.get(turn + 1), None));
            let idle = self.unsolved.is_empty();
            let label = if idle {
                "Show the working"
            } else {
                "Working it out…"
            };
            let show = Control::new("review-working", label, PlayAction::ShowWorking).enabled(idle);
            screen.body = vec![Block::Buttons(vec![show])];
        }
        let ending = screen
            .stage
            .as_ref()
            .map(|stage| ending(game.rules(), stage));
        screen.body.extend(ending.map(Block::quiet));
        let next = Some(turn + 1).filter(|&next| next < merits.len());
        let onward = if next.is_some() { "Next" } else { "Finish" };
        let back = PlayAction::Review(Some(turn.saturating_sub(1)));
        screen.footer = vec![
            Control::new("review-back", "Back", back).enabled(turn > 0),
            Control::new("review-next", onward, PlayAction::Review(next))
                .primary()
                .key(Key::Space),
        ];
        screen
    }
}

/// The marks of the moves up to this one, on its page of the game, and blanks for those to come.
fn marks(merits: &[Merit], turn: usize) -> Vec<Mark> {
    let mark = |(index, merit): (usize, &Merit)| match merit {
        _ if index > turn => Mark::Empty,
        Merit::KeptWin => Mark::Right,
        Merit::ThrewWin => Mark::Wrong,
        Merit::HadNoWin => Mark::Hidden,
    };
    let page = merits.iter().enumerate().skip(turn - turn % MARKS);
    page.take(MARKS).map(mark).collect()
}

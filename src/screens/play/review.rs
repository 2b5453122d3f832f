//! Stepping through a finished game, with the working wherever a win was thrown away.

use std::time::Duration;

use super::PlayAction;
use super::wording::{board_corner, ending, move_made, players, scored, still_stage};
use crate::model::explain::Working;
use crate::model::play::{Game, Merit, MoveEntry, Worths};
use crate::route::Place;
use crate::rules::Solver;
use crate::screens::common::{Facts, marks, table, working};
use crate::view::{Activity, Bar, Block, Control, Key, Mark, Rank, Screen, StageId, Tone};
use crate::words::sentences;

/// How many moves' marks fit in the bar.
const MARKS: usize = 10;

pub struct MoveReview {
    pub turn: usize,
    /// The working has been asked for, and the solver is getting ready for it a slice at a time.
    solving: bool,
    working: Option<(Working, StageId)>,
    /// The worth of every move that could have been made, while that is on show.
    worths: Option<(MoveEntry, Worths)>,
}

impl MoveReview {
    pub fn at(turn: usize, merit: Merit, marked: bool, game: &Game, solver: &mut Solver) -> Self {
        let mut review = Self {
            turn,
            // The working would take the stage from the marks.
            solving: merit.is_slip() && !marked,
            working: None,
            worths: None,
        };
        review.show_marks(marked, game);
        review.solve(game, solver);
        review
    }

    pub fn update(&mut self, action: PlayAction, game: &Game, solver: &mut Solver) {
        match (action, &mut self.working) {
            (PlayAction::ShowWorking, None) => self.solving = true,
            (PlayAction::Working(action), Some((working, _))) => working.update(action),
            (PlayAction::Marks(on), _) => self.show_marks(on, game),
            _ => {}
        }
        self.solve(game, solver);
    }

    fn show_marks(&mut self, on: bool, game: &Game) {
        self.worths = game.line().get(self.turn).filter(|_| on).map(|table| {
            let entry = MoveEntry::new(table.clone());
            let worths = Worths::new(&entry);
            (entry, worths)
        });
        if on {
            (self.solving, self.working) = (false, None);
        }
    }

    fn is_marking(&self) -> bool {
        (self.worths.as_ref()).is_some_and(|(_, worths)| !worths.is_complete())
    }

    fn solve(&mut self, game: &Game, solver: &mut Solver) {
        if let Some((entry, worths)) = &mut self.worths {
            worths.advance(entry, solver);
        }
        // Two searches by turns would each undo the other's place.
        if self.is_marking() {
            return;
        }
        let Some([from, to]) = game.line().get(self.turn..self.turn + 2) else {
            return;
        };
        let mut is_solved = |position| solver.advance_winning(position, Solver::SLICE).is_some();
        if self.solving && is_solved(to.position()) && is_solved(from.position()) {
            let working = Working::of_move(from, to, players(game, self.turn), solver);
            self.working = Some((working, StageId::default()));
            self.solving = false;
        }
    }

    pub fn screen(
        &self,
        game: &Game,
        merits: &[Merit],
        stage: StageId,
        facts: &Facts,
    ) -> Screen<PlayAction> {
        let (turn, line) = (self.turn, game.line());
        let costly = match merits[turn] {
            Merit::Costly(cost) => format!("This cost {cost}"),
            _ => String::new(),
        };
        let (verdict, tone) = match merits[turn] {
            Merit::KeptWin => ("A winning move", Tone::Right),
            Merit::ThrewWin => ("This threw away a win", Tone::Wrong),
            Merit::HadNoWin => ("No move wins here", Tone::Quiet),
            Merit::Best => ("The best move", Tone::Right),
            Merit::Costly(_) => (&costly[..], Tone::Wrong),
        };
        let made = move_made(game, turn).unwrap_or_default();
        let title = format!("Move {} of {}", turn + 1, merits.len());

        let mut screen = Screen::new("game-review", "Review");
        screen.status = sentences([
            Some(title.clone()),
            Some(table::spoken(&line[turn])),
            Some(made.clone()),
            Some(verdict.to_owned()),
            (self.worths.as_ref()).map(|(_, worths)| marks::summary(&line[turn], worths).plain()),
            self.working.as_ref().map(|(working, _)| working.spoken()),
        ]);
        let done = Control::link("review-done", "Done", Place::Game);
        screen.bar = Bar::Activity(Activity {
            title,
            marks: marks(merits, turn),
            controls: vec![done.exit()],
            countdown: None,
        });
        screen.heading = vec![
            Block::Heading(verdict.to_owned(), Rank::Title, tone),
            Block::text(made),
        ];
        let switch = marks::switch(self.worths.is_some(), PlayAction::Marks);
        if let Some((shown, stage)) = &self.working {
            working::show(&mut screen, *stage, shown, PlayAction::Working);
            let mut controls = working::controls(shown, PlayAction::Working);
            controls.push(switch);
            screen.body = vec![
                Block::Buttons(controls),
                Block::Panel(working::tree(shown, false, PlayAction::Working)),
            ];
        } else {
            let corner = board_corner(game.start(), facts);
            let mut still = still_stage(&line[turn], corner, line.get(turn + 1), None);
            if let Some((entry, worths)) = &self.worths {
                marks::mark(&mut still, entry, worths);
            }
            screen.show(stage, scored(still, game, turn));
            let is_busy = self.solving || self.is_marking();
            screen.send_after(is_busy.then_some(Duration::ZERO), PlayAction::Continue);
            let label = if self.solving {
                "Working it out…"
            } else {
                "Show the working"
            };
            let show = Control::new("review-working", label, PlayAction::ShowWorking);
            screen.body = vec![Block::Buttons(vec![show.enabled(!self.solving), switch])];
        }
        if let Some((_, worths)) = &self.worths {
            let words = marks::blocks(&line[turn], worths, screen.stage.as_ref());
            screen.body.extend(words);
        }
        let ending = screen
            .stage
            .as_ref()
            .map(|stage| ending(game.rules(), stage));
        screen.body.extend(ending.map(Block::quiet));
        let (onward, next) = match turn + 1 < merits.len() {
            true => ("Next", Place::GameReview(turn + 1)),
            false => ("Finish", Place::Game),
        };
        let back = Place::GameReview(turn.saturating_sub(1));
        screen.footer = vec![
            Control::link("review-back", "Back", back).enabled(turn > 0),
            Control::link("review-next", onward, next)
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
        Merit::KeptWin | Merit::Best => Mark::Right,
        Merit::ThrewWin | Merit::Costly(_) => Mark::Wrong,
        Merit::HadNoWin => Mark::Hidden,
    };
    let page = merits.iter().enumerate().skip(turn - turn % MARKS);
    page.take(MARKS).map(mark).collect()
}

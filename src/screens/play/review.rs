//! Stepping through a finished game, with the working wherever a win was thrown away.

use std::time::Duration;

use super::PlayAction;
use super::wording::{board_corner, ending, move_made, players, sentences, still_stage};
use crate::model::explain::Working;
use crate::model::play::{Game, Merit};
use crate::route::Place;
use crate::rules::Solver;
use crate::screens::common::{Facts, table, working};
use crate::view::{Activity, Bar, Block, Control, Key, Mark, Rank, Screen, StageId, Tone};

/// How many moves' marks fit in the bar.
const MARKS: usize = 10;

pub struct MoveReview {
    pub turn: usize,
    /// The working has been asked for, and the solver is getting ready for it a slice at a time.
    solving: bool,
    working: Option<(Working, StageId)>,
}

impl MoveReview {
    pub fn at(turn: usize, merit: Merit, game: &Game, solver: &mut Solver) -> Self {
        let mut review = Self {
            turn,
            solving: merit == Merit::ThrewWin,
            working: None,
        };
        review.solve(game, solver);
        review
    }

    pub fn update(&mut self, action: PlayAction, game: &Game, solver: &mut Solver) {
        match (action, &mut self.working) {
            (PlayAction::ShowWorking, None) => self.solving = true,
            (PlayAction::Working(action), Some((working, _))) => working.update(action),
            _ => {}
        }
        self.solve(game, solver);
    }

    fn solve(&mut self, game: &Game, solver: &mut Solver) {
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
            Some(table::spoken(&line[turn])),
            Some(made.clone()),
            Some(verdict.to_owned()),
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
        if let Some((shown, stage)) = &self.working {
            working::show(&mut screen, *stage, shown, PlayAction::Working);
            screen.body = vec![
                Block::Buttons(working::controls(shown, PlayAction::Working)),
                Block::Panel(working::blocks(shown, false)),
            ];
        } else {
            let corner = board_corner(game.start(), facts);
            screen.show(
                stage,
                still_stage(&line[turn], corner, line.get(turn + 1), None),
            );
            screen.send_after(self.solving.then_some(Duration::ZERO), PlayAction::Continue);
            let label = if self.solving {
                "Working it out…"
            } else {
                "Show the working"
            };
            let show = Control::new("review-working", label, PlayAction::ShowWorking);
            screen.body = vec![Block::Buttons(vec![show.enabled(!self.solving)])];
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
        Merit::KeptWin => Mark::Right,
        Merit::ThrewWin => Mark::Wrong,
        Merit::HadNoWin => Mark::Hidden,
    };
    let page = merits.iter().enumerate().skip(turn - turn % MARKS);
    page.take(MARKS).map(mark).collect()
}

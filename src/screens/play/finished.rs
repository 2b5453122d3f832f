//! A finished game: counting it, and its result.

use std::time::Duration;

use super::PlayAction;
use super::playing::Playing;
use super::review::MoveReview;
use super::wording::{
    board_corner, ending, latest_move, move_made, name, scoreboard, scored, still_stage,
};
use crate::model::play::{Analysis, Game, Merit, Opponent, Side};
use crate::profile::{Change, GameResult};
use crate::route::Place;
use crate::rules::Solver;
use crate::screens::common::path::try_next;
use crate::screens::common::{Facts, Outbox, Sound, lessons_button};
use crate::view::{Block, Control, Icon, Key, Rank, Screen, StageId, Tone};
use crate::words::{count, sentences};

/// The result links to this many thrown-away wins. The review has them all.
const SLIPS_LISTED: usize = 3;

pub struct Finished {
    pub game: Game,
    pub stage: StageId,
    solver: Solver,
    analysis: Analysis,
    /// The merit of each move, or none until all are judged.
    merits: Vec<Merit>,
    review: Option<MoveReview>,
    /// The review shows every move's worth. The game is over, so that is no help.
    marked: bool,
}

impl Finished {
    pub fn new(mut over: Playing, out: &mut Outbox) -> Self {
        let game = &mut over.game;
        out.change(Change::CountGame(game.clone()));
        game.counted = true;
        out.play(match game.winner() {
            Some(side) if game.is_human(side) => Sound::Win,
            Some(_) => Sound::Wrong,
            None => Sound::Right,
        });
        let mut finished = Self {
            marked: over.game.marks,
            game: over.game,
            stage: over.stage,
            solver: over.solver,
            analysis: Analysis::default(),
            merits: Vec::new(),
            review: None,
        };
        finished.analyse(out);
        finished
    }

    pub fn reviewed_turn(&self) -> Option<usize> {
        self.review.as_ref().map(|review| review.turn)
    }

    /// Opens the review at this move, or closes it.
    pub fn review(&mut self, turn: Option<usize>) {
        let open = |turn| {
            Some(MoveReview::at(
                turn,
                *self.merits.get(turn)?,
                self.marked,
                &self.game,
                &mut self.solver,
            ))
        };
        self.review = turn.and_then(open);
    }

    pub fn update(&mut self, action: PlayAction, out: &mut Outbox) {
        if let PlayAction::Marks(on) = action {
            self.marked = on;
        }
        match &mut self.review {
            Some(review) => review.update(action, &self.game, &mut self.solver),
            None => self.analyse(out),
        }
    }

    /// Judges the moves for one slice, and offers the slips for practice once all are judged.
    fn analyse(&mut self, out: &mut Outbox) {
        if self.merits.is_empty() && self.analysis.advance(&self.game, &mut self.solver) {
            self.merits = self.analysis.merits();
            for turn in self.slips().into_iter().filter(|_| self.can_be_practised()) {
                let position = self.game.line()[turn].position().clone();
                out.change(Change::AddMistake(
                    self.game.rules().spec().clone(),
                    position,
                ));
            }
        }
    }

    /// A game begun from a map can be too large for the drill to ask about.
    fn can_be_practised(&self) -> bool {
        self.game.rules().is_quick(self.game.start().position())
    }

    /// The moves on which a person threw away a win, or points, or chance.
    fn slips(&self) -> Vec<usize> {
        let by_person = |turn: usize| self.game.is_human(self.game.mover_of(turn));
        let turns = 0..self.merits.len();
        turns
            .filter(|&turn| self.merits[turn].is_slip() && by_person(turn))
            .collect()
    }

    pub fn screen(&self, facts: &Facts) -> Screen<PlayAction> {
        let game = &self.game;
        if let Some(review) = &self.review {
            return review.screen(game, &self.merits, self.stage, facts);
        }
        let (result, tone) = match (game.opponent, game.winner().unwrap_or(Side::Player)) {
            _ if game.winner().is_none() => ("A draw".to_owned(), Tone::Plain),
            (Opponent::Friend, side) => {
                (format!("{} wins", name(game.opponent, side)), Tone::Right)
            }
            (_, Side::Player) => ("You win".to_owned(), Tone::Right),
            (_, Side::Opponent) => ("The computer wins".to_owned(), Tone::Plain),
        };
        let slips = self.slips();
        let summary = self.summary(slips.len());

        let mut screen = Screen::new("game-result", "Result");
        screen.status = sentences([
            latest_move(game),
            Some(result.clone()),
            Some(scoreboard(game, game.moves_made())),
            Some(summary.clone()),
        ]);
        let done = Control::new("play-done", "Done", PlayAction::Leave);
        screen.set_activity(game.rules().name(), vec![lessons_button(), done.exit()]);
        screen.send_after(
            self.merits.is_empty().then_some(Duration::ZERO),
            PlayAction::Continue,
        );
        let corner = board_corner(game.start(), facts);
        let stage = scored(
            still_stage(game.table(), corner, None, latest_move(game)),
            game,
            game.moves_made(),
        );
        screen.heading = vec![
            Block::Heading(result, Rank::Title, tone),
            Block::quiet(ending(game.rules(), &stage)),
        ];
        screen.show(self.stage, stage);
        screen.body = vec![Block::text(summary)];
        let link = |&turn: &usize| {
            let (id, label) = (format!("play-slip-{turn}"), format!("Move {}", turn + 1));
            let link = Control::link(id, label, Place::GameReview(turn));
            link.detail(move_made(game, turn).unwrap_or_default())
        };
        if !slips.is_empty() {
            screen.body.push(Block::Options(
                slips.iter().take(SLIPS_LISTED).map(link).collect(),
            ));
        }
        if facts.profile.game_result(game.id) != Some(&GameResult::of(game)) {
            screen.body.push(Block::quiet(
                "This game had ended before, here or in another window. Progress keeps that result.",
            ));
        } else if game.helped {
            screen.body.push(Block::quiet(
                "Games with help are counted apart in Progress.",
            ));
        }
        let is_won = game.opponent != Opponent::Friend && game.winner() == Some(Side::Player);
        let next = is_won.then(|| try_next(Some(game.rules().card()), facts.profile));
        screen
            .body
            .extend(next.flatten().map(|next| Block::Cards(vec![next])));
        let undo = Control::new("play-undo", "Undo", PlayAction::Undo).icon(Icon::Undo);
        let review = Control::link("play-review", "Review", Place::GameReview(0));
        let again = Control::new("play-again", "Play again", PlayAction::Rematch);
        screen.footer = vec![
            undo.enabled(game.can_undo()),
            review.enabled(!self.merits.is_empty()),
            again.primary().key(Key::Space),
        ];
        screen
    }

    fn summary(&self, slips: usize) -> String {
        let alone = self.game.opponent != Opponent::Friend;
        let lost = self.game.winner() == Some(Side::Opponent);
        match slips {
            _ if self.merits.is_empty() => "Going over the moves…".to_owned(),
            0 if self.game.rules().is_graded() => format!(
                "Every move{} was the best there was.",
                if alone { " of yours" } else { "" }
            ),
            _ if self.game.rules().is_graded() => {
                format!("{} could have been better.", count(slips as u64, "move"))
            }
            0 if !alone => "Nobody threw away a win.".to_owned(),
            0 if lost && self.game.mover_of(0) == Side::Player => {
                "You never had a winning move. Try going second from these heaps.".to_owned()
            }
            0 if lost => {
                "You never had a winning move. Try going first from these heaps.".to_owned()
            }
            0 => "You never let a win go.".to_owned(),
            _ if !self.can_be_practised() => {
                format!("{} threw away a win.", count(slips as u64, "move"))
            }
            _ => format!(
                "{} threw away a win. You will find {} in “Practise my mistakes”.",
                count(slips as u64, "move"),
                if slips == 1 { "it" } else { "them" }
            ),
        }
    }
}

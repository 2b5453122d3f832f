//! A finished game: counting it, and its result.

use std::time::Duration;

use super::PlayAction;
use super::review::Review;
use super::wording::{board_corner, ending, latest_move, move_made, name, sentences, still_stage};
use crate::model::play::{Analysis, Game, Merit, Opponent, Side};
use crate::profile::GameResult;
use crate::rules::Solver;
use crate::session::{Context, Effect, Sound};
use crate::view::{Activity, Bar, Block, Control, Icon, Key, Rank, Screen, Tone};
use crate::words::count;

/// The result links to this many thrown-away wins. The review has them all.
const SLIPS_LISTED: usize = 3;

pub struct Ending {
    pub game: Game,
    solver: Solver,
    analysis: Analysis,
    /// Empty until every move is judged.
    merits: Vec<Merit>,
    review: Option<Review>,
}

impl Ending {
    pub fn new(mut game: Game, solver: Solver, cx: &mut Context) -> Self {
        let won = game.winner() == Some(Side::Player);
        let alone = game.opponent != Opponent::Friend;
        if !std::mem::replace(&mut game.counted, true) {
            cx.profile.record_game(&GameResult {
                rules: game.rules().spec(),
                opponent: game.opponent.name(),
                won: alone.then_some(won),
                helped: game.helped,
            });
        }
        let sound = if won || !alone {
            Sound::LevelUp
        } else {
            Sound::Wrong
        };
        cx.emit(Effect::Sound(sound));
        let mut ending = Self {
            game,
            solver,
            analysis: Analysis::default(),
            merits: Vec::new(),
            review: None,
        };
        ending.tick(Duration::ZERO, cx);
        ending
    }

    pub fn update(&mut self, action: PlayAction, cx: &mut Context) {
        match (action, &mut self.review) {
            (PlayAction::Review(turn), _) => {
                let open = |turn| Some(Review::at(turn, *self.merits.get(turn)?, &self.game));
                self.review = turn.and_then(open);
            }
            (PlayAction::ShowWorking, Some(review)) => review.ask_for_working(&self.game),
            (PlayAction::Working(action), Some(review)) => review.update(action),
            _ => {}
        }
        self.tick(Duration::ZERO, cx);
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        if let Some(review) = &mut self.review {
            review.tick(elapsed, &self.game, &mut self.solver, cx);
        }
        if self.merits.is_empty() && self.analysis.advance(&self.game, &mut self.solver) {
            self.merits = self.analysis.merits();
            for turn in self.slips().into_iter().filter(|_| self.can_be_practised()) {
                let position = self.game.line()[turn].position();
                cx.profile.add_mistake(self.game.rules().spec(), position);
            }
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        if self.merits.is_empty() {
            return Some(Duration::ZERO);
        }
        self.review.as_ref()?.next_wake()
    }

    /// A game begun from a map can be too large for the drill to ask about.
    fn can_be_practised(&self) -> bool {
        self.game.rules().is_quick(self.game.start().position())
    }

    /// The moves on which a person threw away a win.
    fn slips(&self) -> Vec<usize> {
        let by_person = |turn: usize| self.game.is_human(self.game.mover_of(turn));
        let turns = 0..self.merits.len();
        turns
            .filter(|&turn| self.merits[turn] == Merit::ThrewWin && by_person(turn))
            .collect()
    }

    pub fn screen(&self, cx: &Context) -> Screen {
        let game = &self.game;
        if let Some(review) = &self.review {
            return review.screen(game, &self.merits, cx);
        }
        let (result, tone) = match (game.opponent, game.winner().unwrap_or(Side::Player)) {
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
            Some(summary.clone()),
        ]);
        let done = Control::new("play-done", "Done", PlayAction::Leave);
        screen.bar = Bar::Activity(Activity::new(
            game.rules().name(),
            vec![done.quiet().key(Key::Escape)],
        ));
        let corner = board_corner(game.start(), cx);
        let stage = still_stage(game.table(), corner, None, latest_move(game));
        screen.heading = vec![
            Block::Heading(result, Rank::Title, tone),
            Block::quiet(ending(game.rules(), &stage)),
        ];
        screen.stage = Some(stage);
        screen.body = vec![Block::text(summary)];
        let link = |&turn: &usize| {
            let (id, label) = (format!("play-slip-{turn}"), format!("Move {}", turn + 1));
            let link = Control::new(id, label, PlayAction::Review(Some(turn)));
            link.detail(move_made(game, turn).unwrap_or_default())
        };
        if !slips.is_empty() {
            screen.body.push(Block::Options(
                slips.iter().take(SLIPS_LISTED).map(link).collect(),
            ));
        }
        if game.helped {
            screen.body.push(Block::quiet(
                "Games with help are counted apart in Progress.",
            ));
        }
        let undo = Control::new("play-undo", "Undo", PlayAction::Undo).icon(Icon::Undo);
        let review = Control::new("play-review", "Review", PlayAction::Review(Some(0)));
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

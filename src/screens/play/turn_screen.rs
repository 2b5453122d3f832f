//! The screen of a game under way.

use super::playing::Playing;
use super::wording::{board_corner, ending, latest_move, name, sentences};
use super::{PlayAction, advice};
use crate::model::play::{EntryAction, Opponent};
use crate::rules::{RulesSpec, Style};
use crate::session::Context;
use crate::view::{Activity, Bar, Block, Control, Icon, Key, Screen, Stage, Tone};

impl Playing {
    /// During the computer's turn the controls stay, so that the focus does, and any of them hurries it.
    pub fn screen(&self, cx: &Context) -> Screen {
        let (game, rules) = (&self.game, self.game.rules());
        let hint = self.hint_text();
        let live = cx.profile.play.live_sum.then(|| self.live_text());
        let stage = self.stage(hint.clone().or_else(|| latest_move(game)), cx);
        let on_board = matches!(stage, Stage::Board(_));
        let position = game.table().position();
        let has_token = !on_board && rules.pass_unspent(position).is_some();
        let note = rules.note(position).filter(|_| !has_token);

        let mut screen = Screen::new(format!("game-{}", game.start().deal()), "Game");
        screen.status = if self.reply.is_none() && (self.entry.is_begun() || hint.is_some()) {
            let lifted = self.entry.is_begun().then(|| self.entry.spoken());
            sentences([hint, lifted, live.clone()])
        } else {
            let opening = (game.moves_made() == 0).then(|| rules.ending());
            let live = live.clone().filter(|_| self.reply.is_none());
            let (heaps, turn) = (Some(stage.spoken()), Some(self.whose_move()));
            sentences([latest_move(game), opening, heaps, note.clone(), live, turn])
        };
        screen.heading = vec![
            Block::title(self.whose_move()),
            Block::quiet(ending(rules, &stage)),
        ];
        screen.stage = Some(stage);
        let facts = [note, live].into_iter().flatten();
        screen
            .body
            .extend(facts.map(|fact| Block::Text(fact.into(), Tone::Accent)));
        // A board needs its steppers less, and leaves a phone room for one row.
        let mut blocks = self.entry.blocks();
        let place = if on_board { 0 } else { blocks.len() };
        blocks.insert(place, Block::Buttons(self.switches(on_board, cx)));
        screen.body.extend(blocks);
        if *rules.spec() != RulesSpec::nim() {
            screen.body.push(Block::quiet(rules.rule()));
        }
        screen.footer = vec![self.confirm(on_board)];
        screen.first_focus = Some(if on_board { "board" } else { "heap-0" }.to_owned());

        let mut leave = Control::new("play-leave", "Leave", PlayAction::Leave).quiet();
        if self.reply.is_none() && self.entry.is_begun() {
            let put_back = PlayAction::Entry(EntryAction::Clear);
            screen.keys.push((Key::Escape, put_back.into()));
        } else {
            leave = leave.key(Key::Escape);
        }
        let other_view = if on_board { "Heaps" } else { "Board" };
        let view = Control::new("play-board", other_view, PlayAction::Board(!on_board)).quiet();
        let view = game.start().square().map(|_| view);
        let controls = view.into_iter().chain([leave]).collect();
        screen.bar = Bar::Activity(Activity::new(rules.name(), controls));
        screen.keys.extend([
            (Key::Space, PlayAction::Hurry.into()),
            (Key::Letter('u'), PlayAction::Undo.into()),
            (Key::Letter('r'), PlayAction::Redo.into()),
        ]);
        screen
    }

    fn whose_move(&self) -> String {
        match (self.game.opponent, &self.reply) {
            (Opponent::Friend, _) => {
                format!("{} to move", name(Opponent::Friend, self.game.mover()))
            }
            (_, Some(_)) => "Computer’s move".to_owned(),
            (_, None) => "Your move".to_owned(),
        }
    }

    fn stage(&self, caption: Option<String>, cx: &Context) -> Stage {
        let corner = board_corner(self.game.start(), cx);
        let caption = caption.or_else(|| Some(self.opening_tip(corner.is_some()).to_owned()));
        if let Some(mut board) = corner.and_then(|corner| self.entry.board(corner)) {
            board.caption = caption;
            return Stage::Board(board);
        }
        let mut scene = self.entry.scene();
        scene.caption = caption;
        Stage::Table(scene)
    }

    fn hint_text(&self) -> Option<String> {
        (self.hint > 0).then(|| match &self.winning {
            Some(winning) => advice::hint(self.game.table(), winning, self.hint),
            None => "Working it out…".to_owned(),
        })
    }

    fn live_text(&self) -> String {
        let wins = self.winning.as_ref().map(|winning| !winning.is_empty());
        advice::live(self.game.table(), self.entry.chosen().as_ref(), wins)
    }

    fn switches(&self, on_board: bool, cx: &Context) -> Vec<Control> {
        let lost = self.winning.as_ref().is_some_and(Vec::is_empty);
        let label = match self.hint {
            0 => "Hint",
            _ if lost => "Hint",
            1 => "Where?",
            _ => "Show me",
        };
        let (live, live_name) = (
            cx.profile.play.live_sum,
            advice::live_name(self.game.rules()),
        );
        let undo = Control::new("play-undo", "Undo", PlayAction::Undo).icon(Icon::Undo);
        let redo = Control::new("play-redo", "Redo", PlayAction::Redo).icon(Icon::Redo);
        let mut controls = vec![
            undo.enabled(self.game.can_undo()),
            redo.enabled(!self.game.undone().is_empty()),
            Control::new("play-hint", label, PlayAction::Hint).key(Key::Letter('h')),
            Control::new("play-live", live_name, PlayAction::LiveSum(!live)).selected(live),
        ];
        controls.extend(self.entry.pass_control().filter(|_| on_board));
        controls
    }

    fn confirm(&self, on_board: bool) -> Control {
        let mut confirm = self.entry.confirm();
        if self.reply.is_some() {
            (confirm.label, confirm.enabled) = ("Thinking…".to_owned(), false);
        } else if on_board && !self.entry.is_begun() {
            "Pick a square".clone_into(&mut confirm.label);
        }
        confirm
    }

    /// What to do, until the first move has shown it.
    fn opening_tip(&self, on_board: bool) -> &'static str {
        match self.game.rules().shape().style {
            _ if self.reply.is_some() => "",
            _ if on_board => "Move the queen to a dotted square.",
            Style::OneEach(_) => "Pick the heaps to take from.",
            Style::Cut | Style::DeleteAndSplit => "Pick a counter to break its heap there.",
            _ => "Pick a counter to lift it and those above.",
        }
    }
}

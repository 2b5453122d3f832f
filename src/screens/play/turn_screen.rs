//! The screen of a game under way.

use super::playing::Playing;
use super::wording::{board_corner, ending, latest_move, name, scored};
use super::{PlayAction, advice};
use crate::model::play::{EntryAction, Hand, Opponent};
use crate::rules::MoveStyle;
use crate::screens::common::{Device, Facts, entry, lessons_button, marks};
use crate::view::{Block, Control, Icon, Key, Screen, Stage, Tone, Wrap};
use crate::words::{Prose, count, sentences};

impl Playing {
    /// During the computer's turn the controls stay, so that the focus does, and any of them hurries it.
    pub fn screen(&self, facts: &Facts) -> Screen<PlayAction> {
        let (game, rules) = (&self.game, self.game.rules());
        let hint = self.hint_text();
        let live = self.game.live_sum.then(|| self.live_text());
        let worths = self.worths.as_ref();
        let verdict = worths.and_then(|worths| marks::verdict(game.table(), worths));
        let summary = worths.map(|worths| marks::summary(game.table(), worths));
        let winning = summary.as_ref().map(Prose::plain);
        let caption = match &verdict {
            Some(_) => Some(sentences([hint.clone(), verdict.clone()])),
            None => hint
                .clone()
                .or_else(|| self.blocks_to_place())
                .or_else(|| latest_move(game)),
        };
        let mut stage = self.stage(caption, facts);
        if let Some(worths) = worths {
            marks::mark(&mut stage, &self.entry, worths);
        }
        let on_board = matches!(stage, Stage::Board(_));
        let position = game.table().position();
        let has_token = !on_board && rules.pass_unspent(position).is_some();
        let note = rules.note(position).filter(|_| !has_token);
        // The marker and the blocks are plain to see, and are only read out.
        let is_on_show = rules.shape().graph.is_some() || rules.shape().style == MoveStyle::Block;

        let mut screen = Screen::new(format!("game-{}", self.stage.0), "Game");
        screen.status = if self.computer.is_none() && (self.entry.is_begun() || hint.is_some()) {
            let lifted = self.entry.is_begun().then(|| self.entry.spoken());
            sentences([hint, lifted, verdict.or(winning), live.clone()])
        } else {
            let opening = (game.moves_made() == 0).then(|| rules.ending());
            let live = live.clone().filter(|_| self.computer.is_none());
            let (heaps, turn) = (Some(stage.spoken()), Some(self.whose_move()));
            let (latest, note) = (latest_move(game), note.clone());
            sentences([latest, opening, heaps, note, live, turn, winning])
        };
        // Many boards need the room, so there the ending goes with the rule.
        let is_crowded = matches!(&stage, Stage::Table(scene) if scene.is_crowded());
        let goal = Block::quiet(ending(rules, &stage));
        screen.heading = vec![Block::title(self.whose_move())];
        screen.heading.extend((!is_crowded).then(|| goal.clone()));
        screen.first_focus = stage.first_control().map(|control| control.id.clone());
        screen.show(self.stage, stage);
        screen.send_after(self.wait(), PlayAction::Continue);
        let notes = [note.filter(|_| !is_on_show), live].into_iter().flatten();
        screen
            .body
            .extend(notes.map(|note| Block::Text(note.into(), Tone::Accent)));
        // A board needs its steppers less, and leaves a phone room for one row.
        let mut blocks = entry::blocks(&self.entry).wrap(PlayAction::Entry);
        let place = if on_board { 0 } else { blocks.len() };
        blocks.insert(place, Block::Buttons(self.switches(on_board)));
        screen.body.extend(blocks);
        // The tip has said what a touch lifts, and a key to the marks would crowd a phone's table.
        screen.body.extend(summary.map(Block::text));
        if !rules.spec().is_home() {
            screen.body.push(Block::quiet(rules.rule_at(position)));
        }
        screen.body.extend(is_crowded.then_some(goal));
        screen.footer = vec![self.confirm(on_board)];

        let mut leave = Control::new("play-leave", "Leave", PlayAction::Leave).quiet();
        if self.computer.is_none() && self.entry.is_begun() {
            screen.bind(Key::Escape, PlayAction::Entry(EntryAction::Clear));
        } else {
            leave = leave.key(Key::Escape);
        }
        let other_view = if on_board { "Heaps" } else { "Board" };
        let view = Control::new("play-board", other_view, PlayAction::Board(!on_board)).quiet();
        let view = game.start().square().map(|_| view);
        let controls = view.into_iter().chain([lessons_button(), leave]).collect();
        screen.set_activity(rules.name(), controls);
        screen.bind(Key::Space, PlayAction::Hurry);
        screen.bind(Key::Letter('u'), PlayAction::Undo);
        screen.bind(Key::Letter('r'), PlayAction::Redo);
        screen
    }

    fn whose_move(&self) -> String {
        match (self.game.opponent, &self.computer) {
            (Opponent::Friend, _) => {
                format!("{} to move", name(Opponent::Friend, self.game.mover()))
            }
            (_, Some(_)) => "Computer’s move".to_owned(),
            (_, None) => "Your move".to_owned(),
        }
    }

    fn stage(&self, caption: Option<String>, facts: &Facts) -> Stage<PlayAction> {
        let corner = board_corner(self.game.start(), facts);
        let tip = self.opening_tip(corner.is_some(), facts.environment.device);
        let is_opening = caption.is_none() && self.computer.is_none();
        let caption = caption.or_else(|| Some(tip.to_owned()));
        if let Some(mut board) = corner.and_then(|corner| entry::board(&self.entry, corner)) {
            board.caption = caption;
            return Stage::Board(board.wrap(PlayAction::Entry));
        }
        let mut scene = entry::quick_scene(&self.entry, facts.profile.preferences.one_tap);
        scene.caption = caption;
        if is_opening && scene.is_crowded() && facts.environment.device == Device::Touch {
            scene.caption =
                Some("Move in any one game. Tap a title to enlarge its board.".to_owned());
        }
        let stage = Stage::Table(scene.wrap(PlayAction::Entry));
        scored(stage, &self.game, self.game.moves_made())
    }

    fn blocks_to_place(&self) -> Option<String> {
        match self.entry.hand() {
            Hand::Blocking(hand) if self.computer.is_none() => hand
                .spare()
                .filter(|&spare| spare > 0)
                .map(|spare| format!("Now block up to {}.", count(spare as u64, "dotted square"))),
            _ => None,
        }
    }

    fn hint_text(&self) -> Option<String> {
        (self.hint > 0).then(|| match &self.winning {
            Some(_) if self.hint == 1 && self.prospect.is_some() => self.live_text(),
            Some(winning) => advice::hint(self.game.table(), winning, self.hint),
            None => "Working it out…".to_owned(),
        })
    }

    fn live_text(&self) -> String {
        if let Some(prospect) = self.prospect {
            return format!("Best play from here brings the mover {prospect}.");
        }
        let wins = self.winning.as_ref().map(|winning| !winning.is_empty());
        advice::live(
            self.game.table(),
            self.entry.chosen().as_ref(),
            wins,
            &self.part_values,
        )
    }

    fn switches(&self, on_board: bool) -> Vec<Control<PlayAction>> {
        let lost = self.winning.as_ref().is_some_and(Vec::is_empty);
        let label = match self.hint {
            0 => "Hint",
            _ if lost => "Hint",
            1 if advice::has_place(self.game.rules()) => "Where?",
            _ => "Show me",
        };
        let (live, live_name) = (self.game.live_sum, advice::live_name(self.game.rules()));
        let undo = Control::new("play-undo", "Undo", PlayAction::Undo).icon(Icon::Undo);
        let redo = Control::new("play-redo", "Redo", PlayAction::Redo).icon(Icon::Redo);
        let mut controls = vec![
            undo.enabled(self.game.can_undo()),
            redo.enabled(!self.game.undone().is_empty()),
            Control::new("play-hint", label, PlayAction::Hint).key(Key::Letter('h')),
            Control::new("play-live", live_name, PlayAction::LiveSum(!live)).selected(live),
            marks::switch(self.game.marks, PlayAction::Marks),
        ];
        controls.extend(
            entry::pass(&self.entry)
                .filter(|_| on_board)
                .wrap(PlayAction::Entry),
        );
        controls
    }

    fn confirm(&self, on_board: bool) -> Control<PlayAction> {
        let mut confirm = entry::confirm(&self.entry).wrap(PlayAction::Entry);
        if self.computer.is_some() {
            (confirm.label, confirm.enabled) = ("Thinking…".to_owned(), false);
        } else if on_board && !self.entry.is_begun() {
            "Pick a square".clone_into(&mut confirm.label);
        }
        confirm
    }

    /// What to do, until the first move has shown it.
    fn opening_tip(&self, on_board: bool, device: Device) -> &'static str {
        let style = self.game.rules().shape().style;
        match (device, self.game.table().splits()) {
            _ if self.computer.is_some() => "",
            _ if on_board && self.game.marks => "Move the queen to a marked square.",
            _ if style == MoveStyle::Roll => "Pick a die, then roll it.",
            _ if on_board || style == MoveStyle::Block => "Move the queen to a dotted square.",
            _ if matches!(style, MoveStyle::OneEach(_)) => "Pick the heaps to take from.",
            _ if style == MoveStyle::InOnePart => "Make one move, in any one game.",
            _ if style == MoveStyle::Slide => "Pick a coin, then the square that it goes to.",
            _ if style == MoveStyle::Flip => "Pick a turtle on its feet, then another if you wish.",
            _ if style == MoveStyle::Knock => "Pick the first and the last skittle to go.",
            (Device::Gamepad, true) => "Choose a heap, and press ↑ to break it.",
            (Device::Gamepad, false) => "Choose a heap, and press ↑ to lift counters.",
            (Device::ScreenReader, true) => "Each press on a heap breaks more off it.",
            (Device::ScreenReader, false) => "Each press on a heap lifts more counters.",
            (_, true) => "Pick a counter to break its heap there.",
            (_, false) => "Pick a counter to lift it and those above.",
        }
    }
}

//! The set-up screen and its two dialogs.

use super::PlayAction;
use super::set_up::{Dialog, SetUp, SetUpAction};
use super::wording::{board_corner, ending, sentences, still_stage};
use crate::model::play::{Game, Opponent, Side, Table};
use crate::rules::{Position, RulesSpec, Variant};
use crate::screens::variants::VariantsAction;
use crate::session::{Action, Context, Setter};
use crate::view::{Block, Choices, Control, Key, Overlay, Screen, Stepper};
use crate::words::{count, heap_name, number};

impl From<SetUpAction> for Action {
    fn from(change: SetUpAction) -> Self {
        PlayAction::Change(change).into()
    }
}

impl SetUp {
    pub fn screen(&self, cx: &Context) -> Screen {
        let rules = self.rules();
        let table = Table::new(rules, self.start(), self.deal());
        let stage = still_stage(&table, board_corner(&table, cx), None, None);
        let warning = if rules.is_over(self.start()) {
            Some("There is no move from here. Choose other heaps.")
        } else {
            (self.is_slow()).then_some("With heaps this big, the computer may think for a while.")
        };
        let unfinished = self.unfinished.as_ref().map(summary);

        let mut screen = Screen::new("play", "Play");
        screen.status = sentences([
            unfinished
                .as_ref()
                .map(|game| format!("Unfinished: {game}")),
            Some(rules.name().to_owned()),
            Some(rules.ending()),
            Some(stage.spoken()),
            warning.map(str::to_owned),
        ]);
        screen.heading = vec![
            Block::title(rules.name()),
            Block::quiet(ending(rules, &stage)),
        ];
        screen.stage = Some(stage);
        let resume = |game| resume("play-resume", "Resume your game").detail(game);
        let resume = unfinished.map(|game| Block::Options(vec![resume(game)]));
        screen.body.extend(resume);
        screen.body.extend(warning.map(Block::text));
        screen.body.extend(self.choices(&table, cx));
        screen.footer = self.first_move_controls(cx.profile.play.opponent);
        screen.overlay = match self.dialog {
            Some(Dialog::Heaps) => Some(self.heaps_dialog()),
            Some(Dialog::Replace(first)) => {
                (self.unfinished.as_ref()).map(|game| replace_dialog(game, first))
            }
            None => None,
        };
        screen
    }

    fn choices(&self, table: &Table, cx: &Context) -> Vec<Block> {
        let (rules, opponent) = (self.rules(), cx.profile.play.opponent);
        let opponents = Opponent::ALL.map(|opponent| (opponent.name(), opponent));
        let opponents = Choices::one(
            "play-opponent",
            "Opponent",
            opponents,
            opponent,
            SetUpAction::Opponent,
        );
        let mut blocks = vec![
            self.heap_choices(cx).into(),
            opponents.hint(opponent.description()).into(),
        ];
        let forms = rules.card().forms;
        let is_nim = forms.iter().any(|form| form.id == RulesSpec::nim().id);
        if forms.len() > 1 {
            let named = forms.iter().map(|form| (form.form, form));
            let current = |form: &&Variant| form.id == rules.variant().id;
            let choose = |form| SetUpAction::Rules(rules.spec().in_form(form));
            blocks.push(Choices::several("play-rules", "Rules", named, current, choose).into());
        }
        if table.square().is_some() {
            let (views, board) = ([("Heaps", false), ("Board", true)], cx.profile.play.board);
            blocks.push(
                Choices::one("play-view", "Show as", views, board, SetUpAction::Board).into(),
            );
        }
        if !is_nim {
            let about = VariantsAction::Open(rules.spec().clone());
            let nim = PlayAction::SetUp {
                rules: RulesSpec::nim(),
                position: None,
            };
            blocks.push(Block::quiet(rules.rule()));
            blocks.push(Block::Buttons(vec![
                Control::new("play-about", "About these rules", about).quiet(),
                Control::new("play-nim", "Plain Nim", nim).quiet(),
            ]));
        }
        blocks
    }

    fn heap_choices(&self, cx: &Context) -> Choices {
        let classics = self.classics();
        let is_classic = !self.random && classics.contains(self.start());
        let classic = |start: &Position| {
            let sizes: Vec<String> = self
                .rules()
                .heaps(start)
                .iter()
                .map(|&size| number(size))
                .collect();
            let chosen = is_classic && start == self.start();
            (sizes.join("-"), (chosen, SetUpAction::Start(start.clone())))
        };
        let others = [
            ("Random".to_owned(), (self.random, SetUpAction::Random)),
            (
                "Custom".to_owned(),
                (!self.random && !is_classic, SetUpAction::Edit),
            ),
        ];
        let starts = classics.iter().map(classic).chain(others);
        let choices = Choices::several(
            "play-heaps",
            "Heaps",
            starts,
            |start| start.0,
            |start| start.1,
        );
        if self.random {
            return choices.hint(format!("At your level, {}.", number(self.level(cx))));
        }
        choices
    }

    fn first_move_controls(&self, opponent: Opponent) -> Vec<Control> {
        let (first, second) = match opponent {
            Opponent::Friend => ("Player 1 first", "Player 2 first"),
            _ => ("Go first", "Go second"),
        };
        let playable = !self.rules().is_over(self.start());
        let start =
            |id, label, side| Control::new(id, label, PlayAction::Start(side)).enabled(playable);
        vec![
            start("play-first", first, Side::Player)
                .primary()
                .key(Key::Space),
            start("play-second", second, Side::Opponent),
        ]
    }

    fn heaps_dialog(&self) -> Overlay {
        let mut overlay = Overlay::new("play-edit", "Heaps", SetUpAction::CloseDialog);
        let (heaps, counts) = (self.heaps(), self.counts());
        if counts.start() < counts.end() {
            let set = Setter::new(SetUpAction::HeapCount);
            let stepper = Stepper::new("play-count", "How many", heaps.len() as u64, counts, set);
            overlay.body.push(stepper.into());
        }
        let sizes = self.sizes(heaps.len());
        for (heap, &size) in heaps.iter().enumerate() {
            let (id, label) = (
                format!("play-size-{heap}"),
                format!("Heap {}", heap_name(heap)),
            );
            let set = Setter::new(move |size| SetUpAction::HeapSize { heap, size });
            overlay
                .body
                .push(Stepper::new(&id, label, size, sizes.clone(), set).into());
        }
        let limit = format!("Up to {} in a heap.", count(*sizes.end(), "counter"));
        overlay.body.push(Block::quiet(limit));
        overlay.status = Table::new(self.rules(), self.start(), 0).scene().spoken();
        overlay.narrow = true;
        overlay.footer =
            vec![Control::new("play-edited", "Done", SetUpAction::CloseDialog).primary()];
        overlay
    }
}

fn resume(id: &str, label: &str) -> Control {
    Control::new(id, label, PlayAction::Resume)
}

/// `Nim, Perfect, move 4`.
fn summary(game: &Game) -> String {
    let turn = number(game.moves_made() as u64 + 1);
    format!(
        "{}, {}, move {turn}",
        game.rules().name(),
        game.opponent.name()
    )
}

fn replace_dialog(game: &Game, first: Side) -> Overlay {
    let mut overlay = Overlay::new("play-replace", "Unfinished game", SetUpAction::CloseDialog);
    overlay.status = format!(
        "A new game replaces the one that you left: {}.",
        summary(game)
    );
    overlay.body = vec![Block::text(&overlay.status)];
    overlay.narrow = true;
    overlay.footer = vec![
        Control::new("play-anew", "New game", PlayAction::Replace(first)).primary(),
        resume("play-keep", "Resume it"),
    ];
    overlay
}

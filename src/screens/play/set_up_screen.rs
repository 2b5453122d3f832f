//! The set-up screen and its two dialogs.

use super::set_up::{Prompt, SetUp, SetUpAction};
use super::wording::{board_corner, ending, still_stage};
use crate::model::play::{Game, Opponent, Side, Table};
use crate::route::{Place, Tab};
use crate::rules::{MoveStyle, Part, Position, Variant};
use crate::screens::common::{Facts, copy_link, table};
use crate::view::{
    Action, Block, Choices, Control, Dialog, DialogSize, Key, Screen, Stepper, Tone,
};
use crate::words::{capitalised, count, number, sentences};

const CLOSE: Action<SetUpAction> = Action::Own(SetUpAction::CloseDialog);

impl SetUp {
    pub fn screen(&self, facts: &Facts) -> Screen<SetUpAction> {
        let (rules, table) = (self.rules(), self.table());
        let stage = still_stage(&table, board_corner(&table, facts), None, None);
        let playable = !rules.is_over(table.position());
        // A link may bring heaps that are within the rules' limit, but slow to search.
        let warning = match rules.is_quick(table.position()) {
            _ if !playable => Some("There is no move from here. Choose other heaps."),
            false => Some("With heaps this big, the computer may think for a while."),
            true => None,
        };
        let departure = self.departure(&rules.sizes(table.position()));
        let unfinished = facts.profile.play.unfinished().as_ref().map(summary);

        let mut screen = Screen::new("play", "Play");
        screen.status = sentences([
            unfinished
                .as_ref()
                .map(|game| format!("Unfinished: {game}")),
            Some(rules.name().to_owned()),
            Some(rules.ending()),
            Some(stage.spoken()),
            departure.clone(),
            warning.map(str::to_owned),
        ]);
        screen.heading = vec![
            Block::title(rules.name()),
            Block::quiet(ending(rules, &stage)),
        ];
        // In the heading, since on a phone the choice of rules is far down the page.
        screen.heading.extend(departure.map(accented));
        screen.show(self.stage, stage);
        let resume =
            |game| Control::link("play-resume", "Resume your game", Place::Game).detail(game);
        screen.body.extend(
            unfinished
                .iter()
                .map(|game| Block::Options(vec![resume(game)])),
        );
        screen.body.extend(warning.map(Block::text));
        screen.body.extend(self.choices(&table, facts));
        screen.footer = first_move_controls(facts.profile.play.opponent, playable);
        match (self.prompt, unfinished) {
            (Some(Prompt::Heaps), _) => screen.open(self.heaps_dialog(&table)),
            (Some(Prompt::Replace(first)), Some(game)) => screen.open(replace_dialog(&game, first)),
            _ => {}
        }
        screen
    }

    fn choices(&self, table: &Table, facts: &Facts) -> Vec<Block<SetUpAction>> {
        let (rules, opponent) = (self.rules(), facts.profile.play.opponent);
        let opponents = Opponent::ALL.map(|opponent| (opponent.name(), opponent));
        let opponents = Choices::one(
            "play-opponent",
            "Opponent",
            opponents,
            opponent,
            SetUpAction::Opponent,
        );
        let mut blocks = vec![
            self.heap_choices(table.position(), facts).into(),
            opponents.hint(opponent.description()).into(),
        ];
        let forms = rules.card().forms;
        if forms.len() > 1 {
            let named = forms.iter().map(|form| (form.form, form));
            let current = |form: &&Variant| form.id == rules.variant().id;
            let choose = SetUpAction::Form;
            blocks.push(Choices::several("play-rules", "Rules", named, current, choose).into());
        }
        if table.square().is_some() {
            let (views, board) = (
                [("Heaps", false), ("Board", true)],
                facts.profile.play.board,
            );
            blocks.push(
                Choices::one("play-view", "Show as", views, board, SetUpAction::Board).into(),
            );
        }
        let mut links = Vec::new();
        if !self.is_on_home_card() {
            blocks.push(Block::quiet(rules.rule_at(table.position())));
            links.extend([
                Control::link(
                    "play-about",
                    "About these rules",
                    Place::Card(rules.clone()),
                )
                .quiet(),
                Control::link("play-nim", "Plain Nim", Tab::Play.first_place()).quiet(),
            ]);
        }
        links.push(copy_link());
        blocks.push(Block::Buttons(links));
        blocks
    }

    fn heap_choices(&self, current: &Position, facts: &Facts) -> Choices<SetUpAction> {
        let classics = self.classics();
        let is_classic = !self.random && classics.contains(current);
        let classic = |start: &Position| {
            let sizes: Vec<String> = self
                .rules()
                .sizes(start)
                .iter()
                .map(|&size| number(size))
                .collect();
            let chosen = is_classic && start == current;
            let name = if self.rules().is_sum() {
                "Usual".to_owned()
            } else {
                sizes.join("-")
            };
            (name, (chosen, SetUpAction::Start(start.clone())))
        };
        let others = [
            ("Random".to_owned(), (self.random, SetUpAction::Random)),
            (
                "Custom".to_owned(),
                (!self.random && !is_classic, SetUpAction::Edit),
            ),
        ];
        let starts = classics.iter().map(classic).chain(others);
        let mut choices = Choices::several(
            "play-heaps",
            self.plural(),
            starts,
            |start| start.0,
            |start| start.1,
        );
        if let Some(custom) = choices
            .controls
            .last_mut()
            .filter(|_| self.rules().is_sum())
        {
            let (rules, position) = (self.rules().clone(), current.clone());
            custom.action = Action::Navigate(Place::Sums(Part { rules, position }).into());
        }
        if self.random {
            return choices.hint(format!("At your level, {}.", number(self.level(facts))));
        }
        choices
    }

    /// `Heaps`, `Coins`.
    fn plural(&self) -> String {
        match self.rules().shape().style {
            MoveStyle::Block => "Queen".to_owned(),
            style => capitalised(style.noun()) + "s",
        }
    }

    fn heaps_dialog(&self, table: &Table) -> Dialog<SetUpAction> {
        let mut dialog = Dialog::new("play-edit", self.plural(), CLOSE);
        let (heaps, counts) = (&self.rules().sizes(table.position()), self.counts());
        let style = self.rules().shape().style;
        if counts.start() < counts.end() {
            let set = SetUpAction::HeapCount;
            let stepper = Stepper::new("play-count", "How many", heaps.len() as u64, counts, set);
            dialog.body.push(stepper.into());
        }
        let departure = self.departure(heaps);
        dialog.body.extend(departure.clone().map(accented));
        let sizes = self.sizes(heaps.len());
        for (heap, &size) in heaps.iter().enumerate() {
            let (id, label) = (format!("play-size-{heap}"), self.rules().full_name(heap));
            let set = move |size| SetUpAction::HeapSize { heap, size };
            dialog
                .body
                .push(Stepper::new(&id, label, size, sizes.clone(), set).into());
        }
        let limit = match style {
            MoveStyle::Slide => format!("Each number is a square, up to {}.", sizes.end()),
            MoveStyle::Flip => format!(
                "Each is the place of a turtle on its feet, up to {}.",
                sizes.end()
            ),
            MoveStyle::Block => format!("Each goes up to {}.", sizes.end()),
            MoveStyle::Knock => format!("Up to {} in a row.", count(*sizes.end(), "skittle")),
            _ => format!("Up to {} in a heap.", count(*sizes.end(), "counter")),
        };
        dialog.body.push(Block::quiet(limit));
        dialog.status = sentences([Some(table::spoken(table)), departure]);
        dialog.size = DialogSize::Narrow;
        dialog.footer =
            vec![Control::new("play-edited", "Done", SetUpAction::CloseDialog).primary()];
        dialog
    }
}

fn accented(text: String) -> Block<SetUpAction> {
    Block::Text(text.into(), Tone::Accent)
}

fn first_move_controls(opponent: Opponent, playable: bool) -> Vec<Control<SetUpAction>> {
    let (first, second) = match opponent {
        Opponent::Friend => ("Player 1 first", "Player 2 first"),
        _ => ("Go first", "Go second"),
    };
    let begin =
        |id, label, side| Control::new(id, label, SetUpAction::Begin(side)).enabled(playable);
    vec![
        begin("play-first", first, Side::Player)
            .primary()
            .key(Key::Space),
        begin("play-second", second, Side::Opponent),
    ]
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

fn replace_dialog(game: &str, first: Side) -> Dialog<SetUpAction> {
    let mut dialog = Dialog::new("play-replace", "Unfinished game", CLOSE);
    dialog.status = format!("A new game replaces the one that you left: {game}.");
    dialog.body = vec![Block::text(&dialog.status)];
    dialog.size = DialogSize::Narrow;
    dialog.footer = vec![
        Control::new("play-anew", "New game", SetUpAction::Replace(first)).primary(),
        Control::link("play-keep", "Resume it", Place::Game),
    ];
    dialog
}

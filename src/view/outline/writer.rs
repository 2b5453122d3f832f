//! Puts a screen's parts into words, in reading order.

use std::time::Duration;

use super::{ButtonState, FieldState, Node, Role};
use crate::model::explain::BinaryTable;
use crate::rules::nim_sum;
use crate::view::{
    Action, Activity, Bar, Block, Calendar, Chart, Control, Countdown, Dialog, Figure, Mark, Meter,
    Rank, Screen, Style, TextField,
};
use crate::words::{count, number, sentences};

/// A running clock is mentioned once, when this much is left.
const WARNING_TIME: Duration = Duration::from_secs(10);

pub(super) fn alert<A>(screen: &Screen<A>) -> String {
    let notices = screen.notices.iter().map(|notice| notice.text.clone());
    let warning = match &screen.bar {
        Bar::Activity(Activity {
            countdown: Some(Countdown { left, .. }),
            ..
        }) if *left <= WARNING_TIME => Some(format!("{} left.", seconds(WARNING_TIME))),
        _ => None,
    };
    notices.chain(warning).collect::<Vec<_>>().join(" ")
}

pub(super) fn page<A>(screen: &Screen<A>) -> Vec<Node> {
    let mut writer = Writer::titled(&screen.title);
    match &screen.bar {
        Bar::Tabs(tabs) => writer.push(Node::branch(
            Role::Navigation,
            "Sections",
            tabs.iter().map(button).collect(),
        )),
        Bar::Activity(activity) => writer.activity(activity),
    }
    for notice in &screen.notices {
        writer.text(&notice.text);
        writer.buttons([&notice.control]);
    }
    writer.blocks(&screen.heading);
    if let Some(stage) = &screen.stage {
        writer.text(&stage.spoken());
        writer.buttons(stage.controls());
    }
    writer.blocks(&screen.body);
    writer.buttons(&screen.footer);
    writer.nodes
}

pub(super) fn dialog<A>(dialog: &Dialog<A>) -> Node {
    let mut writer = Writer::titled(&dialog.title);
    writer.buttons([&dialog.close]);
    writer.blocks(&dialog.body);
    writer.buttons(&dialog.footer);
    Node::branch(Role::Dialog, &dialog.title, writer.nodes)
}

/// Lays out nodes in reading order.
struct Writer<'a> {
    title: &'a str,
    /// A section ranks below a title only once there has been one, so that no level is skipped.
    section_level: u8,
    nodes: Vec<Node>,
}

impl<'a> Writer<'a> {
    fn titled(title: &'a str) -> Self {
        Self {
            title,
            section_level: 2,
            nodes: vec![Node::leaf(Role::Heading { level: 1 }, title)],
        }
    }

    fn push(&mut self, node: Node) {
        self.nodes.push(node);
    }

    fn text(&mut self, text: &str) {
        if !text.is_empty() {
            self.push(Node::leaf(Role::Text, text));
        }
    }

    fn buttons<'c, A: 'c>(&mut self, controls: impl IntoIterator<Item = &'c Control<A>>) {
        self.nodes.extend(controls.into_iter().map(button));
    }

    fn group<A>(&mut self, name: &str, hint: &str, controls: Vec<&Control<A>>) {
        let start = self.nodes.len();
        self.buttons(controls);
        self.text(hint);
        let children = self.nodes.split_off(start);
        self.push(Node::branch(Role::Group, name, children));
    }

    fn activity<A>(&mut self, activity: &Activity<A>) {
        if activity.title != self.title {
            self.text(&activity.title);
        }
        self.text(&tally(&activity.marks));
        if let Some(countdown) = activity.countdown {
            self.text(&format!("Time allowed: {}", seconds(countdown.total)));
        }
        self.buttons(&activity.controls);
    }

    fn heading(&mut self, text: &str, rank: Rank) {
        let level = match rank {
            _ if text == self.title || text.is_empty() => return,
            Rank::Section => self.section_level,
            Rank::Hero | Rank::Title => {
                self.section_level = 3;
                2
            }
        };
        self.push(Node::leaf(Role::Heading { level }, text));
    }

    fn blocks<A>(&mut self, blocks: &[Block<A>]) {
        blocks.iter().for_each(|block| self.block(block));
    }

    fn block<A>(&mut self, block: &Block<A>) {
        match block {
            Block::Heading(text, rank, _) => self.heading(text, *rank),
            Block::Text(prose, _) => self.text(&prose.plain()),
            Block::List { numbered, items } => {
                self.push(list(*numbered, items.iter().map(|item| item.plain())));
            }
            Block::Buttons(controls) | Block::Cards(controls) => self.buttons(controls),
            Block::Options(_) => self.group("Options", "", block.controls()),
            Block::Keypad(_) => self.group("Number pad", "", block.controls()),
            Block::Letters(_) => self.group("Letter pad", "", block.controls()),
            Block::TextField(field) => self.push(text_field(field)),
            Block::Choices(field) => self.group(&field.label, &field.hint, block.controls()),
            Block::Stepper(field) => self.group(&field.label, &field.hint, block.controls()),
            Block::Marks(marks) => self.text(&tally(marks)),
            Block::Binary(binary) => self.push(binary_table(binary)),
            Block::Table { header, rows } => self.push(table("", header, rows)),
            Block::Figures(figures) => {
                for figure in figures {
                    self.text(&format!("{}: {}", figure.label, figure.value));
                }
            }
            Block::Readout(Figure { value, label }, _) => self.text(&format!("{value}. {label}")),
            Block::Chart(Chart { title, spoken, .. })
            | Block::Calendar(Calendar { title, spoken, .. }) => {
                self.heading(title, Rank::Section);
                self.text(spoken);
            }
            Block::Plot(plot) => self.heading(&plot.title, Rank::Section),
            Block::Meters(meters) => self.push(list(false, meters.iter().map(Meter::spoken))),
            Block::MeterLinks(_) => self.buttons(block.controls()),
            Block::Panel(blocks) => self.blocks(blocks),
            Block::Columns(groups) => groups.iter().for_each(|blocks| self.blocks(blocks)),
        }
    }
}

fn button<A>(control: &Control<A>) -> Node {
    let is_tab = control.style == Style::Tab;
    let button = ButtonState {
        id: control.id.clone(),
        description: match control.badge.as_str() {
            "" => control.detail.clone(),
            badge => sentences([control.detail.clone(), badge.to_owned()]),
        },
        pressed: control.selected.filter(|_| !is_tab),
        current: is_tab && control.selected == Some(true),
        disabled: !control.enabled,
        asks_text: control.enabled && matches!(control.action, Action::AskText(_)),
    };
    Node::leaf(Role::Button(button), control.name())
}

fn text_field<A>(field: &TextField<A>) -> Node {
    let state = FieldState {
        id: field.control.id.clone(),
        value: field.text.clone(),
        revision: field.revision,
        description: field.hint.clone(),
        invalid: field.is_refused,
    };
    Node::leaf(Role::TextField(state), field.control.name())
}

fn list(numbered: bool, items: impl Iterator<Item = String>) -> Node {
    let items = items.map(|item| Node::leaf(Role::Item, item));
    Node::branch(Role::List { numbered }, "", items.collect())
}

/// The first cell of each row names it.
fn table(name: &str, header: &[String], rows: &[Vec<String>]) -> Node {
    let row = |cells: &[String], first: Role, rest: Role| {
        let cell = |(index, text): (usize, &String)| match index {
            _ if text.is_empty() => Node::leaf(Role::Cell, ""),
            0 => Node::leaf(first.clone(), text),
            _ => Node::leaf(rest.clone(), text),
        };
        Node::branch(Role::Row, "", cells.iter().enumerate().map(cell).collect())
    };
    let mut all = vec![row(header, Role::ColumnHeader, Role::ColumnHeader)];
    all.extend((rows.iter()).map(|cells| row(cells, Role::RowHeader, Role::Cell)));
    Node::branch(Role::Table, name, all)
}

/// The working's table, complete: columns that filled in one by one would lose a reader's place.
fn binary_table(binary: &BinaryTable) -> Node {
    let exponents = || (0..binary.columns.min(u64::BITS)).rev();
    let row = |name: String, value: u64| -> Vec<String> {
        let digits = exponents().map(|exponent| number(value >> exponent & 1));
        [name, number(value)].into_iter().chain(digits).collect()
    };
    let header: Vec<String> = (["Heap", "Size"].map(String::from).into_iter())
        .chain(exponents().map(|exponent| number(1 << exponent)))
        .collect();
    let rows: Vec<_> = (binary.heaps.iter().enumerate())
        .map(|(index, &size)| row(binary.naming.name(index), size))
        .chain([row("Nim-sum".to_owned(), nim_sum(&binary.heaps))])
        .collect();
    table("The heaps in powers of two", &header, &rows)
}

/// `Answers: 5 right, 1 wrong, 4 to go`.
fn tally(marks: &[Mark]) -> String {
    let kinds = [
        (Mark::Right, "right"),
        (Mark::Wrong, "wrong"),
        (Mark::Hidden, "not yet marked"),
        (Mark::Empty, "to go"),
    ];
    let part = |(kind, words): (Mark, &str)| {
        let total = marks.iter().filter(|&&mark| mark == kind).count();
        (total > 0).then(|| format!("{total} {words}"))
    };
    let parts: Vec<String> = kinds.into_iter().filter_map(part).collect();
    if parts.is_empty() {
        return String::new();
    }
    format!("Answers: {}", parts.join(", "))
}

fn seconds(time: Duration) -> String {
    count(time.as_secs(), "second")
}

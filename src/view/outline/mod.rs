//! A screen as a screen reader meets it. The page's mirror and AccessKit are both built from this.

mod writer;

use serde::Serialize;

use super::Screen;
use writer::{alert, dialog, page};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Outline {
    /// Changes when another screen or dialog comes to the front.
    pub id: String,
    pub title: String,
    /// A summary that is read out whenever it changes.
    pub status: String,
    /// Notices and the clock's warning. Apart from the status, so that neither repeats the other.
    pub alert: String,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Node {
    #[serde(flatten)]
    pub role: Role,
    /// A leaf's words, or a container's name.
    pub text: String,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "role", rename_all = "camelCase")]
pub enum Role {
    Navigation,
    Dialog,
    Group,
    Heading { level: u8 },
    Text,
    List { numbered: bool },
    Item,
    Table,
    Row,
    ColumnHeader,
    RowHeader,
    Cell,
    Button(ButtonState),
    TextField(FieldState),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ButtonState {
    /// The [`Control`]'s ID.
    pub id: String,
    pub description: String,
    pub pressed: Option<bool>,
    /// The tab that is showing.
    pub current: bool,
    pub disabled: bool,
    /// Pressing it opens a text field, so a phone must bring up its keyboard.
    pub asks_text: bool,
}

/// The parts of a [`TextField`](super::TextField).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FieldState {
    pub id: String,
    pub value: String,
    pub revision: u32,
    pub description: String,
    pub invalid: bool,
}

impl Outline {
    pub fn of<A>(screen: &Screen<A>) -> Self {
        let (title, status, nodes) = match &screen.dialog {
            Some(open) => (&open.title, &open.status, vec![dialog(open)]),
            None => (&screen.title, &screen.status, page(screen)),
        };
        Self {
            id: screen.front_id().to_owned(),
            title: title.clone(),
            status: status.clone(),
            alert: alert(screen),
            nodes,
        }
    }
}

impl Node {
    fn leaf(role: Role, text: impl Into<String>) -> Self {
        Self::branch(role, text, Vec::new())
    }

    fn branch(role: Role, name: impl Into<String>, children: Vec<Self>) -> Self {
        Self {
            role,
            text: name.into(),
            children,
        }
    }
}

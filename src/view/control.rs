//! Something that a player can press.

use super::{Action, TextRequest};
use crate::route::Navigation;

/// A shortcut. On a gamepad, Start is Space and East is Escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Space,
    Enter,
    Escape,
    Backspace,
    Digit(u8),
    /// A letter, in lower case.
    Letter(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Minus,
    Plus,
    Close,
    StepBack,
    StepOn,
    Replay,
    Play,
    Pause,
    SkipToEnd,
    Undo,
    Redo,
    ZoomOut,
    ZoomIn,
    Help,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Brass: the one main button of a screen.
    Primary,
    Secondary,
    /// Text alone, like a link.
    Quiet,
    Tab,
    /// A square button. The label is spoken, not drawn.
    Icon(Icon),
}

#[derive(Clone, Debug)]
pub struct Control<A> {
    /// Unique on the screen, and steady while the screen changes, as the focus follows it.
    pub id: String,
    pub label: String,
    /// A quieter second line.
    pub detail: String,
    /// What the player has achieved there, on a line of its own.
    pub badge: String,
    pub action: Action<A>,
    pub style: Style,
    /// `Some` for a control that can be on or off.
    pub selected: Option<bool>,
    pub enabled: bool,
    pub key: Option<Key>,
    /// Moving the focus here presses it, as with the options of a question.
    pub picks_on_focus: bool,
    /// What Enter or South does here, when that is more than `action`: submitting a picked option.
    pub confirm: Option<Action<A>>,
    /// Holding it down presses it again and again.
    pub repeats: bool,
    /// Directions that act here instead of moving the focus.
    pub arrows: Vec<(Direction, Action<A>)>,
    pub(super) spoken: Option<String>,
}

impl<A> Control<A> {
    pub fn new(id: impl Into<String>, label: impl Into<String>, action: A) -> Self {
        Self::doing(id, label, Action::Own(action))
    }

    pub fn link(
        id: impl Into<String>,
        label: impl Into<String>,
        to: impl Into<Navigation>,
    ) -> Self {
        Self::doing(id, label, Action::Navigate(to.into()))
    }

    pub fn ask_text(
        id: impl Into<String>,
        label: impl Into<String>,
        request: TextRequest<A>,
    ) -> Self {
        Self::doing(id, label, Action::AskText(request))
    }

    pub fn doing(id: impl Into<String>, label: impl Into<String>, action: Action<A>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            detail: String::new(),
            badge: String::new(),
            action,
            style: Style::Secondary,
            selected: None,
            enabled: true,
            key: None,
            picks_on_focus: false,
            confirm: None,
            repeats: false,
            arrows: Vec::new(),
            spoken: None,
        }
    }

    /// What a screen reader calls it.
    pub fn name(&self) -> &str {
        self.spoken.as_deref().unwrap_or(&self.label)
    }

    /// Gives a screen reader a fuller name, where the label needs what is drawn around it.
    pub fn spoken(mut self, name: impl Into<String>) -> Self {
        self.spoken = Some(name.into());
        self
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = detail.into();
        self
    }

    pub fn badge(mut self, badge: impl Into<String>) -> Self {
        self.badge = badge.into();
        self
    }

    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    pub fn primary(self) -> Self {
        self.style(Style::Primary)
    }

    pub fn quiet(self) -> Self {
        self.style(Style::Quiet)
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.style(Style::Icon(icon))
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.selected = Some(selected);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn key(mut self, key: Key) -> Self {
        self.key = Some(key);
        self
    }

    /// Makes it the way out of its screen, for the bar.
    pub fn exit(self) -> Self {
        self.quiet().key(Key::Escape)
    }

    pub fn repeating(mut self) -> Self {
        self.repeats = true;
        self
    }

    pub fn arrow(mut self, direction: Direction, action: A) -> Self {
        self.arrows.push((direction, Action::Own(action)));
        self
    }
}

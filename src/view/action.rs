//! What a control does. `A` is the type of the actions that only its own screen understands.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::route::{Navigation, Place};

#[derive(Clone, Debug)]
pub enum Action<A> {
    Own(A),
    Navigate(Navigation),
    /// Copies the link to this place, or else to whatever is on show.
    CopyLink(Option<Place>),
    /// Opens the number pad.
    AskNumber(NumberRequest<A>),
    /// Opens the text pad.
    AskText(TextRequest<A>),
}

#[derive(Clone, Debug)]
pub struct NumberRequest<A> {
    pub label: String,
    pub value: u64,
    pub range: RangeInclusive<u64>,
    pub notation: Notation,
    pub veto: Option<Veto>,
    pub set: Setter<A>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Amount,
    /// Digits that name something, so that their range means nothing to the player.
    Code,
}

/// Asks for one line of text. What `set` and `veto` get is trimmed, no longer than `most_chars`
/// and made only of characters that the game can show. `set` never gets an empty one.
#[derive(Clone, Debug)]
pub struct TextRequest<A> {
    pub label: String,
    pub value: String,
    pub most_chars: usize,
    pub veto: Option<Veto<str>>,
    /// What the text so far would bring, to show under it.
    pub preview: Option<fn(&str) -> String>,
    pub set: Setter<A, String>,
}

impl<A> TextRequest<A> {
    pub fn new(
        label: impl Into<String>,
        value: impl Into<String>,
        most_chars: usize,
        set: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            most_chars,
            veto: None,
            preview: None,
            set: Setter::new(set),
        }
    }

    /// Refuses any text for which `veto` gives a cause.
    pub fn veto(mut self, veto: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        self.veto = Some(Veto::new(veto));
        self
    }
}

/// Says why a value will not do, where its limits alone do not tell.
pub struct Veto<T: ?Sized = u64>(Arc<dyn Fn(&T) -> Option<String> + Send + Sync>);

impl<T: ?Sized> Veto<T> {
    pub fn new(cause: impl Fn(&T) -> Option<String> + Send + Sync + 'static) -> Self {
        Self(Arc::new(cause))
    }

    pub fn against(&self, value: &T) -> Option<String> {
        (self.0)(value)
    }
}

impl<T: ?Sized> Clone for Veto<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T: ?Sized> fmt::Debug for Veto<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Veto")
    }
}

/// An action that still needs a value, such as the number typed or the counter touched.
pub struct Setter<A, T = u64>(pub(super) Arc<dyn Fn(T) -> A + Send + Sync>);

impl<A, T> Setter<A, T> {
    pub fn new(set: impl Fn(T) -> A + Send + Sync + 'static) -> Self {
        Self(Arc::new(set))
    }

    pub fn to(&self, value: T) -> Action<A> {
        Action::Own((self.0)(value))
    }
}

impl<A, T> Clone for Setter<A, T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<A, T> fmt::Debug for Setter<A, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Setter")
    }
}

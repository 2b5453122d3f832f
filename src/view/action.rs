//! What a control does. `A` is the type of the actions that only its own screen understands.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::route::Navigation;

#[derive(Clone, Debug)]
pub enum Action<A> {
    Own(A),
    Navigate(Navigation),
    /// Copies the link to whatever is on show.
    CopyLink,
    /// Opens the number pad.
    AskNumber(NumberRequest<A>),
}

#[derive(Clone, Debug)]
pub struct NumberRequest<A> {
    pub label: String,
    pub value: u64,
    pub range: RangeInclusive<u64>,
    pub veto: Option<Veto>,
    pub set: Setter<A>,
}

/// Says why a number will not do, where the range alone does not tell.
#[derive(Clone)]
pub struct Veto(pub(super) Arc<dyn Fn(u64) -> Option<String> + Send + Sync>);

impl Veto {
    pub fn against(&self, number: u64) -> Option<String> {
        (self.0)(number)
    }
}

impl fmt::Debug for Veto {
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

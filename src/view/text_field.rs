//! A line of text as it is typed.

use super::{Control, Setter};

/// What a device may do to a [`TextField`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    /// The whole text, from something that keeps its own caret, such as the page's input.
    Replace(String),
    DeleteBack,
    DeleteAhead,
    Left,
    Right,
    Start,
    End,
}

/// While a dialog has one of these, letters are typed into it, and are no shortcuts.
#[derive(Clone, Debug)]
pub struct TextField<A> {
    /// As typed, so it may hold characters that the game cannot show.
    pub text: String,
    /// How many characters are before the caret.
    pub caret: usize,
    /// Counts the edits other than [`Edit::Replace`], which the page's input must catch up with.
    pub revision: u32,
    /// The limits, or why the text will not do.
    pub hint: String,
    pub is_refused: bool,
    /// Takes the focus. Its label is the field's name.
    pub control: Control<A>,
    pub edit: Setter<A, Edit>,
}

//! The number pad, which lets any device enter any number in a range, and no other.

use crate::view::{Action, Block, Control, Dialog, DialogSize, Figure, Key, NumberRequest};
use crate::words::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadAction {
    Digit(u8),
    Delete,
    Accept,
    Cancel,
}

pub struct Keypad<A> {
    request: NumberRequest<A>,
    /// The number typed. It is `None` until the first key, which replaces the old value.
    typed: Option<u64>,
}

impl<A> Keypad<A> {
    pub fn new(request: NumberRequest<A>) -> Self {
        Self {
            request,
            typed: None,
        }
    }

    fn value(&self) -> u64 {
        self.typed.unwrap_or(self.request.value)
    }

    fn with_digit(&self, digit: u8) -> Option<u64> {
        let longer = self
            .typed
            .unwrap_or(0)
            .checked_mul(10)?
            .checked_add(digit.into())?;
        (longer <= *self.request.range.end()).then_some(longer)
    }

    fn is_in_range(&self) -> bool {
        self.request.range.contains(&self.value())
    }

    /// Returns the action that asked for the number, once that is accepted.
    pub fn update(&mut self, action: KeypadAction) -> Option<Action<A>> {
        match action {
            KeypadAction::Digit(digit) => self.typed = self.with_digit(digit).or(self.typed),
            KeypadAction::Delete => self.typed = Some(self.value() / 10),
            KeypadAction::Accept if self.is_in_range() => {
                return Some(self.request.set.to(self.value()));
            }
            KeypadAction::Accept | KeypadAction::Cancel => {}
        }
        None
    }

    pub fn dialog(&self) -> Dialog<KeypadAction> {
        let digit = |digit: u8| {
            Control::new(
                format!("keypad-{digit}"),
                digit.to_string(),
                KeypadAction::Digit(digit),
            )
            .key(Key::Digit(digit))
            .enabled(self.with_digit(digit).is_some())
        };
        let mut keys: Vec<_> = (1..=9).map(digit).collect();
        keys.extend([
            Control::new("keypad-delete", "Delete", KeypadAction::Delete)
                .key(Key::Backspace)
                .repeating(),
            digit(0),
            Control::new("keypad-accept", "Set", KeypadAction::Accept)
                .primary()
                .key(Key::Enter)
                .enabled(self.is_in_range()),
        ]);
        let range = &self.request.range;
        let display = Figure {
            value: number(self.value()),
            label: format!(
                "From {} to {}",
                number(*range.start()),
                number(*range.end())
            ),
        };
        let mut dialog = Dialog::new(
            "keypad",
            &self.request.label,
            Action::Own(KeypadAction::Cancel),
        );
        dialog.status = format!("{}: {}", self.request.label, display.value);
        dialog.size = DialogSize::Narrow;
        dialog.body = vec![Block::Figures(vec![display]), Block::Keypad(keys)];
        dialog
    }
}

//! The number pad, which lets any device enter a number. One that will not do stays as it was
//! typed, with the cause under it.

use crate::view::{
    Action, Block, Control, Dialog, DialogSize, Figure, Key, Notation, NumberRequest, Tone,
};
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
    typed: Option<u128>,
    /// Set was the last key, and the number would not do.
    refused: bool,
}

impl<A> Keypad<A> {
    pub fn new(request: NumberRequest<A>) -> Self {
        Self {
            request,
            typed: None,
            refused: false,
        }
    }

    fn value(&self) -> u128 {
        self.typed.unwrap_or(self.request.value.into())
    }

    /// Digits stop only once the number is too big for any range.
    fn is_full(&self) -> bool {
        u64::try_from(self.value()).is_err()
    }

    /// The number, or why it will not do.
    fn checked(&self) -> Result<u64, String> {
        let NumberRequest { range, veto, .. } = &self.request;
        let too_big = || match self.request.notation {
            Notation::Amount => format!("Too big: the most is {}", number(*range.end())),
            Notation::Code => "That is too many digits".to_owned(),
        };
        let value = u64::try_from(self.value()).map_err(|_| too_big())?;
        match veto.as_ref().and_then(|veto| veto.against(&value)) {
            Some(cause) => Err(cause),
            None if range.contains(&value) => Ok(value),
            None if value > *range.end() => Err(too_big()),
            None => Err(format!(
                "Too small: the least is {}",
                number(*range.start())
            )),
        }
    }

    /// A number that one more digit might put right is not faulted until Set is pressed.
    fn fault(&self) -> Option<String> {
        let most = u128::from(*self.request.range.end());
        let is_final = self.refused || self.typed.is_some_and(|typed| typed * 10 > most);
        is_final.then(|| self.checked().err())?
    }

    /// Returns the action that asked for the number, once that is accepted.
    pub fn update(&mut self, action: KeypadAction) -> Option<Action<A>> {
        self.refused = false;
        match action {
            KeypadAction::Digit(digit) if !self.is_full() => {
                self.typed = Some(self.typed.unwrap_or(0) * 10 + u128::from(digit));
            }
            KeypadAction::Delete => self.typed = Some(self.value() / 10),
            KeypadAction::Accept => match self.checked() {
                Ok(value) => return Some(self.request.set.to(value)),
                Err(_) => self.refused = true,
            },
            KeypadAction::Digit(_) | KeypadAction::Cancel => {}
        }
        None
    }

    fn written(&self) -> String {
        let digits = self.value().to_string();
        match self.request.notation {
            Notation::Amount => u64::try_from(self.value()).map_or(digits, number),
            Notation::Code if self.value() == 0 => "…".to_owned(),
            // Grouped from the left, so that no group shifts as it is typed.
            Notation::Code => {
                let groups = digits.as_bytes().chunks(3).map(String::from_utf8_lossy);
                groups.collect::<Vec<_>>().join(" ")
            }
        }
    }

    fn hint(&self) -> String {
        let range = &self.request.range;
        match self.request.notation {
            Notation::Amount => format!(
                "From {} to {}",
                number(*range.start()),
                number(*range.end())
            ),
            Notation::Code => "Type all its digits".to_owned(),
        }
    }

    pub fn dialog(&self) -> Dialog<KeypadAction> {
        let digit = |digit: u8| {
            Control::new(
                format!("keypad-{digit}"),
                digit.to_string(),
                KeypadAction::Digit(digit),
            )
            .key(Key::Digit(digit))
            .enabled(!self.is_full())
        };
        let accept = match self.request.notation {
            Notation::Amount => "Set",
            Notation::Code => "Open",
        };
        let mut keys: Vec<_> = (1..=9).map(digit).collect();
        keys.extend([
            Control::new("keypad-delete", "Delete", KeypadAction::Delete)
                .key(Key::Backspace)
                .repeating(),
            digit(0),
            Control::new("keypad-accept", accept, KeypadAction::Accept)
                .primary()
                .key(Key::Enter),
        ]);
        let (label, value) = (&self.request.label, self.written());
        let mut dialog = Dialog::new("keypad", label, Action::Own(KeypadAction::Cancel));
        dialog.status = format!("{label}: {value}");
        let (label, tone) = match self.fault() {
            Some(fault) => {
                dialog.status += &format!(". {fault}.");
                (fault, Tone::Wrong)
            }
            None => (self.hint(), Tone::Quiet),
        };
        dialog.size = DialogSize::Narrow;
        dialog.holds_edit = self.typed.is_some();
        let readout = Block::Readout(Figure { value, label }, tone);
        dialog.body = vec![readout, Block::Keypad(keys)];
        dialog
    }
}

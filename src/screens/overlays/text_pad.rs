//! The text pad, which lets any device enter a line of text. One that will not do stays as it was
//! typed, with the cause under it.

use super::letter_keys::{Alphabet, accented, capital};
use super::typed_line::TypedLine;
use crate::screens::common::{Device, Environment};
use crate::view::{
    Action, Block, Choices, Control, Dialog, Direction, Edit, Key, Setter, TextField, TextRequest,
};
use crate::words::{can_show, count};

/// The ID of the letter pad's first key.
pub const FIRST_LETTER: &str = "letter-0";
/// How far past its limit a text may run, so that the player can see what to cut.
const OVERRUN: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextAction {
    Edit(Edit),
    /// A key of the letter pad.
    Letter(char),
    Shift,
    Show(Alphabet),
    ShowExtras,
    Accept,
    Cancel,
}

pub struct TextPad<A> {
    request: TextRequest<A>,
    line: TypedLine,
    revision: u32,
    alphabet: Alphabet,
    shows_extras: bool,
    /// Shift has been pressed for the next letter, to give it the case that it would not have had.
    shifted: bool,
    /// Done was the last key, and the text would not do.
    refused: bool,
}

impl<A> TextPad<A> {
    pub fn new(request: TextRequest<A>) -> Self {
        Self {
            line: TypedLine::new(&request.value, request.most_chars.saturating_add(OVERRUN)),
            request,
            revision: 0,
            alphabet: Alphabet::Latin,
            shows_extras: false,
            shifted: false,
            refused: false,
        }
    }

    /// What is wrong that no more typing could put right.
    fn flaw(&self) -> Option<String> {
        let (text, most) = (self.line.text(), self.request.most_chars);
        if self.line.is_full() || text.trim().chars().count() > most {
            return Some(format!("Too long: the most is {}", characters(most)));
        }
        let place = text.chars().position(|it| !can_show(it))? + 1;
        Some(format!(
            "Cannot show character {place}: use Latin, Greek or Cyrillic letters"
        ))
    }

    /// The text, or why it will not do.
    fn checked(&self) -> Result<String, String> {
        let text = self.line.text().trim().to_owned();
        let vetoed = || self.request.veto.as_ref()?.against(&text);
        let empty = || text.is_empty().then(|| "Type something first".to_owned());
        let fault = self.flaw().or_else(vetoed).or_else(empty);
        fault.map_or(Ok(text), Err)
    }

    /// Returns the action that asked for the text, once that is accepted.
    pub fn update(&mut self, action: &TextAction) -> Option<Action<A>> {
        self.refused = false;
        match action {
            TextAction::Edit(edit) => self.edit(edit),
            TextAction::Letter(letter) => {
                self.edit(&Edit::Insert(letter.to_string()));
                self.shows_extras = false;
            }
            TextAction::Shift => self.shifted ^= true,
            TextAction::Show(alphabet) => (self.alphabet, self.shows_extras) = (*alphabet, false),
            TextAction::ShowExtras => self.shows_extras ^= true,
            TextAction::Accept => match self.checked() {
                Ok(text) => return Some(self.request.set.to(text)),
                Err(_) => self.refused = true,
            },
            TextAction::Cancel => {}
        }
        None
    }

    fn edit(&mut self, edit: &Edit) {
        let before = self.line.text();
        self.line.edit(edit);
        self.shifted = false;
        if !matches!(edit, Edit::Replace(_)) && self.line.text() != before {
            self.revision = self.revision.wrapping_add(1);
        }
    }

    pub fn dialog(&self, environment: &Environment) -> Dialog<TextAction> {
        let (label, field) = (&self.request.label, self.field());
        let by_gamepad = environment.device == Device::Gamepad;
        let mut dialog = Dialog::new("text", label, Action::Own(TextAction::Cancel));
        dialog.holds_edit = field.text != self.request.value;
        dialog.status = match (field.is_refused, self.revision) {
            (true, _) => format!("{}.", field.hint.trim_end_matches('.')),
            // An input of the host's own echoes what is typed into it.
            (false, 0) => format!("{label}. {}.", field.hint),
            (false, _) => format!("{label}: {}", field.text),
        };
        dialog.body = vec![Block::TextField(Box::new(field))];
        if by_gamepad || !environment.has_text_input {
            dialog.body.extend(self.letter_pad());
        }
        let done = Control::new("text-accept", "Done", TextAction::Accept).primary();
        // A gamepad's Enter is busy pressing letters.
        dialog.footer = vec![done.key(if by_gamepad { Key::Space } else { Key::Enter })];
        dialog
    }

    fn field(&self) -> TextField<TextAction> {
        let fault = match self.refused {
            true => self.checked().err(),
            false => self.flaw(),
        };
        let typed = Some(self.line.text()).filter(|text| !text.trim().is_empty());
        let preview = || Some(self.request.preview?(typed?.trim()));
        let limit = || format!("Up to {}", characters(self.request.most_chars));
        let mut control = Control::new("text", &self.request.label, TextAction::Edit(Edit::End))
            .arrow(Direction::Left, TextAction::Edit(Edit::Left))
            .arrow(Direction::Right, TextAction::Edit(Edit::Right));
        control.confirm = Some(Action::Own(TextAction::Accept));
        TextField {
            text: self.line.text(),
            caret: self.line.before_caret().chars().count(),
            revision: self.revision,
            is_refused: fault.is_some(),
            hint: fault.or_else(preview).unwrap_or_else(limit),
            control,
            edit: Setter::new(TextAction::Edit),
        }
    }

    fn letter_pad(&self) -> [Block<TextAction>; 3] {
        let last = self.line.before_caret().chars().next_back();
        let capitals = self.shifted != matches!(last, None | Some(' ' | '-'));
        let cased = |letter| if capitals { capital(letter) } else { letter };
        let plain = |letters: &'static str| letters.chars().map(cased).map(|it| (it, it));
        let keys: Vec<(char, char)> = match self.shows_extras {
            true => (last.into_iter().flat_map(accented))
                .chain(plain(self.alphabet.extras()))
                .collect(),
            false => plain(self.alphabet.letters()).collect(),
        };
        let key = |(index, (typed, shown)): (usize, (char, char))| {
            Control::new(format!("letter-{index}"), shown, TextAction::Letter(typed))
        };

        let page = |(index, alphabet): (usize, Alphabet)| {
            let (label, name) = alphabet.names();
            Control::new(
                format!("alphabet-{index}"),
                label,
                TextAction::Show(alphabet),
            )
            .spoken(name)
            .selected(alphabet == self.alphabet && !self.shows_extras)
        };
        let extras = Control::new("alphabet-extras", "é - ß", TextAction::ShowExtras)
            .spoken("Accents for the last letter, and signs")
            .selected(self.shows_extras);
        let pages = Alphabet::ALL.into_iter().enumerate().map(page);

        let commands = vec![
            Control::new("text-shift", "Shift", TextAction::Shift).selected(capitals),
            Control::new("text-space", "Space", TextAction::Letter(' ')),
            Control::new("text-delete", "Delete", TextAction::Edit(Edit::DeleteBack)).repeating(),
        ];
        let row = |controls| {
            let (label, hint) = Default::default();
            Block::Choices(Choices {
                label,
                hint,
                controls,
            })
        };
        // The letters come last, so that a page with fewer of them moves no other key.
        [
            row(pages.chain([extras]).collect()),
            row(commands),
            Block::Letters(keys.into_iter().enumerate().map(key).collect()),
        ]
    }
}

fn characters(most: usize) -> String {
    count(most as u64, "character")
}

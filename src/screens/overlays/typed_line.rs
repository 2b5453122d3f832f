//! A line of text with a caret in it.

use crate::view::Edit;
use crate::words::composed;

pub(super) struct TypedLine {
    before: String,
    after: String,
    /// The most characters that it holds. The rest of a huge paste is not worth laying out.
    room: usize,
}

impl TypedLine {
    pub fn new(text: &str, room: usize) -> Self {
        let (before, after) = Default::default();
        let mut line = Self {
            before,
            after,
            room,
        };
        line.insert(text);
        line
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn before_caret(&self) -> &str {
        &self.before
    }

    pub fn is_full(&self) -> bool {
        self.text().chars().count() >= self.room
    }

    pub fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Insert(text) => self.insert(text),
            Edit::Replace(text) => *self = Self::new(text, self.room),
            Edit::DeleteBack => _ = self.before.pop(),
            Edit::DeleteAhead => _ = self.take_next(),
            Edit::Left => {
                if let Some(last) = self.before.pop() {
                    self.after.insert(0, last);
                }
            }
            Edit::Right => {
                let next = self.take_next();
                self.before.extend(next);
            }
            Edit::Start => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            Edit::End => self.before += &std::mem::take(&mut self.after),
        }
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }

    fn insert(&mut self, text: &str) {
        // No character is composed of more than four, so this much is enough to fill the line.
        let text = text.chars().take(self.room.saturating_mul(4));
        let on_one_line = text.map(|it| if it.is_whitespace() { ' ' } else { it });
        self.before.extend(on_one_line);
        let room = self.room.saturating_sub(self.after.chars().count());
        self.before = composed(&self.before).chars().take(room).collect();
    }
}

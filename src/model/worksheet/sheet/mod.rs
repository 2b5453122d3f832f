//! The printable sheet: one HTML document that needs no script, font or picture from elsewhere.

mod heaps;
mod key;
mod page;
mod squares;

use std::fmt::Display;

use super::Questions;
use crate::model::drill::Question;
use crate::rules::Solver;

/// A sheet in the making. Each step does about as much work as one question of a drill.
pub struct Sheet {
    source: Questions,
    questions: Vec<Question>,
    /// The key's entry for each question so far, as HTML.
    workings: Vec<String>,
    solver: Solver,
}

impl Sheet {
    pub fn new(source: Questions) -> Self {
        Self {
            solver: Solver::new(source.rules().clone()),
            source,
            questions: Vec::new(),
            workings: Vec::new(),
        }
    }

    /// Makes one more question or working, and returns whether there was one to make.
    pub fn advance(&mut self) -> bool {
        let Some(question) = self.questions.get(self.workings.len()) else {
            let next = self.source.next();
            return next.map(|question| self.questions.push(question)).is_some();
        };
        self.workings.push(key::working(question, &mut self.solver));
        true
    }

    /// The whole document. Whatever is still to be made is made now.
    pub fn html(&mut self) -> String {
        while self.advance() {}
        page::document(self)
    }
}

/// Text that stays text, in an element or in an attribute.
fn escaped(text: impl Display) -> String {
    let text = text.to_string().replace('&', "&amp;");
    (text.replace('<', "&lt;").replace('>', "&gt;")).replace('"', "&quot;")
}

/// The letter of an option.
fn letter(index: usize) -> char {
    ('a'..).nth(index).unwrap_or('?')
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_in_text_stays_text() {
        let text = super::escaped(r#"<b x="1">&lt;"#);
        assert_eq!(text, "&lt;b x=&quot;1&quot;&gt;&amp;lt;");
    }
}

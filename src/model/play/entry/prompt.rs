//! A move in the making, in words.

use super::{Hand, MoveEntry};
use crate::rules::MoveStyle;
use crate::words::{count, in_part};

impl MoveEntry {
    /// `Take 2 from A`, or what to do next.
    pub fn spoken(&self) -> String {
        if let Some(next) = self.next_table() {
            let blocks = next.rules().blocked(next.position()).len() as u64;
            return match &self.hand {
                Hand::Blocking(hand) if blocks > 0 || hand.spare() > Some(0) => {
                    format!("{}, with {}", next.last_move(), count(blocks, "block"))
                }
                _ => next.last_move().to_owned(),
            };
        }
        let (begun, style) = (self.is_begun(), self.table.rules().shape().style);
        match (&self.hand, style) {
            (Hand::Taking(taking), MoveStyle::OneEach(heaps)) => {
                let picked = (0..taking.shown().len()).filter(|&heap| taking.lifted(heap) > 0);
                let noun = if begun { "more heap" } else { "heap" };
                let missing = heaps.saturating_sub(picked.count());
                format!("Pick {}", count(missing as u64, noun))
            }
            _ if self.astray.is_some() => "Out of reach".to_owned(),
            (Hand::Taking(_), _) if begun => "Add another heap".to_owned(),
            (Hand::Taking(_), _) => "Pick counters".to_owned(),
            (Hand::Splitting(hand), _) if hand.parts().is_empty() => "Break a heap".to_owned(),
            (Hand::Splitting(_), MoveStyle::DeleteAndSplit) => "Throw one away".to_owned(),
            (Hand::Splitting(_), _) => "The pieces must differ".to_owned(),
            (Hand::Pointing(_), MoveStyle::Knock) if begun => "Pick the last to go".to_owned(),
            (Hand::Pointing(_), MoveStyle::Knock) => "Pick a skittle".to_owned(),
            (Hand::Pointing(_), _) if begun => "Pick where it goes".to_owned(),
            (Hand::Pointing(_), _) => format!("Pick a {}", style.noun()),
            (Hand::Parts(parts, last), _) if begun => in_part(*last, &parts[*last].spoken()),
            (Hand::Blocking(_), _) => "Pick a square".to_owned(),
            (Hand::Rolling(_), _) => "Pick a die".to_owned(),
            (Hand::Merged(_), _) => "Pick counters".to_owned(),
            (Hand::Parts(..), _) => "Move in any game".to_owned(),
        }
    }
}

//! What "Practise this" asks about, for each page that teaches something to practise.

use super::Page;
use crate::model::drill::{Aim, Kind, Trap};

/// By the page's title. A trap's page is found by the trap's name instead.
const AIMS: [(&str, Aim); 25] = [
    ("How to play", Aim::Heaps(2)),
    ("Powers of two", Aim::Kind(Kind::NimSum)),
    ("The nim-sum", Aim::Kind(Kind::NimSum)),
    ("Bouton’s rule", Aim::Kind(Kind::WhoWins)),
    ("Why it works", Aim::Kind(Kind::Move)),
    ("When the last counter loses", Aim::Kind(Kind::Misere)),
    ("Find the nim-sum", Aim::Kind(Kind::NimSum)),
    ("Nothing left?", Aim::Trap(Trap::FalseWin)),
    ("Flip the leftovers", Aim::Trap(Trap::ColumnSlip)),
    ("Find it in the list", Aim::SeveralWins),
    ("Cancel powers", Aim::Kind(Kind::NimSum)),
    ("Equal heaps drop out", Aim::EqualHeaps),
    ("Level two heaps", Aim::Heaps(2)),
    ("Know the seven triples", Aim::Triples),
    ("Shrink a heap with the top power", Aim::TopPower),
    (
        "Work backwards from the options",
        Aim::Trap(Trap::ColumnSlip),
    ),
    ("The third heap", Aim::Heaps(3)),
    ("Past 7 comes an 8", Aim::Power(3)),
    ("Past 15 comes a 16", Aim::Power(4)),
    ("Say the powers aloud", Aim::Kind(Kind::NimSum)),
    ("Four stages", Aim::Triples),
    ("How levels are judged", Aim::Kind(Kind::Move)),
    ("Games side by side", Aim::Kind(Kind::Part)),
    ("Adding in place of XOR", Aim::Kind(Kind::Worth)),
    ("Picking the wrong part", Aim::Kind(Kind::Part)),
];

impl Page {
    pub fn aim(self) -> Option<Aim> {
        let title = &self.section().title;
        let listed = AIMS.into_iter().find(|(page, _)| page == title);
        let is_its_trap = |aim: &Aim| matches!(aim, Aim::Trap(trap) if trap.name() == title);
        (listed.map(|(_, aim)| aim)).or_else(|| Aim::all().find(is_its_trap))
    }
}

//! The kinds of question. Each has a file that says how it is asked about Nim, and the last two
//! about any game that has Grundy values.

mod misere;
mod nim_sum;
mod part;
mod who_wins;
mod winning_move;
mod worth;

use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::nim::positions::Recipe;
use super::{Question, Reply, Rung, Trap};
use crate::rules::{Bouton, Ending, Position, Rules, Solver};

/// Declares [`Kind`] from a list of names and their definitions.
macro_rules! kinds {
    ($($kind:ident: $definition:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            pub fn definition(self) -> &'static KindDefinition {
                match self {
                    $(Self::$kind => &$definition,)*
                }
            }
        }
    };
}

kinds! {
    Move: winning_move::KIND,
    NimSum: nim_sum::KIND,
    WhoWins: who_wins::KIND,
    Misere: misere::KIND,
    Worth: worth::KIND,
    Part: part::KIND,
}

/// Everything that sets one kind of question apart.
pub struct KindDefinition {
    /// Its name on the command line.
    pub id: &'static str,
    name: &'static str,
    prompt: &'static str,
    /// Whether it asks about normal or misère play.
    pub theory: Bouton,
    asks_for_move: bool,
    /// Whether an answer key gives the nim-sum as the reason for the answer.
    pub key_gives_sum: bool,
    /// One position in this many is lost.
    pub(super) lost_one_in: u32,
    /// How to draw a position for a level, given whether it is to be lost.
    pub(super) recipe: fn(Rung, bool, &mut Pcg64) -> Recipe,
    /// The replies to list, at most so many, of which exactly one is right.
    pub(super) replies: fn(&Question, usize, &mut Pcg64) -> Vec<Reply>,
    /// Whether a reply answers this kind of question about these heaps, rightly or not.
    pub(super) allows: fn(&[u64], &Reply) -> bool,
    /// What is wrong with an allowed reply: `None` for a right one.
    pub(super) trap: fn(&Question, &Reply) -> Option<Trap>,
    /// Why a reply is wrong, in a sentence or two.
    pub(super) explain: fn(&Question, &Reply, Trap) -> String,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn prompt(self) -> &'static str {
        self.definition().prompt
    }

    /// Whether the answer is a move, and so can be made on the heaps.
    pub fn asks_for_move(self) -> bool {
        self.definition().asks_for_move
    }

    /// Whether a position makes a fair question of this kind.
    pub(super) fn suits(self, solver: &mut Solver, position: &Position) -> bool {
        self != Self::Part || part::has_enough_wrong(solver, position)
    }

    /// The kinds of question that these rules have, the usual one first.
    pub fn of(rules: &Rules) -> &'static [Self] {
        match rules.bouton() {
            Some(Bouton::Normal) => &Self::ALL,
            Some(Bouton::Misere) => &[Self::Misere],
            None if rules.shape().ending == Ending::Normal => {
                &[Self::Move, Self::Worth, Self::Part]
            }
            None => &[Self::Move],
        }
    }
}

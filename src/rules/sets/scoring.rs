//! Nim for points: Candy Nim, where winning still comes first, and Scoring Nim.

use super::nim::Nim;
use super::prelude::*;
use crate::words::signed;

pub const CANDY_CARD: Card = Card::new("Win if you can, and eat the most", &[CANDY]);
pub const SCORING_CARD: Card = Card::new("A point a counter, and a bonus for the last", &[SCORING]);

const CANDY: Variant = Variant::new("candy-nim", "Candy Nim", |_| {
    solved(Scored(Scoring::WinFirst))
})
.arxiv("1805.07019");

const SCORING: Variant = Variant::new("scoring-nim", "Scoring Nim", |values| {
    solved(Scored(Scoring::Bonus(values.signed(0))))
})
.arxiv("2502.10971")
.parameters(&[Parameter::number("bonus", "Bonus", -1000..=1000, "3")]);

/// A saved game keeps only so many moves, and the scores are added up from them.
const MOST_ON_TABLE: u64 = 500;

struct Scored(Scoring);

impl Ruleset for Scored {
    fn shape(&self) -> Shape {
        Shape {
            // With two heaps, the best move is nearly always the same.
            fewest_drilled: 3,
            ..Shape::any(MoveStyle::OneHeap, &[3, 5, 7]).ending(Ending::Scored(self.0))
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        Nim(Ending::Normal).moves(from)
    }

    /// Every move is weighed, where a win would stop at the first that is good enough.
    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        1.5 * f64::from(heaps) * size
    }
}

impl Presentation for Scored {
    fn rule(&self) -> String {
        let score = match self.0 {
            Scoring::WinFirst => "You keep what you take.".to_owned(),
            Scoring::Bonus(bonus) => format!(
                "Each scores 1, and the very last a further {}.",
                signed(bonus)
            ),
        };
        format!("{} {score}", Nim(Ending::Normal).rule())
    }

    fn ending(&self) -> String {
        match self.0 {
            Scoring::WinFirst => "The last counter wins. Win or lose, collect all you can.",
            Scoring::Bonus(_) => "The higher score wins.",
        }
        .to_owned()
    }

    fn room(&self, heaps: usize) -> u64 {
        MOST_ON_TABLE / heaps.max(1) as u64
    }
}

impl Theory for Scored {
    fn secret(&self) -> String {
        match self.0 {
            Scoring::WinFirst => "The nim-sum says who wins, and the winner must keep it at 0. That \
                ties their hands, so the loser can take big helpings that allow only small replies. \
                From 1, 2, 3 the loser ends 2 counters ahead.",
            Scoring::Bonus(_) => "With a large bonus only the last counter matters, and this is \
                Nim. With a large penalty it is misère Nim. In between, no formula is known.",
        }
        .to_owned()
    }
}

//! Nimble: coins on a strip, each of which is a Nim heap.

use super::prelude::*;

pub const CARD: Card = Card::new("Coins that hop along a strip", &[NIMBLE]);

const NIMBLE: Variant = Variant::new("nimble", "Nimble", |_| solved(Nimble).up_to(u64::MAX))
    .credit("E. R. Berlekamp, J. H. Conway and R. K. Guy, Winning Ways");

pub const MOST_COINS: usize = 1000;
/// The last square of the longest strip on the table.
pub const LAST_SQUARE: u64 = 39;

struct Nimble;

/// `coins on 2, 5 and 7`.
pub fn coins_in_words(squares: &[u64]) -> String {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    let coins = if squares.len() == 1 {
        "a coin"
    } else {
        "coins"
    };
    format!("{coins} on {}", and_list(squares.into_iter().map(number)))
}

impl Ruleset for Nimble {
    fn shape(&self) -> Shape {
        Shape {
            counts: 1..=MOST_COINS,
            leaves_counters: true,
            ..Shape::any(MoveStyle::Slide, &[3, 6, 9])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        Box::new(shrink_one(from, from.len()))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        only_shrunk(from, to).is_some()
    }
}

impl Presentation for Nimble {
    fn rule(&self) -> String {
        "Move one coin to any square with a lower number. Coins may jump, and may share a square."
            .to_owned()
    }

    fn describe_position(&self, position: &Position) -> String {
        coins_in_words(position)
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let Some(Take { heap, size, left }) = Take::between(from, to) else {
            return String::new();
        };
        let name = format!("Move from {} to {}", number(size), number(left));
        match from[heap + 1..]
            .iter()
            .filter(|&&other| other == size)
            .count()
        {
            0 => name,
            above => format!("{name}, from under {}", count(above as u64, "coin")),
        }
    }

    fn room(&self, _coins: usize) -> u64 {
        LAST_SQUARE
    }
}

impl Theory for Nimble {
    fn secret(&self) -> String {
        "Each coin is a Nim heap, as big as the number of its square. Move so that the nim-sum of \
         those numbers is 0."
            .to_owned()
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Vec<HiddenHeap>> {
        let heap = |&square: &u64| HiddenHeap {
            size: square,
            places: 0..square,
            origin: format!(
                "The coin on {} has {} ahead of it",
                number(square),
                count(square, "square")
            ),
        };
        Some(position.iter().map(heap).collect())
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Bouton::Normal.formula(position)
    }

    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        Bouton::Normal.reaching(from, value)
    }
}

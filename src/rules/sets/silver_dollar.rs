//! The silver dollar game: coins that slide along a strip, and never pass each other.

use super::nimble::{LAST_SQUARE, MOST_COINS, coins_in_words};
use super::prelude::*;

pub const CARD: Card = Card::new("Coins that slide, and never pass", &[SILVER_DOLLAR]);

const SILVER_DOLLAR: Variant = Variant::new("silver-dollar", "Silver dollar game", |_| {
    solved(SilverDollar).up_to(HUGE)
})
.credit("N. G. de Bruijn");

struct SilverDollar;

/// The lowest square that a coin on this one can slide to.
fn furthest(coins: &[u64], square: u64) -> u64 {
    let ahead = coins.iter().filter(|&&other| other < square);
    ahead.max().map_or(0, |other| other + 1)
}

/// The coins in pairs from the far end, nearest pair first: the inner coin, if it is not the edge,
/// and the outer.
fn coin_pairs(coins: &[u64]) -> Vec<(Option<u64>, u64)> {
    let mut squares = coins.to_vec();
    squares.sort_unstable();
    let pair = |pair: &[u64]| {
        Some((
            pair.first().copied().filter(|_| pair.len() == 2),
            *pair.last()?,
        ))
    };
    squares.rchunks(2).rev().filter_map(pair).collect()
}

fn gap((inner, outer): (Option<u64>, u64)) -> u64 {
    inner.map_or(outer, |inner| outer.saturating_sub(inner + 1))
}

fn worth(coins: &[u64]) -> u64 {
    coin_pairs(coins)
        .into_iter()
        .fold(0, |sum, pair| sum ^ gap(pair))
}

impl Ruleset for SilverDollar {
    fn shape(&self) -> Shape {
        Shape {
            counts: 1..=MOST_COINS,
            // With two coins, every win closes the gap.
            fewest_drilled: 3,
            leaves_counters: true,
            ..Shape::any(MoveStyle::Slide, &[2, 5, 7, 13])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let from = from.clone();
        let coins = 0..from.len();
        Box::new(
            coins.flat_map(move |coin| leave(&from, coin, furthest(&from, from[coin])..from[coin])),
        )
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        Take::between(from, to).is_some_and(|slide| slide.left >= furthest(from, slide.size))
    }

    /// A coin that would share a square goes on the next one that is free.
    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        Some(spread(sizes, 0))
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let mut squares = position.to_vec();
        squares.sort_unstable();
        match squares.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(PositionError::SharedSquare(number(pair[0]))),
            None => Ok(()),
        }
    }
}

impl Presentation for SilverDollar {
    fn rule(&self) -> String {
        "Slide one coin any distance towards square 0. It may not pass another coin, or land on one."
            .to_owned()
    }

    fn describe_position(&self, position: &Position) -> String {
        coins_in_words(position)
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let name = |slide: Take| {
            format!(
                "Slide from {} to {}",
                number(slide.size),
                number(slide.left)
            )
        };
        Take::between(from, to).map(name).unwrap_or_default()
    }

    fn room(&self, _coins: usize) -> u64 {
        LAST_SQUARE
    }
}

impl Theory for SilverDollar {
    fn secret(&self) -> String {
        "Pair the coins from the far end; an odd one out pairs with the edge. The gap inside each \
         pair is a Nim heap. If the other player widens a gap, narrow it again by as much."
            .to_owned()
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Vec<HiddenHeap>> {
        let heap = |pair @ (inner, outer): (Option<u64>, u64)| HiddenHeap {
            size: gap(pair),
            places: outer - gap(pair)..outer,
            origin: format!(
                "Between {} and the coin on {} the gap is {}",
                inner.map_or("the edge".to_owned(), |it| format!(
                    "the coin on {}",
                    number(it)
                )),
                number(outer),
                number(gap(pair))
            ),
        };
        Some(coin_pairs(position).into_iter().map(heap).collect())
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(worth(position)))
    }

    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        let change = worth(from) ^ value;
        let slide = |pair @ (inner, outer): (Option<u64>, u64)| {
            let (old, new) = (gap(pair), gap(pair) ^ change);
            let square = if new < old { outer } else { inner? };
            let coin = from.iter().position(|&other| other == square)?;
            Some(from.with(coin, square.checked_sub(old.abs_diff(new))?))
        };
        Some(coin_pairs(from).into_iter().filter_map(slide).collect())
    }
}

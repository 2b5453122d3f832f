//! The silver dollar game in two dimensions, with shoves or with jumps.

use super::coins::Coins;
use super::prelude::*;

pub const CARD: Card = Card::new("Two coins that slide left or up", &[SHOVE, JUMP]);

const SHOVE: Variant = Variant::new("silver-dollar-2d", "Silver dollar on a grid", |_| {
    let rule = "Slide one coin left or up, as far as you like or right off the board. It shoves the other along just ahead of it.";
    solved_by(game(true, rule), FourHeaps)
})
.form("Shove")
.arxiv("2506.06307");

const JUMP: Variant = Variant::new("silver-dollar-2d-jump", "Silver dollar on a grid, with jumps", |_| {
    let rule = "Slide one coin left or up, as far as you like or right off the board. It may jump the other, but not land on it.";
    unsolved(game(false, rule))
})
.form("Jump")
.arxiv("2506.06307");

fn game(shoves: bool, rule: &'static str) -> Coins {
    Coins {
        track: Track::Plane { shoves },
        counts: 4..=4,
        opening: vec![3, 5, 6, 2],
        rule,
    }
}

struct FourHeaps;

/// How far each coin is from the first column and from the first row, while both are on the board.
fn distances(position: &[u64]) -> Option<Vec<u64>> {
    position.iter().map(|it| it.checked_sub(1)).collect()
}

impl Theory for FourHeaps {
    fn secret(&self) -> String {
        "Never leave one coin alone: it is swept off at once. Take 1 from each coin’s column and \
         row, and move so that the nim-sum of those four numbers is 0."
            .to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let is_clear = || tallest(position) == 0;
        Some(Verdict::lost_if(
            distances(position).map_or_else(is_clear, |it| nim_sum(&it) == 0),
        ))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        Some(match distances(position) {
            Some(heaps) => format!(
                "The columns and rows, each less 1, are {}, with a nim-sum of {}",
                and_list(&heaps),
                nim_sum(&heaps)
            ),
            None if lost => "The board is clear".to_owned(),
            None => "One coin is left, which can be slid off".to_owned(),
        })
    }
}

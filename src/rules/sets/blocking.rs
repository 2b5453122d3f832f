//! Blocking Wythoff: a queen, some of whose squares the other player forbids.
//!
//! A position is her square alone, where the best blocks go without saying. Any others follow it,
//! after their count. Only moves with the best blocks are listed, since no other can be better.

use std::sync::Mutex;

use super::prelude::*;
use super::wythoff::Wythoff;

pub const CARD: Card = Card::new("Move the queen, then block her", &[BLOCKING]);

const BLOCKING: Variant = Variant::new("blocking-wythoff", "Blocking Wythoff", |values| {
    let surpluses = Mutex::new(Automaton {
        k: values.number(0) as i16,
        ..Automaton::default()
    });
    solved(Blocking {
        blocks: values.number(0) as usize - 1,
        surpluses,
    })
    .up_to(LARGEST)
})
.arxiv("1506.01431")
.parameters(&[Parameter::number("k", "Blocks, plus one", 1..=1000, "2")]);

const LARGEST: u64 = 4000;
const LAST_SQUARE: u64 = 12;

/// Each square's surplus: how many lost squares are in line with it, less k. Below 0 it is lost.
#[derive(Default)]
struct Automaton {
    k: i16,
    /// Indexed by the larger number, then the smaller.
    surpluses: Vec<Vec<i16>>,
    /// The lost squares so far on each line. The board is symmetric, so a row and a column share one.
    lines: Vec<i16>,
    diagonals: Vec<i16>,
}

impl Automaton {
    fn get(&mut self, [x, y]: Square) -> i16 {
        while self.surpluses.len() as u64 <= x.max(y) {
            self.grow();
        }
        self.surpluses[x.max(y) as usize][x.min(y) as usize]
    }

    fn grow(&mut self) {
        let larger = self.surpluses.len();
        self.lines.push(0);
        self.diagonals.push(0);
        let square = |smaller: usize| {
            let diagonal = &mut self.diagonals[larger - smaller];
            let surplus = self.lines[smaller] + self.lines[larger] + *diagonal - self.k;
            if surplus < 0 {
                *diagonal += 1;
                self.lines[larger] += 1;
                self.lines[smaller] += i16::from(smaller != larger);
            }
            surplus
        };
        let row = (0..=larger).map(square).collect();
        self.surpluses.push(row);
    }
}

struct Blocking {
    blocks: usize,
    surpluses: Mutex<Automaton>,
}

fn queen(position: &[u64]) -> Square {
    pair(position).into()
}

fn name([x, y]: Square) -> String {
    format!("({x}, {y})")
}

/// Every square in line with this one.
fn reach(square: Square) -> impl Iterator<Item = Square> {
    Wythoff.moves(&Position::new(&square)).map(|to| queen(&to))
}

fn reaches(from: Square, to: Square) -> bool {
    Wythoff.is_move(&Position::new(&from), &Position::new(&to))
}

impl Blocking {
    fn surplus_at(&self, square: Square) -> i16 {
        self.surpluses
            .lock()
            .map_or(0, |mut table| table.get(square))
    }

    fn lost_in_reach(&self, square: Square) -> Vec<Square> {
        reach(square)
            .filter(|&to| self.surplus_at(to) < 0)
            .collect()
    }

    /// The lost squares first. Spare blocks go on others, so that the blocks give nothing away.
    fn best_blocks(&self, square: Square) -> Vec<Square> {
        let mut options: Vec<Square> = reach(square).collect();
        options.sort_by_cached_key(|&to| (self.surplus_at(to) >= 0, to[0] + to[1]));
        options.truncate(self.blocks);
        options.sort_unstable();
        options
    }
}

impl Ruleset for Blocking {
    fn shape(&self) -> Shape {
        let spare = self.blocks as u64;
        Shape {
            state: State::optional(
                2,
                ", and to choose the blocks, their count and then the two numbers of each",
            ),
            ending: Ending::Blocked,
            leaves_counters: true,
            blocks: self.blocks,
            ..Shape::fixed(MoveStyle::Block, &[5 + spare, 7 + spare])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let blocked = self.blocked(from);
        let open = move |to: &Position| blocked.binary_search(&queen(to)).is_err();
        Box::new(Wythoff.moves(&Position::new(&queen(from))).filter(open))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        to.len() >= 2
            && reaches(queen(from), queen(to))
            && self.validate(to).is_ok()
            && !self.blocked(from).contains(&queen(to))
    }

    fn blocked(&self, position: &Position) -> Vec<Square> {
        let Some(listed) = position.get(3..) else {
            return self.best_blocks(queen(position));
        };
        let mut blocks = listed.as_chunks().0.to_vec();
        blocks.sort_unstable();
        blocks
    }

    fn with_blocks(&self, queen: Square, blocks: &[Square]) -> Option<Position> {
        let mut blocks = blocks.to_vec();
        blocks.sort_unstable();
        Some(match blocks == self.best_blocks(queen) {
            true => Position::new(&queen),
            false => Position::joined(&[&queen, &[blocks.len() as u64], blocks.as_flattened()]),
        })
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let Some(&count) = position.get(2) else {
            return Ok(());
        };
        in_range("the count of blocks", 0..=self.blocks as u64, count)?;
        if position.len() as u64 != 3 + 2 * count {
            let expected = format!(
                "the queen’s square, the count of {count} and then {} numbers",
                2 * count
            );
            return Err(PositionError::WrongLength {
                expected,
                found: position.len(),
            });
        }
        let blocks = self.blocked(position);
        let is_idle = |&(index, &block): &(usize, &Square)| {
            !reaches(queen(position), block) || blocks[..index].last() == Some(&block)
        };
        match blocks.iter().enumerate().find(is_idle) {
            Some((_, &block)) => Err(PositionError::Impossible(format!(
                "the block on {} is out of the queen’s reach, or is there twice",
                name(block)
            ))),
            None => Ok(()),
        }
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        Wythoff.most_moves(heaps, size)
    }
}

impl Presentation for Blocking {
    fn rule(&self) -> String {
        format!(
            "Move the queen left, down or diagonally towards the corner. Then block up to {} that she could go to next. A block lasts one turn, and she may jump it.",
            count(self.blocks as u64, "square")
        )
    }

    fn size_name(&self, index: usize) -> Option<String> {
        Some(if index == 0 { "Column" } else { "Row" }.to_owned())
    }

    fn describe_level(&self, _count: usize, size: u64) -> Option<String> {
        Some(format!("columns and rows up to {size}"))
    }

    fn describe_position(&self, position: &Position) -> String {
        format!("the queen on {}", name(queen(position)))
    }

    fn describe_move(&self, _from: &Position, to: &Position) -> String {
        format!("Move to {}", name(queen(to)))
    }

    fn note(&self, position: &Position) -> Option<String> {
        Some(match &self.blocked(position)[..] {
            [] => "Nothing is blocked".to_owned(),
            blocks => format!("Blocked: {}", some_of(blocks)),
        })
    }

    fn room(&self, _count: usize) -> u64 {
        LAST_SQUARE
    }
}

/// The first few squares, and how many more there are.
fn some_of(squares: &[Square]) -> String {
    const MOST_NAMED: usize = 8;
    let more = squares.get(MOST_NAMED..).filter(|rest| !rest.is_empty());
    let named = squares.iter().take(MOST_NAMED).copied().map(name);
    and_list(named.chain(more.map(|rest| format!("{} more", rest.len()))))
}

impl Theory for Blocking {
    fn secret(&self) -> String {
        format!(
            "Work outwards from the corner. A square is lost if at most {} in line with it, since \
             all of those can be blocked. Move to a lost square, and block the lost squares beyond it.",
            match self.blocks {
                1 => "1 lost square is".to_owned(),
                blocks => format!("{blocks} lost squares are"),
            }
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(match position.len() {
            ..=2 => self.surplus_at(queen(position)) < 0,
            _ => self
                .moves(position)
                .all(|to| self.surplus_at(queen(&to)) >= 0),
        }))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let squares = self.lost_in_reach(queen(position));
        let (listed, blocked) = (some_of(&squares), if lost { "blocked" } else { "open" });
        Some(match (squares.len(), lost) {
            (0, _) => "No lost square is in line with the queen".to_owned(),
            (1, _) => {
                format!("The one lost square in line with the queen is {listed}. It is {blocked}")
            }
            (_, true) => {
                format!("The lost squares in line with the queen are {listed}. All are blocked")
            }
            (_, false) => {
                format!("The lost squares in line with the queen are {listed}. Not all are blocked")
            }
        })
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (square, beyond) = (name(queen(to)), self.lost_in_reach(queen(to)));
        Some(match beyond[..] {
            [] => format!("Go to {square}, which has no lost square in line with it."),
            _ => format!(
                "Go to {square} and block {}, which leaves no lost square open.",
                some_of(&beyond)
            ),
        })
    }

    fn surplus(&self, position: &Position) -> Option<i16> {
        Some(self.surplus_at(queen(position)))
    }
}

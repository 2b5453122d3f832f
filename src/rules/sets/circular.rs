//! Nim in a ring, where neighbouring heaps shrink together.

use super::prelude::*;
use super::special_case::SpecialCase;

pub const CARD: Card = Card::new("Take from neighbours in a ring", &[CIRCULAR, SHRINKING]);

const K: &[Parameter] = &[Parameter::number("k", "Neighbours in a move", 1..=7, "2")];

const CIRCULAR: Variant = Variant::new("circular-nim", "Circular Nim", |k| ring(k, false))
    .arxiv("1211.0091")
    .parameters(K);
const SHRINKING: Variant = Variant::new("shrinking-circular-nim", "Shrinking circular Nim", |k| {
    ring(k, true)
})
.form("Shrinking")
.arxiv("2411.07497")
.interpreted()
.parameters(K);

fn ring(values: &Values, closes: bool) -> Definition {
    let k = values.number(0) as usize;
    let ring = Ring { k, closes };
    match k {
        1 => solved_by(ring, SpecialCase::Nim),
        2 => solved(ring),
        _ => solved_by(ring, SpecialCase::Moore(k + 1)).only_if(!closes && ring.fewest() == k + 1),
    }
}

#[derive(Clone, Copy)]
struct Ring {
    k: usize,
    /// Whether emptied heaps leave, so that the ring closes up.
    closes: bool,
}

impl Ring {
    /// The fewest heaps on offer.
    fn fewest(self) -> usize {
        (self.k + 2).min(8)
    }

    /// Each run of neighbours, as a set of bits.
    fn windows(self, heaps: usize) -> impl Iterator<Item = u32> + Clone {
        let run = (1_u32 << self.k.min(heaps)) - 1;
        (0..heaps).map(move |start| (run << start | run >> (heaps - start)) & ((1 << heaps) - 1))
    }

    /// The moves, with emptied heaps still in their places.
    fn moves_in_place(self, from: &Position) -> impl Iterator<Item = Position> + use<> {
        let (from, windows) = (from.clone(), self.windows(from.len()));
        // Windows overlap, so each set of heaps is left to the first window that holds it.
        let sets = (0..).zip(windows.clone()).flat_map(move |(index, window)| {
            let earlier = windows.clone().take(index);
            subsets(window)
                .filter(move |&set| set > 0 && earlier.clone().all(|other| set & !other != 0))
        });
        sets.flat_map(move |chosen| shrink_each(&from, chosen))
    }

    /// The move with emptied heaps still in their places.
    fn in_place(self, from: &Position, to: &Position) -> Option<Position> {
        let gone = from.len().checked_sub(to.len());
        let gone = gone.filter(|&gone| self.closes || gone == 0)?;
        let emptied = (0..1_u32 << from.len()).filter(|set| set.count_ones() as usize == gone);
        let mut spread = emptied.map(|set| {
            let mut left = to.iter().copied();
            let size = |heap: usize| match set >> heap & 1 {
                1 => 0,
                _ => left.next().unwrap_or(0),
            };
            (0..from.len()).map(size).collect::<Position>()
        });
        spread.find(|heaps| {
            let changed = heaps_where(from.len(), |heap| from[heap] != heaps[heap]);
            let holds_them = |window: u32| changed & !window == 0;
            any_shrunk(from, heaps) && self.windows(from.len()).any(holds_them)
        })
    }
}

impl Ruleset for Ring {
    fn shape(&self) -> Shape {
        let fewest = self.fewest();
        let opening: Vec<u64> = [3, 5, 4, 2].into_iter().cycle().take(fewest).collect();
        let any = Shape::any(MoveStyle::Neighbours(self.k), &opening);
        Shape {
            counts: usize::from(!self.closes)..=*any.counts.end(),
            fewest_offered: fewest,
            smallest: self.closes.into(),
            order: Order::Ring,
            ..any
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (rules, origin) = (*self, from.clone());
        let moves = self.moves_in_place(from);
        if self.closes {
            distinct(moves.map(move |heaps| rules.after(&origin, &heaps)))
        } else {
            Box::new(moves)
        }
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        !(self.closes && to.contains(&0)) && self.in_place(from, to).is_some()
    }

    fn after(&self, _from: &Position, heaps: &[u64]) -> Position {
        let stays = |&heap: &u64| heap > 0 || !self.closes;
        heaps.iter().copied().filter(stays).collect()
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps) * (size + 1.0).powi(heaps.min(self.k as u32) as i32)
    }
}

impl Presentation for Ring {
    fn rule(&self) -> String {
        let closing = if self.closes {
            " An emptied heap leaves, and the ring closes up."
        } else {
            ""
        };
        match self.k {
            1 => format!("The heaps stand in a ring. Take any number from one of them.{closing}"),
            k => format!(
                "Choose {k} neighbouring heaps in the ring, and take any number from any of them.{closing}"
            ),
        }
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        let heaps = self.in_place(from, to).unwrap_or_else(|| from.clone());
        heaps
            .iter()
            .map(|&heap| self.after(from, &[heap]).to_vec())
            .collect()
    }
}

impl Theory for Ring {
    fn secret(&self) -> String {
        let secret = if self.closes {
            "With four heaps, make opposite heaps match, but never all four. Or leave three equal heaps."
        } else {
            "With four heaps, make each heap match the one opposite."
        };
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(match (self.closes, &**position) {
            (closes, [a, b, c, d]) => a == c && b == d && !(closes && a == b),
            (true, [a, b, c]) => a == b && b == c,
            (true, few) if few.len() < 3 => few.is_empty(),
            _ => return None,
        }))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let reason = match **position {
            [] => return None,
            [a, b, _, _] if lost => {
                &format!("Opposite heaps match: {a} faces {a}, and {b} faces {b}")
            }
            [a, b, c, d] if a == c && b == d => "Emptying one heap would leave three equal heaps",
            [a, b, c, d] => {
                &format!("Opposite heaps do not all match: {a} faces {c}, and {b} faces {d}")
            }
            [_, _, _] if lost => "The three heaps are equal",
            [_, _, _] => "The three heaps are not all equal",
            _ => "One move can take everything",
        };
        Some(reason.to_owned())
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        match **to {
            [a, b, _, _] => Some(format!(
                "Match each to the one opposite: {a} with {a}, and {b} with {b}."
            )),
            [size, _, _] => Some(format!("Leave three heaps of {size}.")),
            _ => None,
        }
    }
}

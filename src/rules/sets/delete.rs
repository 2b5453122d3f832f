//! Throw one heap away, and break another in two.

use super::prelude::*;

pub const CARD: Card = Card {
    name: "Delete Nim",
    teaser: "Throw one heap away, and split another",
    forms: &[SINGLE, DELETE],
};

const SINGLE: Variant = Variant::new("single-delete-nim", "Single-delete Nim", |_| {
    solved(Delete::Single)
})
.form("Split")
.arxiv("2301.12964");
const DELETE: Variant = Variant::new("delete-nim", "Delete Nim", |_| solved(Delete::TakeOne))
    .form("Take one, then split")
    .arxiv("2301.12964")
    .interpreted();

#[derive(Clone, Copy, PartialEq)]
enum Delete {
    Single,
    /// A counter is lost before the split, and a piece may be empty.
    TakeOne,
}

impl Delete {
    fn smallest_piece(self) -> u64 {
        (self == Self::Single).into()
    }

    fn counters_lost(self) -> u64 {
        (self == Self::TakeOne).into()
    }

    /// The heap thrown away and the heap split. The pieces may be in either order.
    fn roles(self, from: &[u64], to: &[u64]) -> Option<(usize, usize)> {
        let fits = |&(thrown, split): &(usize, usize)| {
            total(&[to[thrown], to[split], self.counters_lost()]) == Some(from[split])
                && to[thrown].min(to[split]) >= self.smallest_piece()
                && (0..from.len())
                    .all(|heap| heap == thrown || heap == split || from[heap] == to[heap])
        };
        pairs(from.len())
            .filter(|_| from.len() == to.len())
            .find(fits)
    }
}

impl Ruleset for Delete {
    fn shape(&self) -> Shape {
        let base = match self {
            Self::Single => Shape::any(MoveStyle::DeleteAndSplit, &[5, 6, 9]),
            Self::TakeOne => Shape::fixed(MoveStyle::DeleteAndSplit, &[8, 11]),
        };
        Shape {
            counts: 2..=*base.counts.end(),
            smallest: self.smallest_piece(),
            leaves_counters: true,
            piece_counts: vec![2],
            ..base
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (rules, origin) = (*self, from.clone());
        distinct(pairs(from.len()).flat_map(move |(thrown, split)| {
            let from = origin.clone();
            let total = from[split].checked_sub(rules.counters_lost());
            let smaller = rules.smallest_piece()..total.map_or(0, |total| total / 2 + 1);
            smaller.map(move |smaller| {
                let larger = from[split] - rules.counters_lost() - smaller;
                from.with(thrown.min(split), smaller)
                    .with(thrown.max(split), larger)
            })
        }))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        self.roles(from, to).is_some()
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps * (heaps - 1)) * size
    }
}

impl Presentation for Delete {
    fn rule(&self) -> String {
        match self {
            Self::Single => "Throw one heap away, and break another into two smaller heaps.",
            Self::TakeOne => {
                "Throw one heap away. Take one counter from the other, and divide the rest into two heaps, which may be empty."
            }
        }
        .to_owned()
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        let roles = self.roles(from, to);
        let becomes = |heap: usize| match roles {
            Some((thrown, _)) if heap == thrown => Vec::new(),
            Some((thrown, split)) if heap == split => {
                vec![to[thrown.min(split)], to[thrown.max(split)]]
            }
            _ => vec![from[heap]],
        };
        (0..from.len()).map(becomes).collect()
    }
}

impl Theory for Delete {
    fn secret(&self) -> String {
        let secret = match self {
            Self::Single => {
                "With two heaps, leave both odd. With three, leave heaps that can all be halved the same number of times."
            }
            Self::TakeOne => {
                "Leave both heaps even: keep an odd heap to split, and you always can. The Grundy value is the number of 1s that end the binary OR of the heaps."
            }
        };
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        match (self, &**position) {
            (Self::TakeOne, [x, y]) => Some(Verdict::of_grundy((x | y).trailing_ones().into())),
            (Self::Single, [x, y]) => Some(Verdict::lost_if(x & y & 1 == 1)),
            (Self::Single, [x, y, z]) => Some(Verdict::lost_if(
                [y, z]
                    .iter()
                    .all(|other| other.trailing_zeros() == x.trailing_zeros()),
            )),
            _ => None,
        }
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let is = |&heap: &u64| format!("{} is {}", number(heap), parity(heap));
        let each = and_list(position.iter().map(is));
        Some(match (self, position.len(), lost) {
            (Self::TakeOne, _, true) => format!("{each}: both heaps are even"),
            (Self::TakeOne, _, false) => format!("{each}: there is an odd heap"),
            (Self::Single, 2, true) => format!("{each}: both heaps are odd"),
            (Self::Single, 2, false) => format!("{each}: there is an even heap"),
            _ => format!(
                "The heaps can be halved {} times. Those are {}all the same",
                and_list(position.iter().map(|heap| heap.trailing_zeros())),
                if lost { "" } else { "not " }
            ),
        })
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let left = and_list(to.iter().map(|&it| number(it)));
        Some(match (self, to.len()) {
            (Self::TakeOne, _) => {
                format!("An odd heap, less 1, splits into two even ones: {left}.")
            }
            (Self::Single, 2) => format!("An even heap splits into two odd ones: {left}."),
            _ => format!(
                "A split can leave {left}, which can each be halved {}.",
                count(first(to).trailing_zeros().into(), "time")
            ),
        })
    }
}

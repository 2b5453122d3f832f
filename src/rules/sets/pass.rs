//! Nim and Wythoff's game with one pass, which either player may spend.

use std::sync::LazyLock;

use super::golden;
use super::nim::Nim;
use super::prelude::*;
use super::wythoff::{GOLDEN, Wythoff};

pub const CARD: Card = Card::new("One pass, for whoever uses it first", &[WYTHOFF]);

pub const NIM: Variant = Variant::new("nim-pass", "Nim with a pass", |_| {
    solved(WithPass::Nim).up_to(HUGE)
})
.form("With a pass")
.arxiv("2010.10643");
const WYTHOFF: Variant = Variant::new("wythoff-pass", "Wythoff with a pass", |_| {
    solved(WithPass::Wythoff).up_to(LARGEST_WYTHOFF)
})
.arxiv("1711.04960");

const LARGEST_WYTHOFF: u64 = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum WithPass {
    Nim,
    Wythoff,
}

/// The heaps, and whether the pass is unspent.
fn split(position: &Position) -> (Position, bool) {
    let (flag, heaps) = position.split_last().unwrap_or((&0, &[]));
    (Position::new(heaps), *flag == 1)
}

fn join(mut heaps: Position, unspent: bool) -> Position {
    heaps.push(unspent.into());
    heaps
}

impl WithPass {
    fn plain(self) -> &'static dyn Presentation {
        match self {
            Self::Nim => &Nim(Ending::Normal),
            Self::Wythoff => &Wythoff,
        }
    }

    fn plain_theory(self) -> &'static dyn Theory {
        match self {
            Self::Nim => &Bouton::Normal,
            Self::Wythoff => &GOLDEN,
        }
    }

    /// The one size that, beside this heap and with the pass unspent, makes a lost position.
    fn partner(self, heap: u64) -> Option<u64> {
        match self {
            Self::Nim if heap % 2 == 1 => Some(heap + 1),
            Self::Nim => Some(heap.saturating_sub(1)),
            Self::Wythoff => LOST_PAIRS
                .partners
                .get(usize::try_from(heap).ok()?)
                .map(|&size| size.into()),
        }
    }
}

/// The two heaps in play, smaller first, unless there are more.
fn two_in_play(heaps: &[u64]) -> Option<(u64, u64)> {
    let mut in_play = heaps.iter().copied().filter(|&heap| heap > 0);
    let two = [in_play.next().unwrap_or(0), in_play.next().unwrap_or(0)];
    in_play.next().is_none().then(|| ordered(&two))
}

/// Wythoff's lost positions while the pass is unspent.
struct LostPairs {
    /// The other heap, by the size of either.
    partners: Vec<u32>,
    /// The smaller heap, by the gap between the two.
    starts: Vec<Option<u32>>,
}

/// The lost pairs, found on first use.
///
/// A lost position shares no row, column or diagonal with another, and is no golden pair, which a
/// pass would win. So each size not yet used takes the least partner that allows.
static LOST_PAIRS: LazyLock<LostPairs> = LazyLock::new(|| {
    let room = 2 * LARGEST_WYTHOFF as usize;
    let mut partners = vec![0_u32; room];
    let mut starts = vec![None; room];
    starts[0] = Some(0);
    let mut least_gap = 1;
    for smaller in 1..=LARGEST_WYTHOFF as usize {
        let is_free = |&gap: &usize| {
            starts[gap].is_none()
                && partners[smaller + gap] == 0
                && golden::lower(gap as u64) != smaller as u64
        };
        if partners[smaller] == 0
            && let Some(gap) = (least_gap..room - smaller).find(is_free)
        {
            partners[smaller] = (smaller + gap) as u32;
            partners[smaller + gap] = smaller as u32;
            starts[gap] = Some(smaller as u32);
            while starts[least_gap].is_some() {
                least_gap += 1;
            }
        }
    }
    partners.truncate(LARGEST_WYTHOFF as usize + 1);
    LostPairs { partners, starts }
});

impl Ruleset for WithPass {
    fn shape(&self) -> Shape {
        let plain = match self {
            Self::Nim => Shape::any(MoveStyle::OneHeap, &[3, 4, 5]),
            Self::Wythoff => Wythoff.shape(),
        };
        Shape {
            state: State::PASS,
            ..plain
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (heaps, unspent) = split(from);
        let pass = (unspent && tallest(&heaps) > 0).then(|| join(heaps.clone(), false));
        let plain = self.plain().moves(&heaps).map(move |to| join(to, unspent));
        Box::new(pass.into_iter().chain(plain))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let ((before, unspent), (after, _)) = (split(from), split(to));
        let legal = if before == after {
            unspent && tallest(&before) > 0
        } else {
            self.plain().is_move(&before, &after)
        };
        legal && self.after(from, &after) == *to
    }

    fn after(&self, from: &Position, heaps: &[u64]) -> Position {
        let (before, unspent) = split(from);
        join(Position::new(heaps), unspent && *before != *heaps)
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        self.plain().most_moves(heaps, size) + 1.0
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let name = "the last number, which says whether the pass is unspent,";
        in_range(name, 0..=1, position.last().copied().unwrap_or(0))
    }

    fn most_states(&self, _size: f64) -> f64 {
        2.0
    }
}

impl Presentation for WithPass {
    fn rule(&self) -> String {
        format!(
            "{} Or pass: there is one pass in the whole game, for whoever uses it first.",
            self.plain().rule()
        )
    }

    fn note(&self, position: &Position) -> Option<String> {
        let un = if split(position).1 { "un" } else { "" };
        Some(format!("The pass is {un}spent"))
    }
}

impl Theory for WithPass {
    fn secret(&self) -> String {
        match self {
            Self::Nim => "With two heaps and the pass unspent, move to (1, 2), (3, 4), (5, 6)… Pass when the \
                 nim-sum is 0. For three heaps or more, no formula is known."
                .to_owned(),
            Self::Wythoff => {
                let lost = (1..12).filter_map(|size| Some((size, self.partner(size).filter(|&other| other > size)?)));
                let lost: Vec<String> = lost.map(|pair| format!("{pair:?}")).collect();
                format!(
                    "At a golden pair, pass. Otherwise, while the pass is unspent, move to {}… Once a heap is 9 or \
                     more, these are the positions whose Grundy value is 1 in the plain game.",
                    lost.join(", ")
                )
            }
        }
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let (heaps, unspent) = split(position);
        if !unspent {
            return self.plain_theory().formula(&heaps);
        }
        let (smaller, larger) = two_in_play(&heaps)?;
        Some(Verdict::lost_if(self.partner(smaller)? == larger))
    }

    fn explain(&self, position: &Position) -> Option<String> {
        let (heaps, unspent) = split(position);
        if tallest(&heaps) == 0 {
            return None;
        }
        if !unspent {
            let plain = self.plain_theory().explain(&heaps)?;
            return Some(format!(
                "With the pass spent, this is the plain game. {plain}"
            ));
        }
        if !self.plain_theory().formula(&heaps)?.wins {
            return Some(
                "These heaps are lost in the plain game, so the player to move wins by passing."
                    .to_owned(),
            );
        }
        let (smaller, larger) = two_in_play(&heaps)?;
        let partner = self.partner(smaller)?;
        let lost = partner == larger;
        let [smaller, larger, partner] = [smaller, larger, partner].map(number);
        let reason = format!(
            "While the pass is unspent, the only lost position with a heap of {smaller} has {partner} in the other. Here the other is {larger}"
        );
        Some(describe::concluded(&reason, lost))
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        let (heaps, unspent) = split(from);
        if !unspent {
            let plain = self.plain_theory().candidates(&heaps)?;
            return Some(plain.into_iter().map(|to| join(to, false)).collect());
        }
        let mut lost = match *heaps {
            [_] => vec![Position::new(&[0])],
            [x, y] => vec![
                heaps.with(1, self.partner(x)?),
                heaps.with(0, self.partner(y)?),
            ],
            _ => return None,
        };
        if *self == Self::Wythoff {
            let (smaller, larger) = ordered(&heaps);
            let start = LOST_PAIRS
                .starts
                .get(usize::try_from(larger - smaller).ok()?)?;
            let take = start.and_then(|start| smaller.checked_sub(start.into()));
            let from_both = |take| heaps.iter().map(|heap| heap - take).collect();
            lost.extend(take.filter(|&take| take > 0).map(from_both));
        }
        let keeping = lost.into_iter().map(|to| join(to, true));
        Some(keeping.chain([join(heaps, false)]).collect())
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let ((heaps, unspent), (left, kept)) = (split(from), split(to));
        match (unspent, kept) {
            (false, _) => self.plain_theory().lead(&heaps, &left),
            (true, false) => {
                Some("The pass hands those very heaps to the other player.".to_owned())
            }
            (true, true) => {
                let (smaller, larger) = two_in_play(&left)?;
                let [smaller, larger] = [smaller, larger].map(number);
                Some(format!(
                    "{smaller} and {larger} are such a pair, and within reach."
                ))
            }
        }
    }
}

//! Wythoff's game, with some of the queen's moves removed or others added.

use super::golden::{self, GoldenPairs};
use super::prelude::*;
use super::special_case::SpecialCase;
use super::wythoff::{GOLDEN, Wythoff, takes};

pub const CARD: Card = Card {
    name: "Wythoff’s cousins",
    teaser: "The queen, with moves added or removed",
    forms: &[RESTRICTED, EXTENDED, RATIO, STEP],
};

const RESTRICTED: Variant = Variant::new("r-wythoff", "R-Wythoff", |_| {
    solved_by(Cousin::Restricted, SAME_PAIRS).up_to(HUGE)
})
.form("Fewer moves")
.arxiv("1202.3186");
const EXTENDED: Variant = Variant::new("e-wythoff", "E-Wythoff", |_| {
    solved_by(Cousin::Extended, EVERY_PAIR).up_to(3000)
})
.form("More moves")
.arxiv("1202.3186");
const RATIO: Variant = Variant::new("f-wythoff", "F-Wythoff", |_| {
    solved_by(Cousin::KeepRatio, ShiftedPairs).up_to(HUGE)
})
.form("Keep the ratio")
.arxiv("1203.2090")
.interpreted();
const STEP: Variant = Variant::new("step-wythoff", "Step Wythoff", |values| {
    let step = values.number(0);
    solved_by(Cousin::InSteps(step), SpecialCase::Wythoff).only_if(step == 1)
})
.form("In steps")
.arxiv("1612.03068")
.parameters(&[Parameter::number("b", "Step", 1..=100, "2")]);

const SAME_PAIRS: GoldenPairs = GoldenPairs {
    preface: "The lost positions are just those of Wythoff’s game. ",
    method: None,
    ..GOLDEN
};
/// The same pairs, for a game whose moves also reach those that are not in line.
const EVERY_PAIR: GoldenPairs = GoldenPairs {
    candidates: golden::up_to,
    ..SAME_PAIRS
};

#[derive(Clone, Copy)]
enum Cousin {
    Restricted,
    Extended,
    KeepRatio,
    InSteps(u64),
}

impl Ruleset for Cousin {
    fn shape(&self) -> Shape {
        Wythoff.shape()
    }

    fn moves(&self, from: &Position) -> Moves {
        let ((x, y), (smaller, larger)) = (pair(from), ordered(from));
        match *self {
            Self::Restricted if x == y => Wythoff.moves(from),
            Self::Restricted => {
                Box::new(shrink_both(from, 1).chain(leave(from, usize::from(y > x), 0..larger)))
            }
            Self::Extended => {
                let origin = from.clone();
                let from_both = (x - smaller..x)
                    .flat_map(move |left| leave(&Position::new(&[left, y]), 1, y - smaller..y))
                    .filter(move |to| Self::Extended.is_move(&origin, to));
                Box::new(from_both.chain(shrink_one(from, 2)))
            }
            Self::KeepRatio => {
                // Taking from both raises the ratio, so takes are allowed until one tips it over.
                let most = |ratio| (smaller - 1 - larger % smaller) / ratio;
                let takes = (1..=larger.checked_div(smaller).map_or(0, most)).rev();
                let from_both = takes.map(move |take| Position::new(&[x - take, y - take]));
                Box::new(from_both.chain(shrink_one(from, 2)))
            }
            Self::InSteps(step) => Box::new(shrink_both(from, step).chain(shrink_one(from, 2))),
        }
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let level = pair(from).0 == pair(from).1;
        let ratio = |heaps| ordered(heaps).1.checked_div(ordered(heaps).0);
        takes(from, to).is_some_and(|(smaller, larger)| match *self {
            _ if smaller == 0 => true,
            Self::Restricted => smaller == larger || (level && larger == 0),
            Self::Extended => smaller >= larger || level,
            Self::KeepRatio => larger == 0 || (smaller == larger && ratio(from) == ratio(to)),
            Self::InSteps(step) => larger == 0 || (smaller == larger && larger % step == 0),
        })
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        match self {
            Self::Extended => size * (size / 2.0 + 2.0),
            _ => Wythoff.most_moves(heaps, size),
        }
    }
}

impl Presentation for Cousin {
    fn rule(&self) -> String {
        const ONE: &str = "Take any number from one heap";
        match self {
            Self::Restricted => {
                "Take any number from the larger heap (either, if they are level), \
                or the same number from both."
                    .to_owned()
            }
            Self::Extended => format!(
                "{ONE}. Or take from both, at least as many from the smaller as from the larger."
            ),
            Self::KeepRatio => format!(
                "{ONE}. Or take the same number from both, so long as neither empties and the \
                 larger divided by the smaller, rounded down, stays the same."
            ),
            Self::InSteps(step) => format!("{ONE}, or the same multiple of {step} from both."),
        }
    }
}

/// The theory of F-Wythoff, which is lost at the golden pairs with 1 added to each heap.
struct ShiftedPairs;

/// The position with one counter off each heap, where it may be a golden pair.
fn less_one(position: &Position) -> Option<[u64; 2]> {
    let (x, y) = pair(position);
    Some([x.checked_sub(1)?, y.checked_sub(1)?])
}

impl Theory for ShiftedPairs {
    fn secret(&self) -> String {
        let secret = "Move to (0, 0), or to a golden pair of Wythoff’s game with 1 added to each \
            heap: (1, 1), (2, 3), (4, 6), (5, 8), (7, 11)…";
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let lost = less_one(position).map_or(tallest(position) == 0, |less| golden::is_pair(&less));
        Some(Verdict::lost_if(lost))
    }

    fn explain(&self, position: &Position) -> Option<String> {
        let Some(less) = less_one(position) else {
            let one_left = "One heap is empty, so the player to move wins by taking the other.";
            return (tallest(position) > 0).then(|| one_left.to_owned());
        };
        let heaps = and_list(less.map(number));
        let golden = GOLDEN.explain(&Position::new(&less))?;
        Some(format!("Count each heap as one less: {heaps}. {golden}"))
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        let plus_one = |pair: &Position| pair.iter().map(|heap| heap + 1).collect();
        Some(match less_one(from) {
            Some(less) => golden::in_line(&less).iter().map(plus_one).collect(),
            None => vec![Position::new(&[0, 0])],
        })
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (less, more) = (
            and_list(less_one(to)?.map(number)),
            and_list(to.iter().map(|&it| number(it))),
        );
        Some(format!(
            "The golden pair {less} is within reach. With 1 added to each, that is {more}."
        ))
    }
}

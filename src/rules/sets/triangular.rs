//! Yama Nim and its kin: take from one heap, and hand some back to the other.

use super::golden;
use super::prelude::*;

pub const CARD: Card = Card::new(
    "Take some, and hand some back",
    &[YAMA, TRIANGULAR, WYTHOFF],
);

const SOURCE: &str = "2310.06610";

const YAMA: Variant = Variant::new("yama-nim", "Yama Nim", |_| solved(HandBack::One))
    .form("One back")
    .arxiv(SOURCE);
const TRIANGULAR: Variant = Variant::new("triangular-nim", "Triangular Nim", |_| {
    solved(HandBack::Fewer)
})
.form("Some back")
.arxiv(SOURCE);
const WYTHOFF: Variant = Variant::new("triangular-wythoff", "Triangular Wythoff", |values| {
    let slack = values.number(0);
    solved(HandBack::OrBoth { slack }).only_if(slack == 0)
})
.form("Or take from both")
.arxiv(SOURCE)
.parameters(&[Parameter::number(
    "c",
    "Most that the two takes differ by",
    0..=100,
    "0",
)]);

#[derive(Clone, Copy, PartialEq)]
enum HandBack {
    One,
    Fewer,
    OrBoth { slack: u64 },
}

/// The smaller of the neighbouring triangular numbers with this gap.
fn triangular(gap: u64) -> u64 {
    gap * gap.saturating_sub(1) / 2
}

impl Ruleset for HandBack {
    fn shape(&self) -> Shape {
        Shape {
            leaves_counters: true,
            ..Shape::fixed(MoveStyle::Transfer, &[5, 12])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (rules, (x, y)) = (*self, pair(from));
        let hand_back = move |giver: u64, taker: u64| {
            (2..=giver).rev().flat_map(move |take| {
                let most = if rules == Self::One { 1 } else { take - 1 };
                (1..=most).map(move |back| [giver - take, taker + back])
            })
        };
        let handed = hand_back(x, y).chain(hand_back(y, x).map(|[y, x]| [x, y]));
        let handed = handed.map(|heaps| Position::new(&heaps));
        let Self::OrBoth { slack } = rules else {
            return Box::new(handed);
        };
        let both = (1..=x).rev().flat_map(move |i| {
            (i.saturating_sub(slack).max(1)..=y.min(i + slack))
                .map(move |j| Position::new(&[x - i, y - j]))
        });
        Box::new(both.chain(handed))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let ((x, y), (new_x, new_y)) = (pair(from), pair(to));
        let (a, b) = (x.abs_diff(new_x), y.abs_diff(new_y));
        let hands_back =
            |take: u64, back: u64| (1..take).contains(&back) && (*self != Self::One || back == 1);
        to.len() == 2
            && match (new_x < x, new_y < y) {
                (true, true) => matches!(*self, Self::OrBoth { slack } if a.abs_diff(b) <= slack),
                (true, false) => hands_back(a, b),
                (false, true) => hands_back(b, a),
                (false, false) => false,
            }
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        // All the counters may be in one heap.
        match self {
            Self::One => 2.0 * size,
            Self::Fewer => 2.0 * size * size,
            Self::OrBoth { slack } => size * (2.0 * size + size.min(2.0 * *slack as f64 + 1.0)),
        }
    }
}

impl Presentation for HandBack {
    fn rule(&self) -> String {
        let back = if *self == Self::One {
            "1"
        } else {
            "at least 1, but fewer than you took,"
        };
        let both = match self {
            Self::OrBoth { slack: 0 } => " Or take the same number from both.".to_owned(),
            Self::OrBoth { slack } => format!(" Or take from both, amounts at most {slack} apart."),
            _ => String::new(),
        };
        format!("Take at least 2 from one heap, and add {back} to the other.{both}")
    }
}

impl Theory for HandBack {
    fn secret(&self) -> String {
        let secret = match self {
            Self::One | Self::Fewer => "Leave the heaps level, or 1 apart.",
            Self::OrBoth { .. } => {
                "Leave nothing, or two neighbouring triangular numbers: (0, 1), (1, 3), (3, 6), (6, 10), (10, 15)…"
            }
        };
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let (smaller, larger) = ordered(position);
        Some(Verdict::lost_if(match self {
            Self::One | Self::Fewer => larger - smaller <= 1,
            Self::OrBoth { .. } => triangular(larger - smaller) == smaller,
        }))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        if let Self::OrBoth { .. } = self {
            return Some(golden::compare("triangular", triangular, position));
        }
        let (smaller, larger) = ordered(position);
        let (gap, no) = (number(larger - smaller), if lost { "no " } else { "" });
        Some(format!(
            "The heaps differ by {gap}, which is {no}more than 1"
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        Some(match self {
            Self::OrBoth { .. } => golden::way_to_pair("triangular", from, to),
            Self::One | Self::Fewer => {
                let heaps = and_list(to.iter().map(|&it| number(it)));
                format!("Take from the larger until the gap closes, at {heaps}.")
            }
        })
    }
}

//! Imitation Nim: two-heap Nim in which copying the other player is rationed.

use super::golden;
use super::prelude::*;

pub const CARD: Card = Card::new("No copying the last move", &[IMITATION]);

const IMITATION: Variant = Variant::new("imitation-nim", "Imitation Nim", |values| {
    let limit = values.number(0);
    solved(Imitation { limit }).only_if(limit == 1)
})
.arxiv("0710.3632")
.parameters(&[Parameter::number(
    "limit",
    "Imitations in a row that are barred",
    1..=9,
    "1",
)]);

const STATE: State = State::new(
    &[0, 0, 0],
    ", then the amount open to imitation (or 0), the mover's run of imitations and the other's",
);

#[derive(Clone, Copy)]
struct Imitation {
    limit: u64,
}

/// The amount open to imitation, the mover's run of imitations, and the other player's.
fn state(position: &Position) -> [u64; 3] {
    [2, 3, 4].map(|index| position.get(index).copied().unwrap_or(0))
}

impl Ruleset for Imitation {
    fn shape(&self) -> Shape {
        Shape {
            state: STATE,
            leaves_counters: true,
            ..Shape::fixed(MoveStyle::OneHeap, &[7, 10])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (rules, origin) = (*self, from.clone());
        let moves = shrink_one(from, 2).map(move |to| rules.after(&origin, &to[..2]));
        Box::new(moves.filter(move |to| state(to)[2] < rules.limit))
    }

    fn after(&self, from: &Position, heaps: &[u64]) -> Position {
        let ((x, y), (new_x, new_y)) = (pair(from), pair(heaps));
        let [open, own_run, other_run] = state(from);
        let (used, spared, left) = if new_x < x {
            (x, y, new_x)
        } else {
            (y, x, new_y)
        };
        let take = used.saturating_sub(left);
        let imitates = used >= spared && take == open;
        let run = if imitates { own_run + 1 } else { 0 };
        let opened = if used <= spared { take } else { 0 };
        Position::joined(&[heaps, &[opened, other_run, run]])
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let ([open, own_run, other_run], most) = (state(position), self.limit - 1);
        let (_, larger) = ordered(position);
        in_range("the amount open to imitation", 0..=larger, open)?;
        in_range("the mover's run of imitations", 0..=most, own_run)?;
        in_range("the other player's run of imitations", 0..=most, other_run)
    }

    fn most_states(&self, size: f64) -> f64 {
        (1.0 + size / 3.0) * self.limit as f64
    }
}

impl Presentation for Imitation {
    fn rule(&self) -> String {
        let barred = match self.limit {
            1 => "you may not take the same number from the larger".to_owned(),
            limit => format!(
                "taking the same number from the larger is imitating, which you may not do on {limit} of your turns in a row"
            ),
        };
        format!(
            "Take any number from one heap. But just after the other player takes from the smaller heap (either, if level), {barred}."
        )
    }

    fn note(&self, position: &Position) -> Option<String> {
        let ((x, y), [open, run, _]) = (pair(position), state(position));
        let heap = if x == y {
            "either heap".to_owned()
        } else {
            heap_name(usize::from(y > x))
        };
        (open > 0).then(|| match self.limit.saturating_sub(run + 1) {
            0 => format!("No imitating: taking {open} from {heap} is barred"),
            left => format!("Taking {open} from {heap} imitates: {left} more in a row allowed"),
        })
    }
}

impl Theory for Imitation {
    fn secret(&self) -> String {
        let secret = "Reach a golden pair of Wythoff’s game, (1, 2), (3, 5), (4, 7), (6, 10)…, by taking from the \
            larger heap. If it would need the same take from both, take that from the smaller: the other \
            player is then barred from completing the pair.";
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        (state(position)[0] == 0).then(|| Verdict::lost_if(golden::is_pair(position)))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        Some(golden::compare("golden", golden::lower, position))
    }

    /// The formula holds only while nothing is barred.
    fn reach(&self, _sample: &Position) -> Reach {
        Reach::Search
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        Some(match golden::is_pair(to) {
            true => golden::way_to_pair("golden", from, to),
            false => "That pair needs the same take from both. Make it from the smaller, and the \
                other player is barred from making it from the larger."
                .to_owned(),
        })
    }
}

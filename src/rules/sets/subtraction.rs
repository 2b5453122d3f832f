//! Subtraction games: one heap, and a fixed list of amounts to take.

use std::sync::Arc;

use super::fibonacci::FIBONACCI;
use super::prelude::*;

pub const CARD: Card = Card {
    name: "Subtraction games",
    teaser: "Only certain amounts may be taken",
    forms: &[SUBTRACTION, SEEDED, FIBONACCI],
};

const TAKES: Parameter = Parameter {
    name: "takes",
    label: "Amounts to take",
    kind: ParameterKind::Set(1..=100),
    default: "1,3,4",
};

const SUBTRACTION: Variant = Variant::new("subtraction", "Subtraction game", |values| {
    subtraction(values.list(0), &[])
})
.arxiv("2312.02426")
.parameters(&[TAKES]);
const SEEDED: Variant = Variant::new("seeded-subtraction", "Seeded subtraction", |values| {
    subtraction(values.list(0), values.list(1))
})
.form("Seeded")
.arxiv("2312.02426")
.interpreted()
.parameters(&[
    TAKES,
    Parameter {
        name: "seed",
        label: "Result at 0, 1, 2… (1 is a win)",
        kind: ParameterKind::List {
            each: 0..=1,
            length: 1..=100,
        },
        default: "1,0,0,1",
    },
]);

/// How many heap sizes are examined for a repeating pattern.
const EXAMINED: usize = 2000;

struct Subtraction {
    takes: Arc<[u64]>,
    /// The results at the smallest heaps, where play stops. Empty in normal play.
    seed: Vec<u64>,
}

/// The values of the first heaps, which then go on repeating. 0 is a loss.
struct Pattern {
    values: Vec<u64>,
    period: Period,
    /// Whether the values are Grundy values, and not just 1 for a win.
    is_grundy: bool,
}

impl Pattern {
    fn find(takes: &[u64], seed: &[u64]) -> Option<Self> {
        let mut values = seed.to_vec();
        for heap in seed.len()..EXAMINED {
            let reached = takes
                .iter()
                .filter_map(|&take| values.get(heap.checked_sub(take as usize)?));
            let least_missing = reached
                .fold(0_u128, |set, value| set | 1 << value)
                .trailing_ones();
            let most = if seed.is_empty() { u32::MAX } else { 1 };
            values.push(least_missing.min(most).into());
        }
        // Each value depends only on the last few, so once those recur, everything after them does.
        let memory = tallest(takes) as usize;
        let last = &values[EXAMINED - memory..];
        let period =
            (1..EXAMINED / 2).find(|period| values[..EXAMINED - period].ends_with(last))?;
        let differs = |&heap: &usize| values[heap] != values[heap + period];
        let start = (0..EXAMINED - period)
            .rfind(differs)
            .map_or(0, |heap| heap + 1);
        values.truncate(start + period);
        Some(Self {
            values,
            period: Period {
                start: start as u64,
                length: period as u64,
            },
            is_grundy: seed.is_empty(),
        })
    }

    fn value(&self, heap: u64) -> u64 {
        self.values[self.period.earliest(heap) as usize]
    }

    /// `From 4 up, a heap is lost when dividing it by 7 gives a remainder of 0 or 2.`
    fn in_words(&self) -> String {
        let lost: Vec<u64> = (0..self.period.length)
            .filter(|rest| self.value(self.period.start * self.period.length + rest) == 0)
            .collect();
        let from = if self.period.start == 0 {
            "A".to_owned()
        } else {
            format!("From {} up, a", self.period.start)
        };
        let rests = if lost.len() <= 12 {
            or_list(&lost)
        } else {
            or_list(lost.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
                [first, .., last] => format!("{first} to {last}"),
                _ => or_list(run),
            }))
        };
        format!(
            "{from} heap is lost when dividing it by {} gives a remainder of {rests}.",
            self.period.length
        )
    }
}

fn subtraction(takes: &[u64], seed: &[u64]) -> Definition {
    let game = Subtraction {
        takes: takes.into(),
        seed: seed.to_vec(),
    };
    let definition = match Pattern::find(takes, seed) {
        Some(pattern) => solved_by(game, pattern).up_to(HUGE),
        None => unsolved(game),
    };
    definition.on_several_heaps()
}

impl Ruleset for Subtraction {
    fn shape(&self) -> Shape {
        let ending = if self.seed.is_empty() {
            Ending::Normal
        } else {
            Ending::Seeded
        };
        let opening = 16 + tallest(&self.takes) + self.seed.len() as u64;
        Shape::fixed(MoveStyle::OneHeap, &[opening]).ending(ending)
    }

    fn moves(&self, from: &Position) -> Moves {
        let (heap, takes) = (first(from), self.takes.clone());
        let stopped = heap < self.seed.len() as u64;
        let open = 0..if stopped { 0 } else { takes.len() };
        let take = move |index: usize| Some(Position::new(&[heap.checked_sub(takes[index])?]));
        Box::new(open.rev().filter_map(take))
    }

    fn stuck_player_wins(&self, position: &Position) -> bool {
        usize::try_from(first(position)).is_ok_and(|heap| self.seed.get(heap) == Some(&1))
    }

    fn most_moves(&self, _heaps: u32, _size: f64) -> f64 {
        2.0 * self.takes.len() as f64
    }
}

impl Presentation for Subtraction {
    fn rule(&self) -> String {
        format!("Take {} from the heap.", or_list(self.takes.iter()))
    }

    fn title(&self) -> Option<String> {
        (self.takes.len() <= 4).then(|| format!("Take {}", or_list(self.takes.iter())))
    }

    fn ending(&self) -> String {
        if self.seed.is_empty() {
            return describe::NO_MOVE_LOSES.to_owned();
        }
        let leaving = |result: u64, word: &str| {
            let sizes: Vec<usize> = (0..self.seed.len())
                .filter(|&size| self.seed[size] == result)
                .collect();
            (!sizes.is_empty()).then(|| format!("leaving {} {word}", or_list(sizes)))
        };
        let can_stick = first(&self.takes) > self.seed.len() as u64;
        let stuck = can_stick.then(|| "having no move before that loses".to_owned());
        let results = [leaving(0, "wins"), leaving(1, "loses"), stuck];
        format!(
            "Play stops below {}: {}.",
            self.seed.len(),
            and_list(results.into_iter().flatten())
        )
    }
}

impl Theory for Pattern {
    fn secret(&self) -> String {
        let pattern = self.in_words();
        format!("Every such game settles into a repeating pattern. {pattern}")
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(match self.value(first(position)) {
            value if self.is_grundy => Verdict::of_grundy(value),
            value => Verdict::lost_if(value == 0),
        })
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let (heap, pattern) = (first(position), self.in_words());
        let rest = heap % self.period.length;
        (heap >= self.period.start)
            .then(|| format!("{pattern} For {}, the remainder is {rest}", number(heap)))
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (left, rest) = (number(first(to)), first(to) % self.period.length);
        (first(to) >= self.period.start)
            .then(|| format!("One move reaches {left}, whose remainder is {rest}."))
    }

    fn period(&self) -> Option<Period> {
        self.is_grundy.then_some(self.period)
    }
}

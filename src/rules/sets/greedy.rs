//! Greedy Nim: only a largest heap may be touched.

use super::prelude::*;
use super::special_case::SpecialCase;
use crate::rules::bouton::count_singles;

pub const CARD: Card = Card::new(
    "Only the largest heap may be touched",
    &[NORMAL, MISERE, BOUNDED, BOUNDED_MISERE],
);

const SOURCE: &str = "2506.04657";

const NORMAL: Variant = Variant::new("greedy-nim", "Greedy Nim", |values| {
    let (bound, ending) = (None, values.ending);
    solved(Greedy { bound, ending })
})
.arxiv(SOURCE);
const MISERE: Variant = NORMAL.misere("misere-greedy-nim", "Misère greedy Nim");
const BOUNDED: Variant = Variant::new("bounded-greedy-nim", "Bounded greedy Nim", |values| {
    let (bound, ending) = (Some(values.number(0)), values.ending);
    solved_by(Greedy { bound, ending }, SpecialCase::OneByOne(ending)).only_if(bound == Some(1))
})
.form("Bounded")
.arxiv(SOURCE)
.parameters(&[Parameter::number("k", "Most taken", 1..=100, "2")]);
const BOUNDED_MISERE: Variant = BOUNDED
    .misere("misere-bounded-greedy-nim", "Misère bounded greedy Nim")
    .form("Bounded misère");

struct Greedy {
    bound: Option<u64>,
    ending: Ending,
}

/// How many heaps share the greatest size, unless all are empty.
fn leaders(heaps: &[u64]) -> u64 {
    let top = tallest(heaps);
    let leads = |&&heap: &&u64| heap == top && heap > 0;
    heaps.iter().filter(leads).count() as u64
}

impl Greedy {
    fn is_misere_endgame(&self, heaps: &[u64]) -> bool {
        self.ending == Ending::Misere && big_heaps(heaps) == 0
    }
}

impl Ruleset for Greedy {
    fn shape(&self) -> Shape {
        Shape::any(MoveStyle::OneHeap, &[3, 5, 5, 7]).ending(self.ending)
    }

    fn moves(&self, from: &Position) -> Moves {
        let (from, top) = (from.clone(), tallest(from));
        let least = self.bound.map_or(0, |bound| top.saturating_sub(bound));
        Box::new((0..from.len()).flat_map(move |heap| {
            let sizes = if from[heap] == top { least..top } else { 0..0 };
            leave(&from, heap, sizes)
        }))
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps) * self.bound.map_or(size, |bound| size.min(bound as f64))
    }
}

impl Presentation for Greedy {
    fn rule(&self) -> String {
        let amount = match self.bound {
            None => "any number".to_owned(),
            Some(bound) => format!("up to {bound}"),
        };
        format!("Take {amount} from the largest heap, or from one of the largest if they tie.")
    }
}

impl Theory for Greedy {
    fn secret(&self) -> String {
        let twist = match self.ending {
            Ending::Misere => " But once no heap is bigger than 1, leave an odd number of them.",
            _ => "",
        };
        format!("Leave an even number of heaps tied for the largest.{twist}")
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let lost = leaders(position).is_multiple_of(2) != self.is_misere_endgame(position);
        Some(Verdict::lost_if(lost))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        if self.is_misere_endgame(position) {
            return Some(count_singles(position));
        }
        let leaders = Some(leaders(position)).filter(|&leaders| leaders > 0)?;
        let (top, heaps) = (number(tallest(position)), count(leaders, "heap"));
        Some(format!(
            "The largest size, {top}, occurs in {heaps}. That is an {} number",
            parity(leaders)
        ))
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (top, heaps) = (number(tallest(to)), count(leaders(to), "heap"));
        Some(format!(
            "Cut one down so that {top} is the largest size, and occurs in {heaps}."
        ))
    }
}

//! Mark: take a few, or divide.

use super::prelude::*;

pub const CARD: Card = Card::new("Take a few, or divide", &[NORMAL, MISERE]);

const NORMAL: Variant = Variant::new("mark", "Mark", |values| {
    let (t, ending) = (values.number(0), values.ending);
    solved(TakeOrDivide { t, ending })
        .up_to(HUGE)
        .on_several_heaps()
})
.arxiv("1108.1239")
.parameters(&[Parameter::number("t", "Divisor", 2..=1000, "3")]);
const MISERE: Variant = NORMAL.misere("misere-mark", "Misère Mark");

struct TakeOrDivide {
    t: u64,
    ending: Ending,
}

impl TakeOrDivide {
    /// How many times `t` divides a heap that is not empty, and whether misère play reverses it.
    fn divisions(&self, position: &Position) -> Option<(u64, bool)> {
        let (mut rest, mut times) = (Some(first(position)).filter(|&heap| heap > 0)?, 0);
        while rest.is_multiple_of(self.t) {
            rest /= self.t;
            times += 1;
        }
        Some((times, self.ending == Ending::Misere && rest == 1))
    }

    fn least_left_by_taking(&self, heap: u64) -> u64 {
        heap.saturating_sub(self.t - 1)
    }
}

/// How often a heap divides, and whether that is odd or even.
fn how_often(times: u64, t: u64) -> String {
    match times {
        0 => format!("does not divide by {t}, and 0 is an even number of times"),
        1 => format!("divides exactly by {t} once, an odd number of times"),
        2 => format!("divides exactly by {t} twice, an even number of times"),
        _ => format!(
            "divides exactly by {t} a total of {times} times, an {} number",
            parity(times)
        ),
    }
}

impl Ruleset for TakeOrDivide {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::OneHeap, &[self.t + 22]).ending(self.ending)
    }

    fn moves(&self, from: &Position) -> Moves {
        let heap = first(from);
        let least = self.least_left_by_taking(heap);
        let divided = (heap / self.t < least).then(|| Position::new(&[heap / self.t]));
        Box::new(divided.into_iter().chain(leave(from, 0, least..heap)))
    }

    fn most_moves(&self, _heaps: u32, _size: f64) -> f64 {
        2.0 * self.t as f64
    }
}

impl Presentation for TakeOrDivide {
    fn rule(&self) -> String {
        let t = self.t;
        let up_to = if t == 2 { "" } else { "up to " };
        format!(
            "Take {up_to}{}, or divide the heap by {t}, rounding down.",
            t - 1
        )
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        if first(to) < self.least_left_by_taking(first(from)) {
            format!("Divide by {}", self.t)
        } else {
            describe::change(from, to)
        }
    }
}

impl Theory for TakeOrDivide {
    fn secret(&self) -> String {
        let t = self.t;
        let twist = match self.ending {
            Ending::Misere => format!(" The powers of {t}, from 1 up, go the other way."),
            _ => String::new(),
        };
        format!("Leave a heap that divides exactly by {t} an odd number of times.{twist}")
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(match self.divisions(position) {
            Some((times, reversed)) => (times % 2 == 1) != reversed,
            None => self.ending == Ending::Normal,
        }))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let (times, reversed) = self.divisions(position)?;
        let twist = if reversed {
            format!(", but it is a power of {}", self.t)
        } else {
            String::new()
        };
        let (heap, divides) = (number(first(position)), how_often(times, self.t));
        Some(format!("{heap} {divides}{twist}"))
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        Some(format!(
            "Among the heaps that one move reaches, {}.",
            self.reason(to, true)?
        ))
    }
}

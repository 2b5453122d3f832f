//! Staircase Nim: counters go down one step at a time.

use super::prelude::*;

pub const CARD: Card = Card::new("Counters go down the stairs", &[STAIRCASE]);

const STAIRCASE: Variant = Variant::new("staircase-nim", "Staircase Nim", |_| {
    solved(Staircase).up_to(HUGE).offered_up_to(999)
})
.credit("R. P. Sprague, 1937");

const MOST_STEPS: usize = 1000;

struct Staircase;

/// The position once so many counters have gone down from a step.
fn lowered(from: &Position, step: usize, counters: u64) -> Option<Position> {
    let left = from.with(step, from.get(step)?.checked_sub(counters)?);
    Some(match step.checked_sub(1) {
        Some(below) => left.with(below, from[below].checked_add(counters)?),
        None => left,
    })
}

/// The step that counters left, and how many.
fn descent(from: &[u64], to: &[u64]) -> Option<(usize, u64)> {
    let take = Take::each(from, to.iter().copied()).next()?;
    Some((take.heap, take.counters()))
}

/// The first, third, fifth… steps.
fn odd_steps(position: &[u64]) -> impl Iterator<Item = (usize, u64)> {
    position.iter().copied().enumerate().step_by(2)
}

fn worth(position: &[u64]) -> u64 {
    odd_steps(position).fold(0, |sum, (_, counters)| sum ^ counters)
}

impl Ruleset for Staircase {
    fn shape(&self) -> Shape {
        Shape {
            counts: 1..=MOST_STEPS,
            fewest_offered: 3,
            order: Order::Row,
            bound: Bound::Average,
            ..Shape::any(MoveStyle::Downstairs, &[3, 2, 5, 4])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let from = from.clone();
        Box::new((0..from.len()).flat_map(move |step| {
            let from = from.clone();
            (1..=from[step]).filter_map(move |counters| lowered(&from, step, counters))
        }))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let made = descent(from, to).and_then(|(step, counters)| lowered(from, step, counters));
        made.as_ref() == Some(to)
    }
}

impl Presentation for Staircase {
    fn rule(&self) -> String {
        "Move as many counters as you like from one step to the step below. From step 1, they leave \
         the table."
            .to_owned()
    }

    fn ending(&self) -> String {
        "Whoever moves the last counter off wins.".to_owned()
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        match descent(from, to) {
            Some((0, counters)) => format!("Move {} off step 1", number(counters)),
            Some((step, counters)) => {
                format!("Move {} down from step {}", number(counters), step + 1)
            }
            None => String::new(),
        }
    }
}

impl Theory for Staircase {
    fn secret(&self) -> String {
        "Steps 1, 3, 5… are Nim heaps, and the others do not count. If the other player brings \
         counters onto an odd step, move the same number on down."
            .to_owned()
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Vec<HiddenHeap>> {
        let heap = |(step, size): (usize, u64)| HiddenHeap {
            size,
            places: step as u64..step as u64 + 1,
            origin: format!(
                "Step {} is an odd step, and holds {}",
                step + 1,
                number(size)
            ),
        };
        Some(odd_steps(position).map(heap).collect())
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(worth(position)))
    }

    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        let change = worth(from) ^ value;
        let resize = |(step, size): (usize, u64)| {
            let source = if size ^ change < size { step } else { step + 1 };
            lowered(from, source, size.abs_diff(size ^ change))
        };
        Some(odd_steps(from).filter_map(resize).collect())
    }
}

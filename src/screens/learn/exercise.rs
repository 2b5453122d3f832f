//! How each kind of exercise looks on the table, and the buttons that answer it.

use crate::model::course::{Attempt, AttemptAction, Remark, Task};
use crate::model::explain::{Pairing, sum_of_powers};
use crate::rules::{nim_sum, powers, top_power};
use crate::screens::common::working::paired;
use crate::view::{Action, Block, Control, Heap, Key, Look, Part, Scene};
use crate::words::{and_list, heap_name};

/// The heaps of an exercise in which no move is being entered.
pub fn scene(attempt: &Attempt) -> Scene<AttemptAction> {
    let heaps: &[u64] = &attempt.heaps;
    if let Some(take) = attempt.lifted() {
        return Scene::lifting(heaps, take);
    }
    if !attempt.in_blocks {
        return Scene::new(heaps);
    }
    let (solved, untried) = (attempt.is_solved(), attempt.remark == Remark::Open);
    let mut pairing = Pairing::complete(heaps);
    match attempt.exercise.task {
        Task::Split => return splitting(attempt),
        Task::Look { paired } => pairing.done = paired,
        Task::LookAtBinary => pairing.done = 0,
        Task::Column(power) => {
            pairing.done = !(if solved { power } else { power * 2 } - 1);
            pairing.active = (!untried).then_some(power);
        }
        Task::Leftovers if !solved => pairing.done = 0,
        Task::WonOrLost if untried => pairing.done = 0,
        Task::PickHeap if solved => pairing.active = Some(top_power(nim_sum(heaps))),
        Task::Flip => pairing.keeper = attempt.flip().map(|take| take.heap),
        _ => {}
    }
    let mut scene = paired(&pairing);
    if attempt.exercise.task == Task::PickHeap && !solved {
        for (index, heap) in scene.heaps.iter_mut().enumerate() {
            let choose = AttemptAction::Choose(index as u64);
            let name = format!(
                "Heap {}, which is {}",
                heap.name,
                sum_of_powers(heap.size())
            );
            heap.control = Some(Control::new(format!("heap-{index}"), name, choose));
        }
    }
    scene
}

/// The blocks chosen so far, under the counters that are still loose.
fn splitting(attempt: &Attempt) -> Scene<AttemptAction> {
    let mut scene = Scene::new(&attempt.heaps);
    for heap in &mut scene.heaps {
        let loose = Part {
            count: heap.size().saturating_sub(attempt.chosen),
            look: Look::Plain,
        };
        let look = Look::Power;
        let blocks = powers(attempt.chosen).map(|count| Part { count, look });
        heap.parts = blocks
            .chain([loose])
            .filter(|part| part.count > 0)
            .collect();
    }
    scene
}

/// Redraws a move being entered, so that what would remain is in blocks and paired off.
pub fn into_blocks<A>(scene: &mut Scene<A>, remaining: &[u64]) {
    let paired = paired::<A>(&Pairing::complete(remaining));
    for (heap, blocks) in scene.heaps.iter_mut().zip(paired.heaps) {
        heap.parts.retain(|part| part.look == Look::Picked);
        heap.parts.splice(0..0, blocks.parts);
    }
}

/// What stands under the teaching, unless the answer is a move.
pub fn inputs(attempt: &Attempt) -> Option<Block<AttemptAction>> {
    let choice = |label: String, value: u64| {
        Control::new(
            format!("choice-{value}"),
            label,
            AttemptAction::Choose(value),
        )
    };
    let yes_or_no = |yes: &str, no: &str| vec![choice(yes.to_owned(), 1), choice(no.to_owned(), 0)];
    let switches = |sizes: u64| -> Vec<Control<AttemptAction>> {
        let switch = |power: u64| {
            Control::new(
                format!("block-{power}"),
                power.to_string(),
                AttemptAction::Toggle(power),
            )
            .spoken(format!("Block of {power}"))
            .selected(attempt.chosen & power != 0)
        };
        powers(sizes).map(switch).collect()
    };
    let controls = match attempt.exercise.task {
        Task::LookAtBinary => {
            let row = |&size: &u64| {
                let digits = powers(0b1111).map(|power| u8::from(size & power != 0).to_string());
                [size.to_string()].into_iter().chain(digits).collect()
            };
            return Some(Block::Table {
                header: ["Heap", "8", "4", "2", "1"].map(str::to_owned).into(),
                rows: attempt.heaps.iter().map(row).collect(),
            });
        }
        _ if attempt.is_solved() => return None,
        Task::Split => switches(0b1111),
        Task::Flip => switches(0b111),
        Task::Leftovers => [switches(0b111), vec![choice("None".to_owned(), 0)]].concat(),
        Task::Column(_) => yes_or_no("Yes", "No"),
        Task::WonOrLost => yes_or_no("Won", "Lost"),
        Task::PickHeap => (0..attempt.heaps.len())
            .map(|heap| choice(heap_name(heap), heap as u64))
            .collect(),
        Task::Third => (1..=7)
            .filter(|size| !attempt.heaps.contains(size))
            .map(|size| choice(size.to_string(), size))
            .collect(),
        _ => return None,
    };
    Some(Block::Buttons(controls))
}

/// A shortcut for each button that is a digit. A key hint would only repeat its label.
pub fn digit_keys<A: Clone>(inputs: &Block<A>) -> Vec<(Key, Action<A>)> {
    let shortcut = |control: &Control<A>| {
        Some((
            Key::Digit(control.label.parse().ok()?),
            control.action.clone(),
        ))
    };
    inputs.controls().into_iter().filter_map(shortcut).collect()
}

/// `A 3 is 2 + 1, and B 4 is 4`.
pub fn spoken_blocks<A>(scene: &Scene<A>) -> String {
    let split = |heap: &Heap<A>| {
        format!(
            "{} {} is {}",
            heap.name,
            heap.size(),
            sum_of_powers(heap.size())
        )
    };
    format!("Heaps: {}", and_list(scene.heaps.iter().map(split)))
}

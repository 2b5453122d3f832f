//! A working on the screen: its step on the stage, its answer beside that, and its buttons.

use super::table;
use crate::model::explain::{Diagram, Pairing, Working, WorkingAction};
use crate::rules::powers;
use crate::view::{Block, Control, Icon, Look, Part, Rank, Scene, Screen, Stage, StageId, Tone};

/// Puts the present step on the stage, and brings on the next when it is due.
pub fn show<A>(
    screen: &mut Screen<A>,
    id: StageId,
    working: &Working,
    wrap: fn(WorkingAction) -> A,
) {
    screen.show(id, Stage::Table(scene(working)));
    screen.send_after(working.hold(), wrap(WorkingAction::Play));
}

pub fn scene<A>(working: &Working) -> Scene<A> {
    let mut scene = match &working.step().diagram {
        Diagram::Heaps(heaps) => Scene::new(heaps),
        Diagram::Lifting(heaps, take) => Scene::lifting(heaps, *take),
        Diagram::Pairing(pairing) => paired(pairing),
        Diagram::Table(table, next) => table::preview(table, next.as_deref()),
    };
    scene.caption = Some(working.step().caption.clone());
    scene
}

/// Heaps in blocks of powers of two, lit or grey as their pairing off has got to them.
pub fn paired<A>(pairing: &Pairing) -> Scene<A> {
    let mut scene = Scene::new(&pairing.heaps);
    for (index, heap) in scene.heaps.iter_mut().enumerate() {
        let part = |count: u64| {
            let stays = pairing.odd_one(count) == Some(index);
            let look = match (
                pairing.done & count != 0,
                pairing.active == Some(count),
                stays,
            ) {
                (true, _, false) => Look::Cancelled,
                (true, true, true) | (false, true, false) => Look::Lit,
                _ => Look::Power,
            };
            Part { count, look }
        };
        heap.parts = powers(heap.size()).map(part).collect();
    }
    scene
}

/// The binary table, the answer and its reason. Only the table's cells change from step to step.
/// `answer_first` is for a miss, where the table would push the answer off a small screen.
pub fn blocks<A>(working: &Working, answer_first: bool) -> Vec<Block<A>> {
    let conclusion = working.conclusion();
    let mut blocks = vec![
        Block::Heading(conclusion.answer.clone(), Rank::Section, Tone::Right),
        Block::text(&conclusion.why),
    ];
    if !conclusion.also.is_empty() {
        blocks.push(Block::quiet(&conclusion.also));
    }
    if let Some(table) = working.step().table.clone() {
        blocks.insert(answer_first.into(), Block::Binary(table));
    } else if !working.refutation().is_empty() {
        // Without a table, the opponent's reply is the working, so it stays in view.
        blocks.push(Block::quiet(working.refutation()));
    }
    blocks
}

/// Back, play or pause, forward and skip.
pub fn controls<A>(working: &Working, wrap: fn(WorkingAction) -> A) -> Vec<Control<A>> {
    use WorkingAction::{Back, Forward, Pause, Play, Skip};
    let button = |id, label, icon, action| Control::new(id, label, wrap(action)).icon(icon);
    let (at_start, at_end) = (working.is_at_start(), working.is_at_end());
    let (label, icon, action) = match working.hold() {
        Some(_) => ("Pause the working", Icon::Pause, Pause),
        None if at_end => ("Replay the working", Icon::Replay, Play),
        None => ("Play the working", Icon::Play, Play),
    };
    vec![
        button("working-back", "Step back", Icon::StepBack, Back).enabled(!at_start),
        button("working-play", label, icon, action).enabled(!(at_start && at_end)),
        button("working-on", "Step on", Icon::StepOn, Forward).enabled(!at_end),
        button("working-skip", "Skip the working", Icon::SkipToEnd, Skip).enabled(!at_end),
    ]
}

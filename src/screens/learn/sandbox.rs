//! The sandbox: any heaps, with their working kept up to date.

use super::demo::{self, Demo};
use super::{LearnAction, closable};
use crate::model::explain::{Pairing, Working};
use crate::model::sandbox::{LARGEST_HEAP, MOST_HEAPS, fits, limits};
use crate::rules::{Position, RulesSpec, Take, nim_sum};
use crate::screens::play::PlayAction;
use crate::session::Setter;
use crate::view::{Bar, Block, Control, Key, Scene, Screen, Stage, Stepper};
use crate::words::{heap_name, number, sizes};

#[derive(Clone, Copy, Debug)]
pub enum SandboxAction {
    Resize { heap: usize, size: u64 },
    AddHeap,
    RemoveHeap,
}

pub struct Sandbox {
    pub heaps: Position,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self {
            heaps: Position::new(&[3, 4, 5]),
        }
    }
}

fn resize(heap: usize, size: u64) -> LearnAction {
    LearnAction::Edit(SandboxAction::Resize { heap, size })
}

impl Sandbox {
    pub fn update(&mut self, action: SandboxAction) {
        let heaps = self.heaps.iter().copied();
        let edited = match action {
            SandboxAction::Resize { heap, size } => self.heaps.with(heap, size),
            SandboxAction::AddHeap => heaps.chain([1]).collect(),
            SandboxAction::RemoveHeap => heaps.take(self.heaps.len().saturating_sub(1)).collect(),
        };
        if fits(&edited) {
            self.heaps = edited;
        }
    }

    pub fn demo(&self, deal: u64) -> Demo {
        Demo {
            title: format!("Heaps: {}", sizes(&self.heaps)),
            working: Working::of_nim(&self.heaps, None, deal),
        }
    }

    pub fn screen(&self, deal: u64) -> Screen {
        let working = Working::of_nim(&self.heaps, None, deal).finished();
        let scene = self.scene(deal);
        let mut screen = Screen::new("sandbox", "Sandbox");
        screen.bar = Bar::Activity(closable("Sandbox"));
        screen.status = format!("Sandbox. {}. {}", scene.spoken(), working.spoken());
        screen.stage = Some(Stage::Table(scene));
        screen.body = self.editor();
        screen.body.extend([
            Block::Panel(working.blocks()),
            Block::quiet(format!(
                "Press or drag on a heap to set its height. {}",
                limits()
            )),
        ]);
        let play = PlayAction::SetUp {
            rules: RulesSpec::nim(),
            position: Some(self.heaps.clone()),
        };
        screen.footer = vec![
            Control::new("sandbox-play", "Play from here", play)
                .enabled(self.heaps.iter().any(|&size| size > 0)),
            demo::button(0).primary().key(Key::Space),
        ];
        screen
    }

    fn scene(&self, deal: u64) -> Scene {
        let winning = Take::balancing(&self.heaps).first().copied();
        let leftovers = Pairing {
            keeper: winning.map(|take| take.heap),
            ..Pairing::complete(&self.heaps)
        };
        let mut scene = leftovers.scene(deal);
        for (index, heap) in scene.heaps.iter_mut().enumerate() {
            // The counter touched becomes the top one, so touching above the top adds one.
            heap.grab = Some(Setter::new(move |below: u64| {
                resize(index, below.saturating_add(1))
            }));
        }
        let answer = winning.map_or("no winning move".to_owned(), |take| {
            format!("take {}", take.phrase())
        });
        scene.caption = Some(format!(
            "Nim-sum {}: {answer}.",
            number(nim_sum(&self.heaps))
        ));
        scene
    }

    fn editor(&self) -> Vec<Block> {
        let stepper = |(heap, &size): (usize, &u64)| {
            let (id, label) = (
                format!("sandbox-{heap}"),
                format!("Heap {}", heap_name(heap)),
            );
            let set = Setter::new(move |size| resize(heap, size));
            Stepper::new(&id, label, size, 0..=LARGEST_HEAP, set).into()
        };
        let button = |id, label, action| Control::new(id, label, LearnAction::Edit(action));
        // These come first, so that they stay put as the list grows.
        let count = Block::Buttons(vec![
            button("sandbox-add", "Add heap", SandboxAction::AddHeap)
                .enabled(self.heaps.len() < MOST_HEAPS),
            button("sandbox-remove", "Remove heap", SandboxAction::RemoveHeap)
                .enabled(self.heaps.len() > 1),
        ]);
        [count]
            .into_iter()
            .chain(self.heaps.iter().enumerate().map(stepper))
            .collect()
    }
}

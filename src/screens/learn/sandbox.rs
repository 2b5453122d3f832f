//! The sandbox: any heaps, with their working kept up to date.

use super::{LearnAction, closable};
use crate::model::explain::{Pairing, Working};
use crate::model::play::{MoveEntry, Table, Worths};
use crate::model::sandbox::{LARGEST_HEAP, MOST_HEAPS, first_heaps, fits, limits};
use crate::route::Place;
use crate::rules::{Position, Rules, Solver, Take, nim_sum};
use crate::screens::common::{Device, demo, marks, working};
use crate::view::{Bar, Block, Control, Key, Scene, Screen, Setter, Stage, StageId, Stepper, Wrap};
use crate::words::{heap_name, number, sizes};

#[derive(Clone, Copy, Debug)]
pub enum SandboxAction {
    Resize { heap: usize, size: u64 },
    AddHeap,
    RemoveHeap,
    Marks(bool),
}

pub struct Sandbox {
    pub heaps: Position,
    /// Every move's worth, while that is on show.
    worths: Option<(MoveEntry, Worths)>,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self {
            heaps: first_heaps(),
            worths: None,
        }
    }
}

fn resize(heap: usize, size: u64) -> LearnAction {
    LearnAction::Edit(SandboxAction::Resize { heap, size })
}

impl Sandbox {
    pub fn set(&mut self, heaps: Position) {
        self.heaps = heaps;
        self.show_marks(self.worths.is_some());
    }

    fn show_marks(&mut self, on: bool) {
        self.worths = on.then(|| {
            let entry = MoveEntry::new(Table::new(&Rules::nim(), &self.heaps));
            let (mut worths, mut solver) = (Worths::new(&entry), Solver::new(Rules::nim()));
            // Nim has a formula, so there is no search to wait for.
            while !worths.is_complete() {
                worths.advance(&entry, &mut solver);
            }
            (entry, worths)
        });
    }

    pub fn update(&mut self, action: SandboxAction) {
        let heaps = self.heaps.iter().copied();
        let edited = match action {
            SandboxAction::Resize { heap, size } => self.heaps.with(heap, size),
            SandboxAction::AddHeap => heaps.chain([1]).collect(),
            SandboxAction::RemoveHeap => heaps.take(self.heaps.len().saturating_sub(1)).collect(),
            SandboxAction::Marks(on) => return self.show_marks(on),
        };
        if fits(&edited) {
            self.set(edited);
        }
    }

    pub fn screen(&self, stage: StageId, device: Device) -> Screen<LearnAction> {
        let unplayed = Working::of_position(&Rules::nim(), &self.heaps);
        let (finished, scene) = (unplayed.clone().finished(), self.scene());
        let mut screen = Screen::new("sandbox", "Sandbox");
        screen.bar = Bar::Activity(closable("Sandbox"));
        screen.status = format!("Sandbox. {}. {}", scene.spoken(), finished.spoken());
        let mut table = Stage::Table(scene);
        screen.body = self.editor();
        if let Some((entry, worths)) = &self.worths {
            marks::mark(&mut table, entry, worths);
            let summary = marks::summary(entry.table(), worths).plain();
            screen.status = format!("{} {summary}", screen.status);
            (screen.body).extend(marks::blocks(entry.table(), worths, Some(&table)));
        }
        screen.show(stage, table);
        let advice = match device.can_point() {
            true => format!("Press or drag on a heap to set its height. {}", limits()),
            false => limits(),
        };
        screen.body.extend([
            Block::Panel(working::blocks(&finished, false)),
            Block::quiet(advice),
        ]);
        let set_up = Place::SetUp(Rules::nim(), Some(self.heaps.clone()));
        let play = Control::link("sandbox-play", "Play from here", set_up);
        let show = demo::button(0, format!("Heaps: {}", sizes(&self.heaps)), unplayed);
        screen.footer = vec![
            play.enabled(self.heaps.iter().any(|&size| size > 0)),
            show.primary().key(Key::Space).wrap(LearnAction::Demo),
        ];
        screen
    }

    fn scene(&self) -> Scene<LearnAction> {
        let winning = Take::balancing(&self.heaps).first().copied();
        let leftovers = Pairing {
            keeper: winning.map(|take| take.heap),
            ..Pairing::complete(&self.heaps)
        };
        let mut scene = match &self.worths {
            // Marks are hard to read on blocks of many colours.
            Some((_, worths)) if !worths.spots().is_empty() => Scene::new(&self.heaps),
            _ => working::paired(&leftovers),
        };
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

    fn editor(&self) -> Vec<Block<LearnAction>> {
        let stepper = |(heap, &size): (usize, &u64)| {
            let (id, label) = (
                format!("sandbox-{heap}"),
                format!("Heap {}", heap_name(heap)),
            );
            let set = move |size| resize(heap, size);
            Stepper::new(&id, label, size, 0..=LARGEST_HEAP, set).into()
        };
        let button = |id, label, action| Control::new(id, label, LearnAction::Edit(action));
        // These come first, so that they stay put as the list grows.
        let count = Block::Buttons(vec![
            button("sandbox-add", "Add heap", SandboxAction::AddHeap)
                .enabled(self.heaps.len() < MOST_HEAPS),
            button("sandbox-remove", "Remove heap", SandboxAction::RemoveHeap)
                .enabled(self.heaps.len() > 1),
            marks::switch(self.worths.is_some(), |on| {
                LearnAction::Edit(SandboxAction::Marks(on))
            }),
        ]);
        [count]
            .into_iter()
            .chain(self.heaps.iter().enumerate().map(stepper))
            .collect()
    }
}

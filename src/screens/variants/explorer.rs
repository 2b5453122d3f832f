//! An open map. Only what is in view is worked out, so panning and zooming ask for more.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::model::map::{Coordinates, Gesture, Layer, Plan, Survey, Viewport, spreadsheet};
use crate::route::Place;
use crate::rules::Solver;
use crate::screens::common::{Effect, Facts, Outbox};
use crate::view::{Direction, StageId};

const FIRST_SPAN: f32 = 24.0;
/// The pattern of a blocking game grows with the number of blocks.
const SPAN_A_BLOCK: f32 = 6.0;
/// The map grows in this many steps each time it doubles, so that a drag seldom asks for more.
const GROWTH_STEPS: u64 = 8;
/// An arrow moves the cursor by one cell, or by this much of the view if that is more.
const STRIDES_ACROSS: u64 = 64;
/// Frames quicker than this have time for more work.
const BRISK_FRAME: Duration = Duration::from_millis(22);
/// Frames slower than this are given less than a whole slice.
const SLOW_FRAME: Duration = Duration::from_millis(50);
const LARGEST_BUDGET: u64 = 8 * Solver::SLICE;

#[derive(Clone, Debug)]
pub enum MapAction {
    Layer(Layer),
    HeapCount(u64),
    Heap {
        heap: usize,
        size: u64,
    },
    /// Moves the cursor here, or starts a game if it is here already.
    Pick(Coordinates),
    Gesture(Gesture),
    Zoom {
        closer: bool,
    },
    /// Gives the arrows to the cursor, or back to the focus.
    Steer(bool),
    Step(Direction),
    Stop(bool),
    Play,
    SavePicture,
    SaveValues,
    /// Works out one more slice of the map.
    Continue,
}

pub struct Explorer {
    pub survey: Survey,
    pub stage: StageId,
    pub viewport: Viewport,
    pub steering: bool,
    pub stopped: bool,
    /// How many frames the present work has taken.
    pub frames_worked: u32,
    /// The player's own heaps, which another layer or number of heaps may have no room for.
    pub asked: Vec<u64>,
    budget: u64,
}

impl Explorer {
    pub fn new(plan: Plan) -> Self {
        let span = FIRST_SPAN.max(SPAN_A_BLOCK * plan.rules().shape().blocks as f32);
        let viewport = Viewport::from_origin(span).within(plan.side());
        let mut explorer = Self {
            viewport: viewport.showing(plan.cursor(), plan.side()),
            asked: plan.heaps().to_vec(),
            survey: Survey::new(plan),
            stage: StageId::default(),
            steering: false,
            stopped: false,
            frames_worked: 0,
            budget: Solver::SLICE,
        };
        explorer.work();
        explorer
    }

    pub fn plan(&self) -> &Plan {
        self.survey.plan()
    }

    pub fn update(&mut self, action: MapAction, facts: &Facts, out: &mut Outbox) {
        let (cursor, side) = (self.plan().cursor(), self.plan().side());
        match action {
            MapAction::Layer(layer) => self.reshape(|plan| plan.set_layer(layer)),
            MapAction::HeapCount(count) => {
                self.reshape(|plan| plan.set_heap_count(count as usize));
            }
            MapAction::Heap { heap, size } => {
                self.replan(|plan| plan.set_heap(heap, size));
                self.adopt(heap..=heap);
            }
            MapAction::Pick(place) if place == cursor => self.play(out),
            MapAction::Pick(place) => {
                self.steering = false;
                self.survey.replan(|plan| plan.set_cursor(place));
                self.adopt(0..=1);
            }
            MapAction::Gesture(gesture) => self.viewport = self.viewport.after(gesture, side),
            MapAction::Zoom { closer } => self.viewport = self.zoomed(closer),
            MapAction::Steer(steering) => self.steering = steering,
            MapAction::Step(direction) => {
                let place = self.stride(direction);
                self.replan(|plan| plan.set_cursor(place));
                self.adopt(0..=1);
            }
            MapAction::Stop(stopped) => self.stopped = stopped,
            MapAction::Play => self.play(out),
            MapAction::SavePicture => out.effect(Effect::SaveMap {
                name: self.file_name("png"),
                cells: self.survey.cells().clone(),
                layer: self.plan().layer(),
            }),
            MapAction::SaveValues => out.save_table(
                self.file_name("csv"),
                spreadsheet(self.survey.cells(), self.plan().layer()),
            ),
            MapAction::Continue => self.work_on(facts.frame_time),
        }
        if self.plan().is_strip() {
            self.viewport.corner[1] = 0.0;
        }
    }

    fn file_name(&self, extension: &str) -> String {
        let key = self.plan().rules().spec().key();
        format!(
            "nimsum-map-{}.{extension}",
            key.replace(|it: char| !it.is_alphanumeric(), "-")
        )
    }

    pub fn zoomed(&self, closer: bool) -> Viewport {
        let zoom = if closer { 2.0 } else { 0.5 };
        (self.viewport).zoomed(zoom, self.plan().cursor(), self.plan().side())
    }

    fn stride(&self, direction: Direction) -> Coordinates {
        let stride = (self.viewport.span as u64 / STRIDES_ACROSS).max(1);
        let [a, b] = self.plan().cursor();
        match direction {
            Direction::Left => [a.saturating_sub(stride), b],
            Direction::Right => [a + stride, b],
            Direction::Down => [a, b.saturating_sub(stride)],
            Direction::Up => [a, b + stride],
        }
    }

    /// Changes what the map has room for, and brings back as much of the player's heaps as fits.
    fn reshape(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut asked = std::mem::take(&mut self.asked);
        self.replan(|plan| {
            change(plan);
            asked.truncate(plan.heaps().len());
            for (heap, &size) in asked.iter().enumerate() {
                plan.set_heap(heap, size);
            }
        });
        asked.extend(self.plan().heaps().iter().skip(asked.len()));
        self.asked = asked;
    }

    /// Takes these heaps, as they now stand, for the player's own.
    fn adopt(&mut self, heaps: RangeInclusive<usize>) {
        let sizes = self.asked.iter_mut().zip(self.survey.plan().heaps());
        for (_, (asked, &size)) in sizes.enumerate().filter(|(heap, _)| heaps.contains(heap)) {
            *asked = size;
        }
    }

    /// The view follows the cursor if that moves.
    fn replan(&mut self, change: impl FnOnce(&mut Plan)) {
        let before = self.plan().cursor();
        let wiped = self.survey.replan(change);
        let (cursor, side) = (self.plan().cursor(), self.plan().side());
        self.viewport = self.viewport.within(side);
        if cursor != before {
            self.viewport = self.viewport.showing(cursor, side);
        }
        if wiped {
            (self.stage, self.stopped) = (StageId::default(), false);
            self.budget = Solver::SLICE;
            // A small map is ready at once, with no empty frame.
            self.work();
        }
    }

    /// Whether there is a move to make at the cursor.
    pub fn can_play(&self) -> bool {
        let position = self.plan().position(self.plan().cursor());
        position.is_some_and(|position| !self.plan().rules().is_over(&position))
    }

    fn play(&mut self, out: &mut Outbox) {
        if self.can_play() {
            self.steering = false;
            let (plan, cursor) = (self.plan(), self.plan().cursor());
            out.go(Place::SetUp(plan.rules().clone(), plan.position(cursor)));
        }
    }

    /// The side of the map that the view and the cursor need.
    pub fn wanted(&self) -> u64 {
        let [a, b] = self.plan().cursor();
        let needed = self.viewport.reach().max(a.max(b) + 1);
        let step = needed.next_power_of_two().div_ceil(2 * GROWTH_STEPS);
        needed.next_multiple_of(step).min(self.plan().side())
    }

    pub fn is_filled(&self) -> bool {
        self.survey.cells().side() >= self.wanted()
    }

    pub fn is_working(&self) -> bool {
        !self.stopped && !self.is_filled()
    }

    /// Takes on more work a frame for as long as frames stay quick.
    fn work_on(&mut self, elapsed: Duration) {
        if !self.is_working() {
            return;
        }
        let budget = match elapsed < BRISK_FRAME {
            true => self.budget + self.budget / 4,
            false => self.budget / 2,
        };
        let least = Solver::SLICE / if elapsed > SLOW_FRAME { 4 } else { 1 };
        self.budget = budget.clamp(least, LARGEST_BUDGET);
        self.work();
    }

    fn work(&mut self) {
        self.frames_worked = self.frames_worked.saturating_add(1);
        if self.survey.advance(self.wanted(), self.budget) {
            (self.frames_worked, self.budget) = (0, Solver::SLICE);
        }
    }
}

//! Describes an open map.

use std::time::Duration;

use super::explorer::{Explorer, MapAction};
use crate::model::map::{Cell, Layer, Plan};
use crate::route::Navigation;
use crate::rules::Method;
use crate::screens::common::kept::resized_heaps;
use crate::screens::common::{Device, copy_link};
use crate::view::{
    Block, Choices, Control, Direction, Icon, Key, Map, Screen, Setter, Stage, Stepper, Tone, Work,
};
use crate::words::{capitalised, count, in_sentence, number, signed, sizes};

/// Work that ends sooner than this comes and goes without a word.
const QUIET_FRAMES: u32 = 4;

impl Explorer {
    pub fn screen(&self, device: Device) -> Screen<MapAction> {
        let plan = self.plan();
        let title = format!("Map of {}", plan.rules().name());
        let mut screen = Screen::new("map", title);
        screen.set_activity(plan.rules().name(), self.bar_controls());
        screen.show(self.stage, Stage::Map(self.map()));
        screen.send_after(
            self.is_working().then_some(Duration::ZERO),
            MapAction::Continue,
        );
        screen.body = vec![Block::section(self.verdict())];
        screen.body.extend(layers(plan));
        screen.status = self.verdict() + ".";
        if let Some(resized) = resized_heaps(&self.asked, plan.heaps(), plan.sizes()) {
            screen.status += &format!(" {resized}");
            screen.body.push(Block::Text(resized.into(), Tone::Accent));
        }
        screen.body.extend(
            self.survey
                .period()
                .map(|period| Block::text(format!("{period}, which is proved."))),
        );
        screen.body.extend(steppers(plan));
        screen.body.push(Block::quiet(about(plan, device)));
        let save = |id, label, action| {
            Control::new(id, label, action)
                .quiet()
                .enabled(!self.is_working())
        };
        screen.body.push(Block::Buttons(vec![
            save("map-png", "Save as PNG", MapAction::SavePicture),
            save("map-csv", "Save as CSV", MapAction::SaveValues),
        ]));
        screen.footer = self.footer();
        screen.first_focus = Some("map".to_owned());
        // The plus sign shares a key with this one.
        screen.bind(Key::Letter('='), MapAction::Zoom { closer: true });
        if self.work_shown().is_some() {
            screen.status += match self.stopped {
                true => " The map is stopped.",
                false => " The map is being worked out.",
            };
        }
        screen
    }

    /// `3, 5: lost for the mover`.
    fn verdict(&self) -> String {
        let plan = self.plan();
        let verdict = match (self.survey.cells().get(plan.cursor()), plan.layer()) {
            (Some(Cell::Absent), _) => "not a position of this game".to_owned(),
            (None, _) => "not worked out yet".to_owned(),
            (Some(cell @ Cell::Surplus(surplus)), _) => format!(
                "{}, surplus {}",
                if cell.is_lost() { "lost" } else { "won" },
                signed(surplus.into())
            ),
            (Some(Cell::Lost), Layer::Grundy) => "lost, Grundy value 0".to_owned(),
            (Some(Cell::Lost), _) => "lost for the mover".to_owned(),
            (Some(Cell::Won(Some(value))), Layer::Grundy) => format!("won, Grundy value {value}"),
            (Some(Cell::Won(_)), _) => "won for the mover".to_owned(),
        };
        format!("{}: {verdict}", sizes(plan.heaps()))
    }

    fn work_shown(&self) -> Option<Work> {
        let fraction = self.survey.progress(self.wanted());
        let state = if self.stopped {
            "Stopped at"
        } else {
            "Working:"
        };
        let label = format!("{state} {}%", (fraction * 100.0) as u8);
        let shown = !self.is_filled() && (self.stopped || self.frames_worked >= QUIET_FRAMES);
        shown.then_some(Work { label, fraction })
    }

    fn bar_controls(&self) -> Vec<Control<MapAction>> {
        let label = if self.stopped { "Go on" } else { "Stop" };
        let stop = Control::new("map-stop", label, MapAction::Stop(!self.stopped));
        let back = match self.steering {
            true => Control::new("map-back", "Done", MapAction::Steer(false)),
            false => Control::link("map-back", "Back", Navigation::Back),
        };
        let stop = self.work_shown().map(|_| stop.quiet().key(Key::Space));
        vec![stop.unwrap_or(copy_link().icon(Icon::Link)), back.exit()]
    }

    fn footer(&self) -> Vec<Control<MapAction>> {
        let zoom = |closer, id, label, icon, key| {
            Control::new(id, label, MapAction::Zoom { closer })
                .icon(icon)
                .key(Key::Letter(key))
                .enabled(self.zoomed(closer).span != self.viewport.span)
        };
        let label = if self.can_play() {
            "Play from here"
        } else {
            "No moves here"
        };
        vec![
            zoom(false, "map-out", "Zoom out", Icon::ZoomOut, '-'),
            zoom(true, "map-in", "Zoom in", Icon::ZoomIn, '+'),
            Control::new("map-play", label, MapAction::Play)
                .primary()
                .enabled(self.can_play()),
        ]
    }

    fn map(&self) -> Map<MapAction> {
        let plan = self.plan();
        Map {
            id: self.stage,
            cells: self.survey.cells().clone(),
            growing: self.is_working(),
            layer: plan.layer(),
            viewport: self.viewport,
            cursor: plan.cursor(),
            steering: self.steering,
            golden_rays: plan.rules().method() == Some(Method::Wythoff),
            work: self.work_shown(),
            control: self.cursor_control(),
            pick: Setter::new(MapAction::Pick),
            gesture: Setter::new(MapAction::Gesture),
        }
    }

    /// The arrows pass over the map until it is pressed, and Escape frees them again.
    fn cursor_control(&self) -> Control<MapAction> {
        use Direction::{Down, Left, Right, Up};
        if !self.steering {
            return Control::new("map", "Move the cursor", MapAction::Steer(true));
        }
        let axes = if self.plan().is_strip() { 1 } else { 2 };
        let arrows = [[Left, Right], [Down, Up]].into_iter().take(axes).flatten();
        let control = Control::new("map", "Play from the cursor", MapAction::Play);
        arrows.fold(control, |map, way| map.arrow(way, MapAction::Step(way)))
    }
}

fn layers(plan: &Plan) -> Option<Block<MapAction>> {
    let layers = [
        ("Lost or won", Layer::Lost),
        ("Grundy values", Layer::Grundy),
    ];
    let choices = Choices::one("map-layer", "", layers, plan.layer(), MapAction::Layer);
    plan.has_grundy().then(|| choices.into())
}

/// The slice comes first, since the cursor can be moved on the map too.
fn steppers(plan: &Plan) -> Vec<Block<MapAction>> {
    let style = plan.rules().shape().style;
    let heap = |(heap, &size): (usize, &u64)| {
        let set = move |size| MapAction::Heap { heap, size };
        let label = match heap {
            0 | 1 => plan.rules().full_name(heap),
            _ => format!("Slice: {}", in_sentence(&plan.rules().full_name(heap))),
        };
        Block::from(Stepper::new(
            &format!("map-heap-{heap}"),
            label,
            size,
            plan.sizes(),
            set,
        ))
    };
    let mut blocks: Vec<Block<MapAction>> = plan.heaps().iter().enumerate().map(heap).collect();
    blocks.rotate_right(plan.slice().len());
    let (fewest, most) = plan.rules().heap_counts().into_inner();
    if fewest < most {
        let (heaps, set) = (plan.heaps().len() as u64, MapAction::HeapCount);
        let counts = fewest as u64..=most as u64;
        blocks.push(
            Stepper::new(
                "map-heaps",
                capitalised(style.noun()) + "s",
                heaps,
                counts,
                set,
            )
            .into(),
        );
    }
    blocks
}

/// What the picture means, and where it ends.
fn about(plan: &Plan, device: Device) -> String {
    let meaning = match plan.layer() {
        Layer::Lost => "With best play, whoever must move from a gold cell loses.",
        Layer::Surplus => {
            "A square’s surplus is the number of lost squares in line with it, less k. Below 0 they can all be blocked, so it is lost too."
        }
        Layer::Grundy => "A Grundy value is the least number that no move leads to.",
    };
    let largest = number(plan.side() - 1);
    let limit = if plan.side() < Plan::LARGEST_SIDE {
        let heaps = count(plan.heaps().len() as u64, "heap");
        format!("With {heaps}, this can be solved only up to {largest}.")
    } else {
        format!("The map goes up to {largest}.")
    };
    let note = match plan.rules().shape().state.initial() {
        [] => "",
        _ => " Each cell is the start of a game.",
    };
    let pan = if device.can_point() {
        " Drag to pan."
    } else {
        ""
    };
    format!("{meaning}{note} {limit}{pan}")
}

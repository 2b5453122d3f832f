//! Shares the room under the bar between the stage and the column of blocks.

use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::draw::Theme;
use crate::app::ui::column::Column;
use crate::app::ui::fields::footer;
use crate::app::view::{Block, Footprint, Layout, Scene, Screen};

/// The tallest that this screen's body has been. Going by it keeps the layout still as text changes.
#[derive(Default)]
pub struct TallestBody {
    screen: String,
    room: Vec2,
    height: f32,
}

impl TallestBody {
    fn including(&mut self, screen: &Screen, room: Rect, height: f32) -> f32 {
        if self.screen != screen.id || self.room != room.size() {
            (self.screen, self.room, self.height) = (screen.id.clone(), room.size(), 0.0);
        }
        self.height = self.height.max(height);
        self.height
    }
}

pub struct PageLayout<'a> {
    pub stage: Rect,
    /// The columns that never scroll, each with its top left corner.
    pub pinned: Vec<(Pos2, Column<'a>)>,
    pub body: Column<'a>,
    pub body_area: Rect,
}

pub fn lay_out<'a>(
    theme: &'a Theme,
    room: Rect,
    screen: &'a Screen,
    tallest: &mut TallestBody,
) -> PageLayout<'a> {
    let window = theme.egui.viewport_rect();
    let is_wide = window.width() >= 540.0 && window.aspect_ratio() > 1.1;
    let gutter = theme.by_screen(36.0, 16.0);
    match screen.layout {
        _ if screen.stage.is_none() => {
            let spreads = |block: &Block| matches!(block, Block::Columns(_) | Block::Cards(_));
            let (width, centring) = match screen.layout {
                Layout::Reading if screen.body.iter().any(spreads) => (1120.0, None),
                Layout::Reading => (680.0, None),
                _ => (500.0, Some(tallest)),
            };
            let area = narrowed(room, width * theme.text_scale);
            text_column(theme, area, screen, &screen.heading, centring)
        }
        _ if !is_wide => stacked(theme, room, screen, tallest),
        Layout::Hero => hero(theme, room, gutter, screen),
        Layout::Reading => {
            let area = room.with_max_x(room.left() + (room.width() * 0.5).min(640.0));
            let mut page = text_column(theme, area, screen, &screen.heading, None);
            page.stage = room.with_min_x(area.right() + gutter);
            page
        }
        Layout::Beside => {
            let width = (theme.by_screen(400.0, 370.0) * theme.text_scale).min(room.width() * 0.52);
            let area = room.with_min_x(room.right() - width);
            let stage = room.with_max_x(area.left() - gutter);
            // A phone on its side has no height to spare, so a short heading goes over the stage.
            let moved = (room.height() <= 420.0)
                .then(|| centred(theme, stage.width(), &screen.heading))
                .filter(|moved| moved.height <= room.height() * 0.45);
            let heading = moved.as_ref().map_or(&screen.heading[..], |_| &[]);
            let mut page = text_column(theme, area, screen, heading, Some(tallest));
            page.stage = stage;
            if let Some(moved) = moved {
                page.stage.min.y += moved.height;
                page.pinned.push((stage.min, moved));
            }
            page
        }
    }
}

fn narrowed(room: Rect, width: f32) -> Rect {
    Rect::from_center_size(room.center(), vec2(room.width().min(width), room.height()))
}

fn centred<'a>(theme: &'a Theme, width: f32, blocks: &'a [Block]) -> Column<'a> {
    let column = Column::new(theme, width);
    column.aligned(Align::Center).with(blocks)
}

/// The heading and the body over the footer. With `centring`, they are centred if they leave room.
/// Without it the footer stays at the foot, so that Next stays under the pointer as pages turn.
fn text_column<'a>(
    theme: &'a Theme,
    area: Rect,
    screen: &'a Screen,
    heading: &'a [Block],
    centring: Option<&mut TallestBody>,
) -> PageLayout<'a> {
    let gap = theme.by_screen(20.0, 8.0);
    let column = || Column::new(theme, area.width());
    let footer = footer(theme, area.width(), &screen.footer);
    let foot = footer.height_and(gap);
    let mut body = column().with(heading);
    let left = area.height() - foot - body.height - gap;
    body.append(gap, column().within(left).with(&screen.body));
    let wanted = centring.map(|tallest| tallest.including(screen, area, body.height) + foot);
    let used = wanted.unwrap_or(f32::INFINITY).min(area.height());
    let corner = area.min + vec2(0.0, (area.height() - used) * 0.45);
    PageLayout {
        stage: Rect::ZERO,
        pinned: vec![(corner + vec2(0.0, used - footer.height), footer)],
        body,
        body_area: Rect::from_min_size(corner, vec2(area.width(), (used - foot).max(0.0))),
    }
}

/// Large type on the left, with the footer straight under the heading, and the stage on the right.
fn hero<'a>(theme: &'a Theme, room: Rect, gutter: f32, screen: &'a Screen) -> PageLayout<'a> {
    let room = room.shrink2(vec2(theme.by_screen(room.width() * 0.033, 0.0), 0.0));
    let area = room.with_max_x(room.center().x);
    let mut body = Column::new(theme, area.width());
    body.large_text = !theme.compact;
    body = body.with(&screen.heading);
    let width = area.width().min(450.0 * theme.text_scale);
    let buttons = footer(theme, width, &screen.footer);
    let rest = Column::new(theme, width).with(&screen.body);
    body.append(theme.by_screen(36.0, 12.0), buttons);
    body.append(theme.by_screen(30.0, 12.0), rest);
    PageLayout {
        stage: room.with_min_x(area.right() + gutter),
        pinned: Vec::new(),
        body_area: area.with_min_y(area.top() + ((area.height() - body.height) * 0.42).max(0.0)),
        body,
    }
}

/// For a tall screen: the heading, the stage, the body and the footer, one under another.
fn stacked<'a>(
    theme: &'a Theme,
    room: Rect,
    screen: &'a Screen,
    tallest: &mut TallestBody,
) -> PageLayout<'a> {
    let (gap, area) = (theme.by_screen(16.0, 8.0), narrowed(room, 560.0));
    let column = || Column::new(theme, area.width());
    let footer = footer(theme, area.width(), &screen.footer);
    let (mut heading, mut body) = (centred(theme, area.width(), &screen.heading), column());
    if heading.height > area.height() * 0.25 {
        (heading, body) = (column(), column().with(&screen.heading));
    }
    let bottom = area.bottom() - footer.height_and(gap);
    let shared = (bottom - area.top() - heading.height - gap).max(0.0);
    let least_stage = match screen.scene() {
        Some(scene) if !scene.parts.is_empty() => {
            let has_heaps = |part: &Scene| matches!(part.footprint(), Footprint::Heaps(_));
            match &scene.parts[..] {
                [one, other] if has_heaps(one) && has_heaps(other) => shared * 0.5,
                [_, _] => shared * 0.6,
                // The panel of a working is what there is to read.
                _ if matches!(screen.body.first(), Some(Block::Panel(_))) => shared * 0.55,
                _ => shared * 0.7,
            }
        }
        Some(scene)
            if matches!(
                scene.footprint(),
                Footprint::Graph | Footprint::Squares([_, 4..=u64::MAX])
            ) =>
        {
            (shared * 0.7).min(room.width() + 50.0)
        }
        // Counters that can be grabbed must be thick enough for a finger.
        Some(scene) if scene.heaps.iter().any(|heap| heap.grab.is_some()) => shared * 0.5,
        Some(_) => (shared * 0.4).min(300.0),
        // Boards and maps want to be square.
        None => (shared * 0.7).min(room.width() + 30.0),
    };
    let mut rest = column().within(shared - least_stage - body.height);
    // The stage gives up some of its share if that saves the body from scrolling. A crowded one
    // can spare less.
    let give = least_stage
        * if least_stage > shared * 0.6 && screen.scene().is_some() {
            0.1
        } else {
            0.25
        };
    rest.give = give;
    if screen.layout == Layout::Hero {
        rest.align = Align::Center;
    }
    body.append(gap, rest.with(&screen.body));
    let mut height = tallest.including(screen, area, body.height);
    if height > shared - least_stage + give {
        height = shared - least_stage;
    }
    let stage_corner = room.min + vec2(0.0, heading.height);
    let footer_corner = pos2(area.left(), area.bottom() - footer.height);
    PageLayout {
        stage: Rect::from_min_size(stage_corner, vec2(room.width(), shared - height)),
        pinned: vec![(area.min, heading), (footer_corner, footer)],
        body,
        body_area: Rect::from_x_y_ranges(area.x_range(), bottom - height..=bottom),
    }
}

//! Shares the room under the bar between the stage and the column of blocks.

use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::ui::blocks::Column;
use crate::app::ui::button::Form;
use crate::app::ui::fields;
use crate::app::ui::pen::Pen;
use crate::app::ui::sheet::Sheet;
use crate::app::view::{Block, Layout, Screen, Stage};

/// The tallest that a screen's column has been. Layout goes by that, so that it stays put as text changes.
#[derive(Default)]
pub struct Steady {
    screen: String,
    room: Vec2,
    height: f32,
}

impl Steady {
    fn height(&mut self, screen: &Screen, room: Rect, height: f32) -> f32 {
        if self.screen != screen.id || self.room != room.size() {
            *self = Self {
                screen: screen.id.clone(),
                room: room.size(),
                height,
            };
        }
        self.height = self.height.max(height);
        self.height
    }
}

pub struct Plan<'a> {
    pub stage: Rect,
    /// Sheets that stay where they are put.
    pub pinned: Vec<(Pos2, Sheet<'a>)>,
    pub body: Sheet<'a>,
    pub body_area: Rect,
}

pub fn choose<'a>(
    pen: &Pen,
    window: Rect,
    room: Rect,
    screen: &'a Screen,
    steady: &mut Steady,
) -> Plan<'a> {
    match &screen.stage {
        None => without_stage(pen, room, screen, steady),
        Some(_) if window.width() >= 540.0 && window.aspect_ratio() > 1.1 => {
            wide(pen, room, screen, steady)
        }
        Some(_) => tall(pen, room, screen, steady),
    }
}

/// The heading and the body over the footer, in `area`: centred if `centred` and they leave room.
fn column<'a>(
    pen: &Pen,
    area: Rect,
    screen: &'a Screen,
    heading: &'a [Block],
    centred: bool,
    steady: &mut Steady,
) -> Plan<'a> {
    let gap = pen.pick(20.0, 8.0);
    let footer = fields::row(pen, area.width(), &screen.footer, Form::Large);
    let foot = if footer.height > 0.0 {
        footer.height + gap
    } else {
        0.0
    };
    let mut body = Column::new(pen, area.width()).lay_out(heading);
    let height = area.height() - foot - body.height - gap;
    body.append(
        gap,
        Column {
            height,
            ..Column::new(pen, area.width())
        }
        .lay_out(&screen.body),
    );
    // Pages that are turned keep their footer at the foot, so that Next stays under the pointer.
    let wanted = if centred {
        steady.height(screen, area, body.height) + foot
    } else {
        f32::INFINITY
    };
    let used = wanted.min(area.height());
    let top = area.top()
        + if centred {
            (area.height() - used) * 0.45
        } else {
            0.0
        };
    let body_area = Rect::from_min_size(
        pos2(area.left(), top),
        vec2(area.width(), (used - foot).max(0.0)),
    );
    Plan {
        stage: Rect::ZERO,
        pinned: vec![(pos2(area.left(), top + used - footer.height), footer)],
        body,
        body_area,
    }
}

fn without_stage<'a>(pen: &Pen, room: Rect, screen: &'a Screen, steady: &mut Steady) -> Plan<'a> {
    let reading = screen.layout == Layout::Reading;
    let spreads = screen
        .body
        .iter()
        .any(|block| matches!(block, Block::Columns(_) | Block::Cards(_)));
    let width = if reading && spreads {
        1120.0
    } else if reading {
        680.0
    } else {
        500.0
    };
    let area = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(width * pen.text_scale), room.height()),
    );
    column(pen, area, screen, &screen.heading, !reading, steady)
}

fn wide<'a>(pen: &Pen, room: Rect, screen: &'a Screen, steady: &mut Steady) -> Plan<'a> {
    let gutter = pen.pick(36.0, 16.0);
    match screen.layout {
        Layout::Hero => {
            let room = room.shrink2(vec2(pen.pick(room.width() * 0.033, 0.0), 0.0));
            let (area, stage) = room.split_left_right_at_fraction(0.5);
            let mut body = Column {
                grand: !pen.compact,
                ..Column::new(pen, area.width())
            }
            .lay_out(&screen.heading);
            let width = area.width().min(450.0 * pen.text_scale);
            body.append(
                pen.pick(36.0, 12.0),
                fields::row(pen, width, &screen.footer, Form::Large),
            );
            body.append(
                pen.pick(30.0, 12.0),
                Column::new(pen, width).lay_out(&screen.body),
            );
            let body_area =
                area.with_min_y(area.top() + ((area.height() - body.height) * 0.42).max(0.0));
            Plan {
                stage: stage.with_min_x(stage.left() + gutter),
                pinned: Vec::new(),
                body,
                body_area,
            }
        }
        Layout::Reading => {
            let (area, stage) =
                room.split_left_right_at_x(room.left() + (room.width() * 0.5).min(640.0));
            Plan {
                stage: stage.with_min_x(stage.left() + gutter),
                ..column(pen, area, screen, &screen.heading, false, steady)
            }
        }
        Layout::Beside => {
            let width = (pen.pick(400.0, 370.0) * pen.text_scale).min(room.width() * 0.52);
            let (stage, area) = room.split_left_right_at_x(room.right() - width);
            let stage = stage.with_max_x(stage.right() - gutter);
            // On a phone on its side, the column has no height to spare for the heading.
            let over_stage = Column {
                align: Align::Center,
                ..Column::new(pen, stage.width())
            }
            .lay_out(&screen.heading);
            if room.height() > 420.0 || over_stage.height > room.height() * 0.35 {
                return Plan {
                    stage,
                    ..column(pen, area, screen, &screen.heading, true, steady)
                };
            }
            let mut plan = column(pen, area, screen, &[], true, steady);
            plan.stage = stage.with_min_y(stage.top() + over_stage.height);
            plan.pinned.push((stage.min, over_stage));
            plan
        }
    }
}

fn tall<'a>(pen: &Pen, room: Rect, screen: &'a Screen, steady: &mut Steady) -> Plan<'a> {
    let gap = pen.pick(16.0, 8.0);
    let area = Rect::from_center_size(room.center(), vec2(room.width().min(560.0), room.height()));
    let column = Column::new(pen, area.width());
    let footer = fields::row(pen, area.width(), &screen.footer, Form::Large);
    let mut heading = Column {
        align: Align::Center,
        ..column
    }
    .lay_out(&screen.heading);
    let mut body = Sheet::new(area.width());
    if heading.height > area.height() * 0.25 {
        heading = Sheet::new(area.width());
        body = column.lay_out(&screen.heading);
    }
    let bottom = area.bottom()
        - if footer.height > 0.0 {
            footer.height + gap
        } else {
            0.0
        };
    let shared = (bottom - area.top() - heading.height - gap).max(0.0);
    let least_stage = match screen.stage {
        // These want to be square.
        Some(Stage::Map(_) | Stage::Board(_)) => (shared * 0.7).min(room.width() + 30.0),
        // Counters that can be grabbed must be thick enough for a finger.
        Some(Stage::Table(ref scene)) if scene.heaps.iter().any(|heap| heap.grab.is_some()) => {
            shared * 0.5
        }
        _ => (shared * 0.4).min(300.0),
    };
    let align = if screen.layout == Layout::Hero {
        Align::Center
    } else {
        Align::LEFT
    };
    body.append(
        gap,
        Column {
            height: shared - least_stage - body.height,
            align,
            ..column
        }
        .lay_out(&screen.body),
    );
    let wanted = steady.height(screen, area, body.height);
    // A little less stage is better than a last row that only scrolling would show.
    let body_height = if wanted <= shared - least_stage * 0.75 {
        wanted
    } else {
        shared - least_stage
    };
    let body_area = Rect::from_x_y_ranges(area.x_range(), bottom - body_height..=bottom);
    let stage = Rect::from_min_size(
        pos2(room.left(), area.top() + heading.height),
        vec2(room.width(), shared - body_height),
    );
    let pinned = vec![
        (area.min, heading),
        (pos2(area.left(), area.bottom() - footer.height), footer),
    ];
    Plan {
        stage,
        pinned,
        body,
        body_area,
    }
}

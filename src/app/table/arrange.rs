//! Where the heaps stand, and how large their counters are.

use egui::{Pos2, Rect, pos2, vec2};

use super::coin::FLATTENING;
use super::pieces::{Bundling, Piece, PieceId, is_power, pieces};
use crate::app::ui::pen::Pen;
use crate::app::view::Scene;
use crate::words::number;

/// A counter's thickness as a share of its width, when there is height enough.
const THICKNESS: f32 = 0.165;
/// On a phone, where a finger must hit one.
const COMPACT_THICKNESS: f32 = 0.22;
/// The gap between parts, in thicknesses.
const PART_GAP: f32 = 1.5;
/// A character's width in a number, as a share of the type size.
const DIGIT_WIDTH: f32 = 0.6;

/// The most that this deal has had to fit. Going by it keeps counters the same size from move to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    largest: u64,
    height: f32,
}

pub(super) struct Stack {
    /// The middle of the heap's footprint.
    pub base: Pos2,
    /// Everything that belongs to the heap, captions included.
    pub cell: Rect,
    /// Each piece, with the height of its underside above the base.
    pub pieces: Vec<(PieceId, Piece, f32)>,
}

pub(super) struct Arrangement {
    pub stacks: Vec<Stack>,
    pub coin_width: f32,
    /// Of one counter.
    pub thickness: f32,
    pub lettering: Lettering,
    /// The largest heap that the table is scaled for.
    pub largest: u64,
    pub caption: Rect,
    pub token: Rect,
}

struct Sizing {
    rows: usize,
    cell_width: f32,
    coin_width: f32,
    thickness: f32,
    lettering: Lettering,
}

/// How the heaps' sizes are set. Long numbers break at their commas, so that they stay legible.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub points: f32,
    pub lines: usize,
    pub groups_a_line: usize,
}

impl Lettering {
    pub fn size_height(self) -> f32 {
        self.points * (0.15 + 1.05 * self.lines as f32)
    }

    pub fn name_points(self) -> f32 {
        (self.points * 0.45).clamp(13.0, 20.0)
    }

    /// The room under a heap for its size and its name.
    pub fn height(self) -> f32 {
        self.size_height() + self.name_points() * 1.25 + 2.0
    }
}

pub(super) fn arrange(pen: &Pen, scene: &Scene, area: Rect, extent: &mut Extent) -> Arrangement {
    let totals = scene.heaps.iter().map(|heap| {
        heap.parts
            .iter()
            .fold(0u64, |total, part| total.saturating_add(part.count))
    });
    let largest = totals.max().unwrap_or(0);
    if largest < extent.largest / 4 && extent.largest > 30 {
        *extent = Extent::default();
    }
    extent.largest = extent.largest.max(largest);
    let bundling = Bundling::for_largest(extent.largest);
    let heaps: Vec<_> = scene
        .heaps
        .iter()
        .map(|heap| pieces(heap, bundling, &scene.red_heights))
        .collect();
    let gap = if bundling == Bundling::Singles {
        PART_GAP
    } else {
        PART_GAP * 0.6
    };
    for stack in &heaps {
        // One gap is always allowed for, so that picking a move rescales nothing.
        let gaps = stack.last().map_or(0, |(_, top)| top.part).max(1);
        let height =
            stack.iter().map(|(_, piece)| piece.thickness).sum::<f32>() + gaps as f32 * gap;
        extent.height = extent.height.max(height);
    }

    let caption_height = if scene.caption.is_some() {
        pen.pick(56.0, 42.0) * pen.text_scale
    } else {
        0.0
    };
    let (caption, rest) = area.split_top_bottom_at_y(area.top() + caption_height);
    let token_width = if scene.token.is_some() {
        pen.pick(110.0, 68.0)
    } else {
        0.0
    };
    let (floor, token) = rest.split_left_right_at_x(rest.right() - token_width);
    let sizing = best_sizing(pen, scene, floor, *extent);
    let tallest = extent.height * sizing.thickness + sizing.coin_width * 2.0 * FLATTENING;
    let row_height =
        (tallest + sizing.lettering.height() + 16.0).min(floor.height() / sizing.rows as f32);
    let top = floor.top() + (floor.height() - row_height * sizing.rows as f32) * 0.55;

    let per_row = heaps.len().div_ceil(sizing.rows).max(1);
    let count = heaps.len();
    let stacks = heaps.into_iter().enumerate().map(|(index, stack)| {
        let (row, place) = (index / per_row, index % per_row);
        let across = place as f32 - (per_row.min(count - row * per_row) - 1) as f32 / 2.0;
        // A ring runs clockwise, so its lower row reads backwards.
        let x = floor.center().x
            + sizing.cell_width
                * if scene.ring && row == 1 {
                    -across
                } else {
                    across
                };
        let cell = Rect::from_center_size(
            pos2(x, top + row_height * (row as f32 + 0.5)),
            vec2(sizing.cell_width, row_height),
        );
        let base = pos2(
            x,
            cell.bottom() - sizing.lettering.height() - sizing.coin_width * FLATTENING - 6.0,
        );
        let mut height = 0.0;
        let lifted = stack.into_iter().map(|(id, piece)| {
            let underside = (height + piece.part as f32 * gap) * sizing.thickness;
            height += piece.thickness;
            (id, piece, underside)
        });
        Stack {
            base,
            cell,
            pieces: lifted.collect(),
        }
    });
    let Sizing {
        coin_width,
        thickness,
        lettering,
        ..
    } = sizing;
    Arrangement {
        stacks: stacks.collect(),
        coin_width,
        thickness,
        lettering,
        largest: extent.largest,
        caption,
        token,
    }
}

/// One row with each size on one line, unless more make the counters and their numbers plainly larger.
fn best_sizing(pen: &Pen, scene: &Scene, floor: Rect, extent: Extent) -> Sizing {
    let count = scene.heaps.len().max(1);
    let shows_powers = scene
        .heaps
        .iter()
        .flat_map(|heap| &heap.parts)
        .any(|part| is_power(part.look));
    let largest = number(extent.largest);
    let groups = largest.split(',').count();
    let size = |rows: usize, groups_a_line: usize| {
        let cell_width = (floor.width() / count.div_ceil(rows) as f32).min(pen.pick(190.0, 150.0));
        let row_height = floor.height() / rows as f32;
        let lines = groups.div_ceil(groups_a_line);
        let characters = if lines == 1 {
            largest.len().max(2)
        } else {
            4 * groups_a_line
        };
        let tallest_type = (pen.pick(38.0, 28.0) * pen.text_scale)
            .min(row_height * 0.15 + 2.0)
            .min(row_height * 0.55 / lines as f32);
        let points = ((cell_width - 6.0) / (characters as f32 * DIGIT_WIDTH))
            .min(tallest_type)
            .max(1.0)
            .floor();
        let lettering = Lettering {
            points,
            lines,
            groups_a_line,
        };
        let headroom = (row_height - lettering.height() - 10.0).max(8.0);
        let widest = (cell_width * if shows_powers { 0.64 } else { 0.76 })
            .min(headroom * 0.9)
            .max(4.0);
        let thickness = ((headroom - widest * 2.0 * FLATTENING) / extent.height.max(1.0)).clamp(
            0.5,
            (widest * pen.pick(THICKNESS, COMPACT_THICKNESS)).max(0.5),
        );
        // Tall stacks thin their counters, and narrow them only a little.
        let coin_width = widest.min((thickness * 11.0).max(widest * 0.7));
        Sizing {
            rows,
            cell_width,
            coin_width,
            thickness,
            lettering,
        }
    };
    let merit = |sizing: &Sizing| {
        let legible = (sizing.lettering.points / 16.0).min(1.0).powi(6);
        let plainness =
            (sizing.rows as f32).powf(-0.75) * (sizing.lettering.lines as f32).powf(-0.4);
        (sizing.coin_width * sizing.thickness).sqrt() * legible * plainness
    };
    let rows = if scene.ring && count > 2 {
        2..=2
    } else {
        1..=count.min(4)
    };
    let sizings =
        rows.flat_map(|rows| (1..=groups).map(move |groups_a_line| size(rows, groups_a_line)));
    sizings
        .max_by(|a, b| merit(a).total_cmp(&merit(b)))
        .unwrap_or_else(|| size(1, groups))
}

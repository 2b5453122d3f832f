//! Where the heaps stand, and how large their counters are.

use bevy::prelude::Resource;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::counters::{self, Bundling, Counter, is_power};
use crate::app::draw::Theme;
use crate::app::table::coin::FLATTENING;
use crate::app::view::{Floor, Heap, Scene};
use crate::model::play::{GraphDrawing, MOST_SINGLES};
use crate::words::number;

/// A character's width in a number, as a share of the type size.
const DIGIT_WIDTH: f32 = 0.6;

/// That of each board in the scene.
#[derive(Resource)]
pub(in crate::app::table) struct Arrangements(pub(super) Vec<Arrangement>);

pub(super) struct Arrangement {
    pub stacks: Vec<Stack>,
    pub scale: Scale,
    pub extent: Extent,
    pub token: Rect,
    /// Where the vertices are, if the heaps stand on a graph.
    pub vertices: Vec<Pos2>,
}

pub(super) struct Stack {
    /// The middle of the heap's footprint.
    pub base: Pos2,
    /// The room for the heap, with its size and its name.
    pub cell: Rect,
    pub counters: Vec<Counter>,
}

/// The largest heap and the tallest stack so far. Going by them keeps counters one size all game.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub largest: u64,
    height: f32,
}

/// How large everything is drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    rows: usize,
    cell_width: f32,
    pub coin_width: f32,
    /// The thickness of a single counter.
    pub thickness: f32,
    /// The type size of the heaps' sizes. Long ones break at their commas into `lines` lines.
    pub points: f32,
    pub lines: usize,
    pub groups_a_line: usize,
    /// The size stands beside the name, for want of a line of its own.
    pub is_compact: bool,
}

impl Scale {
    pub fn name_points(self) -> f32 {
        (self.points * 0.45).clamp(13.0, 20.0)
    }

    pub fn name_height(self) -> f32 {
        self.name_points() * 1.25 + 2.0
    }

    /// The room under a heap for its size and its name.
    fn text_height(self) -> f32 {
        let lines = if self.is_compact {
            0.0
        } else {
            self.lines as f32
        };
        self.points * (0.15 + 1.05 * lines) + self.name_height()
    }

    /// Half the height of a counter's face.
    pub fn half_face(self) -> f32 {
        self.coin_width * FLATTENING
    }
}

pub(super) fn arrange(theme: &Theme, scene: &Scene, area: Rect, mut extent: Extent) -> Arrangement {
    let total = |heap: &Heap| (heap.parts.iter()).fold(0, |sum, p| p.count.saturating_add(sum));
    let largest = scene.heaps.iter().map(total).max().unwrap_or(0);
    // Marks are for single counters, so they end any bundling that is left from larger heaps.
    if extent.largest > MOST_SINGLES && (largest < extent.largest / 4 || scene.has_marks()) {
        extent = Extent::default();
    }
    extent.largest = extent.largest.max(largest);
    let bundling = Bundling::for_largest(extent.largest);
    let stack = |heap| counters::stack(heap, bundling, &scene.red_heights);
    let heaps: Vec<_> = scene.heaps.iter().map(stack).collect();
    for counters in &heaps {
        // One gap is always allowed for, so that picking a move rescales nothing.
        let (top, part) = counters.last().map_or((0.0, 0), |c| (c.top(), c.part));
        let spare = if part == 0 { bundling.part_gap() } else { 0.0 };
        extent.height = extent.height.max(top + spare);
    }

    if let Floor::Graph(drawing) = &scene.floor {
        return on_graph(theme, scene, drawing, heaps, area, extent);
    }
    let token_width = (scene.token.as_ref()).map_or(0.0, |_| {
        theme.by_screen(110.0, 68.0).min(area.width() / 3.0)
    });
    let (floor, token) = area.split_left_right_at_x(area.right() - token_width);
    let climb = match scene.floor {
        Floor::Stairs => (floor.height() * 0.3).min(36.0 * (heaps.len() as f32 - 1.0)),
        _ => 0.0,
    };
    let rise = climb / (heaps.len() as f32 - 1.0).max(1.0);
    let scale = best_scale(theme, scene, floor.with_min_y(floor.top() + climb), extent);
    let tallest = extent.height * scale.thickness + 2.0 * scale.half_face() + climb;
    let row_height = (tallest + scale.text_height() + 16.0).min(floor.height() / scale.rows as f32);
    let top = floor.top() + (floor.height() - row_height * scale.rows as f32) * 0.55;
    let (count, per_row) = (heaps.len(), heaps.len().div_ceil(scale.rows).max(1));
    let stacks = heaps.into_iter().enumerate().map(|(index, counters)| {
        let (row, place) = (index / per_row, index % per_row);
        let across = place as f32 - (per_row.min(count - row * per_row) - 1) as f32 / 2.0;
        // A ring runs clockwise, so its lower row reads backwards.
        let direction = if scene.is_ring() && row == 1 {
            -1.0
        } else {
            1.0
        };
        let x = floor.center().x + scale.cell_width * across * direction;
        let centre = pos2(x, top + row_height * (row as f32 + 0.5));
        let cell = Rect::from_center_size(centre, vec2(scale.cell_width, row_height));
        let y = cell.bottom() - scale.text_height() - scale.half_face() - 6.0 - rise * index as f32;
        Stack {
            base: pos2(x, y),
            cell,
            counters,
        }
    });
    Arrangement {
        stacks: stacks.collect(),
        scale,
        extent,
        token,
        vertices: Vec::new(),
    }
}

/// Lowers the heaps of neighbouring boards to one floor, so that level heaps look level.
pub(super) fn level(arrangements: &mut [Arrangement], boards: &[Scene], floors: &[Rect]) {
    let ground = |(it, board): (&Arrangement, &Scene)| {
        let is_plain = it.scale.rows == 1 && !matches!(board.floor, Floor::Graph(_));
        Some(it.stacks.first().filter(|_| is_plain)?.base.y)
    };
    let grounds: Vec<_> = arrangements.iter().zip(boards).map(ground).collect();
    for ((arrangement, ground), floor) in arrangements.iter_mut().zip(&grounds).zip(floors) {
        let &Some(ground) = ground else { continue };
        let beside = |(other, room): (&Option<f32>, &Rect)| {
            other.filter(|_| room.bottom() == floor.bottom())
        };
        let lowest = grounds
            .iter()
            .zip(floors)
            .filter_map(beside)
            .fold(ground, f32::max);
        for stack in &mut arrangement.stacks {
            let drop = (lowest - ground).min(floor.bottom() - stack.cell.bottom());
            stack.base.y += drop;
            stack.cell = stack.cell.translate(vec2(0.0, drop));
        }
    }
}

/// Each heap in the largest cell that keeps it clear of the others.
fn on_graph(
    theme: &Theme,
    scene: &Scene,
    drawing: &GraphDrawing,
    heaps: Vec<Vec<Counter>>,
    area: Rect,
    extent: Extent,
) -> Arrangement {
    let area = Rect::from_center_size(
        area.center(),
        area.size().min(vec2(area.height() * 1.5, 620.0)),
    );
    let cell_at = |place: [f32; 2], size: Vec2| {
        Rect::from_min_size(area.min + (area.size() - size) * Vec2::from(place), size)
    };
    let is_roomy = |&size: &Vec2| {
        let cells = || {
            drawing
                .heaps
                .iter()
                .map(|&place| cell_at(place, size).expand(2.0))
        };
        // Vertices lie level with the foot of a cell, about a third of the way up it.
        let covers = |cell: Rect| {
            drawing.vertices.iter().any(|&place| {
                cell.expand(4.0)
                    .contains(cell_at(place, size).lerp_inside(vec2(0.5, 0.68)))
            })
        };
        (drawing.graph.directed || !cells().any(covers))
            && size.y <= area.height()
            && cells()
                .enumerate()
                .all(|(index, cell)| !cells().take(index).any(|other| other.intersects(cell)))
    };
    let widest = (area.width() * 0.27).min(theme.by_screen(150.0, 110.0)) as u16;
    let mut sizes = (24..=widest)
        .rev()
        .map(|width| vec2(1.0, 1.3) * f32::from(width));
    let size = sizes.find(is_roomy).unwrap_or(vec2(24.0, 31.0));
    let scale = best_scale(theme, scene, Rect::from_min_size(area.min, size), extent);
    let foot = scale.text_height() + scale.half_face() + 2.0;
    let base = |place| cell_at(place, size).center_bottom() - vec2(0.0, foot);
    let stack = |(&place, counters)| Stack {
        base: base(place),
        cell: cell_at(place, size),
        counters,
    };
    Arrangement {
        stacks: drawing.heaps.iter().zip(heaps).map(stack).collect(),
        scale,
        extent,
        token: Rect::NOTHING,
        vertices: drawing.vertices.iter().copied().map(base).collect(),
    }
}

/// One row with each size on one line, unless more make the counters and their numbers plainly larger.
fn best_scale(theme: &Theme, scene: &Scene, floor: Rect, extent: Extent) -> Scale {
    // On a graph, the floor is the cell of one heap.
    let is_cell = matches!(scene.floor, Floor::Graph(_));
    let count = if is_cell { 1 } else { scene.heaps.len().max(1) };
    let mut parts = scene.heaps.iter().flat_map(|heap| &heap.parts);
    let shows_powers = parts.any(|part| is_power(part.look));
    let largest = number(extent.largest);
    let groups = largest.split(',').count();
    let scale = |rows: usize, groups_a_line: usize| {
        let cell_width = floor.width() / count.div_ceil(rows) as f32;
        let cell_width = cell_width.min(theme.by_screen(190.0, 150.0));
        let row_height = floor.height() / rows as f32;
        let lines = groups.div_ceil(groups_a_line);
        let characters = match lines {
            1 => largest.len().max(2),
            _ => 4 * groups_a_line,
        };
        let points = (theme.by_screen(38.0, 28.0) * theme.text_scale)
            .min(row_height * 0.15 + 2.0)
            .min(row_height * 0.55 / lines as f32)
            .min((cell_width - 6.0) / (characters as f32 * DIGIT_WIDTH));
        let mut scale = Scale {
            rows,
            cell_width,
            points: points.max(1.0).floor(),
            lines,
            groups_a_line,
            is_compact: is_cell && row_height < 130.0,
            ..Scale::default()
        };
        let headroom =
            (row_height - scale.text_height() - if is_cell { 3.0 } else { 10.0 }).max(8.0);
        let share = if shows_powers { 0.64 } else { 0.76 };
        let widest = (cell_width * share).min(headroom * 0.9).max(4.0);
        // A pane is one of several, whose counters should be of a size.
        let widest = if scene.title.is_empty() {
            widest
        } else {
            widest.min(theme.by_screen(110.0, 70.0))
        };
        // Counters are thicker on a phone, where a finger must hit one.
        let thickest = widest * theme.by_screen(0.165, 0.22);
        let fitting = (headroom - widest * 2.0 * FLATTENING) / extent.height.max(1.0);
        scale.thickness = fitting.min(thickest).max(0.05);
        // Tall stacks thin their counters, and narrow them only a little.
        scale.coin_width = widest.min((scale.thickness * 11.0).max(widest * 0.7));
        scale
    };
    let merit = |scale: &Scale| {
        let legible = (scale.points / 16.0).min(1.0).powi(6);
        let plainness = (scale.rows as f32).powf(-0.75) * (scale.lines as f32).powf(-0.4);
        (scale.coin_width * scale.thickness).sqrt() * legible * plainness
    };
    let rows = match scene.floor {
        Floor::Ring if count > 2 => 2..=2,
        Floor::Stairs => 1..=1,
        _ => 1..=count.min(4),
    };
    let scales = rows.flat_map(|rows| (1..=groups).map(move |groups| scale(rows, groups)));
    let best = scales.max_by(|a, b| merit(a).total_cmp(&merit(b)));
    best.unwrap_or_else(|| scale(1, groups))
}

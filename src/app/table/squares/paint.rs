//! Paints the squares, and their pieces where their motions have got to.

use bevy::prelude::{Has, If, Local, Query, Res};
use egui::{Order, Shape, pos2, vec2};

use super::grid::Grid;
use super::place::counted_pose;
use super::{PieceEntity, axes, figures, touch};
use crate::app::draw::{Canvas, CanvasParam, faded, outline, panel};
use crate::app::table::coin::Coin;
use crate::app::table::motion::Pose;
use crate::app::table::panes::Panes;
use crate::app::table::{Leaving, Motion, queen, sign};
use crate::app::view::{Glow, Shown, Tile, Tiling};
use crate::model::play::{Figure, Frame, Lay, Row};

pub(super) fn paint_squares(
    (shown, panes): (Res<Shown>, If<Res<Panes>>),
    pieces: Query<(&PieceEntity, &Motion, Has<Leaving>)>,
    mut param: CanvasParam,
    mut coin: Local<Option<Coin>>,
    mut press: Local<Option<touch::Press>>,
) {
    let Some(scene) = shown.scene().filter(|scene| !scene.covered) else {
        return;
    };
    let canvas = &mut param.open("squares", Order::Background);
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    let boards = scene.boards().iter().zip(&panes.floors).enumerate();
    let boards =
        boards.filter_map(|(board, (scene, &floor))| Some((board, scene.tiling()?, floor)));
    let (mut grids, mut coins) = (Vec::<(&Tiling, Grid)>::new(), Vec::new());
    for (board, tiling, floor) in boards {
        let grid = Grid::fitting(theme, tiling, floor);
        tiling
            .tiles
            .iter()
            .for_each(|tile| paint_tile(canvas, grid, &tiling.frame, tile));
        axes::paint(canvas, grid, &tiling.frame);
        tiling
            .rows
            .iter()
            .for_each(|row| paint_row(canvas, grid, row));
        if let Some(hovered) = touch::follow_pointer(
            canvas,
            (board, tiling),
            grid,
            floor,
            scene.release.as_ref(),
            &mut press,
        ) {
            canvas.add(outline(
                grid.rect(hovered).shrink(1.0),
                7.0,
                (1.5, palette.picked),
            ));
        }
        grids.push((tiling, grid));
    }

    for (entity, motion, is_leaving) in &pieces {
        let pose = motion.pose();
        match entity.piece.figure {
            Figure::Coin => coins.push(pose),
            Figure::Queen => canvas.add(queen::figure(
                palette,
                pose.place.to_pos2(),
                pose.width * 0.54,
                faded(pose.tint, pose.opacity),
            )),
            Figure::Block => canvas.add(figures::block(palette, &pose)),
            Figure::Turtle { .. } => canvas.add(figures::turtle(palette, &pose)),
            Figure::Skittle => {
                let height = if is_leaving {
                    motion.from.thickness
                } else {
                    pose.thickness
                };
                canvas.add(figures::skittle(palette, &pose, height.max(1.0)));
            }
        }
    }
    for &(tiling, grid) in &grids {
        let counted = tiling
            .tiles
            .iter()
            .filter(|tile| tile.glow == Glow::Counted);
        coins.extend(counted.map(|tile| counted_pose(palette, grid, tile.square)));
    }
    paint_coins(canvas, &mut coin, coins);
    for (tiling, grid) in grids {
        for tile in &tiling.tiles {
            paint_count(canvas, grid, tile, tiling.coins_on(tile.square));
            paint_worth(canvas, grid, tile);
        }
    }
}

fn paint_coins(canvas: &Canvas, cache: &mut Option<Coin>, mut poses: Vec<Pose>) {
    let Some(width) = poses.iter().map(|pose| pose.width).reduce(f32::max) else {
        return;
    };
    let coin = Coin::cached(cache, canvas.theme, width);
    let mut mesh = coin.mesh();
    // Lower coins go first, so that each covers the face of the one beneath.
    poses.sort_by(|a, b| b.place.y.total_cmp(&a.place.y));
    (poses.iter()).for_each(|pose| coin.stamp(&mut mesh, &canvas.theme.palette, pose));
    canvas.add(mesh);
}

fn paint_tile(canvas: &Canvas, grid: Grid, frame: &Frame, tile: &Tile) {
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    let (rect, rounding) = (
        grid.rect(tile.square).shrink(1.0),
        (grid.tile.x * 0.16).min(8.0),
    );
    let is_lost = tile.note.as_ref().is_some_and(|&(_, is_lost)| is_lost);
    let is_bare = match frame.lay {
        Lay::Strip => tile.label.is_empty(),
        _ => frame.is_off(tile.square),
    };
    match tile.glow {
        Glow::None if is_bare => {}
        Glow::None if frame.lay == Lay::Chess && (tile.square[0] + tile.square[1]) % 2 == 1 => {
            canvas.add(panel(rect, rounding, palette.panel, (1.0, palette.line)))
        }
        Glow::None => canvas.add(panel(rect, rounding, palette.raised, (1.0, palette.line))),
        Glow::Open => canvas.add(panel(
            rect,
            rounding,
            palette.picked_fill,
            (1.0, palette.line),
        )),
        Glow::Lit | Glow::Counted => canvas.add(panel(
            rect,
            rounding,
            palette.picked_fill,
            (1.5, palette.picked),
        )),
    }
    if tile.glow == Glow::Open && tile.worth.is_none() && !is_bare {
        canvas.add(Shape::circle_filled(
            rect.center(),
            grid.piece_width() * 0.1,
            palette.picked,
        ));
    }
    if let Some((note, _)) = &tile.note {
        let font = theme.exact_font(grid.tile.min_elem() * 0.55).bold();
        let font = font.ink(if is_lost {
            palette.accent
        } else {
            palette.text
        });
        canvas.add(
            font.fitted(note, rect.width() * 0.8)
                .centred_on(rect.center()),
        );
    }
    // Numbers of two digits need a gap between them, or they read as one.
    let share = if frame.size[0] > 10 { 0.52 } else { 0.62 };
    let font = theme
        .exact_font((grid.foot * 0.62).min(grid.tile.x * share))
        .medium()
        .quiet();
    canvas.add(font.line(&tile.label).centred_on(grid.under(tile.square)));
}

/// A line under a row of skittles, and under that its name and its size.
fn paint_row(canvas: &Canvas, grid: Grid, row: &Row) {
    let (theme, columns) = (canvas.theme, row.columns.clone().collect::<Vec<_>>());
    for (index, line) in columns.chunk_by(|&a, &b| grid.in_line(a, b)).enumerate() {
        let span = grid
            .rect([line[0], 0])
            .union(grid.rect([line[line.len() - 1], 0]));
        let ends = span.shrink(grid.tile.x * 0.1).x_range();
        canvas.add(Shape::hline(
            ends,
            span.bottom() + 2.0,
            (2.0, theme.palette.cancelled),
        ));
        let font = theme.exact_font(grid.foot * 0.66).bold();
        let words = match index {
            0 => font.fitted(
                &format!("{} {}", row.name, row.size()),
                span.width() + grid.tile.x * 0.8,
            ),
            _ => font
                .quiet()
                .fitted(&format!("…{}", row.name), span.width() + grid.tile.x * 0.8),
        };
        canvas.add(words.centred_on(pos2(span.center().x, span.bottom() + grid.foot * 0.55)));
    }
}

/// On a small board, two coins on one square look much like one.
fn paint_count(canvas: &Canvas, grid: Grid, tile: &Tile, coins: usize) {
    if coins < 2 {
        return;
    }
    let (theme, radius) = (canvas.theme, (grid.piece_width() * 0.26).clamp(6.5, 12.0));
    let centre = grid.rect(tile.square).right_top() + vec2(-0.6, 0.6) * radius;
    let font = theme
        .exact_font(radius * 1.5)
        .bold()
        .ink(theme.palette.panel);
    canvas.add(Shape::circle_filled(centre, radius, theme.palette.text));
    canvas.add(font.line(&coins.to_string()).centred_on(centre));
}

fn paint_worth(canvas: &Canvas, grid: Grid, tile: &Tile) {
    let (palette, width) = (&canvas.theme.palette, grid.piece_width());
    let centre = grid.rect(tile.square).center_top() + vec2(0.0, width * 0.2);
    match tile.worth {
        Some(true) => canvas.add(sign::winning(palette, centre, width * 0.22)),
        Some(false) => canvas.add(sign::losing(palette.wrong, centre, (width * 0.1).max(2.5))),
        None => {}
    }
}

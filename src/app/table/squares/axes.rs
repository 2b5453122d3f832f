//! The numbers and letters round a board that has more than one row.

use egui::{Pos2, vec2};

use super::grid::{Grid, MARGIN};
use crate::app::draw::{Canvas, outline};
use crate::model::play::{Frame, Lay};
use crate::rules::Track;
use crate::words::heap_name;

pub(super) fn paint(canvas: &Canvas, grid: Grid, frame: &Frame) {
    let [columns, rows] = frame.size;
    let font = canvas
        .theme
        .exact_font((grid.tile.x * 0.55).min(15.0))
        .medium()
        .quiet();
    let write = |text: &str, centre: Pos2| canvas.add(font.line(text).centred_on(centre));
    match frame.lay {
        Lay::Strip => {}
        Lay::Chess => {
            (0..columns).for_each(|it| write(&it.to_string(), grid.under([it, 0])));
            (0..rows).for_each(|it| {
                write(
                    &it.to_string(),
                    grid.rect([0, it]).left_center() - vec2(MARGIN / 2.0, 0.0),
                )
            });
            canvas.add(outline(
                grid.rect([0, 0]).shrink(1.5),
                4.0,
                (1.5, canvas.theme.palette.accent),
            ));
        }
        Lay::Track(Track::Plane { .. }) => {
            (1..columns).for_each(|it| write(&it.to_string(), grid.rect([it, 0]).center()));
            (1..rows).for_each(|it| write(&it.to_string(), grid.rect([0, it]).center()));
        }
        Lay::Track(track) => {
            let numbered = u64::from(track == Track::Lanes)..columns;
            numbered.for_each(|it| write(&it.to_string(), grid.under([it, rows - 1])));
            for row in 0..rows {
                write(
                    &heap_name(row as usize),
                    grid.rect([columns - 1, row]).right_center() + vec2(MARGIN / 2.0, 0.0),
                );
                if track == Track::Lanes {
                    write("off", grid.rect([0, row]).center());
                }
            }
        }
    }
}

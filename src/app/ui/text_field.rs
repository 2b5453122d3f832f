//! Lays out and paints a text field, and the letter pad under it.

use egui::text::CCursor;
use egui::{Align2, CursorIcon, Rect, Shape, pos2, vec2};

use super::TOUCH;
use super::button::Slot;
use super::column::{Column, Item};
use crate::app::draw::{Canvas, ROUNDING, panel};
use crate::app::view::{Control, TextField, Tone};
use crate::words::can_show;

/// The page's input, which lies over the field, has the same.
const PADDING: f32 = 14.0;
const KEY_GAP: f32 = 3.0;

pub(super) fn add_field<'a>(column: &mut Column<'a>, field: &'a TextField) {
    let theme = column.theme;
    let area = column.row(theme.by_screen(54.0, 48.0) * theme.text_scale);
    column.items.push(Item::TextField(area, field));
    let tone = if field.is_refused {
        Tone::Wrong
    } else {
        Tone::Quiet
    };
    let font = theme.font(16.0).ink(theme.palette.tone(tone));
    column.gap(8.0);
    column.text_row(font.wrapped(&field.hint, column.width));
}

pub(super) fn paint(canvas: &mut Canvas, rect: Rect, field: &TextField) {
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    if canvas.pressable(rect, &field.control).hover.is_some() {
        theme.egui.set_cursor_icon(CursorIcon::Text);
    }
    let edge = if field.is_refused {
        palette.wrong
    } else {
        palette.faint
    };
    canvas.add(panel(rect, ROUNDING, palette.panel, (1.5, edge)));

    // The hint says which character this stands for, and why.
    let shown = field.text.replace(|it| !can_show(it), "?");
    let text = theme.font(20.0).medium().line(&shown);
    let room = rect.shrink2(vec2(PADDING, 0.0));
    let caret = text.galley.pos_from_cursor(CCursor::new(field.caret));
    // A long text slides, to keep its caret in view.
    let left = room.left() - (caret.left() - room.width()).max(0.0);
    let heights = room.center().y - caret.height() / 2.0..=room.center().y + caret.height() / 2.0;
    let painter = canvas.ui.painter_at(room.expand(2.0));
    painter.add(text.at(pos2(left, room.center().y), Align2::LEFT_CENTER));
    painter.add(Shape::vline(
        left + caret.left(),
        heights,
        (2.0, palette.picked),
    ));
}

/// Rows of a length that divides a page of 36 keys.
pub(super) fn add_letters<'a>(column: &mut Column<'a>, keys: &'a [Control]) {
    let width = column.width + KEY_GAP;
    let fits = |&across: &usize| across as f32 * (TOUCH + KEY_GAP) <= width;
    let across = [12, 9, 6].into_iter().find(fits).unwrap_or(4);
    let pitch = width / across as f32;
    for row in keys.chunks(across) {
        column.gap(KEY_GAP);
        let top = column.row(TOUCH).top();
        for (index, key) in row.iter().enumerate() {
            let corner = pos2(index as f32 * pitch, top);
            let rect = Rect::from_min_size(corner, vec2(pitch - KEY_GAP, TOUCH));
            column.add_button(rect, key, Slot::Field);
        }
    }
}

//! Draws a dialog over the screen.

use egui::{Align2, Id, Rect, Sense, Shape, Vec2, pos2, vec2};

use super::button::Slot;
use super::column::Column;
use super::{TOUCH, fields, scroll};
use crate::app::draw::{Canvas, panel};
use crate::app::view::{Block, Dialog, DialogSize};

pub(super) fn draw(canvas: &mut Canvas, dialog: &Dialog) {
    let (theme, palette, window) = (canvas.theme, &canvas.theme.palette, canvas.ui.max_rect());
    let room = window.shrink(theme.by_screen(28.0, 6.0));
    let padding = theme.by_screen(26.0, 14.0);
    let spreads = |block: &Block| matches!(block, Block::Columns(_));
    let widest = match (dialog.size, dialog.body.iter().any(spreads)) {
        (DialogSize::Narrow, _) if room.height() > 440.0 => 400.0,
        (DialogSize::Page, _) if room.height() > 440.0 => 480.0,
        (_, true) => 1220.0,
        _ => 620.0,
    };
    let width = (widest * theme.text_scale).min(room.width()) - 2.0 * padding;

    let mut header = Column::new(theme, width);
    let row = header.row(TOUCH + theme.by_screen(30.0, 14.0));
    let font = theme.font(theme.by_screen(26.0, 21.0)).bold();
    let title = font.fitted(&dialog.title, width - TOUCH - 8.0);
    header.add(title.inside(row, Align2::LEFT_CENTER));
    let close = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(TOUCH), row);
    header.add_button(close, &dialog.close, Slot::Field);
    let body = Column::new(theme, width).with(&dialog.body);
    let footer = fields::footer(theme, width, &dialog.footer);
    let foot = padding + footer.height_and(theme.by_screen(18.0, 10.0));
    let wanted = match dialog.size {
        DialogSize::Page => 580.0 * theme.text_scale,
        _ => header.height + body.height + foot,
    };
    let height = wanted.min(room.height());
    // A phone's keyboard covers the lower half of the screen.
    let anchor = dialog
        .text_field()
        .map_or(Align2::CENTER_CENTER, |_| Align2::CENTER_TOP);
    let inside = anchor.align_size_within_rect(vec2(width, height), room);
    let card = inside.expand2(vec2(padding, 0.0));

    let fill = palette.ground.lerp_to_gamma(palette.panel, 0.5);
    canvas.add(Shape::rect_filled(window, 0.0, palette.backdrop));
    canvas.add(panel(card, 18.0, fill, (1.5, palette.line)));
    let behind = canvas.ui.interact(window, Id::new("behind"), Sense::CLICK);
    let point = behind.interact_pointer_pos();
    if behind.clicked() && !dialog.holds_edit && point.is_some_and(|point| !card.contains(point)) {
        canvas.send(dialog.close.action.clone());
    }
    let top = card.top() + header.height;
    let body_area = Rect::from_x_y_ranges(inside.x_range(), top..=top.max(card.bottom() - foot));
    let footer_corner = pos2(inside.left(), card.bottom() - padding - footer.height);
    header.paint(canvas, inside.min);
    scroll::paint(canvas, body, body_area, window, &dialog.id);
    footer.paint(canvas, footer_corner);
}

//! Draws a dialog over the screen.

use egui::{
    Align2, Color32, Id, LayerId, Order, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2,
};

use super::blocks::Column;
use super::button::{Button, Form};
use super::fields;
use super::pen::Type;
use super::sheet::{Sheet, text_at};
use super::surface::Surface;
use super::theme::{self, TOUCH, Weight};
use crate::app::view::{Block, Dialog};

pub(super) fn draw(surface: &mut Surface, overlay: &Dialog) {
    let pen = &surface.pen;
    let window = pen.ctx.viewport_rect();
    let layer = LayerId::new(Order::Foreground, Id::new("overlay"));
    let mut ui = Ui::new(
        pen.ctx.clone(),
        layer.id,
        UiBuilder::new().layer_id(layer).max_rect(window),
    );

    let room = window.shrink(pen.pick(28.0, 6.0));
    let padding = pen.pick(26.0, 14.0);
    let has_columns = overlay
        .body
        .iter()
        .any(|block| matches!(block, Block::Columns(_)));
    let widest = match (overlay.narrow, has_columns) {
        (true, _) if room.height() > 440.0 => 400.0,
        (_, true) => 1220.0,
        _ => 620.0,
    };
    let width = (widest * pen.text_scale).min(room.width()) - 2.0 * padding;
    let head = TOUCH + pen.pick(30.0, 14.0);
    let body = Column::new(pen, width).lay_out(&overlay.body);
    let footer = fields::row(pen, width, &overlay.footer, Form::Large);
    let foot = padding
        + if footer.height > 0.0 {
            footer.height + pen.pick(18.0, 10.0)
        } else {
            0.0
        };
    let card = Rect::from_center_size(
        room.center(),
        vec2(
            width + 2.0 * padding,
            (head + body.height + foot).min(room.height()),
        ),
    );
    let inside = card.shrink2(vec2(padding, 0.0));

    let mut header = Sheet::new(width);
    let middle = head / 2.0;
    let title = pen.fitted(
        &overlay.title,
        Type(pen.pick(26.0, 21.0), Weight::Bold),
        theme::TEXT,
        width - TOUCH - 8.0,
    );
    header.shape(text_at(pos2(0.0, middle), Align2::LEFT_CENTER, title));
    let close = Align2::RIGHT_CENTER.anchor_size(pos2(width, middle), vec2(TOUCH, TOUCH));
    header.button(close, Button::new(pen, &overlay.close, Form::Plain, TOUCH));

    ui.painter()
        .rect_filled(window, 0.0, Color32::from_black_alpha(215));
    ui.painter().rect(
        card,
        18.0,
        theme::GROUND.lerp_to_gamma(theme::PANEL, 0.5),
        Stroke::new(1.5, theme::LINE),
        StrokeKind::Inside,
    );
    let backdrop = ui.interact(window, Id::new("backdrop"), Sense::CLICK);
    if backdrop.clicked()
        && backdrop
            .interact_pointer_pos()
            .is_some_and(|point| !card.contains(point))
    {
        surface.send(overlay.close.action.clone());
    }
    header.paint(surface, &mut ui, inside.min);
    let body_area = Rect::from_x_y_ranges(
        inside.x_range(),
        card.top() + head..=(card.bottom() - foot).max(card.top() + head),
    );
    body.paint_within(surface, &mut ui, body_area, window, &overlay.id);
    let footer_corner = pos2(inside.left(), card.bottom() - padding - footer.height);
    footer.paint(surface, &mut ui, footer_corner);
}

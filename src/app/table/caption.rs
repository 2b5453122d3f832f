//! The line or two of words over a board.

use egui::{Align, Rect};

use crate::app::draw::{Canvas, Theme};
use crate::words::with_sums_whole;

/// Parts the stage's area into a band for the caption, if there is one, and the rest.
pub(super) fn split(theme: &Theme, area: Rect, caption: &Option<String>) -> (Rect, Rect) {
    let height = theme.by_screen(56.0, 42.0) * theme.text_scale;
    area.split_top_bottom_at_y(area.top() + caption.as_ref().map_or(0.0, |_| height))
}

/// Paints a caption as large as fits its band.
pub(super) fn paint(canvas: &Canvas, band: Rect, caption: &Option<String>) {
    let Some(text) = caption else { return };
    let text = &with_sums_whole(text);
    let set = |size: f32| {
        let font = canvas.theme.font(size).medium().align(Align::Center);
        let (natural, room) = (font.line(text).width(), band.width().min(680.0));
        // Two even lines look better than one word left over.
        let width = if natural > room { natural * 0.66 } else { room };
        font.wrapped(text, width.min(room))
    };
    let sizes = [canvas.theme.by_screen(20.0, 16.0), 15.0, 14.0].into_iter();
    let fitting = sizes.map(set).find(|t| t.height() <= band.height() + 2.0);
    let words = fitting.unwrap_or_else(|| set(13.0));
    canvas.add(words.centred_on(band.center()));
}

//! A column of shapes and controls that has been laid out but not yet painted.

use egui::{Align, Align2, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::button::{ButtonLayout, Slot};
use super::{chart, meters, text_field};
use crate::app::draw::{Canvas, Text, Theme};
use crate::app::view::{Chart, Control, Plot, TextField};

pub(super) enum Item<'a> {
    Shape(Shape),
    Button(Rect, ButtonLayout<'a>),
    Chart(Rect, &'a Chart),
    Plot(Rect, &'a Plot),
    /// A row that can be pressed, under the shapes that follow it.
    Link(Rect, &'a Control),
    TextField(Rect, &'a TextField),
}

/// Positions are measured from its top left corner. It grows downwards, from `height`.
pub(super) struct Column<'a> {
    pub theme: &'a Theme,
    pub width: f32,
    pub height: f32,
    /// How tall it may grow before it scrolls. Options tighten to fit.
    pub max_height: f32,
    /// How much more the stage would give up, to save it from scrolling.
    pub give: f32,
    pub align: Align,
    /// Paragraphs are in the home screen's larger text.
    pub large_text: bool,
    pub items: Vec<Item<'a>>,
}

impl<'a> Column<'a> {
    pub fn new(theme: &'a Theme, width: f32) -> Self {
        Self {
            theme,
            width: width.max(1.0),
            height: 0.0,
            max_height: f32::INFINITY,
            give: 0.0,
            align: Align::LEFT,
            large_text: false,
            items: Vec::new(),
        }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn within(self, max_height: f32) -> Self {
        Self { max_height, ..self }
    }

    /// Its height and a gap beside it, or nothing if it is empty.
    pub fn height_and(&self, gap: f32) -> f32 {
        self.height + if self.height > 0.0 { gap } else { 0.0 }
    }

    /// Adds space at the bottom, unless the column is empty.
    pub fn gap(&mut self, gap: f32) {
        self.height = self.height_and(gap);
    }

    /// Adds an empty row at the bottom, and returns it.
    pub fn row(&mut self, height: f32) -> Rect {
        self.height += height;
        Rect::from_min_size(pos2(0.0, self.height - height), vec2(self.width, height))
    }

    /// Adds a row of text at the bottom, aligned as it was set.
    pub fn text_row(&mut self, text: Text) {
        let anchor = Align2([text.galley.job.halign, Align::TOP]);
        let row = self.row(text.height());
        self.add(text.inside(row, anchor));
    }

    /// Adds another column at the bottom, after a gap if there is anything in both.
    pub fn append(&mut self, gap: f32, other: Self) {
        if other.height > 0.0 {
            self.gap(gap);
            self.paste(pos2(0.0, self.height), other);
        }
    }

    /// Adds another column with its top left at `corner`, and grows to hold it.
    pub fn paste(&mut self, corner: Pos2, other: Self) {
        self.height = self.height.max(corner.y + other.height);
        self.items.extend(other.moved(corner.to_vec2()));
    }

    pub fn add(&mut self, shape: Shape) {
        self.items.push(Item::Shape(shape));
    }

    pub fn add_button(&mut self, rect: Rect, control: &'a Control, slot: Slot) {
        let button = ButtonLayout::new(self.theme, control, slot, rect.width());
        self.items.push(Item::Button(rect, button));
    }

    fn moved(self, by: Vec2) -> impl Iterator<Item = Item<'a>> {
        self.items.into_iter().map(move |mut item| {
            match &mut item {
                Item::Shape(shape) => shape.translate(by),
                Item::Button(rect, _)
                | Item::Chart(rect, _)
                | Item::Plot(rect, _)
                | Item::Link(rect, _)
                | Item::TextField(rect, _) => *rect = rect.translate(by),
            }
            item
        })
    }

    pub fn paint(self, canvas: &mut Canvas, corner: Pos2) {
        for item in self.moved(corner.round().to_vec2()) {
            match item {
                Item::Shape(shape) => canvas.add(shape),
                Item::Button(rect, button) => button.paint(canvas, rect),
                Item::TextField(rect, field) => text_field::paint(canvas, rect, field),
                Item::Chart(rect, data) => chart::paint(canvas, rect, data),
                Item::Plot(rect, plot) => chart::paint_plot(canvas, rect, plot),
                Item::Link(rect, control) => meters::paint_link(canvas, rect, control),
            }
        }
    }
}

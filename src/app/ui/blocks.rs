//! Lays out a column of blocks.

use egui::epaint::RectShape;
use egui::{Align, Align2, Stroke, StrokeKind, pos2, vec2};

use super::button::Form;
use super::pen::{Pen, Type};
use super::sheet::Sheet;
use super::theme::{self, Weight};
use super::{binary, chart, data, fields, icons};
use crate::app::view::{Block, Prose, Rank, Tone};

/// The least width of one of several columns, or of a card.
const COLUMN_WIDTH: f32 = 340.0;
const CARD_WIDTH: f32 = 250.0;
/// Any wider, and the eye loses its row.
const WIDEST_TABLE: f32 = 560.0;

#[derive(Clone, Copy)]
pub(super) struct Column<'p> {
    pub pen: &'p Pen,
    pub width: f32,
    /// How tall it may be before it scrolls. Options tighten to fit.
    pub height: f32,
    pub align: Align,
    /// The home screen's larger text.
    pub grand: bool,
}

impl<'p> Column<'p> {
    pub fn new(pen: &'p Pen, width: f32) -> Self {
        Self {
            pen,
            width: width.max(1.0),
            height: f32::INFINITY,
            align: Align::LEFT,
            grand: false,
        }
    }

    pub fn lay_out<'a>(self, blocks: &'a [Block]) -> Sheet<'a> {
        let mut sheet = Sheet::new(self.width);
        let mut previous = None;
        for block in blocks {
            let gap = previous.map_or(0.0, |previous| self.gap_between(previous, block));
            sheet.append(
                gap,
                Self {
                    height: self.height - sheet.height - gap,
                    ..self
                }
                .block(block),
            );
            previous = Some(block);
        }
        sheet
    }

    fn gap_between(self, above: &Block, below: &Block) -> f32 {
        match (above, below) {
            (Block::Heading(_, Rank::Hero, _), _) => self.pen.pick(14.0, 6.0),
            (Block::Heading(..), Block::Text(..) | Block::List { .. }) => self.pen.pick(6.0, 4.0),
            (_, Block::Heading(_, _, Tone::Plain))
            | (Block::Panel(_), Block::Columns(_))
            | (Block::Figures(_), _) => self.pen.pick(26.0, 18.0),
            (Block::Text(..), Block::Text(..)) => self.pen.pick(10.0, 8.0),
            _ => self.pen.pick(14.0, 10.0),
        }
    }

    fn block<'a>(self, block: &'a Block) -> Sheet<'a> {
        let Self { pen, width, .. } = self;
        match block {
            Block::Heading(text, rank, tone) => self.heading(text, *rank, *tone),
            Block::Text(prose, tone) => {
                let style = if self.grand {
                    Type(20.0, Weight::Regular)
                } else {
                    pen.body()
                };
                let mut sheet = Sheet::new(width);
                sheet.add_text(pen.paragraph(prose, style, theme::tone(*tone), width, self.align));
                sheet
            }
            Block::List { numbered, items } => self.list(*numbered, items),
            Block::Buttons(controls) => fields::row(pen, width, controls, Form::Small),
            Block::Options(controls) => fields::options(pen, width, self.height, controls),
            Block::Cards(controls) => {
                let columns = (width / (CARD_WIDTH * pen.text_scale)) as usize;
                let columns = if controls.len() == 1 { 1 } else { columns };
                fields::grid(pen, width, controls, Form::Card, columns, 0.0)
            }
            Block::Keypad(controls) => {
                let columns = if pen.ctx.viewport_rect().height() < 440.0 {
                    6
                } else {
                    3
                };
                fields::grid(
                    pen,
                    width,
                    controls,
                    Form::Plain,
                    columns,
                    pen.pick(54.0, 48.0),
                )
            }
            Block::Choices(choices) => fields::choices(pen, width, choices),
            Block::Stepper(stepper) => fields::stepper(pen, width, stepper),
            Block::Marks(marks) => data::marks(width, marks, self.align),
            Block::Binary(table) => binary::lay_out(pen, width, table),
            Block::Table { header, rows } => {
                data::table(pen, width.min(WIDEST_TABLE * pen.text_scale), header, rows)
            }
            Block::Figures(figures) => data::figures(pen, width, figures),
            Block::Chart(data) => chart::lay_out(pen, width, data),
            Block::Meters(meters) => data::meters(pen, width, meters),
            Block::Panel(blocks) => self.panel(blocks),
            Block::Columns(groups) => self.columns(groups),
        }
    }

    fn heading<'a>(self, text: &str, rank: Rank, tone: Tone) -> Sheet<'a> {
        let pen = self.pen;
        let signed = matches!(tone, Tone::Right | Tone::Wrong);
        let size = match rank {
            Rank::Hero => pen.pick(46.0, 30.0),
            Rank::Title if signed => pen.pick(25.0, 21.0),
            Rank::Title => pen.pick(29.0, 22.0),
            Rank::Section => pen.pick(20.0, 18.0),
        };
        let indent = if signed {
            size * pen.text_scale * 1.05
        } else {
            0.0
        };
        let style = pen.shrunk(
            text,
            Type(size, Weight::Bold),
            self.width - indent,
            (size * 0.8).max(18.0) * pen.text_scale,
        );
        let colour = theme::tone(tone);
        let words = pen.wrapped(
            text,
            style,
            colour,
            self.width - indent,
            if signed { Align::LEFT } else { self.align },
        );
        let mut sheet = Sheet::new(self.width);
        if !signed {
            sheet.add_text(words);
            return sheet;
        }
        let left = (self.width - indent - words.size().x) * self.align.to_factor();
        let first_line = words.size().y / words.rows.len().max(1) as f32;
        let sign = if tone == Tone::Right {
            icons::tick
        } else {
            icons::cross
        };
        sheet.shape(sign(
            pos2(left + indent * 0.36, first_line / 2.0),
            indent * 0.27,
            colour,
        ));
        sheet.strip(words.size().y);
        sheet.text(pos2(left + indent, 0.0), Align2::LEFT_TOP, words);
        sheet
    }

    fn list<'a>(self, numbered: bool, items: &[Prose]) -> Sheet<'a> {
        let (pen, indent) = (self.pen, 26.0 * self.pen.text_scale);
        let mut sheet = Sheet::new(self.width);
        for (index, item) in items.iter().enumerate() {
            let bullet = if numbered {
                format!("{}.", index + 1)
            } else {
                "•".to_owned()
            };
            let words = pen.paragraph(
                item,
                pen.body(),
                theme::TEXT,
                self.width - indent,
                Align::LEFT,
            );
            sheet.gap(6.0);
            let corner = sheet.strip(words.size().y).min;
            sheet.text(
                corner,
                Align2::LEFT_TOP,
                pen.paragraph(
                    &bullet.into(),
                    pen.body(),
                    theme::BRASS,
                    f32::INFINITY,
                    Align::LEFT,
                ),
            );
            sheet.text(corner + vec2(indent, 0.0), Align2::LEFT_TOP, words);
        }
        sheet
    }

    fn panel<'a>(self, blocks: &'a [Block]) -> Sheet<'a> {
        let padding = self.pen.pick(20.0, 12.0);
        let mut column = Self::new(self.pen, self.width - 2.0 * padding);
        if matches!(blocks.first(), Some(Block::Figures(_))) {
            column.align = Align::Center;
        }
        let inside = column.lay_out(blocks);
        let mut sheet = Sheet::new(self.width);
        let card = sheet.strip(inside.height + 2.0 * padding);
        sheet.shape(RectShape::new(
            card,
            16.0,
            theme::PANEL,
            Stroke::new(1.5, theme::LINE),
            StrokeKind::Inside,
        ));
        sheet.paste(pos2(padding, padding), inside);
        sheet
    }

    fn columns<'a>(self, groups: &'a [Vec<Block>]) -> Sheet<'a> {
        let gutter = self.pen.pick(32.0, 20.0);
        let fitting = ((self.width + gutter) / (COLUMN_WIDTH * self.pen.text_scale)) as usize;
        let count = fitting.clamp(1, groups.len().max(1));
        let width = (self.width + gutter) / count as f32 - gutter;
        let mut sheet = Sheet::new(self.width);
        for row in groups.chunks(count) {
            sheet.gap(self.pen.pick(26.0, 18.0));
            let top = sheet.height;
            for (index, group) in row.iter().enumerate() {
                let column = Self::new(self.pen, width).lay_out(group);
                sheet.height = sheet.height.max(top + column.height);
                sheet.paste(pos2(index as f32 * (width + gutter), top), column);
            }
        }
        sheet
    }
}

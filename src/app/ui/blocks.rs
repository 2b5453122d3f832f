//! Lays out a screen's blocks in a column.

use std::slice;

use egui::{Align, Align2, pos2};

use super::button::Slot;
use super::column::Column;
use super::{binary, calendar, chart, data, fields, icons, meters, table, text_field};
use crate::app::draw::{Theme, panel};
use crate::app::view::{Block, Prose, Rank, Tone};

/// The least width of one of several columns.
const COLUMN_WIDTH: f32 = 340.0;

impl<'a> Column<'a> {
    /// This column with `blocks` added at the bottom.
    pub fn with(mut self, blocks: &'a [Block]) -> Self {
        let mut previous = None;
        for block in blocks {
            let gap = previous.map_or(0.0, |above| gap_between(self.theme, above, block));
            let mut part = Self::new(self.theme, self.width).aligned(self.align);
            part.max_height = self.max_height - self.height - gap;
            (part.give, part.large_text) = (self.give, self.large_text);
            add_block(&mut part, block);
            self.append(gap, part);
            previous = Some(block);
        }
        self
    }
}

fn gap_between(theme: &Theme, above: &Block, below: &Block) -> f32 {
    match (above, below) {
        (Block::Heading(_, Rank::Hero, _), _) => theme.by_screen(14.0, 6.0),
        (Block::Heading(..), Block::Text(..) | Block::List { .. }) => theme.by_screen(6.0, 4.0),
        (_, Block::Heading(_, _, Tone::Plain))
        | (Block::Panel(_), Block::Columns(_))
        | (Block::Columns(_), Block::Columns(_) | Block::Choices(_))
        | (Block::Figures(_) | Block::Readout(..), _) => theme.by_screen(26.0, 18.0),
        (Block::Text(..), Block::Text(..)) => theme.by_screen(10.0, 8.0),
        _ => theme.by_screen(14.0, 10.0),
    }
}

/// Fills an empty column with one block.
fn add_block<'a>(column: &mut Column<'a>, block: &'a Block) {
    match block {
        Block::Heading(text, rank, tone) => add_heading(column, text, *rank, *tone),
        Block::Text(prose, tone) => add_paragraph(column, prose, *tone),
        Block::List { numbered, items } => add_list(column, *numbered, items),
        Block::Buttons(controls) => fields::add_buttons(column, controls, Slot::Row),
        Block::Options(controls) => fields::add_options(column, controls),
        Block::Cards(controls) => fields::add_cards(column, controls),
        Block::Keypad(controls) => fields::add_keypad(column, controls),
        Block::Letters(controls) => text_field::add_letters(column, controls),
        Block::TextField(field) => text_field::add_field(column, field),
        Block::Choices(choices) => fields::add_choices(column, choices),
        Block::Stepper(stepper) => fields::add_stepper(column, stepper),
        Block::Marks(marks) => data::add_marks(column, marks),
        Block::Binary(table) => binary::add_table(column, table),
        Block::Table { header, rows } => table::add_table(column, header, rows),
        Block::Figures(figures) => data::add_figures(column, figures, Tone::Quiet),
        Block::Readout(figure, tone) => data::add_figures(column, slice::from_ref(figure), *tone),
        Block::Chart(chart) => chart::add_chart(column, chart),
        Block::Plot(plot) => chart::add_plot(column, plot),
        Block::Meters(meters) => meters::add_meters(column, meters),
        Block::MeterLinks(links) => meters::add_links(column, links),
        Block::Calendar(days) => calendar::add_calendar(column, days),
        Block::Panel(blocks) => add_panel(column, blocks),
        Block::Columns(groups) => add_columns(column, groups),
    }
}

fn add_heading(column: &mut Column, text: &str, rank: Rank, tone: Tone) {
    let (theme, ink) = (column.theme, column.theme.palette.tone(tone));
    let sign: Option<fn(_, _, _) -> _> = match tone {
        Tone::Right => Some(icons::tick),
        Tone::Wrong => Some(icons::cross),
        _ => None,
    };
    let size = match rank {
        Rank::Hero => theme.by_screen(46.0, 30.0),
        Rank::Title if sign.is_some() => theme.by_screen(25.0, 21.0),
        Rank::Title => theme.by_screen(29.0, 22.0),
        Rank::Section => theme.by_screen(20.0, 18.0),
    };
    let font = theme.font(size).bold().ink(ink);
    let indent = sign.map_or(0.0, |_| font.points * 1.05);
    let room = column.width - indent;
    let font = font.shrunk(text, room, (size * 0.8).max(18.0) * theme.text_scale);
    let Some(sign) = sign else {
        return column.text_row(font.align(column.align).wrapped(text, room));
    };
    let words = font.wrapped(text, room);
    let left = (room - words.width()) * column.align.to_factor();
    let middle = words.height() / words.lines().max(1) as f32 / 2.0;
    column.row(words.height());
    column.add(sign(pos2(left + indent * 0.36, middle), indent * 0.27, ink));
    column.add(words.at(pos2(left + indent, 0.0), Align2::LEFT_TOP));
}

fn add_paragraph(column: &mut Column, prose: &Prose, tone: Tone) {
    let font = match column.large_text {
        true => column.theme.font(20.0),
        false => column.theme.body_font(),
    };
    let font = font.ink(column.theme.palette.tone(tone));
    column.text_row(font.align(column.align).paragraph(prose, column.width));
}

fn add_list(column: &mut Column, numbered: bool, items: &[Prose]) {
    let (theme, font) = (column.theme, column.theme.body_font());
    let indent = 26.0 * theme.text_scale;
    for (number, item) in (1..).zip(items) {
        let bullet = match numbered {
            true => format!("{number}.").into(),
            false => "•".into(),
        };
        let bullet = font.paragraph(&bullet, f32::INFINITY);
        let words = font.paragraph(item, column.width - indent);
        column.gap(6.0);
        let (row, corner) = (column.row(words.height()), Align2::LEFT_TOP);
        column.add(bullet.ink(theme.palette.accent).inside(row, corner));
        column.add(words.inside(row.with_min_x(indent), corner));
    }
}

fn add_panel<'a>(column: &mut Column<'a>, blocks: &'a [Block]) {
    let (padding, palette) = (column.theme.by_screen(20.0, 12.0), &column.theme.palette);
    let mut inside = Column::new(column.theme, column.width - 2.0 * padding);
    if matches!(blocks.first(), Some(Block::Figures(_))) {
        inside.align = Align::Center;
    }
    let inside = inside.with(blocks);
    let card = column.row(inside.height + 2.0 * padding);
    column.add(panel(card, 16.0, palette.panel, (1.5, palette.line)));
    column.paste(pos2(padding, padding), inside);
}

fn add_columns<'a>(column: &mut Column<'a>, groups: &'a [Vec<Block>]) {
    let (theme, gutter) = (column.theme, column.theme.by_screen(32.0, 20.0));
    let fitting = ((column.width + gutter) / (COLUMN_WIDTH * theme.text_scale)) as usize;
    let count = fitting.clamp(1, groups.len().max(1));
    let pitch = (column.width + gutter) / count as f32;
    for row in groups.chunks(count) {
        column.gap(theme.by_screen(26.0, 18.0));
        let top = column.height;
        for (index, blocks) in row.iter().enumerate() {
            let group = Column::new(theme, pitch - gutter).with(blocks);
            column.paste(pos2(index as f32 * pitch, top), group);
        }
    }
}

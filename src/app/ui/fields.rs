//! Lays out groups of controls.

use egui::{Rect, pos2, vec2};

use super::TOUCH;
use super::button::{ButtonLayout, Slot};
use super::column::{Column, Item};
use crate::app::draw::Theme;
use crate::app::view::{Choices, Control, Stepper, Style};

/// The least width of a card.
const CARD_WIDTH: f32 = 250.0;

/// Options of so few characters, which are numbers, stand two to a row at least.
const SHORT_OPTION: usize = 4;

/// The space between neighbouring controls.
fn spacing(theme: &Theme) -> f32 {
    theme.by_screen(10.0, 6.0)
}

/// One row of buttons with these widths, all as tall as the tallest, and at least `height`.
fn add_row<'a>(column: &mut Column<'a>, cells: &[(&'a Control, f32)], slot: Slot, height: f32) {
    let lay_out = |&(control, width)| ButtonLayout::new(column.theme, control, slot, width);
    let buttons: Vec<ButtonLayout> = cells.iter().map(lay_out).collect();
    let height = buttons.iter().fold(height, |most, b| most.max(b.height));
    let mut corner = column.row(height).min;
    for (button, &(_, width)) in buttons.into_iter().zip(cells) {
        let rect = Rect::from_min_size(corner, vec2(width, height));
        column.items.push(Item::Button(rect, button));
        corner.x += width + spacing(column.theme);
    }
}

/// The controls of one row of a grid, each with the width that puts `across` of them in `column`.
fn cells<'a>(column: &Column, row: &'a [Control], across: usize) -> Vec<(&'a Control, f32)> {
    let gap = spacing(column.theme);
    let width = (column.width + gap) / across as f32 - gap;
    row.iter().map(|control| (control, width)).collect()
}

fn add_grid<'a>(
    column: &mut Column<'a>,
    all: &'a [Control],
    slot: Slot,
    across: usize,
    height: f32,
) {
    for row in all.chunks(across) {
        column.gap(spacing(column.theme));
        add_row(column, &cells(column, row, across), slot, height);
    }
}

pub(super) fn add_cards<'a>(column: &mut Column<'a>, cards: &'a [Control]) {
    let fitting = (column.width / (CARD_WIDTH * column.theme.text_scale)) as usize;
    let across = if cards.len() == 1 { 1 } else { fitting.max(1) };
    add_grid(column, cards, Slot::Card, across, 0.0);
}

pub(super) fn add_keypad<'a>(column: &mut Column<'a>, keys: &'a [Control]) {
    let is_low = column.theme.egui.viewport_rect().height() < 440.0;
    let height = column.theme.by_screen(54.0, 48.0);
    add_grid(
        column,
        keys,
        Slot::Field,
        if is_low { 6 } else { 3 },
        height,
    );
}

/// The roomiest arrangement that needs no scrolling, or else the shortest: one under another, then
/// several to a row, then in smaller type.
pub(super) fn add_options<'a>(column: &mut Column<'a>, options: &'a [Control]) {
    let (theme, gap) = (column.theme, spacing(column.theme));
    let most_across = |slot: Slot, least: f32| {
        let widths = options.iter().map(|option| slot.least_width(theme, option));
        (((column.width + gap) / (widths.fold(least, f32::max) + gap)) as usize).clamp(1, 3)
    };
    let is_short =
        |option: &Control| option.label.len() <= SHORT_OPTION && option.detail.is_empty();
    let mut best = option_grid(
        column,
        options,
        Slot::Option,
        1 + usize::from(options.iter().all(is_short)),
    );
    for (slot, least) in [(Slot::Option, 130.0), (Slot::TightOption, 80.0)] {
        // The stage gives way before the type does.
        let give = if slot == Slot::Option {
            0.0
        } else {
            column.give
        };
        for across in 1..=most_across(slot, least) {
            if best.height <= column.max_height + give {
                break;
            }
            let grid = option_grid(column, options, slot, across);
            if grid.height < best.height {
                best = grid;
            }
        }
    }
    column.append(0.0, best);
}

fn option_grid<'a>(
    column: &Column<'a>,
    options: &'a [Control],
    slot: Slot,
    across: usize,
) -> Column<'a> {
    const LEAST_GAP: f32 = 4.0;
    let theme = column.theme;
    let pitch = (column.max_height + LEAST_GAP) / options.len().div_ceil(across).max(1) as f32;
    let gap = (pitch - TOUCH).clamp(LEAST_GAP, spacing(theme)).floor();
    let height = (pitch - gap)
        .clamp(TOUCH, theme.by_screen(60.0, 54.0))
        .floor();
    let mut grid = Column::new(theme, column.width);
    for row in options.chunks(across) {
        grid.gap(gap);
        add_row(&mut grid, &cells(column, row, row.len()), slot, height);
    }
    grid
}

pub(super) fn footer<'a>(theme: &'a Theme, width: f32, controls: &'a [Control]) -> Column<'a> {
    let mut footer = Column::new(theme, width);
    add_buttons(&mut footer, controls, Slot::Footer);
    footer
}

/// Buttons side by side, going on to a new row when they must. Boxed ones stretch to fill a row.
pub(super) fn add_buttons<'a>(column: &mut Column<'a>, controls: &'a [Control], slot: Slot) {
    if (controls.first()).is_some_and(|control| control.style == Style::Tab) {
        return add_tabs(column, controls, slot);
    }
    let (width, gap) = (column.width, spacing(column.theme));
    let used = |cells: &[(&Control, f32)]| cells.iter().map(|cell| cell.1 + gap).sum::<f32>();
    let mut rows: Vec<Vec<(&Control, f32)>> = Vec::new();
    for control in controls {
        let natural = slot.natural_width(column.theme, control).min(width);
        match rows.last_mut() {
            Some(cells) if used(cells) + natural <= width => cells.push((control, natural)),
            _ => rows.push(vec![(control, natural)]),
        }
    }
    let stretch = |control: &Control| match control.style {
        Style::Primary => 3.0,
        Style::Secondary => 1.0,
        Style::Quiet | Style::Tab | Style::Icon(_) => 0.0,
    };
    for mut cells in rows {
        let shares: f32 = cells.iter().map(|cell| stretch(cell.0)).sum();
        let spare = (width + gap - used(&cells)) / shares.max(1.0);
        for cell in &mut cells {
            // On a wide page, a lone button stays the size of a button.
            cell.1 += (spare * stretch(cell.0)).min(if width > 520.0 { 140.0 } else { width });
        }
        column.gap(gap);
        add_row(column, &cells, slot, 0.0);
    }
}

/// Tabs keep to one row, in smaller type if they must.
fn add_tabs<'a>(column: &mut Column<'a>, tabs: &'a [Control], slot: Slot) {
    let natural = |tab| slot.natural_width(column.theme, tab);
    let room = column.width - spacing(column.theme) * (tabs.len() as f32 - 1.0);
    let scale = (room / tabs.iter().map(natural).sum::<f32>()).min(1.0);
    let cells: Vec<_> = tabs.iter().map(|tab| (tab, natural(tab) * scale)).collect();
    add_row(column, &cells, slot, 0.0);
}

pub(super) fn add_choices<'a>(column: &mut Column<'a>, choices: &'a Choices) {
    let (gap, count) = (spacing(column.theme), choices.controls.len().max(1));
    let natural = |control| Slot::Field.natural_width(column.theme, control);
    let cell = choices.controls.iter().map(natural).fold(0.0, f32::max);
    let needed = (cell + 14.0 + gap) * count as f32 - gap;
    add_labelled(column, &choices.label, &choices.hint, needed, |field| {
        let fitting = (((field.width + gap) / (cell + gap)) as usize).max(1);
        let balanced = count.div_ceil(count.div_ceil(fitting));
        add_grid(field, &choices.controls, Slot::Field, balanced, 0.0);
    });
}

pub(super) fn add_stepper<'a>(column: &mut Column<'a>, stepper: &'a Stepper) {
    let (theme, sides) = (column.theme, 2.0 * (TOUCH + spacing(column.theme)));
    let value = Slot::Field.natural_width(theme, &stepper.value) + 8.0;
    let needed = sides + value.max(theme.by_screen(72.0, 56.0));
    add_labelled(column, &stepper.label, &stepper.hint, needed, |field| {
        let value = (&stepper.value, field.width - sides);
        let cells = [(&stepper.less, TOUCH), value, (&stepper.more, TOUCH)];
        add_row(field, &cells, Slot::Field, 0.0);
    });
}

/// A label with its controls on the right, or below when they need the width.
fn add_labelled<'a>(
    column: &mut Column<'a>,
    label: &str,
    hint: &str,
    needed: f32,
    add_controls: impl Fn(&mut Column<'a>),
) {
    let (theme, width) = (column.theme, column.width);
    let (font, small) = (theme.body_font().medium(), theme.font(16.0).quiet());
    let controls = |width| {
        let mut field = Column::new(theme, width);
        add_controls(&mut field);
        field
    };
    let beside = width - needed - 12.0;
    let mut hint = Some(hint).filter(|hint| !hint.is_empty());
    if label.is_empty() {
        add_controls(column);
    } else if beside >= font.line(label).width().min(84.0 * theme.text_scale) {
        let (mut words, field) = (Column::new(theme, beside), controls(needed));
        words.text_row(font.wrapped(label, beside));
        if let Some(hint) = hint.take_if(|hint| small.line(hint).width() <= beside) {
            words.text_row(small.line(hint));
        }
        let middle = field.height.max(words.height) / 2.0;
        column.paste(pos2(0.0, middle - words.height / 2.0), words);
        column.paste(pos2(width - needed, middle - field.height / 2.0), field);
    } else {
        column.text_row(font.wrapped(label, width));
        column.append(6.0, controls(width));
    }
    if let Some(hint) = hint {
        column.gap(4.0);
        column.text_row(small.wrapped(hint, width));
    }
}

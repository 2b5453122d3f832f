//! Draws heaps in black and white. Lengths are in tenths of a millimetre.

use super::{escaped, squares};
use crate::model::play::Table;
use crate::rules::{MoveStyle, Order, Part, Position, Rules, tallest};
use crate::words::{capitalised, number, part_name, sizes};

const HALF_PAGE: u64 = 840;
const WHOLE_PAGE: u64 = 1760;
/// Counters stand in stacks of ten, with a gap after five, so that they can be counted.
const STACK: u64 = 10;
const GAP: u64 = 5;
/// The widths of a stack. Heaps that would need narrower ones are drawn as bags.
const NARROWEST: u64 = 26;
const WIDEST: u64 = 100;
const BAG_HEIGHT: u64 = 150;
/// A bag of full size, standing on the origin.
const BAG: &str = "M-14-112l-14-30q14 8 28 0q14 8 28 0l-14 30C44-92 58-58 58-30Q58 0 24 0H-24\
    Q-58 0-58-30C-58-58-44-92-14-112ZM-20-112H20";
const PASS_WIDTH: u64 = 170;

/// One scale for all the heaps on a sheet.
pub struct Drawing<'a> {
    rules: &'a Rules,
    largest: u64,
    width: u64,
    /// The room across for each heap.
    slot: u64,
    /// The room across for each stack, or `None` for bags.
    stack: Option<u64>,
}

impl<'a> Drawing<'a> {
    pub fn new(rules: &'a Rules, most_heaps: usize, largest: u64, is_wide: bool) -> Self {
        let width = if is_wide { WHOLE_PAGE } else { HALF_PAGE };
        let pass = rules.pass_unspent(&Position::default()).map(|_| PASS_WIDTH);
        let room = (width - pass.unwrap_or(0)) / most_heaps.max(1) as u64;
        let stacks = largest.div_ceil(STACK).max(1);
        let stack = (room * 3 / 4 / stacks).min(WIDEST);
        let stack = (stack >= NARROWEST).then_some(stack);
        Self {
            rules,
            largest: largest.max(1),
            width,
            slot: room.min(stack.map_or(300, |stack| stack * stacks + 80)),
            stack,
        }
    }

    /// What the drawings need to have said about them, to follow the rules.
    pub fn legend(&self) -> String {
        let reds = self.rules.red_heights(&self.rules.start(&[self.largest]));
        match (&reds[..], self.stack) {
            _ if self.rules.shape().order == Order::Ring => {
                " The last heap is next to A.".to_owned()
            }
            _ if self.rules.shape().style == MoveStyle::Flip => {
                " A turtle on its feet is drawn black.".to_owned()
            }
            ([], _) => String::new(),
            (_, Some(_)) => " Red counters are drawn black.".to_owned(),
            (_, None) => format!(" A bag with red on top is black: {}.", sizes(&reds)),
        }
    }

    /// The position, on whatever board it has.
    pub fn svg(&self, position: &Position) -> String {
        if self.rules.is_sum() {
            return self
                .rules
                .parts(position)
                .iter()
                .enumerate()
                .map(part)
                .collect();
        }
        match Table::new(self.rules, position).squares() {
            Some(board) => squares::svg(
                &board,
                self.width,
                &capitalised(&self.rules.describe_position(position)),
            ),
            None => self.heaps(position),
        }
    }

    fn heaps(&self, position: &Position) -> String {
        let (heaps, width) = (self.rules.heaps(position), self.width);
        let pass = self.rules.pass_unspent(position);
        let row = self.slot * heaps.len() as u64;
        let left = width.saturating_sub(row + pass.map_or(0, |_| PASS_WIDTH)) / 2;
        let floor = self.stack.map_or(BAG_HEIGHT, |_| {
            self.largest.min(STACK) * self.thickness() + 2 * GAP
        });
        // The longest label must fit its slot. A bag bears its name, which leaves more room.
        let letters = number(self.largest).len() as u64 + self.stack.map_or(0, |_| 2);
        let font = (self.slot * 3 / 2 / letters).min(44);
        let (mut shapes, mut spoken) = (String::new(), Vec::new());
        for (index, &size) in heaps.iter().enumerate() {
            let middle = left + self.slot * index as u64 + self.slot / 2;
            let name = match self.rules.shape().style {
                MoveStyle::Downstairs => format!("{}:", index + 1),
                style => style.name(index),
            };
            let (figure, y) = (number(size), floor + 46);
            let (heap, lead) = match self.stack {
                Some(stack) => (self.counters(size, middle, floor, stack), &name[..]),
                None => (self.bag(size, middle, &name), ""),
            };
            shapes += &format!(
                "{heap}<text x={middle} y={y} font-size={font}>\
                <tspan class=name>{lead}</tspan> <tspan class=size>{figure}</tspan></text>"
            );
            spoken.push(format!("{name} {figure}"));
        }
        let mut height = floor + 56;
        if self.rules.shape().order == Order::Ring && heaps.len() > 2 {
            let (x, y, across) = (left + 2, floor + 6, row - 4);
            shapes += &format!("<rect class=ring x={x} y={y} width={across} height=54 rx=27 />");
            height += 10;
        }
        if let Some(unspent) = pass {
            shapes += &pass_token(unspent, left + row + PASS_WIDTH / 2, floor);
        }
        let spoken = escaped(spoken.join(", "));
        format!(
            "<svg class=heaps viewBox=\"0 0 {width} {height}\" role=img \
            aria-label=\"Heaps: {spoken}\">{shapes}</svg>"
        )
    }

    fn thickness(&self) -> u64 {
        (160 / self.largest).clamp(16, 28)
    }

    fn is_red(&self, height: u64) -> bool {
        height > 0 && self.rules.shape().red.is_some_and(|is_red| is_red(height))
    }

    fn counters(&self, size: u64, middle: u64, floor: u64, stack: u64) -> String {
        let left = middle - size.div_ceil(STACK) * stack / 2;
        let (width, height) = (stack - 8, self.thickness());
        let counter = |below: u64| {
            let (column, row) = (below / STACK, below % STACK);
            // Slightly askew, as on the table.
            let x = left + column * stack + 2 + row * 3 % 5 * stack / WIDEST;
            let y = floor - (row + 1) * height - row / 5 * GAP;
            let class = if self.is_red(below + 1) {
                " class=red"
            } else {
                ""
            };
            format!("<rect x={x} y={y} width={width} height={height} rx=8{class} />")
        };
        (0..size).map(counter).collect()
    }

    /// A bag, which is larger for a larger heap.
    fn bag(&self, size: u64, middle: u64, name: &str) -> String {
        let fullest = self.slot.min(130) * 100 / 130;
        let percent = fullest * (55 + 45 * size / self.largest) / 100;
        let class = if self.is_red(size) { " class=red" } else { "" };
        format!(
            "<g{class} transform=\"translate({middle} {BAG_HEIGHT})scale({percent}e-2)\">\
            <path d=\"{BAG}\"/><text y=-26 font-size=54>{name}</text></g>"
        )
    }
}

/// One game of a sum, under its name.
fn part((index, Part { rules, position }): (usize, &Part)) -> String {
    let heaps = rules.heaps(position);
    let drawing = Drawing::new(rules, heaps.len(), tallest(heaps), false);
    let (name, title) = (
        part_name(index),
        escaped(rules.short_name() + &drawing.legend()),
    );
    format!("<p><b>{name}</b> {title}</p>{}", drawing.svg(position))
}

fn pass_token(unspent: bool, middle: u64, floor: u64) -> String {
    let (class, cross) = match unspent {
        true => ("token", ""),
        false => ("spent", "<path d=\"M-60 0L60-56M-60-56L60 0\"/>"),
    };
    format!(
        "<g class={class} transform=\"translate({middle} {floor})\">\
        <rect x=-60 y=-56 width=120 height=56 rx=14 />{cross}<text y=-17>Pass</text></g>"
    )
}

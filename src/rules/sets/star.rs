//! Nim and the silver dollar game on strips that share their last square.

use super::coins::Coins;
use super::prelude::*;
use crate::rules::shape::MOST_SEARCHED_HEAPS;

pub const CARD: Card = Card::new(
    "Strips that share their last square",
    &[STAR_NIM, STAR_DOLLAR],
);

const AUTHORS: &str = "G. Farr and N. B. Ho";

const STAR_NIM: Variant = Variant::new("star-nim", "Star Nim", |_| {
    unsolved(Coins {
        track: Track::Star(1),
        counts: 2..=MOST_SEARCHED_HEAPS,
        opening: vec![3, 5, 7],
        rule: "Slide one coin any distance towards the centre, which all the strips share. Only one coin fits there.",
    })
})
.form("One coin a strip")
.credit(AUTHORS)
.interpreted();

const STAR_DOLLAR: Variant = Variant::new("star-silver-dollar", "Star silver dollar", |values| {
    let coins = values.number(0) as usize;
    let opening: &[u64] = match coins {
        1 => &[3, 5, 7],
        2 => &[1, 4, 2, 6, 2, 5],
        3 => &[1, 3, 6, 2, 4, 7],
        _ => &[1, 3, 4, 7, 2, 3, 5, 6],
    };
    unsolved(Coins {
        track: Track::Star(coins),
        counts: 2 * coins..=MOST_SEARCHED_HEAPS / coins * coins,
        opening: opening.to_vec(),
        rule: "Slide one coin any distance towards the centre, which all the strips share. It may not pass another coin, or land on one.",
    })
})
.form("Several coins")
.credit(AUTHORS)
.interpreted()
.parameters(&[Parameter::number("per_strip", "Coins on a strip", 1..=4, "2")]);

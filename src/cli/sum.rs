//! `nimsum sum`: who wins several games side by side, and how.

use std::io::{self, Write};

use serde::Serialize;

use super::solve::{write_columns, write_moves};
use super::{Failure, Warnings, names, typed_heaps};
use crate::rules::{PART_COUNTS, Part, Position, Rules, RulesError, Solver, nim_sum};
use crate::words::{number, part_name};

const QUOTING: &str = "put each game in quotes, as in \"nim 3 4\" \"kayles 7\"";

#[derive(clap::Args)]
pub struct SumArgs {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Two to six games. Each is a ruleset, any NAME=VALUE and a position: "subtraction takes=2,5 9"
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
}

#[derive(Serialize)]
struct Solution {
    wins: bool,
    grundy: u64,
    parts: Vec<u64>,
    winning: Vec<Move>,
    /// There are too many winning moves to list them all.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    part: usize,
    to: Position,
}

pub fn run(args: &SumArgs, out: &mut dyn Write, warnings: &mut Warnings) -> Result<(), Failure> {
    let is_unnamed = |game: &String| game.trim().parse::<u64>().is_ok();
    if args.games.iter().any(is_unnamed) {
        return Err(Failure::BadInput(format!(
            "a number stands alone; {QUOTING}"
        )));
    }
    if !PART_COUNTS.contains(&args.games.len()) {
        let cause = RulesError::PartCount(args.games.len());
        return Err(Failure::BadInput(format!("{cause}; {QUOTING}")));
    }
    let mut parts = Vec::new();
    for (index, game) in args.games.iter().enumerate() {
        parts.push(
            part(game, warnings)
                .map_err(|failure| failure.within(format!("game {}", part_name(index))))?,
        );
    }
    let Part { rules, position } = Rules::summing(&parts).map_err(Failure::bad_input)?;
    rules.check(&position).map_err(Failure::bad_input)?;

    let mut solver = Solver::new(rules.clone());
    let values = solver
        .advance_parts(&position, u64::MAX)
        .unwrap_or_default();
    let (sum, winning) = (nim_sum(&values), solver.winning_moves(&position));
    if args.json {
        let moves = winning
            .iter()
            .filter_map(|to| rules.moved_part(&position, to));
        let mut winning: Vec<Move> = moves.map(|(part, to)| Move { part, to }).collect();
        winning.sort_unstable();
        let more = sum != 0 && !rules.lists_every_move(&position);
        let solution = Solution {
            wins: sum != 0,
            grundy: sum,
            parts: values,
            winning,
            more,
        };
        serde_json::to_writer(&mut *out, &solution).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    for (index, (Part { rules, position }, &value)) in parts.iter().zip(&values).enumerate() {
        let (name, at) = (rules.short_name(), rules.describe_position(position));
        writeln!(
            out,
            "{}. {name}, with {at}, is worth {}.",
            part_name(index),
            number(value)
        )?;
    }
    write_columns(&values, part_name, out)?;
    let outcome = if sum == 0 { "loses" } else { "wins" };
    writeln!(
        out,
        "The nim-sum is {}, so the player to move {outcome}.",
        number(sum)
    )?;
    let leaving = |to: &Position| {
        let left = rules.moved_part(&position, to).map(|(index, left)| {
            let left = parts[index].rules.describe_position(&left);
            format!("{left}, which is worth {}", number(values[index] ^ sum))
        });
        left.unwrap_or_default()
    };
    Ok(write_moves(&rules, &position, &winning, &leaving, out)?)
}

/// `subtraction takes=2,5 9`. The name runs up to the first setting or number.
fn part(game: &str, warnings: &mut Warnings) -> Result<Part, Failure> {
    let (settings, words): (Vec<_>, Vec<_>) = game
        .split_whitespace()
        .map(str::to_owned)
        .partition(|it| it.contains('='));
    let named = words
        .iter()
        .take_while(|word| word.starts_with(char::is_alphabetic))
        .count();
    let rules = names::rules(&words[..named].join(" "), &settings)?;
    rules.check_as_part().map_err(Failure::bad_input)?;
    let position = typed_heaps(&words[named..].join(" "), warnings)?;
    Ok(Part { rules, position })
}

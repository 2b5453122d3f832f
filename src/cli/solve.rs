//! `nimsum solve`: who wins a position, and how.

use std::io::{self, BufRead, Write};

use serde::Serialize;

use super::input::read_positions;
use super::{Failure, Warnings, names, typed_heaps};
use crate::model::explain::Working;
use crate::rules::{Position, Prospect, Rules, Solver, Square, nim_sum, tallest};
use crate::words::{heap_name, in_sentence, number, part_name};

/// The text lists this many winning moves. The JSON lists them all.
const MOVES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The ruleset; `nimsum rules` lists them
    #[arg(long, value_name = "ID", default_value = "nim")]
    rules: String,
    /// Change one of the ruleset's parameters; write a list as 1,3,4 or 1-3
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// The position. With none, reads one position a line from standard input
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
}

#[derive(Serialize)]
struct Solution {
    position: Position,
    wins: bool,
    grundy: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    /// The best die, from 0, which stands in place of the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<Vec<Position>>,
    /// There are too many winning moves to list them all.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
}

pub fn run(
    args: &SolveArgs,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    warnings: &mut Warnings,
) -> Result<(), Failure> {
    let rules = names::rules(&args.rules, &args.set)?;
    let mut solver = Solver::new(rules.clone());
    let mut first = true;
    let mut answer = |position: Position| -> Result<(), Failure> {
        let refuse = |error| Failure::BadInput(format!("{}: {error}", rules.variant().id));
        rules.check(&position).map_err(refuse)?;
        let (solution, winning) = solve(&mut solver, position);
        if args.json {
            serde_json::to_writer(&mut *out, &solution).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            if !std::mem::take(&mut first) {
                writeln!(out)?;
            }
            write_text(&mut solver, &solution, &winning, out)?;
        }
        // Whoever sent this line may be waiting for its answer before sending the next.
        Ok(out.flush()?)
    };
    if args.heaps.is_empty() {
        read_positions(input, warnings, answer)
    } else {
        answer(typed_heaps(&args.heaps.join(" "), warnings)?)
    }
}

fn solve(solver: &mut Solver, position: Position) -> (Solution, Vec<Position>) {
    let (rules, verdict) = (solver.rules().clone(), solver.solve(&position));
    // Where the blocks are left unsaid, any of the lost squares may turn out to be the open one.
    let queen = Square::try_from(&position[..])
        .ok()
        .filter(|_| verdict.wins);
    let unblocked = queen.and_then(|queen| rules.with_blocks(queen, &[]));
    let winning = solver.winning_moves(unblocked.as_ref().unwrap_or(&position));
    let (lead, chance) = match solver.advance_prospect(&position, None, u64::MAX) {
        Some(Prospect::Lead { points, .. }) => (Some(points), None),
        Some(Prospect::Chance(chance)) => (None, Some(chance)),
        None => (None, None),
    };
    let solution = Solution {
        wins: verdict.wins,
        // A lost position's 0 is free, but whether a value is given should depend on size alone.
        grundy: verdict.grundy.filter(|_| rules.has_grundy(&position)),
        lead,
        chance,
        die: chance.and_then(|_| winning.first()?.last().copied()),
        winning: chance.is_none().then(|| winning.clone()),
        more: verdict.wins && !rules.lists_every_move(&position),
        position,
    };
    (solution, winning)
}

fn write_text(
    solver: &mut Solver,
    solution: &Solution,
    winning: &[Position],
    out: &mut dyn Write,
) -> io::Result<()> {
    let rules = &solver.rules().clone();
    let position = &solution.position;
    let (name, heaps) = (rules.name(), rules.describe_position(position));
    let outcome = if solution.wins { "wins" } else { "loses" };
    if let Some(prospect) = solver.advance_prospect(position, None, u64::MAX) {
        writeln!(
            out,
            "{name} at {heaps}: best play brings the player to move {prospect}."
        )?;
        let mut best = winning.iter().take(MOVES_SHOWN);
        return best.try_for_each(|to| {
            writeln!(
                out,
                "Best: {}.",
                in_sentence(&rules.describe_move(position, to))
            )
        });
    }
    writeln!(out, "{name} at {heaps}: the player to move {outcome}.")?;
    if let Some(note) = rules.note(position).filter(|_| rules.shape().blocks == 0) {
        writeln!(out, "{note}.")?;
    }
    let is_nim = rules.bouton().is_some();
    if is_nim {
        write_columns(position, heap_name, out)?;
    }
    let has_reason = if let Some(explanation) = rules.explain(position) {
        writeln!(out, "{explanation}")?;
        true
    } else if rules.parts(position).len() > 1 && rules.has_grundy(position) {
        let values = solver.advance_parts(position, u64::MAX);
        writeln!(out, "The {}s are worth these Nim heaps:", rules.part_noun())?;
        let name = if rules.is_sum() { part_name } else { heap_name };
        write_columns(&values.unwrap_or_default(), name, out)?;
        true
    } else {
        false
    };
    // A period that takes long to prove is found only on the way to a large heap.
    if let Some(period) = solver
        .period()
        .filter(|_| rules.formula(position).is_none())
    {
        writeln!(out, "{period}.")?;
    }
    if let Some(grundy) = solution.grundy.filter(|_| !is_nim) {
        writeln!(out, "The Grundy value is {}.", number(grundy))?;
    }
    write_moves(
        rules,
        position,
        winning,
        &|to| rules.describe_position(to),
        out,
    )?;
    match has_reason {
        true => Ok(()),
        false => write_options(solver, position, out),
    }
}

/// The reason where there is no formula, as the game's working gives it, if that is quick to find.
fn write_options(solver: &mut Solver, position: &Position, out: &mut dyn Write) -> io::Result<()> {
    let rules = solver.rules();
    if rules.is_over(position) || !rules.is_quick(position) {
        return Ok(());
    }
    let Some(working) = Working::of_solved(position, solver) else {
        return Ok(());
    };
    let conclusion = working.conclusion();
    writeln!(out, "The reason for “{}”:", conclusion.answer)?;
    for line in conclusion.why.lines() {
        writeln!(out, "  {line}")?;
    }
    let mut branches = working.branches().list.iter();
    branches.try_for_each(|branch| writeln!(out, "  - {}. {}.", branch.label, branch.detail))
}

/// The first winning moves, each with what it leaves.
pub(super) fn write_moves(
    rules: &Rules,
    position: &Position,
    winning: &[Position],
    leaving: &dyn Fn(&Position) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    if rules.is_over(position) {
        return writeln!(out, "The game is over. {}", rules.ending());
    }
    if winning.is_empty() {
        return writeln!(out, "No winning move.");
    }
    for to in winning.iter().take(MOVES_SHOWN) {
        writeln!(
            out,
            "{}, leaving {}.",
            rules.describe_move(position, to),
            leaving(to)
        )?;
    }
    if !rules.lists_every_move(position) {
        writeln!(
            out,
            "Heaps this large can have more winning moves than can be listed."
        )?;
    } else if winning.len() > MOVES_SHOWN {
        let more = number((winning.len() - MOVES_SHOWN) as u64);
        writeln!(out, "There are {more} more; --json lists them all.")?;
    }
    Ok(())
}

/// The heaps in binary, above their nim-sum.
pub(super) fn write_columns(
    heaps: &[u64],
    name: impl Fn(usize) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let largest = tallest(heaps).max(1);
    let powers: Vec<u64> = (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect();
    // Headings for many columns would be wider than a terminal.
    let headed = powers.len() <= 12;
    let width = largest.max(nim_sum(heaps)).to_string().len();
    let mut row = |label: &str, size: &str, cell: &dyn Fn(u64) -> u64| {
        let column = |&power: &u64| match headed {
            true => format!(" {:>1$}", cell(power), power.to_string().len()),
            false => cell(power).to_string(),
        };
        let cells: String = powers.iter().map(column).collect();
        writeln!(out, "  {label:<7} {size:>width$}  {cells}")
    };
    if headed {
        row("", "", &|power| power)?;
    }
    let named = heaps
        .iter()
        .enumerate()
        .map(|(index, &heap)| (name(index), heap));
    for (label, size) in named.chain([("Nim-sum".to_owned(), nim_sum(heaps))]) {
        row(&label, &size.to_string(), &|power| {
            u64::from(size & power != 0)
        })?;
    }
    Ok(())
}

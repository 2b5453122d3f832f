//! Times Wythoff's Grundy map, the blocking map, and the longest slice of work on any ruleset's map.
//!
//! `cargo bench --no-default-features --bench maps`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use nimsum::model::map::{Layer, Plan, Survey};
use nimsum::rules::{Rules, RulesError, RulesSpec, Solver, variants};

const BLOCKING: &str = "blocking-wythoff;k=100";
const RUNS: usize = 5;
/// How many slices of each map are timed, from cold.
const SLICES: usize = 40;

fn survey(id: &str, layer: Layer) -> Result<Survey, RulesError> {
    let mut plan = Plan::new(Rules::new(&RulesSpec::from_key(id))?);
    plan.set_layer(layer);
    Ok(Survey::new(plan))
}

/// The median time for a whole map, worked out in slices as the game does it.
fn whole(key: &str, side: u64) -> Result<Duration, RulesError> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut survey = survey(key, Layer::Grundy)?;
        while !survey.advance(side, Solver::SLICE) {}
        times.push(started.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2])
}

/// Each slice counts at its best of two runs, which leaves out most of what else the machine does.
fn longest_slice(id: &str, layer: Layer) -> Result<Duration, RulesError> {
    let mut slices = [Duration::MAX; SLICES];
    for _ in 0..2 {
        let mut survey = survey(id, layer)?;
        for slice in &mut slices {
            let started = Instant::now();
            survey.advance(Plan::LARGEST_SIDE, Solver::SLICE);
            *slice = started.elapsed().min(*slice);
        }
    }
    Ok(slices.into_iter().max().unwrap_or_default())
}

fn main() -> Result<ExitCode, RulesError> {
    let mut code = ExitCode::SUCCESS;
    for (key, side, target) in [
        ("wythoff", 256, 100),
        ("wythoff", 1024, 2000),
        (BLOCKING, 1024, 1000),
    ] {
        let (time, target) = (whole(key, side)?, Duration::from_millis(target));
        println!("{key}, {side}×{side}: {time:.1?} (target {target:?})");
        if time > target {
            code = ExitCode::FAILURE;
        }
    }
    let mut slices = Vec::new();
    for variant in variants() {
        for layer in [Layer::Lost, Layer::Grundy] {
            slices.push((longest_slice(variant.id, layer)?, variant.id, layer));
        }
    }
    let blocking = longest_slice(BLOCKING, Layer::Surplus)?;
    println!("Longest slice, {BLOCKING}: {blocking:.1?}");
    slices.sort_by_key(|&(time, ..)| time);
    for (time, id, layer) in slices.iter().rev().take(5) {
        println!("Longest slice, {id} ({layer:?}): {time:.1?}");
    }
    Ok(code)
}

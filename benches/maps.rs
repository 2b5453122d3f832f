//! Times Wythoff's Grundy map, and the longest slice of work on any ruleset's map.
//!
//! `cargo bench --no-default-features --bench maps`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use nimsum::model::map::{Layer, Plan, Survey};
use nimsum::rules::{Rules, RulesError, RulesSpec, Solver, variants};

const RUNS: usize = 5;
/// How many slices of each map are timed, from cold.
const SLICES: usize = 40;

fn survey(id: &str, layer: Layer) -> Result<Survey, RulesError> {
    let mut plan = Plan::new(Rules::new(&RulesSpec::new(id))?);
    plan.set_layer(layer);
    Ok(Survey::new(plan))
}

/// The median time for a whole map, worked out in slices as the game does it.
fn wythoff(side: u64) -> Result<Duration, RulesError> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut survey = survey("wythoff", Layer::Grundy)?;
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
    for (side, target) in [(256, 100), (1024, 2000)] {
        let (time, target) = (wythoff(side)?, Duration::from_millis(target));
        println!("Wythoff Grundy map, {side}×{side}: {time:.1?} (target {target:?})");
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
    slices.sort_by_key(|&(time, ..)| time);
    for (time, id, layer) in slices.iter().rev().take(5) {
        println!("Longest slice, {id} ({layer:?}): {time:.1?}");
    }
    Ok(code)
}

//! Times the Grundy sequences of games that break heaps, beside a plain mex loop.
//!
//! `cargo bench --no-default-features --bench sequences`
//!
//! It fails if the two disagree, or if the solver is less than five times as fast.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use nimsum::rules::{Position, Rules, RulesError, RulesSpec, Solver};

const LARGEST: usize = 100_000;
const LEAST_GAIN: f64 = 5.0;

/// The baseline: every break of every heap, with the values that are reached flagged in an array.
/// `breaks` gives the counters that a heap's two pieces share, and the most that the smaller holds.
fn plain(others: fn(&[u32], &mut [bool]), breaks: fn(usize) -> (usize, usize)) -> Vec<u32> {
    let mut values = vec![0_u32];
    for heap in 1..=LARGEST {
        let mut reached = [false; 512];
        others(&values, &mut reached);
        let (rest, most) = breaks(heap);
        let larger = values[rest - most..rest].iter().rev();
        for (one, other) in values[1..=most].iter().zip(larger) {
            reached[(one ^ other) as usize] = true;
        }
        values.push(reached.iter().take_while(|&&it| it).count() as u32);
    }
    values
}

fn plain_grundys_game() -> Vec<u32> {
    plain(|_, _| {}, |heap| (heap, (heap - 1) / 2))
}

/// 0.137: take a lone counter, or two or three from an end, or three from the middle.
fn plain_dawsons_chess() -> Vec<u32> {
    let from_an_end = |values: &[u32], reached: &mut [bool]| {
        let heap = values.len();
        reached[0] = heap == 1;
        for rest in [2, 3].into_iter().filter_map(|take| heap.checked_sub(take)) {
            reached[values[rest] as usize] = true;
        }
    };
    plain(from_an_end, |heap| {
        (heap.saturating_sub(3), heap.saturating_sub(3) / 2)
    })
}

/// The values of these heaps, from cold.
fn solved(id: &str, heaps: impl Iterator<Item = u64>) -> Result<Vec<u32>, RulesError> {
    let mut solver = Solver::new(Rules::new(&RulesSpec::new(id))?);
    let value = |heap| solver.solve(&Position::new(&[heap])).grundy.unwrap_or(0) as u32;
    Ok(heaps.map(value).collect())
}

fn best_of_three<T>(work: impl Fn() -> T) -> (Duration, T) {
    let once = || {
        let started = Instant::now();
        let result = std::hint::black_box(work());
        (started.elapsed(), result)
    };
    [once(), once()].into_iter().fold(
        once(),
        |best, other| if other.0 < best.0 { other } else { best },
    )
}

fn main() -> Result<ExitCode, RulesError> {
    let mut is_good = true;
    let baselines: [(&str, fn() -> Vec<u32>); 2] = [
        ("grundys-game", plain_grundys_game),
        ("octal", plain_dawsons_chess),
    ];
    for (id, baseline) in baselines {
        let (slow, expected) = best_of_three(baseline);
        let (fast, values) = best_of_three(|| solved(id, 0..=LARGEST as u64));
        let (gain, agrees) = (slow.as_secs_f64() / fast.as_secs_f64(), values? == expected);
        println!(
            "{id:13} to {LARGEST}: plain {slow:.1?}, solver {fast:.1?}, {gain:.1} times as fast, agree: {agrees}"
        );
        is_good &= agrees && gain >= LEAST_GAIN;
    }
    let (time, value) = best_of_three(|| solved("kayles", std::iter::once(10_u64.pow(18))));
    println!(
        "kayles at 10^18: {:?} in {time:.1?}, with the proof of its period",
        value?
    );
    Ok(if is_good {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

//! Times the solver, from cold, at the edges of every ruleset's size limits.
//!
//! `cargo bench --no-default-features --bench solver [-- [--limits] [PART_OF_AN_ID]]`
//!
//! It times the opponent's replies, or with `--limits` the much longer solves at the stated limits.

use std::hint::black_box;
use std::time::{Duration, Instant};

use nimsum::model::play::{Opponent, Thought};
use nimsum::rules::{Part, Position, Rules, RulesError, RulesSpec, Solver, variants};
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// The parameters that make the most work.
const HARD: &[&str] = &[
    "exact-slow-nim;k=4",
    "misere-exact-slow-nim;k=7",
    "bounded-greedy-nim;k=100",
    "chromatic-nim;red=evil",
    "circular-nim;k=3",
    "shrinking-circular-nim;k=4",
    "mark;t=1000",
    "maximum-nim;divisor=100",
    "turn-limited-nim;slope=100",
    "imitation-nim;limit=2",
    "imitation-nim;limit=9",
    "triangular-wythoff;c=100",
    "moores-nim;k=4",
    "octal;code=77777777777777777776",
    "octal;code=0.6",
    "digraph-yama-nim;arcs=0,1,1,0",
    "digraph-yama-nim;arcs=0,1,1,2,2,3,3,4,4,5,5,0",
    "digraph-yama-nim;arcs=0,1,0,2,0,3",
    "graph-nim;edges=0,1",
    "graph-nim;edges=0,1,1,2,2,0,0,3,1,3,2,3",
    "graph-nim;edges=0,1,1,2,2,3,3,0,4,5,5,6,6,7,7,4,0,4,1,5,2,6,3,7",
    "star-silver-dollar;per_strip=4",
    "multiplicative-modular-nim;m=29",
    "blocking-wythoff;k=8",
    "cut;cuts=1",
    "cut;cuts=1,2,3,4,5,6,7,8,9",
];

/// Heaps all at the largest size, then staggered gently and steeply below it.
fn starts(rules: &Rules, heaps: usize, largest: u64) -> [Position; 3] {
    [0, 1, largest / 16 + 1].map(|step| {
        let size = |heap: u64| largest.saturating_sub(heap * step).max(1);
        rules.start(&(0..heaps as u64).map(size).collect::<Vec<_>>())
    })
}

/// Six copies of a game, on each number of heaps that the sandbox offers, at its largest size.
fn sums_of(game: &Rules) -> Vec<Part> {
    let counts = game
        .heap_counts()
        .filter(|&heaps| heaps <= 4.max(*game.heap_counts().start()));
    let sum = |heaps: usize| {
        let starts = starts(game, heaps, game.part_limit(heaps))
            .into_iter()
            .cycle()
            .take(6);
        let parts: Vec<Part> = starts
            .map(|position| Part {
                rules: game.clone(),
                position,
            })
            .collect();
        Rules::summing(&parts)
            .ok()
            .filter(|sum| sum.rules.check(&sum.position).is_ok())
    };
    counts.filter_map(sum).collect()
}

/// A start near the limit that no formula dismisses as lost.
fn hard_start(rules: &Rules, heaps: usize, limit: u64) -> Position {
    let near = (1..=limit)
        .rev()
        .take(1000)
        .flat_map(|largest| starts(rules, heaps, largest).into_iter().skip(1));
    let mut open = near.filter(|start| {
        rules.check(start).is_ok() && rules.formula(start).is_none_or(|verdict| verdict.wins)
    });
    open.next().unwrap_or_else(|| rules.default_start())
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn reply(rules: &Rules, from: &Position) -> Option<Position> {
    let (mut solver, mut rng) = (Solver::new(rules.clone()), Pcg64::seed_from_u64(1));
    Thought::new(Opponent::Perfect, from).advance(&mut solver, u64::MAX, &mut rng)
}

/// The perfect opponent's slowest reply from any of these starts. Each start is
/// followed one move on, because it thinks hardest when it is lost.
fn slowest_reply(offered: impl Iterator<Item = Part>) -> (Duration, Position) {
    let time = |Part { rules, position }: Part| {
        let best_of_three = |position: Position| {
            let once = |_| timed(|| reply(&rules, &position));
            ((0..3).map(once).min().unwrap_or_default(), position)
        };
        [reply(&rules, &position), Some(position)]
            .into_iter()
            .flatten()
            .map(best_of_three)
            .max()
    };
    offered.filter_map(time).max().unwrap_or_default()
}

/// All that `nimsum solve` works out, in slices: the whole time, and the longest slice.
fn solve_in_slices(rules: &Rules, position: &Position) -> (Duration, Duration) {
    let mut solver = Solver::new(rules.clone());
    let (mut slices, mut solved) = (Vec::new(), false);
    while !solved {
        slices.push(timed(|| {
            solved = solver.advance_grundy(position, Solver::SLICE).is_some()
                && solver.advance_winning(position, Solver::SLICE).is_some();
        }));
    }
    (
        slices.iter().sum(),
        slices.into_iter().max().unwrap_or_default(),
    )
}

/// The same at the limits, with the fewest heaps offered, one more, and the most.
fn slowest_solve(rules: &Rules) -> (Duration, Duration, Position) {
    let (fewest, most) = rules.heap_counts().into_inner();
    let counts = rules
        .heap_counts()
        .filter(|&heaps| heaps <= fewest + 1 || heaps == most);
    let mut positions: Vec<Position> = counts
        .flat_map(|heaps| {
            let limits = [Some(rules.limit(heaps)), rules.grundy_limit(heaps)]
                .into_iter()
                .flatten();
            limits.map(move |limit| hard_start(rules, heaps, limit))
        })
        .collect();
    positions.dedup();
    let solve = |position| {
        let (whole, slice) = solve_in_slices(rules, &position);
        (whole, slice, position)
    };
    positions.into_iter().map(solve).max().unwrap_or_default()
}

fn main() -> Result<(), RulesError> {
    let filter = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let keys = variants()
        .map(|variant| variant.id)
        .chain(HARD.iter().copied());
    let at_limits = std::env::args().any(|word| word == "--limits");
    for key in keys.filter(|key| key.contains(&filter)) {
        let rules = Rules::new(&RulesSpec::from_key(key))?;
        if at_limits && rules.is_sum() {
            continue;
        } else if at_limits {
            let (whole, slice, position) = slowest_solve(&rules);
            println!(
                "{key:30} {whole:>9.1?}, longest slice {slice:>9.1?}, at {:?}",
                &position[..position.len().min(12)]
            );
        } else {
            let offered = rules
                .heap_counts()
                .flat_map(|heaps| starts(&rules, heaps, rules.quick_limit(heaps)));
            let offered = offered.filter(|start| {
                rules.check(start).is_ok()
                    && (rules.shape().track.is_none() || rules.is_quick(start))
            });
            let (reply, position) = slowest_reply(offered.map(|position| Part {
                rules: rules.clone(),
                position,
            }));
            let (in_sum, _) = slowest_reply(sums_of(&rules).into_iter());
            println!(
                "{key:30} {reply:>9.1?}, six in a sum {in_sum:>9.1?}, alone at {:?}",
                &*position
            );
        }
    }
    // Only Linux reports it.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

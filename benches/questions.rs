//! Times the making of each kind of question, from cold, at the top of every ruleset's ladder.
//!
//! `cargo bench --no-default-features --bench questions`

use std::hint::black_box;
use std::time::Instant;

use nimsum::model::drill::{Kind, Settings, next_question, top_level};
use nimsum::rules::{Rules, RulesSpec, variants};
use rand::SeedableRng;
use rand_pcg::Pcg64;

const QUESTIONS: u64 = 40;

fn main() {
    let all_rules = variants().filter_map(|it| Rules::new(&RulesSpec::new(it.id)).ok());
    let subjects = all_rules.flat_map(|it| {
        Kind::of(&it)
            .iter()
            .map(move |&kind| (it.spec().clone(), kind))
    });
    for (spec, kind) in subjects {
        let settings = Settings {
            most_heaps: *Settings::MOST_HEAPS.end(),
            options: *Settings::OPTIONS.end(),
            kinds: [kind].into(),
            ..Settings::default()
        };
        let level = top_level(&spec, &settings).unwrap_or(*Settings::LEVELS.end());
        let once = |seed| {
            let (mut rng, started) = (Pcg64::seed_from_u64(seed), Instant::now());
            black_box(next_question(&spec, level, &settings, None, &mut rng));
            started.elapsed()
        };
        // The best of three tries leaves out pauses that are the machine's doing.
        let mut times: Vec<_> = (0..QUESTIONS)
            .map(|seed| once(seed).min(once(seed)).min(once(seed)))
            .collect();
        times.sort_unstable();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{:26} {:8} median {median:>9.1?}  slowest {slowest:>9.1?}",
            spec.id,
            kind.definition().id
        );
    }
}

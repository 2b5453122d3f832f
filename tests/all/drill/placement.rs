//! How well the placement finds simulated players.

use std::collections::HashMap;

use nimsum::model::drill::{Placement, Reply, Settings, Standing};
use rand::RngExt;

use super::{is_lost, nim_run, rng, xor};

const RUNS: usize = 500;

/// Someone who works out half of the questions at the level `reach`, and guesses at the rest.
#[derive(Clone, Copy)]
struct Pupil {
    reach: f64,
    /// The odds against working a question out grow as this power of its level.
    steepness: i32,
    /// The share of the answers worked out that are entered wrongly all the same.
    slips: f64,
}

impl Pupil {
    fn chance(self, level: u64, guess: f64) -> f64 {
        let knows = 1.0 / (1.0 + (level as f64 / self.reach).powi(self.steepness));
        knows * (1.0 - self.slips) + (1.0 - knows) * guess
    }

    /// The mean level at which the game's own ladder holds them, picking among four options.
    fn true_level(self) -> f64 {
        const WARM_UP: usize = 500;
        const MEASURED: usize = 3000;
        let (settings, mut standing, mut rng) = (Settings::default(), Standing::default(), rng(1));
        standing.jump((self.reach * 0.7) as u64, None);
        let levels = (0..WARM_UP + MEASURED).map(|_| {
            let right = rng.random_bool(self.chance(standing.level(), 0.25));
            standing.record(right, &settings);
            standing.judge(&settings, None);
            standing.level()
        });
        let levels: Vec<u64> = levels.collect();
        levels[WARM_UP..].iter().sum::<u64>() as f64 / MEASURED as f64
    }

    /// The pupil whose true level is this. Nobody's mean is as low as 1.
    fn at(level: u64, steepness: i32, slips: f64) -> Self {
        let pupil = |reach| Self {
            reach,
            steepness,
            slips,
        };
        let (mut low, mut high) = (0.5, 3.0 * level as f64);
        for _ in 0..8 {
            let middle = (low + high) / 2.0;
            match pupil(middle).true_level() < (level as f64).max(1.2) {
                true => low = middle,
                false => high = middle,
            }
        }
        pupil((low + high) / 2.0)
    }
}

/// The share of all legal moves that win, in the won positions of a level.
fn guess(level: u64) -> f64 {
    let mut questions = nim_run(level, &Settings::default(), 40);
    questions.retain(|question| !is_lost(question));
    let share = |heaps: &[u64]| {
        let winning = heaps.iter().filter(|&&heap| heap ^ xor(heaps) < heap);
        winning.count() as f64 / heaps.iter().sum::<u64>() as f64
    };
    let shares = questions.iter().map(|question| share(&question.position));
    shares.sum::<f64>() / questions.len() as f64
}

struct Trials {
    guesses: Vec<f64>,
    /// The placement after each run of results, with its next level and its estimate.
    known: HashMap<Vec<bool>, (Placement, Option<u64>, u64)>,
}

impl Trials {
    fn new() -> Self {
        let start = Placement::new(Settings::default().most_heaps);
        let (next, level) = (start.next_level(), start.level());
        Self {
            guesses: (1..=Placement::HIGHEST).map(guess).collect(),
            known: [(Vec::new(), (start, next, level))].into(),
        }
    }

    fn place(&mut self, pupil: Pupil, rng: &mut impl RngExt) -> u64 {
        let mut results = Vec::new();
        loop {
            let (placement, next, level) = &self.known[&results];
            let Some(asked) = *next else {
                return *level;
            };
            let right = rng.random_bool(pupil.chance(asked, self.guesses[asked as usize - 1]));
            results.push(right);
            assert!(results.len() <= 12);
            if !self.known.contains_key(&results) {
                let mut after = placement.clone();
                after.record(asked, right);
                let (next, level) = (after.next_level(), after.level());
                self.known.insert(results.clone(), (after, next, level));
            }
        }
    }

    /// The share of runs that land within a tenth or 2 levels, at the worst of levels 1 to 40.
    fn worst_share(&mut self, steepness: i32, slips: f64) -> f64 {
        let (mut shares, mut errors) = (Vec::new(), Vec::new());
        for level in 1..=40 {
            let (pupil, mut rng) = (Pupil::at(level, steepness, slips), rng(level));
            let placed: Vec<u64> = (0..RUNS).map(|_| self.place(pupil, &mut rng)).collect();
            let is_near = |placed: &&u64| placed.abs_diff(level) * 10 <= level.max(20);
            shares.push(placed.iter().filter(is_near).count() as f64 / RUNS as f64);
            errors.push(placed.iter().sum::<u64>() as f64 / RUNS as f64 - level as f64);
        }
        let worst = shares.iter().copied().fold(1.0, f64::min);
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let (mean, error) = (mean(&shares), mean(&errors));
        println!(
            "steepness {steepness}, slips {slips}: worst {worst:.2}, mean {mean:.2}, error {error:+.1}"
        );
        worst
    }
}

#[test]
fn players_of_every_level_to_40_land_near_it_in_8_runs_of_10() {
    let mut trials = Trials::new();
    for steepness in [12, 20] {
        assert!(trials.worst_share(steepness, 0.05) >= 0.8);
    }
}

#[test]
#[ignore = "measures the figures in docs/challenges.md"]
fn noisier_players_are_placed_less_well() {
    let mut trials = Trials::new();
    let sharp = trials.worst_share(12, 0.05);
    for (steepness, slips) in [(12, 0.1), (8, 0.05), (4, 0.05), (2, 0.05)] {
        assert!(trials.worst_share(steepness, slips) < sharp);
    }
}

#[test]
fn every_question_has_a_winning_move_and_one_slip_is_forgiven() {
    for slip in 0..Placement::MOST_QUESTIONS {
        let (mut placement, mut rng, mut asked) = (Placement::new(6), rng(1), 0);
        while let Some(question) = placement.question(None, &mut rng) {
            assert!(matches!(question.right_reply(), Some(Reply::Move(_))));
            placement.record(question.level, question.level <= 27 && asked != slip);
            asked += 1;
        }
        let level = placement.level();
        assert!((22..=28).contains(&level), "slip {slip}: {level}");
    }
}

//! Finds the trap that catches a player more often than their other misses explain.
//!
//! Two accounts of the recent answers are compared for each trap. In one, the player misses at
//! some rate and then takes any wrong option alike. In the other, they also fall for this trap
//! outright on a share of the times that it is offered. The evidence is how many times better
//! the second account predicts what happened, averaged over rates and shares (a Bayes factor).
//! Unlike a p-value, it can be looked at after every answer without false alarms piling up.

use super::{History, PastAnswer, Profile, Tally};
use crate::model::drill::{Purpose, Trap};

/// How many of the latest answers count. A cured weakness soon drops out of them.
const WINDOW: usize = 200;
/// The fewest answers after which the coach will say that it finds no weakness.
const ENOUGH_ANSWERS: usize = 50;
const ENOUGH_CATCHES: u32 = 3;
/// The share of misses that the ladder holds a player near.
const USUAL_MISS_RATE: f64 = 0.2;
const MISS_RATES: [f64; 8] = [0.03, 0.08, 0.13, 0.2, 0.28, 0.38, 0.5, 0.7];
const FALL_SHARES: [f64; 3] = [0.35, 0.5, 0.7];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspect {
    pub trap: Trap,
    /// Times caught, out of the recent questions that offered the trap.
    pub caught: Tally,
    /// Misses, out of the recent answers that did not take this trap.
    other_misses: Tally,
    evidence: f64,
}

impl Suspect {
    /// Whether the evidence is enough to name the trap. A lure is seldom offered, so it needs less,
    /// unless the player misses so often that chance makes many more patterns.
    fn is_convicted(&self) -> bool {
        use Trap::{ClearBiggest, ClearSmallest, LevelTopTwo, TakeOne};
        let is_lure = matches!(
            self.trap,
            ClearBiggest | LevelTopTwo | TakeOne | ClearSmallest
        );
        let needed = match (is_lure, self.other_misses.share() <= USUAL_MISS_RATE) {
            (true, true) => 15.0,
            _ => 100.0,
        };
        self.caught.0 >= ENOUGH_CATCHES && self.evidence >= needed
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Weakness(Suspect),
    NothingStandsOut,
    NotEnoughAnswers { more: usize },
}

pub fn finding(history: &History) -> Finding {
    let answers = answers(history);
    match prime_suspect(&answers, Suspect::is_convicted) {
        Some(suspect) => Finding::Weakness(suspect),
        _ if answers.len() >= ENOUGH_ANSWERS => Finding::NothingStandsOut,
        _ => Finding::NotEnoughAnswers {
            more: ENOUGH_ANSWERS - answers.len(),
        },
    }
}

/// The name of the player's weakest point, once the coach is sure of one.
pub fn weakest_point(profile: &Profile) -> Option<String> {
    match finding(profile.history()) {
        Finding::Weakness(suspect) => Some(suspect.trap.name().to_owned()),
        _ => None,
    }
}

/// The likeliest weakness. Practising a trap needs less certainty than naming it.
pub(super) fn trap_to_practise(history: &History) -> Option<Trap> {
    let is_likely = |suspect: &Suspect| suspect.caught.0 >= 2 && suspect.evidence > 1.0;
    prime_suspect(&answers(history), is_likely).map(|suspect| suspect.trap)
}

fn answers(history: &History) -> Vec<&PastAnswer> {
    let counts = |answer: &&PastAnswer| {
        answer.purpose != Purpose::Practice && answer.offered().next().is_some()
    };
    history
        .recent()
        .iter()
        .rev()
        .filter(counts)
        .take(WINDOW)
        .collect()
}

fn prime_suspect(answers: &[&PastAnswer], qualifies: fn(&Suspect) -> bool) -> Option<Suspect> {
    (Trap::NIM.into_iter())
        .map(|trap| weigh(trap, answers))
        .filter(qualifies)
        .max_by(|a, b| a.evidence.total_cmp(&b.evidence))
}

/// What happened in the answers, as far as one trap is concerned.
#[derive(Default)]
struct TrapRecord {
    offers: i32,
    misses: i32,
    rights: i32,
    /// For each catch, the trap's share of the wrong options.
    catches: Vec<f64>,
}

impl TrapRecord {
    /// The chance of this record, leaving out a factor that neither rate affects.
    fn likelihood(&self, miss_rate: f64, fall_share: f64) -> f64 {
        let resists = 1.0 - fall_share;
        let caught = |share: &f64| fall_share + resists * miss_rate * share;
        let catches = self.catches.len() as i32;
        self.catches.iter().map(caught).product::<f64>()
            * resists.powi(self.offers - catches)
            * miss_rate.powi(self.misses - catches)
            * (1.0 - miss_rate).powi(self.rights)
    }

    fn at_any_miss_rate(&self, fall_share: f64) -> f64 {
        MISS_RATES
            .iter()
            .map(|&rate| self.likelihood(rate, fall_share))
            .sum()
    }
}

fn weigh(trap: Trap, answers: &[&PastAnswer]) -> Suspect {
    let mut record = TrapRecord::default();
    for answer in answers {
        let mut share = Tally::default();
        answer
            .offered()
            .for_each(|offered| share.count(offered == trap));
        record.offers += i32::from(share.0 > 0);
        record.rights += i32::from(answer.right);
        record.misses += i32::from(!answer.right);
        if share.0 > 0 && !answer.right && answer.trap == Some(trap) {
            record.catches.push(share.share());
        }
    }
    let weak: f64 = FALL_SHARES
        .iter()
        .map(|&share| record.at_any_miss_rate(share))
        .sum();
    let catches = record.catches.len() as u32;
    Suspect {
        trap,
        caught: Tally(catches, record.offers as u32),
        other_misses: Tally(
            record.misses as u32 - catches,
            answers.len() as u32 - catches,
        ),
        evidence: weak / FALL_SHARES.len() as f64 / record.at_any_miss_rate(0.0),
    }
}

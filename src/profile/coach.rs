//! Finds the trap that catches a player more often than their other misses explain.
//!
//! Two accounts of the recent answers are compared for each trap. In one, the player misses at
//! some rate and then takes any wrong option alike. In the other, they also fall for this trap
//! outright on a share of the times that it is offered. The evidence is how many times better
//! the second account predicts what happened, averaged over rates and shares (a Bayes factor).
//! Unlike a p-value, it can be looked at after every answer without false alarms piling up.
//!
//! Answers from a list, answers on the heaps and turns in games each have a miss rate of their own.

use super::decision::{Decision, Setting};
use super::{History, PastAnswer, Profile, Tally, Time};
use crate::model::drill::Trap;

/// How many of the latest answers count. A cured weakness soon drops out of them.
const WINDOW: usize = 200;
/// How many of the latest turns in games count.
const GAME_WINDOW: usize = 100;
/// The fewest answers and turns after which the coach will say that it finds no weakness.
const ENOUGH_ANSWERS: usize = 50;
const ENOUGH_CATCHES: u32 = 3;
/// The share of misses that the ladder holds a player near.
const USUAL_MISS_RATE: f64 = 0.2;
const MISS_RATES: [f64; 8] = [0.03, 0.08, 0.13, 0.2, 0.28, 0.38, 0.5, 0.7];
/// With no list to guess from, a player may also miss nearly always.
const UNLISTED_MISS_RATE: f64 = 0.9;
/// See [`Decision::chance_of`].
const BY_EYE: [f64; 3] = [0.05, 0.5, 0.95];
const FALL_SHARES: [f64; 3] = [0.35, 0.5, 0.7];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspect {
    pub trap: Trap,
    /// Times caught, out of the recent answers and turns that offered the trap.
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

pub fn finding(profile: &Profile) -> Finding {
    let (mut answers, since) = answers(profile.history());
    answers.extend(profile.game_slips.decisions(since).take(GAME_WINDOW));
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
    match finding(profile) {
        Finding::Weakness(suspect) => Some(suspect.trap.name().to_owned()),
        _ => None,
    }
}

/// For each trap that has caught the player in their latest games: how often, of the turns that offered it.
pub fn caught_in_games(profile: &Profile) -> Vec<(Trap, Tally)> {
    let turns: Vec<Decision> = profile.game_slips.decisions(None).collect();
    let tallies = Trap::NIM
        .into_iter()
        .map(|trap| (trap, caught(trap, &turns)));
    tallies.filter(|(_, caught)| caught.0 > 0).collect()
}

/// The likeliest weakness in the answers. Practising a trap needs less certainty than naming it.
pub(super) fn trap_to_practise(history: &History) -> Option<Trap> {
    let is_likely = |suspect: &Suspect| suspect.caught.0 >= 2 && suspect.evidence > 1.0;
    prime_suspect(&answers(history).0, is_likely).map(|suspect| suspect.trap)
}

/// The latest answers that count and, once they fill the window, the time at which it opens.
fn answers(history: &History) -> (Vec<Decision>, Option<Time>) {
    let counts = |answer: &&PastAnswer| answer.purpose.counts();
    let latest = history.recent().iter().rev().filter(counts);
    let dated = latest.filter_map(|answer| Some((Decision::of_answer(answer)?, answer.at)));
    let (answers, times): (Vec<_>, Vec<_>) = dated.take(WINDOW).unzip();
    (answers, times.get(WINDOW - 1).copied())
}

fn prime_suspect(decisions: &[Decision], qualifies: fn(&Suspect) -> bool) -> Option<Suspect> {
    (Trap::NIM.into_iter())
        .map(|trap| weigh(trap, decisions))
        .filter(qualifies)
        .max_by(|a, b| a.evidence.total_cmp(&b.evidence))
}

fn caught(trap: Trap, decisions: &[Decision]) -> Tally {
    let mut caught = Tally::default();
    (decisions.iter())
        .filter(|decision| decision.offers(trap))
        .for_each(|decision| caught.count(decision.fell_for(trap)));
    caught
}

/// What happened in one setting, as far as one trap is concerned.
#[derive(Default)]
struct TrapRecord {
    is_unlisted: bool,
    offers: i32,
    misses: i32,
    rights: i32,
    /// For each catch, the chance that an aimless miss would have been one, for each of [`BY_EYE`].
    catches: Vec<[f64; 3]>,
}

impl TrapRecord {
    fn of(trap: Trap, setting: Setting, decisions: &[Decision]) -> Self {
        let mut record = Self {
            is_unlisted: setting != Setting::List,
            ..Self::default()
        };
        for decision in decisions.iter().filter(|it| it.setting == setting) {
            record.offers += i32::from(decision.offers(trap));
            record.rights += i32::from(decision.right);
            record.misses += i32::from(!decision.right);
            if decision.fell_for(trap) {
                (record.catches).push(BY_EYE.map(|by_eye| decision.chance_of(trap, by_eye)));
            }
        }
        record
    }

    /// The chance of this record, leaving out a factor that neither rate affects.
    fn likelihood(&self, miss_rate: f64, fall_share: f64) -> f64 {
        let resists = 1.0 - fall_share;
        let caught = |style: usize| {
            let each = |chances: &[f64; 3]| fall_share + resists * miss_rate * chances[style];
            self.catches.iter().map(each).product::<f64>()
        };
        let catches = self.catches.len() as i32;
        (0..BY_EYE.len()).map(caught).sum::<f64>()
            * resists.powi(self.offers - catches)
            * miss_rate.powi(self.misses - catches)
            * (1.0 - miss_rate).powi(self.rights)
    }

    fn at_any_miss_rate(&self, fall_share: f64) -> f64 {
        (MISS_RATES.into_iter())
            .chain(self.is_unlisted.then_some(UNLISTED_MISS_RATE))
            .map(|rate| self.likelihood(rate, fall_share))
            .sum()
    }
}

fn weigh(trap: Trap, decisions: &[Decision]) -> Suspect {
    let records = [Setting::List, Setting::Heaps, Setting::Game]
        .map(|setting| TrapRecord::of(trap, setting, decisions));
    let evidence_for = |fall_share: f64| -> f64 {
        let ratio = |it: &TrapRecord| it.at_any_miss_rate(fall_share) / it.at_any_miss_rate(0.0);
        records.iter().map(ratio).product()
    };
    let mut other_misses = Tally::default();
    (decisions.iter())
        .filter(|decision| !decision.fell_for(trap))
        .for_each(|decision| other_misses.count(!decision.right));
    Suspect {
        trap,
        caught: caught(trap, decisions),
        other_misses,
        evidence: FALL_SHARES.map(evidence_for).iter().sum::<f64>() / FALL_SHARES.len() as f64,
    }
}

//! A simulated player, answering the real generator's questions. The benchmark uses it too.

use chrono::{DateTime, TimeDelta};
use nimsum::model::drill::{Answer, Purpose, Question, Settings, Trap, next_question};
use nimsum::profile::{Profile, Time};
use nimsum::rules::RulesSpec;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub fn noon() -> Time {
    DateTime::parse_from_rfc3339("2027-01-15T12:00:00Z").unwrap()
}

pub struct Pupil {
    pub level: u64,
    pub settings: Settings,
    /// Taken on half of the times that it is offered.
    pub weakness: Option<Trap>,
    /// Otherwise, how often any wrong option is taken.
    pub miss_rate: f64,
    pub now: Time,
    pub rng: Pcg64,
}

impl Pupil {
    pub fn new(seed: u64) -> Self {
        Self {
            level: 10,
            settings: Settings::default(),
            weakness: None,
            miss_rate: 0.15,
            now: noon(),
            rng: Pcg64::seed_from_u64(seed),
        }
    }

    pub fn question(&mut self) -> Question {
        next_question(
            &RulesSpec::nim(),
            self.level,
            &self.settings,
            None,
            &mut self.rng,
        )
        .unwrap()
    }

    pub fn answer(&mut self) -> Answer {
        let question = self.question();
        let wrong: Vec<_> = question
            .options
            .iter()
            .filter(|o| o.trap.is_some())
            .collect();
        let offer = match wrong.iter().find(|offer| offer.trap == self.weakness) {
            Some(lure) if self.rng.random_bool(0.5) => lure,
            _ if self.rng.random_bool(self.miss_rate) => wrong.choose(&mut self.rng).unwrap(),
            _ => &question.options[question.answer],
        };
        let (reply, millis) = (offer.reply.clone(), self.rng.random_range(2000..9000));
        question.judge(Some(reply), Purpose::Ladder, false, millis)
    }

    pub fn play(&mut self, profile: &mut Profile, answers: usize) {
        for _ in 0..answers {
            let answer = self.answer();
            self.give(&answer, profile);
        }
    }

    /// Thirty answers a day. Questions are reused, as making them is most of the cost.
    pub fn play_for_years(&mut self, profile: &mut Profile, answers: usize) {
        let stock: Vec<Answer> = (0..200).map(|_| self.answer()).collect();
        for answer in stock.iter().cycle().take(answers) {
            self.now += TimeDelta::minutes(48) - TimeDelta::seconds(10);
            self.give(answer, profile);
        }
    }

    fn give(&mut self, answer: &Answer, profile: &mut Profile) {
        self.now += TimeDelta::seconds(10);
        profile.record(answer, self.now);
        let standing = profile.standing_mut(&RulesSpec::nim());
        standing.record(answer.right, &self.settings);
        standing.judge(&self.settings, None);
    }
}

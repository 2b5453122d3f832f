//! Questions that exercise an aim, at the size of the player's own level where that leaves room.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::Aim;
use crate::model::drill::nim::glance::unpaired;
use crate::model::drill::nim::positions::random_position;
use crate::model::drill::{
    Kind, Question, Reply, Rung, Settings, Trap, lures, next_question, question_for,
    question_with_trap,
};
use crate::rules::{Bouton, Position, RulesSpec, nim_sum, tallest};

/// The first level with three heaps and a 4 column. Below it there is little to get wrong.
const LOWEST_LEVEL: u64 = 3;
/// Positions drawn in search of one that fits.
const TRIES: usize = 400;
/// Questions drawn in search of a new position. The smallest aims have fewer than a round asks.
const TRIES_AT_NEW: usize = 12;
/// Where the two traps that plain Nim lacks are practised.
const VARIANTS: [&str; 2] = ["wythoff", "subtraction"];

impl Aim {
    /// A question whose position is not among those `asked`, if one can be found.
    /// `level` gives the player's level on a ladder.
    pub fn question(
        self,
        level: impl Fn(&RulesSpec) -> u64,
        settings: &Settings,
        asked: &[Position],
        rng: &mut Pcg64,
    ) -> Option<Question> {
        let mut drawing = Drawing {
            level: &|rules| level(rules).max(LOWEST_LEVEL),
            settings: Settings {
                most_heaps: settings.most_heaps.max(3),
                ..settings.clone()
            },
            previous: asked.last(),
            rng,
        };
        // Were the tempting answer always wrong, shunning it would do in place of thinking.
        let tempting_is_right = drawing.rng.random_ratio(3, 10);
        let mut repeat = None;
        for _ in 0..TRIES_AT_NEW {
            match drawing.question(self.in_range(), tempting_is_right) {
                Some(question) if !asked.contains(&question.position) => return Some(question),
                question => repeat = question.or(repeat),
            }
        }
        repeat
    }
}

struct Drawing<'a> {
    level: &'a dyn Fn(&RulesSpec) -> u64,
    settings: Settings,
    previous: Option<&'a Position>,
    rng: &'a mut Pcg64,
}

impl Drawing<'_> {
    fn question(&mut self, aim: Aim, tempting_is_right: bool) -> Option<Question> {
        let level = (self.level)(&RulesSpec::nim());
        let own = Rung::at(level, self.settings.most_heaps);
        let roomy = Rung {
            size: own.size.max(7),
            ..own
        };
        let wins = |heaps: &Position| Bouton::Normal.winning_moves(heaps);
        match aim {
            Aim::Trap(trap) if !Trap::NIM.contains(&trap) => self.in_variant(trap),
            Aim::Trap(trap) => (tempting_is_right.then(|| self.vindicating(trap, roomy)))
                .flatten()
                .or_else(|| {
                    question_with_trap(trap, level, &self.settings, self.previous, self.rng)
                }),
            Aim::Kind(kind) => self.such_that(kind, own, |_| true),
            Aim::Heaps(heaps) => {
                let heaps = heaps as usize;
                self.such_that(Kind::Move, Rung { heaps, ..roomy }, |_| true)
            }
            // Only a misère endgame has nothing but single counters.
            Aim::Power(0) => {
                let heaps = vec![1; self.rng.random_range(2..=8)];
                self.about(Kind::Misere, &Position::new(&heaps))
            }
            Aim::Power(exponent) => {
                let (power, size) = (1 << exponent, (2 << exponent) - 1);
                self.such_that(Kind::Move, Rung { size, ..own }, |heaps| {
                    heaps.iter().filter(|&&heap| heap >= power).count() > 1
                })
            }
            Aim::EqualHeaps => self.with_pair(roomy),
            Aim::Triples => self.such_that(Kind::Move, Rung { heaps: 3, size: 7 }, |heaps| {
                unpaired(heaps) == 3
            }),
            Aim::TopPower => self.such_that(Kind::Move, roomy, |heaps| {
                let biggest = tallest(heaps);
                biggest ^ nim_sum(heaps) > biggest
            }),
            Aim::SeveralWins => self.such_that(Kind::Move, roomy, |heaps| wins(heaps).len() > 2),
        }
    }

    fn about(&mut self, kind: Kind, position: &Position) -> Option<Question> {
        question_for(&RulesSpec::nim(), kind, position, &self.settings, self.rng)
    }

    fn position(
        &mut self,
        kind: Kind,
        rung: Rung,
        fits: impl Fn(&Position) -> bool,
    ) -> Option<Position> {
        let mut draws = (0..TRIES).map(|_| random_position(kind, rung, self.previous, self.rng));
        draws.find(fits)
    }

    fn such_that(
        &mut self,
        kind: Kind,
        rung: Rung,
        fits: impl Fn(&Position) -> bool,
    ) -> Option<Question> {
        let position = self.position(kind, rung, fits)?;
        self.about(kind, &position)
    }

    fn with_pair(&mut self, rung: Rung) -> Option<Question> {
        let rest = Rung {
            heaps: rung.heaps.max(4) - 2,
            ..rung
        };
        let mut heaps = random_position(Kind::Move, rest, None, self.rng).to_vec();
        heaps.extend([self.rng.random_range(2..=rung.size); 2]);
        heaps.shuffle(self.rng);
        self.about(Kind::Move, &Position::new(&heaps))
    }

    /// A question whose right answer has the look of this trap. Among huge heaps a lure hardly ever
    /// wins, and a wrong heap or a miscounted column never does.
    fn vindicating(&mut self, trap: Trap, rung: Rung) -> Option<Question> {
        match trap {
            Trap::FalseWin => self.such_that(Kind::Move, rung, |heaps| nim_sum(heaps) != 0),
            Trap::FalseLoss => self.such_that(Kind::Move, rung, |heaps| nim_sum(heaps) == 0),
            Trap::WrongHeap | Trap::ColumnSlip => None,
            lure => {
                let winning_lure = |heaps: &Position| {
                    let wins = |(shape, to): &(Trap, Position)| *shape == lure && nim_sum(to) == 0;
                    lures(heaps).into_iter().find(wins).map(|(_, to)| to)
                };
                let position = self.position(Kind::Move, rung, |it| winning_lure(it).is_some())?;
                let mut question = self.about(Kind::Move, &position)?;
                // Another winning move may have been listed.
                let right = question.options.get_mut(question.answer)?;
                right.reply = Reply::Move(winning_lure(&position)?);
                Some(question)
            }
        }
    }

    fn in_variant(&mut self, trap: Trap) -> Option<Question> {
        let rules = RulesSpec::new(VARIANTS.choose(self.rng)?);
        let level = (self.level)(&rules);
        (0..TRIES_AT_NEW)
            .filter_map(|_| next_question(&rules, level, &self.settings, self.previous, self.rng))
            .find(|question| (question.options.iter()).any(|offer| offer.trap == Some(trap)))
    }
}

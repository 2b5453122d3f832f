//! "What is this position worth?", for any game that has Grundy values.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::KindDefinition;
use crate::model::drill::nim::positions::Recipe;
use crate::model::drill::{Question, Reply, Trap};
use crate::rules::{Bouton, Solver, nim_sum, total};
use crate::words::{and_list, number};

pub const KIND: KindDefinition = KindDefinition {
    id: "worth",
    name: "Grundy number",
    prompt: "What is this position worth?",
    theory: Bouton::Normal,
    asks_for_move: false,
    key_gives_sum: false,
    lost_one_in: 4,
    recipe: Recipe::usual,
    replies,
    allows: |_, reply| matches!(reply, Reply::Worth(_)),
    trap,
    explain,
};

/// Nobody goes through more options than this, and so nobody slips over them.
const MOST_OPTIONS: usize = 400;

/// A position's worth, and what a player might have in hand on the way to it.
struct Reckoning {
    worth: u64,
    /// The Nim heaps that it comes down to.
    heaps: Vec<u64>,
    /// The value of each option, or none if there are too many.
    options: Vec<u64>,
    /// What its numbers would be worth in plain Nim.
    as_nim: Option<u64>,
}

impl Reckoning {
    fn of(question: &Question) -> Option<Self> {
        let (rules, position) = (question.rules_played()?, &question.position);
        let mut solver = Solver::new(rules.clone());
        let heaps = match rules
            .theory()
            .and_then(|theory| theory.hidden_heaps(position))
        {
            Some(hidden) => hidden.iter().map(|heap| heap.size).collect(),
            None => solver.advance_parts(position, u64::MAX)?,
        };
        let moves: Vec<_> = rules.moves(position).take(MOST_OPTIONS + 1).collect();
        let moves = moves.iter().filter(|_| moves.len() <= MOST_OPTIONS);
        Some(Self {
            worth: nim_sum(&heaps),
            heaps,
            options: moves.filter_map(|to| solver.solve(to).grundy).collect(),
            as_nim: (rules.shape().style.has_amounts()).then(|| nim_sum(rules.heaps(position))),
        })
    }

    /// The wrong answers that have a cause, likeliest first.
    fn slips(&self) -> Vec<(u64, Trap)> {
        let largest = self.options.iter().max();
        let (all, different) = (
            self.options.len() as u64,
            BTreeSet::from_iter(&self.options).len() as u64,
        );
        // A count far above every value would fool nobody.
        let counted = largest.map(|largest| {
            if all <= 2 * largest + 4 {
                all
            } else {
                different
            }
        });
        let slips = [
            (total(&self.heaps), Trap::AddedUp),
            (largest.map(|largest| largest + 1), Trap::LargestPlusOne),
            (counted, Trap::CountedOptions),
            (self.as_nim, Trap::PlainNim),
        ];
        let wrong = |(value, trap): (Option<u64>, Trap)| {
            Some((value.filter(|&it| it != self.worth)?, trap))
        };
        slips.into_iter().filter_map(wrong).collect()
    }
}

/// The worth among up to `count - 1` believable others, smallest first.
fn replies(question: &Question, count: usize, rng: &mut Pcg64) -> Vec<Reply> {
    let Some(reckoning) = Reckoning::of(question) else {
        return Vec::new();
    };
    let (worth, mut slips) = (reckoning.worth, reckoning.slips());
    slips.shuffle(rng);
    let mut near: Vec<u64> = (1..=2 * count as u64)
        .map(|bits| worth ^ bits)
        .chain([0])
        .collect();
    near.shuffle(rng);
    let wrong: Vec<u64> = slips
        .into_iter()
        .map(|(value, _)| value)
        .chain(near)
        .chain((1..count as u64).filter_map(|more| worth.checked_add(more)))
        .collect();
    // Most slips are too large, which would leave the answer near the top of the list.
    // The first place is already right in every lost position, and so needs less.
    let lower = match rng.random_ratio(1, 2 * count as u32) {
        true => 0,
        false => rng.random_range(1..count),
    };
    let mut values = BTreeSet::from([worth]);
    for (is_lower, most) in [(true, lower + 1), (false, count)] {
        for &value in wrong.iter().filter(|&&value| (value < worth) == is_lower) {
            if values.len() < most {
                values.insert(value);
            }
        }
    }
    values.into_iter().map(Reply::Worth).collect()
}

fn trap(question: &Question, reply: &Reply) -> Option<Trap> {
    let Some(reckoning) = Reckoning::of(question) else {
        return Some(Trap::WrongWorth);
    };
    let slip = (reckoning.slips().into_iter()).find(|&(value, _)| *reply == Reply::Worth(value));
    (*reply != Reply::Worth(reckoning.worth)).then(|| slip.map_or(Trap::WrongWorth, |it| it.1))
}

fn explain(question: &Question, reply: &Reply, trap: Trap) -> String {
    let (Some(reckoning), &Reply::Worth(given)) = (Reckoning::of(question), reply) else {
        return String::new();
    };
    let ([value, worth], heaps) = ([given, reckoning.worth].map(number), &reckoning.heaps);
    match trap {
        Trap::AddedUp => {
            let added = match heaps.len() {
                ..=3 => and_list(heaps.iter().copied().map(number)),
                _ => "the values".to_owned(),
            };
            format!("That is {added} added up. Values combine by XOR, so equal powers cancel.")
        }
        Trap::LargestPlusOne => format!(
            "That is one more than the largest option. Look for the least number missing: no option is worth {worth}."
        ),
        Trap::CountedOptions => {
            "That counts the options. What matters is which values they have.".to_owned()
        }
        Trap::PlainNim => "That is what these numbers would be worth in plain Nim.".to_owned(),
        _ if reckoning.options.contains(&given) => {
            format!(
                "One option is worth {value}, and a position is never worth the same as an option."
            )
        }
        _ if given > reckoning.worth => {
            format!("To be worth {value}, it would need an option worth {worth}.")
        }
        _ => format!("One option is worth {value}, so that number is not missing."),
    }
}

//! "Who wins with best play?"

use rand::RngExt;
use rand_pcg::Pcg64;

use super::KindDefinition;
use crate::model::drill::nim::positions::{Recipe, reaches_high_columns};
use crate::model::drill::nim::slips::LOW_COLUMNS;
use crate::model::drill::{Question, Reply, Rung, Trap};
use crate::rules::{Bouton, nim_sum};
use crate::words::number;

pub const KIND: KindDefinition = KindDefinition {
    id: "who-wins",
    name: "Who wins",
    prompt: "Who wins with best play?",
    theory: Bouton::Normal,
    asks_for_move: false,
    key_gives_sum: true,
    lost_one_in: 2,
    recipe,
    replies: |_, _, _| vec![Reply::Wins(true), Reply::Wins(false)],
    allows: |_, reply| matches!(reply, Reply::Wins(_)),
    trap,
    explain,
};

/// Mostly won positions that neither an odd total nor a glance at the low columns would settle.
fn recipe(rung: Rung, lost: bool, rng: &mut Pcg64) -> Recipe {
    if !lost && reaches_high_columns(rung) && rng.random_ratio(1, 2) {
        Recipe::Cancelling(LOW_COLUMNS)
    } else if !lost && rng.random_ratio(2, 3) {
        Recipe::Cancelling(1)
    } else {
        Recipe::usual(rung, lost, rng)
    }
}

fn trap(question: &Question, reply: &Reply) -> Option<Trap> {
    match KIND.theory.mover_wins(&question.position) {
        wins if *reply == Reply::Wins(wins) => None,
        true => Some(Trap::FalseLoss),
        false => Some(Trap::FalseWin),
    }
}

fn explain(question: &Question, _reply: &Reply, _trap: Trap) -> String {
    match nim_sum(&question.position) {
        0 => "Every power pairs off. At a nim-sum of 0, the player to move loses.".to_owned(),
        sum => format!(
            "The nim-sum is {}, not 0, so the player to move wins.",
            number(sum)
        ),
    }
}

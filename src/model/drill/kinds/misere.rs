//! "Which move wins?" when taking the last counter loses. It differs only in the endgame.

use rand::RngExt;

use super::{KindDefinition, winning_move};
use crate::model::drill::nim::positions::Recipe;
use crate::model::drill::{Question, Reply, Trap};
use crate::rules::{Bouton, big_heaps, nim_sum};
use crate::words::count;

pub const KIND: KindDefinition = KindDefinition {
    id: "misere",
    name: "Misère",
    prompt: "Misère: which move wins?",
    theory: Bouton::Misere,
    key_gives_sum: false,
    recipe: |rung, lost, rng| match rng.random_ratio(2, 5) {
        true => Recipe::Endgame,
        false => Recipe::usual(rung, lost, rng),
    },
    explain,
    ..winning_move::KIND
};

fn explain(question: &Question, reply: &Reply, trap: Trap) -> String {
    let heaps = &question.position;
    match reply {
        _ if !KIND.theory.is_endgame(heaps) => winning_move::explain(question, reply, trap),
        Reply::Move(to) => endgame_move(heaps, to),
        _ => "There is a winning move: you can leave an odd number of single counters, and your \
            opponent will take the last."
            .to_owned(),
    }
}

fn endgame_move(heaps: &[u64], to: &[u64]) -> String {
    let singles = to.iter().filter(|&&size| size == 1).count() as u64;
    let result = match (big_heaps(to), singles) {
        (0, 0) => "takes the last counter, which loses".to_owned(),
        (0, _) => format!(
            "leaves {}, an even number, so the last one falls to you",
            count(singles, "single counter")
        ),
        _ => "leaves one heap above 1, which your opponent cuts down to leave you an odd number of single counters".to_owned(),
    };
    match (nim_sum(to), KIND.theory.mover_wins(heaps)) {
        (0, true) => format!("That wins plain Nim, but in misère it {result}."),
        (0, false) => format!("That wins plain Nim, but in misère it {result}. No move wins here."),
        _ => format!("That {result}."),
    }
}

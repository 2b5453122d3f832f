//! The reason for an answer in Nim, for someone who has not met binary: the game, played out.

use super::script::{Conclusion, Diagram, Script};
use crate::model::drill::{Answer, Kind, Reply};
use crate::model::play::Side;
use crate::rules::{Bouton, Position, Rules, Take, tallest, total};
use crate::words::sizes;

/// A longer game than this would take too long to watch.
const MOST_COUNTERS: u64 = 24;

/// `None` unless the question is about winning a small game of Nim.
pub(super) fn script(answer: &Answer) -> Option<Script> {
    let (question, from) = (&answer.question, &answer.question.position);
    let theory = Rules::new(&question.played_rules()).ok()?.bouton()?;
    if !matches!(question.kind, Kind::Move | Kind::Misere | Kind::WhoWins)
        || total(from)? > MOST_COUNTERS
    {
        return None;
    }
    let take_of = |reply: Option<&Reply>| Take::between(from, reply?.as_move()?);
    let played = take_of(answer.reply.as_ref());
    let best = (played.filter(|_| answer.right))
        .or(take_of(question.right_reply()))
        .or(winning(theory, from));
    let mut script = Script {
        is_by_play: true,
        ..Script::default()
    };
    if best.is_none() || (played.is_some() && !answer.right) {
        script.settle(
            Diagram::heaps(from),
            if played.is_some() {
                "Watch what follows that move."
            } else {
                "Any move will do as an example."
            },
        );
        script.reply = play_out(&mut script, theory, from, played.or(stalling(from))?);
    }
    if let Some(take) = best {
        script.settle(Diagram::heaps(from), "This is how to win it.");
        play_out(&mut script, theory, from, take);
        // The working rests on the move to remember.
        script.show(Diagram::lifting(from, take), format!("{}.", take.label()));
    } else {
        script.show(Diagram::heaps(from), "No move wins from here.");
    }
    let headline = match (question.kind, best) {
        (Kind::WhoWins, Some(_)) => "The player to move wins".to_owned(),
        (Kind::WhoWins, None) => "The other player wins".to_owned(),
        (_, Some(take)) => take.label(),
        (_, None) => "No winning move".to_owned(),
    };
    script.conclusion = Conclusion::new(headline, reason(theory, from, best));
    Some(script)
}

fn winning(theory: Bouton, heaps: &[u64]) -> Option<Take> {
    Take::between(heaps, theory.winning_moves(heaps).first()?)
}

/// A move for someone who is lost: half of the tallest heap, which keeps the game short.
fn stalling(heaps: &[u64]) -> Option<Take> {
    let size = tallest(heaps);
    let heap = heaps.iter().position(|&other| other == size && size > 0)?;
    Some(Take {
        heap,
        size,
        left: size / 2,
    })
}

/// Plays on from the player's move to the last counter, and returns the whole game in words.
fn play_out(script: &mut Script, theory: Bouton, from: &Position, first: Take) -> String {
    let (mut heaps, mut next, mut moves) = (from.clone(), Some(first), Vec::new());
    script.taker = Side::Opponent;
    while let Some(take) = next {
        script.taker = script.taker.other();
        let who = if script.taker == Side::Player {
            "You take"
        } else {
            "Your opponent takes"
        };
        let words = format!("{who} {}.", take.phrase());
        script.glimpse(Diagram::lifting(&heaps, take), &words);
        heaps = Position::new(&take.after(&heaps));
        next = winning(theory, &heaps).or(stalling(&heaps));
        if next.is_some() {
            script.glimpse(Diagram::heaps(&heaps), &words);
        }
        moves.push(words);
    }
    let has_won = (script.taker == Side::Player) == (theory == Bouton::Normal);
    let result = format!(
        "That was the last counter, so {}.",
        if has_won { "you win" } else { "you lose" }
    );
    script.show(Diagram::heaps(&heaps), &result);
    format!("{} {result}", moves.join(" "))
}

fn reason(theory: Bouton, from: &[u64], best: Option<Take>) -> String {
    let left = best.map_or(from.to_vec(), |take| take.after(from).to_vec());
    let standing: Vec<u64> = left.into_iter().filter(|&size| size > 0).collect();
    let is_twins = matches!(standing[..], [a, b] if a == b) && theory == Bouton::Normal;
    match best {
        Some(_) if standing.is_empty() => "That takes the last counter.".to_owned(),
        Some(_) if is_twins => "That leaves two equal heaps. Whatever your opponent takes from one, you take from the other.".to_owned(),
        Some(_) => format!("That leaves {}, where you have an answer to every move.", sizes(&standing)),
        None if is_twins => "The two heaps are equal. Whatever you take from one, your opponent takes from the other.".to_owned(),
        None => "Whatever you take, your opponent has an answer.".to_owned(),
    }
}

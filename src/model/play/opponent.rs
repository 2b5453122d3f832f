//! The computer's choice of move, worked out a slice at a time.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::slips;
use crate::rules::{Position, Rules, Solver};

/// In a lost position, how many moves are weighed for the trouble that they cause.
const MOST_WEIGHED: usize = 16;
/// Moves past this many are neither counted nor considered.
const MOST_LISTED: usize = 4000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Casual,
    Keen,
    Perfect,
    Friend,
}

impl Opponent {
    pub const ALL: [Self; 4] = [Self::Casual, Self::Keen, Self::Perfect, Self::Friend];

    pub fn name(self) -> &'static str {
        match self {
            Self::Casual => "Casual",
            Self::Keen => "Keen",
            Self::Perfect => "Perfect",
            Self::Friend => "Friend",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Casual => "Often falls for a tempting move.",
            Self::Keen => "Sometimes miscounts.",
            Self::Perfect => "Never lets a win go.",
            Self::Friend => "Take turns on this device.",
        }
    }

    /// The move that it makes in place of the best one, when it errs.
    fn slip(
        self,
        rules: &Rules,
        from: &Position,
        winning: &[Position],
        rng: &mut Pcg64,
    ) -> Option<Position> {
        let (in_twelve, kinds) = match self {
            Self::Casual => (8, [slips::lures, slips::miscounts]),
            Self::Keen => (3, [slips::miscounts, slips::lures]),
            Self::Perfect | Self::Friend => return None,
        };
        // Anybody sees a move that wins on the spot.
        if rng.random_range(0..12_u32) >= in_twelve || winning.iter().any(|to| rules.is_over(to)) {
            return None;
        }
        kinds.iter().find_map(|kind| {
            let mut moves = slips::game_by_game(*kind, rules, from, winning);
            moves.retain(|to| !winning.contains(to) && rules.result(to) != Some(true));
            moves.choose(rng).cloned()
        })
    }
}

/// The computer's search for one move, which goes on a slice at a time.
#[derive(Clone, Debug)]
pub struct Thought {
    opponent: Opponent,
    from: Position,
    /// Once the position is known to be lost: the moves still to weigh.
    unweighed: Option<Vec<Position>>,
    hardest: Option<(Trouble, Position)>,
}

/// The replies to a move, and how many of them win.
#[derive(Clone, Copy, Debug)]
struct Trouble {
    replies: u64,
    winning: u64,
}

impl Trouble {
    /// Whether a smaller share of the replies win.
    fn exceeds(self, other: Self) -> bool {
        self.winning * other.replies < other.winning * self.replies
    }
}

impl Thought {
    pub fn new(opponent: Opponent, from: &Position) -> Self {
        Self {
            opponent,
            from: from.clone(),
            unweighed: None,
            hardest: None,
        }
    }

    /// Works for about `budget` solver steps. `None` until the move is chosen, or if there is no move.
    pub fn advance(
        &mut self,
        solver: &mut Solver,
        budget: u64,
        rng: &mut Pcg64,
    ) -> Option<Position> {
        let rules = solver.rules().clone();
        let mut deadline = solver.steps().saturating_add(budget);
        if self.unweighed.is_none() {
            let winning = solver.advance_winning(&self.from, budget)?;
            let slip = self.opponent.slip(&rules, &self.from, &winning, rng);
            let finish = winning.iter().find(|to| rules.is_over(to));
            if let Some(to) = slip.or_else(|| finish.or_else(|| winning.choose(rng)).cloned()) {
                return Some(to);
            }
        }
        let unweighed = (self.unweighed).get_or_insert_with(|| longest_moves(&rules, &self.from));
        while let Some(to) = unweighed.last() {
            let budget = deadline.checked_sub(solver.steps())?;
            let winning = solver.advance_winning(to, budget)?.len() as u64;
            let replies = rules.moves(to).take(MOST_LISTED).count() as u64;
            deadline = deadline.saturating_sub(replies);
            // A move that loses on the spot is the least trouble of all.
            let trouble = Trouble {
                replies,
                winning: winning.max(1),
            };
            let to = unweighed.pop()?;
            if (self.hardest.as_ref()).is_none_or(|(hardest, _)| trouble.exceeds(*hardest)) {
                self.hardest = Some((trouble, to));
            }
        }
        self.hardest.as_ref().map(|(_, to)| to.clone())
    }
}

/// The moves that leave the most counters, with the very most last.
fn longest_moves(rules: &Rules, from: &Position) -> Vec<Position> {
    let mut moves: Vec<Position> = rules.moves(from).take(MOST_LISTED).collect();
    if moves.len() == MOST_LISTED {
        moves.extend(slips::nudges(rules, from, from));
    }
    moves.sort_by_cached_key(|to| slips::counters(rules, to));
    moves.split_off(moves.len().saturating_sub(MOST_WEIGHED))
}

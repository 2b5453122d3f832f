//! Lottery Bachet: a player chooses a loaded die, and its roll says how many to take.
//!
//! A position is the heap. A move adds the die, from 0, which is then in the air. Its own moves are
//! the rolls, each of which leaves the heap, that die and the roll.

use super::prelude::*;
use crate::words::percent;

pub const CARD: Card = Card::new("Choose a loaded die, and roll", &[LOTTERY]);

const LOTTERY: Variant = Variant::new("lottery-bachet", "Lottery Bachet", |values| {
    solved(Lottery(dice(values)))
})
.arxiv("1903.08646")
.interpreted()
.parameters(&[
    Parameter::number("m", "Highest roll", 1..=6, "3"),
    Parameter {
        name: "odds",
        label: "Dice",
        kind: ParameterKind::Dice,
        default: "6,3,1,1,3,6",
    },
])
.checked(check_dice);

fn dice(values: &Values) -> Vec<Vec<u64>> {
    values
        .list(1)
        .chunks(values.number(0).max(1) as usize)
        .map(<[u64]>::to_vec)
        .collect()
}

fn check_dice(values: &Values) -> Result<(), RulesError> {
    let (dice, faces, weights) = (dice(values), values.number(0), values.list(1).len() as u64);
    let fault = if !weights.is_multiple_of(faces) {
        format!(
            "{} cannot be shared out among dice of {}",
            count(weights, "weight"),
            count(faces, "face")
        )
    } else if dice.len() > ParameterKind::MOST_DICE {
        format!(
            "there are {} dice, and the limit is {}",
            dice.len(),
            ParameterKind::MOST_DICE
        )
    } else if let Some(die) = dice.iter().position(|die| tallest(die) == 0) {
        format!(
            "the {} die has no weight on any face",
            ["first", "second", "third", "fourth"][die]
        )
    } else {
        return Ok(());
    };
    Err(RulesError::Unsound("odds", fault))
}

struct Lottery(Vec<Vec<u64>>);

/// `1 at 60%, 2 at 30%, 3 at 10%`.
pub fn odds_in_words(weights: &[u64]) -> String {
    let all = weights.iter().sum::<u64>() as f64;
    let faces = (1..).zip(weights).filter(|&(_, &weight)| weight > 0);
    joined(
        faces
            .map(|(roll, &weight): (u64, _)| format!("{roll} at {}", percent(weight as f64 / all))),
        ", ",
    )
}

impl Ruleset for Lottery {
    fn shape(&self) -> Shape {
        Shape {
            state: State::optional(1, ""),
            dice: self.0.clone(),
            ..Shape::fixed(MoveStyle::Roll, &[10]).ending(Ending::Chance)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let moves: Vec<Position> = match from[..] {
            [0, ..] => Vec::new(),
            [heap, die] => {
                let rolls = (1..).zip(self.0.get(die as usize).into_iter().flatten());
                let landed = |(roll, _)| Position::new(&[heap.saturating_sub(roll), die, roll]);
                rolls
                    .filter(|&(_, &weight)| weight > 0)
                    .map(landed)
                    .collect()
            }
            _ => (0..self.0.len() as u64)
                .map(|die| Position::new(&[first(from), die]))
                .collect(),
        };
        Box::new(moves.into_iter())
    }

    /// A die in the air is no position to begin from.
    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        match position[..] {
            [_] => Ok(()),
            [_, die, roll] => {
                in_range("the last die", 0..=self.0.len() as u64 - 1, die)?;
                in_range("its roll", 1..=self.0[0].len() as u64, roll)
            }
            _ => Err(PositionError::WrongLength {
                expected: "1 heap".to_owned(),
                found: position.len(),
            }),
        }
    }

    fn most_moves(&self, _heaps: u32, _size: f64) -> f64 {
        self.0.len() as f64
    }
}

impl Presentation for Lottery {
    fn rule(&self) -> String {
        let die = |(die, weights): (usize, &Vec<u64>)| {
            format!(" Die {} rolls {}.", die + 1, odds_in_words(weights))
        };
        let dice: String = self.0.iter().enumerate().map(die).collect();
        format!("Choose a die, roll it, and take that many.{dice}")
    }

    fn ending(&self) -> String {
        "Whoever empties the heap, or rolls too many, loses.".to_owned()
    }

    fn describe_move(&self, _from: &Position, to: &Position) -> String {
        match to[..] {
            [_, die, roll] => format!("Die {} rolls {roll}", die + 1),
            _ => format!("Roll die {}", pair(to).1 + 1),
        }
    }

    fn room(&self, _heaps: usize) -> u64 {
        20
    }
}

impl Theory for Lottery {
    fn secret(&self) -> String {
        "Work up from a heap of 1, which is always lost. For each die, weigh the other player’s \
         chance after each roll, and choose the die that leaves them least. Unless a die is sure \
         of its roll, the chance tends to a half as the heap grows."
            .to_owned()
    }
}

//! Turns, undo and redo, under any rules.

use serde::{Deserialize, Serialize};

use super::{Opponent, Table};
use crate::rules::{Ending, Rules, Scoring};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    #[default]
    Player,
    /// The computer, or the friend.
    Opponent,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    /// Tells this game from others, in every window that resumes it.
    pub id: u32,
    pub opponent: Opponent,
    first: Side,
    /// The start and the table after each move, including moves that were undone. Never empty.
    tables: Vec<Table>,
    made: usize,
    /// The nim-sum, or who is winning, is on show.
    pub live_sum: bool,
    /// Every move's worth is on show.
    pub marks: bool,
    /// A hint, an undo, the live nim-sum or the marks were used.
    pub helped: bool,
    /// It has ended before, and the ending was undone.
    pub counted: bool,
}

impl Game {
    pub fn new(id: u32, start: Table, opponent: Opponent, first: Side) -> Self {
        Self {
            id,
            live_sum: false,
            marks: false,
            opponent,
            first,
            tables: vec![start],
            made: 0,
            helped: false,
            counted: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.start().rules()
    }

    pub fn start(&self) -> &Table {
        &self.tables[0]
    }

    pub fn table(&self) -> &Table {
        &self.tables[self.made]
    }

    /// The start, and the table after each move that stands.
    pub fn line(&self) -> &[Table] {
        &self.tables[..=self.made]
    }

    /// The tables that redo would bring back.
    pub fn undone(&self) -> &[Table] {
        &self.tables[self.made + 1..]
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    /// Who makes this move, counting from 0.
    pub fn mover_of(&self, turn: usize) -> Side {
        if turn.is_multiple_of(2) {
            self.first
        } else {
            self.first.other()
        }
    }

    pub fn mover(&self) -> Side {
        self.mover_of(self.made)
    }

    pub fn is_human(&self, side: Side) -> bool {
        side == Side::Player || self.opponent == Opponent::Friend
    }

    pub fn is_over(&self) -> bool {
        self.rules().is_over(self.table().position())
    }

    /// `None` until the game is over, and after a draw.
    pub fn winner(&self) -> Option<Side> {
        let mover_won = self.rules().result(self.table().position())?;
        if let Ending::Scored(Scoring::Bonus(_)) = self.rules().shape().ending {
            let [player, opponent] = self.scores(self.made)?;
            return (player != opponent).then_some(if player > opponent {
                Side::Player
            } else {
                Side::Opponent
            });
        }
        Some(self.mover_of(self.made + usize::from(!mover_won)))
    }

    /// The player's score and the opponent's after so many moves, in a game that has scores.
    pub fn scores(&self, moves: usize) -> Option<[i64; 2]> {
        let Ending::Scored(scoring) = self.rules().shape().ending else {
            return None;
        };
        let mut scores = [0; 2];
        for (turn, pair) in self.line().windows(2).take(moves).enumerate() {
            scores[self.mover_of(turn) as usize] += scoring.gain(pair[0].heaps(), pair[1].heaps());
        }
        Some(scores)
    }

    /// Returns whether the move was legal, and so was made.
    pub fn play(&mut self, next: Table) -> bool {
        let legal = (self.rules()).is_turn(self.table().position(), next.position());
        if legal {
            self.made += 1;
            self.tables.truncate(self.made);
            self.tables.push(next);
        }
        legal
    }

    pub fn can_undo(&self) -> bool {
        self.earlier_turn().is_some()
    }

    /// Goes back to a person's last turn, taking the computer's reply back too.
    pub fn undo(&mut self) {
        if let Some(turn) = self.earlier_turn() {
            self.rewind_to(turn);
            self.helped = true;
        }
    }

    pub fn redo(&mut self) {
        let last = self.tables.len() - 1;
        let mut later = self.made + 1..last;
        self.made = (later.find(|&turn| self.is_human(self.mover_of(turn)))).unwrap_or(last);
    }

    pub(super) fn rewind_to(&mut self, turn: usize) {
        self.made = turn.min(self.made);
    }

    fn earlier_turn(&self) -> Option<usize> {
        (0..self.made).rfind(|&turn| self.is_human(self.mover_of(turn)))
    }
}

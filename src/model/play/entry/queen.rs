//! Two heaps as a queen on a board, where a move is the square that she goes to.

use super::{Entry, EntryAction};
use crate::model::play::Table;
use crate::rules::Style;
use crate::session::Setter;
use crate::view::{Board, Control, Direction, Square};

/// Beyond this, the squares are too small to see.
const LAST_SQUARE: u64 = 40;

impl Table {
    /// The queen's square, in rules that have a queen and at sizes that fit a board.
    pub fn square(&self) -> Option<Square> {
        let square = Square::try_from(self.heaps()).ok()?;
        let fits = square.iter().all(|&size| size <= LAST_SQUARE);
        (fits && self.rules().shape().style == Style::Queen).then_some(square)
    }

    /// A board that reaches to `corner`, for looking at.
    pub fn board(&self, corner: Square) -> Option<Board> {
        let (rules, queen) = (self.rules(), self.square()?);
        let squares = rules.moves(self.position());
        let squares = squares.filter_map(|to| Square::try_from(rules.heaps(&to)).ok());
        Some(Board {
            deal: self.deal(),
            corner,
            queen,
            reachable: squares.filter(|&square| square != queen).collect(),
            aim: None,
            caption: None,
            control: None,
            grab: None,
        })
    }
}

impl Entry {
    /// A board that reaches to `corner`, with one control (`board`) whose arrows move the aim.
    pub fn board(&self, corner: Square) -> Option<Board> {
        let mut board = self.table.board(corner)?;
        let chosen = self.chosen().filter(|_| !self.passing);
        let chosen = chosen.and_then(|to| Square::try_from(self.table.rules().heaps(&to)).ok());
        board.aim = chosen.or(self.astray);
        let ([x, y], [right, top]) = (board.aim.unwrap_or(board.queen), board.queen);
        let steps = [
            (Direction::Left, x.checked_sub(1).map(|x| [x, y])),
            (Direction::Down, y.checked_sub(1).map(|y| [x, y])),
            (Direction::Right, (x < right).then_some([x + 1, y])),
            (Direction::Up, (y < top).then_some([x, y + 1])),
        ];
        let label = format!("Board, pointing at column {x}, row {y}");
        let mut control = Control::new("board", label, self.send.to(EntryAction::Confirm));
        for (direction, square) in steps {
            let aim = square.map(|square| self.send.to(EntryAction::Aim(square)));
            control.arrows.extend(aim.map(|aim| (direction, aim)));
        }
        board.control = Some(control);
        let send = self.send.clone();
        board.grab = Some(Setter::new(move |square| send.to(EntryAction::Aim(square))));
        Some(board)
    }

    pub(super) fn aim(&mut self, square: Square) {
        self.update(EntryAction::Clear);
        if self.table.square().is_none_or(|queen| queen == square) {
            return;
        }
        match self.table.rules().move_to(self.table.position(), &square) {
            Some(to) => self.suggest(&to),
            None => self.astray = Some(square),
        }
    }
}

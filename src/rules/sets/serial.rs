//! Serial Nim: the heaps are used up in order.

use super::prelude::*;

pub const CARD: Card = Card::new("One heap after another", &[SERIAL]);

const SERIAL: Variant =
    Variant::new("serial-nim", "Serial Nim", |_| solved(Serial).up_to(HUGE)).arxiv("math/0409408");

pub struct Serial;

fn front(row: &[u64]) -> Option<usize> {
    row.iter().position(|&heap| heap > 0)
}

impl Ruleset for Serial {
    fn shape(&self) -> Shape {
        Shape {
            order: Order::Row,
            // With two heaps, every win leaves one counter in the first.
            fewest_drilled: 3,
            ..Shape::any(MoveStyle::OneHeap, &[4, 1, 3, 5])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let moves = front(from).map(|heap| leave(from, heap, 0..from[heap]));
        Box::new(moves.into_iter().flatten())
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        only_shrunk(from, to).is_some_and(|heap| front(from) == Some(heap))
    }
}

impl Presentation for Serial {
    fn rule(&self) -> String {
        "Take any number from the first heap in the row that is not empty.".to_owned()
    }
}

impl Theory for Serial {
    fn secret(&self) -> String {
        "Whoever first meets a heap bigger than 1 wins. Take all of it, or all but one, so that the next \
             such heap, or else the last counter, falls to you too."
                .to_owned()
    }

    /// Shrinking the first heap reaches the value of the rest and those of its own smaller sizes,
    /// so its sizes 1, 2, 3… are worth 0, 1, 2…, skipping the value of the rest.
    fn formula(&self, row: &Position) -> Option<Verdict> {
        let in_play = row.iter().filter(|&&heap| heap > 0);
        let grundy = in_play.rfold(0, |rest, &heap| if heap <= rest { heap - 1 } else { heap });
        Some(Verdict::of_grundy(grundy))
    }

    fn reason(&self, row: &Position, _lost: bool) -> Option<String> {
        const CONTROL: &str = "Whoever first has a choice controls the game.";
        let forced: u64 = row.iter().take_while(|&&heap| heap <= 1).sum();
        let moves = count(forced, "forced move");
        Some(match tallest(row) {
            0 => return None,
            1 => format!("The rest of the game is {moves}"),
            _ if forced == 0 => format!("{CONTROL} There is a choice now"),
            _ => format!("{CONTROL} That comes after {moves}"),
        })
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        front(from).map(|heap| vec![from.with(heap, 0), from.with(heap, 1)])
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let forced: u64 = to.iter().take_while(|&&heap| heap <= 1).sum();
        let (left, moves) = (to[front(from)?], count(forced, "forced move"));
        let goal = if tallest(to) > 1 {
            "the next choice"
        } else {
            "the last counter"
        };
        Some(format!(
            "Leaving {left} there makes {moves}, which hands the mover {goal}."
        ))
    }
}

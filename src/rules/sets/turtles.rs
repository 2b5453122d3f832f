//! Turning Turtles: a row of turtles, each on its feet (1) or on its back (0).

use super::prelude::*;

pub const CARD: Card = Card::new("Turn one over, and perhaps another", &[TURTLES]);

const TURTLES: Variant = Variant::new("turning-turtles", "Turning Turtles", |_| {
    solved(Turtles).up_to(LONGEST_ROW as u64)
})
.credit("H. W. Lenstra");

const LONGEST_ROW: usize = 1000;
const MOST_ON_TABLE: u64 = 40;

struct Turtles;

/// The places of the turtles on their feet, counted from 1.
fn upright(row: &[u64]) -> impl Iterator<Item = u64> {
    (1..)
        .zip(row)
        .filter(|&(_, &turtle)| turtle == 1)
        .map(|(place, _)| place)
}

/// The row with the turtles at these places turned over. Place 0 is none.
fn turned(row: &Position, places: [u64; 2]) -> Position {
    let flip = |(place, turtle): (u64, &u64)| turtle ^ u64::from(places.contains(&place));
    (1..).zip(row.iter()).map(flip).collect()
}

/// The last place that differs, and the one before it or else 0.
fn turned_places(from: &[u64], to: &[u64]) -> Option<[u64; 2]> {
    let mut places = (1..=from.len().min(to.len()))
        .rev()
        .filter(|it| from[it - 1] != to[it - 1]);
    Some([places.next()?, places.next().unwrap_or(0)].map(|place| place as u64))
}

fn worth(row: &[u64]) -> u64 {
    upright(row).fold(0, |sum, place| sum ^ place)
}

impl Ruleset for Turtles {
    fn shape(&self) -> Shape {
        Shape {
            counts: 0..=LONGEST_ROW,
            // Two turtles on their feet are always won by turning both.
            fewest_offered: 3,
            smallest: 1,
            order: Order::Row,
            leaves_counters: true,
            ..Shape::any(MoveStyle::Flip, &[2, 3, 5, 8, 11])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (row, places) = (from.clone(), upright(from).collect::<Vec<_>>());
        let pairs = places
            .into_iter()
            .flat_map(|place| (0..place).map(move |other| [place, other]));
        Box::new(pairs.map(move |places| turned(&row, places)))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        turned_places(from, to)
            .is_some_and(|places| from[places[0] as usize - 1] == 1 && turned(from, places) == *to)
    }

    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        let places = spread(sizes, 1);
        let row = 1..=tallest(&places).min(LONGEST_ROW as u64 + 1);
        Some(row.map(|place| places.contains(&place).into()).collect())
    }

    fn sizes_of(&self, position: &Position) -> Option<Position> {
        Some(upright(position).collect())
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        in_range(
            "the length of the row",
            1..=LONGEST_ROW as u64,
            position.len() as u64,
        )?;
        (position.iter()).try_for_each(|&turtle| in_range("each turtle", 0..=1, turtle))
    }
}

impl Presentation for Turtles {
    fn rule(&self) -> String {
        "Turn one turtle from its feet onto its back. If you wish, also turn over any one turtle \
         with a lower number, whichever way up it is."
            .to_owned()
    }

    fn ending(&self) -> String {
        "Whoever leaves every turtle on its back wins.".to_owned()
    }

    fn format(&self) -> Option<String> {
        Some(format!(
            "a row of 1 to {LONGEST_ROW} turtles: 1 on its feet, or 0 on its back"
        ))
    }

    fn describe_position(&self, position: &Position) -> String {
        match upright(position).count() {
            0 => "every turtle on its back".to_owned(),
            1 => format!("turtle {} on its feet", and_list(upright(position))),
            _ => format!("turtles {} on their feet", and_list(upright(position))),
        }
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        match turned_places(from, to) {
            Some([place, 0]) => format!("Turn {place} alone"),
            Some([place, other]) => format!("Turn {place} and {other}"),
            None => String::new(),
        }
    }

    fn size_name(&self, index: usize) -> Option<String> {
        Some(match index {
            0 => "First on its feet".to_owned(),
            _ => format!("Next on its feet ({})", index + 1),
        })
    }

    fn room(&self, _upright: usize) -> u64 {
        MOST_ON_TABLE
    }

    fn fits_table(&self, position: &Position) -> Result<(), PositionError> {
        match position.len() as u64 <= MOST_ON_TABLE {
            true => Ok(()),
            false => Err(PositionError::NoRoom(count(MOST_ON_TABLE, "turtle"))),
        }
    }
}

impl Theory for Turtles {
    fn secret(&self) -> String {
        "A turtle on its feet is a Nim heap, as big as its number. To shrink that heap, turn the \
         turtle and the one at the new size. If that one was on its feet, the two equal heaps cancel."
            .to_owned()
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Vec<HiddenHeap>> {
        let heap = |place: u64| HiddenHeap {
            size: place,
            places: 0..place,
            origin: format!("Turtle {place} is on its feet"),
        };
        Some(upright(position).map(heap).collect())
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(worth(position)))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let [_, other] = turned_places(from, to)?;
        (upright(from).any(|place| place == other))
            .then(|| format!("There is a heap of {other} already, and two equal heaps cancel."))
    }

    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        let change = worth(from) ^ value;
        let shrinking = upright(from).filter(|place| place ^ change < *place);
        Some(
            shrinking
                .map(|place| turned(from, [place, place ^ change]))
                .collect(),
        )
    }
}

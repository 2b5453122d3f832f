//! Any game of coins on a [`Track`].

use std::ops::RangeInclusive;

use super::prelude::*;

pub struct Coins {
    pub track: Track,
    /// How many numbers a position may have. A game has as many as the opening.
    pub counts: RangeInclusive<usize>,
    pub opening: Vec<u64>,
    pub rule: &'static str,
}

impl Ruleset for Coins {
    fn shape(&self) -> Shape {
        Shape {
            counts: self.counts.clone(),
            most_offered: self.opening.len(),
            order: Order::Row,
            leaves_counters: true,
            track: Some(self.track),
            ..Shape::fixed(MoveStyle::Slide, &self.opening)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        self.track.moves(from)
    }

    fn after(&self, _from: &Position, heaps: &[u64]) -> Position {
        self.track.settled(heaps)
    }

    /// A coin that cannot stand where it is put goes a little further out.
    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        let mut start: Vec<u64> = Vec::new();
        for group in sizes.chunks(self.track.group()) {
            let placed = match (self.track, group) {
                (Track::Plane { .. }, _) if group.contains(&0) => Position::new(&[0, 0]),
                (Track::Plane { .. }, &[x, y]) => {
                    Position::new(&[x, y.saturating_add(u64::from(start == group))])
                }
                (Track::Lanes, [0, 0]) => Position::new(group),
                (Track::Star(_), _) => spread(group, u64::from(start.contains(&0))),
                _ => spread(group, 0),
            };
            start.extend(placed.iter());
        }
        Some(Position::new(&start))
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        self.track.validate(position)
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        match self.track {
            Track::Lanes => 2.0 * size,
            Track::Star(coins) => f64::from(heaps) / coins as f64 * size,
            Track::Plane { .. } => 4.0 * size,
        }
    }

    fn most_positions(&self, heaps: usize, size: f64) -> Option<f64> {
        let ways = |coins: usize| {
            (0..coins)
                .map(|nth| ((size + 1.0 - nth as f64) / (nth + 1) as f64).max(1.0))
                .product::<f64>()
        };
        Some(match self.track {
            // Each strip is searched alone.
            Track::Lanes => ways(2),
            // Every move of a lone coin is open, which makes its positions count double.
            Track::Star(1) => ways(1).powi(heaps as i32) * 2.0,
            Track::Star(coins) => ways(coins).powi(heaps.div_ceil(coins) as i32) * 0.7,
            Track::Plane { .. } => size.powi(4) * 0.9,
        })
    }
}

impl Presentation for Coins {
    fn rule(&self) -> String {
        self.rule.to_owned()
    }

    fn ending(&self) -> String {
        match self.track {
            Track::Star(_) => describe::NO_MOVE_LOSES,
            _ => "Whoever clears the board wins.",
        }
        .to_owned()
    }

    fn format(&self) -> Option<String> {
        let (coins, strips) = (self.track.group(), self.counts.end() / self.track.group());
        Some(match self.track {
            Track::Lanes => format!(
                "the inner and the outer coin of 1 to {strips} strips, with 0 for a coin that has gone"
            ),
            Track::Star(1) => format!("the square of the coin on each of 2 to {strips} strips"),
            Track::Star(_) => format!(
                "the squares of {coins} coins, inner first, for each of up to {strips} strips"
            ),
            Track::Plane { .. } => {
                "the column and the row of two coins, with 0, 0 for one that has gone".to_owned()
            }
        })
    }

    fn size_name(&self, index: usize) -> Option<String> {
        let (group, place) = (index / self.track.group(), index % self.track.group());
        Some(match self.track {
            Track::Plane { .. } => format!("Coin {}, {}", group + 1, ["column", "row"][place]),
            Track::Star(1) => format!("Strip {}", heap_name(group)),
            _ => format!("Strip {}, coin {}", heap_name(group), place + 1),
        })
    }

    fn describe_level(&self, count: usize, size: u64) -> Option<String> {
        Some(match self.track {
            Track::Plane { .. } => format!("2 coins on a board of {size} by {size}"),
            _ => format!("{} strips up to square {size}", count / self.track.group()),
        })
    }

    fn describe_position(&self, position: &Position) -> String {
        self.track.describe(position)
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let slide = self.track.slide_to(from, to);
        (slide.map(|slide| self.track.describe_slide(from, &slide))).unwrap_or_default()
    }

    fn room(&self, _count: usize) -> u64 {
        match self.track {
            Track::Plane { .. } => 9,
            _ => 12,
        }
    }
}

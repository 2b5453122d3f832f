//! Sums: several games side by side, with a move in any one of them.

use std::sync::Arc;

use super::prelude::*;
use crate::rules::parts::first_difference;
use crate::words::{in_part, part_name};

pub const CARD: Card = Card::new("Several games at once", &[SUM]);

const SUM: Variant = Variant::new("sum", "Sum of games", |values| {
    solved(Sum(values.games(0).into())).up_to(u64::MAX)
})
.credit("R. P. Sprague, 1935, and P. M. Grundy, 1939")
.parameters(&[Parameter {
    name: "parts",
    label: "Games",
    kind: ParameterKind::Games,
    default: "subtraction:takes=1,2,3/nim/kayles/nimble/grundys-game/laskers-nim",
}]);

/// A first game has at most so many parts.
const OPENING_PARTS: usize = 3;

/// A position has the first two of these games, or more.
struct Sum(Arc<[Rules]>);

impl Sum {
    fn parts<'a>(&'a self, position: &'a [u64]) -> impl Iterator<Item = (&'a Rules, Position)> {
        self.0.iter().zip(unpacked(position).map(Position::new))
    }

    fn check_each(
        &self,
        position: &[u64],
        check: fn(&Rules, &Position) -> Result<(), PositionError>,
    ) -> Result<(), PositionError> {
        (self.parts(position).enumerate()).try_for_each(|(index, (game, part))| {
            let placed = |cause| PositionError::InPart(index, game.variant().id, Box::new(cause));
            check(game, &part).map_err(placed)
        })
    }

    /// The only part that differs: its place, its rules, and its position before and after.
    fn changed(&self, from: &[u64], to: &[u64]) -> Option<(usize, &Rules, Position, Position)> {
        let (index, (old, new)) = first_difference(from, to)?;
        let game = self
            .0
            .get(index)
            .filter(|_| *with_part(from, index, new) == *to)?;
        Some((index, game, Position::new(old), Position::new(new)))
    }
}

impl Ruleset for Sum {
    fn shape(&self) -> Shape {
        let games = self.0.iter().take(OPENING_PARTS);
        let opening: Vec<u64> = games.map(Rules::first_part_size).collect();
        Shape {
            counts: *PART_COUNTS.start()..=self.0.len(),
            order: Order::Row,
            leaves_counters: true,
            ..Shape::any(MoveStyle::InOnePart, &opening)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let moves = self.parts(from).map(|(game, part)| game.moves(&part));
        let (moves, from): (Vec<Moves>, _) = (moves.collect(), Arc::new(from.clone()));
        Box::new(
            moves
                .into_iter()
                .enumerate()
                .flat_map(move |(index, moves)| {
                    let from = from.clone();
                    moves.map(move |to| with_part(&from, index, &to))
                }),
        )
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        (self.changed(from, to))
            .is_some_and(|(_, game, old, new)| game.check(&new).is_ok() && game.is_move(&old, &new))
    }

    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        let parts = self.0.iter().zip(sizes);
        Some(packed(parts.map(|(game, &size)| game.scaled_start(size))))
    }

    fn sizes_of(&self, position: &Position) -> Option<Position> {
        let size = |(game, part): (&Rules, Position)| tallest(&game.sizes(&part));
        Some(self.parts(position).map(size).collect())
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        if packed(unpacked(position).take(self.0.len())) != *position {
            return Err(PositionError::NotParts);
        }
        self.check_each(position, Rules::check_part)
    }

    fn games(&self) -> &[Rules] {
        &self.0
    }
}

impl Presentation for Sum {
    fn rule(&self) -> String {
        "Several games lie side by side. Choose any one, and make a move in it.".to_owned()
    }

    fn rule_at(&self, position: &Position) -> String {
        let rules: Vec<String> = (self.parts(position))
            .map(|(game, part)| game.rule_at(&part))
            .collect();
        // Games with the same rule share a line, which stands at the first of them.
        let line = |(index, rule): (usize, &String)| {
            let sharing: Vec<usize> = (0..rules.len()).filter(|&it| rules[it] == *rule).collect();
            let names = and_list(sharing.iter().copied().map(part_name));
            (sharing[0] == index).then(|| format!("\n{names}: {rule}"))
        };
        let rules: String = rules.iter().enumerate().filter_map(line).collect();
        format!("Move in any one game.{rules}")
    }

    fn ending(&self) -> String {
        "Whoever makes the very last move wins.".to_owned()
    }

    fn format(&self) -> Option<String> {
        Some("each part in turn, after a count of its numbers; `nimsum sum` is easier".to_owned())
    }

    fn describe_position(&self, position: &Position) -> String {
        let part = |(index, (game, part)): (usize, (&Rules, Position))| {
            format!("{} in {}", game.describe_position(&part), part_name(index))
        };
        joined(self.parts(position).enumerate().map(part), "; ")
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let name = |(index, game, old, new): (usize, &Rules, Position, Position)| {
            in_part(index, &game.describe_move(&old, &new))
        };
        self.changed(from, to).map(name).unwrap_or_default()
    }

    fn pieces(&self, _from: &Position, to: &Position) -> Vec<Vec<u64>> {
        self.parts(to)
            .map(|(game, part)| game.sizes(&part).to_vec())
            .collect()
    }

    fn note(&self, position: &Position) -> Option<String> {
        let note = |(index, (game, part)): (usize, (&Rules, Position))| {
            // The pass is on the table, and a lone heap's bound is in its rule.
            let is_hidden = ![State::NONE, State::PASS].contains(&game.shape().state);
            let note = game.note(&part).filter(|_| is_hidden)?;
            Some(in_part(index, &note))
        };
        let notes = self.parts(position).enumerate().filter_map(note);
        Some(joined(notes, ". ")).filter(|notes| !notes.is_empty())
    }

    fn room(&self, parts: usize) -> u64 {
        if parts <= OPENING_PARTS { 30 } else { 18 }
    }

    fn fits_table(&self, position: &Position) -> Result<(), PositionError> {
        self.check_each(position, Rules::check_playable)
    }
}

impl Theory for Sum {
    fn secret(&self) -> String {
        "Each game is worth a Nim heap: its Grundy value, the least number that none of its moves \
         leads to. Find those heaps, win at Nim on them, and make that move in the real game."
            .to_owned()
    }

    /// The parts are solved separately, each within limits of its own.
    fn reach(&self, _sample: &Position) -> Reach {
        Reach::Grundy
    }

    fn lists_every_move(&self, from: &Position) -> bool {
        (self.parts(from)).all(|(game, part)| game.lists_every_move(&part))
    }
}

//! Turn-limited Nim: the most that may be taken grows each turn.

use super::prelude::*;

pub const CARD: Card = Card::new("The limit grows every turn", &[TURN_LIMITED]);

const TURN_LIMITED: Variant = Variant::new("turn-limited-nim", "Turn-limited Nim", |values| {
    let slope = values.number(0);
    solved(TurnLimited { slope })
})
.interpreted()
.parameters(&[Parameter::number("slope", "Growth each turn", 1..=100, "1")]);

const LAST_TURN: u64 = 1_000_000_000;

struct TurnLimited {
    slope: u64,
}

impl TurnLimited {
    /// The first and last heap of each run of lost heaps on this turn. From run j, whatever is
    /// taken, the reply reaches run j − 1.
    fn lost_runs(&self, turn: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        let slope = self.slope;
        (0..).map(move |j| {
            let start = j + slope * j * (turn + j).saturating_sub(1);
            (start, start + slope * j)
        })
    }

    /// The run that holds the heap, or else the next above it.
    fn run_at_or_above(&self, position: &Position) -> Option<(u64, u64)> {
        let (heap, turn) = pair(position);
        self.lost_runs(turn).find(|&(_, last)| heap <= last)
    }

    fn most(&self, position: &Position) -> u64 {
        let (heap, turn) = pair(position);
        heap.min(self.slope.saturating_mul(turn))
    }
}

fn run_in_words((start, last): (u64, u64)) -> String {
    if start == last {
        number(start)
    } else {
        format!("{}–{}", number(start), number(last))
    }
}

impl Ruleset for TurnLimited {
    fn shape(&self) -> Shape {
        Shape {
            state: State::new(&[1], ", then the number of the turn"),
            ..Shape::fixed(MoveStyle::OneHeap, &[14 * self.slope + 5])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let next_turn = self.after(from, &[first(from)]);
        Box::new(take_up_to(&next_turn, self.most(from)))
    }

    fn after(&self, from: &Position, heaps: &[u64]) -> Position {
        Position::joined(&[heaps, &[pair(from).1.saturating_add(1)]])
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let (heap, turn) = pair(position);
        // Each turn takes a counter, so this leaves room for the rest of the game.
        in_range("the turn", 1..=LAST_TURN.saturating_sub(heap), turn)
    }

    fn most_states(&self, size: f64) -> f64 {
        size / 2.0
    }
}

impl Presentation for TurnLimited {
    fn rule(&self) -> String {
        let slope = self.slope;
        format!(
            "Take up to {slope} on the first turn, up to {} on the second, up to {} on the third, and so on.",
            2 * slope,
            3 * slope
        )
    }

    fn note(&self, position: &Position) -> Option<String> {
        let (heap, turn) = pair(position);
        let most = number(self.most(position));
        (heap > 0).then(|| format!("Turn {}: take up to {most}", number(turn)))
    }
}

impl Theory for TurnLimited {
    fn secret(&self) -> String {
        let runs = |turn| joined(self.lost_runs(turn).take(4).map(run_in_words), ", ");
        format!(
            "The lost heaps come in runs, which spread out each turn. On turn 1 they are {}… and on turn 2 they are {}…",
            runs(1),
            runs(2)
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let (start, _) = self.run_at_or_above(position)?;
        Some(Verdict::lost_if(start <= first(position)))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let (heap, turn) = pair(position);
        let run = self.run_at_or_above(position)?;
        let below = self
            .lost_runs(turn)
            .take_while(|&(_, last)| last < heap)
            .last()?;
        Some(format!(
            "Lost heaps come in runs: from one, a move and its reply can always reach the run below. On turn {}, the runs nearby are {} and {}, and {} is {} them",
            number(turn),
            run_in_words(below),
            run_in_words(run),
            number(heap),
            if lost { "among" } else { "between" }
        ))
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (turn, run) = (number(pair(to).1), run_in_words(self.run_at_or_above(to)?));
        Some(format!(
            "The other player has turn {turn}, when {run} is lost and within reach."
        ))
    }
}

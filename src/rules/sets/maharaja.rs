//! Maharaja Nim: a queen who also leaps like a knight.

use super::prelude::*;
use super::special_case::SpecialCase;
use super::wythoff::Wythoff;

pub const CARD: Card = Card::new("A queen who also leaps like a knight", &[MAHARAJA]);

const MAHARAJA: Variant = Variant::new("maharaja-nim", "Maharaja Nim", |values| {
    let leap = ordered(values.list(0));
    solved_by(Maharaja { leap }, SpecialCase::Wythoff).only_if(leap.0 == leap.1)
})
.arxiv("1207.0765")
.interpreted()
.parameters(&[Parameter {
    name: "leap",
    label: "Knight’s leap",
    kind: ParameterKind::List {
        each: 1..=100,
        length: 2..=2,
    },
    default: "1,2",
}]);

struct Maharaja {
    leap: (u64, u64),
}

impl Ruleset for Maharaja {
    fn shape(&self) -> Shape {
        Wythoff.shape()
    }

    fn moves(&self, from: &Position) -> Moves {
        let ((x, y), (short, long)) = (pair(from), self.leap);
        let leaps = [(short, long), (long, short)]
            .into_iter()
            // An even leap is already a queen's move.
            .filter(|(a, b)| a != b)
            .filter_map(move |(a, b)| Some(Position::new(&[x.checked_sub(a)?, y.checked_sub(b)?])));
        Box::new(Wythoff.moves(from).chain(leaps))
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        Wythoff.most_moves(heaps, size) + 2.0
    }
}

impl Presentation for Maharaja {
    fn rule(&self) -> String {
        let (short, long) = self.leap;
        format!(
            "{} Or leap like a knight: take {short} from one heap and {long} from the other.",
            Wythoff.rule()
        )
    }
}

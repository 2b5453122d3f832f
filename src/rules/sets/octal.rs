//! Games of taking and breaking: Kayles and the other octal games, and Grundy's game.

use std::sync::OnceLock;

use super::bag;
use super::prelude::*;

pub const KAYLES_CARD: Card = Card::new("Knock down one skittle, or two", &[KAYLES]);
pub const DAWSON_CARD: Card = Card::new("Always two skittles", &[DAWSON]);
pub const OCTAL_CARD: Card = Card::new("Dawson’s chess, 0.137, or any code", &[OCTAL]);
pub const GRUNDY_CARD: Card = Card::new("Break a heap, but never in half", &[GRUNDY]);

const KAYLES: Variant = Variant::new("kayles", "Kayles", |_| {
    let rule = "Knock down one skittle, or two that stand side by side. A gap breaks a row in two.";
    game(TakeAndBreak::octal(&[7, 7]), rule.to_owned(), 9)
})
.credit("H. E. Dudeney, 1908; solved by R. K. Guy and C. A. B. Smith, 1956");
const DAWSON: Variant = Variant::new("dawsons-kayles", "Dawson’s Kayles", |_| {
    let rule = "Knock down two skittles that stand side by side. A gap breaks a row in two.";
    game(TakeAndBreak::octal(&[0, 7]), rule.to_owned(), 12)
})
.credit("After T. R. Dawson, 1935; solved by R. K. Guy and C. A. B. Smith, 1956");
const OCTAL: Variant = Variant::new("octal", "Octal game", |values| {
    let code = TakeAndBreak::octal(values.list(0));
    // Some codes have a move only on a row of just the right length.
    let opening = match code.takes(1).chain(code.takes(2)).next() {
        Some(_) => 9 + code.most_taken(),
        None => code.most_taken().max(1),
    };
    game(code, octal_rule(values.list(0)), opening)
})
.credit("R. K. Guy and C. A. B. Smith, 1956")
.parameters(&[Parameter {
    name: "code",
    label: "Digits of the code",
    kind: ParameterKind::Octal,
    default: "1,3,7",
}]);
const GRUNDY: Variant = Variant::new("grundys-game", "Grundy’s game", |_| {
    let rule = "Break one heap into two of different sizes.";
    game(TakeAndBreak::GRUNDYS_GAME, rule.to_owned(), 12)
})
.credit("P. M. Grundy, 1939");

/// The longest row, once a period is proved.
const LONGEST: u64 = 1_000_000_000_000_000_000;
/// The steps spent on proving a period before the limits are set: about a millisecond.
const PROOF_STEPS: u64 = 40_000;
/// How many values the secret spells out.
const VALUES_TOLD: u64 = 10;
const MOST_SKITTLES: u64 = 60;
const MOST_COUNTERS: u64 = 120;

fn game(code: TakeAndBreak, rule: String, opening: u64) -> Definition {
    solved(Breaking {
        code,
        rule,
        opening,
        periodic: OnceLock::new(),
    })
    .up_to(LONGEST)
}

/// `The game 0.137. Knock down neighbours from one row: 1 if that is the whole row; 2…`
fn octal_rule(digits: &[u64]) -> String {
    const WHERE: [&str; 7] = [
        "if that is the whole row",
        "from the end of a longer row",
        "from the end of a row",
        "from inside a row",
        "from inside a row, or as the whole of one",
        "from anywhere in a longer row",
        "from anywhere",
    ];
    let take = |(take, &digit): (u64, &u64)| {
        Some(format!(
            "{take} {}",
            WHERE.get((digit as usize).checked_sub(1)?)?
        ))
    };
    let (code, takes) = (joined(digits, ""), (1..).zip(digits).filter_map(take));
    let takes = joined(takes, "; or ");
    format!("In the game 0.{code}, knock down skittles that stand side by side: {takes}.")
}

struct Breaking {
    code: TakeAndBreak,
    rule: String,
    opening: u64,
    /// The whole sequence, if a period is soon proved.
    periodic: OnceLock<Option<Sequence>>,
}

impl Breaking {
    fn periodic(&self) -> Option<&Sequence> {
        let prove = || {
            let (mut sequence, mut steps) = (Sequence::new(self.code), 0);
            while sequence.period().is_none() && steps < PROOF_STEPS && !self.code.unequal {
                steps += sequence.grow();
            }
            sequence.period().map(|_| sequence)
        };
        self.periodic.get_or_init(prove).as_ref()
    }

    fn values(&self, position: &Position) -> Option<impl Iterator<Item = u64>> {
        let sequence = self.periodic()?;
        Some(
            position
                .iter()
                .filter_map(|&row| sequence.get(row).map(u64::from)),
        )
    }

    fn on_table(&self) -> u64 {
        if self.code.unequal {
            MOST_COUNTERS
        } else {
            MOST_SKITTLES
        }
    }
}

impl Ruleset for Breaking {
    fn shape(&self) -> Shape {
        let (style, piece_counts) = match self.code.unequal {
            true => (MoveStyle::Cut, vec![2]),
            false => (MoveStyle::Knock, vec![1, 2]),
        };
        Shape {
            // A lone row is mostly won by leaving matching halves.
            fewest_drilled: if self.code.unequal { 1 } else { 2 },
            piece_counts,
            ..bag::shape(style, &[self.opening])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let code = self.code;
        bag::moves(from, move |heap| code.remains(heap, u64::MAX))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        bag::replaced(from, to).is_some_and(|(heap, left)| self.code.allows(from[heap], left))
    }

    fn after(&self, _from: &Position, heaps: &[u64]) -> Position {
        bag::without_empties(heaps)
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        match bag::is_listed_in_full(position) || self.periodic().is_some() {
            true => Ok(()),
            false => Err(PositionError::TooManyCounters(bag::LISTED_IN_FULL)),
        }
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        let (takes, breaks) = (self.code.most_taken(), self.code.takes(2).count());
        f64::from(heaps) * (takes as f64 + breaks as f64 * size / 2.0)
    }
}

impl Presentation for Breaking {
    fn rule(&self) -> String {
        self.rule.clone()
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let found = bag::replaced(from, to).filter(|_| !self.code.unequal);
        let Some((row, left)) = found else {
            return describe::pieces(from, &self.pieces(from, to));
        };
        let (name, left) = (heap_name(row), bag::without_empties(left));
        let take = number(from[row].saturating_sub(total(&left).unwrap_or(0)));
        match *left {
            [] => format!("Take all of {name}"),
            [_] => format!("Take {take} from the end of {name}"),
            _ => format!(
                "Take {take}, splitting {name} into {}",
                and_list(left.iter().map(|&it| number(it)))
            ),
        }
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        bag::pieces(from, to)
    }

    fn room(&self, heaps: usize) -> u64 {
        bag::room(self.on_table(), heaps)
    }

    fn fits_table(&self, position: &Position) -> Result<(), PositionError> {
        bag::fits_table(self.on_table(), position)
    }
}

impl Theory for Breaking {
    fn secret(&self) -> String {
        let noun = self.shape().style.noun();
        let pattern = match self.period() {
            Some(period) => format!("{period}."),
            None if self.code.unequal => "Nobody knows whether the values ever repeat.".to_owned(),
            None => "No period shows in the first values.".to_owned(),
        };
        let mut sequence = Sequence::new(self.code);
        let next_value = |size| {
            sequence.grow();
            sequence.get(size)
        };
        let first = joined((1..=VALUES_TOLD).filter_map(next_value), ", ");
        format!(
            "Each {noun} is a game of its own, worth a Nim heap. From 1 up, the values begin \
             {first}. Move so that their nim-sum is 0. {pattern}"
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(
            self.values(position)?.fold(0, |sum, it| sum ^ it),
        ))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let (period, values) = (self.period()?, self.values(position)?.collect::<Vec<_>>());
        match (&**position, &values[..]) {
            ([], _) => None,
            (&[row], [value]) if period.earliest(row) < row => Some(format!(
                "{period}. A row of {} is worth the same as one of {}: {value}",
                number(row),
                period.earliest(row)
            )),
            ([row], [value]) => Some(format!("A row of {row} is worth {value}")),
            _ => Some(describe::worths(&values)),
        }
    }

    /// A break whose smaller piece is further along has the value of one that is a period shorter.
    fn reaching(&self, from: &Position, _value: u64) -> Option<Vec<Position>> {
        let period = self.period().filter(|_| !bag::is_listed_in_full(from))?;
        let (code, most) = (self.code, period.start + period.length);
        Some(bag::moves(from, move |row| code.remains(row, most)).collect())
    }

    fn lists_every_move(&self, from: &Position) -> bool {
        bag::is_listed_in_full(from) || self.code.takes(2).next().is_none()
    }

    fn period(&self) -> Option<Period> {
        self.periodic()?.period()
    }

    fn method(&self) -> Option<Method> {
        Some(Method::TakeAndBreak(self.code))
    }
}

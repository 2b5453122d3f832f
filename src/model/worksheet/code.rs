//! A set as digits that a child can copy from a whiteboard.
//!
//! The set's fields are packed into one number, in mixed radix. A code is that number padded to whole
//! groups of three, the last digit being a check. So one wrong, missing or doubled digit, or two
//! neighbours swapped, never gives another set. Codes are in print, so none may change its meaning.

use std::fmt;

use super::QuestionSet;
use crate::model::drill::Kind;
use crate::rules::{Parameter, ParameterKind, Rules, RulesSpec, Value};

/// Each ruleset, and each further kind of question that it has. Add new ones at the end.
const SUBJECTS: &str = "nim nim/nim-sum nim/who-wins nim/misere misere-nim nim-pass wythoff \
    wythoff-pass r-wythoff e-wythoff f-wythoff step-wythoff maharaja-nim exact-slow-nim \
    misere-exact-slow-nim greedy-nim misere-greedy-nim bounded-greedy-nim \
    misere-bounded-greedy-nim circular-nim shrinking-circular-nim chromatic-nim sharing-nim \
    serial-nim mixed-radix-nim bachet subtraction seeded-subtraction fibonacci-subtraction mark \
    misere-mark maximum-nim minimum-nim turn-limited-nim euclid grossman-euclid m-euclid yama-nim \
    triangular-nim triangular-wythoff imitation-nim cut delete-nim single-delete-nim sum nimble \
    silver-dollar staircase-nim turning-turtles kayles dawsons-kayles octal grundys-game \
    laskers-nim take-a-square fibonacci-nim moores-nim multiplicative-modular-nim sliding-coins \
    star-nim star-silver-dollar silver-dollar-2d silver-dollar-2d-jump graph-nim digraph-yama-nim \
    blocking-wythoff candy-nim scoring-nim lottery-bachet weighted-half-nim three-heap-wythoff";
/// The kinds that most rulesets have. Each takes a subject from the top, and the ruleset's follows.
const SHARED_KINDS: [Kind; 2] = [Kind::Worth, Kind::Part];

const SUBJECT_RADIX: u64 = 100;
const COUNT_RADIX: u64 = 50;
/// The bases of the fields that have no fixed width. A level up to its base costs the least.
const LEVEL_BASE: u64 = 32;
const PARAMETER_BASE: u64 = 5;
/// The lengths that a code may have. The number pad holds no more.
const LENGTHS: [u32; 4] = [9, 12, 15, 18];

/// Shown in groups of three: `123 456 789`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub u64);

impl Code {
    pub const LARGEST: u64 = 10_u64.pow(LENGTHS[LENGTHS.len() - 1]) - 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("A code has 9, 12, 15 or 18 digits")]
    Length,
    #[error("That is not a code: check each digit")]
    Slip,
    #[error("Check each digit. If they are right, update the game")]
    Unknown,
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..1000 => write!(formatter, "{}", self.0),
            _ => write!(formatter, "{} {:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

impl QuestionSet {
    /// `None` if the parameters, level and seed need more than 18 digits. The link still serves.
    pub fn code(&self) -> Option<Code> {
        let packed = self.packed()?;
        // The first digit is never 0, which the number pad would drop.
        let mut floors = LENGTHS.iter().map(|length| 10_u64.pow(length - 2));
        let body = floors.find(|floor| packed < 9 * floor)? + packed;
        Some(Code(body * 10 + check_digit(body)))
    }

    pub fn from_code(code: Code) -> Result<Self, CodeError> {
        let length = code.0.checked_ilog10().unwrap_or(0) + 1;
        if !LENGTHS.contains(&length) {
            return Err(CodeError::Length);
        }
        if check_digit(code.0) != 0 {
            return Err(CodeError::Slip);
        }
        let set = Self::unpacked(Unpacker(code.0 / 10 - 10_u64.pow(length - 2)));
        (set.filter(|set| set.code() == Some(code))).ok_or(CodeError::Unknown)
    }

    fn packed(&self) -> Option<u64> {
        let (rules, spec) = (self.rules(), self.rules().spec());
        let shared = SHARED_KINDS.iter().position(|&kind| kind == self.kind());
        let subject = match self.kind() {
            kind if kind == Kind::of(rules)[0] || shared.is_some() => spec.id.clone(),
            kind => format!("{}/{}", spec.id, kind.definition().id),
        };
        let subject = SUBJECTS.split(' ').position(|known| known == subject)?;
        let shared = shared.map(|kind| (SUBJECT_RADIX - 1 - kind as u64, SUBJECT_RADIX));
        let mut packer = Packer(shared.into_iter().collect());
        packer.0.extend([
            (subject as u64, SUBJECT_RADIX),
            (self.count() - 1, COUNT_RADIX),
            (u64::from(!spec.set.is_empty()), 2),
        ]);
        packer.put(self.level() - 1, LEVEL_BASE);
        for (parameter, value) in rules.parameters().filter(|_| !spec.set.is_empty()) {
            for number in numbers(parameter, value)? {
                packer.put(number, PARAMETER_BASE);
            }
        }
        packer.under(self.seed())
    }

    fn unpacked(mut fields: Unpacker) -> Option<Self> {
        let first = fields.digit(SUBJECT_RADIX);
        let shared = SHARED_KINDS
            .get((SUBJECT_RADIX - 1 - first) as usize)
            .copied();
        let subject = shared.map_or(first, |_| fields.digit(SUBJECT_RADIX));
        let subject = (SUBJECTS.split(' ')).nth(subject as usize)?;
        let (id, kind) = subject.split_once('/').unwrap_or((subject, "move"));
        let kind = shared.or((Kind::ALL.into_iter()).find(|known| known.definition().id == kind))?;
        let count = fields.digit(COUNT_RADIX) + 1;
        let is_changed = fields.digit(2) == 1;
        let level = fields.take(LEVEL_BASE) + 1;
        let mut spec = RulesSpec::new(id);
        let parameters = Rules::new(&spec).ok()?.variant().parameters;
        for parameter in parameters.iter().filter(|_| is_changed) {
            spec = spec.with(parameter.name, fields.value(parameter)?);
        }
        Self::new(Rules::new(&spec).ok()?, level, count, kind, fields.0).ok()
    }
}

/// A parameter's value as whole numbers, kept small. [`Unpacker::value`] reads them back.
fn numbers(parameter: &Parameter, value: &Value) -> Option<Vec<u64>> {
    Some(match (value, &parameter.kind) {
        (Value::Number(number), _) => vec![2 * number.unsigned_abs() - u64::from(*number < 0)],
        (Value::Choice(choice), ParameterKind::Choice(choices)) => {
            vec![choices.iter().position(|known| known.0 == *choice)? as u64]
        }
        (Value::List(items), ParameterKind::Set(_)) => {
            let gaps = items.windows(2).map(|pair| pair[1] - pair[0]);
            let start = [items.len() as u64, *items.first()?];
            start.into_iter().chain(gaps).collect()
        }
        (Value::List(items), _) => [&[items.len() as u64], &items[..]].concat(),
        (Value::Choice(_) | Value::Games(_), _) => return None,
    })
}

/// Digits with their radices, lowest first.
struct Packer(Vec<(u64, u64)>);

impl Packer {
    /// Adds a number of any size. Each of its digits also says whether another follows.
    fn put(&mut self, number: u64, base: u64) {
        let (low, high) = (number % base, number / base);
        self.0.push((low + base * u64::from(high > 0), 2 * base));
        if high > 0 {
            self.put(high, base);
        }
    }

    /// The number that has `top` above these digits, if it fits in 64 bits.
    fn under(&self, top: u64) -> Option<u64> {
        let lower = |sum: u64, &(digit, radix)| sum.checked_mul(radix)?.checked_add(digit);
        self.0.iter().rev().try_fold(top, lower)
    }
}

/// What is left of a packed number.
struct Unpacker(u64);

impl Unpacker {
    fn digit(&mut self, radix: u64) -> u64 {
        let digit = self.0 % radix;
        self.0 /= radix;
        digit
    }

    fn take(&mut self, base: u64) -> u64 {
        match self.digit(2 * base) {
            last if last < base => last,
            digit => digit - base + base * self.take(base),
        }
    }

    fn value(&mut self, parameter: &Parameter) -> Option<Value> {
        let first = self.take(PARAMETER_BASE);
        // Each item takes a digit, so a longer list is in no code.
        let length = first.min(LENGTHS[LENGTHS.len() - 1].into());
        let items = (0..length).map(|_| self.take(PARAMETER_BASE));
        Some(match parameter.kind {
            ParameterKind::Number(_) => {
                let sign = if first.is_multiple_of(2) { 1 } else { -1 };
                Value::Number(sign * i64::try_from(first.div_ceil(2)).ok()?)
            }
            ParameterKind::Choice(choices) => {
                Value::Choice(choices.get(usize::try_from(first).ok()?)?.0)
            }
            ParameterKind::Games => return None,
            ParameterKind::List { .. }
            | ParameterKind::Octal
            | ParameterKind::Graph(_)
            | ParameterKind::Dice => Value::List(items.collect()),
            ParameterKind::Set(_) => {
                let sums = items.scan(0, |sum, gap| {
                    *sum += gap;
                    Some(*sum)
                });
                Value::List(sums.collect())
            }
        })
    }
}

/// Damm's check digit, which is 0 for a number that ends in its own.
fn check_digit(number: u64) -> u64 {
    const TABLE: [&[u8; 10]; 10] = [
        b"0317598642",
        b"7092154863",
        b"4206871359",
        b"1750983426",
        b"6123045978",
        b"3674209581",
        b"5869720134",
        b"8945362017",
        b"9438617205",
        b"2581436790",
    ];
    match number {
        0 => 0,
        _ => u64::from(TABLE[check_digit(number / 10) as usize][(number % 10) as usize] - b'0'),
    }
}

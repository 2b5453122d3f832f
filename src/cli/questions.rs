//! `nimsum questions`: a worksheet with an answer key.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::builder::{EnumValueParser, PossibleValue, RangedU64ValueParser, TypedValueParser};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use super::Failure;
use crate::model::drill::{Kind, Offer, Question, Reply, Rung, Settings, Trap, next_question};
use crate::rules::{Bouton, RulesSpec, Take, bare_name, nim_sum};
use crate::words::{heap_name, number};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct QuestionsArgs {
    /// The level, from 1 to 1000000000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(Settings::LEVELS))]
    level: u64,
    /// How many questions
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(1..=1_000_000_000))]
    count: u64,
    /// The same seed gives the same questions [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most heaps that a level has, from 2 to 8
    #[arg(long, value_name = "N", default_value_t = Settings::default().most_heaps, value_parser = within(Settings::MOST_HEAPS))]
    most_heaps: u64,
    /// Options a question, counting "No winning move", from 3 to 9
    #[arg(long, value_name = "N", default_value_t = Settings::default().options, value_parser = within(Settings::OPTIONS))]
    options: u64,
    /// What to ask
    #[arg(long, default_value = "move", value_parser = KindParser)]
    kind: Kind,
    /// Print one JSON object a question
    #[arg(long)]
    json: bool,
}

fn within(range: RangeInclusive<u64>) -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(range)
}

impl clap::ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.definition().id))
    }
}

/// Takes `Misère` and `nim_sum` too, and keeps clap's help and suggestions.
#[derive(Clone)]
struct KindParser;

impl TypedValueParser for KindParser {
    type Value = Kind;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Kind, clap::Error> {
        let typed = bare_name(&value.to_string_lossy());
        let is_typed = |kind: &Kind| bare_name(kind.definition().id) == typed;
        let exact = || EnumValueParser::new().parse_ref(command, argument, value);
        Kind::ALL.into_iter().find(is_typed).map_or_else(exact, Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let kinds = Kind::ALL.into_iter();
        Some(Box::new(kinds.filter_map(|kind| {
            clap::ValueEnum::to_possible_value(&kind)
        })))
    }
}

impl QuestionsArgs {
    fn questions(&self, seed: u64) -> impl Iterator<Item = Question> {
        let settings = Settings {
            most_heaps: self.most_heaps,
            options: self.options,
            kinds: [self.kind].into(),
            ..Settings::default()
        };
        let (rules, mut rng, mut previous) = (RulesSpec::nim(), Pcg64::seed_from_u64(seed), None);
        (0..self.count).map_while(move |_| {
            let question =
                next_question(&rules, self.level, &settings, previous.as_ref(), &mut rng)?;
            previous = Some(question.position.clone());
            Some(question)
        })
    }
}

pub fn run(args: &QuestionsArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = (args.seed).unwrap_or_else(|| chrono::Utc::now().timestamp_subsec_nanos().into());
    if args.json {
        for question in args.questions(seed) {
            serde_json::to_writer(&mut *out, &Line::of(&question)).map_err(io::Error::from)?;
            writeln!(out)?;
        }
    } else {
        write_worksheet(args, seed, out)?;
    }
    Ok(())
}

fn write_worksheet(args: &QuestionsArgs, seed: u64, out: &mut dyn Write) -> io::Result<()> {
    let rung = Rung::at(args.level, args.most_heaps);
    let kind = args.kind.definition();
    let last_counter = match kind.theory {
        Bouton::Normal => "wins",
        Bouton::Misere => "LOSES",
    };
    let level = number(args.level);
    writeln!(out, "Nim, level {level}: {rung} (seed {seed})")?;
    writeln!(
        out,
        "A move takes one or more counters from one heap. Taking the last counter {last_counter}."
    )?;
    for (place, question) in (1..).zip(args.questions(seed)) {
        let heap = |(heap, &size): (usize, &u64)| format!("{} {}", heap_name(heap), number(size));
        let heaps: Vec<String> = question.position.iter().enumerate().map(heap).collect();
        writeln!(out, "\n{place}. Heaps: {}", heaps.join("   "))?;
        writeln!(out, "   {}", question.kind.prompt())?;
        for option in options(&question) {
            writeln!(out, "   {option}")?;
        }
    }
    // Making the questions again keeps a long worksheet from filling the memory.
    writeln!(out, "\nAnswer key\n")?;
    for (place, question) in (1..).zip(args.questions(seed)) {
        let answer = options(&question).nth(question.answer);
        write!(out, "{place}. {}", answer.unwrap_or_default())?;
        if kind.key_gives_sum {
            write!(out, " (nim-sum {})", number(nim_sum(&question.position)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// `b) Take 2 from A`.
fn options(question: &Question) -> impl Iterator<Item = String> {
    let lettered = ('a'..).zip(&question.options);
    lettered.map(|(letter, offer)| format!("{letter}) {}", question.label(&offer.reply)))
}

#[derive(Serialize)]
struct Line<'a> {
    level: u64,
    heaps: &'a [u64],
    options: Vec<LineOption>,
    answer: usize,
}

#[derive(Serialize)]
struct LineOption {
    #[serde(flatten)]
    choice: Choice,
    trap: Option<Trap>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Choice {
    Move(Option<Move>),
    Value(serde_json::Value),
}

#[derive(Serialize)]
struct Move {
    heap: usize,
    take: u64,
}

impl<'a> Line<'a> {
    fn of(question: &'a Question) -> Self {
        let take = |to: &[u64]| {
            Take::between(&question.position, to).map(|take| Move {
                heap: take.heap,
                take: take.counters(),
            })
        };
        let option = |offer: &'a Offer| LineOption {
            choice: match &offer.reply {
                Reply::Move(to) => Choice::Move(take(to)),
                Reply::NoWinningMove => Choice::Move(None),
                Reply::NimSum(sum) => Choice::Value((*sum).into()),
                Reply::Wins(wins) => Choice::Value((*wins).into()),
            },
            trap: offer.trap,
        };
        Self {
            level: question.level,
            heaps: &question.position,
            options: question.options.iter().map(option).collect(),
            answer: question.answer,
        }
    }
}

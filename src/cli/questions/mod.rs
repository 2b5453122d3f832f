//! `nimsum questions`: a worksheet with an answer key.

mod json;
mod text;

use std::ffi::OsStr;
use std::io::Write;
use std::ops::RangeInclusive;

use clap::builder::{EnumValueParser, PossibleValue, RangedU64ValueParser, TypedValueParser};

use super::{Failure, names};
use crate::model::drill::{Kind, Settings};
use crate::model::worksheet::{QuestionSet, Questions, Sheet};
use crate::rules::bare_name;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct QuestionsArgs {
    /// The ruleset; `nimsum rules` lists them
    #[arg(long, value_name = "ID", default_value = "nim")]
    rules: String,
    /// Change one of the ruleset's parameters; write a list as 1,3,4 or 1-3
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The level, from 1 to 1000000000 or the ruleset's top level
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
    /// Print a web page with drawn heaps and a key with workings, of up to 50 questions
    #[arg(long, conflicts_with = "json")]
    html: bool,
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
    /// A seed from the clock. A sheet gets a small one, which keeps its class code short.
    fn seed(&self) -> u64 {
        let now = chrono::Utc::now();
        self.seed.unwrap_or_else(|| match self.html {
            true => now.timestamp_micros().unsigned_abs() % QuestionSet::SHORT_SEEDS.end() + 1,
            false => now.timestamp_subsec_nanos().into(),
        })
    }
}

pub fn run(args: &QuestionsArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let rules = names::rules(&args.rules, &args.set)?;
    let kind = QuestionSet::kind_for(&rules, args.kind).map_err(Failure::bad_input)?;
    let settings = Settings {
        most_heaps: args.most_heaps,
        options: args.options,
        kinds: [kind].into(),
        ..Settings::default()
    };
    let (level, count, seed) = (args.level, args.count, args.seed());
    QuestionSet::check_level(&rules, level, &settings).map_err(Failure::bad_input)?;
    let questions = Questions::new(&rules, level, settings, count, seed);
    if args.html {
        QuestionSet::check_count(count).map_err(Failure::bad_input)?;
        out.write_all(Sheet::new(questions).html().as_bytes())?;
    } else if args.json {
        json::write(questions, out)?;
    } else {
        text::write(questions, kind, out)?;
    }
    Ok(())
}

//! The command line.

mod cells;
mod input;
mod list;
mod names;
mod questions;
mod solve;
mod sum;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, ErrorKind, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use thiserror::Error;

use crate::route::{Place, Route};
use crate::rules::{Position, Rules, parse_heaps};

/// Learn to win at Nim. With no command, opens the game.
#[derive(Parser)]
#[command(name = "nimsum", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// Open the sandbox on these heaps, such as 3,4,5
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    heaps: Option<String>,
    /// Open the game at a link, such as variants/wythoff, or at a whole web address
    #[arg(long, value_name = "LINK", conflicts_with = "heaps")]
    open: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a worksheet of drill questions, with an answer key
    Questions(questions::QuestionsArgs),
    /// Say who wins a position, and how
    Solve(solve::SolveArgs),
    /// Say who wins several games side by side, and how
    Sum(sum::SumArgs),
    /// List the rulesets, with their parameters and limits
    Rules(list::ListArgs),
}

/// How the game should open.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Launch {
    pub link: Option<String>,
}

#[derive(Debug, Error)]
pub enum Failure {
    /// One line that names the cause.
    #[error("{0}")]
    BadInput(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    fn on_line(self, line: u64) -> Self {
        self.within(format!("line {line}"))
    }

    fn within(self, place: String) -> Self {
        match self {
            Self::BadInput(cause) => Self::BadInput(format!("{place}: {cause}")),
            Self::Output(_) => self,
        }
    }
}

/// Standard error, where a line is never worth stopping for.
struct Warnings<'a>(&'a mut dyn Write);

impl Warnings<'_> {
    fn say(&mut self, text: impl Display) {
        let _ = writeln!(self.0, "nimsum: {text}");
    }
}

/// Runs this process's command line. It breaks with an exit code, or continues into the game.
pub fn run() -> ControlFlow<ExitCode, Launch> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut input, mut errors) = (io::stdin().lock(), io::stderr());
    let outcome = execute(std::env::args_os(), &mut input, &mut out, &mut errors);
    let flushed = out.flush().map_err(Failure::from);
    ControlFlow::Break(match outcome.and_then(|launch| flushed.map(|()| launch)) {
        Ok(Some(launch)) => return ControlFlow::Continue(launch),
        Ok(None) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            Warnings(&mut errors).say(&failure);
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) {
                2
            } else {
                1
            })
        }
    })
}

/// Carries out a command line, whose first word is the program. `Some` asks for the game.
pub fn execute(
    words: impl IntoIterator<Item = OsString>,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    errors: &mut dyn Write,
) -> Result<Option<Launch>, Failure> {
    let warnings = &mut Warnings(errors);
    let cli = match Cli::try_parse_from(words) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(Failure::BadInput(one_line(&error))),
        Err(help) => return Ok(write!(out, "{help}").map(|()| None)?),
    };
    match cli.command {
        Some(Command::Questions(args)) => questions::run(&args, out)?,
        Some(Command::Solve(args)) => solve::run(&args, input, out, warnings)?,
        Some(Command::Sum(args)) => sum::run(&args, out, warnings)?,
        Some(Command::Rules(args)) => list::run(&args, out)?,
        None => {
            let sandbox = cli.heaps.map(|list| sandbox_link(&list, warnings));
            let link = sandbox.transpose()?.or(cli.open);
            return Ok(Some(Launch { link }));
        }
    }
    Ok(None)
}

fn typed_heaps(list: &str, warnings: &mut Warnings) -> Result<Position, Failure> {
    let heaps = parse_heaps(list).map_err(Failure::bad_input)?;
    if let Some(doubt) = cells::doubt(list) {
        warnings.say(doubt);
    }
    Ok(heaps)
}

fn sandbox_link(list: &str, warnings: &mut Warnings) -> Result<String, Failure> {
    let heaps = typed_heaps(list, warnings)?;
    Rules::nim().check(&heaps).map_err(Failure::bad_input)?;
    Ok(Route::from(Place::Sandbox(heaps)).link())
}

/// Clap's complaint and any tip, without the usage that follows them.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let cause: Vec<String> = paragraphs
        .take_while(|paragraph| {
            !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more")
        })
        .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    cause.join("; ").replace(char::is_control, "?")
}

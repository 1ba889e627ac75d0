//! `PUZZLE trace [FILE]`

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, Command, ValueEnum};
use puzzle_replay::{Choice, Excerpt, Flag, Replay, Span, html, json, text};
use puzzle_words::{Catalogue, Constant};

use super::action::Action;
use super::options::LimitedInput;
use super::solver::{Read, Solver};
use super::source::Source;
use crate::say;

#[derive(Args)]
struct Options {
    #[command(flatten)]
    input: LimitedInput,
    #[arg(long, value_enum, default_value_t = Format::Text, help = say!("trace-help-format"))]
    format: Format,
    #[arg(long, value_name = "RANGE", value_parser = turns, help = say!("trace-help-turns"))]
    turns: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "N", help = say!("trace-help-case"))]
    case: Option<usize>,
}

/// The options of a puzzle that has a flag of its own. The puzzle gives that its name.
#[derive(Args)]
struct WithOwnFlag {
    #[command(flatten)]
    options: Options,
    #[arg(long)]
    own: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

/// What `trace` needs of a puzzle whose cases are `P`.
pub(super) struct Tracer<P> {
    pub(super) name: &'static str,
    pub(super) solver: Arc<dyn Solver>,
    pub(super) read: Read<P>,
    pub(super) replay: for<'a> fn(&'a P, Option<&str>) -> Result<Replay<'a>, String>,
    pub(super) answer: fn(&P) -> String,
    pub(super) flag: Option<Flag>,
    pub(super) catalogue: Option<&'static Catalogue>,
}

/// The help of a puzzle's own flag.
pub(super) fn flag_help(flag: Flag) -> Constant {
    Constant::new(&["flag", flag.name], flag.help)
}

pub(super) fn action<P: 'static>(tracer: Tracer<P>) -> Action {
    let about = |command: Command| command.about(say!("trace-about"));
    let Tracer { flag: Some(flag), catalogue, .. } = tracer else {
        return Action::new("trace", about, move |options| run(&tracer, &options, None));
    };
    let describe = move |command| {
        let help = flag_help(flag).said(catalogue);
        about(command).mut_arg("own", |own| own.long(flag.name).value_name(flag.value).help(help))
    };
    Action::new("trace", describe, move |WithOwnFlag { options, own }| {
        run(&tracer, &options, own.as_deref())
    })
}

fn turns(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(first, 1), bound(last.trim_start_matches('='), usize::MAX)) {
        (Some(first @ 1..), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(say!("trace-bad-turns")),
    }
}

fn run<P>(tracer: &Tracer<P>, options: &Options, flag: Option<&str>) -> Result<ExitCode> {
    let source = Source::new(options.input.file.as_deref());
    let (name, bytes) = (source.to_string(), source.read(&*tracer.solver)?);
    let (cases, notes) = (tracer.read)(&bytes, options.input.strict).context(name.clone())?;
    for note in notes {
        let _ = writeln!(std::io::stderr(), "{}", say!("note-on-file", file = name, note));
    }
    let number = options.case.or((cases.len() == 1).then_some(1));
    let Some(puzzle) = number.and_then(|number| cases.get(number.checked_sub(1)?)) else {
        bail!(say!("trace-pick-case", name, cases = cases.len()));
    };

    let bad_flag = || say!("trace-bad-flag", flag = tracer.flag.map_or("", |flag| flag.name));
    let story = || (tracer.replay)(puzzle, flag).map_err(|why| anyhow!(why)).with_context(bad_flag);
    let turns = options.turns.as_ref();
    let mut excerpt = Excerpt::of(story()?, turns.cloned().unwrap_or(1..=usize::MAX))
        .map_err(|length| anyhow!(say!("trace-past-the-end", length)))?;

    // Only people are told this, and it takes another play of the game.
    if options.format != Format::Json {
        excerpt.choice = Choice {
            case: number.zip(Some(cases.len())).filter(|_| cases.len() > 1),
            span: match turns {
                Some(turns) => Span::of(story()?, turns),
                None => None,
            },
            best: flag.map(|_| (tracer.answer)(puzzle)),
        };
    }

    let colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    let out: Box<dyn Write> =
        if colour { Box::new(anstream::stdout()) } else { Box::new(std::io::stdout()) };
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match options.format {
        Format::Json => json::write(&mut out, tracer.name, excerpt)?,
        Format::Html => {
            html::write(&mut out, &tracer.solver.title().unwrap_or_default(), excerpt, &name)?
        }
        Format::Text => text::write(&mut out, excerpt, colour)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

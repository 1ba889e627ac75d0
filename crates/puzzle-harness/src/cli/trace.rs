//! `PUZZLE trace [FILE]`

use std::io::{BufWriter, Write};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, Command, ValueEnum};
use puzzle_replay::older::{Trace, replay};
use puzzle_replay::{Choice, Excerpt, Span, html, json, text};

use super::action::Action;
use super::options::LimitedInput;
use super::solver::{Cases, read};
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

pub(super) fn action<P: Trace>() -> Action {
    let about = |command: Command| command.about(say!("trace-about"));
    let Some(flag) = P::FLAG else {
        return Action::new("trace", about, |options| run::<P>(&options, None));
    };
    let describe = move |command| {
        let help = puzzle_replay::older::flag_help(&flag).said(P::catalogue());
        about(command).mut_arg("own", |own| own.long(flag.name).value_name(flag.value).help(help))
    };
    Action::new("trace", describe, |WithOwnFlag { options, own }| {
        run::<P>(&options, own.as_deref())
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

fn run<P: Trace>(options: &Options, flag: Option<&str>) -> Result<ExitCode> {
    let source = Source::new(options.input.file.as_deref());
    let (name, bytes) = (source.to_string(), source.read(&Cases::<P>(PhantomData))?);
    let input = read::<P>(&bytes, options.input.strict).context(name.clone())?;
    for note in input.notes(&[]) {
        let _ = writeln!(
            std::io::stderr(),
            "{}",
            say!("note-on-file", file = name, note = note.to_string())
        );
    }
    let cases = input.cases;
    let number = options.case.or((cases.len() == 1).then_some(1));
    let Some(puzzle) = number.and_then(|number| cases.get(number.checked_sub(1)?)) else {
        bail!(say!("trace-pick-case", name, cases = cases.len()));
    };

    let bad_flag = || say!("trace-bad-flag", flag = P::FLAG.map_or("", |flag| flag.name));
    let story = || replay(puzzle, flag).map_err(|why| anyhow!(why)).with_context(bad_flag);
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
            best: flag.map(|_| puzzle.solve().to_string()),
        };
    }

    let colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    let out: Box<dyn Write> =
        if colour { Box::new(anstream::stdout()) } else { Box::new(std::io::stdout()) };
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match options.format {
        Format::Json => json::write(&mut out, P::NAME, excerpt)?,
        Format::Html => html::write(
            &mut out,
            &puzzle_reader::constants::title::<P>().said(P::catalogue()),
            excerpt,
            &name,
        )?,
        Format::Text => text::write(&mut out, excerpt, colour)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

//! `PUZZLE trace [FILE]`

use std::io::{BufWriter, Write};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow, bail};
use clap::{Arg, ArgMatches, Command, arg, value_parser};
use puzzle_replay::excerpt::Choice;
use puzzle_replay::{Trace, html, json, text};

use super::solver::{Cases, read};
use super::source::Source;
use crate::say;

pub(super) fn command<P: Trace>() -> Command {
    let own = P::FLAG.map(|flag| {
        Arg::new("own")
            .long(flag.name)
            .value_name(flag.value)
            .help(puzzle_replay::constants::flag(&flag).said(P::catalogue()))
    });
    Command::new("trace")
        .about(say!("trace-about"))
        .args([super::file_arg(), super::strict_arg()])
        .arg(
            arg!(--format <FORMAT>)
                .help(say!("trace-help-format"))
                .value_parser(["text", "json", "html"])
                .default_value("text"),
        )
        .arg(arg!(--turns <RANGE>).help(say!("trace-help-turns")).value_parser(turns))
        .arg(arg!(--case <N>).help(say!("trace-help-case")).value_parser(value_parser!(usize)))
        .args(own)
}

fn turns(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(first, 1), bound(last.trim_start_matches('='), usize::MAX)) {
        (Some(first @ 1..), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(say!("trace-bad-turns")),
    }
}

pub(super) fn run<P: Trace>(matches: &ArgMatches) -> Result<ExitCode> {
    let source = Source::new(super::path(matches, "FILE"));
    let (name, bytes) = (source.to_string(), source.read(&Cases::<P>(PhantomData))?);
    let input = read::<P>(&bytes, matches.get_flag("strict")).context(name.clone())?;
    for note in input.notes(&[]) {
        let _ = writeln!(
            std::io::stderr(),
            "{}",
            say!("note-on-file", file = name, note = note.to_string())
        );
    }
    let cases = input.cases;
    let number = matches.get_one::<usize>("case").copied().or((cases.len() == 1).then_some(1));
    let Some(puzzle) = number.and_then(|number| cases.get(number.checked_sub(1)?)) else {
        bail!(say!("trace-pick-case", name, cases = cases.len()));
    };

    let flag = P::FLAG.and_then(|_| matches.get_one::<String>("own")).map(String::as_str);
    let bad_flag = || say!("trace-bad-flag", flag = P::FLAG.map_or("", |flag| flag.name));
    let story = || puzzle.story(flag).map_err(|why| anyhow!(why)).with_context(bad_flag);
    let turns = matches.get_one::<RangeInclusive<usize>>("turns");
    let mut excerpt = story()?
        .excerpt(turns.cloned().unwrap_or(1..=usize::MAX))
        .map_err(|length| anyhow!(say!("trace-past-the-end", length)))?;

    let format = matches.get_one::<String>("format").map(String::as_str);
    // Only people are told this, and it takes another play of the game.
    if format != Some("json") {
        excerpt.choice = Choice {
            case: number.zip(Some(cases.len())).filter(|_| cases.len() > 1),
            span: match turns {
                Some(turns) => story()?.span(turns),
                None => None,
            },
            best: flag.map(|_| puzzle.solve()),
        };
    }

    let colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    let out: Box<dyn Write> =
        if colour { Box::new(anstream::stdout()) } else { Box::new(std::io::stdout()) };
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match format {
        Some("json") => json::write::<P>(&mut out, excerpt)?,
        Some("html") => html::write(&mut out, puzzle, excerpt, &name)?,
        _ => text::write(&mut out, puzzle, excerpt, colour)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

//! `PUZZLE trace [FILE]`

use std::io::{BufWriter, Write};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow, bail};
use clap::{Arg, ArgMatches, Command, arg, value_parser};

use super::solver::{Cases, read};
use super::source::Source;
use crate::trace::{Trace, html, json, text};
use crate::words::{Constant, counted};

pub(super) fn command<P: Trace>() -> Command {
    let own = P::FLAG.map(|flag| {
        Arg::new("own")
            .long(flag.name)
            .value_name(flag.value)
            .help(Constant::flag(&flag).said(P::catalogue()))
    });
    Command::new("trace")
        .about("Shows the game turn by turn")
        .args([super::file_arg(), super::strict_arg()])
        .arg(
            arg!(--format <FORMAT> "html is a replay page: save it with `> replay.html`")
                .value_parser(["text", "json", "html"])
                .default_value("text"),
        )
        .arg(
            arg!(--turns <RANGE> "Only these turns: A..B (both included), A.., ..B or A")
                .value_parser(turns),
        )
        .arg(
            arg!(--case <N> "Which case of several, counting from 1")
                .value_parser(value_parser!(usize)),
        )
        .args(own)
}

fn turns(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(first, 1), bound(last.trim_start_matches('='), usize::MAX)) {
        (Some(first @ 1..), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(
            "expected turns such as 3..7; they count from 1, and the first comes before the last",
        ),
    }
}

pub(super) fn run<P: Trace>(matches: &ArgMatches) -> Result<ExitCode> {
    let source = Source::new(super::path(matches, "FILE"));
    let (name, bytes) = (source.to_string(), source.read(&Cases::<P>(PhantomData))?);
    let input = read::<P>(&bytes, matches.get_flag("strict")).context(name.clone())?;
    for note in input.notes(&[]) {
        let _ = writeln!(std::io::stderr(), "note: {name}: {note}");
    }
    let cases = input.cases;
    let number = matches.get_one::<usize>("case").copied().or((cases.len() == 1).then_some(1));
    let Some(puzzle) = number.and_then(|number| cases.get(number.checked_sub(1)?)) else {
        bail!(
            "{name} has {}; pick one with `--case N`, from 1 to {}",
            counted(cases.len(), "case"),
            cases.len()
        );
    };

    let flag = P::FLAG.and_then(|_| matches.get_one::<String>("own"));
    let story = puzzle.story(flag.map(String::as_str)).map_err(|why| anyhow!(why));
    let story = story
        .with_context(|| format!("bad value for --{}", P::FLAG.map_or("", |flag| flag.name)))?;
    let turns = matches.get_one("turns").cloned().unwrap_or(1..=usize::MAX);
    let excerpt = story.excerpt(turns).map_err(|played| {
        anyhow!("--turns starts after the end of the game, which lasts {}", counted(played, "turn"))
    })?;

    let colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    let out: Box<dyn Write> =
        if colour { Box::new(anstream::stdout()) } else { Box::new(std::io::stdout()) };
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match matches.get_one::<String>("format").map(String::as_str) {
        Some("json") => json::write::<P>(&mut out, excerpt)?,
        Some("html") => html::write(&mut out, puzzle, excerpt, &name)?,
        _ => text::write(&mut out, puzzle, excerpt, colour)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

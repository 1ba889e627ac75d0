//! `PUZZLE trace [FILE]`

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use clap::{Args, Command};

use super::exit::Status;
use super::options::InputOptions;
use super::source::InputSource;
use crate::kit::{Trace, TraceFormat};
use crate::puzzle::{KitPuzzle, Puzzle};
use crate::say;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[arg(long, value_enum, default_value_t = TraceFormat::Text, help = say!("trace-help-format"))]
    format: TraceFormat,
    #[arg(long, value_name = "RANGE", value_parser = turns, help = say!("trace-help-turns"))]
    turns: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "N", help = say!("trace-help-case"))]
    case: Option<usize>,
    // The puzzle's own flag, which gets its name from `with_own_flag`.
    #[arg(long, hide = true)]
    game: Option<String>,
}

pub(super) fn with_own_flag(command: Command, puzzle: &KitPuzzle) -> Command {
    let Some((flag, help)) = puzzle.flag() else { return command };
    command
        .mut_arg("game", |game| game.long(flag.name).value_name(flag.value).help(help).hide(false))
}

fn turns(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(first, 1), bound(last.trim_start_matches('='), usize::MAX)) {
        (Some(first @ 1..), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(say!("trace-bad-turns")),
    }
}

pub(super) fn run(puzzle: &KitPuzzle, options: &Options) -> Result<Status> {
    let source = InputSource::new(options.input.file.as_deref());
    let name = source.to_string();
    let bytes = source.read(puzzle)?;
    let (numbers, cases) = puzzle
        .read(&bytes, options.input.strict, |pasted| {
            source.note(puzzle.notes(pasted)?);
            let number = options.case.or((pasted.len() == 1).then_some(1));
            let number = number.filter(|number| (1..=pasted.len()).contains(number));
            Ok((number.map(|number| pasted.numbers(number - 1)), pasted.len()))
        })
        .context(name.clone())?;
    let Some(numbers) = numbers else { bail!(say!("trace-pick-case", name, cases)) };

    let trace = Trace {
        format: options.format,
        turns: options.turns.clone(),
        game: options.game.as_deref(),
        case: options.case.filter(|_| cases > 1).map(|number| (number, cases)),
        title: puzzle.title(),
        source: source.file_name(),
    };
    puzzle.print_trace(&numbers, trace)?;
    Ok(Status::Passed)
}

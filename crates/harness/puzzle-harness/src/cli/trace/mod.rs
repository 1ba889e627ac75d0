//! `PUZZLE trace [FILE]`

mod print;

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use clap::{Args, Command, ValueEnum};
use puzzle_golden::guarded;
use puzzle_rules::Input;

use self::print::print_game;
use super::exit::Status;
use super::options::InputOptions;
use super::source::InputSource;
use crate::kit::Kit;
use crate::puzzle::KitPuzzle;
use crate::say;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum TraceFormat {
    Text,
    Json,
    Html,
}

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

pub(super) fn with_own_flag<K: Kit>(command: Command) -> Command {
    let Some(flag) = K::FLAG else { return command };
    let help = flag.words().said(K::catalogue());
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

pub(super) fn run<K: Kit>(options: &Options) -> Result<Status> {
    let source = InputSource::new(options.input.file.as_deref());
    let name = source.to_string();
    let bytes = source.read(&KitPuzzle::<K>::new())?;
    let read = KitPuzzle::<K>::read(&bytes, options.input.strict, |pasted| {
        source.note(KitPuzzle::<K>::notes(pasted)?);
        let number = options.case.or((pasted.len() == 1).then_some(1));
        let number = number.filter(|number| (1..=pasted.len()).contains(number));
        Ok((number.map(|number| pasted.numbers(number - 1)), pasted.len()))
    });
    let (numbers, cases) = read.context(name.clone())?;
    let Some(numbers) = numbers else { bail!(say!("trace-pick-case", name, cases)) };

    let case = K::read(&mut Input::for_solving(&numbers))?;
    let place = options.case.filter(|_| cases > 1).map(|number| (number, cases));
    guarded(|| print_game(&case, options, place, &source.file_name()))??;
    Ok(Status::Passed)
}

//! `PUZZLE trace [FILE]`

use std::io::{self, BufWriter, Write, stdout};
use std::iter;
use std::ops::RangeInclusive;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context as _, Error, Result, bail, ensure};
use clap::{Args, Command, ValueEnum};
use puzzle_golden::guarded;
use puzzle_replay::{Excerpt, html, json, text};
use puzzle_rules::{Context, Input, Review};

use super::exit::Status;
use super::options::InputOptions;
use super::source::InputSource;
use crate::kit::{Kit, Playback, legend, refusal};
use crate::puzzle::{KitPuzzle, Puzzle};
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

/// Prints the turns of `case` that the `options` ask for. If its file has several cases, its `place`
/// says which it is, and of how many.
fn print_game<K: Kit>(
    case: &K,
    options: &Options,
    place: Option<(usize, usize)>,
    file_name: &str,
) -> Result<()> {
    let (format, turns, game) = (options.format, options.turns.clone(), options.game.as_deref());
    let bad_flag = || say!("trace-bad-flag", flag = K::FLAG.map_or("", |flag| flag.name));
    let mut state = case.pick_game(game).map_err(Error::msg).with_context(bad_flag)?;
    let opening = || (case.describe(&state), case.json(&state, None));
    let json_start = (format == TraceFormat::Json).then(opening);

    // The answer comes before the turns, so a copy of the game is played to its end.
    let shown = turns.clone().unwrap_or(1..=usize::MAX);
    let review = Review::default();
    let cx = &Context::default().reviewed_in(&review);
    let played = case.skip(&mut state, shown.start() - 1, cx);
    let mut end = state.clone();
    let length = played + case.skip(&mut end, usize::MAX, cx);
    if let Some(objection) = review.objection.get() {
        return Err(refusal::<K>(objection));
    }
    ensure!(*shown.start() <= length.max(1), say!("trace-past-the-end", length));
    let answer = case.answer(&end, cx);

    let mut playback = Playback { case, mistakes: &[], state, played };
    if let Some(start) = json_start {
        let turns = shown.zip(iter::from_fn(|| playback.next_entry()));
        return print(stdout(), |out| json::write(out, K::NAME, &answer, start, turns));
    }
    let best = game.map(|_| case.solve()).transpose().map_err(refusal::<K>)?;
    let (legend, before) = (legend::<K>(), case.describe(&playback.state));
    let excerpt = &Excerpt { legend, before, turns, length, case: place, answer, best };
    let frames = playback.frames(*shown.end());
    if format == TraceFormat::Html {
        let page = html::replay(&KitPuzzle::<K>::new().title(), file_name, excerpt, frames)?;
        Ok(stdout().write_all(page.as_bytes())?)
    } else if AutoStream::choice(&stdout()) == ColorChoice::Never {
        print(stdout(), |out| text::write(out, excerpt, frames, text::Medium::File))
    } else {
        print(anstream::stdout(), |out| text::write(out, excerpt, frames, text::Medium::Terminal))
    }
}

fn print(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    Ok(out.flush()?)
}

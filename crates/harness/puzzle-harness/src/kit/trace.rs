//! Prints the turns of a kit puzzle's game that `trace` asks for.

use std::io::{self, BufWriter, Write, stdout};
use std::iter;
use std::ops::RangeInclusive;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context as _, Error, Result, ensure};
use clap::ValueEnum;
use puzzle_replay::{Excerpt, html, json, text};
use puzzle_rules::{Context, Review};
use puzzle_words::say;

use super::definition::Kit;
use super::playback::{Playback, legend, refusal};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum TraceFormat {
    Text,
    Json,
    Html,
}

/// What to show of a case, and how.
pub(crate) struct Trace<'a> {
    pub(crate) format: TraceFormat,
    pub(crate) turns: Option<RangeInclusive<usize>>,
    /// The value of the puzzle's own flag.
    pub(crate) game: Option<&'a str>,
    /// Which case it is, and of how many, if there are several.
    pub(crate) case: Option<(usize, usize)>,
    /// The puzzle's name and the input's, for a page.
    pub(crate) title: String,
    pub(crate) source: String,
}

/// Prints the `trace` of `case`.
pub(crate) fn print_trace<K: Kit>(case: &K, trace: Trace) -> Result<()> {
    let Trace { format, turns, game, title, source, .. } = trace;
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
    let excerpt = &Excerpt { legend, before, turns, length, case: trace.case, answer, best };
    let frames = playback.frames(*shown.end());
    if format == TraceFormat::Html {
        Ok(stdout().write_all(html::replay(&title, &source, excerpt, frames)?.as_bytes())?)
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

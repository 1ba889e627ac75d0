//! Plays a game up to the turns that `trace` asks for, and prints those.

use std::io::{self, BufWriter, Write, stdout};
use std::iter;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context as _, Error, Result, ensure};
use puzzle_replay::{Excerpt, html, json, text};
use puzzle_rules::{Context, Review};

use super::{Options, TraceFormat};
use crate::kit::{Kit, Playback, legend, refusal};
use crate::puzzle::{KitPuzzle, Puzzle};
use crate::say;

/// Prints the turns of `case` that the `options` ask for. If its file has several cases, its `place`
/// says which it is, and of how many.
pub(super) fn print_game<K: Kit>(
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

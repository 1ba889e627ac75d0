//! A kit puzzle's game as the replay meets it: for `trace`, or recorded for a report.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write, stdout};
use std::iter;
use std::ops::RangeInclusive;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context as _, Error, Result, ensure};
use clap::ValueEnum;
use puzzle_replay::json::{self, Entry};
use puzzle_replay::{Excerpt, Frame, Legend, Recording, Story, html, text};
use puzzle_rules::{Context, Label, Mention, Objection, Review, Topic};
use puzzle_words::{Constant, say};

use super::definition::Kit;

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
        print(stdout(), |out| text::write(out, excerpt, frames, text::UNSTYLED))
    } else {
        print(anstream::stdout(), |out| text::write(out, excerpt, frames, text::STYLED))
    }
}

fn print(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    Ok(out.flush()?)
}

/// The whole game from the `state` at its start, with these `mistakes`.
pub(super) fn recording<K: Kit>(case: &K, state: K::State, mistakes: &[&'static str]) -> Recording {
    let frames = Playback { case, mistakes, state, played: 0 }.frames(usize::MAX).collect();
    Recording { frames, legend: legend::<K>() }
}

/// `objection`, in the current language.
pub(crate) fn refusal<K: Kit>(objection: Objection) -> Error {
    Error::msg(puzzle_reader::reason(objection).said(K::catalogue()))
}

fn legend<K: Kit>() -> Legend {
    Legend { signs: K::LEGEND, words: K::catalogue() }
}

/// A game, after so many turns have been `played`.
struct Playback<'a, K: Kit> {
    case: &'a K,
    mistakes: &'a [&'static str],
    state: K::State,
    played: usize,
}

impl<K: Kit> Playback<'_, K> {
    /// The opening, if no turn has been played, and then each turn up to the `last`.
    fn frames(mut self, last: usize) -> impl Iterator<Item = Frame> {
        let opening = (self.played == 0).then(|| {
            let mut story = Story::default();
            self.case.introduce(&self.state, &mut story);
            Frame::new(0, story, self.case.describe(&self.state))
        });
        opening.into_iter().chain((self.played..last).map_while(move |_| self.next_frame()))
    }

    fn next_frame(&mut self) -> Option<Frame> {
        let before = self.state.clone();
        let (turn, situations) = self.advance()?;
        let mut story = Story::default();
        self.case.narrate(&turn, [&before, &self.state], &mut story);
        if story.is_silent() {
            for Label { id, english } in situations {
                let what = Constant::new(&["situation", id], english).said(K::catalogue());
                story.say(say!("trace-situation", what));
            }
        }
        Some(Frame::new(self.played, story, self.case.describe(&self.state)))
    }

    fn next_entry(&mut self) -> Option<Entry> {
        let (turn, situations) = self.advance()?;
        let mut more = self.case.json(&self.state, Some(&turn));
        more["situations"] = situations.iter().map(|label| label.id).collect();
        Some((self.case.describe(&self.state), more))
    }

    /// Plays the next turn, and lists the situations that come up in it.
    fn advance(&mut self) -> Option<(K::Turn, Vec<Label>)> {
        let situations = RefCell::new(Vec::<Label>::new());
        let listener = |mention: Mention| {
            let is_new = || situations.borrow().iter().all(|known| known.id != mention.label().id);
            if matches!(mention.topic, Topic::Situation { came_up: true, .. }) && is_new() {
                situations.borrow_mut().push(mention.label());
            }
        };
        let cx = &Context::making(self.mistakes).heard_by(&listener);
        let turn = self.case.turn(&mut self.state, cx)?;
        self.played += 1;
        Some((turn, situations.into_inner()))
    }
}

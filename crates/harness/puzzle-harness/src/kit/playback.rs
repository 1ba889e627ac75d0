//! A kit puzzle's game as the replay meets it, one turn after another.

use std::cell::RefCell;

use anyhow::Error;
use puzzle_replay::json::Entry;
use puzzle_replay::{Frame, Legend, Recording, Story};
use puzzle_rules::{Context, Label, Mention, Objection, Topic};
use puzzle_words::{Constant, say};

use super::definition::Kit;

/// The whole game from the `state` at its start, with these `mistakes`.
pub(super) fn recording<K: Kit>(case: &K, state: K::State, mistakes: &[&'static str]) -> Recording {
    let frames = Playback { case, mistakes, state, played: 0 }.frames(usize::MAX).collect();
    Recording { frames, legend: legend::<K>() }
}

/// `objection`, in the current language.
pub(crate) fn refusal<K: Kit>(objection: Objection) -> Error {
    Error::msg(puzzle_reader::reason(objection).said(K::catalogue()))
}

pub(crate) fn legend<K: Kit>() -> Legend {
    Legend { signs: K::LEGEND, words: K::catalogue() }
}

/// A game, after so many turns have been `played`.
pub(crate) struct Playback<'a, K: Kit> {
    pub(crate) case: &'a K,
    pub(crate) mistakes: &'a [&'static str],
    pub(crate) state: K::State,
    pub(crate) played: usize,
}

impl<K: Kit> Playback<'_, K> {
    /// The opening, if no turn has been played, and then each turn up to the `last`.
    pub(crate) fn frames(mut self, last: usize) -> impl Iterator<Item = Frame> {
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

    pub(crate) fn next_entry(&mut self) -> Option<Entry> {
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

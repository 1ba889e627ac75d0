//! A kit puzzle's game, as the replay meets it.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Context as _, Error, Result};
use puzzle_replay::json::Keys;
use puzzle_replay::{Frame, Legend, Playback, Replay, Story};
use puzzle_rules::{Context, Label, Mention, Objection, Topic};
use puzzle_words::{Constant, say};

use super::definition::Kit;

/// The game of `case` that `flag` picks.
pub(crate) fn replay<K: Kit>(case: K, flag: Option<&str>) -> Result<Replay> {
    let bad_flag = || say!("trace-bad-flag", flag = K::FLAG.map_or("", |flag| flag.name));
    let start = case.pick_game(flag).map_err(Error::msg).with_context(bad_flag)?;
    let answer = match flag {
        None => case.solve().map_err(refusal::<K>)?,
        Some(_) => {
            let cx = &Context::default();
            let mut end = start.clone();
            while case.turn(&mut end, cx).is_some() {}
            case.answer(&end, cx)
        }
    };
    let playback = Box::new(KitPlayback::new(Rc::new(case), start, Vec::new()));
    Ok(Replay { playback, legend: legend::<K>(), answer })
}

/// `objection`, in the current language.
pub(crate) fn refusal<K: Kit>(objection: Objection) -> Error {
    Error::msg(puzzle_reader::reason(objection).said(K::catalogue()))
}

pub(super) fn legend<K: Kit>() -> Legend {
    Legend { signs: K::LEGEND, words: K::catalogue() }
}

pub(super) struct KitPlayback<K: Kit> {
    case: Rc<K>,
    mistakes: Vec<&'static str>,
    state: K::State,
    played: usize,
    /// The last turn, with the state before it.
    last: Option<(K::State, K::Turn)>,
    /// Those that came up in that turn.
    situations: Vec<Label>,
}

impl<K: Kit> KitPlayback<K> {
    pub(super) fn new(case: Rc<K>, state: K::State, mistakes: Vec<&'static str>) -> Self {
        Self { case, mistakes, state, played: 0, last: None, situations: Vec::new() }
    }
}

impl<K: Kit> Playback for KitPlayback<K> {
    fn advance(&mut self) -> bool {
        let situations = RefCell::new(Vec::<Label>::new());
        let listener = |mention: Mention| {
            let is_new = || situations.borrow().iter().all(|known| known.id != mention.label().id);
            if matches!(mention.topic, Topic::Situation { came_up: true, .. }) && is_new() {
                situations.borrow_mut().push(mention.label());
            }
        };
        let cx = &Context::making(&self.mistakes).heard_by(&listener);
        let before = self.state.clone();
        let Some(turn) = self.case.turn(&mut self.state, cx) else { return false };
        self.played += 1;
        self.last = Some((before, turn));
        self.situations = situations.into_inner();
        true
    }

    fn skip(&mut self, turns: usize) -> usize {
        let cx = &Context::making(&self.mistakes);
        let skipped = (0..turns).map_while(|_| self.case.turn(&mut self.state, cx)).count();
        self.played += skipped;
        skipped
    }

    fn turns_left(&self, most: usize) -> usize {
        Self::new(self.case.clone(), self.state.clone(), self.mistakes.clone()).skip(most)
    }

    fn frame(&self) -> Frame {
        let mut story = Story::default();
        match &self.last {
            Some((before, turn)) => self.case.narrate(turn, [before, &self.state], &mut story),
            None => self.case.introduce(&self.state, &mut story),
        }
        if story.is_silent() {
            for &Label { id, english } in &self.situations {
                let what = Constant::new(&["situation", id], english).said(K::catalogue());
                story.say(say!("trace-situation", what));
            }
        }
        Frame::new(self.played, story, self.case.describe(&self.state))
    }

    fn json(&self) -> Keys {
        let turn = self.last.as_ref().map(|(_, turn)| turn);
        let own = self.case.json(&self.state, turn);
        let mut keys = Keys::new(self.played, &self.case.describe(&self.state), own);
        if turn.is_some() {
            keys.others["situations"] = self.situations.iter().map(|label| label.id).collect();
        }
        keys
    }
}

//! A kit puzzle's game, as the replay meets it.

use std::cell::RefCell;
use std::rc::Rc;

use puzzle_replay::{Effects, Playback, Replay, Scene};
use puzzle_rules::{Context, Mention, Topic};
use puzzle_words::{Constant, say};
use serde_json::{Value, json};

use super::definition::Kit;

/// The game of `case` that `flag` picks, or a message for the user if that is a bad value.
pub(crate) fn replay<K: Kit>(case: K, flag: Option<&str>) -> Result<Replay<'static>, String> {
    let start = case.pick_game(flag)?;
    let answer = match flag {
        None => case.solve(),
        Some(_) => {
            let cx = &Context::default();
            let mut end = start.clone();
            while case.turn(&mut end, cx).is_some() {}
            case.answer(&end, cx)
        }
    };
    Ok(Replay::new(KitPlayback::new(Rc::new(case), start, Vec::new()), K::legend(), answer))
}

/// `situation-ID` in the puzzle's catalogue.
pub(super) fn situation_words(id: &str) -> Constant {
    Constant::message(&["situation", id])
}

pub(super) struct KitPlayback<K: Kit> {
    case: Rc<K>,
    mistakes: Vec<&'static str>,
    state: K::State,
    turn: Option<K::Turn>,
    /// The ids of those that came up in that turn.
    situations: Vec<&'static str>,
}

impl<K: Kit> KitPlayback<K> {
    pub(super) fn new(case: Rc<K>, state: K::State, mistakes: Vec<&'static str>) -> Self {
        Self { case, mistakes, state, turn: None, situations: Vec::new() }
    }
}

impl<K: Kit> Playback for KitPlayback<K> {
    fn advance(&mut self) -> bool {
        let situations = RefCell::new(Vec::new());
        let listener = |Mention { id, topic, .. }| {
            if topic == (Topic::Situation { came_up: true }) && !situations.borrow().contains(&id) {
                situations.borrow_mut().push(id);
            }
        };
        let cx = &Context::making(&self.mistakes).heard_by(&listener);
        let Some(turn) = self.case.turn(&mut self.state, cx) else { return false };
        (self.turn, self.situations) = (Some(turn), situations.into_inner());
        true
    }

    fn scene(&self) -> Scene {
        let mut scene = self.case.draw(&self.state, self.turn.as_ref());
        if scene.sentences.is_empty() {
            let words = self.situations.iter().map(|id| situation_words(id).said(K::catalogue()));
            scene.sentences = words.map(|what| say!("trace-situation", what)).collect();
        }
        scene
    }

    fn effects(&self) -> Effects {
        self.turn.as_ref().map(|turn| self.case.effects(turn)).unwrap_or_default()
    }

    fn json(&self) -> Value {
        let mut json = self.case.json(&self.state, self.turn.as_ref());
        if let Some(keys) = json.as_object_mut().filter(|_| self.turn.is_some()) {
            keys.insert("situations".into(), json!(self.situations));
        }
        json
    }
}

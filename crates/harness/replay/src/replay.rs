//! A game, apart from its puzzle's types.

use serde_json::Value;

use crate::legend::Legend;
use crate::scene::{Effects, Scene};

/// A game that is played one turn at a time, and drawn only when that is asked for.
pub trait Playback {
    /// Plays the next turn, and tells whether there was one.
    fn advance(&mut self) -> bool;

    /// The last turn that was played, or at first the opening.
    fn scene(&self) -> Scene;

    /// What the page draws on that scene.
    fn effects(&self) -> Effects;

    /// The same as a JSON object. The opening's keys go to the top level of the trace.
    fn json(&self) -> Value;
}

/// A game that has not begun, and how to read it.
pub struct Replay<'a> {
    pub(crate) playback: Box<dyn Playback + 'a>,
    pub(crate) legend: Legend,
    pub(crate) answer: String,
}

impl<'a> Replay<'a> {
    /// `answer` is the result of this game.
    pub fn new(playback: impl Playback + 'a, legend: Legend, answer: String) -> Self {
        Self { playback: Box::new(playback), legend, answer }
    }
}

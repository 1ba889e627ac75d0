//! A game whose turns are all drawn.

use puzzle_words::say;

use crate::legend::Legend;
use crate::replay::{Playback, Replay};
use crate::scene::{Effects, Scene};

/// The frames of a game, and how to read them.
#[derive(Clone)]
pub struct Film {
    /// The opening, and then each turn.
    pub frames: Vec<Frame>,
    /// What the things in them stand for.
    pub legend: Legend,
}

impl Film {
    /// All of `replay`.
    pub fn of(Replay { mut playback, legend, .. }: Replay) -> Self {
        let mut frames = vec![Frame::of(0, &*playback)];
        while playback.advance() {
            frames.push(Frame::of(frames.len(), &*playback));
        }
        Self { frames, legend }
    }
}

/// A scene, with its place in the game. The opening is turn 0.
#[derive(Clone)]
pub struct Frame {
    /// Counts from 1.
    pub turn: usize,
    /// The board, and what is said of it.
    pub scene: Scene,
    /// What the page draws on the board.
    pub effects: Effects,
}

impl Frame {
    /// A frame with no effects.
    pub fn plain(turn: usize, scene: Scene) -> Self {
        Self { turn, scene, effects: Effects::default() }
    }

    pub(crate) fn of(turn: usize, playback: &dyn Playback) -> Self {
        Self { turn, scene: playback.scene(), effects: playback.effects() }
    }

    pub(crate) fn heading(&self) -> String {
        match self.turn {
            0 => say!("trace-start"),
            turn => say!("trace-turn", turn),
        }
    }
}

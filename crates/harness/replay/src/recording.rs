//! A game whose turns are all drawn.

use puzzle_words::say;

use crate::legend::Legend;
use crate::replay::{Playback, Replay};
use crate::scene::{Cell, Effects, Scene};

/// The frames of a game, and how to read them.
#[derive(Clone)]
pub struct Recording {
    /// The opening, and then each turn.
    pub frames: Vec<Frame>,
    /// What the things in them stand for.
    pub legend: Legend,
}

impl Recording {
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

    /// What happened, without what the rules say of it: the sentences, and shade such as a range.
    #[must_use]
    pub fn unexplained(&self, legend: &Legend) -> Self {
        let bare = |cell: &Cell| Cell { shaded: cell.shaded && legend.shade_is_terrain, ..*cell };
        let Scene { cells, arrows, .. } = &self.scene;
        let scene = Scene { arrows: arrows.clone(), ..Scene::of(cells.map(bare)) };
        Self { turn: self.turn, scene, effects: self.effects.clone() }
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

#[test]
fn only_the_shade_of_terrain_is_left_on_an_unexplained_frame() {
    let cells = gridwalk::Grid::new(1, 1, Cell { shaded: true, ..Cell::default() });
    let frame = Frame::plain(1, Scene::of(cells));
    let is_shaded = |legend| frame.unexplained(&legend).scene.cells.cells()[0].shaded;
    assert!(!is_shaded(Legend::default()));
    assert!(is_shaded(Legend::default().with_shade_as_terrain()));
}

//! Where a what-if is played, and shows how its game leaves the right one.

use std::cell::OnceCell;
use std::ops::Deref;

use puzzle_replay::Scene;

/// The input that a [`Clue::staged`](crate::check::Clue::staged) what-if is played on. It derefs to the
/// puzzle.
#[derive(Debug)]
pub struct Stage<'a, P> {
    puzzle: &'a P,
    /// `None` while nobody is looking.
    parting: Option<OnceCell<Parting>>,
}

#[derive(Debug)]
pub(super) struct Parting {
    pub(super) turn: usize,
    pub(super) right: Scene,
    pub(super) wrong: Scene,
}

impl<'a, P> Stage<'a, P> {
    /// A stage that nobody looks at.
    pub fn new(puzzle: &'a P) -> Self {
        Self { puzzle, parting: None }
    }

    pub(super) fn watch(puzzle: &'a P, play: impl FnOnce(&Self)) -> Option<Parting> {
        let stage = Self { puzzle, parting: Some(OnceCell::new()) };
        play(&stage);
        stage.parting?.into_inner()
    }

    /// Whether [`part`](Self::part) is still wanted. It seldom is, so draw no scenes otherwise.
    pub fn is_watched(&self) -> bool {
        self.parting.as_ref().is_some_and(|parting| parting.get().is_none())
    }

    /// Shows the first turn, from 1, that goes differently: by the rules, and in the what-if.
    pub fn part(&self, turn: usize, right: Scene, wrong: Scene) {
        if let Some(parting) = &self.parting {
            let _ = parting.set(Parting { turn, right, wrong });
        }
    }
}

impl<P> Deref for Stage<'_, P> {
    type Target = P;

    fn deref(&self) -> &P {
        self.puzzle
    }
}

//! A whole game apart from its puzzle's type, for `check` to set beside a program's own.

use serde_json::Value;

use super::excerpt::Frame;
use super::{Trace, reel};

/// The frames of a whole game, and how to read them.
pub struct Film {
    /// The opening, and then each turn.
    pub frames: Vec<Frame>,
    /// As the viewer takes it.
    pub legend: Vec<Value>,
}

impl Film {
    /// The game that `flag` picks, unless that is a bad value.
    pub fn of<P: Trace>(puzzle: &P, flag: Option<&str>) -> Option<Self> {
        let whole = puzzle.story(flag).ok()?.excerpt(1..=usize::MAX).ok()?;
        Some(Self { frames: whole.frames(puzzle).collect(), legend: reel::legend::<P>() })
    }
}

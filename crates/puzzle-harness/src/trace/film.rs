//! A whole game apart from its puzzle's type, for `check` to set beside a program's own.

use serde_json::Value;

use super::excerpt::Frame;
use super::{Trace, reel};

pub(crate) struct Film {
    /// The opening, and then each turn.
    pub(crate) frames: Vec<Frame>,
    /// As the viewer takes it.
    pub(crate) legend: Vec<Value>,
}

impl Film {
    /// The game that `flag` picks, unless that is a bad value.
    pub(crate) fn of<P: Trace>(puzzle: &P, flag: Option<&str>) -> Option<Self> {
        let whole = puzzle.story(flag).ok()?.excerpt(1..=usize::MAX).ok()?;
        Some(Self { frames: whole.frames(puzzle).collect(), legend: reel::legend::<P>() })
    }
}

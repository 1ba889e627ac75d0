//! A game, apart from its puzzle's types.

use gridwalk::Pos;
use puzzle_words::say;

use crate::sign::{Legend, Look};
use crate::snapshot::Snapshot;
use crate::story::{Step, Story};

/// A turn, as one step or more.
#[derive(Clone, Debug)]
pub struct Frame {
    /// From 1. The opening is turn 0.
    pub turn: usize,
    /// In their order. The last has the state after the turn.
    pub steps: Vec<Step>,
}

impl Frame {
    /// The turn that `story` tells, and that ends at `state`.
    pub fn new(turn: usize, mut story: Story, state: Snapshot) -> Self {
        story.end_step(state);
        Self { turn, steps: story.steps }
    }

    /// The state after it.
    pub fn state(&self) -> &Snapshot {
        &self.steps[self.steps.len() - 1].state
    }

    /// The step of `other`, the same turn of another game, that goes with ours at `index`. The two
    /// may have different numbers of steps, but both end. If `other` goes on and ends otherwise, our
    /// last step goes with the first of its further ones that differs, as that is the cause.
    pub fn counterpart<'a>(&self, index: usize, other: &'a Self) -> Option<&'a Step> {
        let (last, earlier) = other.steps.split_last()?;
        if index + 1 < self.steps.len() {
            return earlier.get(index);
        }
        let differs = |step: &&Step| !self.state().differences(&step.state).is_empty();
        earlier.iter().skip(index).find(differs).filter(|_| differs(&last)).or(Some(last))
    }

    pub(crate) fn heading(&self) -> String {
        match self.turn {
            0 => say!("trace-start"),
            turn => say!("trace-turn", turn),
        }
    }

    /// Which step this is, if there are several.
    pub(crate) fn step_heading(&self, index: usize) -> Option<String> {
        let steps = self.steps.len();
        (steps > 1).then(|| say!("trace-step", step = index + 1, steps))
    }
}

/// A game whose turns are all described.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The opening, and then each turn.
    pub frames: Vec<Frame>,
    /// What the things in them stand for.
    pub legend: Legend,
}

impl Recording {
    /// The number of turns.
    pub fn length(&self) -> usize {
        self.frames.len() - 1
    }

    /// The part that `cell` has in `turn`, as the place in the legend of its main mark.
    pub fn part_of(&self, cell: Pos, turn: usize) -> Option<usize> {
        let marks = || self.frames[turn].steps.iter().flat_map(|step| &step.account.marks);
        self.legend.signs.iter().position(|sign| {
            sign.look != Look::Area
                && marks().any(|(mark, cells)| mark == sign && cells.contains(&cell))
        })
    }

    /// If the game ends before `last`, adds turns in which it stands still, for another that plays on.
    pub fn extend_to(&mut self, last: usize) {
        for turn in self.frames.len()..=last {
            let mut story = Story::default();
            story.say(say!("trace-game-over"));
            self.frames.push(Frame::new(turn, story, self.frames[turn - 1].state().clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A turn whose steps end at these scores.
    fn turn(scores: &[i32]) -> Frame {
        let state = |&score: &i32| Snapshot::new(1, 1).tally("score", score);
        let (last, earlier) = scores.split_last().unwrap();
        let mut story = Story::default();
        earlier.iter().for_each(|score| story.end_step(state(score)));
        Frame::new(1, story, state(last))
    }

    #[test]
    fn a_longer_turn_is_compared_where_it_first_goes_astray() {
        let beside_last = |other: &[i32]| {
            turn(&[1, 2]).counterpart(1, &turn(other)).map(|step| step.state.tallies[0].1)
        };
        assert_eq!(beside_last(&[1, 2, 7, 0]), Some(7));
        assert_eq!(beside_last(&[1, 7, 2]), Some(2), "it ends as the right one does");
        assert_eq!(beside_last(&[5]), Some(5));
    }
}

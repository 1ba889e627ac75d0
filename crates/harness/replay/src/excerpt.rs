//! The part of a game that was asked for, and where it stands in the whole.

use std::ops::RangeInclusive;

use puzzle_words::say;

use crate::game::{Frame, Playback, Replay};
use crate::json::Keys;
use crate::sign::Legend;

/// How many turns are played only to tell a game's length: as many as the judges' longest games have,
/// but only a few on a board that is larger than any of theirs.
const COUNTED_TURNS: usize = 1000;
const COUNTED_TURNS_IF_LARGE: usize = 20;
const LARGE_BOARD_CELLS: usize = 5000;

/// Some turns of a game, which are played as they are written out.
pub struct Excerpt {
    /// It stands at the first of `turns`, if there is one.
    playback: Box<dyn Playback>,
    turns: Option<RangeInclusive<usize>>,
    /// The turn before them. It is shown only if it is the opening.
    pub(crate) before: Frame,
    pub(crate) legend: Legend,
    /// The result of this game.
    pub(crate) answer: String,
    /// The opening's JSON.
    pub(crate) opening: Keys,
    /// What to say of how it was picked.
    pub selection: Selection,
}

/// What the flags picked. The default is the whole of the only game there is.
#[derive(Default)]
pub struct Selection {
    /// Which case, and of how many.
    pub case: Option<(usize, usize)>,
    /// Which turns.
    pub span: Option<Span>,
    /// The puzzle's answer, if its own flag picked a game that need not give it.
    pub best: Option<String>,
}

/// Where some turns lie in their game, in words.
#[derive(Debug, PartialEq, Eq)]
pub struct Span {
    /// Such as "Turns 3 to 7 of 200".
    turns: String,
    /// What follows the heading of each, if the game was counted.
    pub(crate) length: Option<String>,
}

impl Excerpt {
    /// The id under which a legend names the result of a game that the puzzle's own flag has picked.
    pub const SCORE: &str = "result";

    /// The turns of `replay` that are in `range`.
    ///
    /// # Errors
    ///
    /// With the length of the game, if it ends before them.
    pub fn of(replay: Replay, range: RangeInclusive<usize>) -> Result<Self, usize> {
        let Replay { mut playback, legend, answer } = replay;
        let opening = playback.json();
        let first = *range.start();
        let mut skipped = playback.skip(first.saturating_sub(2));
        skipped += usize::from(first > 1 && playback.advance());
        let before = playback.frame();
        let turns = (skipped + 1 >= first && playback.advance()).then_some(range);
        if turns.is_none() && first > 1 {
            return Err(skipped);
        }
        let selection = Selection::default();
        Ok(Self { playback, turns, before, legend, answer, opening, selection })
    }

    /// Where its turns lie in the game, if there are any.
    pub fn span(&self) -> Option<Span> {
        let (first, last) = self.turns.clone()?.into_inner();
        let is_open = last == usize::MAX;
        let board = self.before.state().bounds;
        let is_large = board.rows * board.cols > LARGE_BOARD_CELLS;
        let affordable = if is_large { COUNTED_TURNS_IF_LARGE } else { COUNTED_TURNS };
        let counted = affordable.max(if is_open { first } else { last });
        let length = first + self.playback.turns_left(counted + 1 - first);
        let last = last.min(length);
        Some(if length <= counted {
            let turns = say!("trace-turns", first, last, length, is_one = first == last);
            Span { turns, length: Some(say!("page-length", length)) }
        } else if is_open {
            Span { turns: say!("trace-turns-from", first), length: None }
        } else {
            let turns = say!("trace-turns-of-many", first, last, counted);
            Span { turns, length: Some(say!("page-length-over", counted)) }
        })
    }

    /// What `view` makes of each turn.
    pub(crate) fn each_turn<T>(self, view: fn(&dyn Playback) -> T) -> impl Iterator<Item = T> {
        let mut playback = self.playback;
        let turns = self.turns.into_iter().flatten().enumerate();
        turns.map_while(move |(index, _)| {
            (index == 0 || playback.advance()).then(|| view(&*playback))
        })
    }

    pub(crate) fn frames(self) -> impl Iterator<Item = Frame> {
        let opening = (self.before.turn == 0).then(|| self.before.clone());
        opening.into_iter().chain(self.each_turn(|playback| playback.frame()))
    }

    /// Which case and which turns these are, if there are others.
    pub(super) fn about(&self) -> Vec<String> {
        let case = self.selection.case.map(|(case, cases)| say!("trace-case", case, cases));
        case.into_iter()
            .chain(self.selection.span.as_ref().map(|span| span.turns.clone()))
            .collect()
    }

    /// Each with its name. The puzzle's answer is the last.
    pub(crate) fn results(&self) -> Vec<(String, String)> {
        let result = self.answer.clone();
        match self.selection.best.clone() {
            Some(best) => {
                vec![(self.legend.name(Self::SCORE), result), (say!("trace-answer"), best)]
            }
            None => vec![(say!("trace-answer"), result)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Snapshot, Story};

    struct Endless;

    impl Playback for Endless {
        fn advance(&mut self) -> bool {
            true
        }

        fn skip(&mut self, turns: usize) -> usize {
            turns
        }

        fn turns_left(&self, most: usize) -> usize {
            most
        }

        fn frame(&self) -> Frame {
            Frame::new(0, Story::default(), Snapshot::new(100, 100))
        }

        fn json(&self) -> Keys {
            Keys::new(0, &Snapshot::new(1, 1), serde_json::Value::Null)
        }
    }

    #[test]
    fn a_game_is_not_played_for_long_just_to_count_its_turns() {
        let legend = Legend { signs: &[], words: &crate::WORDS };
        let replay = || Replay { playback: Box::new(Endless), legend, answer: "0".into() };
        let span = |range| Excerpt::of(replay(), range).unwrap().span().unwrap().turns;
        assert_eq!(span(3..=7), "Turns 3 to 7 of over 20");
        assert_eq!(span(3..=5000), "Turns 3 to 5000 of over 5000");
        assert_eq!(span(3..=usize::MAX), "From turn 3 to the end");
    }
}

//! The part of a game that was asked for, and where it stands in the whole.

use std::ops::RangeInclusive;

use puzzle_words::say;
use serde_json::Value;

use crate::legend::Legend;
use crate::recording::Frame;
use crate::replay::{Playback, Replay};
use crate::scene::Scene;

/// How many cells times turns are played only to tell a game's length: a fraction of a second.
const MOST_COUNTING: usize = 20_000_000;

/// Some turns of a game, which are played as they are written out.
pub struct Excerpt<'a> {
    /// It stands at the first of `turns`, if there is one.
    playback: Box<dyn Playback + 'a>,
    turns: Option<RangeInclusive<usize>>,
    /// The board before them. It is shown only if it is the opening.
    pub(crate) before: Scene,
    is_from_start: bool,
    pub(crate) legend: Legend,
    /// The result of this game.
    pub(crate) answer: String,
    /// The opening's JSON.
    pub(crate) facts: Value,
    /// What to say of how it was picked.
    pub choice: Choice,
}

/// What the flags picked. The default is the whole of the only game there is.
#[derive(Default)]
pub struct Choice {
    /// Which case, and of how many.
    pub case: Option<(usize, usize)>,
    /// Which turns.
    pub span: Option<Span>,
    /// The puzzle's answer, if its own flag picked a game that need not give it.
    pub best: Option<String>,
}

/// Some of a game's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are numbers of turns")]
pub enum Span {
    /// Of a game of `length` turns.
    Within { first: usize, last: usize, length: usize },
    /// Of a game that was still going after `counted` turns.
    WithinLong { first: usize, last: usize, counted: usize },
    /// To the end of a game that is too long to count.
    From { first: usize },
}

impl Span {
    /// Where `range` lies in the game of `replay`. `None` if it has no such turns.
    pub fn of(Replay { mut playback, .. }: Replay, range: &RangeInclusive<usize>) -> Option<Self> {
        let (first, last) = (*range.start(), *range.end());
        let is_open = last == usize::MAX;
        let affordable = MOST_COUNTING / playback.scene().cells.cells().len().max(1);
        let most = affordable.max(if is_open { first } else { last });
        match (0..=most).take_while(|_| playback.advance()).count() {
            length if length < first => None,
            length if length <= most => {
                Some(Span::Within { first, last: last.min(length), length })
            }
            _ if is_open => Some(Span::From { first }),
            _ => Some(Span::WithinLong { first, last, counted: most }),
        }
    }
}

impl<'a> Excerpt<'a> {
    /// The turns of `replay` that are in `range`.
    ///
    /// # Errors
    ///
    /// With the length of the game, if it ends before them.
    pub fn of(replay: Replay<'a>, range: RangeInclusive<usize>) -> Result<Self, usize> {
        let Replay { mut playback, legend, answer } = replay;
        let facts = playback.json();
        let first = *range.start();
        let skipped = (1..first).take_while(|_| playback.advance()).count();
        let before = playback.scene();
        let is_from_start = first <= 1;
        let turns = (skipped + 1 >= first && playback.advance()).then_some(range);
        if turns.is_none() && !is_from_start {
            return Err(skipped);
        }
        let choice = Choice::default();
        Ok(Self { playback, turns, before, is_from_start, legend, answer, facts, choice })
    }

    /// What `view` makes of each turn, given its number.
    pub(crate) fn each_turn<T>(
        self,
        view: fn(usize, &dyn Playback) -> T,
    ) -> impl Iterator<Item = T> {
        let mut playback = self.playback;
        self.turns.into_iter().flatten().enumerate().map_while(move |(index, turn)| {
            (index == 0 || playback.advance()).then(|| view(turn, &*playback))
        })
    }

    pub(crate) fn frames(self) -> impl Iterator<Item = Frame> {
        let opening = self.is_from_start.then(|| Frame::plain(0, self.before.clone()));
        opening.into_iter().chain(self.each_turn(Frame::of))
    }

    /// Which case and which turns these are, if there are others.
    pub(super) fn about(&self) -> Vec<String> {
        let case = self.choice.case.map(|(case, cases)| say!("trace-case", case, cases));
        let span = self.choice.span.map(|span| match span {
            Span::Within { first, last, length } if first == last => {
                say!("trace-one-turn", turn = first, length)
            }
            Span::Within { first, last, length } => say!("trace-turns", first, last, length),
            Span::WithinLong { first, last, counted } => {
                say!("trace-turns-of-many", first, last, counted)
            }
            Span::From { first } => say!("trace-turns-from", first),
        });
        case.into_iter().chain(span).collect()
    }

    /// Each with its name. The puzzle's answer is the last.
    pub(crate) fn results(&self) -> Vec<(String, String)> {
        let result = self.answer.clone();
        match self.choice.best.clone() {
            Some(best) => vec![(self.legend.score_name(), result), (say!("trace-answer"), best)],
            None => vec![(say!("trace-answer"), result)],
        }
    }
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;

    use super::*;
    use crate::scene::Effects;

    struct Endless;

    impl Playback for Endless {
        fn advance(&mut self) -> bool {
            true
        }

        fn scene(&self) -> Scene {
            Scene::of(Grid::new(100, 100, Default::default()))
        }

        fn effects(&self) -> Effects {
            Effects::default()
        }

        fn json(&self) -> Value {
            Value::Null
        }
    }

    #[test]
    fn a_game_is_not_played_for_long_just_to_count_its_turns() {
        let span = |range| Span::of(Replay::new(Endless, Legend::default(), "0".into()), &range);
        let long = |first, last, counted| Some(Span::WithinLong { first, last, counted });
        assert_eq!(span(3..=7), long(3, 7, 2000));
        assert_eq!(span(3..=5000), long(3, 5000, 5000));
        assert_eq!(span(3..=usize::MAX), Some(Span::From { first: 3 }));
    }
}

//! The part of a game that was asked for, and where it stands in the whole.

use std::ops::RangeInclusive;

use puzzle_words::say;

use super::{Effects, Scene, Story, Trace, Value};

/// How many cells times turns are played only to tell a game's length: a fraction of a second.
const MOST_COUNTING: usize = 20_000_000;

/// Some turns of a game, which are played as they are written out.
pub struct Excerpt<T> {
    opening: Scene,
    /// The turn before the excerpt. The opening is shown only if there is none.
    previous: Option<T>,
    /// With their numbers.
    pub(super) turns: Box<dyn Iterator<Item = (usize, T)>>,
    /// The result of this game.
    pub(super) answer: i64,
    pub(super) facts: Value,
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
    pub best: Option<i64>,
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

    pub(super) fn heading(&self) -> String {
        match self.turn {
            0 => say!("trace-start"),
            turn => say!("trace-turn", turn),
        }
    }
}

impl<T: 'static> Story<T> {
    /// The turns in `range`, or the length of the game if it ends before them.
    #[doc(hidden)]
    pub fn excerpt(mut self, range: RangeInclusive<usize>) -> Result<Excerpt<T>, usize> {
        let (skipped, previous) = (1..*range.start()).zip(&mut self.turns).last().unzip();
        let mut turns = range.clone().zip(self.turns).peekable();
        if *range.start() > 1 && turns.peek().is_none() {
            return Err(skipped.unwrap_or(0));
        }
        let Self { opening, answer, facts, .. } = self;
        let (turns, choice) = (Box::new(turns), Choice::default());
        Ok(Excerpt { opening, previous, turns, answer, facts, choice })
    }

    /// Where `range` lies in this game. `None` if the game has no such turns.
    #[doc(hidden)]
    pub fn span(self, range: &RangeInclusive<usize>) -> Option<Span> {
        let (first, last) = (*range.start(), *range.end());
        let is_open = last == usize::MAX;
        let affordable = MOST_COUNTING / self.opening.cells.cells().len().max(1);
        let most = affordable.max(if is_open { first } else { last });
        match self.turns.take(most.saturating_add(1)).count() {
            length if length < first => None,
            length if length <= most => {
                Some(Span::Within { first, last: last.min(length), length })
            }
            _ if is_open => Some(Span::From { first }),
            _ => Some(Span::WithinLong { first, last, counted: most }),
        }
    }
}

impl<T> Excerpt<T> {
    /// The board before the first of the frames.
    pub(super) fn before<P: Trace<Turn = T>>(&self, puzzle: &P) -> Scene {
        self.previous.as_ref().map_or_else(|| self.opening.clone(), |turn| puzzle.scene(turn))
    }

    pub(super) fn frames<P: Trace<Turn = T>>(self, puzzle: &P) -> impl Iterator<Item = Frame> {
        let turns = self.turns.map(|(turn, record)| Frame {
            turn,
            scene: puzzle.scene(&record),
            effects: puzzle.effects(&record),
        });
        self.previous.is_none().then(|| Frame::plain(0, self.opening)).into_iter().chain(turns)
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
    pub(super) fn results<P: Trace<Turn = T>>(&self) -> Vec<(String, i64)> {
        match self.choice.best {
            Some(best) => vec![(P::score_name(), self.answer), (say!("trace-answer"), best)],
            None => vec![(say!("trace-answer"), self.answer)],
        }
    }
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;

    use super::*;

    #[test]
    fn a_game_is_not_played_for_long_just_to_count_its_turns() {
        let endless = || {
            let cells = Grid::new(100, 100, Default::default());
            let opening = Scene { cells, arrows: Vec::new(), sentences: Vec::new() };
            Story { opening, turns: Box::new(0_usize..), answer: 0, facts: Value::Null }
        };
        let long = |first, last, counted| Some(Span::WithinLong { first, last, counted });
        assert_eq!(endless().span(&(3..=7)), long(3, 7, 2000));
        assert_eq!(endless().span(&(3..=5000)), long(3, 5000, 5000));
        assert_eq!(endless().span(&(3..=usize::MAX)), Some(Span::From { first: 3 }));
    }
}

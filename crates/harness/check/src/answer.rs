//! What a program should print.

use std::fmt;

use puzzle_golden::{Comparison, Expected};

/// What a program should print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Whole numbers and nothing else, so that they can be picked out from among debug prints.
    Numbers(String),
    /// As many numbers as the game comes to. A program that prints more or fewer has played another.
    Series {
        /// All of them.
        text: String,
        /// How many there are for one turn, if that is always the same.
        per_turn: Option<usize>,
    },
    /// Anything.
    Text(Expected),
}

impl Answer {
    /// `text`, as numbers if that is all it has.
    pub fn of(text: String) -> Self {
        if are_numbers(&text) && !text.trim().is_empty() {
            Self::Numbers(text)
        } else {
            Self::Text(Expected::exactly(text))
        }
    }

    /// `text`, whose length depends on its game.
    pub fn series(text: String, per_turn: Option<usize>) -> Self {
        if are_numbers(&text) { Self::Series { text, per_turn } } else { Self::of(text) }
    }

    /// The answer of a game that has printed `other`: this one, if that is as good.
    #[must_use]
    pub fn or_else(&self, other: String) -> Self {
        match self {
            Self::Numbers(_) => Self::of(other),
            &Self::Series { per_turn, .. } => Self::series(other, per_turn),
            Self::Text(right) if right.compare(&other, false).is_ok() => self.clone(),
            Self::Text(right) => Self::Text(Expected { output: other, ..right.clone() }),
        }
    }

    pub(crate) fn text(&self) -> &str {
        let (Self::Numbers(text)
        | Self::Series { text, .. }
        | Self::Text(Expected { output: text, .. })) = self;
        text.trim_end()
    }

    pub(crate) fn comparison(&self) -> Comparison {
        match self {
            Self::Numbers(_) | Self::Series { .. } => Comparison::Exact,
            Self::Text(expected) => expected.comparison,
        }
    }

    /// Whether the puzzle's own judge decides which outputs are as good as this.
    pub(crate) fn is_judged(&self) -> bool {
        matches!(self.comparison(), Comparison::Judged(_))
    }

    /// How many numbers it has, if it has nothing else.
    pub(crate) fn numbers(&self) -> Option<usize> {
        (!matches!(self, Self::Text(_))).then(|| self.text().split_whitespace().count())
    }

    /// If each turn has its numbers, the turn of the first number in which `given` differs, or that one lacks.
    pub(crate) fn first_wrong_turn(&self, given: &str) -> Option<usize> {
        let Self::Series { text, per_turn: Some(per_turn) } = self else { return None };
        let pairs = text.split_whitespace().zip(given.split_whitespace());
        let same = pairs.take_while(|(right, given)| right == given).count();
        (!self.is(given)).then_some(same / per_turn + 1)
    }

    /// Whether `given` has the same words, or numbers that are within its tolerance.
    pub(crate) fn is(&self, given: &str) -> bool {
        match self {
            Self::Text(close @ Expected { comparison: Comparison::Within(_), .. }) => {
                close.compare(given, false).is_ok()
            }
            _ => self.text().split_whitespace().eq(given.split_whitespace()),
        }
    }
}

/// Whether `text` has nothing but whole numbers.
pub(crate) fn are_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

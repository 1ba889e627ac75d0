//! What a program should print.

use std::fmt;

use puzzle_golden::{Comparison, Expected};

/// What a program should print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) expected: Expected,
    pub(crate) form: Form,
}

/// What an answer is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Anything.
    #[default]
    Text,
    /// Whole numbers and nothing else, so that they can be picked out from among debug prints.
    Numbers,
    /// As many numbers as the game comes to. A program that prints more or fewer has played another.
    Series {
        /// How many there are for one turn, if that is always the same.
        per_turn: Option<usize>,
    },
}

impl Answer {
    /// `expected`, in this `form` if it has only numbers that must be exact, and otherwise as text.
    pub fn new(expected: Expected, form: Form) -> Self {
        let is_exact = matches!(expected.comparison, Comparison::Exact);
        let lacks_numbers = form == Form::Numbers && expected.output.trim().is_empty();
        let fits =
            form != Form::Text && is_exact && are_numbers(&expected.output) && !lacks_numbers;
        Self { expected, form: if fits { form } else { Form::Text } }
    }

    /// `text`, as numbers if that is all it has.
    pub fn of(text: String) -> Self {
        Self::new(Expected::exactly(text), Form::Numbers)
    }

    /// The answer of a game that has printed `other`: this one, if that is as good.
    #[must_use]
    pub fn or_else(&self, other: String) -> Self {
        if self.form == Form::Text && self.expected.compare(&other, false).is_ok() {
            return self.clone();
        }
        let input = self.expected.input.clone();
        Self::new(Expected { input, output: other, ..self.expected }, self.form)
    }

    pub(crate) fn text(&self) -> &str {
        self.expected.output.trim_end()
    }

    /// Whether the puzzle's own judge decides which outputs are as good as this.
    pub(crate) fn is_judged(&self) -> bool {
        matches!(self.expected.comparison, Comparison::Judged(_))
    }

    /// How many numbers it has, if it has nothing else.
    pub(crate) fn numbers(&self) -> Option<usize> {
        (self.form != Form::Text).then(|| self.text().split_whitespace().count())
    }

    /// If each turn has its numbers, the turn of the first number in which `given` differs, or that one lacks.
    pub(crate) fn first_wrong_turn(&self, given: &str) -> Option<usize> {
        let Form::Series { per_turn: Some(per_turn) } = self.form else { return None };
        let pairs = self.text().split_whitespace().zip(given.split_whitespace());
        let same = pairs.take_while(|(right, given)| right == given).count();
        (!self.is(given)).then_some(same / per_turn + 1)
    }

    /// Whether `given` has the same words, or numbers that are within its tolerance.
    pub(crate) fn is(&self, given: &str) -> bool {
        match self.expected.comparison {
            Comparison::Within(_) => self.expected.compare(given, false).is_ok(),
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

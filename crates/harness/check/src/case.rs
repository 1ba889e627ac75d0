//! A legal input, with all that is known of it before a program is run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use puzzle_golden::Expected;
use puzzle_replay::Snapshot;
use puzzle_rules::{CaseLayout, Role};

use crate::answer::{Answer, Form};
use crate::rulebook::Rulebook;
use crate::thresholds::need::SMALL;

/// A legal input, with its answer and its situations.
#[derive(Debug)]
pub struct Case {
    /// It, in the judge's plain format.
    pub input: String,
    /// Unknown for a plain puzzle.
    pub(crate) layout: Option<CaseLayout>,
    /// How its game ends by the rules.
    pub right: Arc<Ending>,
    /// For each of the book's situations, the last turn in which it was seen to come up; 0 for the whole case.
    pub(crate) situations: Vec<Option<usize>>,
    /// Whether its game is short enough to be played again with each mistake. If not, it may also
    /// have situations that are not known.
    pub(crate) is_short: bool,
    /// For each of the book's situations that is a measure, the most that it reached.
    pub(crate) measures: Vec<usize>,
    /// About how long it takes to examine: its turns times its numbers.
    pub(crate) work: usize,
    pub(crate) is_small: bool,
    /// Whether it is small, and large in none of the puzzle's own ways, such as a long range. A program
    /// that is not stuck answers it at once.
    pub(crate) is_light: bool,
    pub(crate) bulk: Bulk,
    /// The size that it was drafted at, unless it was made from another case.
    pub(crate) size: Option<usize>,
    /// How it has ended with each set of mistakes so far. Most steps of a diagnosis ask again.
    pub(crate) played: Mutex<BTreeMap<Vec<usize>, Option<Arc<Ending>>>>,
}

/// How a game ends.
#[derive(Clone, Debug)]
pub struct Ending {
    /// What is printed.
    pub answer: Answer,
    /// The state that a program would be left with, if the game is short and its input counts its turns.
    pub state: Option<Snapshot>,
}

/// How much there is to read in an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bulk {
    /// How many things and steps it has.
    things: i64,
    /// How large its numbers are.
    amount: i64,
    /// How many of the puzzle's own shortcuts led to it. One may make it plainer and no shorter.
    shortcuts: Reverse<usize>,
}

impl Case {
    /// A case that takes less work than this is short. It is then played in about a millisecond.
    pub const MOST_WORK: usize = 70_000;

    /// A case whose shape is known. `situations` and `measures` have an entry for each of the `book`'s
    /// own situations, and `work` is the turns of all its games times its numbers.
    pub fn new(
        book: &Rulebook,
        layout: CaseLayout,
        right: Ending,
        mut situations: Vec<Option<usize>>,
        measures: Vec<usize>,
        work: usize,
    ) -> Self {
        let bulk = Bulk::of(&layout);
        let is_small = bulk.things <= SMALL;
        let mut came_up = book.situations().iter().zip(&situations).filter(|pair| pair.1.is_some());
        let is_light = is_small && came_up.all(|(situation, _)| !situation.is_size());
        situations.push((!is_light).then_some(0));
        Self {
            input: layout.to_string(),
            layout: Some(layout),
            right: right.into(),
            is_short: work < Self::MOST_WORK,
            situations,
            measures,
            work,
            is_small,
            is_light,
            bulk,
            size: None,
            played: Mutex::default(),
        }
    }

    /// A case of a plain puzzle, of which only the text is known.
    pub fn plain(expected: Expected) -> Self {
        let input = expected.input.clone();
        let things = input.split_whitespace().count() as i64;
        let bulk = Bulk { things, amount: input.len() as i64, ..Bulk::default() };
        let right = Ending { answer: Answer::new(expected, Form::Text), state: None };
        Self {
            input,
            layout: None,
            right: right.into(),
            situations: Vec::new(),
            is_short: false,
            measures: Vec::new(),
            work: 0,
            is_small: false,
            is_light: false,
            bulk,
            size: None,
            played: Mutex::default(),
        }
    }

    /// It, as what one of the puzzle's shortcuts has made of `from`.
    pub(crate) fn by_shortcut(mut self, from: &Self) -> Self {
        self.bulk.shortcuts.0 = from.bulk.shortcuts.0 + 1;
        self
    }

    /// Its numbers, unless it is a plain puzzle's.
    pub fn numbers(&self) -> Vec<i32> {
        self.layout.as_ref().map(CaseLayout::numbers).unwrap_or_default()
    }

    pub(crate) fn has(&self, situation: usize) -> bool {
        self.situations[situation].is_some()
    }

    pub(crate) fn has_all(&self, situations: &[usize]) -> bool {
        situations.iter().all(|&situation| self.has(situation))
    }

    /// How many turns it asks for, if it counts them.
    pub fn turns(&self) -> Option<usize> {
        self.layout.as_ref()?.turn_count()
    }
}

/// Two are equal if they are the same in all that is known of both.
impl PartialEq for Ending {
    fn eq(&self, other: &Self) -> bool {
        let states = self.state.as_ref().zip(other.state.as_ref());
        self.answer == other.answer && states.is_none_or(|(one, other)| one.is_like(other))
    }
}

impl Bulk {
    /// A count is as many things as it counts, and any other number one, if it is above its least.
    /// Nobody reads through a stock, so each of its entries takes back the thing that it counted as.
    fn of(layout: &CaseLayout) -> Self {
        let mut bulk = Self::default();
        for slot in &layout.slots {
            let above_least = i64::from(slot.value) - i64::from(*slot.field.judge.start());
            bulk.amount += if slot.role == Role::Stock { 0 } else { above_least };
            bulk.things += match slot.role {
                Role::Count => slot.value.into(),
                Role::Amount => (above_least > 0).into(),
                Role::Index(_) => 0,
                Role::Stock => -1,
            };
        }
        bulk
    }
}

//! The part of a game that was asked for, and where it stands in the whole.

use std::ops::RangeInclusive;

use puzzle_words::say;

use crate::sign::Legend;
use crate::snapshot::Snapshot;

/// What goes around some turns of a game, which are themselves played as they are written out.
pub struct Excerpt {
    /// What the things in the game stand for.
    pub legend: Legend,
    /// The state before those turns.
    pub before: Snapshot,
    /// Which they are, if some were picked.
    pub turns: Option<RangeInclusive<usize>>,
    /// How many the whole game has.
    pub length: usize,
    /// Which case it is, and of how many, if there are several.
    pub case: Option<(usize, usize)>,
    /// The result of this game.
    pub answer: String,
    /// The puzzle's answer, if its own flag picked a game that need not give it.
    pub best: Option<String>,
}

impl Excerpt {
    /// The id under which a legend names the result of a game that the puzzle's own flag has picked.
    pub const SCORE: &str = "result";

    /// Which case and which turns these are, if there are others.
    pub(crate) fn about(&self) -> Vec<String> {
        let case = self.case.map(|(case, cases)| say!("trace-case", case, cases));
        let turns = self.turns.clone().filter(|_| self.length > 0).map(|turns| {
            let (first, last) = (*turns.start(), self.length.min(*turns.end()));
            say!("trace-turns", first, last, length = self.length, is_one = first == last)
        });
        case.into_iter().chain(turns).collect()
    }

    /// Each with its name. The puzzle's answer is the last.
    pub(crate) fn results(&self) -> Vec<(String, &str)> {
        let answer = say!("trace-answer");
        match &self.best {
            Some(best) => vec![(self.legend.name(Self::SCORE), &self.answer), (answer, best)],
            None => vec![(answer, &self.answer)],
        }
    }
}

//! The program's own state: finding the variables that hold it, and reading them at the end of a run.
//!
//! A state tells far more than an answer does. And as the number of turns is part of the input, runs
//! with 1, 2 and 3 turns give the state after each.
//!
//! An *aspect* of a state is a board, a tally, or the places or one value of the pieces of a kind. A
//! [`Reader`] says where a program keeps one.

mod arrays;
mod reader;
mod vote;
mod writes;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use anyhow::Result;
use gridwalk::Pos;
use puzzle_replay::{Difference, Fact, Name, Part, Snapshot};
use solution_runner::Query;

use self::arrays::Arrays;
pub(crate) use self::reader::Reader;
use self::vote::Witness;
pub(crate) use self::writes::{Write, wrong_write};
use crate::case::Case;
use crate::tester::Tester;
use crate::thresholds::{budget, state};
use crate::trials::Trial;
use crate::verdict::Outcome;

/// What a program's variables held at the end of a run.
pub(crate) struct OwnState {
    readers: Arc<[Reader]>,
    arrays: Arrays,
}

/// A part of a program's state that is wrong.
pub(crate) struct WrongPart {
    pub(crate) difference: Difference,
    /// Where the program keeps it, as its author would write that.
    pub(crate) variable: String,
    /// Whether that lists places in any order, and so does not say which piece is where.
    pub(crate) is_unordered: bool,
}

impl OwnState {
    /// Each part of `state` that it has, whether or not it is the same.
    fn readings(&self, state: &Snapshot) -> impl Iterator<Item = Difference> {
        self.readers.iter().flat_map(|reader| reader.read(&self.arrays, state))
    }

    /// The right `state` of a game that began at `opening`, as the program has it.
    pub(crate) fn in_place_of(&self, state: &Snapshot, opening: &Snapshot) -> Snapshot {
        let mut own = state.as_read(opening, self.readings(state));
        for piece in &mut own.pieces {
            piece.is_nameless = self.is_unordered(piece.name);
        }
        own
    }

    fn is_unordered(&self, piece: Name) -> bool {
        let lists_it = |reader: &Reader| matches!(*reader, Reader::Unordered { kind, .. } if kind == piece.kind);
        self.readers.iter().any(lists_it)
    }

    /// Each part in which it is unlike `state`.
    pub(crate) fn differences(&self, state: &Snapshot) -> impl Iterator<Item = Difference> {
        self.readings(state).filter(|part| part.expected != part.actual)
    }

    /// Whether it has every part of `state`, just as that does.
    pub(crate) fn is_all_of(&self, state: &Snapshot) -> bool {
        let right = self.readings(state).filter(|part| part.expected == part.actual);
        right.count() == state.facts().count()
    }

    /// Each part in which it is unlike `state`, with the variable that holds it.
    pub(crate) fn wrong_parts(&self, state: &Snapshot) -> Vec<WrongPart> {
        // A piece that the program takes for gone may hold any junk.
        let is_junk = |part| {
            let Part::Value(piece, _) = part else { return false };
            let gone = (Part::Place(piece), Fact::Place(None));
            self.differences(state).any(|other| (other.part, other.actual) == gone)
        };
        let mut parts = Vec::new();
        for reader in &*self.readers {
            let readings = reader.read(&self.arrays, state).into_iter();
            let wrong =
                readings.filter(|found| found.expected != found.actual && !is_junk(found.part));
            parts.extend(wrong.map(|difference| WrongPart {
                difference,
                variable: reader.source(&difference, &self.arrays),
                is_unordered: matches!(reader, Reader::Unordered { .. }),
            }));
        }
        parts
    }

    /// The first cell that holds no piece and is below 0 on a board of its own, with its number.
    pub(crate) fn negative_cell(&self, state: &Snapshot) -> Option<(Pos, i64)> {
        self.readers.iter().find_map(|reader| {
            let Reader::Board(_, table) = reader else { return None };
            let own = table.read(&self.arrays, state.bounds);
            reader.read(&self.arrays, state).iter().find_map(|reading| match reading.part {
                Part::Cell(_, pos) if own[pos] < 0 => Some((pos, own[pos])),
                _ => None,
            })
        })
    }

    /// The variables that it was read from, as their author calls them.
    pub(crate) fn variables(&self) -> Vec<String> {
        variables(&self.readers).into_iter().map(solution_runner::as_written).collect()
    }
}

fn variables(readers: &[Reader]) -> Vec<&str> {
    let patterns = readers.iter().flat_map(Reader::patterns);
    Vec::from_iter(BTreeSet::from_iter(patterns.map(arrays::variable)))
}

/// Finds the variables that hold the state, and reads them in the trials so far.
pub(crate) fn locate(tester: &mut Tester) -> Result<()> {
    let can_witness = |trial: &&Trial| side(trial).is_some_and(|side| side <= state::WITNESS_SIDE);
    let answered = |is_right, most| {
        let trials = tester.trials.iter().filter(can_witness);
        trials.filter(move |trial| trial.outcome.is_right == is_right).take(most)
    };
    let trials: Vec<_> = answered(true, state::RIGHT_WITNESSES)
        .chain(answered(false, state::WRONG_WITNESSES))
        .collect();
    let witnesses = tester.each(&trials, |trial| witness(tester, trial))?;
    tester.trials.readers = vote::readers(&Vec::from_iter(witnesses.into_iter().flatten())).into();
    catch_up(tester)
}

fn witness<'a>(tester: &Tester, trial: &'a Trial) -> Result<Option<Witness<'a>>> {
    let Some(arrays) = read(tester, trial, &[])? else { return Ok(None) };
    let games = tester.subject.recordings(&trial.case, &[]);
    let (Some(state), Some(games)) = (&trial.case.right.state, games) else { return Ok(None) };
    let before = &games.right.frames[games.right.length().saturating_sub(1)];
    let unchanged: HashSet<_> = before.state().facts().collect();
    let changed =
        state.facts().filter(|fact| !unchanged.contains(fact)).map(|(part, _)| part).collect();
    Ok(Some(Witness { arrays, state, changed, has_right_answer: trial.outcome.is_right }))
}

/// Reads the states of the trials that are new since the last time, the wrong ones first.
pub(crate) fn catch_up(tester: &mut Tester) -> Result<()> {
    if tester.trials.readers.is_empty() {
        return Ok(());
    }
    let unseen = tester.trials.states_read..tester.trials.len();
    let mut new: Vec<_> = unseen.filter(|&trial| side(&tester.trials[trial]).is_some()).collect();
    new.sort_by_key(|&trial| tester.trials[trial].outcome.is_right);
    new.truncate(state::MOST_TRIALS);
    tester.trials.states_read = tester.trials.len();
    read_in(tester, &new)
}

/// Reads the state in those of `trials` that have none yet.
pub(crate) fn read_in(tester: &mut Tester, trials: &[usize]) -> Result<()> {
    let readers = tester.trials.readers.clone();
    if readers.is_empty() {
        return Ok(());
    }
    let new: Vec<_> =
        trials.iter().filter(|&&trial| tester.trials[trial].state.is_none()).collect();
    let read =
        tester.each(&new, |&&trial| read(tester, &tester.trials[trial], &variables(&readers)))?;
    for (&trial, arrays) in new.into_iter().zip(read) {
        tester.trials[trial]
            .set_state(arrays.map(|arrays| OwnState { readers: readers.clone(), arrays }));
    }
    Ok(())
}

/// How many items of each collection must be read to see the state of `trial`, if that can be read.
fn side(Trial { case, outcome, .. }: &Trial) -> Option<usize> {
    let is_readable = outcome.answer.is_some() && case.turns()? <= state::MOST_TURNS;
    Some(side_of(case)?).filter(|&side| is_readable && side <= state::LONGEST_SIDE)
}

fn side_of(case: &Case) -> Option<usize> {
    let Snapshot { bounds, pieces, .. } = case.right.state.as_ref()?;
    let most_pieces = pieces.iter().map(|piece| piece.name.number).fold(0, usize::max);
    Some(bounds.rows.max(bounds.cols).max(most_pieces) + state::MARGIN)
}

/// The variables with these `names` at the end of `trial`, or with no names all.
fn read(tester: &Tester, trial: &Trial, names: &[&str]) -> Result<Option<Arrays>> {
    let Some(side) = side(trial).filter(|_| tester.has_time(budget::SHRINKING)) else {
        return Ok(None);
    };
    let found = tester.inspect(&trial.case, tester.short_limit(), |probe, input, limits| {
        probe.variables(names, Query { input, side, limits })
    })?;
    let Some((run, variables)) = found else { return Ok(None) };
    // With a probe built in, a program that reads out of bounds may play another game.
    let answer = Outcome::new(&run, &trial.case.right.answer, tester.protocol).answer;
    let is_sound = answer == trial.outcome.answer && variables.len() >= names.len().max(1);
    Ok(is_sound.then(|| Arrays::of(&variables)))
}

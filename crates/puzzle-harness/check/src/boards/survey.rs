//! Finding where a program keeps its board, and reading it turn by turn.

use anyhow::Result;
use gridwalk::Grid;
use puzzle_reader::Case;
use solution_runner::{Inspector, Place, Table};

use super::{Boards, Symptom};
use crate::lab::{Lab, Trial};
use crate::subject::Answer;
use crate::thresholds::{boards, budget};
use crate::verdict::Outcome;

/// The program's boards in one trial.
pub(super) struct Sighting {
    pub(super) trial: usize,
    /// After each turn, as the program has them. Empty if the last one is right.
    pub(super) boards: Vec<Grid<i64>>,
    /// In the order of the turns.
    pub(super) symptoms: Vec<Symptom>,
}

impl Sighting {
    /// The symptoms of the first wrong turn.
    pub(super) fn first_symptoms(&self) -> impl Iterator<Item = &Symptom> {
        let first = self.symptoms.first().map(|symptom| symptom.turn);
        self.symptoms.iter().filter(move |symptom| Some(symptom.turn) == first)
    }
}

/// A program's board, once it is known to be the real one.
pub(super) struct Survey<'a> {
    pub(super) puzzle: &'static dyn Boards,
    pub(super) inspector: &'a dyn Inspector,
    pub(super) place: Place,
    pub(super) sightings: Vec<Sighting>,
    /// How many of the lab's trials have been looked at.
    seen: usize,
}

impl<'a> Survey<'a> {
    /// `None` if the board cannot be found, or not for sure.
    pub(super) fn locate(lab: &Lab<'a>) -> Result<Option<Self>> {
        let (Some(puzzle), Some(inspector)) = (lab.subject.boards(), lab.program.inspector())
        else {
            return Ok(None);
        };
        let Some(limits) = lab.admit(lab.settings.limits.time) else { return Ok(None) };
        let landmark = puzzle.landmark();
        let last = puzzle.last(&landmark);
        let like = Table { rows: last.rows(), cols: last.cols(), cells: last.cells().to_vec() };
        let input = lab.protocol.send(&landmark.to_string());
        let places = inspector.find_tables(input.as_bytes(), &like, limits)?;
        for place in places.into_iter().take(boards::MOST_PLACES) {
            let survey = Self { puzzle, inspector, place, sightings: Vec::new(), seen: 0 };
            if survey.is_real(lab)? {
                return Ok(Some(survey));
            }
        }
        Ok(None)
    }

    /// The real board is the one that the program takes its answers from, the wrong ones too. A copy
    /// from before the last turn, or one that is kept in another form, does not give them.
    fn is_real(&self, lab: &Lab) -> Result<bool> {
        let answered = |is_right| {
            let trials = lab
                .trials
                .iter()
                .filter(move |t| t.outcome.answer.is_some() && t.outcome.is_right == is_right);
            trials.filter(|trial| self.is_short(trial)).take(boards::WITNESSES / 2)
        };
        let witnesses: Vec<_> = answered(false).chain(answered(true)).collect();
        let agrees = |trial: &&Trial| -> Result<bool> {
            let Some(case) = &trial.probe.case else { return Ok(false) };
            Ok(self.read(lab, case)?.is_some())
        };
        let agreeing = lab.each(&witnesses, agrees)?.into_iter().filter(|&agrees| agrees).count();
        Ok(agreeing >= boards::WITNESSES / 2
            && agreeing as f64 >= boards::AGREEMENT * witnesses.len() as f64)
    }

    fn is_short(&self, trial: &Trial) -> bool {
        let most =
            if trial.outcome.is_right { boards::TURNS_IF_RIGHT } else { boards::TURNS_IF_WRONG };
        trial.probe.case.as_ref().is_some_and(|case| self.turns(case) <= most)
    }

    fn turns(&self, case: &Case) -> usize {
        case.header[self.puzzle.turns_field()] as usize
    }

    /// `case`, stopped after `turn`.
    pub(super) fn until(&self, case: &Case, turn: usize) -> Case {
        let mut case = case.clone();
        case.header[self.puzzle.turns_field()] = turn as i32;
        case
    }

    pub(super) fn meaning(&self, board: &Grid<i64>) -> Grid<i64> {
        board.map(|&number| self.puzzle.meaning(number))
    }

    /// The board at the end of `case`, if it gives the answer that the program printed.
    fn read(&self, lab: &Lab, case: &Case) -> Result<Option<Grid<i64>>> {
        let Some(limits) = lab.admit(lab.short_limit()) else { return Ok(None) };
        let (input, rows, cols) =
            (lab.protocol.send(&case.to_string()), case.cells.rows(), case.cells.cols());
        let (run, table) =
            self.inspector.read_table(&self.place, input.as_bytes(), rows, cols, limits)?;
        let Some(table) = table.filter(|table| table.cells.len() == rows * cols) else {
            return Ok(None);
        };
        let board = Grid::from_vec(rows, cols, table.cells);
        let answer = Answer::Number(self.puzzle.answer(&self.meaning(&board)));
        Ok(Outcome::new(&run, &answer, lab.protocol).is_right.then_some(board))
    }

    /// Reads the boards of the short trials that are new since the last time.
    pub(super) fn catch_up(&mut self, lab: &Lab) -> Result<()> {
        let is_wanted = |&trial: &usize| {
            lab.trials[trial].outcome.answer.is_some() && self.is_short(&lab.trials[trial])
        };
        let mut new: Vec<_> = (self.seen..lab.trials.len()).filter(is_wanted).collect();
        new.sort_by_key(|&trial| lab.trials[trial].outcome.is_right);
        new.truncate(boards::MOST_TRIALS);
        let sightings = lab.each(&new, |&trial| self.sight(lab, trial))?;
        self.sightings.extend(sightings.into_iter().flatten());
        self.seen = lab.trials.len();
        Ok(())
    }

    fn sight(&self, lab: &Lab, trial: usize) -> Result<Option<Sighting>> {
        let case =
            lab.trials[trial].probe.case.as_ref().filter(|_| lab.has_time(budget::SHRINKING));
        let Some(case) = case else { return Ok(None) };
        let Some(last) = self.read(lab, case)? else { return Ok(None) };
        // With a probe built in, a program that reads out of bounds may play another game.
        if Some(self.puzzle.answer(&self.meaning(&last))) != lab.trials[trial].outcome.answer {
            return Ok(None);
        }
        let mut boards = Vec::new();
        if self.meaning(&last) != self.puzzle.last(case) {
            for turn in 1..self.turns(case) {
                let Some(board) = self.read(lab, &self.until(case, turn))? else { return Ok(None) };
                boards.push(board);
            }
            boards.push(last);
        }
        Ok(Some(Sighting { trial, symptoms: self.puzzle.symptoms(case, &boards), boards }))
    }
}

//! The program's own board: finding where it is kept, and reading it at the end of a run.
//!
//! A board tells far more than an answer does. And as the number of turns is part of the input, runs
//! with 1, 2 and 3 turns give the board after each.

mod writes;

use std::sync::Arc;

use anyhow::Result;
use gridwalk::{Grid, Pos};
use solution_runner::{Place, Query, Write};

use crate::answer::Answer;
use crate::case::Case;
use crate::tester::Tester;
use crate::thresholds::{boards, budget};
use crate::trials::Trial;
use crate::verdict::Outcome;

/// Finds the board and reads it in the trials so far, if it can be found for sure.
pub(crate) fn locate(tester: &mut Tester) -> Result<()> {
    let (Some(own), Some(inspector)) =
        (&tester.subject.book().own_board, tester.executor.inspector())
    else {
        return Ok(());
    };
    let Some(landmark) = tester.subject.examine(&own.landmark)?.map(Arc::new) else {
        return Ok(());
    };
    // A probe gets the full time, which a program that hangs on this case would take.
    tester.test([landmark.clone()])?;
    let ends = tester
        .trials
        .of(&landmark)
        .is_some_and(|trial| tester.trials[trial].outcome.answer.is_some());
    let Some(like) = landmark.right.board.as_ref().filter(|_| ends) else { return Ok(()) };
    let Some(limits) = tester.executor.admit(tester.settings.limits.time) else { return Ok(()) };
    let input = tester.protocol.send(&own.landmark);
    let places = inspector.find_tables(Query { input: input.as_bytes(), like, limits })?;
    for place in places.into_iter().take(boards::MOST_PLACES) {
        if is_real(tester, &place)? {
            tester.trials.board_place = Some(place);
            break;
        }
    }
    catch_up(tester)
}

/// Reads the boards of the trials that are new since the last time, the wrong ones first.
pub(crate) fn catch_up(tester: &mut Tester) -> Result<()> {
    if tester.trials.board_place.is_none() {
        return Ok(());
    }
    let mut new: Vec<_> = (tester.trials.boards_read..tester.trials.len())
        .filter(|&trial| is_readable(&tester.trials[trial]))
        .collect();
    new.sort_by_key(|&trial| tester.trials[trial].outcome.is_right);
    new.truncate(boards::MOST_TRIALS);
    tester.trials.boards_read = tester.trials.len();
    read_in(tester, &new)
}

/// Reads the board in those of `trials` that have none yet.
pub(crate) fn read_in(tester: &mut Tester, trials: &[usize]) -> Result<()> {
    let Some(place) = tester.trials.board_place.clone() else { return Ok(()) };
    let new: Vec<_> =
        trials.iter().copied().filter(|&trial| tester.trials[trial].board.is_none()).collect();
    let read = |&trial: &usize| {
        if tester.has_time(budget::SHRINKING) {
            read(tester, &place, &tester.trials[trial])
        } else {
            Ok(None)
        }
    };
    for (trial, board) in new.iter().zip(tester.executor.each(&new, read)?) {
        tester.trials[*trial].board = board;
    }
    Ok(())
}

fn is_readable(trial: &Trial) -> bool {
    trial.outcome.answer.is_some()
        && trial.case.right.board.is_some()
        && trial.case.turns() <= Some(boards::MOST_TURNS)
}

/// Whether the table at `place` is the board. A copy from before the last turn does not give the
/// program's answers. A list of its pieces does, but leaves their cells empty on a board with holes.
fn is_real(tester: &Tester, place: &Place) -> Result<bool> {
    let has_holes = |trial: &&Trial| {
        let board = trial.case.right.board.as_ref();
        board.is_some_and(|board| {
            2 * board.find_all(|&cell| cell == 0).count() > board.cells().len()
        })
    };
    let answered = |is_right| {
        let trials = tester
            .trials
            .iter()
            .filter(move |trial| is_readable(trial) && trial.outcome.is_right == is_right);
        trials.filter(has_holes).take(boards::WITNESSES / 2)
    };
    let witnesses: Vec<_> = answered(false).chain(answered(true)).collect();
    let boards = tester.executor.each(&witnesses, |trial| read(tester, place, trial))?;

    let pairs = witnesses
        .iter()
        .zip(&boards)
        .filter_map(|(trial, own)| trial.case.right.board.as_ref().zip(own.as_ref()));
    let filled = pairs
        .clone()
        .flat_map(|(right, own)| right.find_all(|&cell| cell != 0).map(|pos| own[pos] != 0));
    let filled: Vec<_> = filled.collect();
    Ok(pairs.clone().count() >= boards::WITNESSES / 2
        && pairs.count() as f64 >= boards::AGREEMENT * witnesses.len() as f64
        && 2 * filled.iter().filter(|&&is_there| is_there).count() > filled.len())
}

/// The table at `place` at the end of `trial`, if it is the right board or gives the program's answer.
fn read(
    tester: &Tester,
    place: &Place,
    Trial { case, outcome, .. }: &Trial,
) -> Result<Option<Grid<i64>>> {
    let (Some(own), Some(inspector), Some(right), Some(given)) = (
        &tester.subject.book().own_board,
        tester.executor.inspector(),
        &case.right.board,
        &outcome.answer,
    ) else {
        return Ok(None);
    };
    let Some(limits) = tester.executor.admit(tester.short_limit()) else { return Ok(None) };
    let input = tester.protocol.send(&case.input);
    let query = Query { input: input.as_bytes(), like: right, limits };
    let (run, Some(table)) = inspector.read_table(place, query)? else { return Ok(None) };
    let board = table.map(|&number| (own.meaning)(number));
    // With a probe built in, a program that reads out of bounds may play another game.
    let is_same_game =
        Outcome::new(&run, &case.right.answer, tester.protocol).answer == outcome.answer;
    let is_credible = board == *right || Answer::of((own.answer)(&board)).is(given);
    Ok((is_same_game && is_credible).then_some(board))
}

/// The write that left `cell` wrong in the last turn of `case`, given its boards before and after.
/// `None` if the writes do not tell, or the other wrong cells have another line or none: that comes
/// of a wrong choice, which lines that are right carry out.
pub(crate) fn wrong_write(
    tester: &Tester,
    case: &Case,
    [before, after]: [&Grid<i64>; 2],
    cell: Pos,
) -> Result<Option<Write>> {
    let (Some(own), Some(inspector), Some(place), Some(right), Some(turn)) = (
        &tester.subject.book().own_board,
        tester.executor.inspector(),
        &tester.trials.board_place,
        &case.right.board,
        case.turns(),
    ) else {
        return Ok(None);
    };
    let Some(limits) = tester.executor.admit(tester.settings.limits.time) else { return Ok(None) };
    let input = tester.protocol.send(&case.input);
    let writes =
        inspector.watch_table(place, Query { input: input.as_bytes(), like: right, limits })?;
    let blamed = |cell| writes::first_wrong(&writes, &own.meaning, turn, before, cell, right[cell]);
    let place = |cell| blamed(cell).map(|write| &write.lines);
    let mut wrong_cells = right.positions().filter(|&pos| after[pos] != right[pos]);
    let is_one_line = wrong_cells.all(|other| place(other) == place(cell));
    Ok(blamed(cell).filter(|_| is_one_line).cloned())
}

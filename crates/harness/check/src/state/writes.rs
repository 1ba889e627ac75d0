//! Which of a run's writes made a cell wrong.

use anyhow::Result;
use gridwalk::{Grid, Pos};
use puzzle_replay::{Look, Part, Sign};
use solution_runner::Query;

use super::arrays::{Arrays, TableShape, variable};
use super::reader::Reader;
use crate::case::Case;
use crate::findings::Fault;
use crate::tester::Tester;

/// A change of one cell of the program's board.
#[derive(Clone)]
pub(crate) struct Write {
    /// The source line that made it, and then those of the calls that led there. Empty if unknown.
    pub(crate) stack: Vec<u32>,
    pub(crate) cell: Pos,
    pub(crate) before: i64,
    pub(crate) after: i64,
}

/// The write that made the main wrong cell of `fault` wrong, in its first wrong one of `turns`. `None`
/// if the writes do not tell, or the other wrong cells have another line or none: that comes of a wrong
/// choice, which lines that are right carry out.
pub(crate) fn wrong_write(
    tester: &Tester,
    turns: &[usize],
    fault: &Fault,
) -> Result<Option<Write>> {
    let Some((_, right, turn)) = fault.parting().filter(|_| !fault.differences.is_empty()) else {
        return Ok(None);
    };
    let writes = all_writes(tester, &tester.trials[turns[turn - 1]].case)?;
    let [before, after] = [turn - 1, turn].map(|turn| right.frames[turn].state().numbers());
    let mut blamed = fault.differences.iter().map(|wrong| match wrong.difference.part {
        Part::Cell(_, cell) => first_wrong(&writes, &before, cell, after[cell]),
        _ => None,
    });
    let main = blamed.next().flatten();
    Ok(main
        .filter(|main| blamed.all(|other| other.is_some_and(|other| other.stack == main.stack)))
        .cloned())
}

/// Every change of the board in a run on `case`, from the statements that read the input on. Where
/// things move, the line of a write is seldom near the fault, so only a lone board of amounts is watched.
fn all_writes(tester: &Tester, case: &Case) -> Result<Vec<Write>> {
    let ([Reader::Board(Sign { look: Look::Amount, .. }, table)], Some(state), Some(side)) =
        (&*tester.trials.readers, &case.right.state, super::side_of(case))
    else {
        return Ok(Vec::new());
    };
    if state.boards.len() > 1 {
        return Ok(Vec::new());
    }
    let changes = tester.inspect(case, tester.settings.limits.time, |probe, input, limits| {
        probe.watch(variable(&table.pattern), Query { input, side, limits })
    })?;

    // A record may be missing for a while, as when it is taken from a queue.
    let is_loose = matches!(table.shape, TableShape::Records(_));
    let mut board = state.numbers().map(|_| 0);
    let mut writes = Vec::new();
    for (stack, changed) in changes.into_iter().flatten() {
        for (cell, &after) in table.read(&Arrays::of(&[changed]), state.bounds).iter() {
            if after != board[cell] && !(after == 0 && is_loose) {
                let before = std::mem::replace(&mut board[cell], after);
                writes.push(Write { stack: stack.clone(), cell, before, after });
            }
        }
    }
    Ok(writes)
}

/// The first wrong write to `cell` in the last turn of a run, which began with the board `before`
/// and should have left `right` there. `None` if the writes do not tell, or its line is unknown.
fn first_wrong<'a>(
    writes: &'a [Write],
    before: &Grid<i64>,
    cell: Pos,
    right: i64,
) -> Option<&'a Write> {
    let meaning = |number: i64| number.max(0);
    let mut board = before.map(|_| 0);
    let mut turn_starts = None;
    for (index, write) in writes.iter().enumerate() {
        *board.get_mut(write.cell)? = meaning(write.after);
        if board == *before {
            turn_starts = Some(index + 1);
        }
    }
    let changes =
        |write: &&Write| write.cell == cell && meaning(write.before) != meaning(write.after);
    let writes: Vec<_> = writes[turn_starts?..].iter().filter(changes).collect();

    // The cell was right, and a write spoilt it; or else one write is off by just the error; or else
    // there is only one, of the wrong size. One that goes the other way stands in for a missing write.
    let error = board[cell] - right;
    let spoilt = writes.iter().rfind(|write| meaning(write.before) == right);
    // One that goes the other way was overwritten, and the error is that of a later write.
    let spoilt = spoilt.filter(|write| write.after.cmp(&write.before) == error.cmp(&0));
    let surplus =
        || writes.iter().find(|write| write.after.checked_sub(write.before) == Some(error));
    let goes_right_way =
        |write: &&&Write| write.after.cmp(&write.before) == right.cmp(&before[cell]);
    let only = || writes.first().filter(|_| writes.len() == 1).filter(goes_right_way);
    spoilt.or_else(surplus).or_else(only).copied().filter(|write| !write.stack.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line to blame, where line 1 reads a 5 and each further line writes the next of `values`.
    fn blamed(values: &[i64], right: i64) -> Option<u32> {
        let values = [&[0, 5], values].concat();
        let steps = values.windows(2).zip(1..);
        let writes: Vec<_> = steps
            .map(|(v, line)| Write {
                stack: vec![line],
                cell: Pos::new(0, 0),
                before: v[0],
                after: v[1],
            })
            .collect();
        let wrong = first_wrong(&writes, &Grid::new(1, 1, 5), Pos::new(0, 0), right);
        wrong.map(|write| write.stack[0])
    }

    #[test]
    fn the_line_is_the_one_that_leaves_the_right_way() {
        assert_eq!(blamed(&[13, 7], 13), Some(3));
        assert_eq!(blamed(&[6, 14], 13), Some(2));
        assert_eq!(blamed(&[-3, 0, 1], 0), Some(4));
        assert_eq!(blamed(&[2], 3), Some(2));
    }

    #[test]
    fn no_line_is_given_on_a_guess() {
        assert_eq!(blamed(&[], 6), None);
        assert_eq!(blamed(&[0, 17], 5), None);
        assert_eq!(blamed(&[6], 2), None);
        assert_eq!(blamed(&[9, 20], 13), None);
    }
}

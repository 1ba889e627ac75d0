//! The first turn after which a program's own board is wrong.

use gridwalk::{Grid, Pos};
use puzzle_words::say;
use solution_runner::Write;

use super::Part::{self, Boards, Sentence};
use super::Teller;
use crate::findings::WrongBoard;
use crate::{Cause, Rule, Sign};

impl Teller<'_> {
    /// The paragraphs under the headline.
    pub(super) fn wrong_board(&self, board: &WrongBoard, rule: &Rule) -> Vec<Vec<Part>> {
        let (turn, cell, role) = (board.turn, board.cell, self.phrase(board.role));
        let mut story = vec![Sentence(say!("board-differs", turn, cell, role))];
        story.extend(board.write.and_then(|write| write.line).map(|line| self.code(line)));
        story.push(Sentence(change(board)));
        story.extend(board.sign.map(|sign| Sentence(self.sign(sign))));
        story.push(Sentence(say!("board-rule", statement = self.statement(rule))));

        let boards = Boards([
            (say!("board-yours"), marked(&board.actual, board)),
            (say!("board-right"), marked(&board.expected, board)),
        ]);
        vec![Vec::new(), story, vec![boards]]
    }

    fn sign(&self, sign: Sign) -> String {
        let what = self.phrase(sign.what);
        match sign.cause {
            Cause::Write => what,
            Cause::Missing => say!("board-missing-write", what),
            Cause::Choice => say!("board-wrong-choice", what),
        }
    }
}

/// What became of the wrong cell, and what should have.
fn change(board: &WrongBoard) -> String {
    let (was, has, right) = (board.was, board.actual[board.cell], board.expected[board.cell]);
    match board.write {
        Some(Write { before, after, .. }) if before == right => {
            say!("board-needless-write", before, after)
        }
        Some(Write { before, after, .. }) => say!("board-wrong-write", before, after, right),
        None if was == right => say!("board-needless-change", was, has),
        None if was == has => say!("board-no-change", was, right),
        None => say!("board-wrong-change", was, has, right),
    }
}

/// The lines of a board, with the cell that matters as `[9]` and the other wrong ones as `(9)`.
fn marked(grid: &Grid<i64>, board: &WrongBoard) -> Vec<String> {
    let numbers = board.actual.cells().iter().chain(board.expected.cells());
    let width = numbers.map(|number| number.to_string().len()).fold(1, usize::max) + 2;
    let cell = |pos: Pos| match grid[pos] {
        number if pos == board.cell => format!("[{number}]"),
        number if board.actual[pos] != board.expected[pos] => format!("({number})"),
        0 => ". ".into(),
        number => format!("{number} "),
    };
    let heading: String =
        (1..=grid.cols()).map(|col| format!("{:>width$}", format!("{col} "))).collect();
    let rows = (0..grid.rows() as i32).map(|row| {
        let cells =
            (0..grid.cols() as i32).map(|col| format!("{:>width$}", cell(Pos::new(row, col))));
        format!("  {:>2} |{}", row + 1, cells.collect::<String>())
    });
    std::iter::once(format!("      {heading}"))
        .chain(rows)
        .map(|line| line.trim_end().into())
        .collect()
}

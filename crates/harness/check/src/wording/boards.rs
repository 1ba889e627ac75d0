//! The first turn after which a program's own board is wrong.

use gridwalk::{Grid, Pos};
use puzzle_words::say;
use solution_runner::Write;

use super::Part::{self, Boards, Sentence};
use super::ReportWriter;
use crate::findings::{Pick, WrongBoard};

impl ReportWriter<'_> {
    /// The paragraphs under the headline. `pick` is the wrong choice behind the board, if one is known.
    pub(super) fn wrong_board(&self, board: &WrongBoard, pick: Option<&Pick>) -> Vec<Vec<Part>> {
        let turn = board.turn;
        let cell = board.cell;
        let mut story = vec![Sentence(match &board.part {
            Some(part) => say!("board-differs-in-part", turn, cell, part),
            None => say!("board-differs", turn, cell),
        })];
        story.push(Sentence(change(board)));
        story.extend(
            board
                .write
                .as_ref()
                .and_then(|write| write.lines.split_first())
                .into_iter()
                .flat_map(|(&line, calls)| self.lines(line, calls)),
        );
        story.extend(pick.map(wrong_pick));

        let boards = Boards([
            (say!("board-yours"), marked(&board.actual, board)),
            (say!("board-right"), marked(&board.expected, board)),
        ]);
        vec![story, vec![boards]]
    }
}

pub(super) fn wrong_pick(Pick { part, own, right }: &Pick) -> Part {
    Sentence(say!("check-other-pick", part, own, right))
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

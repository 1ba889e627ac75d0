//! A format that begins with a board of a fixed size, and ends with a list on one line.

use puzzle_rules::{Count, Field, Input, Refusal};

use super::{Toy, assert_refused, read, read_with, sum};

/// A 2 by 3 board, `P`, and P columns from 0, of which the last may not be the first. The answer is
/// the board's sum.
struct Fixed;

impl Toy for Fixed {
    fn read(input: &mut Input) -> Result<String, Refusal> {
        const CELL: Field = Field::new("A", "a cell", 0..=99);
        const PIECES: Field = Field::new("P", "pieces", 2..=9);
        const COL: Field = Field::new("c", "a column", 0..=9).zero_based();
        let sides = [2, 3].map(Count::fixed);
        let board = input.grid(&CELL, sides)?;
        let count = input.count(&PIECES)?;
        let cols = input.line(count, |input| input.index(&COL, sides[1]))?;
        input.promise_that(|| cols.first() != cols.last(), "it ends where it began")?;
        Ok(sum(board.cells()))
    }
}

const CASE: &str = "1 2 3\n4 5 6\n3\n0 2 1\n";

#[test]
fn it_is_read_in_any_form() {
    for form in [CASE, "1 2 3 4 5 6 3 0 2 1", "Sample\n[[1,2,3],[4,5,6]]\n3\n[0,2,1]\nanswer: 21"] {
        assert_eq!(read::<Fixed>(form).unwrap().cases, [CASE], "{form}");
    }
    let counted = read::<Fixed>(format!("2\n{CASE}21\n{CASE}21\n")).unwrap();
    assert!(counted.is_counted && counted.cases == [CASE; 2] && counted.notes.is_empty());
}

#[test]
fn a_short_row_and_a_place_past_the_board_are_named() {
    assert_refused::<Fixed>(&[
        ("1 2 3\n4 5\n3\n0 2 1\n", "has 2 cells"),
        ("1 2 3\n4 5 6\n3\n0 3 1\n", "0 to 2"),
    ]);
}

#[test]
fn a_promise_that_takes_work_is_kept_only_when_asked_for() {
    let case = b"1 2 3\n4 5 6\n2\n1 1\n";
    assert!(read_with::<Fixed>(case, false).is_ok());
    assert!(read_with::<Fixed>(case, true).unwrap_err().contains("it ends where it began"));
}

//! A format whose header is one number, as a count and an answer are.

use puzzle_rules::{Field, Input, Refusal};

use super::{Toy, assert_refused, notes, read, sum};

/// Its side is at least `SMALLEST`, and its answer is the sum of its cells.
pub(super) struct Square<const SMALLEST: i32 = 1>;

impl<const SMALLEST: i32> Square<SMALLEST> {
    const SIDE: &Field = &Field::new("N", "the side", SMALLEST..=20);
}

impl<const SMALLEST: i32> Toy for Square<SMALLEST> {
    fn read(input: &mut Input) -> Result<String, Refusal> {
        const CELL: Field = Field::new("A", "a cell", 0..=9);
        let side = input.count(Self::SIDE)?;
        Ok(sum(input.grid(&CELL, [side; 2])?.cells()))
    }
}

/// The answers, and whether they are numbered.
fn answers(text: &str) -> Result<(Vec<i64>, bool), String> {
    let reading = read::<Square>(text)?;
    Ok((reading.answers.iter().map(|answer| answer.parse().unwrap()).collect(), reading.is_counted))
}

const TWO: &str = "2\n1 0\n1 1\n";
const THREE: &str = "3\n9 9 9\n0 0 0\n1 0 2\n";

#[test]
fn a_sample_may_come_with_its_answer() {
    for text in [
        format!("{TWO}3\n{THREE}30\n"),
        format!(
            "3 ≤ N ≤ 20\n1 초 512 MB 9 5 4 55.5%\n예제 입력 1\n{TWO}예제 출력 1\n3\n예제 입력 2\n{THREE}예제 출력 2\n30"
        ),
        format!("{TWO}{THREE}3\n30\n"),
        format!("{TWO}{THREE}3 30\n"),
        "2\n10\n11\n3\n3\n999\n000\n102\n".into(),
        format!("{TWO}3\nCase 2: 3 9 9 9 0 0 0 1 0 2 (last)"),
        "N = 2\n1 0\n1 1\n3\ndx = [0, 1, 0, 1, 0]\n3\n[[9, 9, 9], [0, 0, 0], [1, 0, 2]]".into(),
    ] {
        assert_eq!(answers(&text), Ok((vec![3, 30], false)), "{text}");
        assert_eq!(notes::<Square>(&text), [""; 0], "{text}");
    }
    assert!(notes::<Square>(&format!("{TWO}4"))[0].starts_with("line 4 expects 4"));
    assert_eq!(answers(&format!("2\n1 0\n0 0\n1\n{TWO}")), Ok((vec![1, 3], false)));
}

#[test]
fn a_count_may_lead() {
    assert_eq!(answers(&format!("2\n{TWO}{THREE}")), Ok((vec![3, 30], true)));
    assert_eq!(answers(&format!("2 cases\n{THREE}{TWO}#1 30\n#2 3")), Ok((vec![30, 3], true)));
    assert_eq!(answers(&format!("1\n{THREE}")), Ok((vec![30], true)));
    assert_eq!(answers("2\n2 1 0 1 1\n1 7"), Ok((vec![3, 7], true)));
    assert!(answers(&format!("3\n{TWO}{THREE}")).unwrap_err().contains("3 cases promised"));
}

#[test]
fn boards_of_one_cell() {
    assert_eq!(answers("1\n7\n7\n"), Ok((vec![7], false)));
    assert_eq!(answers("1\n1\n1\n7\n"), Ok((vec![1, 7], false)));
    assert_eq!(answers("T = 2\n1\n5\n1\n6\n"), Ok((vec![5, 6], true)));
    let advice = "could be the count of cases, or belong to the first case";
    assert_refused::<Square>(&[("1\n1\n7\n", advice), ("2\n1\n5\n1\n6\n", advice)]);
}

#[test]
fn damage_is_still_refused() {
    assert_refused::<Square>(&[
        ("3\n1 1 1\n1 1 1\n", "line 1: 3 rows promised, 2 found"),
        ("3\n1 1 1 1\n1 1 1\n1 1 1\n", "line 2"),
        ("2\n1 1\n1 1\n1 1\n", "line 4"),
        ("2\n1 1\n1 1\n0 1\n", "line 4: \"0 1\" is a line too many"),
        ("21\n0 1 1\n", "N (the side) must be 1 to 20"),
        ("3\n", "3 rows promised, 0 found"),
    ]);
}

#[test]
fn a_padded_cell_that_is_as_long_as_a_row_is_one_cell() {
    assert_eq!(answers("2\n01 09\n00 02\n"), Ok((vec![12], false)));
    assert_eq!(answers("3\n0 0 1\n001 0 0\n0 1 0\n"), Ok((vec![3], false)));
}

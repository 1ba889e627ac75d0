//! A format with lists after its board, whose answer has two lines.

use puzzle_rules::{Field, Input, Refusal};

use super::{Toy, assert_refused, read, sum};

/// `N P`, a board, and P pieces `r c`. The answer is the board's sum, and under it the last piece.
struct Pieces;

impl Toy for Pieces {
    fn read(input: &mut Input) -> Result<String, Refusal> {
        const SIDE: Field = Field::new("N", "the side", 2..=9);
        const PIECES: Field = Field::new("P", "pieces", 1..=9);
        const TURNS: Field = Field::new("K", "turns", 1..=9);
        const CELL: Field = Field::new("A", "a cell", 0..=9);
        const ROW: Field = Field::new("r", "a row", 1..=9);
        const COL: Field = Field::new("c", "a column", 1..=9);
        let (side, pieces, _) = (input.count(&SIDE)?, input.count(&PIECES)?, input.turns(&TURNS)?);
        let board = input.grid(&CELL, [side; 2])?;
        let pieces = input.lines(pieces, |input| input.pos([&ROW, &COL], [side; 2]))?;
        let last = pieces[pieces.len() - 1];
        Ok(format!("{}\n{} {}", sum(board.cells()), last.row + 1, last.col + 1))
    }
}

const A: &str = "2 2 1\n1 0\n0 2\n1 1\n2 1\n";
const B: &str = "3 1 1\n0 0 0\n0 5 0\n0 0 0\n3 3\n";

/// `form`, with those cases for `@A` and `@B`.
fn filled(form: &str) -> String {
    form.replace("@A", A).replace("@B", B)
}

#[track_caller]
fn assert_read(forms: &[&str], cases: &[&str], notes: &[&str]) {
    for form in forms {
        let reading =
            read::<Pieces>(filled(form)).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(reading.cases, cases, "{form:?}");
        assert_eq!(reading.notes, notes, "{form:?}");
    }
}

#[test]
fn a_case_is_one_whatever_stands_over_it() {
    let forms = [
        "Wrong answer on this one\n@AAnother\n@B",
        "출력\n@A정답이 틀리는 입력\n@B",
        "@A정답\n3\n2 1\n@B",
        "@Aanswer: 3\n2 1\n@B내 출력\n9\n9 9",
        "@A3\n2 1\n\n@B5\n3 3",
        "@A@B3\n2 1\n5\n3 3",
        "@A@B#1 3\n2 1\n#2 5\n3 3",
        "@Amy output\n0 0\nanswer: 3 1 1 0 0 0 0 5 0 0 0 0 3 3",
    ];
    assert_read(&forms, &[A, B], &[]);
}

/// Two spaces between numbers never take the fast path.
#[test]
fn the_fast_path_agrees_with_the_general_one_wherever_a_list_is_changed() {
    let outcome =
        |text: &str| read::<Pieces>(text).map_err(|error| error[.."line 1:".len()].to_owned());
    for text in ["@A", "@A@B", "2\n@A@B", "P N K\n@A", "@A3\n2 1\n@B"].map(filled) {
        for at in 0..=text.len() {
            for extra in ["", "\n", "\r", "1", " 1", "1\n", "2 1\n", " // 1"] {
                let text = [&text[..at], extra, &text[at..]].concat();
                assert_eq!(outcome(&text), outcome(&text.replace(' ', "  ")), "{text:?}");
            }
        }
    }
}

#[test]
fn lists_may_be_wrapped_as_boards_are() {
    let forms = [
        "N = 2, P = 2, K = 1\nboard = [[1, 0], [0, 2]]\npieces = [(1, 1), (2, 1)]",
        r#"{"k": 1, "n": 2, "p": 2, "board": [[1, 0], [0, 2]], "pieces": [[1, 1], [2, 1]]}"#,
        "2 2 1\n10\n02\n# the pieces\n1 1 // piece 1\n// piece 2\n2 1 (the last)",
        "#2 2 1\n#1 0\n#0 2\n#1 1\n#2 1\n#3\n#2 1",
        "<pre>2 2 1<br>1 0<br>0 2<br>1 1<br>2 1</pre>",
        r#"s = "2 2 1\n1 0\n0 2\n1 1\n2 1""#,
    ];
    assert_read(&forms, &[A], &[]);
}

#[test]
fn an_answer_of_two_lines_is_compared_whole() {
    let note = "line 6 expects 3 2 2, but the answer is 3 2 1; it may be miscopied";
    assert_read(&["@A3\n2 2", "@Aanswer: 3\n2 2", "@A정답: 3 2 2\n내 답: 3 2 1"], &[A], &[note]);
}

#[test]
fn a_line_that_is_commented_out_gets_a_note() {
    let note = "line 5 has numbers that are neither a case nor its answer; they were skipped";
    assert_read(&[&A.replace("1 1\n", "1 1\n// 2 2\n")], &[A], &[note]);
}

#[test]
fn nothing_makes_up_for_a_damaged_case() {
    let forms = [
        ("@A2 2", "line 6: \"2 2\" is a line too many"),
        ("@A2 2\n3\n2 1", "line 6: \"2 2\" is a line too many"),
        ("@A틀린 답\n3 1 1\n0", "if line 7 begins a case"),
        ("@Amy code\n2 2", "is a line too many"),
        ("3 cases\n@A", "3 cases promised, 1 found"),
        (
            "2\n2 1\n1 0\n0 2\n1 1\n2 1",
            "line 2: \"2 1\" lacks K (turns) (line 1 was taken for the count",
        ),
        (
            "2 2 1 1 0 0 2 1\n1\n2 1",
            "line 3: this line could be the end of the case, or the answer",
        ),
        ("2 2 1\n1 0\n0 2\n1 1\n정답\n2 1", "\"정답\" on line 5 ends the case"),
        ("2 2 1\n1 0\n0 2\n1 1\n// answer\n2 1", "on line 5 ends the case"),
        ("@Awrong answer\n3 1 1\n0 0 0\n0 5 0\n0 0 0", "expected r (a row) next"),
        ("Wrong answer\n3 1 1\n0 0 0\n0 5\n0 0 0\n3 3\n@A", "line 4: \"0 5\" has 2 cells, not 3"),
    ];
    for (form, words) in forms {
        assert_refused::<Pieces>(&[(&filled(form), words)]);
    }
}

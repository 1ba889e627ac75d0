//! Line breaks do not matter, except under a header that is alone on its line.

use fastrand::Rng;
use puzzle_reader::{Case, Format, Puzzle, read};

use super::squares::Square;
use super::{Bits, Numbers, notes, plain};

const CASE: &str = "2 4 3\n1 0 0 1\n0 1 1 0\n";

#[test]
fn line_breaks_are_free() {
    for form in [
        "2\n4\n3\n1\n0\n0\n1\n0\n1\n1\n0",
        "2 4 3\n1 0 0\n1\n0 1 1\n0",
        "2 4 3 1 0 0 1\n0 1 1 0",
        "2 4\n3 1001\n0110",
        "// 2 4 3 1\n// 0 0 1 0 1 1 0",
        "Input: 2 4 3 1 0\n0 1 0 1 1 0\nanswer: 4",
        "예제 입력 1\n2\n4\n3 1 0 0 1 0 1\n1 0\n예제 출력 1\n4",
    ] {
        assert_eq!(plain::<1>(form).as_deref(), Ok(CASE), "{form}");
        assert_eq!(notes::<Bits>(form), [""; 0], "{form}");
    }
    let (both, line) = (CASE.repeat(2), CASE.repeat(2).replace('\n', " "));
    assert_eq!(plain::<1>(format!("{line}\n4\n4")).as_ref(), Ok(&both));
    assert_eq!(plain::<1>(format!("{CASE}{}", CASE.replace(' ', "\n"))).as_ref(), Ok(&both));
    for count in ["2 ", "2\n", "T = 2\n"] {
        assert_eq!(plain::<1>(format!("{count}{line}")), Ok(format!("T\n{both}")), "{count}");
    }
}

#[test]
fn rows_stay_rows_and_a_stream_must_be_exact() {
    for (text, message) in [
        ("2 4 3\n1 0 0\n1 0 1 1 0", "line 2: \"1 0 0\" has 3 cells, not 4"),
        ("2 4 3\n1 0\n0 1\n0 1\n1 0", "N and M may be swapped"),
        ("2 4 3\n1 0 0\n0 1 1 0\n1", "not 4 (if no row is short and the board ends on line 4"),
        ("1 4 3 1 0\n0 1\n2 4 3\n1 0 0\n1 0 1 1 0", "line 4: \"1 0 0\" has 3 cells, not 4"),
        ("2 4 3 1 0 0 1\n0 1 1", "found 10 numbers; expected 3 for the header `N M D`, or 11"),
        ("2 4 3 1 0 0 1\n0 1 1 0\n1", "line 1: found 12 numbers"),
        ("2\n4\n3\n1\n0\n0\n1\n0\n1\n1", "line 1: found 10 numbers"),
        ("2 4 3 1 0 0 1\n0 2 1 0", "line 2: \"2\" in cell 2 is out of range"),
        ("2 4 3 1 0 0 1\n// 0 1 1 0", "found 7 numbers"),
        ("3 1 3 1 0 0 1 1 3 1 0 1 1", "line 1: 3 cases promised, 2 found"),
    ] {
        let result = plain::<1>(text);
        assert!(result.as_ref().is_err_and(|e| e.contains(message)), "{text:?} gave {result:?}");
    }
}

#[test]
fn a_lone_number_does_not_run_on_into_the_case_below() {
    let array = "1\n4 3 1\n[1, 0, 0],\n[0, 0, 1],\n[1, 0, 0],\n[0, 1, 0],";
    assert_eq!(plain::<1>(array).as_deref(), Ok("T\n4 3 1\n1 0 0\n0 0 1\n1 0 0\n0 1 0\n"));
    // The answer 3 would make up for the missing cell.
    let short = format!("{CASE}3\n4 3 3\n7 5 9\n8 1\n5 3 9\n4 5 0");
    assert!(plain::<9999>(short).unwrap_err().contains("has 2 cells, not 3"));
}

/// From some answer on, these numbers are exactly boards of 5×5.
#[test]
fn answers_between_boards_of_one_cell_stay_answers() {
    for cases in 1..40 {
        let text = format!("T = {cases}\n{}", "1\n5\n5\n".repeat(cases));
        let input = read::<Square>(text.as_bytes());
        assert_eq!(input.map(|it| it.cases.len()), Ok(cases));
    }
}

#[test]
fn a_count_or_a_header_is_asked_about_and_the_advice_works() {
    let cases = |text: &str| read::<Square>(text.as_bytes()).map(|input| input.cases.len());
    for text in ["2 1 7\n1 5", "2 1\n7 1 5", "2 1\n7\n1 5"] {
        let error = cases(text).unwrap_err().to_string();
        let advice = "write `T = 2` on a line of its own in its place, or else put `T =` and the true count above it";
        assert!(error.ends_with(advice), "{text:?} gave {error}");
        assert_eq!(cases(&format!("T = 2\n{}", &text[2..])), Ok(2), "{text:?}");
        assert_eq!(cases(&format!("T = 1\n{text}")), Ok(1), "{text:?}");
    }
}

/// From one to three random cases, perhaps after their count, and whether there is one.
fn random_stream(rng: &mut Rng, format: &Format, header: Header) -> (Vec<i32>, bool) {
    let (cases, numbered) = (rng.i32(1..=3), rng.bool());
    let most = *format.cell.limit.end().min(&[1, 9, 9999][rng.usize(..3)]);
    let mut numbers = Vec::from_iter(numbered.then_some(cases));
    for _ in 0..cases {
        let header = header(rng);
        let cells = header[format.rows] * header[format.cols];
        numbers.extend(header.into_iter().chain((0..cells).map(|_| rng.i32(0..=most))));
    }
    (numbers, numbered)
}

type Header = fn(&mut Rng) -> Vec<i32>;

/// Whether `text` has a header alone on a line, or begins with a short line such as a count or a title.
/// Only then do the lines below matter.
fn has_lone_header(text: &str, format: &Format) -> bool {
    let (widths, fields) =
        (text.lines().map(|it| it.split_whitespace().count()), format.header.len());
    widths.enumerate().any(|(line, width)| width == fields || (line == 0 && width < fields))
}

/// Breaks valid streams at random places. None is misread, and the few that are refused have two
/// readings or a header alone on a line.
fn survives_any_breaks<P: Puzzle>(header: Header, case: fn(&P) -> &Case) {
    const STREAMS: usize = 5000;
    let (rng, format, mut refused) = (&mut Rng::with_seed(5), &P::FORMAT, 0);
    for _ in 0..STREAMS {
        let (numbers, numbered) = random_stream(rng, format, header);
        let percent = [0, 10, 30, 70, 100][rng.usize(..5)];
        let mut gap = || if rng.u8(..100) < percent { '\n' } else { ' ' };
        let text: String = numbers.iter().map(|n| format!("{n}{}", gap())).collect();

        match read::<P>(text.as_bytes()) {
            Ok(input) => {
                let count = input.numbered.then_some(input.cases.len() as i32);
                let cases = input.cases.iter().map(case);
                let found = cases.flat_map(|it| it.header.iter().chain(it.cells.cells()));
                assert!(count.iter().chain(found).eq(&numbers), "{text:?}");
                assert_eq!(input.numbered, numbered, "{text:?}");
            }
            Err(error) => {
                let is_ambiguous = error.to_string().contains("could be the count");
                assert!(is_ambiguous || has_lone_header(&text, format), "{text:?} gave {error}");
                refused += 1;
            }
        }
    }
    assert!(refused < STREAMS / 25, "{refused} were refused");
}

#[test]
fn a_stream_may_be_broken_anywhere() {
    let header = |rng: &mut Rng| vec![rng.i32(1..=5), rng.i32(3..=6), rng.i32(1..=12)];
    survives_any_breaks::<Bits>(header, |it| &it.0);
    survives_any_breaks::<Numbers>(header, |it| &it.0);
    // `2 1 7 1 5` can be a count and two boards of one cell in the plain format, so start at 3.
    survives_any_breaks::<Square>(|rng| vec![rng.i32(3..=6)], |it| &it.0);
}

//! Line breaks do not matter, except under a header that is alone on its line.

use fastrand::Rng;

use super::squares::Square;
use super::{Bits, Numbers, Toy, assert_refused, notes, plain, read};

const CASE: &str = "2 4 3\n1 0 0 1\n0 1 1 0\n";

#[test]
fn line_breaks_are_free() {
    for form in [
        "2\n4\n3\n1\n0\n0\n1\n0\n1\n1\n0",
        "2 4 3\n1 0 0\n1\n0 1\n1 0",
        "2 4 3 1 0 0 1\n0 1 1 0",
        "2 4 3 1 0\n0 1 0 1 1\n0\nanswer: 04",
        "2 4\n3 1001\n0110",
        "// 2 4 3 1\n// 0 0 1 0 1 1 0",
        "Input: 2 4 3 1 0\n0 1 0 1 1 0\nanswer: 4",
        "예제 입력 1\n2 4\n3 1 0 0 1 0 1\n1 0\n예제 출력 1\n4",
    ] {
        assert_eq!(plain::<1>(form).as_deref(), Ok(CASE), "{form}");
        assert_eq!(notes::<Bits>(form), [""; 0], "{form}");
    }
    let (both, line) = (CASE.repeat(2), CASE.repeat(2).replace('\n', " "));
    assert_eq!(plain::<1>(format!("{line}\n4\n4")).as_ref(), Ok(&both));
    assert_eq!(plain::<1>(format!("{CASE}{}", CASE.replace(' ', "\n"))).as_ref(), Ok(&both));
    for count in ["2 ", "2\n", "T = 2\n", "N = 7\nT = 2\n"] {
        assert_eq!(plain::<1>(format!("{count}{line}")), Ok(format!("T\n{both}")), "{count}");
    }
}

#[test]
fn rows_stay_rows_and_a_stream_must_be_exact() {
    assert_refused::<Bits>(&[
        ("2 4 3\n1 0 0\n1 0 1 1 0", "line 2: \"1 0 0\" has 3 cells, not 4"),
        ("2 4 3\n1 0\n0 1\n0 1\n1 0", "N and M may be swapped"),
        (
            "2 4 3\n1 0 0\n0 1 1 0\n1",
            "line 4: this line could be the end of the case, or the answer",
        ),
        ("1 4 3 1 0\n0 1\n2 4 3\n1 0 0\n1 0 1 1 0", "line 4: \"1 0 0\" has 3 cells, not 4"),
        ("2 4 3 1 0 0 1\n0 1 1", "line 2: the case ends here, after 10 numbers"),
        ("2 4 3 1 0 0 1\n0 1 1 0\n1", "line 3: \"1\" could be a line too many, or an answer"),
        ("2\n4\n3\n1\n0\n0\n1\n0\n1\n1", "line 1 was taken for the count"),
        ("2 4 3 1 0 0 1\n0 2 1 0", "line 2: \"2\" is out of range"),
        ("2 4 3 1 0 0 1\n// 0 1 1 0", "after 7 numbers"),
        ("3 1 3 1 0 0 1 1 3 1 0 1 1", "line 1: 3 cases promised, 2 found"),
    ]);
}

#[test]
fn a_lone_number_does_not_run_on_into_the_case_below() {
    let array = "1\n4 3 1\n[1, 0, 0],\n[0, 0, 1],\n[1, 0, 0],\n[0, 1, 0],";
    assert_eq!(plain::<1>(array).as_deref(), Ok("T\n4 3 1\n1 0 0\n0 0 1\n1 0 0\n0 1 0\n"));
    // The answer 3 would make up for the missing cell.
    let short = format!("{CASE}3\n4 3 3\n7 5 9\n8 1\n5 3 9\n4 5 0");
    assert!(plain::<9999>(short).unwrap_err().contains("has 2 cells, not 3"));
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

/// A header, and how many cells follow it.
type Header = fn(&mut Rng) -> (Vec<i32>, i32);

/// From one to three random cases, perhaps after their count, and whether there is one.
fn random_stream(rng: &mut Rng, header: Header, most: i32) -> (Vec<i32>, bool) {
    let (cases, is_counted) = (rng.i32(1..=3), rng.bool());
    let most = most.min([1, 9, 9999][rng.usize(..3)]);
    let mut numbers = Vec::from_iter(is_counted.then_some(cases));
    for _ in 0..cases {
        let (header, cells) = header(rng);
        numbers.extend(header.into_iter().chain((0..cells).map(|_| rng.i32(0..=most))));
    }
    (numbers, is_counted)
}

/// Breaks valid streams at random places. None is misread. One is refused only if it has a line as
/// short as a header, a count or an answer, among longer ones.
fn survives_any_breaks<T: Toy>(header: Header, most: i32) {
    const STREAMS: usize = 5000;
    let (rng, mut refused) = (&mut Rng::with_seed(5), 0);
    let fields = header(rng).0.len();
    for _ in 0..STREAMS {
        let (numbers, is_counted) = random_stream(rng, header, most);
        let percent = [0, 10, 30, 70, 100][rng.usize(..5)];
        let mut gap = || if rng.u8(..100) < percent { '\n' } else { ' ' };
        let text: String = numbers.iter().map(|n| format!("{n}{}", gap())).collect();

        match read::<T>(&text) {
            Ok(reading) => {
                let count = reading.is_counted.then(|| format!("{} ", reading.cases.len()));
                let found = count.unwrap_or_default() + &reading.cases.concat();
                assert!(found.split_whitespace().eq(text.split_whitespace()), "{text:?}");
                let could_be_count = !text.lines().next().unwrap().contains(' ');
                assert!(reading.is_counted == is_counted || could_be_count, "{text:?}");
            }
            Err(error) => {
                let widths = text.lines().map(|line| line.split_whitespace().count());
                let has_short_line = widths.clone().any(|width| width <= fields);
                let is_uneven = has_short_line && widths.max() > Some(1);
                assert!(is_uneven || error.contains("could be the count"), "{text:?} gave {error}");
                refused += 1;
            }
        }
    }
    assert!(refused < STREAMS / 2, "{refused} were refused");
}

#[test]
fn a_stream_may_be_broken_anywhere() {
    let header = |rng: &mut Rng| {
        let (rows, cols) = (rng.i32(1..=5), rng.i32(3..=6));
        (vec![rows, cols, rng.i32(1..=12)], rows * cols)
    };
    survives_any_breaks::<Bits>(header, 1);
    survives_any_breaks::<Numbers>(header, 9999);
    // Almost any stream of digits is a row of tiny boards, so start at 3.
    let side = |rng: &mut Rng| {
        let side = rng.i32(3..=6);
        (vec![side], side * side)
    };
    survives_any_breaks::<Square<3>>(side, 1);
}

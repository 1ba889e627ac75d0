//! The count of cases, and numbers that only look like one.

use super::{Bits, notes, plain};

const CASE: &str = "2 4 3\n1 0 0 1\n0 1 1 0\n";

#[test]
fn a_count_may_have_a_label() {
    for form in [
        "@",
        "T = @",
        "T: @",
        "@ <- T",
        "@ ← 테스트 케이스 개수",
        "@ (T)",
        "@ // T",
        "@ cases",
        "@ test cases:",
        "There are @ test cases.",
        "Number of test cases: @",
        "tests = @",
        "TC: @",
        "tc=@",
        "테스트 케이스: @",
        "테스트케이스 수 : @",
        "테스트 케이스 개수 @",
        "총 @개의 테스트 케이스",
        "T(테스트 케이스 수): @",
        "T -> @",
        "@ <- how many",
        "<pre>@",
        "io.StringIO(\"\"\"@",
        "s = \"@\\n\" +",
        "512 MB\n@",
        "'''@",
        "Input\n@",
    ] {
        let text = |count: &str| format!("{}\n{CASE}{CASE}", form.replace('@', count));
        assert_eq!(plain::<1>(text("2")), Ok(format!("T\n{CASE}{CASE}")), "{form}");
        assert_eq!(notes::<Bits>(&text("2")), [""; 0], "{form}");
        assert!(plain::<1>(text("3")).unwrap_err().contains("3 cases promised, 2 found"), "{form}");
        assert_eq!(plain::<1>(text("1")), Ok(format!("T\n{CASE}")), "{form}");
    }
    let literal = format!("s = {:?}", format!("2\n{CASE}{CASE}"));
    assert_eq!(plain::<1>(literal), Ok(format!("T\n{CASE}{CASE}")));
}

#[test]
fn the_cases_past_the_count_are_left_with_a_note() {
    let note = "line 1 asks for 1 case, which leaves 2 more cases unanswered";
    assert_eq!(notes::<Bits>(&format!("1\n{}", CASE.repeat(3))), [note]);
    assert_eq!(notes::<Bits>(&format!("1\n{}4\n5\n6", CASE.repeat(3))), [note]);
    assert_eq!(notes::<Bits>(&format!("1\n{CASE}1\n{CASE}1\n{CASE}")), [note]);
}

#[test]
fn a_title_or_code_is_no_count() {
    for form in [
        "Case 3",
        "Test case: 3",
        "테스트 케이스 3",
        "TC3",
        "T3",
        "3번 케이스",
        "3. Test cases",
        "# 3",
        "// T = 3",
        "1 ≤ T",
        "T <= 3",
        "t += 3",
        "int T = 3;",
        "tc = 0",
        "cases[3]",
        "댓글 3개",
        "print(\"3\\n\")",
        "name = \"3\"",
        "Output\n3",
        "조회\n3\n본문",
    ] {
        assert_eq!(plain::<1>(format!("{form}\n{CASE}{CASE}")), Ok(CASE.repeat(2)), "{form}");
    }
    assert_eq!(plain::<1>(format!("TC: 1\n{CASE}")).as_deref(), Ok(CASE));
}

#[test]
fn numbers_over_each_case_are_titles() {
    for (first, second) in
        [("TC: 1", "TC: 2"), ("테스트 케이스: 2", "테스트 케이스: 7"), ("1", "2")]
    {
        let text = format!("{first}\n{CASE}{second}\n{CASE}");
        assert_eq!(plain::<1>(&text), Ok(CASE.repeat(2)), "{first}");
        assert_eq!(notes::<Bits>(&text), [""; 0], "{first}");
    }
}

#[test]
fn what_may_speak_of_more_cases_gets_a_note() {
    let note = "line 1 speaks of 3 cases, but the input has 1";
    for form in [
        "// 3 cases",
        "Here are 3 test cases:",
        "3 testcases below",
        "TC: 3",
        "테케: 3",
        "T 3",
        "3개",
        "총 3개",
    ] {
        let text = format!("{form}\n{CASE}");
        assert_eq!(plain::<1>(&text).as_deref(), Ok(CASE), "{form}");
        assert_eq!(notes::<Bits>(&text), [note], "{form}");
    }
}

#[test]
fn a_number_under_the_last_case_makes_no_title_of_the_count() {
    let error = plain::<1>(format!("3 cases\n{CASE}{CASE}2 tests")).unwrap_err();
    assert!(error.contains("3 cases promised, 2 found"), "{error}");
}

//! Answers that the input gives: a note if one surely differs from ours, and otherwise none.

use super::{Numbers, notes};

/// The notes on `form`, in which `A`, `B` and `C` on lines of their own are cases of two lines with
/// the answers 17, 37 and 5.
fn notes_on(form: &str) -> Vec<String> {
    let lines = form.lines().map(|line| match line {
        "A" => "1 4 1\n10 7 0 0",
        "B" => "1 4 1\n30 7 0 0",
        "C" => "1 4 1\n0 0 5 0",
        _ => line,
    });
    notes::<Numbers>(&lines.flat_map(|line| [line, "\n"]).collect::<String>())
}

#[test]
fn a_given_answer_is_compared_with_ours() {
    for form in [
        "A\n@",
        "A\n-> @",
        "A\n// @",
        "A\n답: @",
        "A\n정답은 @입니다.",
        "A\nthe answer should be @",
        "A\n정답은 @인데 7이 나옵니다",
        "A\n답은 @이 나와야 합니다",
        "A\nanswer: @ (from the forum)",
        "A\nanswer = @",
        "A\nthe answer is @ but I get 7",
        "A\nB\nC\n@\n37",
        "A\n#1 @",
        "A\nCase #1: @",
        "A\n예제 출력 1 복사\n@",
        "A\nOutput 1: @",
        "A\n**Output**\n```text\n@\n```",
        "A\n정답 : @\n출력 : 7",
        "A\n출력 : 17\n정답 : @",
        "A\nexpected @, got 7",
        "A\n정답: @ 출력: 7",
        "A\n정답\n@\n내 출력\n7",
        "A\nanswer: @\nOut[1]: 7",
        "A\n@\nB\n37",
        "A\nB\n@\n37",
        "A\nB\n정답: @, 37",
        "A\nB\n@ 37",
        "A\nB\nanswers: @ and 37",
        "A\nB\n@ / 37",
        "A\nB\n[@, 37]",
        "A\nB\n#1 @ #2 37",
        "A\nB\n#1 @",
        "A\nB\nC\n@ 37 5",
        "A\nB\nC\nOutput\n@ 37 5",
        "A\nB\nC\nanswers = [@, 37, 5]",
        "A\nB\n예제 출력 1\n@\n예제 출력 2\n37",
        "A\nB\n정답: @ 37\n내 출력: 1 2",
    ] {
        assert_eq!(notes_on(&form.replace('@', "17")), [""; 0], "{form}");
        let notes = notes_on(&form.replace('@', "18"));
        let is_miscopied =
            |note: &str| note.ends_with("expects 18, but the answer is 17; it may be miscopied");
        assert!(matches!(&notes[..], [note] if is_miscopied(note)), "{form} gave {notes:?}");
    }
    assert!(notes_on("A\n\n18")[0].starts_with("line 4 expects"));
}

#[test]
fn other_numbers_cause_no_note() {
    for form in [
        "A\n17\n7",
        "A\n17\n출력: 7",
        "A\n내 답: 7",
        "A\nmy output: 7",
        "A\n실행 결과\n7",
        "A\n출력: 7 (오답)",
        "A\nOut[1]: 7",
        "A\nOut[2]:\n7",
        "A\n[2]: 7",
        "A\nB\nOut[3]: [7, 8]",
        "A\nWrong answer on test 3",
        "A\n#1 17\n#1 7",
        "A\n정답: 17 (출력: 7)",
        "A\nans = 0",
        "A\nans += 5",
        "A\nans = 1e9",
        "A\nresult = -1",
        "A\nans = 987654321",
        "A\nint answer = 1;",
        "A\n답이 7로 나옵니다",
        "A\n출력이 7이 나오는데 왜죠",
        "A\n답은 7이 아닙니다",
        "A\n-> 2턴 후",
        "A\n=> 1 turn",
        "A\nB\n17",
        "A\n정답 비율 33",
        "A\n답글 2",
        "A\n댓글\n3\n좋아요\n5",
        "A\nSample Output 2",
        "answer: 17\nA\nB",
        "// answer: 17\nA\n// answer: 37\nB",
        "// 17\nA\n// 37\nB",
        "답\n17\nA\n답\n37\nB",
        "정답: 17, 37\nA\nB",
        "answer: 1\nA\nanswer: 2\nB",
    ] {
        assert_eq!(notes_on(form), [""; 0], "{form}");
    }
}

#[test]
fn a_line_that_is_not_the_answers_may_be_damage() {
    let case = "1 3 1\n1 1 1\n";
    for last in ["3 3 1", "4 5 6", "정답: 1 1 1 1 1"] {
        assert!(super::plain::<9999>(case.repeat(3) + last).is_err(), "{last}");
    }
}

//! The words, in English and Korean, by which a label says what its number is.

/// What a word of a label means to the reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    /// The right answer.
    Expected,
    /// An answer, which may be the right one or the writer's own.
    Output,
    /// The writer's own, or a wrong one.
    Own,
    Input,
    /// Its number is an ordinal.
    Sample,
    /// The usual name of the count.
    T,
    Case,
    /// Stands for one case as well as for their count.
    CaseOrCount,
    Cases,
    /// "The number of".
    Amount,
    /// A figure on a judge's page, or a blog's.
    Statistic,
    /// Changes nothing.
    Filler,
    Other,
}

fn meaning(word: &str) -> Option<Term> {
    Some(match word {
        "ans" | "answer" | "answers" | "expected" | "expect" | "correct" => Term::Expected,
        "답" | "정답" | "기대" | "기댓값" | "예상" => Term::Expected,
        "out" | "output" | "outputs" | "result" | "results" | "출력" | "결과" => Term::Output,
        "my" | "mine" | "your" | "wrong" | "actual" | "got" | "but" | "code" | "program" => {
            Term::Own
        }
        "내" | "제" | "나의" | "오답" | "실제" | "실행" | "현재" | "코드" | "틀린" => {
            Term::Own
        }
        "input" | "입력" => Term::Input,
        "sample" | "example" | "예제" | "예시" => Term::Sample,
        "t" => Term::T,
        "test" | "case" | "testcase" | "테스트" => Term::Case,
        "tc" | "케이스" | "테케" => Term::CaseOrCount,
        "tests" | "cases" | "testcases" | "tcs" => Term::Cases,
        "num" | "count" | "total" | "개" | "개수" | "갯수" | "수" => Term::Amount,
        "submissions" | "accepted" | "solved" | "views" | "limit" | "mb" => Term::Statistic,
        "제출" | "맞힌" | "비율" | "정답률" | "제한" | "조회" | "번호" => {
            Term::Statistic
        }
        "the" | "is" | "are" | "be" | "should" | "there" | "follow" | "number" | "value" => {
            Term::Filler
        }
        "of" | "copy" | "text" | "plaintext" | "복사" | "총" | "값" | "입니다" => {
            Term::Filler
        }
        "은" | "는" | "이" | "가" | "의" | "명" | "인데" | "나와야" | "합니다" => {
            Term::Filler
        }
        _ => return None,
    })
}

/// The terms of `text`, without fillers.
pub(super) fn terms(mut text: &str) -> impl Iterator<Item = Term> + Clone {
    let all = std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let (term, length) =
            if text.as_bytes().first()?.is_ascii() { english(text) } else { korean(text) };
        text = &text[length..];
        Some(term)
    });
    all.filter(|&term| term != Term::Filler)
}

/// The first word of `text`, and its length.
fn english(text: &str) -> (Term, usize) {
    let length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let mut room = [0; "submissions".len()];
    let term = room.get_mut(..length).and_then(|word| {
        word.copy_from_slice(&text.as_bytes()[..length]);
        word.make_ascii_lowercase();
        meaning(str::from_utf8(word).ok()?)
    });
    (term.unwrap_or(Term::Other), length)
}

/// Korean joins words and particles, so this takes the longest known start of the first word, or
/// else all of it.
fn korean(text: &str) -> (Term, usize) {
    const SYLLABLE: usize = "가".len();
    let known =
        |syllables| Some((meaning(text.get(..syllables * SYLLABLE)?)?, syllables * SYLLABLE));
    let whole = || text.find(|c: char| c.is_ascii() || c.is_whitespace()).unwrap_or(text.len());
    [3, 2, 1].into_iter().find_map(known).unwrap_or_else(|| (Term::Other, whole()))
}

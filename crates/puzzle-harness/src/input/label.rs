//! Tells labels from damaged rows, and finds the answers that labels give.

use crate::Format;

/// Whether a line that is not all numbers could still be a damaged row or header.
///
/// `예제 입력 1`, `2023. 4. 9.`, `3 ≤ N, M ≤ 15` and `dx = [0, 1, 0]` are labels. `1 0 O 1`,
/// `8 abc 10 13`, `1x101` and `O O O` are not.
pub(super) fn could_be_row(body: &str, format: &Format) -> bool {
    let is_lookalike = |c: char| c.is_ascii_digit() || "OolI".contains(c);
    let is_name = |start: &str| start.chars().all(|c| c.is_ascii_alphabetic() && !is_lookalike(c));
    if body.get(..2).is_some_and(is_name) && body.contains(['(', '[', '{']) {
        return false;
    }
    let tokens = body.split(|c: char| c.is_whitespace() || ",;|[]{}\"".contains(c));
    let tokens = tokens.filter(|token| !token.is_empty());
    let (mut numbers, mut cells, mut letters, mut words, mut run) = (0, 0, 0, 0, 0);
    for token in tokens.clone() {
        let is_cell = token.parse().is_ok_and(|n| format.cell.limit.contains(&n));
        let digits = token.trim_start_matches(['-', '+']).replacen('.', "0", 1);
        run = if is_cell { run + 1 } else { 0 };
        cells += usize::from(is_cell);
        if run == 3 {
            return true;
        } else if digits.chars().all(is_lookalike) && !token.ends_with('.') {
            numbers += usize::from(token.contains(is_lookalike));
        } else if token.len() == 1 && token != "/" {
            letters += usize::from(token.contains(char::is_alphabetic) || token == "?");
        } else if !could_be_packed(token, format) {
            words += usize::from(token.contains(char::is_alphanumeric) || token == "/");
        }
    }
    let mut packed = tokens.filter(|token| could_be_packed(token, format));
    match words {
        _ if ["≤", "≥", "<=", ">="].iter().any(|sign| body.contains(sign)) => false,
        0 => numbers >= 2 || (numbers == 1 && letters >= 2) || packed.next().is_some(),
        _ => cells > words || packed.any(|row| body.starts_with(row) && row.parse::<f64>().is_ok()),
    }
}

/// Whether a line has as many words as a row, and too many of them begin like numbers.
pub(super) fn has_row_shape<'a>(words: impl Iterator<Item = &'a str> + Clone, cols: usize) -> bool {
    let is_numeric = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let starts_so = words.clone().next().is_some_and(|w| is_numeric(&w) && !w.ends_with('.'));
    let is_ascii = words.clone().all(str::is_ascii);
    starts_so
        && is_ascii
        && words.clone().count() == cols
        && 2 * words.filter(is_numeric).count() >= cols
}

/// Whether `token` could be a row without spaces, perhaps with a wrong character or two.
pub(super) fn could_be_packed(token: &str, format: &Format) -> bool {
    let is_cell = |c: char| c.to_digit(10).is_some_and(|n| format.cell.limit.contains(&(n as i32)));
    let cells = token.chars().filter(|&c| is_cell(c) || c == 'O').count();
    let others = token.chars().count() - cells;
    let is_numeral = token.starts_with('(') || token.ends_with(['.', ')', ':', '번']);
    can_pack(format) && !is_numeral && cells + others >= 3 && cells >= 2 * others && others <= 2
}

/// Whether every cell is one digit, so that rows can be written without spaces.
pub(super) fn can_pack(format: &Format) -> bool {
    *format.cell.limit.start() >= 0 && *format.cell.limit.end() <= 9
}

/// The answer in a label such as `-> 17`, `답: 17` or `expected 17`.
pub(super) fn claimed_answer(body: &str) -> Option<i64> {
    // A counter-example often goes on to give the wrong answer.
    let body = body.to_lowercase();
    let wrong =
        ["오답", "내 ", "제 ", "실제", "wrong", "actual", "got", "my "].iter().filter_map(|word| {
            let mut starts = body.match_indices(word).map(|(at, _)| at);
            starts.find(|&at| !body[..at].ends_with(char::is_alphabetic))
        });
    let body = &body[..wrong.min().unwrap_or(body.len())];
    let body = body
        .trim_end_matches([' ', ',', '/', '(', '.', ')', '*'])
        .trim_end_matches("입니다")
        .trim_end();
    let label = body.trim_end_matches(|c: char| c.is_ascii_digit());
    let label = label.strip_suffix('-').unwrap_or(label);
    let answer = body[label.len()..].parse().ok()?;

    let label = label.trim_end();
    let points_at_it = label.ends_with([':', '=', '>', '→', '⇒']);
    // In `Sample Output 2`, the number is the sample's.
    let is_heading = ["예제", "sample", "example", "#"].iter().any(|word| label.contains(word));
    let is_bare = !label.contains(char::is_alphanumeric) || label.starts_with("case #");
    ((points_at_it && is_bare) || (names_answer(label) && (points_at_it || !is_heading)))
        .then_some(answer)
}

/// The count of cases in a label such as `Input: 2`, `T = 2` or `text = """2`.
pub(super) fn labelled_count(body: &str) -> Option<i32> {
    let (label, rest) = body.rsplit_once([':', '='])?;
    let count = rest.trim_start_matches([' ', '"', '\'']).parse().ok()?;
    let names_it = ["input", "입력", "t"].contains(&&*label.trim().to_lowercase());
    (names_it || rest.contains("\"\"\"") || rest.contains("'''")).then_some(count)
}

/// Whether a label speaks of the answer.
pub(super) fn names_answer(label: &str) -> bool {
    const ENGLISH: [&str; 6] = ["ans", "answer", "expected", "out", "output", "result"];
    let mut words = label.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| ENGLISH.iter().any(|name| word.eq_ignore_ascii_case(name)))
        || ["답", "출력", "결과", "기대"].iter().any(|name| label.contains(name))
}

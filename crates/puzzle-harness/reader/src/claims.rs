//! Finds the answers that a label gives: `답: 17`, `-> 17`, `expected 17, got 7`, `#1 17 #2 37`.

use super::label::after_prompt;
use super::runs::numerals;
use super::vocabulary::{Term, terms};

/// How far a number can be trusted to be the right answer. More is later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// It is what the writer's program printed.
    Own,
    /// It is an answer of some kind.
    Output,
    Expected,
}

/// A number that is given as an answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub(super) value: i64,
    pub(super) trust: Trust,
    /// The 2 of `#2 37`.
    pub(super) ordinal: Option<usize>,
    /// Whether the words after it leave it an answer. If not, it can agree with ours but not object.
    pub(super) is_sure: bool,
}

/// The claims in `body`, which stands under `cases` cases, and whether it has no other numbers.
pub(super) fn read(body: &str, cases: usize) -> (Vec<Claim>, bool) {
    let (text, mut trust) =
        after_prompt(body).map_or((body, None), |rest| (rest, Some(Trust::Own)));
    let (mut claims, mut is_all, mut ordinal, mut done) = (Vec::new(), true, None, 0);
    for numeral in numerals(text) {
        let (label, rest) = (&text[done..numeral.start], &text[numeral.end..]);
        let is_first = std::mem::replace(&mut done, numeral.end) == 0;
        let (label, sign) = label.strip_suffix('-').map_or((label, 1), |label| (label, -1));
        let value = text[numeral].parse::<i64>().ok().filter(|_| ends_cleanly(rest));
        // A list goes on with the trust of its label.
        let continued = trust.filter(|_| is_separator(label));
        trust = continued.or_else(|| trust_in(label).filter(|_| is_first || !is_separator(label)));

        let (Some(trust), Some(value)) = (trust, value) else {
            is_all = false;
            continue;
        };
        if label.ends_with('#') {
            ordinal = Some(value as usize);
        } else if !is_ordinal(label, value, rest, cases) && !is_start_value(label, sign * value) {
            let (value, is_sure) = (sign * value, is_unqualified(rest));
            claims.push(Claim { value, trust, ordinal: ordinal.take(), is_sure });
        }
    }
    // `출력: 7 (오답)`
    if let Some(last) = claims.last_mut().filter(|_| terms(&text[done..]).any(|it| it == Term::Own))
    {
        last.trust = Trust::Own;
    }
    (claims, is_all)
}

/// The trust in the numbers that stand under the heading `body`, if it is one for answers.
pub(super) fn heading(body: &str) -> Option<Trust> {
    match after_prompt(body) {
        Some(rest) => (rest.is_empty() && !body.starts_with("In")).then_some(Trust::Own),
        None => trust_in_words(body),
    }
}

/// The trust in a number that comes right after `label`.
fn trust_in(label: &str) -> Option<Trust> {
    let signs = label.rsplit(char::is_alphabetic).next().unwrap_or(label).trim();
    if !signs.chars().all(|c| c.is_whitespace() || ":=->→⇒*#()[]\"'`".contains(c)) || signs == "-="
    {
        return None;
    }
    let is_bare = || terms(label).all(|term| term == Term::Case);
    let is_arrow = signs == label.trim() && signs.ends_with([':', '=', '>', '→', '⇒']);
    let is_judges = signs.ends_with('#') && is_bare();
    if is_arrow || is_judges { Some(Trust::Output) } else { trust_in_words(label) }
}

fn trust_in_words(label: &str) -> Option<Trust> {
    let mut trust = None;
    for term in terms(label) {
        trust = match (term, trust) {
            (Term::Own, _) | (Term::Expected | Term::Output, Some(Trust::Own)) => Some(Trust::Own),
            (Term::Expected, _) => Some(Trust::Expected),
            (Term::Output, _) => trust.or(Some(Trust::Output)),
            (Term::Sample, _) | (_, Some(Trust::Own)) => trust,
            // The word for the answer must come last: not so in `정답 비율` or `answer within`.
            _ => None,
        };
    }
    trust
}

/// Whether `text` only parts two answers of a list.
fn is_separator(text: &str) -> bool {
    let is_mark = |c: char| c.is_whitespace() || ",;/:#()[]\"'".contains(c);
    ["", "and", "과", "와"].contains(&text.trim_matches(is_mark))
}

/// Whether the number before `rest` is whole, unlike the start of `1e9`, `33.1` or `45%`.
fn ends_cleanly(rest: &str) -> bool {
    match rest.as_bytes() {
        [b'.', next, ..] => !next.is_ascii_digit(),
        [next, ..] => !next.is_ascii_alphabetic() && *next != b'%',
        [] => true,
    }
}

/// Whether the clause that goes on in `rest` has only known words. Others may make its number a
/// turn (`-> 2턴 후`), a wrong answer (`답이 7로 나옵니다`) or anything else.
fn is_unqualified(rest: &str) -> bool {
    let ends_clause = |c: char| c.is_ascii_digit() || c.is_ascii_punctuation() || c == '←';
    let clause = rest.split(ends_clause).next().unwrap_or(rest);
    let mut before_own_output = terms(clause).take_while(|&term| term != Term::Own);
    is_separator(clause) || before_own_output.all(|term| term != Term::Other)
}

/// Whether a number says which answer is meant, as in `Output 1`, `예제 출력 3` or `답 1: 17`.
fn is_ordinal(label: &str, value: i64, rest: &str, cases: usize) -> bool {
    let is_bare = label.trim_end().ends_with(char::is_alphabetic);
    rest.trim_start().starts_with([':', '번'])
        || (is_bare && (value as usize <= cases || terms(label).any(|term| term == Term::Sample)))
}

/// Whether this is code that sets up a variable, as `ans = 0` and `int answer = 1` do.
fn is_start_value(label: &str, value: i64) -> bool {
    /// The smallest number that programs commonly use for infinity.
    const INFINITY: i64 = 987_654_321;
    let has_type = || terms(label).next() == Some(Term::Other) && label.is_ascii();
    label.trim_end().ends_with('=') && (!(1..INFINITY).contains(&value) || has_type())
}

//! What the text beside a row, or over it, says that its numbers are.

use crate::rows::Row;
use crate::vocabulary::{Term, terms};
use crate::words::value;

/// How far numbers can be trusted to be the right answer. More is later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trust {
    /// They are what the writer's program printed, and are never compared.
    Own,
    /// They are an answer of some kind.
    #[default]
    Output,
    Expected,
}

/// What a line of text says of the bare rows under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    /// `예제 출력 1`, `my output`
    Answer(Trust),
    /// `제출`, `512 MB`: the figures of a judge's page.
    Statistics,
    Other,
}

impl Heading {
    pub(crate) fn of(title: &str) -> Self {
        // `my code` stands over no answer.
        let names_answer = terms(title).any(|term| matches!(term, Term::Expected | Term::Output))
            || title.contains(['답', ']']);
        match trust(title) {
            Some(trust) if names_answer => Self::Answer(trust),
            _ if terms(title).any(|term| term == Term::Statistic) => Self::Statistics,
            _ => Self::Other,
        }
    }
}

/// Whether `text` ends in `->` or the like.
pub(crate) fn is_arrow(text: &str) -> bool {
    let text = text.trim_end();
    text.ends_with(['→', '⇒'])
        || text.ends_with("=>")
        || text.ends_with("->") && !text.ends_with("-->")
}

/// The trust in the numbers that follow `label`, if it calls them an answer.
pub(crate) fn trust(label: &str) -> Option<Trust> {
    let is_notebook_output = label.contains("]:") && label.trim_start().starts_with(['O', '[']);
    let mut trust = is_notebook_output.then_some(Trust::Own);
    for term in terms(label) {
        trust = match (term, trust) {
            (Term::Input, _) => None,
            (Term::Own, _) | (_, Some(Trust::Own)) => Some(Trust::Own),
            (Term::Expected, _) => Some(Trust::Expected),
            (Term::Output, _) => trust.or(Some(Trust::Output)),
            (Term::Sample, _) => trust,
            // The word for the answer must come last: not so in `정답 비율` or `answer within`.
            _ => None,
        };
    }
    trust
}

impl<'a> Row<'a> {
    /// The text after the row, up to the next digit.
    pub(crate) fn remark(&self) -> &'a str {
        self.trail.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default()
    }

    /// Whether a word stands right before it, so that its first number may be a title's: `Test 2`.
    pub(crate) fn follows_word(&self) -> bool {
        self.lead.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic)
    }

    /// The name that it is given as a value, as in `int N = 4;` or `"n": 4`.
    pub(crate) fn name(&self) -> Option<&'a str> {
        let name =
            self.lead.trim_end().strip_suffix(['=', ':'])?.trim_end_matches([' ', '"', '\'']);
        let is_computed = self.trail.trim_start().starts_with(['*', '+', '^']);
        let name = name.rsplit(|c: char| !c.is_ascii_alphabetic() && c != '_').next();
        name.filter(|_| self.len == 1 && !is_computed)
    }

    /// Whether it is a line of a judge's output for several cases: `#2 37`.
    pub(crate) fn is_numbered_answer(&self) -> bool {
        self.len > 1 && self.lead.ends_with('#') && terms(self.lead).all(|term| term == Term::Case)
    }

    /// Whether it only goes on with a list: the 37 of `17 and 37`.
    pub(crate) fn continues_list(&self) -> bool {
        ["", "and", "과", "와"].contains(&self.lead.trim_matches(|c: char| !c.is_alphanumeric()))
    }

    /// The trust in it, if its lead calls it an answer. It stands under `cases` cases.
    pub(crate) fn answer(&self, cases: usize) -> Option<Trust> {
        let signs = self.lead.rsplit(char::is_alphabetic).next().unwrap_or_default();
        let is_case_label = signs.contains('#') && signs.trim_end().ends_with(':');
        if self.is_numbered_answer() || is_case_label || (is_arrow(signs) && signs == self.lead) {
            return Some(if self.is_qualified() { Trust::Own } else { Trust::Output });
        }
        let trust = trust(self.lead)?;
        let is_sample = || terms(self.lead).any(|term| term == Term::Sample);
        let number = value(self.text);
        let is_ordinal = self.follows_word()
            && number.is_some_and(|number| number as usize <= cases || is_sample());
        let is_code = signs.contains(['+', '<', '≤']) || self.sets_up_variable();
        (!is_ordinal && !is_code).then(|| if self.is_qualified() { Trust::Own } else { trust })
    }

    /// Whether its sentence goes on in words that may make it a turn (`-> 2턴 후`), a wrong answer
    /// (`출력: 7 (오답)`) or anything else.
    fn is_qualified(&self) -> bool {
        let remark = self.remark();
        let clause = remark.split(|c: char| c.is_ascii_punctuation() || c == '←').next();
        let mut clause = terms(clause.unwrap_or_default()).take_while(|&term| term != Term::Own);
        let is_disowned = remark == self.trail && terms(remark).any(|term| term == Term::Own);
        is_disowned || (clause.any(|term| term == Term::Other) && remark.trim() != "and")
    }

    /// Whether this is code such as `ans = 0` or `int answer = 1`.
    fn sets_up_variable(&self) -> bool {
        /// The smallest number that programs commonly use for infinity.
        const INFINITY: i32 = 987_654_321;
        let is_start = value(self.text).is_some_and(|number| !(1..INFINITY).contains(&number));
        let has_type = self.lead.is_ascii() && terms(self.lead).next() == Some(Term::Other);
        self.lead.trim_end().ends_with('=') && (is_start || has_type)
    }
}

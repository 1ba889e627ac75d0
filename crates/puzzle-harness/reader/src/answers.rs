//! Compares the answers that an input gives with ours.
//!
//! People write answers under their cases, over them, or all in one place. The layout that agrees
//! with most of our answers is taken to be theirs, so that a layout alone never causes a note.

use super::claims::{Claim, Trust};
use super::error::{InputError, Note};

/// All the claims of an input.
#[derive(Clone, Debug, Default)]
pub(super) struct Answers {
    placed: Vec<Placed>,
    pub(super) bare_list: Option<BareList>,
}

/// A line with a number for each case above it, and no label. It could also be a row too many or a
/// header without rows, so it is the answers only if enough of it is right.
#[derive(Clone, Debug)]
pub(super) struct BareList {
    pub(super) values: Vec<Option<i64>>,
    pub(super) needed: usize,
    pub(super) otherwise: InputError,
}

#[derive(Clone, Copy, Debug)]
struct Placed {
    claim: Claim,
    line: usize,
    /// How many cases come before it.
    gap: usize,
}

/// Claims, each with the index of the case that it is for.
type Layout = Vec<(usize, Placed)>;

impl Answers {
    /// Adds a claim on `line`, which has `gap` cases before it.
    pub(super) fn add(&mut self, claim: Claim, line: usize, gap: usize) {
        if claim.trust != Trust::Own {
            self.placed.push(Placed { claim, line, gap });
        }
    }

    /// Forgets the unlabelled claims in `gaps`, where they may be counts or titles.
    pub(super) fn doubt(&mut self, gaps: std::ops::Range<usize>) {
        self.placed.retain(|it| it.claim.trust == Trust::Expected || !gaps.contains(&it.gap));
    }

    /// Refuses a [`BareList`] that is too far from `ours`. Without one, `ours` is not asked.
    pub(super) fn confirm(&self, ours: impl Iterator<Item = i64>) -> Result<(), InputError> {
        let Some(list) = &self.bare_list else { return Ok(()) };
        let right = list.values.iter().zip(ours).filter(|&(&given, ours)| given == Some(ours));
        if right.count() < list.needed { Err(list.otherwise.clone()) } else { Ok(()) }
    }

    /// A note for each case whose answer surely differs from what the input expects.
    pub(super) fn disagreements(&self, ours: &[i64]) -> Vec<Note> {
        let (Some(first), Some(last)) = (self.placed.first(), self.placed.last()) else {
            return Vec::new();
        };
        // If answers start over the first case and none follows the last, they are not underneath.
        let is_above = first.gap == 0 && last.gap < ours.len();
        let shares_line = self.placed.windows(2).any(|pair| pair[0].line == pair[1].line);
        let layouts = match self.listed(ours.len()) {
            Some(list) if shares_line => vec![list],
            list => {
                let under = self.beside(|gap| gap.checked_sub(1).filter(|_| !is_above));
                let over = self.beside(Some);
                // A list under all the cases may stop early.
                let short_list = self.placed.iter().copied().enumerate();
                let is_short = first.gap >= ours.len() && self.placed.len() < ours.len();
                let short_list = is_short.then(|| short_list.collect());
                list.into_iter().chain([under, over]).chain(short_list).collect()
            }
        };
        // Of equals, the earliest wins.
        let verdicts = layouts.into_iter().map(|layout| compare(layout, ours)).rev();
        verdicts.max_by_key(|(agreed, _)| *agreed).map_or_else(Vec::new, |(_, notes)| notes)
    }

    /// The layout in which each claim is for the case next to it, unless it names another.
    fn beside(&self, case_at: impl Fn(usize) -> Option<usize>) -> Layout {
        let case = |it: &Placed| match it.claim.ordinal {
            Some(ordinal) if (1..=it.gap).contains(&ordinal) => Some(ordinal - 1),
            _ => case_at(it.gap),
        };
        // Several answers on one line are not all for one case.
        let lines = self.placed.chunk_by(|a, b| a.line == b.line && a.claim.trust == b.claim.trust);
        let single = lines.filter(|line| line.len() == 1 || line[0].claim.ordinal.is_some());
        single.flatten().filter_map(|it| Some((case(it)?, *it))).collect()
    }

    /// The layout in which one place has an answer for each of several cases, if there is one.
    fn listed(&self, cases: usize) -> Option<Layout> {
        let gap = self.placed.last()?.gap;
        let place = self.placed.iter().filter(|it| it.gap == gap);
        let trust = place.clone().map(|it| it.claim.trust).max()?;
        let list: Layout =
            place.filter(|it| it.claim.trust == trust).copied().enumerate().collect();
        let is_in_order =
            list.iter().all(|(case, it)| it.claim.ordinal.is_none_or(|n| n == case + 1));
        (cases > 1 && list.len() == cases && is_in_order && (gap == 0 || gap >= cases))
            .then_some(list)
    }
}

/// How many cases agree with `ours` in `layout`, and a note for each that does not. Only a case's
/// most trusted claims count, and it agrees if any of them does.
fn compare(mut layout: Layout, ours: &[i64]) -> (usize, Vec<Note>) {
    layout.sort_by_key(|(case, it)| (*case, it.claim.trust));
    let (mut agreed, mut notes) = (0, Vec::new());
    for claims in layout.chunk_by(|a, b| a.0 == b.0) {
        let (case, best) = claims[claims.len() - 1];
        let Some(&ours) = ours.get(case) else { break };
        let mut trusted = claims.iter().filter(|(_, it)| it.claim.trust == best.claim.trust);
        if trusted.clone().any(|(_, it)| it.claim.value == ours) {
            agreed += 1;
        } else if let Some((_, sure)) = trusted.rfind(|(_, it)| it.claim.is_sure) {
            notes.push(Note::Miscopied { line: sure.line, expected: sure.claim.value, ours });
        }
    }
    (agreed, notes)
}

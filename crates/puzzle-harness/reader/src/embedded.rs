//! Frees a case from the text that shares its line, so that it can be read like any other:
//!
//! ```text
//! Case 2: 1 3 1 0 1 1 (a note)   →   Case 2: │ 1 3 1 0 1 1 │ a note
//! solve(n=1, m=3, d=1, "0 1 1")  →   solve │ 1 3 1 │ 0 1 1
//! ```

use std::ops::Range;

use super::case::CaseReader;
use super::label::{could_be_row, is_prose};
use super::line::{Line, REMARKS, is_padding};
use super::lines::Lines;
use super::runs::{numerals, runs};
use super::{named, wrapping};

impl CaseReader<'_> {
    /// If a case starts in `line`, returns `after` with the line's parts put back before it. The
    /// header is then a part of its own, with any cells that stand right behind it.
    pub(super) fn free_case<'a>(&self, line: &Line<'a>, after: &Lines<'a>) -> Option<Lines<'a>> {
        let mut after = after.clone();
        let renamed = named::rewrite(line, &mut after, self.format);
        let body =
            Some(renamed.as_deref().unwrap_or(line.body())).filter(|it| self.has_header(it))?;
        let mut parts = Vec::new();
        for part in wrapping::split(body) {
            let pieces = self.cut(&part.text);
            for (piece, number) in pieces.iter().zip(1..) {
                parts.extend(line.part(piece, part.ends_line && number == pieces.len()));
            }
        }

        let mut ahead = after.clone();
        ahead.put_back(parts.clone());
        let header = (0..parts.len())
            .position(|_| ahead.next().is_some_and(|part| self.starts_case(&part, &ahead)))?;
        let kept = (0..parts.len()).filter(|&at| at >= header || !is_in_label(&parts[at..]));
        after.put_back(kept.map(|at| parts[at].clone()).collect());
        Some(after)
    }

    /// The quick test for whether `text` has enough numbers together for a header.
    fn has_header(&self, text: &str) -> bool {
        let is_enough = |text| numerals(text).nth(self.format.header.len() - 1).is_some();
        let joins = |gap: &str| gap.starts_with(['&', '\\']) || !gap.contains(char::is_alphabetic);
        is_enough(text) && runs(text, joins).any(|run| is_enough(&text[run]))
    }

    /// Cuts `text` before and after each run of numbers that could start a case.
    fn cut(&self, text: &str) -> Vec<String> {
        let (mut pieces, mut done) = (Vec::new(), 0);
        for run in runs(text, |gap| gap.chars().all(is_padding)) {
            let Some(run) = self.case_in_run(text, run) else { continue };
            let label = &text[done..run.start];
            if could_be_row(label, self.format) {
                break;
            }
            pieces.push(label.to_owned());
            done = run.start;
            // Anything but a remark stays, to be refused with the numbers.
            if !is_remark(&text[run.end..]) {
                break;
            }
            pieces.push(text[run.clone()].to_owned());
            done = run.end;
        }
        pieces.push(text[done..].to_owned());
        pieces.retain(|piece| !piece.trim().is_empty());
        pieces
    }

    /// The part of a run in `text` that begins with a valid header, if there is one.
    fn case_in_run(&self, text: &str, run: Range<usize>) -> Option<Range<usize>> {
        let (before, numbers) = (&text[..run.start], Line::new(0, &text[run.clone()]));
        let is_sign = |lead: &str| lead.is_empty() || lead.ends_with([' ', ':', '=']);
        // The 2 of `Case 2:` belongs to the label.
        if before.strip_suffix('-').is_some_and(is_sign) || text[run.end..].starts_with(':') {
            return None;
        }
        // So does the 2 of `Case 2 3 3 1 …`, if only without it the run is a whole case.
        if let Some(second) = numerals(numbers.body()).nth(1)
            && before.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic)
            && !self.is_whole_case(&numbers)
            && self.is_whole_case(&Line::new(0, &numbers.body()[second.start..]))
        {
            return Some(run.start + second.start..run.end);
        }
        self.valid_header(&numbers).map(|_| run)
    }
}

/// Whether the first of `parts` is a few numbers inside a label, as in `Test (1, 2) of the day:`.
fn is_in_label(parts: &[Line]) -> bool {
    const FEW: usize = 3;
    let (part, is_before_text) = (&parts[0], parts.get(1).is_some_and(|next| !next.is_numbers()));
    let most = if is_before_text { FEW } else { FEW - 1 };
    part.is_fragment() && part.is_numbers() && part.words().count() <= most
}

/// Whether `rest`, which follows numbers, is set off from them as words are, and not as a damaged
/// cell is. [`Line`] takes off the remarks that have a comment marker.
fn is_remark(rest: &str) -> bool {
    let has_marker =
        REMARKS.iter().any(|marker| rest.trim_start().starts_with(marker.trim_start()));
    let Some(first) = rest.split(is_padding).find(|word| !word.is_empty()) else { return true };
    let is_sign = first.starts_with(['(', '[', '{', '<', '=', ':', '←', '→', '⇒', '※', '#'])
        || first.starts_with("->")
        || [".", "-", "--", "-->", "—"].contains(&first);
    let is_word = rest.starts_with(is_padding)
        && is_prose(first.trim_end_matches(|c: char| !c.is_alphabetic()));
    !has_marker && (is_sign || is_word)
}

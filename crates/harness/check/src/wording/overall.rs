//! What is said of a check as a whole: before and after its faults, or in their place.

use puzzle_words::say;

use super::Part::{Counts, Input, List, Output, Sentence};
use super::{ReportWriter, Section};
use crate::judge::Allowance;
use crate::rulebook::CARRY_OVER;

impl ReportWriter<'_> {
    pub(super) fn warnings(&self) -> Vec<Section> {
        let reads_file = self.program_info.reads_file.map(|line| Section {
            lead: say!("check-remove-line"),
            headline: say!("check-reads-file"),
            paragraphs: vec![vec![self.code(line), Sentence(say!("check-line-ignored"))]],
        });
        let writes_file = self.program_info.writes_file.map(|line| Section {
            lead: say!("check-remove-line"),
            headline: say!("check-writes-file"),
            paragraphs: vec![vec![self.code(line)]],
        });
        let had_series = self.report.coverage.iter().any(|(rule, _)| rule.id == CARRY_OVER.id);
        let reads_count = self.report.reads_count.then(|| Section {
            lead: say!("check-reads-count"),
            headline: say!("check-who-sends-count"),
            paragraphs: vec![vec![Sentence(if had_series {
                say!("check-count-sent")
            } else {
                say!("check-count-sent-alone")
            })]],
        });
        let sections = [self.added_headers(), reads_file, writes_file, reads_count];
        sections.into_iter().flatten().collect()
    }

    /// A right program may have such a warning, so it is shown only with a fault.
    pub(super) fn compiler_warnings(&self) -> Option<Section> {
        let warnings = &self.program_info.compiler_warnings;
        let parts = |&(line, words): &(u32, &str)| [self.code(line), Output(vec![words.into()])];
        (!warnings.is_empty() && !self.report.faults.is_empty()).then(|| Section {
            lead: say!("check-compiler-warns"),
            headline: say!("check-compiler-warns-why"),
            paragraphs: vec![warnings.iter().flat_map(parts).collect()],
        })
    }

    fn added_headers(&self) -> Option<Section> {
        let headers = self.program_info.added_headers;
        let lines: Vec<_> = headers.iter().map(|header| format!("`#include <{header}>`")).collect();
        (!headers.is_empty()).then(|| Section {
            lead: say!("check-add-header"),
            headline: say!("check-header-missing", lines = lines.join(", ")),
            paragraphs: vec![vec![Sentence(say!("check-header-added"))]],
        })
    }

    pub(super) fn pass(&self) -> Section {
        let report = self.report;
        let caveat = if self.is_plain() { say!("check-no-proof") } else { say!("check-coverage") };
        let coverage =
            report.coverage.iter().map(|&(rule, count)| (count, self.book.rule_name(rule)));
        let coverage = (!self.is_plain()).then(|| Counts(coverage.collect()));

        let time = report.slowest;
        let used = match report.most_memory {
            Some(bytes) => say!("check-time-and-memory", time, megabytes = bytes.div_ceil(1 << 20)),
            None => say!("check-time", time),
        };
        // The language of a command is only a guess.
        let allowed = self.program_info.allowance.filter(|_| !self.is_command());
        let allowed = allowed
            .map(|Allowance { seconds, megabytes }| say!("check-allowance", seconds, megabytes));
        Section {
            lead: say!("check-verdict", id = report.verdict().id()),
            headline: say!("check-passed", inputs = report.inputs),
            paragraphs: vec![
                vec![Sentence(caveat)],
                coverage.into_iter().collect(),
                [Some(used), allowed].into_iter().flatten().map(Sentence).collect(),
            ],
        }
    }

    pub(super) fn inconclusive(&self) -> Section {
        let report = self.report;
        let gaps = &self.report.gaps;
        let mut paragraphs = vec![Vec::new()];
        if !gaps.rules.is_empty() {
            let rules = gaps.rules.iter().map(|&rule| self.book.rule_name(rule)).collect();
            paragraphs.push(vec![Sentence(say!("check-untested-rules")), List(rules)]);
        }
        if gaps.large_inputs {
            paragraphs.push(vec![Sentence(say!("check-untested-sizes"))]);
        }
        if let Some((input, time)) = &gaps.unfinished {
            paragraphs.push(vec![Sentence(say!("check-unfinished", time)), Input(input.clone())]);
        }
        let advice = [
            Some(say!("check-raise-budget")),
            self.is_plain().then(|| say!("check-lower-size")),
            self.is_command().then(|| say!("check-file-is-quicker")),
        ];
        paragraphs.push(advice.into_iter().flatten().map(Sentence).collect());
        Section {
            lead: say!("check-verdict", id = report.verdict().id()),
            headline: say!("check-out-of-budget", inputs = report.inputs),
            paragraphs,
        }
    }

    pub(super) fn closing(&self) -> Vec<String> {
        let report = self.report;
        let has_faults = !report.faults.is_empty();
        let sentences = [
            (report.needed_care && !has_faults && self.is_command())
                .then(|| say!("check-ran-alone")),
            has_faults.then(|| say!("check-again")),
            Some(say!("check-runs", runs = report.runs, seed = report.seed)),
        ];
        sentences.into_iter().flatten().collect()
    }
}

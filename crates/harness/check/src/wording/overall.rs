//! What is said of a check as a whole: before and after its faults, or in their place.

use puzzle_words::say;
use solution_runner::Warning;

use super::Part::{self, Counts, Input, List, Output, Sentence};
use super::{ReportWriter, Section};
use crate::judge::Allowance;
use crate::rulebook::CARRY_OVER;
use crate::verdict::Verdict;

impl ReportWriter<'_> {
    /// What would fail at the judge, whatever the logic.
    pub(crate) fn warnings(&self) -> Vec<Section> {
        let mut warnings = Vec::new();
        let mut warn = |lead, headline, parts: Vec<Part>| {
            warnings.push(Section { lead, headline, paragraphs: vec![parts] });
        };
        let listing = self.listing.clone().unwrap_or_default();
        if !listing.added_headers.is_empty() {
            let lines = format!("`#include <{}>`", listing.added_headers.join(">`, `#include <"));
            let parts = vec![Sentence(say!("check-header-added"))];
            warn(say!("check-add-header"), say!("check-header-missing", lines), parts);
        }
        if let Some(line) = listing.reads_file {
            let parts = vec![self.code(line), Sentence(say!("check-line-ignored"))];
            warn(say!("check-remove-line"), say!("check-reads-file"), parts);
        }
        if let Some(line) = listing.writes_file {
            warn(say!("check-remove-line"), say!("check-writes-file"), vec![self.code(line)]);
        }
        if self.report.reads_count {
            let had_series = self.report.coverage.iter().any(|(rule, _)| rule.id == CARRY_OVER.id);
            let sent =
                if had_series { say!("check-count-sent") } else { say!("check-count-sent-alone") };
            warn(say!("check-reads-count"), say!("check-who-sends-count"), vec![Sentence(sent)]);
        }
        warnings
    }

    /// What the compiler has warned of, and whether that is the best lead, as the first fault has no
    /// other cause that is known. A right program may have such a slip, so it is shown only with a fault.
    pub(crate) fn slips(&self) -> Option<(Section, bool)> {
        let warnings = &self.listing.as_ref()?.warnings;
        let first_fault = self.report.faults.first().filter(|_| !warnings.is_empty())?;
        let parts =
            |Warning { line, words }: &Warning| [self.code(*line), Output(vec![words.clone()])];
        let section = Section {
            lead: say!("check-compiler-warns"),
            headline: say!("check-compiler-warns-why"),
            paragraphs: vec![warnings.iter().flat_map(parts).collect()],
        };
        Some((section, first_fault.is_weak()))
    }

    /// The verdict, if there is no fault.
    pub(crate) fn no_fault(&self) -> Option<Section> {
        let inputs = self.report.inputs;
        let verdict = self.report.verdict();
        let (headline, paragraphs) = match verdict {
            Verdict::NoDifference => (say!("check-passed", inputs), self.tested()),
            Verdict::Inconclusive => (say!("check-out-of-budget", inputs), self.untested()),
            _ => return None,
        };
        Some(Section { lead: say!("check-verdict", id = verdict.id()), headline, paragraphs })
    }

    fn tested(&self) -> Vec<Vec<Part>> {
        let mut paragraphs = if self.is_plain() {
            vec![vec![Sentence(say!("check-no-proof"))]]
        } else {
            let counts =
                self.report.coverage.iter().map(|&(rule, count)| (count, self.rule_name(rule)));
            vec![vec![Sentence(say!("check-coverage"))], vec![Counts(counts.collect())]]
        };
        let time = self.report.slowest;
        let mut costs = vec![Sentence(match self.report.most_memory {
            Some(bytes) => say!("check-time-and-memory", time, megabytes = bytes.div_ceil(1 << 20)),
            None => say!("check-time", time),
        })];
        // The language of a command is only a guess.
        if let (Some(Allowance { seconds, megabytes }), Some(_)) = (self.allowance, &self.listing) {
            costs.push(Sentence(say!("check-allowance", seconds, megabytes)));
        }
        paragraphs.push(costs);
        paragraphs
    }

    fn untested(&self) -> Vec<Vec<Part>> {
        let gaps = &self.report.gaps;
        let mut paragraphs = vec![Vec::new()];
        if !gaps.rules.is_empty() {
            let rules = gaps.rules.iter().map(|&rule| self.rule_name(rule)).collect();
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
            self.listing.is_none().then(|| say!("check-file-is-quicker")),
        ];
        paragraphs.push(advice.into_iter().flatten().map(Sentence).collect());
        paragraphs
    }

    pub(crate) fn closing(&self) -> Vec<String> {
        let report = self.report;
        let runs = say!("check-runs", runs = report.runs, seed = report.seed);
        if !report.faults.is_empty() {
            vec![say!("check-again"), runs]
        } else if report.needed_care && self.listing.is_none() {
            vec![say!("check-ran-alone"), runs]
        } else {
            vec![runs]
        }
    }
}

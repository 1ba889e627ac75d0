//! What a check found, for people and as JSON.

use std::fmt::Write;

use anstyle::Style;
use anyhow::Result;
use serde_json::{Value, json};
use solution_runner::{End, OUTPUT_CAP};

use super::Rule;
use super::lab::{Settings, Trial};
use super::rank::Suspect;
use super::subject::{Answer, Kind, Rulebook, Subject};
use super::verdict::{Outcome, Verdict};
use crate::words::{counted, listed};

/// Keys may be added within a version. Any other change needs a new one.
const JSON_VERSION: u32 = 1;
/// The most turns of the correct game that a report shows.
const MOST_TURNS: usize = 12;
const BOLD: Style = Style::new().bold();

pub(crate) struct Report<'a> {
    pub(super) subject: &'a dyn Subject,
    /// The first is the one to mend first. Empty if all passed.
    pub(super) findings: Vec<Finding>,
    pub(super) trials: Vec<Trial>,
    pub(super) runs: usize,
    pub(super) cut_short: bool,
    pub(super) settings: Settings,
}

/// One fault, with the trial that shows it.
pub(super) struct Finding {
    pub(super) trial: usize,
    /// The best first.
    pub(super) suspects: Vec<Suspect>,
    /// A different outcome of the same input.
    pub(super) other_outcome: Option<Outcome>,
}

impl Finding {
    /// The suspects that fit nearly as well as the best.
    fn rivals(&self) -> impl Iterator<Item = &Suspect> {
        let best = self.suspects.first().map_or(0.0, |best| best.score);
        self.suspects
            .iter()
            .skip(1)
            .take(2)
            .filter(move |rival| rival.score >= (best / 2.0).max(best - 10.0))
    }

    fn is_weak(&self) -> bool {
        let score = |index: usize| self.suspects.get(index).map_or(0.0, |suspect| suspect.score);
        self.other_outcome.is_some() || score(0) < 8.0 || score(0) < score(1) + 2.0
    }
}

impl Report<'_> {
    pub(crate) fn passed(&self) -> bool {
        self.findings.is_empty()
    }

    /// For each fault: a name, the input and the right answer.
    pub(crate) fn counter_examples(&self) -> impl Iterator<Item = (&str, &str, &Answer)> {
        self.findings.iter().map(|finding| {
            let Trial { probe, outcome } = &self.trials[finding.trial];
            (
                finding.suspects.first().map_or(outcome.verdict.id(), |suspect| suspect.rule),
                &*probe.input,
                &probe.answer,
            )
        })
    }

    /// How many inputs put each rule to the test.
    fn coverage(&self) -> impl Iterator<Item = (&'static Rule, usize)> {
        let book = self.subject.rulebook();
        let tested: Vec<_> =
            self.trials.iter().map(|trial| book.tested(&trial.probe.bearings)).collect();
        book.rules
            .iter()
            .map(move |rule| (rule, tested.iter().filter(|rules| rules.contains(rule.id)).count()))
    }

    pub(crate) fn json(&self) -> Value {
        let describe = |finding: Option<&Finding>| {
            let trial = finding.map(|finding| &self.trials[finding.trial]);
            let outcome = trial.map(|trial| &trial.outcome);
            json!({
                "verdict": outcome.map_or(Verdict::NoDifference, |outcome| outcome.verdict).id(),
                "input": trial.map(|trial| trial.probe.input.clone()),
                "expected": trial.map(|trial| trial.probe.answer.to_string()),
                "actual": outcome.map(|outcome| outcome.stdout.join("\n")),
                "stderr": outcome.map(|outcome| outcome.stderr.join("\n")),
                "last_line_right": outcome.map(|outcome| outcome.is_right),
                "rule": finding.and_then(|finding| finding.suspects.first()).map(|suspect| suspect.rule),
                "weak_evidence": finding.is_some_and(|finding| finding.is_weak() && outcome.is_some_and(|o| !o.is_right)),
                "nondeterministic": finding.is_some_and(|finding| finding.other_outcome.is_some()),
            })
        };
        let best = self.findings.iter().filter_map(|finding| finding.suspects.first());
        let mut rules = Vec::new();
        for rule in
            best.chain(self.findings.iter().flat_map(Finding::rivals)).map(|suspect| suspect.rule)
        {
            rules.extend(Some(rule).filter(|rule| !rules.contains(rule)));
        }
        let mut report = describe(self.findings.first());
        report["rules"] = json!(rules);
        report["faults"] = self.findings.iter().map(Some).map(describe).collect();
        report["coverage"] = self.coverage().map(|(rule, count)| (rule.id, count)).collect();
        report["runs"] = json!(self.runs);
        report["out_of_budget"] = json!(self.cut_short);
        report["seed"] = json!(self.settings.seed);
        report["version"] = json!(JSON_VERSION);
        report
    }

    /// The report, with styles that the terminal's stream strips where they are not wanted.
    pub(crate) fn text(&self) -> Result<String> {
        let mut out = String::new();
        match self.findings.split_first() {
            None => self.write_pass(&mut out)?,
            Some((first, more)) => {
                self.write_finding(&mut out, first)?;
                self.write_game(&mut out, first)?;
                for finding in more {
                    write!(out, "\n{BOLD}A separate fault.{BOLD:#} ")?;
                    self.write_finding(&mut out, finding)?;
                }
            }
        }
        let budget =
            if self.cut_short { " The budget ran out; a larger --budget tries more." } else { "" };
        writeln!(
            out,
            "\n{} with --seed {}.{budget}",
            counted(self.runs, "run"),
            self.settings.seed
        )?;
        Ok(out)
    }

    fn write_pass(&self, out: &mut String) -> Result<()> {
        let inputs = counted(self.trials.len(), "input");
        writeln!(
            out,
            "{BOLD}no-difference{BOLD:#}: your program gave the right answer on {inputs}."
        )?;
        writeln!(out, "That is evidence, not proof.")?;
        if self.coverage().next().is_some() {
            writeln!(out, "Inputs that put each rule to the test:\n")?;
        }
        self.coverage().try_for_each(|(rule, count)| {
            writeln!(out, "  {count:>5}  {} ({})", rule.id, rule.korean)
        })?;
        let slowest =
            self.trials.iter().map(|trial| trial.outcome.time.as_secs()).fold(0, u64::max);
        if slowest >= 1 {
            writeln!(
                out,
                "\nIts slowest run took over {slowest} s, which the judge may not allow; try --timeout 1."
            )?;
        }
        Ok(())
    }

    fn write_finding(&self, out: &mut String, finding: &Finding) -> Result<()> {
        let Trial { probe, outcome } = &self.trials[finding.trial];
        writeln!(out, "{BOLD}{}{BOLD:#} on this input:\n", outcome.verdict.id())?;
        probe.input.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        let [expected, actual] = [probe.answer.to_string(), self.actual(outcome)]
            .map(|text| text.replace('\n', "\n            "));
        writeln!(out, "\n  Expected: {expected}\n  Actual:   {actual}")?;
        match outcome.verdict {
            Verdict::Crash => quote(out, "Its standard error ends:", &outcome.stderr)?,
            Verdict::BadOutput => quote(out, "Its output ends:", &outcome.stdout)?,
            _ => {}
        }
        if outcome.verdict == Verdict::BadOutput
            && outcome.stdout.last().is_some_and(|line| line.starts_with("#1"))
        {
            writeln!(
                out,
                "  A program that reads a count T and prints `#1 answer` needs --numbered."
            )?;
        }
        if let Some(other) = &finding.other_outcome {
            writeln!(
                out,
                "\n{BOLD}It answers differently on the same input{BOLD:#}: another run gave {}.",
                self.actual(other)
            )?;
            writeln!(
                out,
                "Look for uninitialised memory, an index out of bounds, or the order of a set or map."
            )?;
        }
        match finding.suspects.first() {
            Some(best) => write_suspect(self.subject.rulebook(), out, finding, best)?,
            None if outcome.is_right => {
                writeln!(out, "\nPrint only the answer; debug prints can go to standard error.")?
            }
            None if self.trials.iter().all(|trial| !trial.outcome.is_right) => writeln!(
                out,
                "\nIt fails on every input, so the evidence against any one rule is weak. Does it read one\ncase from standard input? If it expects a count T first, add --numbered."
            )?,
            None if self.subject.rulebook().rules.is_empty() => {}
            None => writeln!(out, "\nThe evidence is too weak to name a rule.")?,
        }
        Ok(())
    }

    fn actual(&self, outcome: &Outcome) -> String {
        match (outcome.end, outcome.answer) {
            (End::TimedOut, _) => format!("no answer within {:.1?}", outcome.time),
            (End::Flooded, _) => {
                format!("over {} MiB of output, so it was stopped", OUTPUT_CAP >> 20)
            }
            (End::Crashed(status), _) => format!("a crash ({status})"),
            (_, Some(answer)) if outcome.verdict != Verdict::BadOutput => answer.to_string(),
            (_, Some(_)) if outcome.is_right => {
                "more than the answer, though its last line is right".into()
            }
            (_, Some(_)) => "more than the answer, and its last line is wrong".into(),
            (_, None) if outcome.stdout.is_empty() => "no output".into(),
            (_, None) if outcome.verdict != Verdict::BadOutput => outcome.stdout.join("\n"),
            (_, None) => "output whose last line is not the answer".into(),
        }
    }

    fn write_game(&self, out: &mut String, finding: &Finding) -> Result<()> {
        let probe = &self.trials[finding.trial].probe;
        let Some((game, is_whole)) = self.subject.game(probe, MOST_TURNS)? else { return Ok(()) };
        let part = if !is_whole {
            format!(" (the first {MOST_TURNS} turns; `trace` shows all)")
        } else {
            String::new()
        };
        writeln!(out, "\n{BOLD}The correct game on this input{BOLD:#}{part}")?;
        out.push_str(&game);
        Ok(())
    }
}

fn quote(out: &mut String, heading: &str, lines: &[String]) -> std::fmt::Result {
    if !lines.is_empty() {
        writeln!(out, "  {heading}")?;
    }
    lines.iter().try_for_each(|line| writeln!(out, "    | {line}"))
}

fn write_suspect(
    book: &Rulebook,
    out: &mut String,
    finding: &Finding,
    best: &Suspect,
) -> std::fmt::Result {
    let Some(rule) = book.rule(best.rule) else {
        return Ok(());
    };
    let lead = if finding.is_weak() {
        "The evidence is weak, but it points to"
    } else {
        "Rule most likely broken:"
    };
    writeln!(out, "\n{lead} {BOLD}{}{BOLD:#} ({})", rule.id, rule.korean)?;
    writeln!(out, "  {}\n  Usual causes: {}.", rule.statement, rule.causes)?;

    let clue = &book.clues[best.clues[0]];
    let is_one = best.clues.len() == 1;
    let mut inputs = match clue.kind {
        Kind::WhatIf if !is_one => format!("that exercise `{}`", clue.rule),
        Kind::WhatIf if best.broad => format!("whose game would differ if {}", clue.what),
        Kind::WhatIf => format!("whose answer would change if {}", clue.what),
        _ => format!("where {}", clue.what),
    };
    if let Some(setting) = best.setting {
        inputs = format!("where {} and {inputs}", book.clues[setting].what);
    }
    let (with, without) = (best.with, best.without);
    writeln!(out, "  Evidence: it failed {} of {} inputs {inputs},", with.failed, with.of)?;
    write!(out, "  and {} of {} others.", without.failed, without.of)?;
    if is_one && best.foretold > 0 {
        write!(out, " On {}, it printed exactly what that mistake gives.", best.foretold)?;
    }
    writeln!(out)?;
    if finding.rivals().next().is_some() {
        writeln!(
            out,
            "  Also possible: {}.",
            listed(finding.rivals().map(|suspect| suspect.rule))
        )?;
    }
    Ok(())
}

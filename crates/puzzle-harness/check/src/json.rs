//! A report as JSON.

use puzzle_replay::grid_json;
use serde_json::{Value, json};

use super::account::Dossier;
use super::findings::{Fault, Report, Trouble};
use super::protocol::numbers;

/// Keys may be added within a version. Any other change needs a new one.
const VERSION: u32 = 1;

/// The report, as `--json` prints it.
pub fn json(report: &Report, dossier: &Dossier) -> Value {
    let mut json = fault(report.faults.first());
    json["verdict"] = json!(report.verdict().id());
    json["rules"] = json!(rules(report));
    json["faults"] = report.faults.iter().map(Some).map(fault).collect();
    json["notes"] = notes(report, dossier);
    json["coverage"] = report.coverage.iter().map(|&(rule, count)| (rule.id, count)).collect();
    json["untested"] = report.gaps.rules.iter().map(|rule| rule.id).collect();
    json["runs"] = json!(report.runs);
    json["out_of_budget"] = json!(report.out_of_budget);
    json["seed"] = json!(report.seed);
    json["version"] = json!(VERSION);
    json
}

fn fault(fault: Option<&Fault>) -> Value {
    let outcome = fault.map(|fault| &fault.outcome);
    json!({
        "verdict": outcome.map(|outcome| outcome.verdict.id()),
        "input": fault.map(|fault| &fault.input),
        "expected": fault.map(|fault| fault.expected.to_string()),
        "actual": outcome.map(|outcome| outcome.stdout.join("\n")),
        "stderr": outcome.map(|outcome| outcome.stderr.join("\n")),
        "last_line_right": fault.map(last_line_right),
        "rule": fault.and_then(|fault| fault.blame.as_ref()).map(|blame| blame.rule.id),
        "weak_evidence": fault.is_some_and(Fault::is_weak),
        "nondeterministic": fault.is_some_and(|fault| fault.other_outcome.is_some()),
        "line": fault.and_then(|fault| fault.line),
        "board": fault.and_then(|fault| fault.board.as_ref()).map(|board| json!({
            "turn": board.turn,
            "expected": grid_json(&board.expected),
            "actual": grid_json(&board.actual),
        })),
    })
}

fn last_line_right(fault: &Fault) -> bool {
    let last = fault.outcome.stdout.last().and_then(|line| numbers(line).last());
    fault.outcome.is_right && last == fault.outcome.answer
}

/// The rule of each fault, and then their rivals.
fn rules(report: &Report) -> Vec<&'static str> {
    let blames = || report.faults.iter().filter_map(|fault| fault.blame.as_ref());
    let rivals = blames().flat_map(|blame| blame.rivals.iter().copied());
    let mut rules = Vec::new();
    for rule in blames().map(|blame| blame.rule.id).chain(rivals) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
}

fn notes(report: &Report, dossier: &Dossier) -> Value {
    let trouble = report.trouble.and_then(|trouble| match trouble {
        Trouble::IgnoresInput => Some("ignores-input"),
        Trouble::ReadsTooMuch => Some("reads-too-much"),
        Trouble::OtherPuzzle(_) => Some("other-puzzle"),
        Trouble::FailsEverything => None,
    });
    let is_noisy =
        report.trouble.is_none() && report.faults.iter().any(|fault| fault.outcome.is_noisy());
    let lineless =
        [report.reads_count.then_some("reads-count"), trouble, is_noisy.then_some("extra-output")];
    let reads_file = dossier.reads_file.map(|line| json!({ "id": "reads-file", "line": line }));
    reads_file
        .into_iter()
        .chain(lineless.into_iter().flatten().map(|id| json!({ "id": id, "line": null })))
        .collect()
}

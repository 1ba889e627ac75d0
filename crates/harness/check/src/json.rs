//! A report as JSON.

use gridwalk::Pos;
use puzzle_replay::json::merged;
use puzzle_replay::{Difference, Fact, Name, Part, grid_json, place_json};
use serde_json::{Value, json};

use crate::findings::{Evidence, Fault, Trouble};
use crate::protocol::numbers;
use crate::rulebook::Rulebook;
use crate::state::WrongPart;
use crate::wording::ReportWriter;

/// Keys may be added within a version. Any other change needs a new one.
const VERSION: u32 = 1;

impl ReportWriter<'_> {
    /// The report, as `--json` prints it.
    pub fn json(&self) -> Value {
        let Self { report, book, .. } = *self;
        let whole = json!({
            "verdict": report.verdict().id(),
            "rules": Value::from_iter(report.faults.iter().filter_map(Fault::rule)),
            "faults": Value::from_iter(report.faults.iter().map(|one| fault(Some(one), book))),
            "notes": self.notes(),
            "coverage": Value::from_iter(report.coverage.iter().map(|&(rule, count)| (rule.id, count))),
            "untested": Value::from_iter(report.gaps.rules.iter().map(|rule| rule.id)),
            "runs": report.runs,
            "out_of_budget": report.out_of_budget,
            "seed": report.seed,
            "version": VERSION,
        });
        merged(fault(report.faults.first(), book), whole)
    }

    fn notes(&self) -> Value {
        let report = self.report;
        let listing = self.listing.clone().unwrap_or_default();
        let warnings = listing.warnings.iter().filter(|_| !report.faults.is_empty());
        let mut notes: Vec<_> =
            warnings.map(|slip| ("compiler-warning", Some(slip.line))).collect();
        notes.extend(listing.reads_file.map(|line| ("reads-file", Some(line))));
        let prints_more = |fault: &Fault| fault.outcome.is_noisy() && !fault.outcome.has_fraction();
        let lineless = [
            ("reads-count", report.reads_count),
            ("ignores-input", report.trouble == Some(Trouble::IgnoresInput)),
            ("reads-too-much", report.trouble == Some(Trouble::ReadsTooMuch)),
            ("other-puzzle", matches!(report.trouble, Some(Trouble::OtherPuzzle(_)))),
            ("extra-output", report.trouble.is_none() && report.faults.iter().any(prints_more)),
            ("missing-header", !listing.added_headers.is_empty()),
        ];
        notes.extend(lineless.into_iter().filter(|&(_, holds)| holds).map(|(id, _)| (id, None)));
        notes.into_iter().map(|(id, line)| json!({ "id": id, "line": line })).collect()
    }
}

fn fault(fault: Option<&Fault>, book: &Rulebook) -> Value {
    let (acts_as, situation) = match fault.and_then(Fault::evidence) {
        Some(&Evidence::ActsAsIf { mistake, .. }) => (Some(book.mistakes[mistake].id), None),
        Some(&Evidence::OnlyWhen(need)) => (None, Some(book.situations[need.situation].id)),
        _ => (None, None),
    };
    let stack = fault
        .map_or(&[][..], |fault| fault.write.as_ref().map_or(&fault.stack, |write| &write.stack));
    let outcome = fault.map(|fault| &fault.outcome);
    json!({
        "verdict": outcome.map(|outcome| outcome.verdict.id()),
        "input": fault.map(|fault| &fault.input),
        "expected": fault.map(|fault| fault.expected.to_string()),
        "actual": outcome.map(|outcome| outcome.stdout.join("\n")),
        "stderr": outcome.map(|outcome| outcome.stderr.join("\n")),
        "last_line_right": fault.map(last_line_right),
        "rule": fault.and_then(Fault::rule),
        "acts_as": acts_as,
        "situation": situation,
        "turn": fault.and_then(|fault| fault.turn),
        "in_play": fault.map(|fault| in_play(fault, book)).unwrap_or_default(),
        "weak_evidence": fault.is_some_and(Fault::is_weak),
        "nondeterministic": fault.is_some_and(|fault| fault.other_outcome.is_some()),
        "line": stack.first(),
        "calls": stack.get(1..).unwrap_or_default(),
        "state": fault.and_then(state),
        "choice": fault.and_then(|fault| fault.choice.as_ref()).map(|detour| json!({
            "what": detour.choice.id(),
            "expected": candidate(&detour.right.cells),
            "actual": candidate(&detour.own.cells),
            "details": [detour.right.detail, detour.own.detail],
        })),
        "board": fault.and_then(board),
    })
}

fn state(fault: &Fault) -> Option<Value> {
    let legend = &fault.recording.as_ref().filter(|_| !fault.differences.is_empty())?.legend;
    let fact = |fact| match fact {
        Fact::Place(place) => json!(place.map(place_json)),
        Fact::Number(number) => json!(number),
    };
    let difference = |WrongPart { difference, variable, is_unordered }: &WrongPart| {
        let &Difference { part, expected, actual } = difference;
        let part = match part {
            Part::Place(piece) if *is_unordered => Part::Place(Name { number: 0, ..piece }),
            _ => part,
        };
        let what = puzzle_words::Language::English.during(|| part.said(legend));
        json!({ "what": what, "variable": variable, "expected": fact(expected), "actual": fact(actual) })
    };
    let differences: Value = fault.differences.iter().map(difference).collect();
    Some(json!({ "turn": fault.turn, "differences": differences }))
}

/// Both boards, where a board is all of the state.
fn board(fault: &Fault) -> Option<Value> {
    let (own, right, turn) = fault.parting().filter(|(own, ..)| !own.is_model)?;
    let [expected, actual] =
        [right, &own.recording].map(|game| grid_json(&game.frames[turn].state().numbers()));
    let has_pieces = right.frames.iter().any(|frame| !frame.state().pieces.is_empty());
    (!has_pieces).then(|| json!({ "turn": turn, "expected": expected, "actual": actual }))
}

/// A place, or else a list of them.
fn candidate(cells: &[Pos]) -> Value {
    match cells {
        &[only] => place_json(only),
        _ => cells.iter().copied().map(place_json).collect(),
    }
}

fn last_line_right(Fault { outcome, expected, .. }: &Fault) -> bool {
    let last = outcome.stdout.last().and_then(|line| numbers(line).last());
    outcome.is_right && last == numbers(expected.text()).last()
}

/// The ids of the rules that the situations of the first wrong turn put to the test.
fn in_play(fault: &Fault, book: &Rulebook) -> Vec<&'static str> {
    let is_in_play =
        |id: &&str| fault.in_play.iter().any(|&situation| book.situations[situation].rule == *id);
    book.rules.iter().map(|rule| rule.id).filter(is_in_play).collect()
}

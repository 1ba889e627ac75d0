//! Lays out a report for the viewer, whose `report.js` draws it.

mod private;

use std::time::{SystemTime, UNIX_EPOCH};

pub use private::Private;
use puzzle_replay::Part::Cell;
use puzzle_replay::{data, html};
use puzzle_words::say;
use serde_json::{Value, json};

use super::findings::{Fault, Report};
use super::verdict::Verdict;
use super::wording::{FaultText, Part, ProgramInfo, ReportText, Section, report_text};
use crate::rulebook::Rulebook;

/// Which check a page is of.
pub struct PageHeading<'a> {
    /// The program's file or command.
    pub program: &'a str,
    /// The puzzle's title, if the puzzle is known.
    pub puzzle: Option<&'a str>,
    /// What to leave out.
    pub private: &'a Private,
    /// When the check ended.
    pub made: SystemTime,
}

/// The report as a page, on which the game of each counter-example can be played.
pub fn page(
    heading: &PageHeading,
    report: &Report,
    book: &Rulebook,
    program_info: &ProgramInfo,
) -> String {
    let ReportText { slips, slips_lead, warnings, faults, no_fault, closing } =
        report_text(report, book, program_info);
    let tone = if report.verdict() == Verdict::NoDifference { "gain" } else { "harm" };
    let faults = faults.iter().zip(&report.faults).zip(1..);
    let findings =
        faults.map(|((told, fault), number)| finding(told, fault, tab(book, fault, number)));
    let findings: Value = findings.chain(no_fault.map(|text| section(&text, tone))).collect();

    // What would push a fault off the first screen is folded, unless it may be the cause.
    let warning = |told: &Section, is_folded: bool| {
        let mut warning = section(told, "harm");
        warning["isFolded"] = json!(is_folded);
        warning
    };
    let warnings = warnings.iter().map(|text| warning(text, !report.faults.is_empty()));
    let warnings: Value =
        slips.iter().map(|text| warning(text, !slips_lead)).chain(warnings).collect();
    whole(heading, json!({ "warnings": warnings, "findings": findings, "closing": closing }))
}

/// The page of a check that came to no report, for the reason that `error` gives.
pub fn failure_page(heading: &PageHeading, error: &str) -> String {
    let mut lines = error.lines().map(String::from);
    let lead = say!("page-no-verdict");
    let headline = lines.next().unwrap_or_default();
    let rest: Vec<_> = lines.skip_while(String::is_empty).collect();
    let paragraphs = (!rest.is_empty()).then(|| vec![Part::Output(rest)]).into_iter().collect();
    let finding = section(&Section { lead, headline, paragraphs }, "harm");
    whole(heading, json!({ "warnings": [], "findings": [finding], "closing": [] }))
}

fn whole(
    PageHeading { program, puzzle, private, made }: &PageHeading,
    mut report: Value,
) -> String {
    private.hide_in(&mut report);
    let title = say!("page-report-on-file", file = program);
    let made = made.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    html::page(
        &title,
        puzzle.map(String::from).as_slice(),
        json!({ "report": report, "made": made }),
    )
}

/// A short name, by which to pick one fault of several.
fn tab(book: &Rulebook, fault: &Fault, number: usize) -> String {
    let Some(blame) = &fault.blame else { return say!("page-fault", number) };
    say!("page-fault-of-rule", number, rule = book.short_rule_name(blame.rule))
}

/// A fault: first the rule, what the program did and where, then its game, and then the rest.
fn finding(told: &FaultText, fault: &Fault, tab: String) -> Value {
    let FaultText { lead, headline, rule, line, wrong_turn, run, evidence, .. } = told;
    let stdout = &run.stdout;
    let stderr = &run.stderr;
    let nothing = &Vec::new();
    // With no line and no known message, as in another language, only all of it can tell of a crash.
    let is_unexplained = run.last_words.is_empty() && line.is_empty();
    let (message, stdout, stderr) = match fault.outcome.verdict {
        Verdict::BadOutput => (stdout, nothing, stderr),
        Verdict::Crash if is_unexplained => (stderr, stdout, nothing),
        _ => (&run.last_words, stdout, stderr),
    };
    json!({
        "tone": "target",
        "lead": lead,
        "headline": headline,
        "summary": paragraphs([rule, &run.answers, message, line, wrong_turn]),
        "details": paragraphs([&run.input, stdout, stderr, &run.variation, evidence]),
        "tab": tab,
        "game": game(fault),
    })
}

/// What `viewer/game.js` takes. `None` if the puzzle has no game to show, or it is too large.
fn game(fault: &Fault) -> Option<Value> {
    let right = fault.recording.as_ref()?;
    let other = fault.other_game.as_ref();
    let beside = other.map(|other| &other.recording.frames[..]);
    let frames = right.frames.iter().cloned();
    let mut game = data::game(right.legend, right.frames[0].state(), frames, beside).ok()?;
    game["titles"] =
        other.map_or_else(|| json!([say!("check-game")]), |other| json!(other.titles()));
    game["length"] = json!(data::length(right.length()));
    game["firstWrong"] = json!(fault.turn);
    game["wrongStep"] = json!(other.map(|other| other.step + 1));
    if let Some(Cell(_, cell)) = fault.differences.first().map(|wrong| wrong.difference.part) {
        game["wrongCell"] = json!([cell.row, cell.col]);
    }
    Some(game)
}

/// Anything else, in the order in which it is told.
fn section(told: &Section, tone: &str) -> Value {
    let Section { lead, headline, .. } = told;
    let summary = paragraphs(&told.paragraphs);
    json!({ "tone": tone, "lead": lead, "headline": headline, "summary": summary, "details": [] })
}

fn paragraphs<'a>(all: impl IntoIterator<Item = &'a Vec<Part>>) -> Value {
    all.into_iter().filter_map(|parts| paragraph(parts)).collect()
}

/// `None` if it is empty, or is about a picture that is drawn in text.
fn paragraph(parts: &[Part]) -> Option<Value> {
    parts.iter().map(part).collect::<Option<_>>().filter(|_| !parts.is_empty())
}

/// Its kind and its content.
fn part(part: &Part) -> Option<Value> {
    Some(match part {
        Part::Sentence(text) => json!(["sentence", text]),
        Part::Heading(text) => json!(["heading", text]),
        Part::List(items) => json!(["list", items]),
        Part::Counts(items) => json!(["counts", items]),
        Part::Code { place, text } => json!(["code", { "place": place, "text": text }]),
        Part::Input(input) => json!(["input", input]),
        Part::Answers(answers) => json!(["answers", answers]),
        Part::Output(lines) => json!(["output", lines.join("\n")]),
        Part::Boards(_) | Part::Game(_) => return None,
    })
}

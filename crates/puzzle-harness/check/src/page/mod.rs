//! Lays out an account for the viewer, whose `report.js` draws it.

mod games;
mod order;

use std::time::{SystemTime, UNIX_EPOCH};

use puzzle_replay::html;
use puzzle_words::{Language, say};
use serde_json::{Value, json};

use self::order::{Order, crash_message, order};
use super::account::{Part, Particulars, Section, account};
use super::findings::{Fault, Report};
use super::verdict::Verdict;
use crate::book::Book;

/// Which check a page is of.
pub struct Heading {
    /// The program's file or command, if one was given.
    pub program: Option<String>,
    /// The puzzle's title, if the puzzle is known.
    pub puzzle: Option<String>,
    /// When the check ended.
    pub made: SystemTime,
}

/// The report as a page, on which the game of each counter-example can be played.
pub fn page(heading: &Heading, report: &Report, book: &Book, particulars: &Particulars) -> String {
    let account = account(report, book, particulars);
    let findings: Value = match report.verdict() {
        Verdict::NoDifference => account.findings.iter().map(|it| section(it, "gain")).collect(),
        Verdict::Inconclusive => account.findings.iter().map(|it| section(it, "harm")).collect(),
        _ => {
            let faults = account.findings.iter().zip(&report.faults).zip(1..);
            faults.map(|((told, fault), number)| finding(told, fault, number)).collect()
        }
    };
    let warnings: Value = account.warnings.iter().map(|it| section(it, "harm")).collect();
    whole(
        heading,
        json!({ "warnings": warnings, "findings": findings, "closing": account.closing }),
    )
}

/// The page of a check that came to no report, for the reason that `error` gives.
pub fn failure_page(heading: &Heading, error: &str) -> String {
    let mut lines = error.lines().map(String::from);
    let (lead, headline) = (say!("page-no-verdict"), lines.next().unwrap_or_default());
    let rest: Vec<_> = lines.skip_while(String::is_empty).collect();
    let paragraphs = (!rest.is_empty()).then(|| vec![Part::Output(rest)]).into_iter().collect();
    let finding = section(&Section { lead, headline, paragraphs }, "harm");
    whole(heading, json!({ "warnings": [], "findings": [finding], "closing": [] }))
}

fn whole(Heading { program, puzzle, made }: &Heading, report: Value) -> String {
    let title = match program {
        Some(file) => say!("page-report-on-file", file),
        None => say!("page-report"),
    };
    let made = made.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    html::page(&title, puzzle.as_slice(), json!({ "report": report, "made": made }))
}

/// A short name, by which to pick one fault of several.
fn tab(fault: &Fault, number: usize) -> String {
    let Some(blame) = &fault.blame else { return say!("page-fault", number) };
    let rule =
        if Language::current() == Language::Korean { blame.rule.korean } else { blame.rule.id };
    say!("page-fault-of-rule", number, rule)
}

/// A fault, with its game.
fn finding(told: &Section, fault: &Fault, number: usize) -> Value {
    let message = crash_message(fault);
    let mut finding = card(told, "target", order(&told.paragraphs, fault, &message));
    finding["tab"] = json!(tab(fault, number));
    finding["game"] = json!(games::game(fault));
    finding
}

/// Anything else, in the order in which it is told.
fn section(told: &Section, tone: &str) -> Value {
    let summary = told.paragraphs.iter().map(Vec::as_slice).collect();
    card(told, tone, Order { summary, details: Vec::new() })
}

fn card(Section { lead, headline, .. }: &Section, tone: &str, order: Order) -> Value {
    let [summary, details] = [order.summary, order.details]
        .map(|group| group.into_iter().filter_map(paragraph).collect::<Value>());
    json!({ "tone": tone, "lead": lead, "headline": headline, "summary": summary, "details": details })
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
        Part::Boards(_) | Part::Turn(_) | Part::Game(_) => return None,
    })
}

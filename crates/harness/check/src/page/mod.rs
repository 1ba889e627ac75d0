//! Lays out a report for the viewer, whose `report.js` draws it.

mod private;

use std::path::{Path, is_separator};
use std::time::{SystemTime, UNIX_EPOCH};

use puzzle_replay::Part::Cell;
use puzzle_replay::json::merged;
use puzzle_replay::{data, html};
use puzzle_text::visible;
use puzzle_words::say;
use serde_json::{Value, json};

use self::private::Private;
use crate::findings::Fault;
use crate::verdict::Verdict;
use crate::wording::{Part, ReportWriter, Section};

/// Which check a page is of.
pub struct PageHeading {
    /// The puzzle's title, if the puzzle is known.
    pub puzzle: Option<String>,
    /// The program's file or command, as it was typed but for its folders.
    program: String,
    private: Private,
}

impl PageHeading {
    /// That of the program which these `words` gave, for a user with this `home`.
    pub fn new(words: &[impl AsRef<str>], home: Option<&Path>, puzzle: Option<String>) -> Self {
        const MOST_CHARACTERS: usize = 60;
        let private = Private::new(home, words);
        let name = |word| private.hide(word).rsplit(is_separator).next().map(String::from);
        let names: Vec<_> = words.iter().map(AsRef::as_ref).filter_map(name).collect();
        Self { puzzle, program: visible(&names.join(" "), MOST_CHARACTERS), private }
    }

    /// The page of a check that came to no report, for the reason that `error` gives.
    pub fn failure_page(&self, error: &str, made: SystemTime) -> String {
        let mut lines = error.lines().map(String::from);
        let lead = say!("page-no-verdict");
        let headline = lines.next().unwrap_or_default();
        let rest: Vec<_> = lines.skip_while(String::is_empty).collect();
        let paragraphs = if rest.is_empty() { Vec::new() } else { vec![vec![Part::Output(rest)]] };
        let finding = section(&Section { lead, headline, paragraphs }, "harm");
        self.page(json!({ "warnings": [], "findings": [finding], "closing": [] }), made)
    }

    fn page(&self, mut report: Value, made: SystemTime) -> String {
        self.private.hide_in(&mut report);
        let title = say!("page-report-on-file", file = &self.program);
        let made = made.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        html::page(&title, self.puzzle.as_slice(), json!({ "report": report, "made": made }))
    }
}

impl ReportWriter<'_> {
    /// The report as a page, on which the game of each counter-example can be played.
    pub fn page(&self, heading: &PageHeading, made: SystemTime) -> String {
        let faults = &self.report.faults;
        let tone = if self.report.verdict() == Verdict::NoDifference { "gain" } else { "harm" };
        let findings = faults.iter().zip(1..).map(|(fault, number)| self.finding(fault, number));
        let findings: Value =
            findings.chain(self.no_fault().map(|told| section(&told, tone))).collect();

        // What would push a fault off the first screen is folded, unless it may be the cause.
        let warning = |(told, is_open): (Section, bool)| {
            merged(section(&told, "harm"), json!({ "isFolded": !is_open }))
        };
        let others = self.warnings().into_iter().map(|told| (told, faults.is_empty()));
        let warnings: Value = self.slips().into_iter().chain(others).map(warning).collect();
        let closing = self.closing();
        heading
            .page(json!({ "warnings": warnings, "findings": findings, "closing": closing }), made)
    }

    /// A fault: first the rule, what the program did and where, then its game, and then the rest.
    fn finding(&self, fault: &Fault, number: usize) -> Value {
        let mut told = self.fault(fault, number);
        // With no line and no known message, as in another language, only all of it can tell of a crash.
        let is_unexplained = told.last_words.is_empty() && fault.stack.is_empty();
        let message = std::mem::take(match fault.outcome.verdict {
            Verdict::BadOutput => &mut told.stdout,
            Verdict::Crash if is_unexplained => &mut told.stderr,
            _ => &mut told.last_words,
        });
        let details = [told.input, told.stdout, told.stderr, told.variation, told.evidence];
        json!({
            "tone": "target",
            "lead": told.lead,
            "headline": told.headline,
            "summary": paragraphs(&[told.cause, told.answers, message, told.wrong_turn]),
            "details": paragraphs(&details),
            "tab": match fault.blame.as_ref().map(|blame| self.short_rule_name(blame.rule)) {
                Some(rule) => say!("page-fault-of-rule", number, rule),
                None => say!("page-fault", number),
            },
            "game": game(fault),
        })
    }
}

/// What `viewer/game.js` takes. `None` if the puzzle has no game to show, or it is too large.
fn game(fault: &Fault) -> Option<Value> {
    let right = fault.recording.as_ref()?;
    let other = fault.other_game.as_ref();
    let beside = other.map(|other| &other.recording.frames[..]);
    let frames = right.frames.iter().cloned();
    let mut game =
        data::game(right.legend, right.length(), right.frames[0].state(), frames, beside).ok()?;
    game["titles"] =
        other.map_or_else(|| json!([say!("check-game")]), |other| json!(other.titles()));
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

/// Those that are not empty. A page draws its own pictures.
fn paragraphs(all: &[Vec<Part>]) -> Value {
    let filled = all.iter().filter(|parts| !parts.is_empty());
    filled.map(|parts| parts.iter().filter_map(part).collect::<Value>()).collect()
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

//! A report in words, as parts that a printer only has to lay out.

mod evidence;
mod fault;
mod overall;
mod run;
mod turn;

use puzzle_text::visible;
use puzzle_words::{Language, say};

pub(crate) use self::fault::FaultText;
use super::findings::{Fault, Report};
use super::judge::Allowance;
use super::verdict::Verdict;
use crate::rulebook::{Rule, Rulebook};

/// What is known of a program without running it.
#[derive(Default)]
pub struct ProgramInfo<'a> {
    /// The name of its source file, and the text of each line; if it was given as a file.
    pub source: Option<(&'a str, Vec<&'a str>)>,
    /// The line on which it opens an input file of its own.
    pub reads_file: Option<u32>,
    /// The line on which it opens an output file of its own.
    pub writes_file: Option<u32>,
    /// The compiler's warnings of slips that can make it do anything, each after its line.
    pub compiler_warnings: Vec<(u32, &'a str)>,
    /// The standard headers that had to be added for it to compile.
    pub added_headers: &'a [String],
    /// What the judge allows it, if the judge is known.
    pub allowance: Option<Allowance>,
}

/// All that a report says, in the current language.
pub struct ReportText {
    /// What the compiler has warned of, which may be the cause of any fault.
    pub(crate) slips: Option<Section>,
    /// Whether that is the best lead, as the first fault has no other cause that is known.
    pub(crate) slips_lead: bool,
    /// What would fail at the judge, whatever the logic.
    pub(crate) warnings: Vec<Section>,
    /// One for each of the report's faults, in their order.
    pub(crate) faults: Vec<FaultText>,
    /// The verdict, if there is no fault.
    pub(crate) no_fault: Option<Section>,
    pub(crate) closing: Vec<String>,
}

pub(crate) struct Section {
    /// The first words, which stand out, such as `wrong-answer:`.
    pub(crate) lead: String,
    /// The sentence that follows them.
    pub(crate) headline: String,
    /// The first goes on from the headline. Any may be empty.
    pub(crate) paragraphs: Vec<Vec<Part>>,
}

#[derive(Clone)]
pub(crate) enum Part {
    /// Prose. Its line ends are only where a terminal should break it.
    Sentence(String),
    /// Prose that stands out.
    Heading(String),
    /// Items, one a line.
    List(Vec<String>),
    /// Items, each with a count.
    Counts(Vec<(usize, String)>),
    /// A line of the program's source, after where it is: `main.py:170`.
    Code { place: String, text: String },
    /// An input, exactly.
    Input(String),
    /// What was expected and what came, each after its label.
    Answers([(String, String); 2]),
    /// Lines that the program printed.
    Output(Vec<String>),
    /// Another game's board and the right one, each under its title and drawn as lines.
    Boards([(String, Vec<String>); 2]),
    /// The right game, as `trace` prints it on a terminal.
    Game(String),
}

/// Puts `report` into words.
pub fn report_text(report: &Report, book: &Rulebook, program_info: &ProgramInfo) -> ReportText {
    let writer = ReportWriter { report, book, program_info };
    ReportText {
        slips: writer.compiler_warnings(),
        slips_lead: report.faults.first().is_some_and(Fault::is_weak),
        warnings: writer.warnings(),
        faults: report.faults.iter().zip(1..).map(|(fault, n)| writer.fault(fault, n)).collect(),
        no_fault: match report.verdict() {
            Verdict::NoDifference => Some(writer.pass()),
            Verdict::Inconclusive => Some(writer.inconclusive()),
            _ => None,
        },
        closing: writer.closing(),
    }
}

impl Rulebook {
    /// A rule's id, with its Korean name if it has one.
    fn rule_name(&self, rule: Rule) -> String {
        let korean = self.korean_name(rule);
        if korean == rule.id { korean } else { say!("check-rule-name", id = rule.id, korean) }
    }

    /// A rule's name where there is room for only one: its id, or in Korean its Korean name.
    pub(crate) fn short_rule_name(&self, rule: Rule) -> String {
        if Language::current() == Language::Korean {
            self.korean_name(rule)
        } else {
            rule.id.into()
        }
    }
}

/// Each module here adds the methods that word one part of a report.
struct ReportWriter<'a> {
    report: &'a Report,
    book: &'a Rulebook,
    program_info: &'a ProgramInfo<'a>,
}

impl ReportWriter<'_> {
    /// Whether the program was given as `-- CMD`, so that its source is unknown.
    fn is_command(&self) -> bool {
        self.program_info.source.is_none()
    }

    /// Whether the puzzle has no rules to name.
    fn is_plain(&self) -> bool {
        self.book.rules.is_empty()
    }

    /// The line where a fault showed, and under it each call that led there.
    fn lines(&self, line: u32, calls: &[u32]) -> Vec<Part> {
        /// The outer calls of a deep recursion say nothing new.
        const MOST_CALLS: usize = 4;
        let heading = (!calls.is_empty()).then(|| Part::Sentence(say!("check-called-from")));
        let calls = calls.iter().take(MOST_CALLS).map(|&call| self.code(call));
        [self.code(line)].into_iter().chain(heading).chain(calls).collect()
    }

    fn code(&self, line: u32) -> Part {
        const MOST_CHARACTERS: usize = 90;
        let Some((file, lines)) = &self.program_info.source else {
            return Part::Code { place: say!("check-line", line), text: String::new() };
        };
        let text = lines.get((line as usize).wrapping_sub(1)).unwrap_or(&"");
        let text = visible(&text.trim().replace('\t', " "), MOST_CHARACTERS);
        Part::Code { place: format!("{file}:{line}"), text }
    }
}

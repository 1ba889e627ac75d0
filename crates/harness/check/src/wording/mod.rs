//! A report in words, as parts that a printer only has to lay out.

mod evidence;
mod fault;
mod overall;
mod run;
mod turn;

use puzzle_text::visible;
use puzzle_words::{Language, say};
use solution_runner::Listing;

use crate::findings::Report;
use crate::judge::Allowance;
use crate::rulebook::{Rule, Rulebook};

/// Puts a report into words, in the current language: as text, as a page or as JSON.
pub struct ReportWriter<'a> {
    /// What the check found.
    pub report: &'a Report,
    /// The book of the puzzle that it was against.
    pub book: &'a Rulebook,
    /// The program's source, unless it was given as a command.
    pub listing: Option<Listing>,
    /// What the judge allows it, if the judge is known.
    pub allowance: Option<Allowance>,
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

impl<'a> ReportWriter<'a> {
    /// One that knows neither the program's source nor its judge.
    pub fn new(report: &'a Report, book: &'a Rulebook) -> Self {
        Self { report, book, listing: None, allowance: None }
    }

    /// Whether the puzzle has no rules to name.
    fn is_plain(&self) -> bool {
        self.book.rules.is_empty()
    }

    /// A rule's id, with its Korean name if it has one.
    fn rule_name(&self, rule: Rule) -> String {
        let korean = self.book.korean_name(rule);
        if korean == rule.id { korean } else { say!("check-rule-name", id = rule.id, korean) }
    }

    /// A rule's name where there is room for only one: its id, or in Korean its Korean name.
    pub(crate) fn short_rule_name(&self, rule: Rule) -> String {
        match Language::current() {
            Language::Korean => self.book.korean_name(rule),
            _ => rule.id.into(),
        }
    }

    /// The `sentence` that says what showed at the first line of `stack`; that line; and each call
    /// that led there. Nothing if the stack is not known.
    fn stack(&self, sentence: String, stack: &[u32]) -> Vec<Part> {
        /// The outer calls of a deep recursion say nothing new.
        const MOST_CALLS: usize = 4;
        let Some((&line, calls)) = stack.split_first() else { return Vec::new() };
        let mut parts = vec![Part::Sentence(sentence), self.code(line)];
        if !calls.is_empty() {
            parts.push(Part::Sentence(say!("check-called-from")));
            parts.extend(calls.iter().take(MOST_CALLS).map(|&call| self.code(call)));
        }
        parts
    }

    fn code(&self, line: u32) -> Part {
        const MOST_CHARACTERS: usize = 90;
        let listing = self.listing.as_ref();
        let file = listing.map_or("", |listing| &listing.name);
        let text = listing.and_then(|listing| listing.lines.get((line as usize).wrapping_sub(1)));
        let text = text.map(|text| visible(&text.trim().replace('\t', " "), MOST_CHARACTERS));
        Part::Code { place: format!("{file}:{line}"), text: text.unwrap_or_default() }
    }
}

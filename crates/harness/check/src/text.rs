//! Lays out a report for a terminal, whose stream strips the styles where they are not wanted.

use anstyle::Style;
use puzzle_words::padded;
use unicode_width::UnicodeWidthStr;

use crate::findings::Fault;
use crate::wording::{Part, ReportWriter, Section};

const BOLD: Style = Style::new().bold();

impl ReportWriter<'_> {
    /// The report, as a terminal shows it.
    pub fn text(&self) -> String {
        let mut sections = self.warnings();
        sections.extend(self.no_fault());
        sections
            .extend(self.report.faults.iter().zip(1..).map(|(fault, n)| self.in_order(fault, n)));
        if let Some((slips, is_best_lead)) = self.slips() {
            sections.insert(if is_best_lead { 0 } else { sections.len() }, slips);
        }
        let text: String = sections.iter().map(|told| section(told) + "\n").collect();
        text + &self.closing().join("\n") + "\n"
    }

    /// The rule comes first, and the answers after the input.
    fn in_order(&self, fault: &Fault, number: usize) -> Section {
        let mut told = self.fault(fault, number);
        if fault.outcome.last_words.iter().all(|line| fault.outcome.stderr.contains(line)) {
            told.last_words.clear();
        }
        let run = [told.input, told.answers, told.last_words, told.stdout, told.stderr].concat();
        let mut paragraphs = vec![told.cause, told.wrong_turn, run, told.variation, told.evidence];
        paragraphs.extend(told.picture);
        Section { lead: told.lead, headline: told.headline, paragraphs }
    }
}

fn section(Section { lead, headline, paragraphs }: &Section) -> String {
    let mut text = format!("{BOLD}{lead}{BOLD:#} {headline}\n");
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if index > 0 && !paragraph.is_empty() {
            text.push('\n');
        }
        text.extend(paragraph.iter().flat_map(lines).map(|line| line + "\n"));
    }
    text
}

fn lines(part: &Part) -> Vec<String> {
    match part {
        Part::Sentence(text) => after("  ", text.lines()),
        Part::Heading(text) => vec![format!("  {BOLD}{text}{BOLD:#}")],
        Part::List(items) => after("    ", items),
        Part::Counts(items) => items.iter().map(|(n, item)| format!("  {n:>5}  {item}")).collect(),
        Part::Code { place, text } => vec![format!("  {BOLD}{place}{BOLD:#}   {text}")],
        Part::Input(input) => after("    ", input.lines()),
        Part::Answers(answers) => labelled(answers),
        Part::Output(output) => after("    | ", output),
        Part::Boards(boards) => side_by_side(boards),
        Part::Game(game) => after("  ", game.lines()),
    }
}

/// Each line after `margin`. An empty one gets no spaces at its end.
fn after(margin: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let indented = |line: &str| match line {
        "" => margin.trim_end().to_owned(),
        _ => format!("{margin}{line}"),
    };
    lines.into_iter().map(|line| indented(line.as_ref())).collect()
}

/// Each text in a column of its own, with its label before its first line.
fn labelled(entries: &[(String, String)]) -> Vec<String> {
    let columns = entries.iter().map(|(label, _)| label.width()).fold(0, usize::max);
    let lines = entries.iter().flat_map(|(label, text)| {
        let labels = std::iter::once(label.as_str()).chain(std::iter::repeat(""));
        labels.zip(text.split('\n'))
    });
    lines.map(|(label, line)| format!("  {} {line}", padded(label, columns))).collect()
}

fn side_by_side(boards: &[(String, Vec<String>); 2]) -> Vec<String> {
    let [left, right] = boards
        .each_ref()
        .map(|(title, lines)| [vec![format!("  {title}")], lines.clone()].concat());
    let columns = left.iter().map(|line| line.width()).fold(0, usize::max);
    left.iter()
        .zip(right)
        .map(|(left, right)| format!("{}    {right}", padded(left, columns)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_indented_like_the_rest() {
        let game = Part::Game("Key\n\nStart\n  It begins.".into());
        assert_eq!(lines(&game), ["  Key", "", "  Start", "    It begins."]);
    }

    #[test]
    fn columns_line_up_though_hangul_is_wide() {
        let board = |title: &str| (title.to_owned(), vec!["  1 2".to_owned()]);
        assert_eq!(
            side_by_side(&[board("내 격자"), board("정답")]),
            ["  내 격자      정답", "  1 2          1 2"]
        );
        let answers = [("정답:".into(), "1\n2".into()), ("내 출력:".into(), "3".into())];
        assert_eq!(labelled(&answers), ["  정답:    1", "           2", "  내 출력: 3"]);
    }
}

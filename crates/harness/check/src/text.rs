//! Lays out an [`ReportText`] for a terminal, whose stream strips the styles where they are not wanted.

use anstyle::Style;
use puzzle_words::padded;
use unicode_width::UnicodeWidthStr;

use crate::wording::{FaultText, Part, ReportText, Section};

const BOLD: Style = Style::new().bold();

/// The report, as a terminal shows it.
pub fn text(report: &ReportText) -> String {
    let ReportText { slips, slips_lead, warnings, faults, no_fault, closing } = report;
    let mut sections: Vec<_> = warnings.iter().chain(no_fault).map(section).collect();
    sections.extend(faults.iter().map(fault));
    if let Some(slips) = slips {
        sections.insert(if *slips_lead { 0 } else { sections.len() }, section(slips));
    }
    sections.push(closing.join("\n") + "\n");
    sections.join("\n")
}

/// The rule comes first, and the answers after the input.
fn fault(told: &FaultText) -> String {
    let run = &told.run;
    let last_words = if run.are_words_in_stderr { &[][..] } else { &run.last_words };
    let mut paragraphs = vec![[&told.rule[..], &told.line].concat(), told.wrong_turn.clone()];
    paragraphs.push([&run.input, &run.answers, last_words, &run.stdout, &run.stderr].concat());
    paragraphs.extend([&run.variation, &told.evidence].map(Vec::clone));
    paragraphs.extend_from_slice(&told.picture);
    section(&Section { lead: told.lead.clone(), headline: told.headline.clone(), paragraphs })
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

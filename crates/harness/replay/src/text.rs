//! A trace as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridwalk::{Dir, Grid, Pos};
use puzzle_words::say;

use crate::excerpt::Excerpt;
use crate::game::Frame;
use crate::picture::Picture;
use crate::sign::{Legend, Look, Tone};
use crate::snapshot::Snapshot;
use crate::story::Step;

const BOLD: Style = Style::new().bold();

/// Writes each frame of `excerpt`, and its results. The stream strips the styles where they are not wanted.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write(out: &mut dyn Write, excerpt: Excerpt) -> io::Result<()> {
    let legend = excerpt.legend;
    let results = excerpt.results();
    let mut before = excerpt.before.state().clone();
    excerpt.about().iter().try_for_each(|fact| writeln!(out, "{BOLD}{fact}{BOLD:#}"))?;
    writeln!(out, "{}", key(legend))?;
    for shown in excerpt.frames() {
        writeln!(out, "\n{}", frame(legend, &before, &shown).join("\n"))?;
        before = shown.state().clone();
    }
    writeln!(out)?;
    results.iter().try_for_each(|(name, value)| writeln!(out, "{BOLD}{name}: {value}{BOLD:#}"))
}

/// The lines of one turn: its heading, and the sentences and the board of each step.
pub fn frame<'a>(legend: Legend, mut before: &'a Snapshot, frame: &'a Frame) -> Vec<String> {
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", frame.heading())];
    for (index, step) in frame.steps.iter().enumerate() {
        lines.extend(frame.step_heading(index).map(|heading| format!("  {BOLD}{heading}{BOLD:#}")));
        lines.extend(step.sentences().iter().map(|sentence| format!("  {sentence}")));
        lines.extend(board(&Picture::new(legend, before, step), &[], colour));
        before = &step.state;
    }
    lines
}

/// The lines of one step of another game and of the right one, both played from `before`. They have
/// no styles, and the cells that differ are in brackets.
pub fn compared(legend: Legend, before: &Snapshot, [other, right]: [&Step; 2]) -> [Vec<String>; 2] {
    let other = Picture::new(legend, before, other).unlike(&right.state);
    let wrong = other.wrong_cells();
    [other, Picture::new(legend, before, right)].map(|side| board(&side, &wrong, |_| Style::new()))
}

/// How to read a board.
pub fn key(legend: Legend) -> String {
    let signs = legend.signs.iter().filter(|sign| !sign.symbol.is_empty());
    let entries: Vec<_> =
        signs.map(|sign| format!("{} {}", sign.symbol, legend.name(sign.id))).collect();
    let entries = entries.join("   ");
    match entries.strip_prefix(':') {
        None if entries.is_empty() => say!("trace-coordinates"),
        None => say!("trace-key", entries),
        // Just after the colon of "Key:", a bare one would look like a slip.
        Some(rest) => say!("trace-key", entries = format!("':'{rest}")),
    }
}

/// What stands in one cell: a number or the labels of pieces, and then symbols.
#[derive(Clone, Default)]
struct Cell {
    body: String,
    symbols: String,
    /// The symbol that it has if it has nothing else.
    floor: &'static str,
    tone: Option<Tone>,
}

/// The cells of a picture's view.
fn cells(picture: &Picture) -> Grid<Cell> {
    let Snapshot { bounds, view, boards, .. } = &picture.step.state;
    let to_view = Pos::new(0, 0) - view.corner;
    let mut cells = Grid::new(view.rows, view.cols, Cell::default());
    bounds.cells().for_each(|pos| cells[pos + to_view].floor = ".");
    if let Some((sign, board)) = boards.first() {
        for pos in board.find_all(|&number| number != 0) {
            let is_token = sign.look == Look::Token;
            cells[pos + to_view].body =
                if is_token { sign.symbol.into() } else { board[pos].to_string() };
        }
    }
    for figure in picture.figures().iter().filter(|figure| !figure.sign.is_line()) {
        for &pos in &figure.cells {
            let Some(cell) = cells.get_mut(pos + to_view) else { continue };
            match figure.sign.look {
                Look::Area | Look::Solid => cell.floor = figure.sign.symbol,
                Look::Ruin => cell.body = "0".into(),
                _ if figure.label.is_empty() => cell.symbols += &figure.badge,
                _ => {
                    let others = if cell.body.is_empty() { "" } else { "," };
                    let own_symbols = std::mem::replace(&mut cell.symbols, figure.badge.clone());
                    cell.body += &format!("{own_symbols}{others}{}", figure.label);
                }
            }
            cell.tone =
                cell.tone.filter(|&tone| colour(tone) != Style::new()).or(Some(figure.sign.tone));
        }
    }
    cells
}

/// The lines of a picture. A cell's body is set to the right of its column, and its symbols just after it.
fn board(picture: &Picture, wrong: &[Pos], style: fn(Tone) -> Style) -> Vec<String> {
    let Snapshot { bounds, view, .. } = picture.step.state;
    let cells = cells(picture);
    let place = |at: Pos| view.corner + Dir::new(at.row, at.col);
    let texts = Grid::from_fn(view.rows, view.cols, |at| {
        let Cell { body, symbols, floor, .. } = &cells[at];
        let (body, symbols) = match (body.as_str(), symbols.split_at_checked(1)) {
            ("", Some(first_and_rest)) => first_and_rest,
            ("", None) => (*floor, ""),
            (body, _) => (body, symbols.as_str()),
        };
        let (open, close) = if wrong.contains(&place(at)) { ("[", "]") } else { ("", "") };
        (format!("{open}{body}"), format!("{symbols}{close}"))
    });
    let widest = texts.cells().iter().map(|(body, _)| body.len());
    let width = 1 + widest.fold(bounds.cols.to_string().len(), usize::max);
    let after = texts.cells().iter().map(|(_, symbols)| symbols.len()).fold(0, usize::max);
    // A margin has no coordinates.
    let coordinate = |index: i32, count: usize| {
        if (0..count as i32).contains(&index) { (index + 1).to_string() } else { String::new() }
    };

    let heading = (view.corner.col..=view.bottom_right().col)
        .map(|col| format!("{:>width$}{:after$}", coordinate(col, bounds.cols), ""));
    let mut lines = vec![format!("       {}", heading.collect::<String>())];
    for row in 0..view.rows {
        let mut line = format!("  {:>3} |", coordinate(view.corner.row + row as i32, bounds.rows));
        for (cell, (body, symbols)) in cells.row(row).iter().zip(texts.row(row)) {
            let style = cell.tone.map(style).unwrap_or_default();
            let padding = after - symbols.len();
            line += &format!("{style}{body:>width$}{symbols}{style:#}{:padding$}", "");
        }
        lines.push(line);
    }
    for (name, entries) in picture.lists() {
        lines.push(format!("    {name}   {}", entries.join("   ")));
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn colour(tone: Tone) -> Style {
    match tone {
        Tone::Actor => AnsiColor::Cyan.on_default().bold(),
        Tone::Target => AnsiColor::Red.on_default().bold(),
        Tone::Harm => AnsiColor::Yellow.on_default(),
        Tone::Gain => AnsiColor::Green.on_default(),
        Tone::Effect | Tone::Plain => Style::new(),
    }
}

#[cfg(test)]
mod tests {
    use puzzle_words::Catalogue;

    use super::*;
    use crate::{Piece, Sign, Story};

    static WORDS: Catalogue = Catalogue::new([
        &["legend-wet = wet\nlegend-actor = actor\nlegend-health = health\n"],
        &[],
    ]);
    const WET: Sign = Sign::new("wet", Look::Area, Tone::Effect, ":");
    const ACTOR: Sign = Sign::new("actor", Look::Piece, Tone::Actor, "A").showing("health");

    fn legend(signs: &'static [Sign]) -> Legend {
        Legend { signs, words: &WORDS }
    }

    #[test]
    fn a_key_is_never_empty_and_never_begins_with_a_bare_colon() {
        assert!(key(legend(&[])).ends_with("counted from 1."));
        assert!(key(legend(&[WET])).ends_with("Key: ':' wet"));
        assert!(key(legend(&[ACTOR, WET])).ends_with("Key: A actor   : wet"));
    }

    #[test]
    fn a_value_that_no_piece_has_is_not_listed() {
        let state = Snapshot::new(1, 1).pieces([Piece::new(ACTOR, 1, Pos::new(0, 0))]);
        let lines =
            frame(legend(&[ACTOR]), &state, &Frame::new(1, Story::default(), state.clone()));
        assert!(lines.concat().contains("A1") && !lines.concat().contains("health"), "{lines:?}");
    }

    #[test]
    fn another_game_has_no_areas_and_its_differences_in_brackets() {
        let state = |col, health| {
            let actor = Piece::new(ACTOR, 1, Pos::new(0, col)).with("health", health);
            Snapshot::new(1, 3).pieces([actor])
        };
        let step = |state| {
            let mut story = Story::default();
            story.mark(WET, [Pos::new(0, 0)]);
            Frame::new(1, story, state).steps.remove(0)
        };
        let steps = [&step(state(2, 3)), &step(state(1, 5))];
        let [other, right] = compared(legend(&[ACTOR]), &state(0, 5), steps);
        assert_eq!(other[1..], ["    1 |   .   [.] [A1]", "    health   A1: [3] (-2)"]);
        assert_eq!(right[1..], ["    1 |   :  [A1]  [.]", "    health   A1: 5"]);
    }
}

//! A trace as text.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridwalk::{Grid, Pos};
use puzzle_words::say;

use crate::excerpt::Excerpt;
use crate::game::Frame;
use crate::picture::{Figure, Picture};
use crate::sign::{Legend, Look, Tone};
use crate::snapshot::Snapshot;
use crate::story::Step;

const BOLD: Style = Style::new().bold();
const EMPTY: &str = ".";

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
    /// The symbol that it has if it has nothing else, in place of [`EMPTY`].
    floor: Option<&'static str>,
    tone: Option<Tone>,
}

impl Cell {
    /// Makes sure that it has a body: its first symbol, or else its floor.
    fn fill_body(&mut self) {
        if self.body.is_empty() {
            let first = self.symbols.drain(..self.symbols.len().min(1)).next();
            self.body = first.map_or_else(|| self.floor.unwrap_or(EMPTY).into(), String::from);
        }
    }
}

/// The cells of a picture's view, with those that are `wrong` in brackets. Most cells of a large board
/// are empty, and those are `None`.
fn cells(picture: &Picture, wrong: &[Pos]) -> Grid<Option<Box<Cell>>> {
    let Snapshot { bounds, view, boards, .. } = &picture.step.state;
    let mut cells = Grid::new(view.rows, view.cols, None::<Box<Cell>>);
    let mut edit = |pos: Pos, change: &dyn Fn(&mut Cell)| {
        if let Some(cell) = cells.get_mut(pos + (Pos::new(0, 0) - view.corner)) {
            change(cell.get_or_insert_default());
        }
    };
    for margin in view.cells().filter(|&pos| !bounds.contains(pos)) {
        edit(margin, &|cell| cell.floor = Some(""));
    }
    if let Some((sign, board)) = boards.first() {
        let body = |pos| match sign.look {
            Look::Token => sign.symbol.into(),
            _ => board[pos].to_string(),
        };
        for pos in board.find_all(|&number| number != 0) {
            edit(pos, &|cell| cell.body = body(pos));
        }
    }
    for figure in picture.figures().iter().filter(|figure| !figure.sign.is_line()) {
        for &pos in &figure.cells {
            edit(pos, &|cell| draw(figure, cell));
        }
    }
    for pos in wrong.iter().copied().collect::<BTreeSet<_>>() {
        edit(pos, &|cell| {
            cell.fill_body();
            cell.body.insert(0, '[');
            cell.symbols.push(']');
        });
    }
    cells.cells_mut().iter_mut().flatten().for_each(|cell| cell.fill_body());
    cells
}

fn draw(figure: &Figure, cell: &mut Cell) {
    match figure.sign.look {
        Look::Area | Look::Solid => cell.floor = Some(figure.sign.symbol),
        Look::Ruin => cell.body = "0".into(),
        _ if figure.label.is_empty() => cell.symbols += &figure.badge,
        _ => {
            let others = if cell.body.is_empty() { "" } else { "," };
            let own_symbols = std::mem::replace(&mut cell.symbols, figure.badge.clone());
            cell.body.extend([&own_symbols, others, &figure.label]);
        }
    }
    cell.tone = cell.tone.filter(|&tone| colour(tone) != Style::new()).or(Some(figure.sign.tone));
}

/// The lines of a picture. A cell's body is set to the right of its column, and its symbols just after it.
fn board(picture: &Picture, wrong: &[Pos], style: fn(Tone) -> Style) -> Vec<String> {
    let Snapshot { bounds, view, .. } = picture.step.state;
    let cells = cells(picture, wrong);
    let filled = || cells.cells().iter().flatten();
    let widest = filled().map(|cell| cell.body.len());
    let width = 1 + widest.fold(bounds.cols.to_string().len(), usize::max);
    let after = filled().map(|cell| cell.symbols.len()).fold(0, usize::max);
    let in_column = |body: &str| format!("{body:>width$}{:after$}", "");
    // A margin has no coordinates.
    let coordinate = |index: i32, count: usize| {
        if (0..count as i32).contains(&index) { (index + 1).to_string() } else { String::new() }
    };

    let heading = (view.corner.col..=view.bottom_right().col)
        .map(|col| in_column(&coordinate(col, bounds.cols)));
    let mut lines = vec![format!("       {}", heading.collect::<String>())];
    let empty = in_column(EMPTY);
    for row in 0..view.rows {
        let mut line = format!("  {:>3} |", coordinate(view.corner.row + row as i32, bounds.rows));
        for cell in cells.row(row) {
            let Some(Cell { body, symbols, tone, .. }) = cell.as_deref() else {
                line += &empty;
                continue;
            };
            let style = tone.map(style).unwrap_or_default();
            let padding = after - symbols.len();
            _ = write!(line, "{style}{body:>width$}{symbols}{style:#}{:padding$}", "");
        }
        lines.push(line);
    }
    for (name, entries) in picture.lists() {
        lines.push(format!("    {name}   {}", entries.join("   ")));
    }
    lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
    lines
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

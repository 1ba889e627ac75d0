//! A trace as text.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::iter::once;

use anstyle::{AnsiColor, Style};
use gridwalk::{Grid, Pos, Rect};
use puzzle_words::say;

use crate::excerpt::Excerpt;
use crate::game::Frame;
use crate::picture::{Figure, Picture};
use crate::sign::{Legend, Look, Tone};
use crate::snapshot::Snapshot;
use crate::story::Step;

const BOLD: Style = Style::new().bold();
const EMPTY: &str = ".";

/// What a text is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// It gets colours and bold type.
    Terminal,
    /// It gets none, as stripping them would take longer than writing the rest.
    File,
}

impl Medium {
    fn style(self, style: Style) -> Style {
        if self == Self::Terminal { style } else { Style::new() }
    }
}

/// Writes the `frames` of `excerpt`, and its results.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write(
    out: &mut dyn Write,
    excerpt: &Excerpt,
    frames: impl Iterator<Item = Frame>,
    medium: Medium,
) -> io::Result<()> {
    let bold = medium.style(BOLD);
    excerpt.about().iter().try_for_each(|fact| writeln!(out, "{bold}{fact}{bold:#}"))?;
    writeln!(out, "{}\n", key(excerpt.legend))?;
    let mut last: Option<Frame> = None;
    for frame in frames {
        let before = last.as_ref().map_or(&excerpt.before, Frame::state);
        turn(excerpt.legend, before, &frame, medium)
            .try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out)?;
        last = Some(frame);
    }
    let results = excerpt.results();
    results.iter().try_for_each(|(name, value)| writeln!(out, "{bold}{name}: {value}{bold:#}"))
}

/// The lines of one turn: its heading, and the sentences and the board of each step.
pub fn turn<'a>(
    legend: Legend,
    before: &'a Snapshot,
    frame: &'a Frame,
    medium: Medium,
) -> impl Iterator<Item = String> {
    let bold = medium.style(BOLD);
    let states = once(before).chain(frame.steps.iter().map(|step| &step.state));
    let steps = states.zip(&frame.steps).enumerate().flat_map(move |(index, (before, step))| {
        let heading = frame.step_heading(index).map(|heading| format!("  {bold}{heading}{bold:#}"));
        let sentences = step.sentences().iter().map(|sentence| format!("  {sentence}"));
        let picture = Picture::new(legend, before, step);
        heading.into_iter().chain(sentences).chain(board(&picture, &[], medium))
    });
    once(format!("{bold}{}{bold:#}", frame.heading())).chain(steps)
}

/// The lines of one step of another game and of the right one, both played from `before`. They have
/// no styles, and the cells that differ are in brackets.
pub fn compared(legend: Legend, before: &Snapshot, [other, right]: [&Step; 2]) -> [Vec<String>; 2] {
    let mut other = Picture::new(legend, before, other);
    other.differences = Some(right.state.differences(&other.step.state));
    let wrong = other.wrong_cells();
    [other, Picture::new(legend, before, right)]
        .map(|side| board(&side, &wrong, Medium::File).collect())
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

/// The cells of a picture's view. A large board has few different ones, so each kind is kept once.
struct Sheet {
    view: Rect,
    kinds: Vec<Cell>,
    /// Which of those each place has.
    places: Grid<u32>,
}

impl Sheet {
    /// That of `picture`, with the cells that are `wrong` in brackets.
    fn new(picture: &Picture, wrong: &[Pos]) -> Self {
        let Snapshot { bounds, view, ref boards, .. } = picture.step.state;
        let kinds = vec![Cell { floor: Some(""), ..Cell::default() }, Cell::default()];
        let mut places = Grid::new(view.rows, view.cols, 0);
        let margin = bounds.corner - view.corner;
        for row in (margin.row as usize..).take(bounds.rows) {
            places.row_mut(row)[margin.col as usize..][..bounds.cols].fill(1);
        }
        let mut sheet = Self { view, kinds, places };
        if let Some((sign, board)) = boards.first() {
            let mut cells: Vec<_> = board.find_all(|&number| number != 0).collect();
            cells.sort_unstable_by_key(|&pos| board[pos]);
            for equals in cells.chunk_by(|&one, &other| board[one] == board[other]) {
                sheet.edit(equals, |cell| match sign.look {
                    Look::Token => cell.body = sign.symbol.into(),
                    _ => cell.body = board[equals[0]].to_string(),
                });
            }
        }
        for figure in picture.figures().filter(|figure| !figure.sign.is_line()) {
            sheet.edit(&figure.cells, |cell| draw(&figure, cell));
        }
        sheet.edit(BTreeSet::from_iter(wrong), |cell| {
            cell.fill_body();
            cell.body.insert(0, '[');
            cell.symbols.push(']');
        });
        sheet.kinds.iter_mut().for_each(Cell::fill_body);
        sheet
    }

    fn edit<'a>(&mut self, cells: impl IntoIterator<Item = &'a Pos>, change: impl Fn(&mut Cell)) {
        let mut changed = BTreeMap::new();
        for &pos in cells {
            let place = Pos::new(0, 0) + (pos - self.view.corner);
            let Some(kind) = self.places.get_mut(place) else { continue };
            *kind = *changed.entry(*kind).or_insert_with(|| {
                let mut cell = self.kinds[*kind as usize].clone();
                change(&mut cell);
                self.kinds.push(cell);
                self.kinds.len() as u32 - 1
            });
        }
    }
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
fn board(picture: &Picture, wrong: &[Pos], medium: Medium) -> impl Iterator<Item = String> + use<> {
    let Sheet { view, kinds, places } = Sheet::new(picture, wrong);
    let bounds = picture.step.state.bounds;
    let mut shown = vec![None; kinds.len()];
    places.cells().iter().for_each(|&kind| shown[kind as usize] = Some(&kinds[kind as usize]));
    let widest = shown.iter().flatten().map(|cell| cell.body.len());
    let width = 1 + widest.fold(bounds.cols.to_string().len(), usize::max);
    let after = shown.iter().flatten().map(|cell| cell.symbols.len()).fold(0, usize::max);
    let in_column = |Cell { body, symbols, tone, .. }: &Cell| {
        let style = medium.style(tone.map(colour).unwrap_or_default());
        format!("{style}{body:>width$}{symbols}{style:#}{:1$}", "", after - symbols.len())
    };
    let texts: Vec<_> = shown.iter().map(|cell| cell.map(in_column).unwrap_or_default()).collect();
    // A margin has no coordinates.
    let coordinate = |index: i32, count: usize| {
        if (0..count as i32).contains(&index) { (index + 1).to_string() } else { String::new() }
    };

    let heading = (view.corner.col..=view.bottom_right().col)
        .map(|col| format!("{:>width$}{:after$}", coordinate(col, bounds.cols), ""));
    let heading = format!("       {}", heading.collect::<String>());
    let rows = (0..view.rows).map(move |row| {
        let mut line = format!("  {:>3} |", coordinate(view.corner.row + row as i32, bounds.rows));
        line.reserve(view.cols * (width + after));
        line.extend(places.row(row).iter().map(|&kind| &*texts[kind as usize]));
        line
    });
    let list = |(name, entries): (String, Vec<_>)| format!("    {name}   {}", entries.join("   "));
    let lists = picture.lists().into_iter().map(list);
    once(heading).chain(rows).chain(lists).map(|mut line| {
        line.truncate(line.trim_end().len());
        line
    })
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
        let frame = Frame::new(1, Story::default(), state.clone());
        let lines: Vec<_> = turn(legend(&[ACTOR]), &state, &frame, Medium::Terminal).collect();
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

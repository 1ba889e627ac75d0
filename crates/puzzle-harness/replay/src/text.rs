//! A trace as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use puzzle_words::say;

use super::excerpt::Excerpt;
use super::{Cell, Feature, Scene, Tone, Trace, legend};

const EMPTY: char = '.';
const SHADE: char = ':';
const BASE: char = '=';

/// Writes each frame of `excerpt`, and its results.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write<P: Trace>(
    out: &mut impl Write,
    puzzle: &P,
    excerpt: Excerpt<P::Turn>,
    colour: bool,
) -> io::Result<()> {
    let bold = if colour { Style::new().bold() } else { Style::new() };
    excerpt.about().iter().try_for_each(|fact| writeln!(out, "{bold}{fact}{bold:#}"))?;
    writeln!(out, "{}", key::<P>())?;

    let results = excerpt.results::<P>();
    for frame in excerpt.frames(puzzle) {
        writeln!(out, "\n{bold}{}{bold:#}", frame.heading())?;
        frame.scene.sentences.iter().try_for_each(|sentence| writeln!(out, "  {sentence}"))?;
        board::<P>(&frame.scene, colour).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out)?;
    results.iter().try_for_each(|(name, value)| writeln!(out, "{bold}{name}: {value}{bold:#}"))
}

/// How to read a board.
pub fn key<P: Trace>() -> String {
    let entries = legend::entries::<P>().into_iter().filter_map(|entry| {
        let symbol = match entry.feature {
            Feature::Mark(symbol) => symbol,
            Feature::Shade => SHADE,
            Feature::Wall => BASE,
            Feature::Arrow | Feature::Lob | Feature::Ruin => return None,
        };
        Some(format!("{symbol} {}", entry.meaning))
    });
    say!("trace-key", entries = entries.collect::<Vec<_>>().join("   "))
}

/// The lines of a scene's board. A number is set to the right of its column, and its mark just after it.
pub fn board<P: Trace>(scene: &Scene, colour: bool) -> Vec<String> {
    let cells = &scene.cells;
    let has_numbers = cells.cells().iter().any(|cell| cell.value != 0);
    let extremes = cells.cells().iter().fold([cells.cols() as i32; 2], |[low, high], cell| {
        [low.min(cell.value), high.max(cell.value)]
    });
    let width = 1 + extremes.map(|n| n.to_string().len()).into_iter().fold(0, usize::max);
    let after = if has_numbers { " " } else { "" };

    let heading: String = (1..=cells.cols()).map(|col| format!("{col:>width$}{after}")).collect();
    let mut lines = vec![format!("       {}", heading.trim_end())];
    let base = legend::has_base::<P>().then(|| cells.rows().saturating_sub(1));
    for row in 0..cells.rows() {
        let mut line = String::new();
        for cell in cells.row(row) {
            let style = if colour { style::<P>(cell) } else { Style::new() };
            let blank = if cell.shaded { SHADE } else { EMPTY };
            line += &match (has_numbers, cell.mark) {
                (false, mark) => format!("{style}{:>width$}{style:#}", mark.unwrap_or(blank)),
                (true, None) if cell.value == 0 => format!("{blank:>width$} "),
                (true, mark) => {
                    format!("{style}{:>width$}{}{style:#}", cell.value, mark.unwrap_or(' '))
                }
            };
        }
        lines.push(if base == Some(row) {
            format!("      {BASE}{}{BASE}", line.replace([' ', EMPTY], &BASE.to_string()))
        } else {
            format!("  {:>3} |{}", row + 1, line.trim_end())
        });
    }
    lines
}

fn style<P: Trace>(cell: &Cell) -> Style {
    match P::LEGEND.iter().find(|mark| Some(mark.symbol) == cell.mark).map(|mark| mark.tone) {
        Some(Tone::Actor) => AnsiColor::Cyan.on_default().bold(),
        Some(Tone::Target) => AnsiColor::Red.on_default().bold(),
        Some(Tone::Harm) => AnsiColor::Yellow.on_default(),
        Some(Tone::Gain) => AnsiColor::Green.on_default(),
        Some(Tone::Plain) | None => Style::new(),
    }
}

//! A trace as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use puzzle_words::say;

use crate::excerpt::Excerpt;
use crate::legend::Legend;
use crate::recording::Frame;
use crate::scene::{Cell, Feature, Scene, Tone};

const EMPTY: char = '.';
const SHADE: char = ':';
const BASE: char = '=';

/// Writes each frame of `excerpt`, and its results.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write(out: &mut dyn Write, excerpt: Excerpt, colour: bool) -> io::Result<()> {
    let bold = bold(colour);
    let legend = excerpt.legend.clone();
    let results = excerpt.results();
    excerpt.about().iter().try_for_each(|fact| writeln!(out, "{bold}{fact}{bold:#}"))?;
    writeln!(out, "{}", key(&legend))?;
    excerpt.frames().try_for_each(|shown| write!(out, "\n{}", frame(&shown, &legend, colour)))?;
    writeln!(out)?;
    results.iter().try_for_each(|(name, value)| writeln!(out, "{bold}{name}: {value}{bold:#}"))
}

/// One turn: its heading, its sentences and its board.
pub fn frame(frame: &Frame, legend: &Legend, colour: bool) -> String {
    let bold = bold(colour);
    let heading = format!("{bold}{}{bold:#}", frame.heading());
    let sentences = frame.scene.sentences.iter().map(|sentence| format!("  {sentence}"));
    let lines = [heading].into_iter().chain(sentences).chain(board(&frame.scene, legend, colour));
    lines.map(|line| line + "\n").collect()
}

fn bold(colour: bool) -> Style {
    if colour { Style::new().bold() } else { Style::new() }
}

/// How to read a board.
pub fn key(legend: &Legend) -> String {
    let entries = legend.entries.iter().filter_map(|entry| {
        let symbol = match entry.feature {
            Feature::Mark(symbol) => symbol,
            Feature::Shade => SHADE,
            Feature::Wall => BASE,
            Feature::Arrow | Feature::Lob | Feature::Ruin => return None,
        };
        Some(format!("{symbol} {}", entry.meaning))
    });
    let entries = entries.collect::<Vec<_>>().join("   ");
    match entries.strip_prefix(SHADE) {
        None if entries.is_empty() => say!("trace-coordinates"),
        None => say!("trace-key", entries),
        // Just after the colon of "Key:", a bare one would look like a slip.
        Some(rest) => say!("trace-key", entries = format!("'{SHADE}'{rest}")),
    }
}

/// The lines of a scene's board. A number is set to the right of its column, and its mark just after it.
pub fn board(scene: &Scene, legend: &Legend, colour: bool) -> Vec<String> {
    let cells = &scene.cells;
    let has_numbers = cells.cells().iter().any(|cell| cell.value != 0);
    let extremes = cells.cells().iter().fold([cells.cols() as i32; 2], |[low, high], cell| {
        [low.min(cell.value), high.max(cell.value)]
    });
    let width = 1 + extremes.map(|n| n.to_string().len()).into_iter().fold(0, usize::max);
    let after = if has_numbers { " " } else { "" };

    let heading: String = (1..=cells.cols()).map(|col| format!("{col:>width$}{after}")).collect();
    let mut lines = vec![format!("       {}", heading.trim_end())];
    let base = legend.has(Feature::Wall).then(|| cells.rows().saturating_sub(1));
    for row in 0..cells.rows() {
        let mut line = String::new();
        for cell in cells.row(row) {
            let style = if colour { style(cell, legend) } else { Style::new() };
            let blank = if cell.shaded { SHADE } else { EMPTY };
            line += &match (has_numbers, cell.mark) {
                (false, mark) => format!("{style}{:>width$}{style:#}", mark.unwrap_or(blank)),
                (true, None) if cell.value == 0 => format!("{blank:>width$} "),
                (true, Some(mark)) if cell.value == 0 && legend.numbers_are_names => {
                    format!("{style}{mark:>width$}{style:#} ")
                }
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

fn style(cell: &Cell, legend: &Legend) -> Style {
    match legend.marks().find(|&(symbol, ..)| Some(symbol) == cell.mark).map(|(_, tone, _)| tone) {
        Some(Tone::Actor) => AnsiColor::Cyan.on_default().bold(),
        Some(Tone::Target) => AnsiColor::Red.on_default().bold(),
        Some(Tone::Harm) => AnsiColor::Yellow.on_default(),
        Some(Tone::Gain) => AnsiColor::Green.on_default(),
        Some(Tone::Plain) | None => Style::new(),
    }
}

#[test]
fn a_key_is_never_empty_and_never_begins_with_a_bare_colon() {
    let shade = |legend: Legend| legend.feature(Feature::Shade, "wet".into());
    let marked = Legend::default().mark('A', Tone::Actor, "actor".into());
    assert!(key(&Legend::default()).ends_with("counted from 1."));
    assert!(key(&shade(Legend::default())).ends_with("Key: ':' wet"));
    assert!(key(&shade(marked)).ends_with("Key: A actor   : wet"));
}

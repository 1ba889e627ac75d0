//! A trace as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::{Cell, Excerpt, Scene, Tone, Trace};

pub(crate) fn write<P: Trace>(
    out: &mut impl Write,
    puzzle: &P,
    excerpt: Excerpt<P::Turn>,
    colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}", key::<P>())?;

    let (answer, bold) = (excerpt.answer, if colour { Style::new().bold() } else { Style::new() });
    for (turn, scene) in excerpt.scenes(puzzle) {
        match turn {
            0 => writeln!(out, "\n{bold}Start{bold:#}")?,
            _ => writeln!(out, "\n{bold}Turn {turn}{bold:#}")?,
        }
        scene.sentences.iter().try_for_each(|sentence| writeln!(out, "  {sentence}"))?;
        board::<P>(&scene, colour).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out, "\n{bold}Answer: {answer}{bold:#}")
}

/// How to read a board.
pub(crate) fn key<P: Trace>() -> String {
    let marks = P::LEGEND.iter().map(|mark| format!("{} {}", mark.symbol, mark.meaning));
    let legend: Vec<_> = marks.chain([format!(": {}", P::SHADE)]).collect();
    format!("Cells are (row, column), counted from 1. Key: {}", legend.join("   "))
}

/// The lines of a scene's board. A number is set to the right of its column, and its mark just after it.
pub(crate) fn board<P: Trace>(scene: &Scene, colour: bool) -> Vec<String> {
    let cells = &scene.cells;
    let has_numbers = cells.cells().iter().any(|cell| cell.value != 0);
    let extremes = cells.cells().iter().fold([cells.cols() as i32; 2], |[low, high], cell| {
        [low.min(cell.value), high.max(cell.value)]
    });
    let width = 1 + extremes.map(|n| n.to_string().len()).into_iter().fold(0, usize::max);
    let after = if has_numbers { " " } else { "" };

    let heading: String = (1..=cells.cols()).map(|col| format!("{col:>width$}{after}")).collect();
    let mut lines = vec![format!("       {}", heading.trim_end())];
    for row in 0..cells.rows() {
        let mut line = format!("  {:>3} |", row + 1);
        for cell in cells.row(row) {
            let style = if colour { style::<P>(cell) } else { Style::new() };
            let blank = if cell.shaded { ':' } else { '.' };
            line += &match (has_numbers, cell.mark) {
                (false, mark) => format!("{style}{:>width$}{style:#}", mark.unwrap_or(blank)),
                (true, None) if cell.value == 0 => format!("{blank:>width$} "),
                (true, mark) => {
                    format!("{style}{:>width$}{}{style:#}", cell.value, mark.unwrap_or(' '))
                }
            };
        }
        lines.push(line.trim_end().into());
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

//! Looks inside a [`Source`], through a probe in its own language.
//!
//! A probe takes an order, and writes what it finds to the file `../findings`:
//!
//! | Order | Findings |
//! |---|---|
//! | `find SIDE` | A row for each variable that may be a table, labelled with its name |
//! | `read SIDE NAME` | The row of that variable |
//! | `watch SIDE NAME` | A row for each change of it, labelled with the stack that made it, or 0 if unknown |
//! | `line` | Rows labelled `busy`, each with a sample of the stack; then one labelled `crash`, with its stack |
//!
//! A stack is source lines with spaces between them, the innermost first. It may leave out repeats.
//!
//! A row is a label, a tab, and words such as `/2/3/power=17`: the way to a number in the variable,
//! and that number. Zeros are left out, except as changes. A probe takes the first `32 * SIDE`
//! items of a variable, and the first `SIDE` of each item. It knows nothing of [layouts](layout).

mod hang;
mod layout;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;

use layout::{Layout, Leaves, MOST_FIELDS};

use super::Source;
use super::executable::{Executable, lock};
use super::job::Purpose;
use crate::{End, Error, Inspector, Language, Limits, Place, Run, Runner, Table, Write};

/// The variable and layout of each [`Place`] given out, whose key is an index into this.
pub(super) type Places = Mutex<Vec<(String, Layout)>>;

impl Source {
    /// The build whose probe serves `purpose`.
    fn probed(&self, purpose: Purpose) -> Option<&Executable> {
        if self.language() == Language::Python {
            return Some(&self.executable);
        }
        self.builds.probed(purpose)
    }

    /// The build to ask about `place`, and its variable and layout.
    fn look_up(&self, place: &Place) -> Option<(&Executable, String, Layout)> {
        let (name, layout) = lock(&self.places).get(place.key().parse::<usize>().ok()?)?.clone();
        Some((self.probed(Purpose::Tables)?, name, layout))
    }
}

impl Inspector for Source {
    fn failing_calls(&self, input: &[u8], limits: Limits) -> Result<Vec<u32>, Error> {
        let Some(executable) = self.probed(Purpose::Lines) else { return Ok(Vec::new()) };
        let (run, findings) = executable.probe("line", input, limits)?;
        let stacks = |wanted| {
            let rows = rows_of(&findings).filter(move |(label, _)| *label == wanted);
            rows.map(|(_, lines)| stack_of(lines))
        };
        let last = match self.language() {
            Language::C | Language::Cpp => mapped_stack(&findings),
            Language::Java | Language::Python => stacks("crash").last().unwrap_or_default(),
        };
        let mut lines = match run.end {
            End::Finished => Vec::new(),
            End::Crashed(_) => last,
            End::TimedOut | End::OutOfMemory | End::Flooded => {
                hang::busy_stack(&stacks("busy").collect::<Vec<_>>()).unwrap_or(last)
            }
        };
        lines.retain(|&line| self.line_text(line).is_some());
        Ok(lines)
    }

    fn find_tables(&self, input: &[u8], like: &Table, limits: Limits) -> Result<Vec<Place>, Error> {
        let Some(executable) = self.probed(Purpose::Tables) else { return Ok(Vec::new()) };
        let order = format!("find {}", side(like.rows, like.cols));
        let (_, findings) = executable.probe(&order, input, limits)?;
        let mut found = Vec::new();
        for (name, words) in rows_of(&findings) {
            let matches = layout::matches(&leaves_of(words), like).into_iter();
            found.extend(matches.map(|(layout, equal)| (equal, name.to_owned(), layout)));
        }
        found.sort_by_key(|(equal, _, layout)| (Reverse(*equal), layout.is_loose()));
        let mut places = lock(&self.places);
        let first = places.len();
        places.extend(found.into_iter().map(|(_, name, layout)| (name, layout)));
        Ok((first..places.len()).map(|index| Place::new(index.to_string())).collect())
    }

    fn read_table(
        &self,
        place: &Place,
        input: &[u8],
        rows: usize,
        cols: usize,
        limits: Limits,
    ) -> Result<(Run, Option<Table>), Error> {
        let Some((executable, name, layout)) = self.look_up(place) else {
            return Ok((self.run(input, limits)?, None));
        };
        let order = format!("read {} {name}", side(rows, cols));
        let (run, findings) = executable.probe(&order, input, limits)?;
        let leaves = rows_of(&findings).next().map(|(_, words)| leaves_of(words));
        Ok((run, leaves.map(|leaves| layout.read(&leaves, rows, cols))))
    }

    fn watch_calls(
        &self,
        place: &Place,
        input: &[u8],
        rows: usize,
        cols: usize,
        limits: Limits,
    ) -> Result<Vec<(Write, Vec<u32>)>, Error> {
        let Some((executable, name, layout)) = self.look_up(place) else { return Ok(Vec::new()) };
        let order = format!("watch {} {name}", side(rows, cols));
        let (run, findings) = executable.probe(&order, input, limits)?;
        let is_whole = run.end == End::Finished;
        Ok(if is_whole { replay(&findings, &layout, rows, cols) } else { Vec::new() })
    }
}

/// How far a probe must look: to the end of a table that counts from 1, or of a record.
fn side(rows: usize, cols: usize) -> usize {
    MOST_FIELDS.max(rows.max(cols) + 1)
}

/// The label and words of each whole row of the findings.
fn rows_of(findings: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    let rows = findings.split_inclusive(|&byte| byte == b'\n');
    rows.filter_map(|row| str::from_utf8(row).ok()?.strip_suffix('\n')?.split_once('\t'))
}

fn leaves_of(words: &str) -> Leaves {
    let leaf = |word: &str| {
        let (path, number) = word.split_once('=')?;
        Some((path.to_owned(), number.parse().ok()?))
    };
    words.split_whitespace().filter_map(leaf).collect()
}

fn stack_of(words: &str) -> Vec<u32> {
    folded(words.split_whitespace().flat_map(str::parse))
}

/// The probe of C and C++ cannot write after a crash. So it keeps its stack in the first bytes of the
/// findings, as `helpers/runner_lines.c` draws it.
fn mapped_stack(findings: &[u8]) -> Vec<u32> {
    let mut words = findings.as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes));
    let line = words.next();
    let count = words.next().unwrap_or(0);
    folded(line.into_iter().chain(words.take(count as usize).rev()))
}

/// Each of `lines` once, up to the first that is unknown.
fn folded(lines: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = HashSet::new();
    lines.take_while(|&line| line != 0).filter(|&line| seen.insert(line)).collect()
}

/// Turns changes of leaves into changes of cells, each with its calls.
fn replay(findings: &[u8], layout: &Layout, rows: usize, cols: usize) -> Vec<(Write, Vec<u32>)> {
    let mut leaves = Leaves::new();
    let mut writes = Vec::new();
    let mut cells = vec![0; rows * cols];
    for (label, changes) in rows_of(findings) {
        let mut calls = stack_of(label);
        let line = (!calls.is_empty()).then(|| calls.remove(0));
        leaves.extend(leaves_of(changes));
        leaves.retain(|_, number| *number != 0);
        let table = layout.read(&leaves, rows, cols);
        for (index, (cell, after)) in cells.iter_mut().zip(table.cells).enumerate() {
            if after != *cell && !(after == 0 && layout.is_loose()) {
                let before = std::mem::replace(cell, after);
                let write = Write { line, row: index / cols, col: index % cols, before, after };
                writes.push((write, calls.clone()));
            }
        }
    }
    writes
}

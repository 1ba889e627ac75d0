//! Looks inside a [`Source`], through a probe in its own language.
//!
//! A probe takes an order, and writes what it finds to the file `../findings`:
//!
//! | Order | Findings |
//! |---|---|
//! | `find SIDE` | A row for each variable that may be a table, labelled with its name |
//! | `read SIDE NAME` | The row of that variable |
//! | `watch SIDE NAME` | Its row after each change, labelled with the stack that made it, or 0 if unknown |
//! | `line` | Rows labelled `busy`, each with a sample of the stack; then one labelled `crash`, with its stack |
//!
//! A stack is source lines with spaces between them, the innermost first. It may leave out repeats.
//!
//! A row is a label, a tab, and words such as `/2/3/power=17`: the way to a number in the variable,
//! and that number. Zeros are left out. A probe takes the first `32 * SIDE`
//! items of a variable, and the first `SIDE` of each item. It knows nothing of [layouts](layout).

mod hang;
mod layout;

use std::cmp::Reverse;
use std::collections::HashSet;

use gridwalk::Grid;
pub(crate) use layout::CaseLayout;
use layout::{Leaves, MOST_FIELDS};

use super::Source;
use super::executable::Executable;
use super::job::Purpose;
use crate::{End, Error, Inspector, Limits, Place, Query, Run, Runner, SourceLanguage, Write};

impl Source {
    /// The build whose probe serves `purpose`.
    fn probed(&self, purpose: Purpose) -> Option<&Executable> {
        match (self.language(), purpose) {
            (SourceLanguage::Python, _) => Some(&self.judged),
            (_, Purpose::Lines) => self.probed.last()?.as_ref(),
            _ => self.probed.first()?.as_ref(),
        }
    }

    /// The run and the findings of an order about tables. Without a probe, there are no findings.
    fn ask(&self, verb: &str, variable: &str, query: Query) -> Result<(Run, Vec<u8>), Error> {
        let Query { input, like, limits } = query;
        // To the end of a table that counts from 1, or of a record.
        let side = MOST_FIELDS.max(like.rows().max(like.cols()) + 1);
        match self.probed(Purpose::Tables) {
            Some(probed) => probed.run(&format!("{verb} {side} {variable}"), true, input, limits),
            None => Ok((self.run(input, limits)?, Vec::new())),
        }
    }
}

impl Inspector for Source {
    fn failing_calls(&self, input: &[u8], limits: Limits) -> Result<Vec<u32>, Error> {
        let Some(executable) = self.probed(Purpose::Lines) else { return Ok(Vec::new()) };
        let (run, findings) = executable.run("line", true, input, limits)?;
        let stacks = |wanted| {
            let rows = rows_of(&findings).filter(move |(label, _)| *label == wanted);
            rows.map(|(_, lines)| stack_of(lines))
        };
        let last = match self.language() {
            SourceLanguage::C | SourceLanguage::Cpp => mapped_stack(&findings),
            SourceLanguage::Java | SourceLanguage::Python => {
                stacks("crash").last().unwrap_or_default()
            }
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

    fn find_tables(&self, query: Query) -> Result<Vec<Place>, Error> {
        let (_, findings) = self.ask("find", "", query)?;
        let mut found = Vec::new();
        for (name, words) in rows_of(&findings) {
            for (layout, equal) in layout::matches(&leaves_of(words), query.like) {
                found.push((equal, Place { variable: name.into(), layout }));
            }
        }
        found.sort_by_key(|(equal, place)| (Reverse(*equal), place.layout.is_loose()));
        Ok(found.into_iter().map(|(_, place)| place).collect())
    }

    fn read_table(&self, place: &Place, query: Query) -> Result<(Run, Option<Grid<i64>>), Error> {
        let (run, findings) = self.ask("read", &place.variable, query)?;
        let leaves = rows_of(&findings).next().map(|(_, words)| leaves_of(words));
        Ok((run, leaves.map(|leaves| place.layout.read(&leaves, query.like))))
    }

    fn watch_table(&self, place: &Place, query: Query) -> Result<Vec<Write>, Error> {
        let (run, findings) = self.ask("watch", &place.variable, query)?;
        let mut table = query.like.map(|_| 0);
        let mut writes = Vec::new();
        for (stack, words) in rows_of(&findings).filter(|_| run.end == End::Finished) {
            for (cell, &after) in place.layout.read(&leaves_of(words), query.like).iter() {
                if after != table[cell] && !(after == 0 && place.layout.is_loose()) {
                    let before = std::mem::replace(&mut table[cell], after);
                    writes.push(Write { lines: stack_of(stack), cell, before, after });
                }
            }
        }
        Ok(writes)
    }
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

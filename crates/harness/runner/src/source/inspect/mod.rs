//! Looks inside a [`Source`], through a probe in its own language.
//!
//! A probe takes an order, and writes what it finds to the file `../findings`:
//!
//! | Order | Findings |
//! |---|---|
//! | `read SIDE NAME...` | A row for each of these variables, or of all, labelled with its name |
//! | `watch SIDE NAME` | Its row after each change, labelled with the stack that made that, or 0 if unknown |
//! | `line` | Rows labelled `busy`, each with a sample of the stack; then one labelled `crash`, with its stack |
//!
//! A stack is source lines with spaces between them, the innermost first. It may leave out repeats.
//!
//! A row is a label, a tab, and words such as `[2].power=17`: the way to a number in the variable,
//! and that number. [`Query::side`] says how far a probe looks.

mod hang;

use std::collections::HashSet;

use super::Source;
use super::executable::Executable;
use super::job::Purpose;
use crate::{End, Error, Inspector, Limits, Query, Run, SourceLanguage, Variable};

impl Source {
    /// The build whose probe serves `purpose`. If that did not compile, an order finds nothing.
    fn probed(&self, purpose: Purpose) -> &Executable {
        let own = self.probed.iter().find(|(served, _)| *served == purpose);
        own.map_or(&self.judged, |(_, executable)| executable)
    }

    /// The run and the findings of an order about variables.
    fn ask(&self, verb: &str, names: &[&str], query: Query) -> Result<(Run, Vec<u8>), Error> {
        let order = format!("{verb} {} {} ", query.side, names.join(" "));
        self.probed(Purpose::Variables).run(&order, true, query.input, query.limits)
    }
}

impl Inspector for Source {
    fn failing_calls(&self, input: &[u8], limits: Limits) -> Result<Vec<u32>, Error> {
        let is_native = matches!(self.language(), SourceLanguage::C | SourceLanguage::Cpp);
        if is_native && self.probed.iter().all(|&(served, _)| served != Purpose::Lines) {
            return Ok(Vec::new());
        }
        let (run, findings) = self.probed(Purpose::Lines).run("line", true, input, limits)?;
        let stacks = |wanted| {
            let rows = rows_of(&findings).filter(move |(label, _)| *label == wanted);
            rows.map(|(_, lines)| stack_of(lines))
        };
        let last = if is_native {
            mapped_stack(&findings)
        } else {
            stacks("crash").last().unwrap_or_default()
        };
        let mut lines = match run.end {
            End::Finished => Vec::new(),
            End::Crashed(_) => last,
            End::TimedOut | End::OutOfMemory | End::Flooded => {
                hang::busy_stack(&stacks("busy").collect::<Vec<_>>()).unwrap_or(last)
            }
        };
        lines.retain(|&line| line as usize <= self.judged.original.text.lines().count());
        Ok(lines)
    }

    fn variables(&self, names: &[&str], query: Query) -> Result<(Run, Vec<Variable>), Error> {
        let (run, findings) = self.ask("read", names, query)?;
        Ok((run, rows_of(&findings).filter_map(|(name, words)| variable(name, words)).collect()))
    }

    fn watch(&self, name: &str, query: Query) -> Result<Vec<(Vec<u32>, Variable)>, Error> {
        let (run, findings) = self.ask("watch", &[name], query)?;
        let rows = rows_of(&findings).filter(|_| run.end == End::Finished);
        Ok(rows
            .filter_map(|(stack, words)| Some((stack_of(stack), variable(name, words)?)))
            .collect())
    }
}

/// The label and words of each whole row of the findings.
fn rows_of(findings: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    let rows = findings.split_inclusive(|&byte| byte == b'\n');
    rows.filter_map(|row| str::from_utf8(row).ok()?.strip_suffix('\n')?.split_once('\t'))
}

/// `None` if it holds a fraction, which a probe writes as `?`. Rounded, that would be misquoted.
fn variable(name: &str, words: &str) -> Option<Variable> {
    let number = |word: &str| {
        let (path, number) = word.split_once('=')?;
        Some((path.to_owned(), number.parse().ok()?))
    };
    let numbers = words.split_whitespace().filter_map(number).collect();
    (!words.contains("=?")).then(|| Variable { name: name.into(), numbers })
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

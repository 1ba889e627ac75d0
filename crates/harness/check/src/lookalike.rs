//! Telling which puzzle a program was written for.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use solution_runner::{End, Limits, Run, Runner};

use crate::answer::Answer;
use crate::protocol::Protocol;
use crate::subject::Subject;
use crate::thresholds::recognition;
use crate::thresholds::time::GLANCE;
use crate::verdict::Outcome;

/// A puzzle, by which a program that was written for it can be known.
#[derive(Clone, Copy, Debug)]
pub struct Lookalike {
    /// The puzzle's name, as its command has it.
    pub name: &'static str,
    /// A few easy inputs whose answers differ, each with its answer.
    pub samples: &'static [(&'static str, &'static str)],
    aliases: &'static [&'static str],
}

impl Lookalike {
    /// The puzzle with this name and these samples.
    pub const fn new(name: &'static str, samples: &'static [(&'static str, &'static str)]) -> Self {
        Self { name, samples, aliases: &[] }
    }

    /// Adds what else people put in the name of a file or a folder for it.
    #[must_use]
    pub const fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Whether a program answers every sample, with a count before it or without. A run may be denied.
    pub(crate) fn is_solved_by(&self, run: impl Fn(&str) -> Result<Option<Run>>) -> Result<bool> {
        'protocols: for counted in [false, true] {
            let protocol = Protocol { counted, answers_first: false };
            for &(input, answer) in self.samples {
                let answer = &Answer::of(answer.into());
                let is_right = |run| Outcome::new(&run, answer, protocol).ends_with(answer);
                if !run(&protocol.send(input))?.is_some_and(is_right) {
                    continue 'protocols;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Whether `text` has one of its names, whatever the case and the punctuation.
    fn is_named_in(&self, text: &str) -> bool {
        let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.aliases.iter().chain([&self.name]).any(|name| bare(text).contains(&bare(name)))
    }
}

/// The puzzle that a program is for, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recognised {
    /// It answers this puzzle's samples.
    BySamples(&'static str),
    /// It answers no puzzle's, and its path names this one.
    ByPath(&'static str),
}

/// Which of `puzzles` the program from the file at `path` is for, if that can be told.
///
/// # Errors
///
/// If it cannot be run.
pub fn recognise(
    puzzles: &[Lookalike],
    program: &dyn Runner,
    path: &Path,
    limits: Limits,
) -> Result<Option<Recognised>> {
    let named = named_by(path, puzzles);
    let others =
        puzzles.iter().filter(|puzzle| named.is_none_or(|named| named.name != puzzle.name));
    let puzzles: Vec<_> = named.into_iter().chain(others).collect();
    // Another puzzle's input often makes a program wait or loop, so each run gets only a glance.
    let solved = |start_up| -> Result<_> {
        let glance = Limits { time: start_up + GLANCE, ..limits };
        for puzzle in &puzzles {
            if puzzle.is_solved_by(|input| Ok(Some(program.run(input.as_bytes(), glance)?)))? {
                return Ok(Some(Recognised::BySamples(puzzle.name)));
            }
        }
        Ok(None)
    };
    if let Some(found) =
        solved(Duration::ZERO)?.or(named.map(|puzzle| Recognised::ByPath(puzzle.name)))
    {
        return Ok(Some(found));
    }
    // It may only be slow to start, which shows with no input at all.
    let idle = program.run(b"", limits)?;
    if idle.end != End::TimedOut && 2 * idle.time > GLANCE { solved(idle.time) } else { Ok(None) }
}

/// The one of `puzzles` whose small inputs a program answers far more often than any other's. Each
/// answer counts once, so that a program which always prints 0 gets nowhere.
///
/// # Errors
///
/// If it cannot be run.
pub fn recognise_by_drafts(
    puzzles: &[Box<dyn Subject>],
    program: &dyn Runner,
    limits: Limits,
) -> Result<Option<usize>> {
    let glance = Limits { time: GLANCE, ..limits };
    let mut scores = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let mut drafts = puzzle.drafts(0, 1, recognition::DRAFTS)?;
        drafts.sort_by_key(|case| (case.right.answer.to_string(), case.bulk));
        drafts.dedup_by_key(|case| case.right.answer.to_string());
        drafts.sort_by_key(|case| case.bulk);
        let mut answered = 0;
        for counted in [false, true] {
            let protocol = Protocol { counted, answers_first: false };
            let mut stops = 0;
            for case in drafts.iter().take(recognition::INPUTS) {
                let run = program.run(protocol.send(&case.input).as_bytes(), glance)?;
                let answer = &case.right.answer;
                answered += usize::from(Outcome::new(&run, answer, protocol).ends_with(answer));
                stops += usize::from(run.end != End::Finished);
                if stops > answered + recognition::STOPS {
                    break;
                }
            }
        }
        scores.push((answered, index));
    }
    scores.sort();
    let (most, best) = scores.pop().unwrap_or_default();
    let second = scores.pop().map_or(0, |(answered, _)| answered);
    Ok((most >= recognition::LEAD * second.max(1)).then_some(best))
}

/// The puzzle that the last part of `path` to name one names.
fn named_by<'a>(path: &Path, puzzles: &'a [Lookalike]) -> Option<&'a Lookalike> {
    let mut parts = path.iter().rev().map(|part| part.to_string_lossy());
    parts.find_map(|part| puzzles.iter().find(|puzzle| puzzle.is_named_in(&part)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_a_puzzle_however_it_is_spelt() {
        let puzzles = [
            Lookalike::new("ripe-tomato", &[]),
            Lookalike::new("maze", &[]).also_called(&["미로 탐색"]),
        ];
        let name = |path: &str| named_by(path.as_ref(), &puzzles).map(|puzzle| puzzle.name);
        assert_eq!(name("maze/RipeTomato_2.java"), Some("ripe-tomato"));
        assert_eq!(name("ripe-tomato/미로탐색/main.py"), Some("maze"));
        assert_eq!(name("tomato/main.py"), None);
    }

    #[test]
    fn the_last_of_several_numbers_on_a_line_answers_no_sample() {
        let is_solved = |before: &str| {
            let run = |input: &str| {
                let echo = input.lines().last().unwrap();
                Ok(Some(Run { stdout: format!("{before}{echo}").into(), ..Run::default() }))
            };
            Lookalike::new("echo", &[("3", "3"), ("1", "1")]).is_solved_by(run).unwrap()
        };
        assert!(is_solved("") && is_solved("turn 4\n") && !is_solved("4 5 "));
    }
}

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

/// A program is tried without a count before its case, and then with one.
const PROTOCOLS: [Protocol; 2] = [
    Protocol { counted: false, answers_first: false },
    Protocol { counted: true, answers_first: false },
];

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
    /// Neither tells, and it answers far more of this one's small inputs than of any other's.
    ByDrafts(&'static str),
}

/// Which puzzle the program from the file at `path` is for, if that can be told. `subjects` has the
/// same puzzles as `lookalikes`, by name, and is needed only if their samples and names do not tell.
///
/// # Errors
///
/// If it cannot be run.
pub fn recognise(
    lookalikes: &[Lookalike],
    subjects: impl Iterator<Item = (&'static str, Box<dyn Subject>)>,
    program: &dyn Runner,
    path: &Path,
    limits: Limits,
) -> Result<Option<Recognised>> {
    let named = named_by(path, lookalikes).map(|puzzle| puzzle.name);
    let mut likeliest_first = lookalikes.to_vec();
    likeliest_first.sort_by_key(|puzzle| Some(puzzle.name) != named);
    // Another puzzle's input often makes a program wait or loop, so each run gets only a glance.
    let glance = |input: &str, start_up: Duration| -> Result<Run> {
        Ok(program.run(input.as_bytes(), Limits { time: start_up + GLANCE, ..limits })?)
    };
    let by_samples = |start_up| -> Result<_> {
        let solved = solved_by(&likeliest_first, |input| glance(input, start_up).map(Some))?;
        Ok(solved.map(Recognised::BySamples))
    };
    if let Some(found) = by_samples(Duration::ZERO)?.or(named.map(Recognised::ByPath)) {
        return Ok(Some(found));
    }

    // It may only be slow to start, which shows with no input at all.
    let idle = program.run(b"", limits)?;
    let is_slow = idle.end != End::TimedOut && 2 * idle.time > GLANCE;
    let start_up = if is_slow { idle.time } else { Duration::ZERO };
    if is_slow && let Some(found) = by_samples(start_up)? {
        return Ok(Some(found));
    }

    let run = |input: &str| glance(input, start_up);
    let score = |(name, subject): (_, Box<_>)| Ok((drafts_answered(&*subject, run)?, name));
    let mut scores = subjects.map(score).collect::<Result<Vec<_>>>()?;
    scores.sort();
    let [(most, best), (second, _)] = [scores.pop(), scores.pop()].map(Option::unwrap_or_default);
    Ok((most >= recognition::LEAD * second.max(1)).then_some(Recognised::ByDrafts(best)))
}

/// The first of `puzzles` of which a program answers every sample. A run may be denied.
pub(crate) fn solved_by(
    puzzles: &[Lookalike],
    run: impl Fn(&str) -> Result<Option<Run>>,
) -> Result<Option<&'static str>> {
    for puzzle in puzzles {
        'protocols: for protocol in PROTOCOLS {
            for &(input, answer) in puzzle.samples {
                let answer = &Answer::of(answer.into());
                let is_right = |run| Outcome::new(&run, answer, protocol).ends_with(answer);
                if !run(&protocol.send(input))?.is_some_and(is_right) {
                    continue 'protocols;
                }
            }
            return Ok(Some(puzzle.name));
        }
    }
    Ok(None)
}

/// How many of a puzzle's smallest inputs a program answers. Each answer counts once, so that a
/// program which always prints 0 gets nowhere.
fn drafts_answered(subject: &dyn Subject, run: impl Fn(&str) -> Result<Run>) -> Result<usize> {
    let mut drafts = subject.drafts(0, 1, recognition::DRAFTS)?;
    drafts.sort_by_key(|case| (case.right.answer.to_string(), case.bulk));
    drafts.dedup_by_key(|case| case.right.answer.to_string());
    drafts.sort_by_key(|case| case.bulk);
    let mut answered = 0;
    for protocol in PROTOCOLS {
        let mut stops = 0;
        for case in drafts.iter().take(recognition::INPUTS) {
            let run = run(&protocol.send(&case.input))?;
            let answer = &case.right.answer;
            answered += usize::from(Outcome::new(&run, answer, protocol).ends_with(answer));
            stops += usize::from(run.end != End::Finished);
            if stops > answered + recognition::STOPS {
                break;
            }
        }
    }
    Ok(answered)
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
            solved_by(&[Lookalike::new("echo", &[("3", "3"), ("1", "1")])], run).unwrap().is_some()
        };
        assert!(is_solved("") && is_solved("turn 4\n") && !is_solved("4 5 "));
    }
}

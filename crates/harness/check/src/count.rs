//! Whether a program reads a count of cases, T, before its first case.
//!
//! A program that reads none takes the count for the first number of a case, and may well print
//! something, even the right answer. So it must show that the count is no part of the case: by right
//! answers that a larger count leaves as they are, or by a loop that obeys the count.

use anyhow::Result;
use puzzle_golden::output::{printed, without_case_numbers};
use solution_runner::{End, Run};

use crate::answer::Answer;
use crate::protocol::Protocol;
use crate::thresholds::count::{EVIDENCE, REPEATS, STOPS};
use crate::thresholds::sanity::{CONVINCING, SAMPLES};
use crate::verdict::Outcome;

/// An input by which to try a program.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    /// Its cases, with no count before them and a line end after them.
    pub input: &'a str,
    /// How many cases that is.
    pub cases: usize,
    /// The right output.
    pub answer: &'a Answer,
}

/// Whether the program reads a count, as far as the first few `samples` show it. When in doubt, it
/// reads none. Small samples with different answers tell the most.
///
/// `run` runs it on a text, and gives `None` if there is no time left. It should allow only a
/// moment, as a program that is sent its input in the wrong way may never end.
///
/// # Errors
///
/// If `run` fails.
pub fn reads_count(
    samples: &[Sample],
    mut run: impl FnMut(&str) -> Result<Option<Run>>,
) -> Result<bool> {
    let mut passes = 0;
    let mut evidence = 0;
    let mut stops = 0;
    let mut hangs_without = false;
    // Many a broken program prints 0, so that answer is no evidence.
    let mut answers_seen = vec!["0"];
    let mut outputs = Vec::new();
    for &sample in samples.iter().take(SAMPLES) {
        let mut is_right_without = false;
        if !hangs_without && let Some(bare) = run(sample.input)? {
            hangs_without = bare.end == End::TimedOut;
            is_right_without = is_right(&bare, sample);
            if Outcome::new(&bare, sample.answer, Protocol::default()).passed() {
                passes += 1;
                if passes == CONVINCING.min(samples.len()) {
                    return Ok(false);
                }
                continue;
            }
        }
        let Some(counted) = run(&with_count(&[sample]))? else { break };
        let output = words(&counted);
        let is_evidence = is_right(&counted, sample)
            && !is_right_without
            && !answers_seen.contains(&sample.answer.text());
        if is_evidence {
            answers_seen.push(sample.answer.text());
            evidence += match run(&with_count(&[sample; REPEATS]))? {
                Some(repeated) if words(&repeated).starts_with(&output) => 2,
                // A later case may crash it before anything is printed.
                Some(repeated) if repeated.end != End::Finished => 1,
                _ => 0,
            };
        }
        stops += usize::from(counted.end == End::TimedOut);
        if evidence >= EVIDENCE || stops == STOPS {
            break;
        } else if counted.end == End::Finished && !output.is_empty() {
            let is_telling = is_evidence || printed(&counted).starts_with("#1 ");
            outputs.push(Output { sample, words: output, is_telling });
        }
    }
    Ok(evidence >= EVIDENCE || has_loop(&outputs, run)?)
}

/// What the program printed for a sample with its count.
struct Output<'a> {
    sample: Sample<'a>,
    words: Vec<String>,
    /// Whether it is right or numbered, and so unlike what comes of garbage.
    is_telling: bool,
}

/// Whether the program, right or wrong, prints for two samples what it does for each, in either
/// order, and leaves the second alone if the count does not include it.
fn has_loop(outputs: &[Output], mut run: impl FnMut(&str) -> Result<Option<Run>>) -> Result<bool> {
    let Some(one) = outputs.first() else { return Ok(false) };
    let differing = outputs.iter().find(|other| other.words != one.words);
    let Some(other) = differing.or(outputs.iter().find(|other| other.is_telling)) else {
        return Ok(false);
    };
    let expectations = [
        (with_count(&[one.sample, other.sample]), [&one.words[..], &other.words].concat()),
        (with_count(&[other.sample, one.sample]), [&other.words[..], &one.words].concat()),
        (with_count(&[one.sample]) + other.sample.input, one.words.clone()),
    ];
    for (input, expected) in expectations {
        if run(&input)?.is_none_or(|run| words(&run) != expected) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn with_count(samples: &[Sample]) -> String {
    let count: usize = samples.iter().map(|sample| sample.cases).sum();
    samples.iter().fold(format!("{count}\n"), |text, sample| text + sample.input)
}

/// Whether it printed the answer, before or after any debug prints.
fn is_right(run: &Run, sample: Sample) -> bool {
    let protocols = [false, true].map(|answers_first| Protocol { counted: true, answers_first });
    protocols.iter().any(|&protocol| Outcome::new(run, sample.answer, protocol).printed_right)
}

fn words(run: &Run) -> Vec<String> {
    without_case_numbers(&printed(run)).split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// What is said of a `program` for this puzzle: a case is two numbers, and the answer their product.
    fn verdict(cases: &[[i64; 2]], program: impl Fn(&[i64]) -> Vec<String>) -> bool {
        let known =
            cases.iter().map(|[a, b]| (format!("{a} {b}\n"), Answer::of((a * b).to_string())));
        let known: Vec<_> = known.collect();
        let samples = known.iter().map(|(input, answer)| Sample { input, cases: 1, answer });
        let run = |input: &str| {
            // As in C++, a number past the end of the input reads as 0.
            let numbers = crate::protocol::numbers(input).chain([0; 40]);
            let stdout = program(&Vec::from_iter(numbers)).join("\n").into();
            let time = Duration::ZERO;
            Ok(Some(Run { end: End::Finished, stdout, stderr: Vec::new(), time, memory: None }))
        };
        reads_count(&Vec::from_iter(samples), run).unwrap()
    }

    const CASES: [[i64; 2]; 5] = [[2, 3], [3, 4], [4, 2], [2, 5], [3, 3]];

    fn looping(numbers: &[i64], solve: fn(usize, i64) -> String) -> Vec<String> {
        let cases = numbers[1..].chunks(2).take(numbers[0] as usize).zip(1..);
        cases.map(|(case, number)| solve(number, case[0] * case[1])).collect()
    }

    #[test]
    fn a_loop_is_found_whether_it_is_right_or_wrong() {
        for cases in [&CASES[..], &CASES[..1]] {
            assert!(verdict(cases, |n| looping(n, |_, answer| answer.to_string())));
            assert!(verdict(cases, |n| looping(n, |case, _| format!("#{case} 0"))));
        }
        assert!(verdict(&CASES, |n| looping(n, |_, answer| (-answer).to_string())));
    }

    #[test]
    fn a_count_is_found_though_later_cases_go_wrong_or_unread() {
        assert!(verdict(&CASES, |n| looping(n, |case, answer| (case as i64 * answer).to_string())));
        assert!(verdict(&CASES, |n| vec![(n[1] * n[2]).to_string()]));
    }

    #[test]
    fn zeros_are_no_sign_of_a_count() {
        let until_the_end = |n: &[i64]| {
            n.chunks_exact(2).take_while(|case| case[1] > 0).map(|_| "0".into()).collect()
        };
        for cases in [&CASES[..], &[[2, 0]]] {
            assert!(!verdict(cases, |n| vec!["0".into(); n[0] as usize]));
            assert!(!verdict(cases, until_the_end));
        }
    }

    #[test]
    fn answers_that_are_right_by_luck_are_no_sign_of_a_count() {
        let squares = [[2, 2], [3, 3], [4, 4]];
        assert!(!verdict(&squares, |n| vec![(n[0] * n[1] * n[1]).to_string()]));
        assert!(!verdict(&CASES, |n| vec![(n[0] * n[1]).to_string()]));
        // It is right with a count too, and never passes, as it prints more.
        assert!(!verdict(&squares, |n| vec![(n[1] * n[1]).to_string(), "done".into()]));
    }
}

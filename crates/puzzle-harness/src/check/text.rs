//! A report for people. The terminal's stream strips its styles where they are not wanted.

use std::fmt::{Result, Write};

use anstyle::Style;
use gridwalk::{Grid, Pos};
use solution_runner::{End, OUTPUT_CAP};

use super::findings::{Blame, Evidence, Fault, Gaps, Inputs, Picture, Report, Trouble, WrongBoard};
use super::judge::Allowance;
use super::subject::Kind;
use super::verdict::{Outcome, Verdict};
use super::{Cause, Sign};
use crate::trace::place;
use crate::words::{counted, listed, visible};

const BOLD: Style = Style::new().bold();
/// The most characters of a source line that are shown.
const CODE_WIDTH: usize = 90;

/// What is known of a program without running it.
#[derive(Default)]
pub(crate) struct Dossier<'a> {
    /// The name of its source file, and the text of each line; if it was given as a file.
    pub(crate) source: Option<(&'a str, Vec<&'a str>)>,
    /// The lines on which it opens an input file, and an output file, of its own.
    pub(crate) reads_file: Option<u32>,
    pub(crate) writes_file: Option<u32>,
    /// What the judge allows it, if the judge is known.
    pub(crate) allowance: Option<Allowance>,
}

pub(crate) fn text(report: &Report, dossier: &Dossier) -> String {
    let mut printer = Printer { out: String::new(), report, dossier };
    // Writing to a string cannot fail.
    let _ = printer.report();
    printer.out
}

struct Printer<'a> {
    out: String,
    report: &'a Report,
    dossier: &'a Dossier<'a>,
}

impl Printer<'_> {
    fn report(&mut self) -> Result {
        self.own_files()?;
        let report = self.report;
        if report.reads_count {
            writeln!(
                self.out,
                "{BOLD}Your program reads a count T first.{BOLD:#} Samsung's judge sends one, but Baekjoon and Codetree do not.\nIt was checked with a count, and also with several cases in one run.\n"
            )?;
        }
        match report.verdict() {
            Verdict::NoDifference => self.pass()?,
            Verdict::Inconclusive => self.inconclusive(&report.gaps)?,
            _ => self.faults()?,
        }
        writeln!(self.out)?;
        if report.needed_care && report.faults.is_empty() && self.dossier.source.is_none() {
            writeln!(
                self.out,
                "It failed only while several copies ran at once, as with a shared scratch file or a busy\nmachine, so it was checked one run at a time. `--jobs 1` does that from the start."
            )?;
        }
        if !report.faults.is_empty() {
            writeln!(self.out, "Fix this and run the check again, as one fault can hide another.")?;
        }
        writeln!(self.out, "{} with --seed {}.", counted(report.runs, "run"), report.seed)
    }

    fn own_files(&mut self) -> Result {
        if let Some(line) = self.dossier.reads_file {
            writeln!(
                self.out,
                "{BOLD}Remove this line before you submit.{BOLD:#} It reads a file that the judge does not have:"
            )?;
            writeln!(
                self.out,
                "  {}\nThe logic was checked as if the line were not there.\n",
                self.code(line)
            )?;
        }
        if let Some(line) = self.dossier.writes_file {
            writeln!(
                self.out,
                "{BOLD}Remove this line before you submit.{BOLD:#} It prints to a file, which the judge does not read:"
            )?;
            writeln!(self.out, "  {}\n", self.code(line))?;
        }
        Ok(())
    }

    /// `main.py:170   grid[x][y] -= 1`
    fn code(&self, line: u32) -> String {
        let Some((file, lines)) = &self.dossier.source else { return format!("line {line}") };
        let code =
            lines.get((line as usize).wrapping_sub(1)).unwrap_or(&"").trim().replace('\t', " ");
        format!("{BOLD}{file}:{line}{BOLD:#}   {}", visible(&code, CODE_WIDTH))
    }

    fn pass(&mut self) -> Result {
        let report = self.report;
        let inputs = counted(report.inputs, "input");
        writeln!(
            self.out,
            "{BOLD}no-difference{BOLD:#}: your program gave the right answer on {inputs}."
        )?;
        if report.coverage.is_empty() {
            writeln!(self.out, "That is evidence, not proof.")?;
        } else {
            writeln!(
                self.out,
                "That is evidence, not proof. Inputs that put each rule to the test:\n"
            )?;
        }
        for (rule, count) in &report.coverage {
            writeln!(self.out, "  {count:>5}  {} ({})", rule.id, rule.korean)?;
        }
        write!(self.out, "\nIts slowest run took {:.2} s", report.slowest.as_secs_f64())?;
        match report.most_memory {
            Some(bytes) => writeln!(self.out, ", and its largest {} MB.", bytes.div_ceil(1 << 20))?,
            None => writeln!(self.out, ".")?,
        }
        // The language of a command is only a guess.
        match self.dossier.allowance.filter(|_| self.dossier.source.is_some()) {
            Some(Allowance { seconds, megabytes }) => {
                writeln!(self.out, "The judge allows {seconds} s and {megabytes} MB.")
            }
            None => Ok(()),
        }
    }

    fn inconclusive(&mut self, gaps: &Gaps) -> Result {
        let inputs = counted(self.report.inputs, "input");
        writeln!(
            self.out,
            "{BOLD}inconclusive{BOLD:#}: the budget ran out after {inputs}, before a failure or a pass was sure."
        )?;
        if !gaps.rules.is_empty() {
            writeln!(self.out, "\nNot tested, or not enough:")?;
            gaps.rules
                .iter()
                .try_for_each(|rule| writeln!(self.out, "  {} ({})", rule.id, rule.korean))?;
        }
        if gaps.large_inputs {
            writeln!(self.out, "\nLarge inputs were not tested, or not enough.")?;
        }
        if let Some((input, time)) = &gaps.unfinished {
            writeln!(
                self.out,
                "\nYour program was still running after {time:.1?} on this input:\n"
            )?;
            self.indented(input)?;
        }
        writeln!(self.out, "\nGive it more time with --budget SECONDS.")?;
        if self.report.coverage.is_empty() {
            writeln!(self.out, "If it is a brute force, keep the inputs small with --size S.")?;
        }
        if self.dossier.source.is_none() {
            writeln!(
                self.out,
                "`check FILE`, on the source file, is far quicker for Python and Java."
            )?;
        }
        Ok(())
    }

    fn faults(&mut self) -> Result {
        let faults = &self.report.faults;
        for (fault, number) in faults.iter().zip(1..) {
            if number > 1 {
                write!(self.out, "\n{BOLD}Fault {number} of {}.{BOLD:#} ", faults.len())?;
            }
            match (&fault.board, &fault.blame) {
                (Some(board), Some(blame)) => self.wrong_board(fault, board, blame)?,
                _ => self.headline(fault)?,
            }
            self.failure(fault)?;
            self.evidence(fault)?;
            // The right game is long, and one is enough to read.
            match &fault.picture {
                Some(Picture::Ending { .. }) if faults.len() > 1 => {}
                Some(picture) => self.picture(picture)?,
                None => {}
            }
        }
        Ok(())
    }

    /// The verdict, and what is behind it.
    fn headline(&mut self, fault: &Fault) -> Result {
        write!(self.out, "{BOLD}{}{BOLD:#}: ", fault.outcome.verdict.id())?;
        match (&fault.blame, self.report.trouble) {
            (_, Some(trouble)) => self.trouble(trouble, fault)?,
            (Some(blame), _) => self.blame(blame, fault.is_weak())?,
            (None, _) if fault.outcome.is_right => writeln!(
                self.out,
                "the answer is right, but your program prints more than the answer.\n  Remove debug prints and prompts, or send them to standard error."
            )?,
            (None, _) if self.report.coverage.is_empty() => {
                writeln!(self.out, "your program and the solver differ.")?
            }
            (None, _) => writeln!(self.out, "the evidence is too weak to name a rule.")?,
        }
        match (fault.line, fault.outcome.verdict) {
            (Some(line), Verdict::Crash) => {
                writeln!(self.out, "  It crashed at {}", self.code(line))
            }
            (Some(line), Verdict::Timeout | Verdict::MemoryLimit) => {
                writeln!(self.out, "  It was stopped at {}", self.code(line))
            }
            _ => Ok(()),
        }
    }

    fn wrong_board(&mut self, fault: &Fault, board: &WrongBoard, blame: &Blame) -> Result {
        let (verdict, rule) = (fault.outcome.verdict.id(), blame.rule);
        writeln!(
            self.out,
            "{BOLD}{verdict}{BOLD:#}: your program breaks the rule {BOLD}{}{BOLD:#} ({})\n",
            rule.id, rule.korean
        )?;
        writeln!(
            self.out,
            "  Turn {}: your board differs at {}, {}.",
            board.turn,
            place(board.cell),
            board.role
        )?;
        let (has, right) = (board.actual[board.cell], board.expected[board.cell]);
        match board.write {
            Some(write) if write.before == right => writeln!(
                self.out,
                "  {}\n  took it from {} to {}; it should stay {right}.",
                self.code(write.line),
                write.before,
                write.after
            )?,
            Some(write) => writeln!(
                self.out,
                "  {}\n  took it from {} to {}; it should end the turn at {right}.",
                self.code(write.line),
                write.before,
                write.after
            )?,
            None if board.was == right => {
                writeln!(self.out, "  It went from {right} to {has}; it should stay {right}.")?
            }
            None if board.was == has => {
                writeln!(self.out, "  It stayed at {has}; it should go to {right}.")?
            }
            None => writeln!(
                self.out,
                "  It went from {} to {has}; it should go to {right}.",
                board.was
            )?,
        }
        match board.sign {
            Some(Sign { cause: Cause::Missing, what, .. }) => {
                writeln!(self.out, "  {what} A write is missing, so there is no line to show.")?
            }
            Some(Sign { cause: Cause::Choice, what, .. }) => writeln!(
                self.out,
                "  {what} That choice was made before any write, so no line is shown."
            )?,
            Some(Sign { what, .. }) => writeln!(self.out, "  {what}")?,
            None => {}
        }
        writeln!(self.out, "  {}\n", rule.statement)?;
        let [yours, right] = [&board.actual, &board.expected].map(|grid| marked(grid, board));
        self.side_by_side(["Your board", "The right board"], [&yours, &right])
    }

    fn trouble(&mut self, trouble: Trouble, fault: &Fault) -> Result {
        let is_command = self.dossier.source.is_none();
        match trouble {
            Trouble::IgnoresInput if is_command => writeln!(
                self.out,
                "your program does the same whatever the input, so no rule is to blame.\n  It must read standard input: look for freopen, open(\"input.txt\") or a board in the code.\n  `check FILE`, on the source file, finds such a line and checks the logic all the same."
            ),
            Trouble::IgnoresInput => writeln!(
                self.out,
                "your program does the same whatever the input, so no rule is to blame.\n  It must read standard input: look for a board, or an answer, that is written in the code."
            ),
            Trouble::ReadsTooMuch => writeln!(
                self.out,
                "your program reads past the end of its input, so no rule is to blame.\n  The judge sends one case. Look for a second attempt below the first, or a wait for a key."
            ),
            Trouble::OtherPuzzle(name) => writeln!(
                self.out,
                "your program solves another puzzle. Check it with `{name} check`."
            ),
            Trouble::FailsEverything if fault.outcome.printed_right => writeln!(
                self.out,
                "your program prints the right answer, but never ends cleanly, so no rule is to blame.\n  It must stop by itself, with exit status 0."
            ),
            Trouble::FailsEverything if fault.outcome.verdict == Verdict::BadOutput => writeln!(
                self.out,
                "no right answer could be found in what your program prints, so no one rule is to blame.\n  Make it print the answer and nothing else, and check it again."
            ),
            Trouble::FailsEverything => writeln!(
                self.out,
                "your program failed all {}, so no one rule is to blame.\n  Try it by hand on the input below, and look at how it reads and prints.",
                counted(self.report.inputs, "input")
            ),
        }
    }

    fn blame(&mut self, blame: &Blame, is_weak: bool) -> Result {
        let (id, korean) = (blame.rule.id, blame.rule.korean);
        match blame.evidence {
            Evidence::ActsAsIf { what, .. } => writeln!(
                self.out,
                "your program acts as if {what}.\n  Rule: {BOLD}{id}{BOLD:#} ({korean})"
            )?,
            _ if is_weak => writeln!(
                self.out,
                "the evidence is weak, but it points to the rule {BOLD}{id}{BOLD:#} ({korean})"
            )?,
            _ => {
                writeln!(self.out, "the rule most likely broken is {BOLD}{id}{BOLD:#} ({korean})")?
            }
        }
        writeln!(self.out, "  {}", blame.rule.statement)
    }

    /// The input, and what the program did with it.
    fn failure(&mut self, fault: &Fault) -> Result {
        let outcome = &fault.outcome;
        writeln!(self.out, "\n  Input:")?;
        self.indented(&fault.input)?;
        let aligned = |text: String| text.replace('\n', "\n            ");
        writeln!(self.out, "  Expected: {}", aligned(fault.expected.to_string()))?;
        writeln!(self.out, "  Actual:   {}", aligned(self.actual(outcome)))?;
        if outcome.verdict != Verdict::WrongAnswer {
            self.quote("Its output ends:", &outcome.stdout)?;
        }
        self.quote("Its standard error ends:", &outcome.stderr)?;
        if let Some(other) = &fault.other_outcome {
            writeln!(
                self.out,
                "\n  {BOLD}It does not always do the same{BOLD:#}: another run, alone and on the same input, gave {}.",
                self.actual(other)
            )?;
            writeln!(
                self.out,
                "  Look for uninitialised memory, an index out of bounds, or the order of a set or map."
            )?;
        }
        Ok(())
    }

    fn actual(&self, outcome: &Outcome) -> String {
        let (time, right) = (outcome.time, outcome.printed_right);
        match outcome.end {
            End::TimedOut if right => {
                format!("the right answer, but it was still running after {time:.1?}")
            }
            End::TimedOut => format!("no answer within {time:.1?}"),
            End::Crashed(crash) if right => format!("the right answer, and then a crash ({crash})"),
            End::Crashed(crash) => format!("a crash ({crash})"),
            End::Flooded => format!("over {} MiB of output, so it was stopped", OUTPUT_CAP >> 20),
            End::OutOfMemory => {
                match (outcome.memory.map(|bytes| bytes >> 20), self.dossier.allowance) {
                    (Some(used), Some(Allowance { megabytes, .. })) => {
                        format!("{used} MB of memory or more, where the judge allows {megabytes}")
                    }
                    (None, Some(Allowance { megabytes, .. })) => {
                        format!("more memory than the judge's {megabytes} MB")
                    }
                    (_, None) => "too much memory, so it was stopped".into(),
                }
            }
            End::Finished if outcome.stdout.is_empty() => "no output".into(),
            End::Finished if outcome.verdict != Verdict::BadOutput => outcome.stdout.join("\n"),
            End::Finished => match outcome.answer {
                Some(_) if right => "the right answer, with other text".into(),
                Some(answer) => format!("{answer}, with other text"),
                None => "text with no number in it".into(),
            },
        }
    }

    fn evidence(&mut self, fault: &Fault) -> Result {
        let Some(blame) = &fault.blame else { return Ok(()) };
        writeln!(self.out)?;
        match &blame.evidence {
            Evidence::ActsAsIf { matches, .. } => writeln!(
                self.out,
                "  Evidence: it printed exactly that game's answer on {} of the {} inputs where it differs.",
                matches.hits, matches.of
            )?,
            Evidence::Boards { wrong, read, setting: None } => writeln!(
                self.out,
                "  Evidence: your board went wrong by this rule on {wrong} of the {read} inputs where it was read."
            )?,
            Evidence::Boards { wrong, read, setting: Some(setting) } => writeln!(
                self.out,
                "  Evidence: your board went wrong like this on {wrong} of {read} inputs, and only where {setting}."
            )?,
            Evidence::RightAlone => writeln!(
                self.out,
                "  Evidence: each of these cases gets the right answer when it is sent alone."
            )?,
            Evidence::Separation { inputs, setting, with, without } => {
                let (hits, of) = (with.hits, with.of);
                match *inputs {
                    Inputs::Exercising(rule) => write!(
                        self.out,
                        "  Evidence: it failed {hits} of {of} inputs that exercise `{rule}`"
                    )?,
                    Inputs::Clued { clue, .. } if clue.kind != Kind::WhatIf => write!(
                        self.out,
                        "  Evidence: it failed {hits} of {of} inputs where {}",
                        clue.what
                    )?,
                    Inputs::Clued { clue, broad: true } => write!(
                        self.out,
                        "  Evidence: it failed {hits} of {of} inputs whose game would differ if {}",
                        clue.what
                    )?,
                    Inputs::Clued { clue, broad: false } => write!(
                        self.out,
                        "  Evidence: it failed {hits} of {of} inputs whose answer would change if {}",
                        clue.what
                    )?,
                }
                if let Some(setting) = setting {
                    write!(self.out, " and where {setting}")?;
                }
                writeln!(self.out, ",\n  and {} of {} others.", without.hits, without.of)?;
            }
        }
        if !matches!(blame.evidence, Evidence::ActsAsIf { .. }) && fault.line.is_none() {
            writeln!(self.out, "  Usual causes: {}.", blame.rule.causes)?;
        }
        match listed(&blame.rivals) {
            _ if blame.rivals.is_empty() => Ok(()),
            rules if fault.board.is_some() => {
                writeln!(self.out, "  Its boards also show signs of: {rules}.")
            }
            rules => writeln!(self.out, "  Also possible: {rules}."),
        }
    }

    fn picture(&mut self, picture: &Picture) -> Result {
        match picture {
            Picture::Ending { first_turn: 1, text } => {
                write!(self.out, "\n{BOLD}The correct game on this input{BOLD:#}\n{text}")
            }
            Picture::Ending { text, .. } => write!(
                self.out,
                "\n{BOLD}The end of the correct game on this input{BOLD:#} (`trace` shows all of it)\n{text}"
            ),
            Picture::Parting { turn, key, sentences, right, wrong } => {
                writeln!(
                    self.out,
                    "\n  {BOLD}The two games part in turn {turn}.{BOLD:#} By the rules:"
                )?;
                sentences.iter().try_for_each(|sentence| writeln!(self.out, "    {sentence}"))?;
                writeln!(self.out)?;
                self.side_by_side(["As your program acts", "By the rules"], [wrong, right])?;
                writeln!(self.out, "  {key}")
            }
        }
    }

    fn side_by_side(&mut self, titles: [&str; 2], [left, right]: [&[String]; 2]) -> Result {
        let width = left.iter().map(String::len).fold(titles[0].len() + 2, usize::max);
        writeln!(
            self.out,
            "{:width$}    {}",
            format!("  {}", titles[0]),
            format_args!("  {}", titles[1])
        )?;
        left.iter()
            .zip(right)
            .try_for_each(|(left, right)| writeln!(self.out, "{left:width$}    {right}"))
    }

    fn indented(&mut self, text: &str) -> Result {
        text.lines().try_for_each(|line| writeln!(self.out, "    {line}"))
    }

    fn quote(&mut self, heading: &str, lines: &[String]) -> Result {
        if !lines.is_empty() {
            writeln!(self.out, "  {heading}")?;
        }
        lines.iter().try_for_each(|line| writeln!(self.out, "    | {line}"))
    }
}

/// The lines of a board, with the cell that matters as `[9]` and the other wrong ones as `(9)`.
fn marked(grid: &Grid<i64>, board: &WrongBoard) -> Vec<String> {
    let numbers = board.actual.cells().iter().chain(board.expected.cells());
    let width = numbers.map(|number| number.to_string().len()).fold(1, usize::max) + 2;
    let cell = |pos: Pos| match grid[pos] {
        number if pos == board.cell => format!("[{number}]"),
        number if board.actual[pos] != board.expected[pos] => format!("({number})"),
        0 => ". ".into(),
        number => format!("{number} "),
    };
    let heading: String =
        (1..=grid.cols()).map(|col| format!("{:>width$}", format!("{col} "))).collect();
    let rows = (0..grid.rows() as i32).map(|row| {
        let cells =
            (0..grid.cols() as i32).map(|col| format!("{:>width$}", cell(Pos::new(row, col))));
        format!("  {:>2} |{}", row + 1, cells.collect::<String>())
    });
    std::iter::once(format!("      {heading}"))
        .chain(rows)
        .map(|line| line.trim_end().into())
        .collect()
}

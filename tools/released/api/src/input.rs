//! `puzzle_harness::input`

use std::error::Error;
use std::fmt::Display;

use puzzle_harness::Puzzle;
use puzzle_harness::input::{Input, InputError, Note, read, read_strict};

use crate::claims::Data;
use crate::puzzle::Least;

fn functions<P: Puzzle>() {
    let _: [fn(&[u8]) -> Result<Input<P>, InputError>; 2] = [read::<P>, read_strict::<P>];
}

fn notes<P>(input: &Input<P>, answers: &[i64]) -> Option<Note> {
    input.notes(answers).next()
}

has_fields!(Input<Least> { cases: Vec<Least>, numbered: bool });
implements!(Input<Least>: Data);
implements!(InputError: Data + Eq + Error);
implements!(Note: Data + Copy + Eq + Display);

fn variants(line: usize, count: usize, answer: i64) -> [Note; 4] {
    [
        Note::Miscopied { line, expected: answer, ours: answer },
        Note::CasesLeft { line, answered: count, left: count },
        Note::CasesMissing { line, promised: count, found: count },
        Note::Skipped { line, others: count },
    ]
}

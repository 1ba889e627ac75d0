//! A [`Puzzle`], whose header and grid the forgiving reader takes.

use std::marker::PhantomData;

use anyhow::Result;
use puzzle_golden::output::answer_lines;
use puzzle_reader::{Input, InputError, Names, constants, read, read_as_written, read_strict};

use super::common::{Manner, Solved, Solver, as_one_case, as_plain, input_help, solve_all};
use crate::{Field, Puzzle, say};

pub(crate) struct OfGrid<P>(pub(crate) PhantomData<P>);

impl<P: Puzzle> OfGrid<P> {
    fn input(bytes: &[u8], strict: bool) -> Result<Input<P>, InputError> {
        if strict { read_strict(bytes) } else { read(bytes) }
    }

    pub(crate) fn read(bytes: &[u8], strict: bool) -> Result<(Vec<P>, Vec<String>)> {
        let input = Self::input(bytes, strict)?;
        let notes = input.notes(&[]).map(|note| note.to_string()).collect();
        Ok((input.cases, notes))
    }
}

impl<P: Puzzle> Solver for OfGrid<P> {
    fn title(&self) -> Option<String> {
        Some(constants::title::<P>().said(P::catalogue()))
    }

    fn input_help(&self) -> Option<String> {
        let format = P::FORMAT;
        let Names { header, rows, cols } = format.names();
        let meaning = |field: &Field| constants::meaning(field).said(P::catalogue());
        let mut fields: Vec<_> =
            format.header.iter().map(|field| (field.name.into(), meaning(field), field)).collect();
        fields.push((
            constants::cell(&format.cell).said(P::catalogue()),
            meaning(&format.cell),
            &format.cell,
        ));
        Some(input_help(say!("help-format", header, rows, cols), fields, format.example))
    }

    fn prompt(&self) -> String {
        let Names { header, rows, cols } = P::FORMAT.names();
        say!("waiting-for-case", header, rows, cols)
    }

    fn wants_more(&self, input: &[u8]) -> bool {
        read::<P>(input).is_err_and(|error| error.is_unfinished())
    }

    fn solve(&self, input: &[u8], manner: Manner) -> Result<Solved> {
        let input = Self::input(input, manner == Manner::Shown { strict: true })?;
        let answers = solve_all(&input.cases, manner, P::solve);
        let notes = input.notes(&answers).map(|note| note.to_string()).collect();
        Ok(Solved { output: answer_lines(&answers, input.numbered), notes })
    }

    fn omissions(&self, input: &str) -> Vec<String> {
        Self::read(input.as_bytes(), false).map(|(_, notes)| notes).unwrap_or_default()
    }

    /// The cases in the plain format, without labels and remarks.
    fn as_sent(&self, input: &str, count: bool) -> String {
        match read_as_written::<P>(input.as_bytes()) {
            Ok(Input { cases, numbered, .. }) => as_plain(&cases, count || numbered),
            Err(_) => as_one_case(input, count),
        }
    }
}

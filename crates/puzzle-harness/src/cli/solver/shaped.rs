//! A [`Kit`] puzzle, whose own `read` takes a case of any shape.

use std::marker::PhantomData;

use anyhow::Result;
use puzzle_golden::output::answer_lines;
use puzzle_reader::InputError;
use puzzle_reader::shaped::{Pasted, Reader};
use puzzle_rules::{Field, Input};
use puzzle_words::Constant;

use super::common::{Manner, Solved, Solver, as_one_case, as_plain, input_help, solve_all};
use crate::kit::Kit;
use crate::say;

pub(crate) struct OfShape<K>(pub(crate) PhantomData<K>);

impl<K: Kit> OfShape<K> {
    fn pasted(bytes: &[u8], is_strict: bool) -> Result<Pasted, InputError> {
        Reader { read: |input| K::read(input).map(drop), catalogue: K::catalogue(), is_strict }
            .read(bytes)
    }

    fn cases(pasted: &Pasted) -> Result<Vec<K>> {
        pasted
            .cases
            .iter()
            .map(|case| Ok(K::read(&mut Input::new(&case.numbers(), false))?))
            .collect()
    }

    pub(crate) fn read(bytes: &[u8], strict: bool) -> Result<(Vec<K>, Vec<String>)> {
        let pasted = Self::pasted(bytes, strict)?;
        let cases = Self::cases(&pasted)?;
        let differences = pasted.compare(|case| cases[case].solve())?;
        Ok((cases, [pasted.notes, differences].concat()))
    }

    /// Each kind of number in the example, in the order in which they first come.
    fn fields() -> Vec<&'static Field> {
        let mut fields = Vec::new();
        let cases = Self::pasted(K::EXAMPLE.as_bytes(), false).map(|pasted| pasted.cases);
        for slot in cases.iter().flatten().flat_map(|case| &case.slots) {
            fields.extend((!fields.contains(&slot.field)).then_some(slot.field));
        }
        fields
    }

    /// The words that this shows and that the puzzle gives as constants.
    pub(crate) fn constants() -> Vec<Constant> {
        let meanings = Self::fields().into_iter().map(|field| Constant::phrase(field.meaning));
        meanings.chain([Self::title()]).collect()
    }

    fn title() -> Constant {
        Constant::new(&["title"], K::TITLE)
    }
}

impl<K: Kit> Solver for OfShape<K> {
    fn title(&self) -> Option<String> {
        Some(Self::title().said(Some(K::catalogue())))
    }

    fn input_help(&self) -> Option<String> {
        let meaning = |field: &Field| Constant::phrase(field.meaning).said(Some(K::catalogue()));
        let fields =
            Self::fields().into_iter().map(|field| (field.name.into(), meaning(field), field));
        Some(input_help(say!("help-shape"), fields.collect(), K::EXAMPLE))
    }

    fn prompt(&self) -> String {
        say!("waiting-for-shaped-case")
    }

    fn wants_more(&self, input: &[u8]) -> bool {
        Self::pasted(input, false).is_err_and(|error| error.is_unfinished())
    }

    fn solve(&self, input: &[u8], manner: Manner) -> Result<Solved> {
        let pasted = Self::pasted(input, manner == Manner::Shown { strict: true })?;
        let answers = solve_all(&Self::cases(&pasted)?, manner, K::solve);
        let differences = pasted.compare(|case| answers[case].clone())?;
        Ok(Solved {
            output: answer_lines(&answers, pasted.numbered),
            notes: [pasted.notes, differences].concat(),
        })
    }

    fn omissions(&self, input: &str) -> Vec<String> {
        Self::read(input.as_bytes(), false).map(|(_, notes)| notes).unwrap_or_default()
    }

    /// The cases in the plain format, without labels and remarks.
    fn as_sent(&self, input: &str, count: bool) -> String {
        let is_sound = Self::read(input.as_bytes(), false).is_ok();
        match Self::pasted(input.as_bytes(), false) {
            Ok(Pasted { cases, numbered, .. }) if is_sound => as_plain(&cases, count || numbered),
            _ => as_one_case(input, count),
        }
    }
}

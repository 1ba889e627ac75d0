//! `Puzzle` and its format, at the harness's root.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

use gridwalk::Grid;
use puzzle_harness::{Case, Catalogue, Field, Format, Puzzle};

use crate::claims::Data;

/// A puzzle that has only what each trait requires.
#[derive(Clone, Debug)]
pub(crate) struct Least;

impl Puzzle for Least {
    const NAME: &'static str = "least";
    const TITLE: &'static str = "Least";
    const FORMAT: Format = Format { header: &[FIELD], rows: 0, cols: 0, cell: FIELD, example: "" };

    fn from_case(_: &Case) -> Result<Self, String> {
        Ok(Self)
    }

    fn solve(&self) -> i64 {
        0
    }
}

fn members<P: Puzzle>() {
    fn is_shared<T: Sized + Send + Sync + 'static>() {}
    is_shared::<P>();
    let _: (&'static str, &'static str, Format) = (P::NAME, P::TITLE, P::FORMAT);
    let _: fn(&Case) -> Result<P, String> = P::from_case;
    let _: [fn(&P) -> i64; 2] = [P::solve, P::solve_plain];
    let _: fn(&P) -> Option<&'static str> = P::judge_objection;
    let _: fn() -> Option<&'static Catalogue> = P::catalogue;
}

has_only_fields!(Case { header: Vec<i32>, cells: Grid<i32> });
has_only_fields!(Format { header: &'static [Field], rows: usize, cols: usize, cell: Field, example: &'static str });
implements!(Case: Data + Eq + Hash + Display);
implements!(Field, Format: Data);

const FIELD: Field = Field::new("N", "rows", 1..=2).or_beyond(1..=3);
const _: fn(&'static str, &'static str, RangeInclusive<i32>) -> Field = Field::new;
const _: fn(Field, RangeInclusive<i32>) -> Field = Field::or_beyond;

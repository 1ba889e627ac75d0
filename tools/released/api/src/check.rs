//! `puzzle_harness::check`

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Deref;
use std::panic::UnwindSafe;

use gridwalk::{Grid, Pos};
use puzzle_harness::Case;
use puzzle_harness::check::{
    Bearing, Boards, Cause, Clue, Diagnose, Judge, Lookalike, Rng, Rule, Scale, Sign, Stage,
    Symptom,
};
use puzzle_harness::trace::{Scene, Trace};

use crate::claims::{Auto, Data};
use crate::puzzle::Least;

impl Diagnose for Least {
    const RULES: &'static [Rule] = &[];
    const CLUES: &'static [Clue<Self>] = &[
        Clue::what_if("rule", "what", |_| Bearing::Unknown),
        Clue::staged("rule", "what", |_| Bearing::Unknown),
        Clue::event("rule", "what", |_| true),
        Clue::setting("rule", "what", |_| true),
        Clue::load("rule", "what", |_| true),
    ];

    fn draft(_: &mut fastrand::Rng, _: Scale) -> Case {
        Case { header: Vec::new(), cells: Grid::from_fn(1, 1, |_| 0) }
    }
}

fn members<P: Diagnose>() {
    let _: &'static str = <P as Trace>::SHADE;
    let _: (&'static [Rule], &'static [Clue<P>], Judge) = (P::RULES, P::CLUES, P::JUDGE);
    let _: (&'static [Lookalike], Option<&'static dyn Boards>) = (P::LOOKALIKES, P::BOARDS);
    let _: fn(&mut Rng, Scale) -> Case = P::draft;
    let _: fn(&P) -> Vec<Case> = P::shortcuts;
}

impl Boards for Least {
    fn turns_field(&self) -> usize {
        0
    }

    fn landmark(&self) -> Case {
        Self::draft(&mut Rng::with_seed(0), Scale::Tiny)
    }

    fn last(&self, _: &Case) -> Grid<i64> {
        Grid::from_fn(1, 1, |_| 0)
    }

    fn answer(&self, _: &Grid<i64>) -> i64 {
        0
    }

    fn symptoms(&self, _: &Case, _: &[Grid<i64>]) -> Vec<Symptom> {
        Vec::new()
    }
}

const _: fn(&Least, i64) -> i64 = <Least as Boards>::meaning;
implements!(dyn Boards: Sync);

fn clues<P>() {
    let _: fn(&'static str, &'static str, fn(&P) -> Bearing) -> Clue<P> = Clue::what_if;
    let _: fn(&'static str, &'static str, fn(&Stage<P>) -> Bearing) -> Clue<P> = Clue::staged;
    let _: [fn(&'static str, &'static str, fn(&P) -> bool) -> Clue<P>; 3] =
        [Clue::event, Clue::setting, Clue::load];
}

fn stage<'a, P>(_: &'a P) {
    let _: fn(&'a P) -> Stage<'a, P> = Stage::new;
    let _: fn(&Stage<'a, P>) -> bool = Stage::is_watched;
    let _: fn(&Stage<'a, P>, usize, Scene, Scene) = Stage::part;
}

implements!(Clue<Least>: Auto + Debug);
implements!(Stage<Least>: Debug + Deref<Target = Least> + Send + Unpin + UnwindSafe);

has_only_fields!(Rule { id: &'static str, weight: u32, korean: &'static str, statement: &'static str, causes: &'static str });
has_fields!(Sign { rule: &'static str, cause: Cause, what: &'static str });
has_fields!(Symptom { turn: usize, cell: Pos, role: &'static str, signs: Vec<Sign> });

implements!(Judge, Lookalike, Rule: Data + Copy);
implements!(Bearing: Data + Copy + Eq);
implements!(Cause, Sign: Data + Copy + Ord);
implements!(Scale: Data + Copy + Eq + Hash);
implements!(Symptom: Data + Eq);

const _: [Bearing; 4] =
    [Bearing::Unknown, Bearing::Absent, Bearing::Present, Bearing::Decisive(0_i64)];
const _: [Cause; 3] = [Cause::Write, Cause::Missing, Cause::Choice];
const _: fn(Scale) = |(Scale::Tiny | Scale::Medium | Scale::Large)| ();

const _: fn(bool, i64, i64) -> Bearing = Bearing::of;
const _: fn(u32, u32) -> Judge = Judge::baekjoon;
const _: fn(Judge, u32, u32) -> Judge = Judge::with_megabytes;
const _: fn(&'static str, &'static [(&'static str, i64)]) -> Lookalike = Lookalike::new;
const _: fn(&'static str, Cause, &'static str) -> Sign = Sign::new;
const _: fn(usize, Pos, &'static str, Vec<Sign>) -> Symptom = Symptom::new;

const _: Judge = Judge::baekjoon(1, 512).with_megabytes(512, 512);
const _: Lookalike = Lookalike::new("name", &[]);
const _: Sign = Sign::new("rule", Cause::Write, "what");

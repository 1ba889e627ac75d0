//! One puzzle's binary, put together from the sub-commands that the puzzle allows.

use std::marker::PhantomData;
use std::process::ExitCode;
use std::sync::Arc;

use puzzle_check::{Judge, Rule, Subject};
use puzzle_words::{Catalogue, Constant};

use super::app::App;
use super::solver::{OfGrid, OfShape, Read, Solver};
use super::trace::{self, Tracer};
use super::{check, generate};
use crate::kit::{self, Kit};
use crate::older::diagnose::Diagnose;
use crate::older::trace::Trace;
use crate::{Puzzle, older};

/// A puzzle's binary. Every one solves, and has the sub-command `test`.
///
/// The exit status is 0 if all is well, 1 if `test` or `check` found a failure, 2 for bad input or
/// usage, and 3 if `check` could not test enough to tell.
#[derive(Debug)]
#[must_use]
pub struct Cli<P> {
    pub(super) app: App,
    read: Read<P>,
    pub(crate) catalogue: Option<&'static Catalogue>,
    /// Lists of the puzzle's words that these commands show, for `testing::translations`.
    pub(crate) constants: Vec<fn() -> Vec<Constant>>,
}

impl<P> Cli<P> {
    /// Has `--version` give the puzzle's own version, `env!("CARGO_PKG_VERSION")`, and not the
    /// harness's.
    pub fn with_version(mut self, version: &'static str) -> Self {
        self.app.version = version;
        self
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        self.app.run()
    }

    fn add_check(
        &mut self,
        subject: fn() -> Box<dyn Subject>,
        rules: &'static [Rule],
        judge: Judge,
    ) {
        self.app.add(check::action(subject, judge, self.app.solver.clone()));
        self.app.add(generate::action(subject, rules));
        self.app.judge = Some(judge);
    }
}

impl<K: Kit> Cli<K> {
    /// The binary of a puzzle on the [kit](crate::kit), which also has `trace`, `check` and `gen`.
    pub fn kit() -> Self {
        let solver: Arc<dyn Solver> = Arc::new(OfShape::<K>(PhantomData));
        let (app, catalogue) = (App::new(K::NAME, solver), Some(K::catalogue()));
        Self { app, read: OfShape::read, catalogue, constants: vec![OfShape::<K>::constants] }
            .with_kit()
    }

    /// Adds the kit's `trace`, `check` and `gen` to the default binary of a [`Puzzle`], which has the
    /// more forgiving reader.
    pub fn with_kit(mut self) -> Self {
        let (name, solver, read, catalogue) =
            (self.app.name, self.app.solver.clone(), self.read, self.catalogue);
        let tracer = Tracer {
            name,
            solver,
            read,
            replay: kit::replay,
            answer: K::solve,
            flag: K::FLAG,
            catalogue,
        };
        self.app.add(trace::action(tracer));
        self.add_check(kit::subject::<K>, K::RULES, K::JUDGE);
        self.constants.push(|| kit::subject::<K>().book().constants(K::RULES));
        self.constants.push(|| K::FLAG.map(trace::flag_help).into_iter().collect());
        self
    }
}

impl<P: Puzzle> Default for Cli<P> {
    fn default() -> Self {
        Self {
            app: App::new(P::NAME, Arc::new(OfGrid::<P>(PhantomData))),
            read: OfGrid::read,
            catalogue: P::catalogue(),
            constants: vec![puzzle_reader::constants::of_puzzle::<P>],
        }
    }
}

impl<P: Puzzle> Cli<P> {
    /// Adds `trace`, in the older way.
    pub fn with_trace(mut self) -> Self
    where
        P: Trace,
    {
        let (name, solver, read, catalogue) =
            (self.app.name, self.app.solver.clone(), self.read, self.catalogue);
        let (replay, answer) = (older::trace::replay, |puzzle: &P| puzzle.solve().to_string());
        self.app.add(trace::action(Tracer {
            name,
            solver,
            read,
            replay,
            answer,
            flag: P::FLAG,
            catalogue,
        }));
        self.constants.push(older::trace::constants::<P>);
        self.constants.push(|| P::FLAG.map(trace::flag_help).into_iter().collect());
        self
    }

    /// Adds `check` and `gen`, in the older way.
    pub fn with_check(mut self) -> Self
    where
        P: Diagnose,
    {
        self.add_check(P::subject, P::RULES, P::JUDGE);
        self.constants.push(|| P::subject().book().constants(P::RULES));
        self
    }
}

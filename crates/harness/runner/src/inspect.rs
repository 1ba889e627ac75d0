//! Looking inside a running program: where it fails, and what its variables hold.

use crate::{Error, Limits, Run};

/// Looks inside a program, with no edit by its author.
///
/// Each method runs the program once. It fails only as [`Runner::run`](crate::Runner::run) does:
/// what cannot be found out is empty. A *stack* is a source line, from 1, and then the lines of the
/// calls that led there. No line is in it twice, so a recursion is folded.
#[expect(clippy::missing_errors_doc, reason = "told once, above")]
pub trait Inspector: Sync {
    /// The stack at which the program crashes. If it is stopped instead, that begins with a line of
    /// the loop or recursion in which it was busy.
    fn failing_calls(&self, _: &[u8], _: Limits) -> Result<Vec<u32>, Error> {
        Ok(Vec::new())
    }

    /// The variables with these `names`, or with no names all, as the program leaves them.
    fn variables(&self, names: &[&str], query: Query) -> Result<(Run, Vec<Variable>), Error>;

    /// One variable after each change, with the stack that made that, or an empty one if it is unknown.
    fn watch(&self, _name: &str, _: Query) -> Result<Vec<(Vec<u32>, Variable)>, Error> {
        Ok(Vec::new())
    }
}

/// A run in which variables are read.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// What the program is sent.
    pub input: &'a [u8],
    /// How many items are read of each collection. One that is in no other may be a flat table, and
    /// is read on until it has given twice the square of this.
    pub side: usize,
    /// When the run is stopped.
    pub limits: Limits,
}

/// The whole numbers in a global or static variable, or in a local one of a function's first call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// Its name, then `@`, and a word that tells it from others of that name. A local one's ends in a digit.
    pub name: String,
    /// Each number after the way to it, such as `[2].power`. A field whose name is not known is `#0`,
    /// `#1` and so on.
    pub numbers: Vec<(String, i64)>,
}

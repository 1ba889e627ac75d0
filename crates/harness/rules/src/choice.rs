//! A pick among candidates, such as a target or a path.

use gridwalk::{Pos, Rect};

use crate::label::Label;
use crate::rule::Rule;

/// A kind of pick, and how the rules rank its candidates.
#[derive(Debug, PartialEq, Eq)]
pub struct Choice {
    #[doc(hidden)]
    pub label: &'static str,
    #[doc(hidden)]
    pub criteria: &'static [Criterion],
    #[doc(hidden)]
    pub none: &'static str,
}

/// One number of a candidate's key: the rule that it stands for, if any, and why the right candidate
/// wins by it.
pub type Criterion = (Option<Rule>, &'static str);

impl Choice {
    /// A choice whose `label` is `"id: what is picked"`, with a criterion for each number of the key.
    pub const fn new(label: &'static str, criteria: &'static [Criterion]) -> Self {
        Self { label, criteria, none: "" }
    }

    /// What to call a candidate that has no cells, such as `None`.
    #[must_use]
    pub const fn or_none(self, none: &'static str) -> Self {
        Self { none, ..self }
    }

    /// Its name in JSON.
    pub const fn id(&self) -> &'static str {
        Label::of(self.label).id
    }
}

/// Something that can be picked.
pub trait Candidate: PartialEq {
    /// The cells by which a report names it. With none, it has the words of [`Choice::or_none`].
    fn cells(&self) -> Vec<Pos>;

    /// What tells it from others on the same cells, in signs that need no translation: `90°`, say.
    fn detail(&self) -> String {
        String::new()
    }
}

impl Candidate for Pos {
    fn cells(&self) -> Vec<Pos> {
        vec![*self]
    }
}

/// A piece, by its index and its place.
impl Candidate for (usize, Pos) {
    fn cells(&self) -> Vec<Pos> {
        vec![self.1]
    }
}

impl Candidate for Rect {
    fn cells(&self) -> Vec<Pos> {
        vec![self.corner, self.bottom_right()]
    }
}

impl Candidate for Vec<Pos> {
    fn cells(&self) -> Vec<Pos> {
        self.clone()
    }
}

impl<T: Candidate> Candidate for Option<T> {
    fn cells(&self) -> Vec<Pos> {
        self.iter().flat_map(T::cells).collect()
    }
}

/// A [`Candidate`], as a report names it.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Named {
    pub cells: Vec<Pos>,
    pub detail: String,
}

/// One pick in a game, as a check is offered it.
#[doc(hidden)]
pub struct Offer {
    pub choice: &'static Choice,
    /// Each with its key.
    pub candidates: Vec<(Named, Vec<i32>)>,
    /// The one that the rules pick.
    pub right: usize,
}

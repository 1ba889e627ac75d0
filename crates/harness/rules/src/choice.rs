//! A pick among candidates, such as a target or a path.

use gridwalk::{Pos, Rect};

/// A kind of pick. Its name is `choice-ID` in the puzzle's catalogue.
#[derive(Debug)]
pub struct Choice {
    /// Its name in JSON.
    pub id: &'static str,
    /// For each number of a candidate's key, the id of the rule that it stands for, if there is one.
    /// The message `choice-ID-1` says why a candidate loses by the first, and so on.
    pub rules: &'static [Option<&'static str>],
}

/// Something that can be picked.
pub trait Candidate: PartialEq {
    /// The cells by which a report names it. With none, it is the message `choice-ID-none`.
    fn cells(&self) -> Vec<Pos>;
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

/// One pick in a game, as a check is offered it.
#[doc(hidden)]
pub struct Offer {
    pub choice: &'static Choice,
    /// The cells and the key of each.
    pub candidates: Vec<(Vec<Pos>, Vec<i32>)>,
    /// The one that the rules pick.
    pub right: usize,
}

//! A die that rolls over a board.

use crate::Dir;

/// What is on each face of a die. North is the side towards row 0.
///
/// ```
/// # use gridwalk::{Die, Dir};
/// let mut die = Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
/// die.roll(Dir::RIGHT);
/// assert_eq!((die.top, die.bottom), (4, 3));
/// die.roll(Dir::DOWN);
/// assert_eq!((die.top, die.bottom), (2, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die<T> {
    /// The face seen from above.
    pub top: T,
    /// The face on the board.
    pub bottom: T,
    /// The face towards [`Dir::UP`].
    pub north: T,
    /// The face towards [`Dir::DOWN`].
    pub south: T,
    /// The face towards [`Dir::RIGHT`].
    pub east: T,
    /// The face towards [`Dir::LEFT`].
    pub west: T,
}

impl<T> Die<T> {
    /// Tips it over one edge, so that the face towards `dir` becomes the bottom.
    ///
    /// # Panics
    ///
    /// If `dir` is not one of [`Dir::FOUR`].
    #[track_caller]
    pub fn roll(&mut self, dir: Dir) {
        let (ahead, behind) = match dir {
            Dir::UP => (&mut self.north, &mut self.south),
            Dir::DOWN => (&mut self.south, &mut self.north),
            Dir::RIGHT => (&mut self.east, &mut self.west),
            Dir::LEFT => (&mut self.west, &mut self.east),
            _ => panic!("a die cannot roll by {dir:?}"),
        };
        // The top goes ahead, that face to the bottom, the bottom behind, and that face to the top.
        for face in [ahead, &mut self.bottom, behind] {
            std::mem::swap(&mut self.top, face);
        }
    }
}

//! Straight lines across a grid, and gravity along them.

use crate::{Dir, Grid, Pos};

impl<T> Grid<T> {
    /// The positions from `from` in steps of `dir`, for as long as they are on the board.
    /// The iterator does not borrow the grid.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos};
    /// let grid = Grid::parse_chars("X..\n.M.\n..S")?;
    /// let word: String = grid.ray(Pos::new(0, 0), Dir::new(1, 1)).map(|pos| grid[pos]).collect();
    /// assert_eq!(word, "XMS");
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `dir` is a step of no length.
    pub fn ray(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> + use<T> {
        assert_ne!(dir, Dir::new(0, 0), "a line needs a direction");
        let size = self.size;
        std::iter::successors(Some(from), move |&pos| Some(pos + dir))
            .take_while(move |&pos| size.contains(pos))
    }

    /// Lets every piece fall towards `dir`. Cells that are `fixed` stay, and hold up what lands on
    /// them; cells equal to `empty` are the room to fall into.
    ///
    /// A piece that lands on another is offered to `merge`, as (resting, falling). What that
    /// returns replaces both, and merges no further in this slide.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid};
    /// let mut rocks = Grid::parse_chars("O.O.#O..")?;
    /// rocks.slide(Dir::RIGHT, '.', |&c| c == '#', |_, _| None);
    /// assert_eq!(rocks.to_string(), "..OO#..O");
    ///
    /// let mut tiles = Grid::<u32>::parse_numbers("2 0 2 4 4")?;
    /// tiles.slide(Dir::LEFT, 0, |_| false, |a, b| (a == b).then(|| a + b));
    /// assert_eq!(tiles.cells(), [4, 8, 0, 0, 0]);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `dir` is a step of no length.
    ///
    /// # Complexity
    ///
    /// *O*(cells).
    pub fn slide(
        &mut self,
        dir: Dir,
        empty: T,
        mut fixed: impl FnMut(&T) -> bool,
        mut merge: impl FnMut(&T, &T) -> Option<T>,
    ) where
        T: Clone + PartialEq,
    {
        assert_ne!(dir, Dir::new(0, 0), "a slide needs a direction");
        let size = self.size;
        for floor in self.positions().filter(|&pos| !size.contains(pos + dir)) {
            let mut free = floor;
            let mut resting = None;
            for pos in self.ray(floor, -dir) {
                if fixed(&self[pos]) {
                    (free, resting) = (pos - dir, None);
                } else if self[pos] != empty {
                    let piece = std::mem::replace(&mut self[pos], empty.clone());
                    match resting.take().and_then(|at| Some((at, merge(&self[at], &piece)?))) {
                        Some((at, merged)) => self[at] = merged,
                        None => (self[free], resting, free) = (piece, Some(free), free - dir),
                    }
                }
            }
        }
    }
}

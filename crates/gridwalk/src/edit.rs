//! Moving and overwriting cells in place.

use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells_mut().fill(value);
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    ///
    /// If either is off the board.
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.index_of(a), self.index_of(b));
        self.cells_mut().swap(a, b);
    }

    /// Moves what lies on `track` forwards along it `by` places, or backwards if that is negative.
    /// What leaves one end comes in at the other. The track is any list of different cells: a
    /// [`ring`](Pos::ring), a [`ray`](Self::ray), a snake's body.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos};
    /// let mut grid = Grid::parse_chars("abc\ndef\nghi")?;
    /// grid.shift(Pos::new(0, 0).ring(grid.bottom_right()), 1);
    /// assert_eq!(grid.to_string(), "dab\ngec\nhif");
    /// grid.shift(grid.ray(Pos::new(0, 1), Dir::DOWN), -1);
    /// assert_eq!(grid.to_string(), "deb\ngic\nhaf");
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a cell of the track is off the board.
    ///
    /// # Complexity
    ///
    /// *O*(cells of the track), however far they move.
    pub fn shift(&mut self, track: impl IntoIterator<Item = Pos>, by: i64) {
        let track: Vec<_> = track.into_iter().map(|pos| self.index_of(pos)).collect();
        let Some(by) = by.checked_rem_euclid(track.len() as i64) else { return };
        // Three reversals make a rotation: abcde → edcba → de|cba → de|abc.
        let (front, back) = track.split_at(by as usize);
        for part in [&track[..], front, back] {
            for (&a, &b) in part.iter().zip(part.iter().rev()).take(part.len() / 2) {
                self.cells_mut().swap(a, b);
            }
        }
    }
}

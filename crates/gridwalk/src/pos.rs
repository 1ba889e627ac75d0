//! Positions, and the steps between them.

use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A position, counted from 0 at the top left. It may stand off the board.
///
/// Positions are ordered as a page is read: by row, then by column. Their arithmetic is that of
/// `i32`, overflow included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pos {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Pos {
    /// The position at `row` and `col`.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The position at a `row` and `col` that are indices.
    ///
    /// # Panics
    ///
    /// If either is above `i32::MAX`.
    #[inline]
    #[track_caller]
    pub fn from_indices(row: usize, col: usize) -> Self {
        assert!(row.max(col) <= i32::MAX as usize, "({row}, {col}) is too far for a position");
        Self::new(row as i32, col as i32)
    }

    /// The number of four-neighbour steps to `other` on an empty, bounded board.
    ///
    /// ```
    /// # use gridwalk::Pos;
    /// assert_eq!(Pos::new(1, 1).manhattan(Pos::new(-1, 4)), 5);
    /// ```
    #[inline]
    pub const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The number of king's moves to `other` on an empty, bounded board.
    ///
    /// ```
    /// # use gridwalk::Pos;
    /// assert_eq!(Pos::new(1, 1).chebyshev(Pos::new(-1, 4)), 3);
    /// ```
    pub const fn chebyshev(self, other: Self) -> u32 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        if rows > cols { rows } else { cols }
    }

    /// The square of the straight distance to `other`.
    ///
    /// ```
    /// # use gridwalk::Pos;
    /// assert_eq!(Pos::new(1, 1).squared_distance(Pos::new(-1, 4)), 13);
    /// ```
    #[inline]
    pub const fn squared_distance(self, other: Self) -> u64 {
        let rows = (self.row as i64 - other.row as i64).unsigned_abs();
        let cols = (self.col as i64 - other.col as i64).unsigned_abs();
        rows * rows + cols * cols
    }

    /// The outline of the rectangle between this corner and the `opposite` one: each cell once,
    /// clockwise from the top left. [`Grid::shift`](crate::Grid::shift) turns what lies on it.
    pub fn ring(self, opposite: Self) -> Vec<Pos> {
        let (top, bottom) = (self.row.min(opposite.row), self.row.max(opposite.row));
        let (left, right) = (self.col.min(opposite.col), self.col.max(opposite.col));
        let mut ring: Vec<_> = (left..right).map(|col| Pos::new(top, col)).collect();
        ring.extend((top..=bottom).map(|row| Pos::new(row, right)));
        if top < bottom && left < right {
            ring.extend((left..right).rev().map(|col| Pos::new(bottom, col)));
            ring.extend((top + 1..bottom).rev().map(|row| Pos::new(row, left)));
        }
        ring
    }

    /// The endless spiral out of this position, as each step's
    /// destination and direction. It sets out towards `first`, and calls `turn` at each corner.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos};
    /// let mut grid = Grid::new(3, 3, 0);
    /// for (n, (pos, _)) in (1..9).zip(Pos::new(1, 1).spiral(Dir::LEFT, Dir::turn_left)) {
    ///     grid[pos] = n;
    /// }
    /// assert_eq!(grid.to_string(), "876\n105\n234");
    /// ```
    pub fn spiral(self, first: Dir, turn: fn(Dir) -> Dir) -> impl Iterator<Item = (Pos, Dir)> {
        let legs = std::iter::successors(Some(first), move |&dir| Some(turn(dir)));
        let steps = legs.enumerate().flat_map(|(leg, dir)| std::iter::repeat_n(dir, leg / 2 + 1));
        steps.scan(self, |pos, dir| {
            *pos += dir;
            Some((*pos, dir))
        })
    }
}

/// A step of any length: one of the eight directions, a knight's move, any offset.
///
/// ```
/// # use gridwalk::{Dir, Pos};
/// let knight = Dir::UP * 2 + Dir::RIGHT;
/// assert_eq!(Pos::new(5, 5) + knight, Pos::new(3, 6));
/// assert_eq!(Pos::new(3, 6) - Pos::new(5, 5), knight);
/// assert_eq!(Pos::new(3, 6) - knight, Pos::new(5, 5));
/// assert_eq!(knight.turn_right(), Dir::new(1, 2));
/// assert_eq!(knight.turn_left().turn_left(), -knight);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dir {
    /// Rows downwards.
    pub row: i32,
    /// Columns to the right.
    pub col: i32,
}

impl Dir {
    /// One column to the right.
    pub const RIGHT: Self = Self::new(0, 1);
    /// One row down.
    pub const DOWN: Self = Self::new(1, 0);
    /// One column to the left.
    pub const LEFT: Self = Self::new(0, -1);
    /// One row up.
    pub const UP: Self = Self::new(-1, 0);
    /// One row down and one column to the right.
    pub const DOWN_RIGHT: Self = Self::new(1, 1);
    /// One row down and one column to the left.
    pub const DOWN_LEFT: Self = Self::new(1, -1);
    /// One row up and one column to the left.
    pub const UP_LEFT: Self = Self::new(-1, -1);
    /// One row up and one column to the right.
    pub const UP_RIGHT: Self = Self::new(-1, 1);
    /// Right, down, left, up.
    pub const FOUR: [Self; 4] = [Self::RIGHT, Self::DOWN, Self::LEFT, Self::UP];
    /// A king's moves, clockwise from right.
    pub const EIGHT: [Self; 8] = [
        Self::RIGHT,
        Self::DOWN_RIGHT,
        Self::DOWN,
        Self::DOWN_LEFT,
        Self::LEFT,
        Self::UP_LEFT,
        Self::UP,
        Self::UP_RIGHT,
    ];

    /// The step of `row` rows down and `col` columns to the right.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The step that one of `^>v<` or `URDL` stands for. A `Dir` also parses from these as text, so
    /// a [`Scanner`](crate::Scanner) reads it.
    ///
    /// ```
    /// # use gridwalk::Dir;
    /// let moves: Vec<_> = "^L\n".chars().filter_map(Dir::from_char).collect();
    /// assert_eq!(moves, [Dir::UP, Dir::LEFT]);
    /// assert_eq!("v".parse(), Ok(Dir::DOWN));
    /// ```
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '>' | 'R' => Some(Self::RIGHT),
            'v' | 'D' => Some(Self::DOWN),
            '<' | 'L' => Some(Self::LEFT),
            '^' | 'U' => Some(Self::UP),
            _ => None,
        }
    }

    /// The king's move that goes the same way: each part becomes -1, 0 or 1.
    ///
    /// ```
    /// # use gridwalk::Dir;
    /// assert_eq!(Dir::new(-5, 2).signum(), Dir::UP + Dir::RIGHT);
    /// ```
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.row.signum(), self.col.signum())
    }

    /// This step after a quarter turn clockwise.
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(self.col, -self.row)
    }

    /// This step after a quarter turn anticlockwise.
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(-self.col, self.row)
    }

    /// The king's move 45° clockwise from this one.
    ///
    /// ```
    /// # use gridwalk::Dir;
    /// assert_eq!(Dir::UP.veer_right(), Dir::UP_RIGHT);
    /// assert_eq!(Dir::UP_LEFT.veer_left(), Dir::LEFT);
    /// ```
    #[must_use]
    pub fn veer_right(self) -> Self {
        (self + self.turn_right()).signum()
    }

    /// The king's move 45° anticlockwise from this one.
    #[must_use]
    pub fn veer_left(self) -> Self {
        (self + self.turn_left()).signum()
    }
}

/// `(row, col)`, counted from 0.
impl Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { row, col } = self;
        write!(f, "({row}, {col})")
    }
}

/// As one word, which is quicker than two: its index on a very wide board. The width is odd, so that
/// the row reaches the low bits, which are all that a weak hasher's buckets go by.
impl Hash for Pos {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        const WIDTH: i64 = 1_000_003;
        hasher.write_u64((i64::from(self.row) * WIDTH + i64::from(self.col)) as u64);
    }
}

/// From `(row, col)`.
impl From<(i32, i32)> for Pos {
    fn from((row, col): (i32, i32)) -> Self {
        Self { row, col }
    }
}

impl Add<Dir> for Pos {
    type Output = Self;
    #[inline]
    fn add(self, dir: Dir) -> Self {
        Self::new(self.row + dir.row, self.col + dir.col)
    }
}

impl AddAssign<Dir> for Pos {
    #[inline]
    fn add_assign(&mut self, dir: Dir) {
        *self = *self + dir;
    }
}

impl Sub<Dir> for Pos {
    type Output = Self;
    #[inline]
    fn sub(self, dir: Dir) -> Self {
        self + -dir
    }
}

impl SubAssign<Dir> for Pos {
    #[inline]
    fn sub_assign(&mut self, dir: Dir) {
        *self = *self - dir;
    }
}

impl Sub for Pos {
    type Output = Dir;
    #[inline]
    fn sub(self, from: Self) -> Dir {
        Dir::new(self.row - from.row, self.col - from.col)
    }
}

impl Add for Dir {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Dir {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Dir {
    type Output = Self;
    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.col * times)
    }
}

impl Neg for Dir {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

//! A state, described once. All that is drawn, written or compared comes from this.

use gridwalk::{Dir, Grid, Pos, Rect};

use crate::sign::Sign;

/// What a state is made of, in the statement's own words. The name of each value and tally is
/// `legend-NAME` in the puzzle's catalogue.
#[derive(Clone, Debug)]
#[must_use]
pub struct Snapshot {
    /// The cells of the board, which are the same throughout a game.
    pub bounds: Rect,
    /// Each has a number for every cell, with 0 for none. Only the first has its numbers drawn.
    pub boards: Vec<(Sign, Grid<i64>)>,
    /// A piece that is not listed counts as gone.
    pub pieces: Vec<Piece>,
    /// The numbers that belong to no cell or piece, such as a score.
    pub tallies: Vec<(&'static str, i64)>,
    pub(crate) scenery: Vec<(Sign, Vec<Pos>)>,
    /// The board with its margins.
    pub(crate) view: Rect,
}

/// Which piece one is, throughout a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    /// What it is.
    pub kind: Sign,
    /// From 1, as in the statement; or 0 for the only one of its kind.
    pub number: usize,
}

/// Something that keeps its identity as it moves.
#[derive(Clone, Debug)]
#[must_use]
pub struct Piece {
    /// Its kind and its number.
    pub name: Name,
    /// Its top left or its centre. For one that is gone, where it left, if that is known.
    pub at: Option<Pos>,
    /// All that it covers.
    pub cells: Vec<Pos>,
    /// Its own numbers, such as its health.
    pub values: Vec<(&'static str, i64)>,
    /// Whether it has left the game.
    pub is_gone: bool,
    /// Whether its number is only a guess, and so is not drawn.
    pub is_nameless: bool,
}

impl Snapshot {
    /// An empty board.
    pub fn new(rows: usize, cols: usize) -> Self {
        let bounds = Rect::new(Pos::new(0, 0), rows, cols);
        let (boards, pieces, tallies, scenery) = Default::default();
        Self { bounds, boards, pieces, tallies, scenery, view: bounds }
    }

    /// A state that has this board of `numbers`.
    pub fn of<T: Copy + Into<i64>>(sign: Sign, numbers: &Grid<T>) -> Self {
        Self::new(numbers.rows(), numbers.cols()).board(sign, numbers)
    }

    /// Adds a board of the same size. One after the first is compared, but is drawn only as its
    /// sign, on the cells that are not 0.
    pub fn board<T: Copy + Into<i64>>(mut self, sign: Sign, numbers: &Grid<T>) -> Self {
        self.boards.push((sign, numbers.map(|&number| number.into())));
        self
    }

    /// Adds pieces.
    pub fn pieces(mut self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        self.pieces.extend(pieces);
        self
    }

    /// Adds a tally.
    pub fn tally(mut self, name: &'static str, value: impl Into<i64>) -> Self {
        self.tallies.push((name, value.into()));
        self
    }

    /// Adds what is drawn but never compared, as the input or the pieces give it: traps, say.
    pub fn scenery(mut self, sign: Sign, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.scenery.push((sign, cells.into_iter().collect()));
        self
    }

    /// Has so many cells drawn beyond the edges of the board, for pieces that stand there.
    pub fn margins(self, above: usize, beside: usize, below: usize) -> Self {
        let Rect { corner, rows, cols } = self.bounds;
        let corner = corner + -Dir::new(above as i32, beside as i32);
        Self { view: Rect::new(corner, above + rows + below, cols + 2 * beside), ..self }
    }

    /// The first board; or with none, the number of the piece on each cell.
    pub fn numbers(&self) -> Grid<i64> {
        if let Some((_, board)) = self.boards.first() {
            return board.clone();
        }
        let mut numbers = Grid::new(self.bounds.rows, self.bounds.cols, 0);
        for piece in self.in_play().filter(|piece| piece.name.number > 0) {
            for &pos in piece.cells.iter().filter(|&&pos| self.bounds.contains(pos)) {
                numbers[pos] = piece.name.number as i64;
            }
        }
        numbers
    }

    pub(crate) fn in_play(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !piece.is_gone)
    }
}

impl Piece {
    /// A piece of one cell, with a [`number`](Name::number). One that is nowhere is gone.
    pub fn new(kind: Sign, number: usize, at: impl Into<Option<Pos>>) -> Self {
        let at = at.into();
        let cells = at.into_iter().collect();
        let name = Name { kind, number };
        Self { name, at, cells, values: Vec::new(), is_gone: at.is_none(), is_nameless: false }
    }

    /// The same, on all these cells.
    pub fn covering(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }

    /// Adds a value.
    pub fn with(mut self, name: &'static str, value: impl Into<i64>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Says whether it has left. In the step in which it does, it is still drawn on its cells.
    pub fn gone_if(self, is_gone: bool) -> Self {
        Self { is_gone: self.is_gone || is_gone, ..self }
    }

    /// Where it is, unless it is gone.
    pub fn place(&self) -> Option<Pos> {
        self.at.filter(|_| !self.is_gone)
    }

    /// Puts it at `place` with its shape, or takes it away.
    pub(crate) fn move_to(&mut self, place: Option<Pos>) {
        self.cells = match (self.at, place) {
            (Some(from), Some(to)) => self.cells.iter().map(|&cell| cell + (to - from)).collect(),
            _ => place.into_iter().collect(),
        };
        self.at = place;
        self.is_gone = place.is_none();
    }

    /// One of its values.
    pub fn value(&self, name: &str) -> Option<i64> {
        self.values.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
    }
}

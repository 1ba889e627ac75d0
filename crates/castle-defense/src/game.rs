//! The plain game: the rules, as they are stated.

use gridwalk::{Bfs, Dir, Grid, Pos};

use crate::{Board, Error, Placement};

/// One game with the archers in place: an iterator over its turns.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) enemies: Grid<bool>,
    pub(crate) archers: Placement,
    pub(crate) range: u32,
    turn: u32,
    kills: u32,
    /// Runs over the field and, below it, the archers' row.
    bfs: Bfs,
}

/// An archer's choice of target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The enemy aimed at.
    pub target: Pos,
    /// How far away it is.
    pub distance: u32,
    /// The enemies just as near that were passed over because they are further right.
    pub tied: Vec<Pos>,
}

/// What happened in one turn. Positions are those at the time of shooting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counts from 1.
    pub number: u32,
    /// The enemies that the archers saw.
    pub before: Grid<bool>,
    /// Each archer's shot, in the order of the placement; `None` if nobody was in range.
    pub shots: [Option<Shot>; 3],
    /// The enemies killed, each listed once.
    pub killed: Vec<Pos>,
    /// The enemies that then walked off the board.
    pub escaped: Vec<Pos>,
    /// The enemies after they have moved down.
    pub board: Grid<bool>,
    /// The kills of the game so far.
    pub total: u32,
}

impl Game {
    /// A game with the archers below these columns.
    ///
    /// # Errors
    ///
    /// If they are not three different columns of the board.
    pub fn new(board: &Board, archers: Placement) -> Result<Self, Error> {
        let ([a, b, c], enemies) = (archers, board.enemies().clone());
        if a == b || b == c || a == c || a.max(b).max(c) >= enemies.cols() {
            return Err(Error::Placement(archers));
        }
        let bfs = Bfs::new(&Grid::new(enemies.rows() + 1, enemies.cols(), ()), |()| true);
        Ok(Self { enemies, archers, range: board.range(), turn: 0, kills: 0, bfs })
    }

    /// A fresh game for every placement, in ascending order.
    pub(crate) fn all(board: &Board) -> impl Iterator<Item = Self> + '_ {
        let first = Self::new(board, [0, 1, 2]).ok();
        board.placements().filter_map(move |archers| Some(Self { archers, ..first.clone()? }))
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.enemies.cells().contains(&true)
    }

    /// An archer aims at the nearest enemy in range, the leftmost among equals.
    pub(crate) fn aim(&mut self, col: usize) -> Option<Shot> {
        let archer = Pos::new(self.enemies.rows() as i32, col as i32);
        let mut tied = Vec::new();
        let (target, distance) =
            self.bfs.start([archer]).within(self.range).best_nearest(|pos| {
                (self.enemies.get(pos) == Some(&true)).then(|| {
                    tied.push(pos);
                    pos.col
                })
            })?;
        tied.retain(|&pos| pos != target);
        tied.sort_by_key(|pos| pos.col);
        Some(Shot { target, distance, tied })
    }

    /// Every enemy aimed at is removed and counts once; then the rest move down a row.
    pub(crate) fn fire(&mut self, shots: [Option<Shot>; 3]) -> Turn {
        let (before, field) = (self.enemies.clone(), &mut self.enemies);
        let targets = shots.iter().flatten().map(|shot| shot.target);
        let killed: Vec<_> = targets.filter(|&target| std::mem::take(&mut field[target])).collect();
        let escaped = field
            .find_all(|&enemy| enemy)
            .filter(|&pos| !field.contains(pos + Dir::DOWN))
            .collect();
        *field = Grid::from_fn(field.rows(), field.cols(), |pos| {
            field.get(pos + Dir::UP) == Some(&true)
        });

        self.turn += 1;
        self.kills += killed.len() as u32;
        Turn {
            number: self.turn,
            before,
            shots,
            killed,
            escaped,
            board: field.clone(),
            total: self.kills,
        }
    }
}

impl Iterator for Game {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.is_over() {
            return None;
        }
        let shots = self.archers.map(|col| self.aim(col));
        Some(self.fire(shots))
    }
}

/// The most kills, found by playing every placement with the plain [`Game`].
/// It is the reference for [`solve`](crate::solve), and far slower.
pub fn solve_plain(board: &Board) -> u32 {
    Game::all(board).filter_map(Iterator::last).map(|turn| turn.total).max().unwrap_or(0)
}

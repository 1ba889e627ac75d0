//! All that changes in a game, and the record that is made of a turn.

use std::collections::VecDeque;

use gridwalk::{Grid, Pos};

use crate::{Board, Error, Placement, Shot, Turn};

/// One game with the archers in place: an iterator over its turns.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) enemies: Vec<Pos>,
    pub(crate) archers: Placement,
    pub(super) rows: i32,
    pub(super) cols: i32,
    pub(super) range: i32,
    pub(super) turn: i32,
    pub(super) kills: u32,
    /// What one search leaves to the next. By the rules, nothing.
    pub(super) queue: VecDeque<Pos>,
    pub(super) marks: Vec<Pos>,
}

/// The shots of one turn. A game has hundreds of placements, so this is kept light.
#[derive(Clone, Debug)]
pub struct Volley {
    pub(super) before: Vec<Pos>,
    pub(super) targets: [Option<Pos>; 3],
}

impl Game {
    /// A game with the archers below these columns.
    ///
    /// # Errors
    ///
    /// If they are not three different columns of the board.
    pub fn new(board: &Board, archers: Placement) -> Result<Self, Error> {
        let [a, b, c] = archers;
        if a == b || b == c || a == c || a.max(b).max(c) >= board.enemies().cols() {
            return Err(Error::Placement(archers));
        }
        Ok(Self::begin(board, archers))
    }

    pub(super) fn begin(board: &Board, archers: Placement) -> Self {
        let field = board.enemies();
        Self {
            enemies: field.find_all(|&enemy| enemy).collect(),
            archers,
            rows: field.rows() as i32,
            cols: field.cols() as i32,
            range: board.reach() as i32 + 1,
            turn: 0,
            kills: 0,
            queue: VecDeque::new(),
            marks: Vec::new(),
        }
    }

    /// Where an archer stands: just below the board.
    pub(super) fn post(&self, archer: usize) -> Pos {
        Pos::new(self.rows, self.archers[archer] as i32)
    }

    /// The full record of the turn that has just been played.
    pub(crate) fn record(&self, Volley { before, targets }: &Volley) -> Turn {
        let shot = |archer: usize| {
            let (post, target) = (self.post(archer), targets[archer]?);
            let distance = post.manhattan(target);
            let mut tied: Vec<_> = before
                .iter()
                .copied()
                .filter(|&it| it != target && post.manhattan(it) == distance)
                .collect();
            tied.sort_by_key(|enemy| enemy.col);
            Some(Shot { target, distance, tied })
        };
        let mut killed = Vec::new();
        for &target in targets.iter().flatten() {
            killed.extend((!killed.contains(&target)).then_some(target));
        }
        Turn {
            number: self.turn as u32,
            before: self.grid(before),
            shots: [0, 1, 2].map(shot),
            escaped: before
                .iter()
                .copied()
                .filter(|it| it.row == self.rows - 1 && !killed.contains(it))
                .collect(),
            killed,
            board: self.grid(&self.enemies),
            total: self.kills,
        }
    }

    fn grid(&self, enemies: &[Pos]) -> Grid<bool> {
        let mut grid = Grid::new(self.rows as usize, self.cols as usize, false);
        enemies.iter().for_each(|&enemy| grid[enemy] = true);
        grid
    }
}

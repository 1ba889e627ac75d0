//! A learner's solver with mistakes that the rules do not know, so that `check` must go by situations.
//! It shares no code with the rules.

use std::collections::VecDeque;

use Mistake::*;
use castle_defense::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    RangeNegativeIndex,
    TenTurns,
    BoardNotRestored,
    ArchersOverN,
    SearchWithoutMarks,
    RoomFor200Enemies,
}

pub(super) const MISTAKES: &[(Mistake, &str)] = &[
    (RangeNegativeIndex, "range"),
    (TenTurns, "advance"),
    (BoardNotRestored, "placement"),
    (ArchersOverN, "shape"),
    (SearchWithoutMarks, "size"),
    (RoomFor200Enemies, "size"),
];

type Cell = (i32, i32);

struct Solver {
    mistake: Option<Mistake>,
    n: i32,
    m: i32,
    d: i32,
    enemies: Vec<Cell>,
    steps: u32,
}

impl Solver {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn aim(&mut self, archer: i32) -> Option<Cell> {
        if self.has(SearchWithoutMarks) {
            return self.search(archer);
        }
        assert!(!self.has(RangeNegativeIndex) || self.d <= self.n, "row -1");
        let (mut target, mut lowest) = (None, (self.d, self.m));
        // They stay in reading order, so the nearest rows are last.
        for &(row, col) in self.enemies.iter().rev() {
            if self.n - row > lowest.0 {
                break;
            }
            let rank = (self.n - row + (col - archer).abs(), col);
            if rank < lowest {
                (target, lowest) = (Some((row, col)), rank);
            }
        }
        target
    }

    fn search(&mut self, archer: i32) -> Option<Cell> {
        let mut queue = VecDeque::from([(self.n - 1, archer)]);
        while let Some((row, col)) = queue.pop_front() {
            self.steps += 1;
            assert!(self.steps < 1_000_000, "out of time");
            let outside = row < 0 || !(0..self.m).contains(&col);
            if outside || self.n - row + (col - archer).abs() > self.d {
                continue;
            } else if self.enemies.contains(&(row, col)) {
                return Some((row, col));
            }
            if col <= archer {
                queue.push_back((row, col - 1));
            }
            queue.push_back((row - 1, col));
            if col >= archer {
                queue.push_back((row, col + 1));
            }
        }
        None
    }

    fn play(&mut self, archers: [i32; 3]) -> usize {
        let mut kills = 0;
        let turns = if self.has(TenTurns) { 10 } else { self.n };
        for _ in 0..turns {
            let before = self.enemies.len();
            let targets = archers.map(|archer| self.aim(archer));
            self.enemies.retain(|&enemy| !targets.contains(&Some(enemy)));
            kills += before - self.enemies.len();

            self.enemies.iter_mut().for_each(|(row, _)| *row += 1);
            self.enemies.retain(|&(row, _)| row < self.n);
        }
        kills
    }
}

pub(super) fn solve(board: &Board, mistake: Option<Mistake>) -> i64 {
    let field = board.enemies();
    let start: Vec<_> = field.find_all(|&enemy| enemy).map(|pos| (pos.row, pos.col)).collect();
    let (n, m, d) = (field.rows() as i32, field.cols() as i32, board.range() as i32);
    let mut solver = Solver { mistake, n, m, d, enemies: start.clone(), steps: 0 };
    assert!(!solver.has(RoomFor200Enemies) || start.len() <= 200, "index 200");

    let mut best = 0;
    for c in 0..if solver.has(ArchersOverN) { n } else { m } {
        for (a, b) in (0..c).flat_map(|b| (0..b).map(move |a| (a, b))) {
            best = best.max(solver.play([a, b, c]));
            if !solver.has(BoardNotRestored) {
                solver.enemies.clone_from(&start);
            }
        }
    }
    best as i64
}

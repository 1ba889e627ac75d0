//! A learner's solver with mistakes that the rules do not know, so that `check` must go by situations,
//! or by two known mistakes at once. It shares no code with the rules.

use std::collections::VecDeque;

use Mistake::*;
use gridwalk::Grid;
use turret_destruction::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    CrashesAlone,
    RepairLoopOverN,
    ColumnsWrapAtN,
    CellIdsUseN,
    WalksBackByDistance,
    DownFirst,
    RowForColumn,
    TriesEveryPath,
    WeakestStartsAt5001,
    WeakestStartsAt5010,
    PathOverflows,
}

pub(super) const MISTAKES: &[(Mistake, &str)] = &[
    (CrashesAlone, "last-turret"),
    (RepairLoopOverN, "shape"),
    (ColumnsWrapAtN, "shape"),
    (CellIdsUseN, "shape"),
    (WalksBackByDistance, "laser-route"),
    (DownFirst, "laser-route"),
    (RowForColumn, "tie-position"),
    (TriesEveryPath, "size"),
    (WeakestStartsAt5001, "high-power"),
    (WeakestStartsAt5010, "high-power"),
    (PathOverflows, "laser"),
];

const MOVES: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Cells are numbered row by row.
struct Solver {
    mistake: Option<Mistake>,
    n: i32,
    m: i32,
    power: Vec<i32>,
    time: Vec<i32>,
    involved: Vec<bool>,
}

impl Solver {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn alive(&self, cell: usize) -> bool {
        self.power[cell] > 0
    }

    fn place(&self, cell: usize) -> (i32, i32) {
        (cell as i32 / self.m, cell as i32 % self.m)
    }

    fn strength(&self, cell: usize) -> [i32; 4] {
        let (row, col) = self.place(cell);
        let last = if self.has(RowForColumn) { row } else { col };
        [self.power[cell], -self.time[cell], -row - col, -last]
    }

    fn step(&self, cell: usize, dir: usize) -> Option<usize> {
        let (row, col) = (self.place(cell).0 + MOVES[dir].0, self.place(cell).1 + MOVES[dir].1);
        let width = if self.has(ColumnsWrapAtN) { self.n } else { self.m };
        let (row, col) = (row.rem_euclid(self.n), col.rem_euclid(width));
        (col < self.m).then_some((row * self.m + col) as usize)
    }

    fn next(&self, cell: usize) -> Vec<usize> {
        let order = if self.has(DownFirst) { [1, 0, 3, 2] } else { [0, 1, 2, 3] };
        order
            .into_iter()
            .filter_map(|dir| self.step(cell, dir))
            .filter(|&next| self.alive(next))
            .collect()
    }

    fn try_every_path(&self, trail: &mut Vec<usize>, steps: &mut u32) {
        *steps += 1;
        assert!(*steps < 20_000, "out of time");
        for next in self.next(trail[trail.len() - 1]) {
            if !trail.contains(&next) {
                trail.push(next);
                self.try_every_path(trail, steps);
                trail.pop();
            }
        }
    }

    /// The turrets strictly between the two.
    fn laser(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        if self.has(TriesEveryPath) {
            self.try_every_path(&mut vec![from], &mut 0);
        }
        let width = if self.has(CellIdsUseN) { self.n } else { self.m };
        let id = |cell| (self.place(cell).0 * width + self.place(cell).1) as usize;
        let (mut seen, mut back) = ([false; 128], [None; 128]);
        let mut queue = VecDeque::from([(from, 0)]);
        (seen[id(from)], back[from]) = (true, Some((from, 0)));
        while let Some((cell, distance)) = queue.pop_front() {
            for next in self.next(cell) {
                if !std::mem::replace(&mut seen[id(next)], true) {
                    back[next] = Some((cell, distance + 1));
                    queue.push_back((next, distance + 1));
                }
            }
        }
        let mut path = Vec::new();
        let mut cell = to;
        while cell != from {
            let (parent, distance) = back[cell]?;
            let nearer =
                self.next(cell).into_iter().find(|&c| back[c].is_some_and(|b| b.1 == distance - 1));
            cell = nearer.filter(|_| self.has(WalksBackByDistance)).unwrap_or(parent);
            path.push(cell);
        }
        // A digit for each move, in an `int`.
        assert!(!self.has(PathOverflows) || path.len() <= 9, "not a move");
        path.pop();
        Some(path)
    }

    fn splash(&self, attacker: usize, target: usize) -> Vec<usize> {
        (0..8).filter_map(|dir| self.step(target, dir)).filter(|&cell| cell != attacker).collect()
    }

    fn hit(&mut self, cell: usize, damage: i32) {
        if self.alive(cell) {
            self.power[cell] -= damage;
            self.involved[cell] = true;
        }
    }

    fn turn(&mut self, turn: i32) -> Option<()> {
        let living: Vec<_> = (0..self.power.len()).filter(|&cell| self.alive(cell)).collect();
        let alone = living.len() == 1;
        assert!(!(alone && self.has(CrashesAlone)), "no target");
        if alone {
            return None;
        }
        let weakest = living.iter().copied().min_by_key(|&cell| self.strength(cell))?;
        let ceiling = match self.mistake {
            Some(WeakestStartsAt5001) => 5001,
            Some(WeakestStartsAt5010) => 5010,
            _ => i32::MAX,
        };
        let attacker = if self.power[weakest] > ceiling { 0 } else { weakest };
        self.involved.fill(false);
        self.power[attacker] += self.n + self.m;
        self.involved[attacker] = true;
        self.time[attacker] = turn;
        let others = living.iter().copied().filter(|&cell| cell != attacker);
        let target = others.max_by_key(|&cell| self.strength(cell))?;

        let damage = self.power[attacker];
        let laser = self.laser(attacker, target);
        self.hit(target, damage);
        for cell in laser.unwrap_or_else(|| self.splash(attacker, target)) {
            self.hit(cell, damage / 2);
        }
        for cell in living {
            let skipped = self.has(RepairLoopOverN) && self.place(cell).1 >= self.n;
            self.power[cell] += i32::from(self.alive(cell) && !self.involved[cell] && !skipped);
        }
        Some(())
    }
}

/// The powers at the end of the game.
pub(super) fn play(board: &Board, mistake: Option<Mistake>) -> Grid<i64> {
    let power: Vec<_> = board.powers().cells().iter().map(|&power| power as i32).collect();
    let (n, m) = (board.powers().rows() as i32, board.powers().cols() as i32);
    let cells = power.len();
    let mut solver =
        Solver { mistake, n, m, power, time: vec![0; cells], involved: vec![false; cells] };
    (1..=board.turns() as i32).try_for_each(|turn| solver.turn(turn));
    Grid::from_vec(n as usize, m as usize, solver.power).map(|&power| power.into())
}

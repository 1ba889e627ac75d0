//! A learner's solver with each of the usual mistakes. It shares no code with the real game.

use std::collections::VecDeque;

use Mistake::*;
use gridwalk::Grid;
use turret_destruction::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    PlaysOnAlone,
    CrashesAlone,
    ShootsItselfAlone,
    SplashHurtsAttacker,
    SplashHurtsAttackerAcrossEdge,
    RepairLoopOverN,
    ColumnsWrapAtN,
    CellIdsUseN,
    WalksBackByDistance,
    SearchesFromTarget,
    DownBeforeRight,
    BombMissesTarget,
    BombHitsTargetTwice,
    SplashOnFourSides,
    TargetsItself,
    MarksNotReset,
    TargetRepaired,
    SplashRepaired,
    AttackerRepaired,
    RowForColumn,
    SumWrongSign,
    TurnsFromZero,
    AttacksCounted,
    VictimsStamped,
    RecencyIgnored,
    TriesEveryPath,
    WeakestStartsAt5001,
    WeakestStartsAt5010,
    LaserStopsAtEdges,
    LaserNegativeModulo,
    SplashStopsAtEdges,
    SplashNegativeModulo,
    NegativeIsAlive,
    PathOverflows,
    AdjacentIsNoPath,
    BoostWearsOff,
}

const MISTAKES: &[(Mistake, &str)] = &[
    (PlaysOnAlone, "last-turret"),
    (CrashesAlone, "last-turret"),
    (ShootsItselfAlone, "last-turret"),
    (SplashHurtsAttacker, "bomb-spares-attacker"),
    (SplashHurtsAttackerAcrossEdge, "bomb-spares-attacker"),
    (RepairLoopOverN, "shape"),
    (ColumnsWrapAtN, "shape"),
    (CellIdsUseN, "shape"),
    (WalksBackByDistance, "laser-route"),
    (SearchesFromTarget, "laser-route"),
    (DownBeforeRight, "laser-route"),
    (BombMissesTarget, "bomb"),
    (BombHitsTargetTwice, "bomb"),
    (SplashOnFourSides, "bomb"),
    (TargetsItself, "self-target"),
    (MarksNotReset, "repair"),
    (TargetRepaired, "repair"),
    (SplashRepaired, "repair"),
    (AttackerRepaired, "repair"),
    (RowForColumn, "tie-position"),
    (SumWrongSign, "tie-position"),
    (TurnsFromZero, "tie-recency"),
    (AttacksCounted, "tie-recency"),
    (VictimsStamped, "tie-recency"),
    (RecencyIgnored, "tie-recency"),
    (TriesEveryPath, "size"),
    (WeakestStartsAt5001, "high-power"),
    (WeakestStartsAt5010, "high-power"),
    (LaserStopsAtEdges, "laser-wrap"),
    (LaserNegativeModulo, "laser-wrap"),
    (SplashStopsAtEdges, "bomb-wrap"),
    (SplashNegativeModulo, "bomb-wrap"),
    (NegativeIsAlive, "broken"),
    (PathOverflows, "laser"),
    (AdjacentIsNoPath, "laser"),
    (BoostWearsOff, "boost"),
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
        self.power[cell] > 0 || (self.power[cell] < 0 && self.has(NegativeIsAlive))
    }

    fn place(&self, cell: usize) -> (i32, i32) {
        (cell as i32 / self.m, cell as i32 % self.m)
    }

    fn strength(&self, cell: usize) -> [i32; 4] {
        let (row, col) = self.place(cell);
        let time = if self.has(RecencyIgnored) { 0 } else { self.time[cell] };
        let sum = if self.has(SumWrongSign) { -row - col } else { row + col };
        [self.power[cell], -time, -sum, if self.has(RowForColumn) { -row } else { -col }]
    }

    /// The neighbour, and whether it lies across an edge. The mistakes are those of not wrapping.
    fn step(
        &self,
        cell: usize,
        dir: usize,
        [never, not_back]: [Mistake; 2],
    ) -> Option<(usize, bool)> {
        let (row, col) = (self.place(cell).0 + MOVES[dir].0, self.place(cell).1 + MOVES[dir].1);
        let (back, on) = (row < 0 || col < 0, row >= self.n || col >= self.m);
        let width = if self.has(ColumnsWrapAtN) { self.n } else { self.m };
        let (row, col) = (row.rem_euclid(self.n), col.rem_euclid(width));
        let blocked =
            (self.has(never) && (back || on)) || (self.has(not_back) && back) || col >= self.m;
        (!blocked).then_some(((row * self.m + col) as usize, back || on))
    }

    fn next(&self, cell: usize) -> Vec<usize> {
        let order = if self.has(DownBeforeRight) { [1, 0, 3, 2] } else { [0, 1, 2, 3] };
        let steps = order
            .into_iter()
            .filter_map(|dir| self.step(cell, dir, [LaserStopsAtEdges, LaserNegativeModulo]));
        steps.map(|(next, _)| next).filter(|&next| self.alive(next)).collect()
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
    fn laser(&self, attacker: usize, target: usize) -> Option<Vec<usize>> {
        let (from, to) =
            if self.has(SearchesFromTarget) { (target, attacker) } else { (attacker, target) };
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
        let (mut path, mut cell) = (Vec::new(), to);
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
        (!(path.is_empty() && self.has(AdjacentIsNoPath))).then_some(path)
    }

    fn splash(&self, attacker: usize, target: usize) -> Vec<usize> {
        let dirs = 0..if self.has(SplashOnFourSides) { 4 } else { 8 };
        let around = dirs
            .filter_map(|dir| self.step(target, dir, [SplashStopsAtEdges, SplashNegativeModulo]));
        let hurts = |across| {
            self.has(SplashHurtsAttacker) || (across && self.has(SplashHurtsAttackerAcrossEdge))
        };
        around
            .filter(|&(cell, across)| cell != attacker || hurts(across))
            .map(|(cell, _)| cell)
            .collect()
    }

    fn hit(&mut self, cell: usize, damage: i32, turn: i32, marks: bool) {
        if self.alive(cell) {
            self.power[cell] -= damage;
            self.involved[cell] |= marks;
            if self.has(VictimsStamped) {
                self.time[cell] = turn;
            }
        }
    }

    fn turn(&mut self, turn: i32) -> Option<()> {
        let living: Vec<_> = (0..self.power.len()).filter(|&cell| self.alive(cell)).collect();
        let alone = living.len() == 1;
        assert!(!(alone && self.has(CrashesAlone)), "no target");
        if alone && !self.has(PlaysOnAlone) && !self.has(ShootsItselfAlone) {
            return None;
        }
        let weakest = living.iter().copied().min_by_key(|&cell| self.strength(cell))?;
        let ceiling = match self.mistake {
            Some(WeakestStartsAt5001) => 5001,
            Some(WeakestStartsAt5010) => 5010,
            _ => i32::MAX,
        };
        let attacker = if self.power[weakest] > ceiling { 0 } else { weakest };
        if !self.has(MarksNotReset) {
            self.involved.fill(false);
        }
        self.power[attacker] += self.n + self.m;
        self.involved[attacker] = !self.has(AttackerRepaired);
        self.time[attacker] = match self.mistake {
            Some(TurnsFromZero) => turn - 1,
            Some(AttacksCounted) => self.time[attacker] + 1,
            _ => turn,
        };
        let may_be_itself = self.has(TargetsItself) || (alone && self.has(ShootsItselfAlone));
        let others = living.iter().copied().filter(|&cell| cell != attacker || may_be_itself);
        let Some(target) = others.max_by_key(|&cell| self.strength(cell)) else { return Some(()) };

        let (damage, laser) = (self.power[attacker], self.laser(attacker, target));
        let blows = match (&laser, self.mistake) {
            (None, Some(BombMissesTarget)) => 0,
            (None, Some(BombHitsTargetTwice)) => 2,
            _ => 1,
        };
        let marks = laser.is_some() || !self.has(SplashRepaired);
        self.hit(target, blows * damage, turn, !self.has(TargetRepaired));
        for cell in laser.unwrap_or_else(|| self.splash(attacker, target)) {
            self.hit(cell, damage / 2, turn, marks);
        }
        if self.has(BoostWearsOff) {
            self.power[attacker] -= self.n + self.m;
        }
        for cell in living {
            let skipped = self.has(RepairLoopOverN) && self.place(cell).1 >= self.n;
            self.power[cell] += i32::from(self.alive(cell) && !self.involved[cell] && !skipped);
        }
        Some(())
    }
}

fn solve(board: &Board, mistake: Option<Mistake>) -> (i64, Option<Grid<i64>>) {
    let power: Vec<_> = board.powers().cells().iter().map(|&power| power as i32).collect();
    let (n, m, cells) = (board.powers().rows() as i32, board.powers().cols() as i32, power.len());
    let mut solver =
        Solver { mistake, n, m, power, time: vec![0; cells], involved: vec![false; cells] };
    (1..=board.turns() as i32).try_for_each(|turn| solver.turn(turn));
    let powers: Vec<_> = solver.power.into_iter().map(i64::from).collect();
    (powers.iter().copied().fold(0, i64::max), Some(Grid::from_vec(n as usize, m as usize, powers)))
}

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/turret-destruction");
    puzzle_harness::testing::diagnoses(fixtures, MISTAKES, solve)
}

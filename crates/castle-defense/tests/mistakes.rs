//! A learner's solver with each of the usual mistakes. It shares no code with the real game.

use std::collections::VecDeque;

use Mistake::*;
use castle_defense::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    RangeOneShort,
    RangeOneLong,
    RangeRowsOnly,
    RangeCappedAtN,
    RangeNegativeIndex,
    RangeEuclidean,
    RowBeforeDistance,
    ColumnBeforeDistance,
    StaleQueue,
    StaleMarks,
    TieToNearestRow,
    TieToFarthestRow,
    TieToRightmost,
    RemovedAtOnce,
    CountedTwice,
    TopRowKept,
    BottomRowNotMoved,
    TenTurns,
    BoardNotRestored,
    ArchersOverN,
    TurnsOverM,
    SearchWithoutMarks,
    RoomFor200Enemies,
}

const MISTAKES: &[(Mistake, &str)] = &[
    (RangeOneShort, "range"),
    (RangeOneLong, "range"),
    (RangeRowsOnly, "range"),
    (RangeCappedAtN, "range"),
    (RangeNegativeIndex, "range"),
    (RangeEuclidean, "range"),
    (RowBeforeDistance, "nearest"),
    (ColumnBeforeDistance, "nearest"),
    (StaleQueue, "nearest"),
    (StaleMarks, "nearest"),
    (TieToNearestRow, "leftmost"),
    (TieToFarthestRow, "leftmost"),
    (TieToRightmost, "leftmost"),
    (RemovedAtOnce, "simultaneous"),
    (CountedTwice, "simultaneous"),
    (TopRowKept, "advance"),
    (BottomRowNotMoved, "advance"),
    (TenTurns, "advance"),
    (BoardNotRestored, "placement"),
    (ArchersOverN, "shape"),
    (TurnsOverM, "shape"),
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
    queue: VecDeque<Cell>,
    marks: Vec<Cell>,
    steps: u32,
}

impl Solver {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn aim(&mut self, archer: i32) -> Option<Cell> {
        if matches!(self.mistake, Some(StaleQueue | StaleMarks | SearchWithoutMarks)) {
            return self.search(archer);
        }
        assert!(!self.has(RangeNegativeIndex) || self.d <= self.n, "row -1");
        let ranked = self.enemies.iter().filter_map(|&(row, col)| {
            let (up, aside) = (self.n - row, (col - archer).abs());
            let (distance, range) = match self.mistake {
                Some(RangeOneShort) => (up + aside, self.d - 1),
                Some(RangeOneLong) => (up + aside, self.d + 1),
                Some(RangeRowsOnly) => (up + aside, self.d + aside),
                Some(RangeCappedAtN) => (up + aside, self.d.min(self.n)),
                Some(RangeEuclidean) => (up * up + aside * aside, self.d * self.d),
                _ => (up + aside, self.d),
            };
            let key = match self.mistake {
                Some(RowBeforeDistance) => [up, distance, col],
                Some(ColumnBeforeDistance) => [col, distance, 0],
                Some(TieToNearestRow) => [distance, up, col],
                Some(TieToFarthestRow) => [distance, -up, col],
                Some(TieToRightmost) => [distance, -col, 0],
                _ => [distance, col, 0],
            };
            (distance <= range).then_some((key, (row, col)))
        });
        ranked.min().map(|(_, enemy)| enemy)
    }

    fn search(&mut self, archer: i32) -> Option<Cell> {
        if !self.has(StaleQueue) {
            self.queue.clear();
        }
        if !self.has(StaleMarks) {
            self.marks.clear();
        }
        self.queue.push_back((self.n - 1, archer));
        while let Some((row, col)) = self.queue.pop_front() {
            self.steps += 1;
            assert!(!self.has(SearchWithoutMarks) || self.steps < 4_000_000, "out of time");
            let outside = row < 0 || !(0..self.m).contains(&col);
            if outside
                || self.n - row + (col - archer).abs() > self.d
                || self.marks.contains(&(row, col))
            {
                continue;
            } else if self.enemies.contains(&(row, col)) {
                return Some((row, col));
            } else if !self.has(SearchWithoutMarks) {
                self.marks.push((row, col));
            }
            if col <= archer {
                self.queue.push_back((row, col - 1));
            }
            self.queue.push_back((row - 1, col));
            if col >= archer {
                self.queue.push_back((row, col + 1));
            }
        }
        None
    }

    fn play(&mut self, archers: [i32; 3]) -> usize {
        let mut kills = 0;
        let turns = match self.mistake {
            Some(TenTurns) => 10,
            Some(TurnsOverM) => self.m,
            _ => self.n,
        };
        for _ in 0..turns {
            self.marks.clear();
            let (before, mut targets) = (self.enemies.len(), Vec::new());
            for archer in archers {
                targets.extend(self.aim(archer));
                if self.has(RemovedAtOnce) {
                    self.enemies.retain(|enemy| !targets.contains(enemy));
                }
            }
            self.enemies.retain(|enemy| !targets.contains(enemy));
            kills +=
                if self.has(CountedTwice) { targets.len() } else { before - self.enemies.len() };

            let stays = |row| {
                (self.has(TopRowKept) && row == 0)
                    || (self.has(BottomRowNotMoved) && row == self.n - 1)
            };
            let moved = self.enemies.iter().map(|&(row, col)| (row + 1, col));
            let moved = moved.filter(|&(row, _)| row < self.n && !stays(row));
            self.enemies =
                moved.chain(self.enemies.iter().copied().filter(|e| stays(e.0))).collect();
        }
        kills
    }
}

fn solve(board: &Board, mistake: Option<Mistake>) -> i64 {
    let field = board.enemies();
    let start: Vec<_> = field.find_all(|&enemy| enemy).map(|pos| (pos.row, pos.col)).collect();
    let (n, m, d) = (field.rows() as i32, field.cols() as i32, board.range() as i32);
    let mut solver = Solver {
        mistake,
        n,
        m,
        d,
        enemies: start.clone(),
        queue: VecDeque::new(),
        marks: Vec::new(),
        steps: 0,
    };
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

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/castle-defense");
    puzzle_harness::testing::diagnoses(fixtures, MISTAKES, |board, mistake| {
        (solve(board, mistake), None)
    })
}

//! The game with one kind of decision changed, to see whether the answer notices.
//!
//! `check` plays every placement of thousands of drafts under each what-if. So this game keeps its
//! enemies in one word, a bit to a cell in reading order, and moves them by one shift:
//!
//! ```text
//! . E .      bit 0 1 2        . . .
//! E . .          3 4 5   ->   . E .      enemies << columns, cut to the board
//! . . E          6 7 8        E . .
//! ```

use std::collections::VecDeque;

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::check::{Bearing, Stage};
use puzzle_harness::trace::{Scene, Trace};

use crate::{Board, Game, Placement, Shot};

/// A set of cells.
type Cells = u64;

/// How a program plays. [`Habit::CORRECT`] is the rules.
#[derive(Clone, Copy)]
pub(super) struct Habit {
    /// Whether it tries this placement on this board.
    pub(super) tries: fn(&Board, Placement) -> bool,
    /// How many turns it plays, from N and M.
    pub(super) turns: fn(usize, usize) -> usize,
    pub(super) in_range: fn(Enemy) -> bool,
    /// Of those in range, it aims at the enemy with the lowest key.
    pub(super) key: fn(Enemy) -> [i32; 2],
    /// In their place, it takes the first enemy of a search that does not start clean.
    pub(super) search: Option<Leftover>,
    /// Its archers shoot in this order, and none sees the targets of those before.
    pub(super) in_turn: Option<[usize; 3]>,
    pub(super) advance: Advance,
    pub(super) stops_without_kill: bool,
    pub(super) counts_each_shot: bool,
}

/// An enemy as an archer sees it.
#[derive(Clone, Copy)]
pub(super) struct Enemy {
    pub(super) up: i32,
    pub(super) right: i32,
    pub(super) distance: i32,
    pub(super) range: i32,
    pub(super) rows: i32,
}

/// What one archer's search leaves behind for the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leftover {
    Queue,
    Marks,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advance {
    AfterShots,
    AlsoBeforeFirstShots,
    TopRowKept,
    StopsAtWall,
    BottomRowFrozen,
}

impl Habit {
    pub(super) const CORRECT: Self = Self {
        tries: |_, _| true,
        turns: |rows, _| rows,
        in_range: |enemy| enemy.distance <= enemy.range,
        key: |enemy| [enemy.distance, enemy.right],
        search: None,
        in_turn: None,
        advance: Advance::AfterShots,
        stops_without_kill: false,
        counts_each_shot: false,
    };

    /// How this habit bears on `board`.
    pub(super) fn on(self, board: &Stage<Board>) -> Bearing {
        if board.enemies().cells().len() > Cells::BITS as usize {
            return Bearing::Unknown;
        }
        let (mut wrong, mut right) = (Player::new(self, board), Player::new(Self::CORRECT, board));
        let (mut most, mut changed) = (0, false);
        for archers in board.placements() {
            most = most.max(wrong.play(archers));
            if !changed {
                right.play(archers);
                changed = !wrong.volleys().eq(right.volleys()) || !(self.tries)(board, archers);
            }
        }
        let answer = crate::solve(board);
        if board.is_watched() {
            // The placement that gives the higher of the two answers is one whose games differ.
            let higher = if most > answer { &mut wrong } else { &mut right };
            let archers =
                board.placements().find(|&archers| higher.play(archers) == most.max(answer));
            archers.and_then(|archers| show(board, archers, wrong, right));
        }
        Bearing::of(changed, most.into(), answer.into())
    }
}

/// Shows the first turn in which two players differ, if both play it.
fn show(
    stage: &Stage<Board>,
    archers: Placement,
    mut wrong: Player,
    mut right: Player,
) -> Option<()> {
    wrong.play(archers);
    right.play(archers);
    let turn = wrong.frames.iter().zip(&right.frames).position(|(wrong, right)| wrong != right)?;
    let by_the_rules = Game::new(stage, archers).ok()?.nth(turn)?;
    stage.part(turn + 1, stage.scene(&(archers, by_the_rules)), wrong.scene(archers, turn)?);
    Some(())
}

/// One turn, at the moment of shooting.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    enemies: Cells,
    /// Each archer's target, or no cell.
    targets: [Cells; 3],
    /// What the turn adds to the score.
    kills: u32,
}

/// Plays one board by one habit.
struct Player<'a> {
    habit: Habit,
    board: &'a Board,
    start: Cells,
    /// For each column, the cells that an archer there would shoot, its first choice first.
    choices: Vec<Vec<Cells>>,
    /// What the last search left behind.
    queue: VecDeque<Pos>,
    marks: Cells,
    /// The last game.
    frames: Vec<Frame>,
}

impl<'a> Player<'a> {
    fn new(habit: Habit, board: &'a Board) -> Self {
        let field = board.enemies();
        let (rows, range) = (field.rows() as i32, board.range() as i32);
        let choices_at = |col: i32| {
            let seen = field.positions().map(|pos| {
                let (up, right) = (rows - pos.row, pos.col - col);
                (Enemy { up, right, distance: up + right.abs(), range, rows }, bit(field, pos))
            });
            let in_range = seen.filter(|&(enemy, _)| (habit.in_range)(enemy));
            let mut ranked: Vec<_> =
                in_range.map(|(enemy, cell)| ((habit.key)(enemy), cell)).collect();
            ranked.sort_unstable();
            ranked.into_iter().map(|(_, cell)| cell).collect()
        };
        Self {
            habit,
            board,
            start: field.find_all(|&enemy| enemy).map(|pos| bit(field, pos)).sum(),
            choices: (0..field.cols() as i32).map(choices_at).collect(),
            queue: VecDeque::new(),
            marks: 0,
            frames: Vec::new(),
        }
    }

    /// Plays one placement, and returns its score.
    fn play(&mut self, archers: Placement) -> u32 {
        self.frames.clear();
        if !(self.habit.tries)(self.board, archers) {
            return 0;
        }
        let (field, mut enemies, mut score) = (self.board.enemies(), self.start, 0);
        if self.habit.advance == Advance::AlsoBeforeFirstShots {
            enemies = self.advanced(enemies);
        }
        for _ in 0..(self.habit.turns)(field.rows(), field.cols()) {
            let targets = self.volley(archers, enemies);
            let killed = targets[0] | targets[1] | targets[2];
            let kills = match self.habit.counts_each_shot {
                true => targets.iter().map(|target| target.count_ones()).sum(),
                false => killed.count_ones(),
            };
            self.frames.push(Frame { enemies, targets, kills });
            score += kills;
            enemies = self.advanced(enemies & !killed);
            if enemies == 0 || (kills == 0 && self.habit.stops_without_kill) {
                break;
            }
        }
        score
    }

    /// A turn of the last game, from 0.
    fn scene(&self, archers: Placement, turn: usize) -> Option<Scene> {
        let (field, frame) = (self.board.enemies(), self.frames[turn]);
        let mut game = Game::new(self.board, archers).ok()?;
        game.enemies =
            Grid::from_fn(field.rows(), field.cols(), |pos| frame.enemies & bit(field, pos) != 0);
        let shots = frame.targets.map(|cell| {
            let target = field.positions().find(|&pos| bit(field, pos) == cell)?;
            Some(Shot { target, distance: 0, tied: Vec::new() })
        });
        Some(self.board.scene(&(archers, game.fire(shots))))
    }

    /// The turns of the last game in which anyone shot, with their targets and kills.
    fn volleys(&self) -> impl Iterator<Item = (usize, [Cells; 3], u32)> {
        let turns = self.frames.iter().enumerate().filter(|(_, frame)| frame.kills > 0);
        turns.map(|(turn, frame)| (turn, frame.targets, frame.kills))
    }

    fn volley(&mut self, archers: Placement, mut enemies: Cells) -> [Cells; 3] {
        let mut targets = [0; 3];
        self.marks = 0;
        for archer in self.habit.in_turn.unwrap_or([0, 1, 2]) {
            targets[archer] = match self.habit.search {
                Some(leftover) => self.search(archers[archer], enemies, leftover),
                None => first_of(&self.choices[archers[archer]], enemies),
            };
            if self.habit.in_turn.is_some() {
                enemies &= !targets[archer];
            }
        }
        targets
    }

    /// The first enemy of a search that goes left, up and right.
    fn search(&mut self, col: usize, enemies: Cells, leftover: Leftover) -> Cells {
        let field = self.board.enemies();
        let archer = Pos::new(field.rows() as i32, col as i32);
        match leftover {
            Leftover::Queue => self.marks = 0,
            Leftover::Marks => self.queue.clear(),
        }
        self.queue.push_back(archer + Dir::UP);
        while let Some(pos) = self.queue.pop_front() {
            let cell = bit(field, pos);
            if archer.manhattan(pos) > self.board.range() || self.marks & cell != 0 {
                continue;
            } else if enemies & cell != 0 {
                return cell;
            }
            self.marks |= cell;
            for next in field.neighbors(pos, &[Dir::LEFT, Dir::UP, Dir::RIGHT]) {
                self.queue.push_back(next);
            }
        }
        0
    }

    fn advanced(&self, enemies: Cells) -> Cells {
        let (cells, cols) = (self.board.enemies().cells().len(), self.board.enemies().cols());
        let first = |count: usize| Cells::MAX >> (Cells::BITS as usize - count);
        let (top_row, bottom_row) = (first(cols), first(cols) << (cells - cols));
        let moved = enemies.unbounded_shl(cols as u32) & first(cells);
        match self.habit.advance {
            Advance::AfterShots | Advance::AlsoBeforeFirstShots => moved,
            Advance::TopRowKept => moved | enemies & top_row,
            Advance::StopsAtWall => moved | enemies & bottom_row,
            Advance::BottomRowFrozen => moved & !bottom_row | enemies & bottom_row,
        }
    }
}

/// The first of `choices` that has an enemy, or no cell.
fn first_of(choices: &[Cells], enemies: Cells) -> Cells {
    for &cell in choices {
        if enemies & cell != 0 {
            return cell;
        }
    }
    0
}

fn bit(field: &Grid<bool>, pos: Pos) -> Cells {
    1 << (pos.row as usize * field.cols() + pos.col as usize)
}

#[cfg(test)]
mod tests {
    use puzzle_harness::Puzzle;
    use puzzle_harness::check::{Diagnose, Rng, Scale};

    use super::*;

    #[test]
    fn the_correct_habit_gives_the_right_answer() {
        let rng = &mut Rng::with_seed(1);
        for scale in [Scale::Tiny, Scale::Medium].repeat(200) {
            let board = Board::from_case(&Board::draft(rng, scale)).unwrap();
            assert_eq!(Habit::CORRECT.on(&Stage::new(&board)), Bearing::Absent, "{board:?}");
        }
    }
}

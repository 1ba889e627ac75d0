//! Knights, each a rectangle, stand on a board with traps and walls. An order moves one knight a
//! cell, and it pushes those in its way, who lose health to the traps that they land on. The answer
//! is the health lost by the knights that remain.
//!
//! The orders are simulated one by one, and a breadth-first search over the knights finds who is pushed.
//! Each call of `cx` is for `check` or `trace`, and changes no value unless a mistake is on.

use gridwalk::{Dir, Grid, Pos, Rect};
use puzzle_rules::{ANSWER, Context, Count, Field, Input, Refusal, Rules};

use crate::mistakes::{self, DAMAGE, PUSH, REMOVAL, WALL};
use crate::situations;

pub(crate) const SIDE: Field = Field::new("L", "the side of the board", 3..=40).or_beyond(1..=400);
pub(crate) const KNIGHTS: Field = Field::new("N", "knights", 1..=30).or_beyond(1..=300);
pub(crate) const ORDERS: Field = Field::new("Q", "orders", 1..=100).or_beyond(0..=1000);
const CELL: Field = Field::new("A", "a cell: 0 empty, 1 a trap, 2 a wall", 0..=2);
const ROW: Field = Field::new("r", "a knight's top row", 1..=40).or_beyond(1..=400);
const COL: Field = Field::new("c", "its left column", 1..=40).or_beyond(1..=400);
const HEIGHT: Field = Field::new("h", "its height", 1..=40).or_beyond(1..=400);
const WIDTH: Field = Field::new("w", "its width", 1..=40).or_beyond(1..=400);
const HEALTH: Field = Field::new("k", "its health", 1..=100).or_beyond(1..=1_000_000);
const WHO: Field = Field::new("i", "the knight who is ordered", 1..=30).or_beyond(1..=300);
const WAY: Field = Field::new("d", "which way: 0 up, 1 right, 2 down, 3 left", 0..=3);

pub(crate) const TRAP_CELL: i32 = 1;
pub(crate) const WALL_CELL: i32 = 2;
pub(crate) const WAYS: [Dir; 4] = [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT];

/// One case: a board, the knights on it, and the king's orders.
#[derive(Clone, Debug)]
pub struct Duel {
    pub(crate) board: Grid<i32>,
    pub(crate) traps: Marked,
    walls: Marked,
    pub(crate) knights: Vec<Knight>,
    /// Each as a knight and one of the [`WAYS`].
    pub(crate) orders: Vec<(usize, usize)>,
}

/// The cells of one kind, as a summed-area table.
#[derive(Clone, Debug)]
pub(crate) struct Marked {
    /// How many there are above each position and to its left.
    sums: Grid<i32>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Knight {
    pub(crate) body: Rect,
    pub(crate) health: i32,
    pub(crate) lost: i32,
    pub(crate) is_removed: bool,
}

/// The knights, after so many orders.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) knights: Vec<Knight>,
    pub(crate) orders_given: usize,
}

/// What came of one order.
#[derive(Clone, Debug)]
pub enum Turn {
    /// Its knight had been removed.
    Ignored,
    /// This knight would have met a wall or the edge.
    Blocked { by: usize },
    /// These knights were pushed along, each with the health that it lost. A solver keeps none.
    Moved { pushed: Vec<(usize, i32)> },
}

impl Rules for Duel {
    type State = State;
    type Turn = Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let side = input.count(&SIDE)?;
        let count = input.count(&KNIGHTS)?;
        let orders = input.turns(&ORDERS)?;
        let board = input.grid(&CELL, [side; 2])?;
        let mut taken = board.map(|&cell| cell == WALL_CELL);
        let knights = input.lines(count, |input| read_knight(input, side, &mut taken))?;
        let orders = input
            .lines(orders, |input| Ok((input.index(&WHO, count)?, input.number(&WAY)? as usize)))?;
        let [traps, walls] = [TRAP_CELL, WALL_CELL].map(|kind| Marked::new(&board, kind));
        Ok(Self { board, traps, walls, knights, orders })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        cx.aside(|| situations::note_case(self, cx));
        [State { knights: self.knights.clone(), orders_given: 0 }]
    }

    fn turn(&self, state: &mut State, cx: &Context) -> Option<Turn> {
        let &(mover, way) = self.orders.get(state.orders_given)?;
        state.orders_given += 1;
        let knights = &mut state.knights;
        let dir = WAYS[way];

        let is_removed = knights[mover].is_removed;
        cx.note(REMOVAL, "order-to-removed: a removed knight gets an order", is_removed);
        if is_removed && !cx.errs(REMOVAL, "removed-obeys: a removed knight still obeyed orders") {
            return Some(Turn::Ignored);
        }
        let chain = chain(knights, mover, dir, cx);

        // If any of them would meet a wall or the edge, none moves.
        let is_blocked = |&knight: &usize| self.blocks(knights[knight].body.shifted(dir), cx);
        let blocked = chain.iter().copied().find(is_blocked);
        if let Some(by) = cx.revise(blocked, |right| mistakes::blocked(right, mover, cx)) {
            cx.note(WALL, "pushed-is-blocked: a pushed knight is blocked", by != mover);
            cx.aside(|| mistakes::after_block(self, knights, &chain, dir, cx));
            return Some(Turn::Blocked { by });
        }
        for &knight in &chain {
            knights[knight].body = knights[knight].body.shifted(dir);
        }

        // Each who is pushed loses one health for each trap under all of it. The mover loses none.
        cx.aside(|| situations::note_mover(self, knights[mover].body, cx));
        let others = chain[1..].to_vec();
        let hurt = cx.revise(others, |right| mistakes::hurt(right, mover, knights.len(), cx));
        let mut pushed = Vec::new();
        for knight in hurt {
            let body = knights[knight].body;
            let traps = self.traps.under(body);
            let damage = cx.revise(traps, |right| mistakes::damage(right, self, body, dir, cx));
            knights[knight].lose(damage, cx);
            cx.aside(|| pushed.push((knight, damage)));
        }
        Some(Turn::Moved { pushed })
    }

    /// The health lost by the knights that remain.
    fn answer(&self, state: &State, cx: &Context) -> String {
        let counts_all = cx.errs(ANSWER, "removed-counted: removed knights' damage counted too");
        let counts = |knight: &&Knight| !knight.is_removed || counts_all;
        state.knights.iter().filter(counts).map(|knight| knight.lost).sum::<i32>().to_string()
    }
}

/// Reads `r c h w k`, and marks the knight's cells as `taken`.
fn read_knight(input: &mut Input, side: Count, taken: &mut Grid<bool>) -> Result<Knight, Refusal> {
    let corner = input.pos([&ROW, &COL], [side; 2])?;
    let body = Rect::new(corner, input.number(&HEIGHT)? as usize, input.number(&WIDTH)? as usize);
    let fits = taken.bounds().encloses(body);
    input.require(fits, "past-edge: this knight reaches past the edge of the board")?;
    let is_clear = body.cells().all(|pos| !taken[pos]);
    body.cells().for_each(|pos| taken[pos] = true);
    input.require(is_clear, "overlap: this knight overlaps a wall or another knight")?;
    Ok(Knight { body, health: input.number(&HEALTH)?, lost: 0, is_removed: false })
}

/// The `mover`, and then every knight that a moving one would overlap.
fn chain(knights: &[Knight], mover: usize, dir: Dir, cx: &Context) -> Vec<usize> {
    let mut standing: Vec<_> = (0..knights.len()).collect();
    standing.retain(|&other| other != mover && !knights[other].is_removed);
    cx.aside(|| mistakes::before_push(&mut standing, knights, mover, cx));
    let mut chain = vec![mover];
    let mut next = 0;
    while let Some(&pusher) = chain.get(next) {
        let body = cx.revise(knights[pusher].body, |right| mistakes::pushing_body(right, cx));
        let ahead = body.shifted(dir);
        cx.aside(|| situations::note_push(knights, pusher, ahead, &chain, cx));
        let earlier = chain.len();
        standing.retain(|&other| {
            let is_pushed = ahead.overlaps(knights[other].body);
            if is_pushed {
                chain.push(other);
            }
            !is_pushed
        });
        cx.aside(|| mistakes::after_push(&mut chain, earlier, &mut standing, cx));
        next += 1;
    }
    cx.measure(PUSH, "chain-length: the number of knights in one push is high", chain.len());
    chain
}

impl Knight {
    /// At 0 health or less, a knight is removed.
    pub(crate) fn lose(&mut self, damage: i32, cx: &Context) {
        self.lost += damage;
        let left = self.health - self.lost;
        cx.note(DAMAGE, "several-traps: a pushed knight lands on several traps", damage > 1);
        cx.note(REMOVAL, "removed: a knight is removed", left <= 0);
        cx.note(REMOVAL, "exactly-zero: a knight's health falls to exactly 0", left == 0);
        self.is_removed = cx.revise(left <= 0, |right| mistakes::is_removed(right, left, cx));
    }
}

impl Duel {
    /// Whether a knight that moved to `body` would meet a wall or the edge.
    pub(crate) fn blocks(&self, body: Rect, cx: &Context) -> bool {
        let at_edge = !self.board.bounds().encloses(body);
        let at_wall = self.walls.under(body) > 0;
        cx.note(WALL, "at-the-edge: a knight would leave the board", at_edge);
        cx.note(WALL, "at-a-wall: a knight would meet a wall", at_wall);
        cx.revise(at_edge || at_wall, |right| mistakes::blocks(right, self, body, cx))
    }
}

impl Marked {
    fn new(board: &Grid<i32>, kind: i32) -> Self {
        let mut sums = Grid::new(board.rows() + 1, board.cols() + 1, 0);
        let mut above = vec![0; board.cols()];
        for row in 0..board.rows() {
            let mut in_row = 0;
            for (sum, &cell) in above.iter_mut().zip(board.row(row)) {
                in_row += i32::from(cell == kind);
                *sum += in_row;
            }
            sums.row_mut(row + 1)[1..].copy_from_slice(&above);
        }
        Self { sums }
    }

    /// How many of them `rect` covers. It may reach past the edge.
    pub(crate) fn under(&self, rect: Rect) -> i32 {
        let last = self.sums.bottom_right();
        let sum = |row: i32, col: i32| {
            self.sums[Pos::new(row.clamp(0, last.row), col.clamp(0, last.col))]
        };
        let Pos { row: top, col: left } = rect.corner;
        let (bottom, right) = (top + rect.rows as i32, left + rect.cols as i32);
        sum(bottom, right) - sum(top, right) - sum(bottom, left) + sum(top, left)
    }
}

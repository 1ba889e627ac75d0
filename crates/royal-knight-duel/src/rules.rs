//! The rules as they are stated, each with the situations that put it to the test and the mistakes
//! that people make.

use gridwalk::{Dir, Grid, Pos, Rect};
use puzzle_rules::{Context, Count, Field, Input, Refusal, Rules};

pub(crate) const PUSH: &str = "push";
pub(crate) const WALL: &str = "wall";
pub(crate) const REMOVAL: &str = "removal";
pub(crate) const DAMAGE: &str = "damage";
pub(crate) const MOVER_UNHURT: &str = "mover-unhurt";
const SIZE: &str = "size";
const ANSWER: &str = "answer";

const SIDE: Field = Field::new("L", "the side of the board", 3..=40).or_beyond(1..=400);
const KNIGHTS: Field = Field::new("N", "knights", 1..=30).or_beyond(1..=300);
const ORDERS: Field = Field::new("Q", "orders", 1..=100).or_beyond(0..=1000);
const CELL: Field = Field::new("A", "a cell: 0 empty, 1 a trap, 2 a wall", 0..=2);
const ROW: Field = Field::new("r", "a knight's top row", 1..=40).or_beyond(1..=400);
const COL: Field = Field::new("c", "its left column", 1..=40).or_beyond(1..=400);
const HEIGHT: Field = Field::new("h", "its height", 1..=40).or_beyond(1..=400);
const WIDTH: Field = Field::new("w", "its width", 1..=40).or_beyond(1..=400);
const HEALTH: Field = Field::new("k", "its health", 1..=100).or_beyond(1..=1_000_000);
const WHO: Field = Field::new("i", "the knight who is ordered", 1..=30).or_beyond(1..=300);
const WAY: Field = Field::new("d", "which way: 0 up, 1 right, 2 down, 3 left", 0..=3);

pub(crate) const TRAP: i32 = 1;
pub(crate) const BRICK: i32 = 2;
pub(crate) const WAYS: [Dir; 4] = [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT];

/// One case: a board, the knights on it, and the king's orders.
#[derive(Clone, Debug)]
pub struct Duel {
    pub(crate) board: Grid<i32>,
    knights: Vec<Knight>,
    /// Each as a knight and one of the [`WAYS`].
    pub(crate) orders: Vec<(usize, usize)>,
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
pub struct Court {
    pub(crate) knights: Vec<Knight>,
    pub(crate) orders_given: usize,
}

/// What came of one order.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Its knight had been removed.
    Ignored,
    /// This knight would have met a wall or the edge.
    Blocked { by: usize },
    /// These knights were pushed along, each with the health that it lost.
    Moved { pushed: Vec<(usize, i32)> },
}

impl Rules for Duel {
    type State = Court;
    type Turn = Outcome;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (side, count, orders) =
            (input.count(&SIDE)?, input.count(&KNIGHTS)?, input.turns(&ORDERS)?);
        let board = input.grid(&CELL, [side; 2])?;
        let mut taken = board.map(|&cell| cell == BRICK);
        let knights = input.lines(count, |input| read_knight(input, side, &mut taken))?;
        let orders = input
            .lines(orders, |input| Ok((input.index(&WHO, count)?, input.number(&WAY)? as usize)))?;
        Ok(Self { board, knights, orders })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Court> {
        cx.note(SIZE, "large-board", self.board.rows() >= 20);
        cx.note(SIZE, "many-knights", self.knights.len() >= 15);
        [Court { knights: self.knights.clone(), orders_given: 0 }]
    }

    fn turn(&self, court: &mut Court, cx: &Context) -> Option<Outcome> {
        let &(mover, way) = self.orders.get(court.orders_given)?;
        let (knights, dir) = (&mut court.knights, WAYS[way]);
        court.orders_given += 1;

        cx.note(REMOVAL, "order-to-removed", knights[mover].is_removed);
        if knights[mover].is_removed && !cx.errs(REMOVAL, "removed-obeys") {
            return Some(Outcome::Ignored);
        }
        let chain = chain(knights, mover, dir, cx);
        let moving = match self.free_to_move(knights, &chain, dir, cx) {
            Ok(moving) => moving,
            Err(by) => {
                if cx.errs(DAMAGE, "hurt-though-blocked") {
                    chain[1..]
                        .iter()
                        .for_each(|&pushed| _ = self.hurt(&mut knights[pushed], None, cx));
                }
                return Some(Outcome::Blocked { by });
            }
        };
        moving.iter().for_each(|&it| knights[it].body = knights[it].body.shifted(dir));

        cx.note(MOVER_UNHURT, "mover-on-trap", self.count(TRAP, knights[mover].body) > 0);
        let is_hurt = |&it: &usize| it != mover || cx.errs(MOVER_UNHURT, "mover-hurt");
        let hurt = cx.decide(DAMAGE, moving, [("bystanders-hurt", (0..knights.len()).collect())]);
        let hurt = hurt
            .into_iter()
            .filter(is_hurt)
            .map(|it| (it, self.hurt(&mut knights[it], Some(dir), cx)));
        Some(Outcome::Moved { pushed: hurt.collect() })
    }

    /// The health lost by the knights that remain.
    fn answer(&self, court: &Court, cx: &Context) -> String {
        let counts = |knight: &&Knight| !knight.is_removed || cx.errs(ANSWER, "removed-counted");
        court.knights.iter().filter(counts).map(|knight| knight.lost).sum::<i32>().to_string()
    }
}

/// Reads `r c h w k`, and marks the knight's cells as `taken`.
fn read_knight(input: &mut Input, side: Count, taken: &mut Grid<bool>) -> Result<Knight, Refusal> {
    let corner = input.pos([&ROW, &COL], [side; 2])?;
    let body = Rect::new(corner, input.number(&HEIGHT)? as usize, input.number(&WIDTH)? as usize);
    input
        .require(taken.bounds().encloses(body), "this knight reaches past the edge of the board")?;
    let is_clear = body.cells().all(|pos| !std::mem::replace(&mut taken[pos], true));
    input.require(is_clear, "this knight overlaps a wall or another knight")?;
    Ok(Knight { body, health: input.number(&HEALTH)?, lost: 0, is_removed: false })
}

/// The `mover`, and then every knight that a moving one would overlap.
fn chain(knights: &[Knight], mover: usize, dir: Dir, cx: &Context) -> Vec<usize> {
    let (mut chain, mut next) = (vec![mover], 0);
    while let Some(&pusher) = chain.get(next) {
        let body = knights[pusher].body;
        let swapped = Rect::new(body.corner, body.cols, body.rows);
        let ahead = cx.decide(PUSH, body, [("sides-swapped", swapped)]).shifted(dir);
        let mut met: Vec<_> = (0..knights.len())
            .filter(|&it| it != pusher && knights[it].body.overlaps(ahead))
            .collect();

        cx.note(REMOVAL, "onto-removed", met.iter().any(|&it| knights[it].is_removed));
        met.retain(|&it| !knights[it].is_removed || cx.errs(REMOVAL, "removed-in-the-way"));
        cx.note(PUSH, "pushes", !met.is_empty());
        cx.note(PUSH, "pushes-on", !met.is_empty() && pusher != mover);
        cx.note(PUSH, "pushes-several", met.len() > 1);
        cx.note(PUSH, "pushed-by-two", met.iter().any(|it| chain.contains(it)));
        met.retain(|it| !chain.contains(it));

        let all = met.len();
        met.truncate(cx.decide(
            PUSH,
            all,
            [("one-at-a-time", 1), ("no-chain", if pusher == mover { all } else { 0 })],
        ));
        chain.extend(met);
        next += 1;
    }
    cx.measure(PUSH, "chain-length", chain.len());
    chain
}

impl Duel {
    /// If any knight of the `chain` would meet a wall or the edge, none moves, and that one is given.
    fn free_to_move(
        &self,
        knights: &[Knight],
        chain: &[usize],
        dir: Dir,
        cx: &Context,
    ) -> Result<Vec<usize>, usize> {
        let is_blocked = |&it: &usize| {
            let ahead = knights[it].body.shifted(dir);
            let looked_at =
                cx.decide(WALL, ahead, [("only-corner-checked", Rect::new(ahead.corner, 1, 1))]);
            let (at_edge, at_wall) =
                (!self.board.bounds().encloses(looked_at), self.count(BRICK, looked_at) > 0);
            cx.note(WALL, "at-the-edge", at_edge);
            cx.note(WALL, "at-a-wall", at_wall);
            at_edge || (at_wall && !cx.errs(WALL, "walls-ignored"))
        };
        let (blocked, free): (Vec<_>, Vec<_>) = chain.iter().copied().partition(is_blocked);
        let Some(&first) = blocked.first() else { return Ok(free) };

        let pushes = |&pusher: &usize, &other: &usize| {
            pusher != other && knights[pusher].body.shifted(dir).overlaps(knights[other].body)
        };
        let is_loose_end = |it: &usize| !chain.iter().any(|other| pushes(it, other));
        let loose: Vec<_> = free.iter().copied().filter(is_loose_end).collect();
        cx.note(WALL, "pushed-is-blocked", first != chain[0]);
        cx.note(WALL, "one-branch-free", !loose.is_empty());
        cx.decide(
            WALL,
            Err(first),
            [
                (
                    "only-mover-checked",
                    if first == chain[0] { Err(first) } else { Ok(chain.into()) },
                ),
                ("free-branch-moves", if loose.is_empty() { Err(first) } else { Ok(loose) }),
            ],
        )
    }

    /// A pushed knight loses one health for each trap under all of it. At 0 or less it is removed.
    fn hurt(&self, knight: &mut Knight, pushed: Option<Dir>, cx: &Context) -> i32 {
        let (now, before) =
            (knight.body, pushed.map_or(knight.body, |dir| knight.body.shifted(-dir)));
        let traps = self.count(TRAP, now);
        let new_traps =
            now.cells().filter(|&pos| !before.contains(pos) && self.is(TRAP, pos)).count() as i32;
        let damage = cx.decide(
            DAMAGE,
            traps,
            [
                ("one-for-all-traps", traps.min(1)),
                ("only-new-traps", new_traps),
                ("traps-before-the-move", self.count(TRAP, before)),
            ],
        );
        cx.note(DAMAGE, "several-traps", traps > 1);
        knight.lost += damage;

        let left = knight.health - knight.lost;
        cx.note(REMOVAL, "removed", left <= 0);
        cx.note(REMOVAL, "exactly-zero", left == 0);
        knight.is_removed = cx.decide(
            REMOVAL,
            left <= 0,
            [("alive-at-zero", left < 0), ("alive-below-zero", left == 0)],
        );
        damage
    }

    fn is(&self, kind: i32, pos: Pos) -> bool {
        self.board.get(pos) == Some(&kind)
    }

    /// How many cells of `rect` are of this kind.
    fn count(&self, kind: i32, rect: Rect) -> i32 {
        rect.cells().filter(|&pos| self.is(kind, pos)).count() as i32
    }
}

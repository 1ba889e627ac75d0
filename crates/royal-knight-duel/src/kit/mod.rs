//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::{Grid, Pos, Rect};
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Duel {
    const NAME: &str = "royal-knight-duel";
    const TITLE: &str = "Royal Knight Duel (Codetree)";
    const EXAMPLE: &str = "3 2 2\n0 0 1\n0 0 1\n0 2 0\n1 1 1 1 4\n1 2 2 1 5\n1 1\n2 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    /// Knights that stand apart seldom meet, so they are packed close, and orders push into the crowd.
    /// Damage is all that the answer shows, so traps are many.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (side, knights, orders, longest) = match scale {
            Scale::Tiny => (rng.usize(3..=5), rng.usize(2..=5), rng.usize(1..=4), rng.usize(1..=3)),
            Scale::Medium => {
                (rng.usize(5..=14), rng.usize(3..=12), rng.usize(4..=30), rng.usize(2..=4))
            }
            Scale::Large if rng.bool() => {
                (SIDE.most(), KNIGHTS.most(), ORDERS.most(), rng.usize(2..=12))
            }
            Scale::Large => (
                rng.usize(3..=SIDE.most()),
                rng.usize(1..=KNIGHTS.most()),
                rng.usize(1..=ORDERS.most()),
                rng.usize(1..=SIDE.most()),
            ),
        };
        let traps = rng.u8(20..=80);
        let walls = rng.u8(..3) * rng.u8(..8);
        let mut board =
            Grid::from_fn(side, side, |_| if rng.u8(..100) < traps { TRAP_CELL } else { 0 });
        let bodies = crowd(rng, board.bounds(), knights, longest.min(side));
        let is_bare = |&pos: &Pos| !bodies.iter().any(|body| body.contains(pos));
        for pos in board.positions().filter(is_bare) {
            board[pos] = if rng.u8(..100) < walls { WALL_CELL } else { board[pos] };
        }

        // Low health removes knights. High health keeps their damage in the answer.
        let high = if scale == Scale::Tiny { 9 } else { 100 };
        let mut health = || if rng.u8(..3) == 0 { rng.i32(1..=3) } else { rng.i32(1..=high) };
        let knights = bodies.iter().map(|&body| (body, health())).collect();
        let pushes = |&(who, way): &(usize, usize)| {
            let ahead = bodies[who].shifted(WAYS[way]);
            bodies.iter().any(|&other| other != bodies[who] && other.overlaps(ahead))
        };
        let order = |_| {
            let tries = [(); 3].map(|()| (rng.usize(..bodies.len()), rng.usize(..WAYS.len())));
            tries.into_iter().find(pushes).unwrap_or(tries[0])
        };
        numbers(&board, knights, (0..orders).map(order).collect())
    }

    /// The knights that remain, with the health that they have left, and the orders to them.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let remaining: Vec<_> =
            (0..state.knights.len()).filter(|&index| !state.knights[index].is_removed).collect();
        let knights = remaining.iter().map(|&index| state.knights[index]);
        let knights = knights.map(|knight| (knight.body, knight.health - knight.lost));
        let orders = self.orders[state.orders_given..].iter();
        let orders =
            orders.filter_map(|&(who, way)| Some((remaining.binary_search(&who).ok()?, way)));
        Some(numbers(&self.board, knights.collect(), orders.collect()))
    }
}

/// Up to `count` rectangles on `board`, at least one, most of which are near another.
fn crowd(rng: &mut Rng, board: Rect, count: usize, longest: usize) -> Vec<Rect> {
    const TRIES_EACH: usize = 30;
    let mut bodies = Vec::<Rect>::new();
    for _ in 0..TRIES_EACH * count {
        let (rows, cols) = (rng.usize(1..=longest), rng.usize(1..=longest));
        let anywhere =
            Pos::from_indices(rng.usize(..=board.rows - rows), rng.usize(..=board.cols - cols));
        let beside = |other: &Rect, rng: &mut Rng| {
            Pos::new(
                rng.i32(other.corner.row - rows as i32..=other.bottom_right().row + 1),
                rng.i32(other.corner.col - cols as i32..=other.bottom_right().col + 1),
            )
        };
        let other = rng.choice(&bodies).filter(|_| rng.u8(..8) > 0);
        let body = Rect::new(other.map_or(anywhere, |other| beside(other, rng)), rows, cols);
        let fits = board.encloses(body) && !bodies.iter().any(|other| other.overlaps(body));
        if fits && bodies.len() < count {
            bodies.push(body);
        }
    }
    bodies
}

/// A case, as its input has it. A knight is its body and its health.
fn numbers(board: &Grid<i32>, knights: Vec<(Rect, i32)>, orders: Vec<(usize, usize)>) -> Vec<i32> {
    let header = [board.rows(), knights.len(), orders.len()].map(|count| count as i32);
    let mut numbers = [&header, board.cells()].concat();
    for (Rect { corner, rows, cols, .. }, health) in knights {
        numbers.extend([corner.row + 1, corner.col + 1, rows as i32, cols as i32, health]);
    }
    numbers.extend(orders.into_iter().flat_map(|(who, way)| [who as i32 + 1, way as i32]));
    numbers
}

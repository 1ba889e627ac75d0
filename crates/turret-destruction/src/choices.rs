//! The picks of a turn, each with its candidates, by which a report tells what a program chose.

use gridwalk::{Bfs, Edges, Pos};
use puzzle_rules::{Choice, Context};

use crate::mistakes::{LASER, LASER_ROUTE, SELF_TARGET, TIE_POSITION, TIE_RECENCY};
use crate::rules::{LASER_MOVES, State, Turret};

pub(crate) const ATTACKER: Choice = Choice::new(
    "attacker: the attacker",
    &[
        (None, "it has less power"),
        (Some(TIE_RECENCY), "the two tie on power, so the one that attacked more recently wins"),
        (Some(TIE_POSITION), "the two tie on power and recency, so the larger row + column wins"),
        (
            Some(TIE_POSITION),
            "the two tie on power, recency and row + column, so the larger column wins",
        ),
    ],
);
pub(crate) const TARGET: Choice = Choice::new(
    "target: the target",
    &[
        (Some(SELF_TARGET), "the attacker is never its own target"),
        (None, "it has more power"),
        (Some(TIE_RECENCY), "the two tie on power, so the one that attacked longer ago wins"),
        (Some(TIE_POSITION), "the two tie on power and recency, so the smaller row + column wins"),
        (
            Some(TIE_POSITION),
            "the two tie on power, recency and row + column, so the smaller column wins",
        ),
    ],
);
pub(crate) const PATH: Choice = Choice::new(
    "path: the laser's path",
    &[(
        Some(LASER_ROUTE),
        "the two are equally short, so the first move that differs goes by right, down, left, up",
    )],
);
pub(crate) const WEAPON: Choice = Choice::new(
    "weapon: the attack",
    &[(
        Some(LASER),
        "a laser is fired whenever a path of living turrets joins the attacker and the target",
    )],
)
.or_none("a bomb");

pub(crate) fn attackers(living: &[Turret]) -> Vec<(Pos, [i32; 4])> {
    living.iter().map(|turret| (turret.pos, turret.strength())).collect()
}

pub(crate) fn targets(attacker: Pos, state: &State, cx: &Context) -> Vec<(Pos, [i32; 5])> {
    let ranked = |turret: Turret| {
        let [power, recency, sum, col] = turret.strength();
        (turret.pos, [(turret.pos == attacker).into(), -power, -recency, -sum, -col])
    };
    state.living(cx).into_iter().map(ranked).collect()
}

/// The first few shortest paths, in the order of their moves.
pub(crate) fn paths(attacker: Pos, target: Pos, state: &State) -> Vec<(Vec<Pos>, [i32; 1])> {
    const MOST_PATHS: usize = 300;
    let mut bfs = Bfs::with_moves(&state.power, &LASER_MOVES, Edges::Wrapping, |&power| power > 0);
    let mut moves_left = state.power.map(|_| None);
    bfs.start([target]).reached().for_each(|(pos, moves)| moves_left[pos] = Some(moves));
    let Some(length) = moves_left[attacker] else { return Vec::new() };
    let mut paths = vec![vec![attacker]];
    for left in (0..length).rev() {
        let longer = paths.iter().flat_map(|path| {
            let next = LASER_MOVES.map(|dir| state.power.wrap(path[path.len() - 1] + dir));
            next.into_iter()
                .filter(|&pos| moves_left[pos] == Some(left))
                .map(|pos| [path, &[pos][..]].concat())
        });
        paths = longer.take(MOST_PATHS).collect();
    }
    paths.into_iter().zip(0..).map(|(path, order)| (path, [order])).collect()
}

/// The laser if there is a path, and then the bomb.
pub(crate) fn weapons(
    attacker: Pos,
    target: Pos,
    state: &State,
) -> Vec<(Option<Vec<Pos>>, [i32; 1])> {
    let laser =
        paths(attacker, target, state).into_iter().take(1).map(|(path, key)| (Some(path), key));
    laser.chain([(None, [1])]).collect()
}

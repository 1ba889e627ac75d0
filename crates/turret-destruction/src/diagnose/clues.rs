//! Whether an input puts a rule to the test.

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_harness::check::Clue;

use super::what_if::Role::{Attacker, BombTarget, Broken, LaserTarget, OnPath, Repaired, Splashed};
use super::what_if::{
    Aftermath, Fate, Route, Side, adjusting, bombing, meddling, ordering, playing_on, routing,
    self_target, shifting, splashing,
};
use crate::board::strongest;
use crate::format::living;
use crate::{Board, Game, Hit, Turn, Weapon, final_board};

const RIGHT: Dir = Dir::RIGHT;
const DOWN: Dir = Dir::DOWN;
const LEFT: Dir = Dir::LEFT;
const UP: Dir = Dir::UP;

pub(super) const CLUES: &[Clue<Board>] = &[
    // The boost, and the choice of a target
    Clue::staged("boost", "the boost wore off", |b| shifting(b, Attacker, |t| -t.boost)),
    Clue::staged("boost", "the boost added nothing to the damage", |b| {
        adjusting(b, hit_without_boost)
    }),
    Clue::staged("self-target", "the attacker could shoot itself", |b| self_target(b, Fate::Shot)),
    Clue::staged("self-target", "the attacker could bomb itself", |b| self_target(b, Fate::Bombed)),
    Clue::staged("self-target", "the attacker could pick itself and hit nobody", |b| {
        self_target(b, Fate::Unhurt)
    }),
    // Lasers
    Clue::staged("laser", "a laser missed its target", |b| shifting(b, LaserTarget, |t| t.attack)),
    Clue::staged("laser", "a laser also grazed its target", |b| {
        shifting(b, LaserTarget, |t| -t.attack / 2)
    }),
    Clue::staged("laser", "turrets on the path were unhurt", |b| {
        shifting(b, OnPath, |t| t.attack / 2 + 1)
    }),
    Clue::staged("laser", "half damage on the path were rounded up", |b| {
        shifting(b, OnPath, |t| -(t.attack % 2))
    }),
    Clue::staged("laser", "an adjacent target were bombed", |b| bombing(b, |path| path.len() == 2)),
    Clue::staged("laser", "every attack were a bomb", |b| bombing(b, |_| true)),
    Clue::staged("laser", "a laser could cross broken turrets", |b| {
        routing(b, Route { through_broken: true, ..Route::CORRECT })
    }),
    Clue::event("laser", "a laser makes ten moves or more", |b| {
        early(b, |turn| path(turn).len() > 10)
    }),
    // Bombs
    Clue::staged("bomb", "a bomb missed its target", |b| shifting(b, BombTarget, |t| t.attack)),
    Clue::staged("bomb", "the splash also fell on the target", |b| {
        shifting(b, BombTarget, |t| -t.attack / 2)
    }),
    Clue::staged("bomb", "a bomb hit its target twice", |b| shifting(b, BombTarget, |t| -t.attack)),
    Clue::staged("bomb", "a bomb had no splash", |b| splashing(b, |_, _| false)),
    Clue::staged("bomb", "the splash missed the diagonals", |b| {
        splashing(b, |to, own| !own && to.row * to.col == 0)
    }),
    Clue::staged("bomb", "half damage in the splash were rounded up", |b| {
        shifting(b, Splashed, |t| -(t.attack % 2))
    }),
    // Repair
    Clue::staged("repair", "nobody were repaired", |b| shifting(b, Repaired, |_| -1)),
    Clue::staged("repair", "the attacker were repaired", |b| shifting(b, Attacker, |_| 1)),
    Clue::staged("repair", "a laser's target were repaired", |b| {
        shifting(b, LaserTarget, |t| (t.power > 0).into())
    }),
    Clue::staged("repair", "a bomb's target were repaired", |b| {
        shifting(b, BombTarget, |t| (t.power > 0).into())
    }),
    Clue::staged("repair", "turrets on the path were repaired", |b| {
        shifting(b, OnPath, |t| (t.power > 0).into())
    }),
    Clue::staged("repair", "turrets in the splash were repaired", |b| {
        shifting(b, Splashed, |t| (t.power > 0).into())
    }),
    Clue::staged("repair", "broken turrets were repaired", |b| shifting(b, Broken, |_| 1)),
    Clue::staged("repair", "a turret once involved were never repaired", |b| {
        shifting(b, Repaired, |t| -i32::from(t.marked))
    }),
    // The end of the game
    Clue::staged("last-turret", "the last turret kept gaining the boost", |b| {
        playing_on(b, |power, spare, boost| power + spare * boost)
    }),
    Clue::staged("last-turret", "the last turret gained one more boost", |b| {
        playing_on(b, |power, _, boost| power + boost)
    }),
    Clue::staged("last-turret", "the last turret destroyed itself", |b| playing_on(b, |_, _, _| 0)),
    Clue::event("last-turret", "one turret is left at the end", |b| living(&final_board(b)) == 1),
    // Broken turrets
    Clue::staged("broken", "a laser could cross a turret with negative power", |b| {
        meddling(b, leave_overkilled_open)
    }),
    Clue::staged("broken", "a turret survived at exactly 0", |b| {
        adjusting(b, |t| t.power + i32::from(t.power == 0 && t.role != Broken))
    }),
    Clue::event("broken", "the game goes on after a turret falls below 0", goes_on_after_overkill),
    // The attacker, and the edges
    Clue::staged("bomb-spares-attacker", "the splash hurt the attacker", |b| {
        splashing(b, |_, _| true)
    }),
    Clue::staged("bomb-spares-attacker", "the splash hurt the attacker across an edge", |b| {
        splashing(b, |to, own| !own || !is_beside(to))
    }),
    Clue::staged("bomb-wrap", "the splash stopped at the edges", |b| {
        splashing(b, |to, own| !own && is_beside(to))
    }),
    Clue::staged("bomb-wrap", "the splash stopped at the top and left edges", |b| {
        splashing(b, |to, own| !own && to.row.max(to.col) <= 1)
    }),
    Clue::staged("bomb-wrap", "the splash stopped at the bottom and right edges", |b| {
        splashing(b, |to, own| !own && to.row.min(to.col) >= -1)
    }),
    Clue::staged("laser-wrap", "a laser stopped at the edges", |b| {
        routing(b, Route { may_cross: |_| false, ..Route::CORRECT })
    }),
    Clue::staged("laser-wrap", "a laser stopped at the top and left edges", |b| {
        routing(b, Route { may_cross: |by| by.row + by.col < 0, ..Route::CORRECT })
    }),
    Clue::staged("laser-wrap", "a laser stopped at the bottom and right edges", |b| {
        routing(b, Route { may_cross: |by| by.row + by.col > 0, ..Route::CORRECT })
    }),
    // The laser's route
    Clue::staged("laser-route", "moves were tried as down, right, up, left", |b| {
        routing(b, Route { moves: [DOWN, RIGHT, UP, LEFT], ..Route::CORRECT })
    }),
    Clue::staged("laser-route", "moves were tried as right, left, down, up", |b| {
        routing(b, Route { moves: [RIGHT, LEFT, DOWN, UP], ..Route::CORRECT })
    }),
    Clue::staged("laser-route", "moves were tried as right, up, left, down", |b| {
        routing(b, Route { moves: [RIGHT, UP, LEFT, DOWN], ..Route::CORRECT })
    }),
    Clue::staged("laser-route", "moves were tried as up, left, down, right", |b| {
        routing(b, Route { moves: [UP, LEFT, DOWN, RIGHT], ..Route::CORRECT })
    }),
    Clue::staged("laser-route", "the path were searched from the target", |b| {
        routing(b, Route { from_target: true, ..Route::CORRECT })
    }),
    Clue::staged("laser-route", "a laser gave up on a detour", |b| bombing(b, is_detour)),
    // Ties
    Clue::staged("tie-position", "the attacker's tie went to the smaller row + column", |b| {
        ordering(b, Side::Attacker, |t, r, c| [t, -r - c, c])
    }),
    Clue::staged("tie-position", "the target's tie went to the larger row + column", |b| {
        ordering(b, Side::Target, |t, r, c| [t, -r - c, c])
    }),
    Clue::staged("tie-position", "the attacker's last tie went by row", |b| {
        ordering(b, Side::Attacker, |t, r, c| [t, r + c, r])
    }),
    Clue::staged("tie-position", "the target's last tie went by row", |b| {
        ordering(b, Side::Target, |t, r, c| [t, r + c, r])
    }),
    Clue::staged("tie-position", "ties went by row, then column", |b| {
        ordering(b, Side::Both, |t, r, c| [t, r, c])
    }),
    Clue::staged("tie-recency", "the attacker were picked without regard to recency", |b| {
        ordering(b, Side::Attacker, |_, r, c| [0, r + c, c])
    }),
    Clue::staged("tie-recency", "the target were picked without regard to recency", |b| {
        ordering(b, Side::Target, |_, r, c| [0, r + c, c])
    }),
    Clue::staged("tie-recency", "the older attack counted as the weaker", |b| {
        ordering(b, Side::Both, |t, r, c| [-t, r + c, c])
    }),
    Clue::staged("tie-recency", "turns were counted from 0", |b| {
        ordering(b, Side::Both, |t, r, c| [t.max(1), r + c, c])
    }),
    Clue::staged("tie-recency", "all earlier attacks counted alike", |b| {
        ordering(b, Side::Both, |t, r, c| [t.min(1), r + c, c])
    }),
    Clue::staged("tie-recency", "being hit counted as attacking", |b| {
        meddling(b, note_victims_as_attackers)
    }),
    // Shape and size
    Clue::setting("shape", "N and M differ", |b| b.powers().rows() != b.powers().cols()),
    Clue::setting("shape", "N is less than M", |b| b.powers().rows() < b.powers().cols()),
    Clue::setting("shape", "N is greater than M", |b| b.powers().rows() > b.powers().cols()),
    Clue::event("high-power", "even the weakest turret has 5,000 or more", |b| {
        early(b, |turn| turn.attacker.turret.power >= 5000)
    }),
    Clue::event("high-power", "even the weakest turret is above 5,001", |b| {
        early(b, |turn| turn.attacker.turret.power > 5001)
    }),
    Clue::event("high-power", "even the weakest turret is above 5,015", |b| {
        early(b, |turn| turn.attacker.turret.power > 5015)
    }),
    Clue::event("high-power", "a power grows past 5,000", |b| {
        early(b, |turn| strongest(&turn.board) > 5000)
    }),
    Clue::event("size", "K is over 100", |b| b.turns() > 100),
    Clue::event("size", "a side is 10", |b| b.powers().rows().max(b.powers().cols()) == 10),
    Clue::load("size", "there are 25 turrets or more", |b| living(b.powers()) >= 25),
    Clue::load(
        "size",
        "a laser's search has 25 turrets or more to visit and cannot reach the target",
        searches_many_in_vain,
    ),
    Clue::load("size", "a laser's search has somewhere to go but cannot reach the target", |b| {
        early(b, searches_in_vain)
    }),
];

/// A turret's power, had the boost been no part of the damage.
fn hit_without_boost(t: &Aftermath) -> i32 {
    match t.role {
        LaserTarget | BombTarget => t.power + t.boost,
        OnPath | Splashed => t.power + t.attack / 2 - (t.attack - t.boost) / 2,
        _ => t.power,
    }
}

/// Lets lasers cross the turrets that fell below 0, and tells whether there were any.
fn leave_overkilled_open(game: &mut Game, turn: &Turn) -> bool {
    let overkilled: Vec<_> = turn.hits.iter().filter(|hit| is_overkill(hit)).collect();
    for hit in &overkilled {
        game.bfs.set_open(hit.pos, true);
    }
    !overkilled.is_empty()
}

fn note_victims_as_attackers(game: &mut Game, turn: &Turn) -> bool {
    for hit in &turn.hits {
        game.turrets[hit.pos].last_attack = turn.number;
    }
    true
}

fn goes_on_after_overkill(board: &Board) -> bool {
    early(board, |turn| {
        let goes_on = turn.number < board.turns() && living(&turn.board) > 1;
        goes_on && turn.hits.iter().any(is_overkill)
    })
}

fn is_overkill(hit: &Hit) -> bool {
    hit.damage > hit.power
}

/// Whether a path has more moves than its ends are apart.
fn is_detour(path: &[Pos]) -> bool {
    let moves = path.len() - 1;
    moves as u32 > path[0].manhattan(path[moves])
}

/// Whether one of the first turns ends in a bomb, after a search of 25 turrets or more.
fn searches_many_in_vain(board: &Board) -> bool {
    let is_vain = |turn: Turn| path(&turn).is_empty() && island(&turn) >= 25;
    living(board.powers()) > 25 && Game::new(board).take(3).any(is_vain)
}

/// Whether a bomb is thrown although the attacker had a living neighbour.
fn searches_in_vain(turn: &Turn) -> bool {
    let was_living = |pos: Pos| turn.board[pos] > 0 || turn.hits.iter().any(|hit| hit.pos == pos);
    let beside = Dir::FOUR.map(|dir| turn.board.wrap(turn.attacker.turret.pos + dir));
    path(turn).is_empty() && beside.into_iter().any(was_living)
}

/// Whether something happens in the first hundred turns. Later ones seldom bring anything new.
fn early(board: &Board, happens: impl Fn(&Turn) -> bool) -> bool {
    Game::new(board).take(100).any(|turn| happens(&turn))
}

fn path(turn: &Turn) -> &[Pos] {
    match &turn.weapon {
        Weapon::Laser(path) => path,
        Weapon::Bomb(_) => &[],
    }
}

/// How many living turrets are joined to the attacker after the turn, itself included.
fn island(turn: &Turn) -> usize {
    let mut bfs = Bfs::with_moves(&turn.board, &Dir::FOUR, Edges::Wrapping, |&power| power > 0);
    bfs.start([turn.attacker.turret.pos]).distances().count()
}

fn is_beside(offset: Dir) -> bool {
    offset.row.abs().max(offset.col.abs()) == 1
}

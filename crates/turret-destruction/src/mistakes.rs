//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_rules::{ANSWER, Context, Rule};

use crate::Board;
use crate::rules::*;

pub(crate) const BOOST: Rule = Rule::new(
    "boost: The attacker gains N + M power before it attacks, and keeps it.",
    "adding it to a copy only; taking it back after the turn; adding it twice",
);
pub(crate) const SELF_TARGET: Rule = Rule::new(
    "self-target: The target is the strongest turret other than the attacker, even if the boost \
     makes the attacker strongest.",
    "choosing the target after the boost without skipping the attacker",
);
pub(crate) const TIE_RECENCY: Rule = Rule::new(
    "tie-recency: At equal power, the turret that attacked more recently is the weaker; all start \
     as having attacked at time 0.",
    "counting turns from 0; counting attacks instead of noting the turn; noting victims too; the \
     same order for attacker and target",
);
pub(crate) const TIE_POSITION: Rule = Rule::new(
    "tie-position: At equal power and recency, the larger row + column is the weaker, then the \
     larger column.",
    "comparing the row instead of the column; a sign not reversed for the target; relying on scan \
     order",
);
pub(crate) const LASER: Rule = Rule::new(
    "laser: If living turrets join the two, the target loses the attacker's power and those \
     between lose half, rounded down.",
    "an adjacent target read as no path; a path through broken turrets; a long path overflowing an \
     integer",
);
pub(crate) const LASER_ROUTE: Rule = Rule::new(
    "laser-route: The laser takes the shortest path whose moves, read from the attacker, come \
     first in the order right, down, left, up.",
    "another move order; searching from the target; walking back by distance instead of by \
     parents; giving up on detours",
);
pub(crate) const LASER_WRAP: Rule = Rule::new(
    "laser-wrap: A laser that leaves the board comes back in on the opposite side.",
    "a bounds check instead of a wrap; % on a negative number; wrapping only one axis",
);
pub(crate) const BOMB: Rule = Rule::new(
    "bomb: With no laser path, the target loses the attacker's power and its eight neighbours lose \
     half, rounded down.",
    "missing the target or hitting it twice; four directions instead of eight; a slip in the \
     direction table",
);
pub(crate) const BOMB_WRAP: Rule = Rule::new(
    "bomb-wrap: The splash of a bomb carries across the edges to the opposite side.",
    "a bounds check instead of a wrap; % on a negative number; missing the corners",
);
pub(crate) const BOMB_SPARES_ATTACKER: Rule = Rule::new(
    "bomb-spares-attacker: A bomb never hurts the attacker, even when it stands beside the target.",
    "no test for the attacker in the splash loop; testing before the position has wrapped",
);
pub(crate) const BROKEN: Rule = Rule::new(
    "broken: A turret whose power falls to 0 or below is broken for good.",
    "testing == 0 while power can go negative; not updating the count of living turrets",
);
pub(crate) const REPAIR: Rule = Rule::new(
    "repair: Each living turret that neither attacked nor was hit in this turn gains 1.",
    "not clearing the marks each turn; not marking the attacker, the target or the splash; \
     repairing broken turrets",
);
pub(crate) const LAST_TURRET: Rule = Rule::new(
    "last-turret: The game lasts K turns, but stops as soon as only one turret is left.",
    "no such test; testing after the next boost; leaving without printing the answer; a loop that \
     runs K + 1 or K - 1 times",
);
pub(crate) const SHAPE: Rule = Rule::new(
    "shape: The board has N rows and M columns, and they may differ.",
    "N written for M, or the reverse, in a loop, a wrap or a cell's number",
);
pub(crate) const HIGH_POWER: Rule = Rule::new(
    "high-power: Power starts at 5,000 at most, but can grow past it.",
    "starting the search for the weakest at 5,000 or 5,001",
);
pub(crate) const SIZE: Rule = Rule::new(
    "size: The board can be 10 by 10 with K up to 1,000, so a search must visit each turret only \
     once.",
    "trying every path by DFS; a BFS that does not mark cells as it queues them; an array that is \
     too small",
);

pub(crate) fn last_turn(right: i32, cx: &Context) -> i32 {
    let wrong = [
        ("one-turn-more: the game had K + 1 turns", right + 1),
        ("one-turn-fewer: the game had K - 1 turns", (right - 1).max(0)),
    ];
    cx.decide(LAST_TURRET, right, wrong)
}

/// Whether the game goes on with one turret left.
pub(crate) fn plays_on(board: &Board, state: &mut State, cx: &Context) -> bool {
    cx.note(LAST_TURRET, "one-turret-left: only one turret is left", true);
    if cx.errs(LAST_TURRET, "last-turret-gains-once: the last turret gained one more boost") {
        // The turn to come is the last.
        state.turn = last_turn(board.turns as i32, cx) - 1;
    }
    plays_on_alone(cx)
}

/// Whether the last turret takes a turn. It is then its own target.
fn plays_on_alone(cx: &Context) -> bool {
    let ways = [
        "last-turret-keeps-gaining: the last turret kept gaining the boost",
        "last-turret-gains-once",
        "last-turret-shoots-itself: the last turret destroyed itself",
    ];
    ways.into_iter().any(|way| cx.errs(LAST_TURRET, way))
}

pub(crate) fn is_alive(right: fn(i32) -> bool, cx: &Context) -> fn(i32) -> bool {
    let label = "negative-is-alive: a turret with negative power were still alive";
    cx.decide(BROKEN, right, [(label, |power| power != 0)])
}

/// The turrets among which the attacker at `pos` picks its target.
pub(crate) fn candidates(right: Vec<Turret>, state: &State, pos: Pos, cx: &Context) -> Vec<Turret> {
    let ways = [
        "shoots-itself: the attacker could shoot itself",
        "bombs-itself: the attacker could bomb itself",
        "picks-itself: the attacker could pick itself and hit nobody",
    ];
    let mut candidates = right;
    if ways.into_iter().any(|way| cx.errs(SELF_TARGET, way))
        || (plays_on_alone(cx) && candidates.is_empty())
    {
        let (power, last_attack) = (state.power[pos], state.last_attack[pos]);
        candidates.push(Turret { pos, power, last_attack });
    }
    candidates
}

/// Whether an attacker that is its own target comes to no harm.
fn spares_itself(state: &State, cx: &Context) -> bool {
    if state.living(cx).len() == 1 {
        !cx.errs(LAST_TURRET, "last-turret-shoots-itself")
    } else {
        cx.errs(SELF_TARGET, "picks-itself")
    }
}

/// People get the two choices wrong apart, so each has the mistakes of a [`ranking`] under ids of its own.
pub(crate) const ATTACKER_TIES: [&str; 6] = [
    "attacker-ignores-recency: the attacker were picked without regard to who attacked last",
    "attacker-recency-reversed: who attacked last counted the wrong way round for the attacker",
    "attacker-sum-reversed: row + column counted the wrong way round for the attacker",
    "attacker-row-for-column: the attacker's last tie went by row and not by column",
    "attacker-by-rows: the attacker's tie went by row and then column",
    "attacker-by-rows-reversed: the attacker's tie went by row and then column, the wrong way round",
];
pub(crate) const TARGET_TIES: [&str; 6] = [
    "target-ignores-recency: the target were picked without regard to who attacked last",
    "target-recency-reversed: who attacked last counted the wrong way round for the target",
    "target-sum-reversed: row + column counted the wrong way round for the target",
    "target-row-for-column: the target's last tie went by row and not by column",
    "target-by-rows: the target's tie went by row and then column",
    "target-by-rows-reversed: the target's tie went by row and then column, the wrong way round",
];

pub(crate) fn ranking(
    right: impl Fn(&Turret) -> [i32; 4],
    [ignored, reversed, sum_reversed, row_for_column, by_rows, rows_reversed]: [&'static str; 6],
    cx: &Context,
) -> impl Fn(&Turret) -> [i32; 4] {
    let sign = cx.decide(TIE_RECENCY, 1, [(ignored, 0), (reversed, -1)]);
    let by_position: Option<fn(Pos) -> (i32, i32)> = cx.decide(
        TIE_POSITION,
        None,
        [
            (sum_reversed, Some(|Pos { row, col }| (row + col, -col))),
            (row_for_column, Some(|Pos { row, col }| (-(row + col), -row))),
            (by_rows, Some(|Pos { row, col }| (-row, -col))),
            (rows_reversed, Some(|Pos { row, col }| (row, col))),
        ],
    );
    move |turret| {
        let [power, recency, third, fourth] = right(turret);
        let (third, fourth) = by_position.map_or((third, fourth), |rank| rank(turret.pos));
        [power, sign * recency, third, fourth]
    }
}

pub(crate) fn attack_time(right: i32, state: &State, attacker: Pos, cx: &Context) -> i32 {
    let count = state.last_attack[attacker] + 1;
    let wrong = [
        ("turns-from-zero: turns were counted from 0", right - 1),
        ("attacks-counted: the number of attacks stood for the turn of the last", count),
        ("attacks-alike: all earlier attacks counted alike", 1),
    ];
    cx.decide(TIE_RECENCY, right, wrong)
}

const MOVE_ORDERS: [(&str, [Dir; 4]); 3] = [
    (
        "left-before-down: moves were tried as right, left, down, up",
        [Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP],
    ),
    (
        "up-before-down: moves were tried as right, up, left, down",
        [Dir::RIGHT, Dir::UP, Dir::LEFT, Dir::DOWN],
    ),
    (
        "moves-reversed: moves were tried as up, left, down, right",
        [Dir::UP, Dir::LEFT, Dir::DOWN, Dir::RIGHT],
    ),
];

pub(crate) fn laser_path(
    right: Option<Vec<Pos>>,
    state: &State,
    attacker: Pos,
    target: Pos,
    cx: &Context,
) -> Option<Vec<Pos>> {
    if attacker == target {
        return (!cx.errs(SELF_TARGET, "bombs-itself")).then(|| vec![attacker, target]);
    }
    let moves = cx.decide(LASER_ROUTE, LASER_MOVES, MOVE_ORDERS);
    let crosses_negative = cx
        .errs(BROKEN, "laser-crosses-negative: a laser could cross a turret with negative power")
        || cx.errs(BROKEN, "negative-is-alive");
    let crosses_broken = cx.errs(LASER, "laser-crosses-broken: a laser could cross broken turrets");
    let stops = [
        ("laser-never-wraps: a laser stopped at the edges", ANY_EDGE),
        ("laser-wraps-only-on: a laser stopped at the top and left edges", NEAR_EDGES),
        ("laser-wraps-only-back: a laser stopped at the bottom and right edges", FAR_EDGES),
    ];
    let is_stopped = cx.decide(LASER_WRAP, None, stops);
    let is_open = |&power: &i32| power > 0 || (power < 0 && crosses_negative) || crosses_broken;
    let may_step = |from, to| !is_stopped.is_some_and(|is_stopped| is_stopped(from, to));

    let path = if moves != LASER_MOVES || crosses_negative || crosses_broken || is_stopped.is_some()
    {
        let mut bfs = Bfs::with_moves(&state.power, &moves, Edges::Wrapping, is_open);
        bfs.start([attacker]).only_if(may_step).path_to(target).map(|(path, _)| path)?
    } else {
        right?
    };
    let refusals = [
        ("always-bombs: every attack were a bomb", true),
        ("adjacent-target-bombed: an adjacent target were bombed", path.len() == 2),
    ];
    (!cx.decide(LASER, false, refusals)).then_some(path)
}

pub(crate) fn splash(
    right: Vec<Pos>,
    state: &State,
    attacker: Pos,
    target: Pos,
    cx: &Context,
) -> Vec<Pos> {
    let neighbour = |dir| state.power.wrap(target + dir);
    let mut splash = right;
    let hurts = [
        ("splash-hurts-attacker: the splash hurt the attacker", true),
        (
            "splash-hurts-attacker-across-edge: the splash hurt the attacker across an edge",
            wraps(target, attacker),
        ),
    ];
    if cx.decide(BOMB_SPARES_ATTACKER, false, hurts) {
        splash = Dir::EIGHT.map(neighbour).to_vec();
    }
    if cx.errs(BOMB, "splash-misses-diagonals: the splash missed the diagonals") {
        splash.retain(|pos| Dir::FOUR.map(neighbour).contains(pos));
    }
    let stops = [
        ("splash-never-wraps: the splash stopped at the edges", ANY_EDGE),
        ("splash-wraps-only-on: the splash stopped at the top and left edges", NEAR_EDGES),
        ("splash-wraps-only-back: the splash stopped at the bottom and right edges", FAR_EDGES),
    ];
    if let Some(is_stopped) = cx.decide(BOMB_WRAP, None, stops) {
        splash.retain(|&pos| !is_stopped(target, pos));
    }
    splash
}

/// Tells which steps between neighbours an edge stops. By the rules, it stops none.
type Stops = Option<fn(Pos, Pos) -> bool>;

const ANY_EDGE: Stops = Some(wraps);
const NEAR_EDGES: Stops = Some(wraps_back);
const FAR_EDGES: Stops = Some(|from, to| wraps_back(to, from));

pub(crate) fn wraps(from: Pos, to: Pos) -> bool {
    wraps_back(from, to) || wraps_back(to, from)
}

/// Whether a step between two neighbours leaves by the top or the left edge, and so lands far on.
fn wraps_back(from: Pos, to: Pos) -> bool {
    to.row - from.row > 1 || to.col - from.col > 1
}

/// What the target loses, and what each bystander does.
pub(crate) fn damage(
    right: (i32, i32),
    state: &State,
    attack: &Attack,
    cx: &Context,
) -> (i32, i32) {
    let before = attack.power - boost(state);
    let wrong =
        [("boost-not-in-damage: the boost added nothing to the damage", (before, before / 2))];
    let (full, half) = cx.decide(BOOST, right, wrong);
    let laser = [
        ("laser-misses-target: a laser missed its target", (0, half)),
        ("laser-grazes-target: a laser's target took the half damage too", (full + half, half)),
        ("path-unhurt: turrets on the path were unhurt", (full, 0)),
        ("path-fully-hurt: turrets on the path took the full damage", (full, full)),
        ("path-rounded-up: half damage on the path were rounded up", (full, full - half)),
    ];
    let bomb = [
        ("bomb-misses-target: a bomb missed its target", (0, half)),
        ("bomb-grazes-target: a bomb's target took the half damage too", (full + half, half)),
        ("bomb-hits-twice: a bomb hit its target twice", (2 * full, half)),
        ("splash-harmless: a bomb's splash did no damage", (full, 0)),
        ("splash-in-full: the splash did the full damage", (full, full)),
        ("splash-rounded-up: half damage in the splash were rounded up", (full, full - half)),
    ];
    match attack.weapon {
        _ if attack.attacker == attack.target && spares_itself(state, cx) => (0, 0),
        Weapon::Laser(_) => cx.decide(LASER, (full, half), laser),
        Weapon::Bomb(_) => cx.decide(BOMB, (full, half), bomb),
    }
}

fn boost(state: &State) -> i32 {
    (state.power.rows() + state.power.cols()) as i32
}

/// No game by the rules comes near it, but where a negative power attacks, powers can double each turn.
const MOST_POWER: i32 = i32::MAX / 4;

pub(crate) fn after_damage(state: &mut State, attack: &Attack, hits: &[(Pos, i32)], cx: &Context) {
    if matches!(attack.weapon, Weapon::Laser(_))
        && cx.errs(LASER, "laser-grazes-attacker: the attacker took half damage from its own laser")
    {
        state.power[attack.attacker] -= attack.power / 2;
    }
    if cx.errs(BROKEN, "negative-is-alive") {
        let (Weapon::Laser(cells) | Weapon::Bomb(cells)) = &attack.weapon;
        for &pos in cells {
            if state.power[pos] < 0 && pos != attack.attacker && !is_hit(pos, hits) {
                state.power[pos] -= attack.power / 2;
            }
        }
        for power in state.power.cells_mut() {
            *power = (*power).clamp(-MOST_POWER, MOST_POWER);
        }
    }
    if cx.errs(BOOST, "boost-wears-off: the boost wore off") {
        state.power[attack.attacker] -= boost(state);
    }
    if cx.errs(TIE_RECENCY, "victims-stamped: being hit counted as attacking") {
        for &(pos, _) in hits {
            state.last_attack[pos] = state.turn;
        }
    }
}

fn is_hit(pos: Pos, hits: &[(Pos, i32)]) -> bool {
    hits.iter().any(|&(hit, _)| hit == pos)
}

pub(crate) fn repaired(
    right: Vec<Pos>,
    board: &Board,
    state: &State,
    attack: &Attack,
    hits: &[(Pos, i32)],
    cx: &Context,
) -> Vec<Pos> {
    let [target, bystanders] = match attack.weapon {
        Weapon::Laser(_) => [
            "laser-target-repaired: a laser's target were repaired",
            "path-repaired: turrets on the path were repaired",
        ],
        Weapon::Bomb(_) => [
            "bomb-target-repaired: a bomb's target were repaired",
            "splash-repaired: turrets in the splash were repaired",
        ],
    };
    let mut repaired = right;
    let is_living = |pos: &Pos| state.power[*pos] > 0;
    if cx.errs(REPAIR, target) {
        repaired.extend([attack.target].into_iter().filter(is_living));
    }
    if cx.errs(REPAIR, bystanders) {
        repaired.extend(hits[1..].iter().map(|&(pos, _)| pos).filter(is_living));
    }
    if cx.errs(REPAIR, "attacker-repaired: the attacker were repaired")
        && !is_hit(attack.attacker, hits)
    {
        repaired.push(attack.attacker);
    }
    if cx.errs(REPAIR, "marks-kept: a turret once involved were never repaired") {
        // A turret that was never involved has not attacked, and has gained 1 in each turn.
        let if_untouched = |pos| board.powers[pos] as i32 + state.turn - 1;
        repaired
            .retain(|&pos| state.last_attack[pos] == 0 && state.power[pos] == if_untouched(pos));
    }
    if cx.errs(REPAIR, "nobody-repaired: nobody were repaired") {
        repaired.clear();
    }
    if cx.errs(REPAIR, "broken-repaired: broken turrets were repaired") {
        repaired
            .extend(state.power.find_all(|&power| power <= 0).filter(|&pos| !is_hit(pos, hits)));
    }
    repaired
}

/// What a turret with this `power` gains when it is repaired.
pub(crate) fn repair(right: i32, power: i32, cx: &Context) -> i32 {
    let capped = right.min(5000 - power);
    let wrong = [("repair-capped: a repair never took a turret past 5,000", capped)];
    cx.decide(HIGH_POWER, right, wrong)
}

pub(crate) fn answer(right: i32, state: &State, cx: &Context) -> i32 {
    cx.note(LAST_TURRET, "one-turret-left", state.living(cx).len() == 1);
    let powers = state.power.map(|&power| power.max(0));
    let greatest_row = (0..powers.rows()).map(|row| powers.row(row)).max().unwrap_or_default();
    let of_that_row = greatest_row.iter().copied().fold(0, i32::max);
    let label = "maximum-of-one-row: the answer were taken from the row that sorts last, as by \
        max(max(grid))";
    cx.decide(ANSWER, right, [(label, of_that_row)])
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;
    use puzzle_rules::Rules;

    use super::*;

    /// `check` makes several mistakes at once, and these all move the end of the game.
    #[test]
    fn the_last_turret_gains_once_however_the_turns_are_miscounted() {
        let mut powers = Grid::new(4, 4, 0);
        powers[Pos::new(0, 0)] = 1;
        let board = Board::new(powers, 5).unwrap();
        for miscount in ["one-turn-fewer", "one-turn-more"] {
            let mistakes = ["last-turret-gains-once", miscount];
            let cx = &Context::making(&mistakes);
            let mut state = board.start(cx).into_iter().next().unwrap();
            let turns = std::iter::from_fn(|| board.turn(&mut state, cx));
            assert_eq!(turns.take(10).count(), 1, "with {miscount}");
        }
    }
}

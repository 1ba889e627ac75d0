//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use std::cmp::Reverse;

use gridwalk::{Dir, Pos};
use puzzle_rules::{Choice, Context, Rule};

use crate::rules::*;
use crate::situations;

pub(crate) const PREY: Rule = Rule::new(
    "prey: Rudolph takes one of eight steps towards the nearest Santa, stunned or not; among \
     equals the largest row wins, and then the largest column.",
    "a wrong sign in the tie-break; choosing a step without choosing a Santa first; a starting \
     minimum below 4,802, the greatest squared distance",
);
pub(crate) const SANTA_ORDER: Rule = Rule::new(
    "santa-order: The Santas move one at a time, by number, in whatever order the input lists \
     them.",
    "storing them in the order of the input; moving them as a scan of the board meets them",
);
pub(crate) const SANTA_STEP: Rule = Rule::new(
    "santa-step: A Santa takes the step onto a free cell that brings him nearest to Rudolph: up, \
     right, down, left among equals. If none brings him nearer, he stays.",
    "no branch for a Santa who cannot move; <= for <; giving up when the best cell is taken",
);
pub(crate) const COLLISION: Rule = Rule::new(
    "collision: A Santa whom Rudolph hits scores C, and lands C cells on. One who runs into \
     Rudolph scores D, and lands D cells back from Rudolph's cell.",
    "settling collisions after all have moved; clearing his old cell after he has landed on it; C \
     written for D",
);
pub(crate) const CHAIN: Rule = Rule::new(
    "chain: A Santa who is landed on moves one cell the same way, and so on down the line. Whoever \
     leaves the board is out.",
    "a wrong direction or number down the chain; removing the wrong Santa at the edge; a board and \
     a list of places that disagree",
);
pub(crate) const STUN: Rule = Rule::new(
    "stun: A Santa who collides with Rudolph cannot move in the rest of that turn, nor in the \
     next.",
    "a counter that is off by one; 0 for both the first turn and no stun; a second collision that \
     does not renew it",
);
pub(crate) const SCORE: Rule = Rule::new(
    "score: After each turn, each Santa who is not out scores 1.",
    "skipping those who are stunned; counting those who are out",
);
pub(crate) const END: Rule = Rule::new(
    "end: The game stops as soon as no Santa is left.",
    "looking for the nearest Santa when there is none",
);

pub(crate) fn before_santas_move(state: &mut State, case: &Rebellion, cx: &Context) {
    if cx.errs(SANTA_ORDER, "moved-as-listed: the Santas moved in the order of the input") {
        let line_of = |&santa: &usize| case.listed.iter().position(|&(other, _)| other == santa);
        state.remaining.sort_by_key(line_of);
    }
}

/// A Santa, and his cell.
type Prey = Option<(usize, Pos)>;

pub(crate) fn prey(right: Prey, state: &State, cx: &Context) -> Prey {
    let distance = |pos: Pos| pos.squared_distance(state.rudolph);
    let tied_by = |tie: fn(Pos) -> (i32, i32)| {
        state.in_play().min_by_key(|&(_, pos)| (distance(pos), tie(pos)))
    };
    if cx.errs(PREY, "prey-by-manhattan: Rudolph chose his Santa by Manhattan distance") {
        state.in_play().min_by_key(|&(_, pos)| (pos.manhattan(state.rudolph), Reverse(pos)))
    } else if cx.errs(PREY, "stunned-spared: Rudolph passed over Santas who are stunned") {
        let rank = |&(santa, pos): &_| (state.is_stunned(santa), distance(pos), Reverse(pos));
        state.in_play().min_by_key(rank)
    } else if cx.errs(PREY, "smallest-row-and-column: the top left of the nearest were the prey") {
        tied_by(|pos| (pos.row, pos.col))
    } else if cx.errs(PREY, "smallest-column: the leftmost of the nearest in a row were the prey") {
        tied_by(|pos| (-pos.row, pos.col))
    } else if cx.errs(PREY, "column-before-row: a tie for prey went by columns before rows") {
        tied_by(|pos| (-pos.col, -pos.row))
    } else if cx.errs(PREY, "lowest-number: a tie for prey went to the lowest number") {
        tied_by(|_| (0, 0))
    } else {
        right
    }
}

/// A Santa's steps, in the order that settles a tie.
const STEPS: [Dir; 4] = [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT];

pub(crate) fn next_cell(right: Pos, state: &State, from: Pos, cx: &Context) -> Pos {
    let distance = |to: &Pos| to.squared_distance(state.rudolph);
    let is_nearer = |to: &Pos| distance(to) < distance(&from);
    let is_free = |to: &Pos| state.is_free(*to);
    let beside = |steps: [Dir; 4]| steps.into_iter().map(move |dir| from + dir);
    let allowed = |steps| beside(steps).filter(is_nearer).filter(is_free);
    let wish = beside(STEPS).min_by_key(distance);
    situations::note_best_step(right, wish, from, state, cx);

    let errs = |mistake| cx.errs(SANTA_STEP, mistake);
    let to = if errs("steps-away: a Santa moved even when no step brings him nearer") {
        beside(STEPS).filter(is_free).min_by_key(distance)
    } else if errs("last-step-wins: of equal steps, a Santa preferred left, down, right, up") {
        allowed([Dir::LEFT, Dir::DOWN, Dir::RIGHT, Dir::UP]).min_by_key(distance)
    } else if errs("vertical-step-wins: of equal steps, a Santa preferred up or down") {
        allowed([Dir::UP, Dir::DOWN, Dir::LEFT, Dir::RIGHT]).min_by_key(distance)
    } else if errs("no-second-choice: a Santa stayed whenever his best cell is taken") {
        wish.filter(is_nearer).filter(is_free)
    } else if errs("first-step-taken: a Santa took the first nearer step, and not the best") {
        allowed(STEPS).next()
    } else {
        Some(right)
    };
    let ranked = |(to, order): (Pos, i32)| (to, [distance(&to) as i32, order]);
    // Staying comes first, so that a step must bring him nearer to beat it.
    let cells = [from].into_iter().chain(beside(STEPS).filter(is_free));
    let to = cx.choose(&SANTAS_STEP, to.unwrap_or(from), || cells.zip(0..).map(ranked).collect());
    situations::note_step(to, state, cx);
    to
}

/// The power with which a Santa bounces off Rudolph.
pub(crate) fn bounce(right: i32, case: &Rebellion, cx: &Context) -> i32 {
    let situation = "lands-where-he-stood: D is 1, and a Santa bounces back onto his own cell";
    cx.note(COLLISION, situation, right == 1);
    let wrong = [("one-power: C were used for a Santa who runs into Rudolph", case.rudolph_power)];
    cx.decide(COLLISION, right, wrong)
}

pub(crate) fn flight(right: i32, cx: &Context) -> i32 {
    let wrong = [("thrown-a-cell-too-far: a Santa were thrown one cell too far", right + 1)];
    cx.decide(COLLISION, right, wrong)
}

pub(crate) fn shove(right: Dir, power: i32, cx: &Context) -> Dir {
    let wrong = [("shoved-as-far: a Santa who is landed on moved C or D cells", right * power)];
    cx.decide(CHAIN, right, wrong)
}

pub(crate) fn after_shove(state: &mut State, santa: usize, cx: &Context) {
    if cx.errs(CHAIN, "shoved-is-stunned: a Santa who is landed on were stunned too") {
        state.santas[santa].wakes = state.turn + STUN_TURNS;
    }
}

pub(crate) fn wakes(right: usize, state: &State, santa: usize, cx: &Context) -> usize {
    let (before, is_stunned) = (state.santas[santa].wakes, state.is_stunned(santa));
    cx.note(STUN, "stunned-again: Rudolph hits a Santa who is stunned", is_stunned);
    let (kept, added) = if is_stunned { (before, before + STUN_TURNS) } else { (right, right) };
    let wrong = [
        ("wakes-early: a stunned Santa moved again in the next turn", right - 1),
        ("wakes-late: a stun lasted a turn too long", right + 1),
        ("stun-not-renewed: a collision did not renew the stun of a stunned Santa", kept),
        ("stuns-add-up: a second stun were added to what is left of the first", added),
    ];
    cx.decide(STUN, right, wrong)
}

pub(crate) fn misses_move(right: bool, state: &State, santa: usize, cx: &Context) -> bool {
    let is_just_hit = state.santas[santa].wakes == state.turn + STUN_TURNS;
    let (if_earlier, if_later) = (right && !is_just_hit, right && state.turn > 1);
    let wrong = [
        ("stun-starts-next-turn: a Santa whom Rudolph hits still moved in that turn", if_earlier),
        ("no-stun-in-the-first-turn: a Santa who is hit in turn 1 still moved in it", if_later),
    ];
    cx.decide(STUN, right, wrong)
}

pub(crate) fn after_scores(state: &mut State, cx: &Context) {
    // They may have moved as they were listed.
    state.remaining.sort_unstable();
    let out_score = cx.errs(SCORE, "out-still-scores: a Santa who is out still scored 1 a turn");
    let mistake = "stunned-score-nothing: a stunned Santa did not score 1 a turn";
    let only_awake_score = cx.errs(SCORE, mistake);
    for santa in &mut state.santas {
        match santa.pos {
            Some(_) if only_awake_score && state.turn < santa.wakes => santa.score -= 1,
            None if out_score && !only_awake_score => santa.score += 1,
            _ => {}
        }
    }
}

pub(crate) const RUDOLPHS_PREY: Choice = Choice::new(
    "prey: Rudolph's prey",
    &[
        (Some(PREY), "that Santa is nearer, by squared distance"),
        (Some(PREY), "the two are equally near, so the larger row wins"),
        (Some(PREY), "the two are equally near and in one row, so the larger column wins"),
    ],
);
pub(crate) const RUDOLPHS_STEP: Choice = Choice::new(
    "rudolph-step: Rudolph's step",
    &[(Some(PREY), "it brings him nearer to his prey")],
);
const SANTAS_STEP: Choice = Choice::new(
    "santa-step: a Santa's next cell",
    &[
        (Some(SANTA_STEP), "it is nearer to Rudolph"),
        (Some(SANTA_STEP), "the two are equally near, so the order up, right, down, left decides"),
    ],
);

pub(crate) fn preys(state: &State) -> Vec<((usize, Pos), [i32; 3])> {
    let key = |pos: Pos| [pos.squared_distance(state.rudolph) as i32, -pos.row, -pos.col];
    state.in_play().map(|(santa, pos)| ((santa, pos), key(pos))).collect()
}

pub(crate) fn rudolphs_steps(goal: Pos, state: &State) -> Vec<(Pos, [i32; 1])> {
    let steps = state.board.neighbors(state.rudolph, &Dir::EIGHT);
    steps.map(|to| (to, [to.squared_distance(goal) as i32])).collect()
}

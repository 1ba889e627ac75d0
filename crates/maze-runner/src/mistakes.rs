//! What people do in place of the rules, and the situations that show it. A function that is given
//! the `right` value gives it back, unless one of its mistakes is being made.

use gridwalk::{Dir, Pos, Rect};
use puzzle_rules::Context;

use crate::rules::*;

// The ids by which reports name the rules.
pub(crate) const STEP: &str = "step";
pub(crate) const SHARING: &str = "sharing";
pub(crate) const ESCAPE: &str = "escape";
pub(crate) const SQUARE: &str = "square";
pub(crate) const ROTATION: &str = "rotation";
pub(crate) const WEAR: &str = "wear";
pub(crate) const SIZE: &str = "size";
pub(crate) const ANSWER: &str = "answer";

pub(crate) fn note_case(maze: &Maze, cx: &Context) {
    cx.note(SIZE, "largest-maze", maze.walls.rows() == LARGEST_SIDE);
    cx.note(SIZE, "most-people", maze.people.len() == MOST_PEOPLE);
}

/// Notes whether two people are in one cell. The `mistake` keeps only one there, as a grid of flags
/// or of numbers does.
pub(crate) fn share_cells(
    maze: &mut Maze,
    situation: &'static str,
    mistake: &'static str,
    cx: &Context,
) {
    cx.note_if(SHARING, situation, || has_repeats(maze.places()));
    if cx.errs(SHARING, mistake) {
        maze.people.sort_by_key(|person| person.pos);
        maze.people.dedup_by_key(|person| person.pos);
    }
}

fn has_repeats(cells: impl Iterator<Item = Pos> + Clone) -> bool {
    cells
        .clone()
        .enumerate()
        .any(|(index, pos)| cells.clone().take(index).any(|other| other == pos))
}

pub(crate) fn note_moves(moves: &[(Person, Pos)], exit: Pos, cx: &Context) {
    let movers = || moves.iter().filter(|(person, to)| person.pos != *to);
    cx.note_if(STEP, "steps-onto-another", || {
        movers().any(|&(_, to)| moves.iter().any(|(other, _)| other.pos == to))
    });
    cx.note_if(SHARING, "leave-together", || {
        has_repeats(movers().filter(|(_, to)| *to == exit).map(|(person, _)| person.pos))
    });
}

pub(crate) fn tries(right: [Dir; 2], cx: &Context) -> [Dir; 2] {
    let [vertical, sideways] = right;
    let only_try = if vertical.row == 0 { sideways } else { vertical };
    cx.decide(
        STEP,
        right,
        [("sideways-first", [sideways, vertical]), ("no-sidestep", [only_try; 2])],
    )
}

/// A scan of the board meets again whoever it has moved down or to the right.
pub(crate) fn step(right: Pos, maze: &Maze, from: Pos, cx: &Context) -> Pos {
    if right > from && cx.errs(STEP, "steps-again") { maze.step(right, cx) } else { right }
}

/// What one person adds to the count of steps.
pub(crate) fn steps(right: u32, leaves: bool, cx: &Context) -> u32 {
    if leaves {
        cx.decide(ESCAPE, right, [("last-step-not-counted", 0)])
    } else {
        cx.decide(STEP, right, [("staying-counted", 1)])
    }
}

pub(crate) fn square(
    right: Option<Rect>,
    case: &Escape,
    maze: &Maze,
    cx: &Context,
) -> Option<Rect> {
    let board = maze.walls.bounds();
    let exit = maze.exit;
    let square_with = |pos: Pos| board.smallest_square([exit, pos]);
    if maze.people.is_empty() && cx.errs(ESCAPE, "rotates-after-all-left") {
        return maze.walls.neighbors(exit, &Dir::FOUR).filter_map(square_with).min();
    }
    let square = right?;

    let squares = || maze.places().filter_map(square_with);
    let is_tied = |other: Rect| other.rows == square.rows && other != square;
    let nearest = maze.places().min_by_key(|&pos| (pos.manhattan(exit), pos))?;
    let last = square.bottom_right();
    cx.measure(SQUARE, "square-side", square.rows);
    cx.note(SQUARE, "whole-maze", square == board);
    cx.note(SQUARE, "at-the-far-edge", last.row.max(last.col) == board.bottom_right().row);
    cx.note_if(SQUARE, "squares-tied", || squares().any(is_tied));
    cx.note_if(SQUARE, "nearest-left-out", || square_with(nearest) != right);

    if maze.elapsed == case.seconds && cx.errs(ROTATION, "no-last-rotation") {
        return None;
    }
    if cx.errs(SQUARE, "last-row-and-column-missed") {
        let short = Rect::new(board.corner, board.rows - 1, board.cols - 1);
        return maze.places().filter_map(|pos| short.smallest_square([exit, pos])).min();
    }
    let in_reach = || maze.places().filter(|pos| pos.chebyshev(exit) < square.rows as u32);
    let wrong = [
        ("never-the-whole-maze", right.filter(|&square| square != board)),
        (
            "leftmost-first",
            squares().min_by_key(|other| (other.rows, other.corner.col, other.corner)),
        ),
        ("nearest-person-chosen", square_with(nearest)),
        ("first-person-chosen", in_reach().next().and_then(square_with)),
        ("topmost-person-chosen", in_reach().min().and_then(square_with)),
    ];
    cx.decide(SQUARE, right, wrong)
}

pub(crate) fn note_riders(square: Rect, maze: &Maze, cx: &Context) {
    let riders = || maze.places().filter(|&pos| square.contains(pos));
    let lands_on_another = |from| {
        let to = square.carry_right(from);
        to != from && riders().any(|other| other == to)
    };
    cx.note_if(ROTATION, "carried-onto-another", || riders().any(lands_on_another));
    cx.note_if(SHARING, "carried-together", || has_repeats(riders()));
}

pub(crate) fn after_rotation(maze: &mut Maze, square: Rect, cx: &Context) {
    if cx.errs(ROTATION, "anticlockwise") {
        // Three quarters one way are a quarter the other.
        maze.rotate(square);
        maze.rotate(square);
    }
    if cx.errs(ROTATION, "carried-again") {
        // A scan of the square meets again whoever it has carried to a later cell.
        for person in &mut maze.people {
            while person.pos > square.carry_left(person.pos) {
                person.pos = square.carry_right(person.pos);
            }
        }
    }
}

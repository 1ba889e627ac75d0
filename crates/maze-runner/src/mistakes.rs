//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Dir, Pos, Rect};
use puzzle_rules::{ANSWER, Choice, Context, Rule};

use crate::rules::*;
use crate::situations;

pub(crate) const STEP: Rule = Rule::new(
    "step: All step at once, each onto a cell without a wall that is nearer the exit, up or down \
     before sideways. One who cannot, stays.",
    "moving people in the grid that is being scanned; no sideways try after a wall; moving along \
     both axes in one second",
);
pub(crate) const SHARING: Rule = Rule::new(
    "sharing: Several people may share a cell, and each one's steps count.",
    "one flag or one number for each cell; = for += in a grid of counts; counting a cell's step \
     once",
);
pub(crate) const ESCAPE: Rule = Rule::new(
    "escape: Whoever reaches the exit has left. Once all have, the game ends, and the maze does \
     not turn again.",
    "testing for the end only after the rotation; removing people from a list while going through \
     it",
);
pub(crate) const SQUARE: Rule = Rule::new(
    "square: The square that turns is the smallest on the board that holds the exit and someone: \
     the topmost, and then the leftmost.",
    "loops that stop short of the last row, the last column or the whole maze; choosing a person \
     first, and then a square",
);
pub(crate) const ROTATION: Rule = Rule::new(
    "rotation: The square turns 90° clockwise, with its walls, its people and the exit.",
    "turning in place, so that someone is turned twice; forgetting the square's offset; copying \
     back to the wrong place",
);
pub(crate) const WEAR: Rule = Rule::new(
    "wear: Each wall in the square that turns loses 1, and at 0 its cell is empty.",
    "taking 1 from empty cells, or from walls outside the square",
);

pub(crate) fn at_the_start(maze: &mut Maze, cx: &Context) {
    if cx.errs(SHARING, "merged-at-the-start: people who start in one cell were one person") {
        merge(maze);
    }
}

pub(crate) fn after_steps(maze: &mut Maze, cx: &Context) {
    if cx.errs(SHARING, "merged: people who share a cell after a step became one person") {
        merge(maze);
    }
}

/// Keeps only one person in each cell, as a grid of flags or of numbers does.
fn merge(maze: &mut Maze) {
    maze.people.sort_by_key(|person| person.pos);
    maze.people.dedup_by_key(|person| person.pos);
}

pub(crate) fn step(right: Pos, maze: &Maze, from: Pos, toward: Dir, cx: &Context) -> Pos {
    let (vertical, sideways) = (Dir::new(toward.row, 0), Dir::new(0, toward.col));
    let only_try = if vertical.row == 0 { sideways } else { vertical };
    let wrong = [
        ("sideways-first: people tried sideways before up or down", [sideways, vertical]),
        ("no-sidestep: someone with a wall above or below did not try sideways", [only_try; 2]),
    ];
    let to = cx.decide(STEP, right, wrong.map(|(id, tries)| (id, maze.first_open(from, tries))));
    situations::note_step(toward, from, to, cx);
    let to = cx.choose(&NEXT_CELL, to, || next_cells(from, maze));
    // A scan of the board meets again whoever it has moved down or to the right.
    let mistake = "steps-again: someone who steps down or right moved again in the same second";
    if to > from && cx.errs(STEP, mistake) { maze.step(to, cx) } else { to }
}

/// What one person adds to the count of steps.
pub(crate) fn steps(right: u32, leaves: bool, cx: &Context) -> u32 {
    if leaves {
        cx.decide(ESCAPE, right, [("last-step-not-counted: a step onto the exit counted 0", 0)])
    } else {
        cx.decide(STEP, right, [("staying-counted: someone who stays added a step", 1)])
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
    let mistake = "rotates-after-all-left: a 2 by 2 square turned once more after all have left";
    if maze.people.is_empty() && cx.errs(ESCAPE, mistake) {
        return maze.walls.neighbors(exit, &Dir::FOUR).filter_map(square_with).min();
    }
    let square = right?;

    let squares = || maze.places().filter_map(square_with);
    let nearest = maze.places().min_by_key(|&pos| (pos.manhattan(exit), pos))?;
    if maze.elapsed == case.seconds
        && cx.errs(ROTATION, "no-last-rotation: nothing turned in the last second")
    {
        return None;
    }
    if cx.errs(SQUARE, "last-row-and-column-missed: no square reached the last row or column") {
        let short = Rect::new(board.corner, board.rows - 1, board.cols - 1);
        return maze.places().filter_map(|pos| short.smallest_square([exit, pos])).min();
    }
    let in_reach = || maze.places().filter(|pos| pos.chebyshev(exit) < square.rows as u32);
    let wrong = [
        (
            "never-the-whole-maze: nothing turned when the square is the whole maze",
            right.filter(|&square| square != board),
        ),
        (
            "leftmost-first: of equal squares, the leftmost came before the topmost",
            squares().min_by_key(|other| (other.rows, other.corner.col, other.corner)),
        ),
        (
            "nearest-person-chosen: the person nearest by Manhattan distance gave the square",
            square_with(nearest),
        ),
        (
            "first-person-chosen: of equal squares, that of the first person in the input won",
            in_reach().next().and_then(square_with),
        ),
        (
            "topmost-person-chosen: of equal squares, that of the topmost, leftmost person won",
            in_reach().min().and_then(square_with),
        ),
    ];
    cx.decide(SQUARE, right, wrong)
}

pub(crate) fn after_rotation(maze: &mut Maze, square: Rect, cx: &Context) {
    if cx.errs(ROTATION, "anticlockwise: the square turned anticlockwise") {
        // Three quarters one way are a quarter the other.
        maze.rotate(square);
        maze.rotate(square);
    }
    if cx.errs(ROTATION, "carried-again: someone who is turned down or right were turned again") {
        // A scan of the square meets again whoever it has carried to a later cell.
        for person in &mut maze.people {
            while person.pos > square.carry_left(person.pos) {
                person.pos = square.carry_right(person.pos);
            }
        }
    }
}

pub(crate) fn worn(right: Rect, maze: &Maze, cx: &Context) -> Rect {
    let wrong = [("all-walls-wear: walls outside the square lost 1 too", maze.walls.bounds())];
    cx.decide(WEAR, right, wrong)
}

pub(crate) fn exit(right @ (row, col): (i32, i32), cx: &Context) -> (i32, i32) {
    let wrong = [("exit-column-first: the exit's column were printed before its row", (col, row))];
    cx.decide(ANSWER, right, wrong)
}

const NEXT_CELL: Choice = Choice::new(
    "step: a person's next cell",
    &[
        (Some(STEP), "it is nearer the exit"),
        (Some(STEP), "the two are equally near the exit, so up or down goes before sideways"),
    ],
);
pub(crate) const TURNING_SQUARE: Choice = Choice::new(
    "square: the square that turns",
    &[
        (Some(SQUARE), "it is smaller, and also holds the exit and someone"),
        (Some(SQUARE), "the two are of one size, so the topmost wins"),
        (Some(SQUARE), "the two are of one size and equally high, so the leftmost wins"),
    ],
);

/// The cells without a wall beside `from`, and `from` itself.
fn next_cells(from: Pos, maze: &Maze) -> Vec<(Pos, [i32; 2])> {
    let open = maze.walls.neighbors(from, &Dir::FOUR).filter(|&to| maze.walls[to] == EMPTY);
    let key = |to: Pos| [to.manhattan(maze.exit) as i32, (to.col != from.col).into()];
    open.chain([from]).map(|to| (to, key(to))).collect()
}

/// Every square that holds the exit and someone.
pub(crate) fn squares(maze: &Maze) -> Vec<(Rect, [i32; 3])> {
    let board = maze.walls.bounds();
    let all = (2..=board.rows)
        .flat_map(|side| board.cells().map(move |corner| Rect::new(corner, side, side)));
    let fits = |square: &Rect| {
        board.encloses(*square)
            && square.contains(maze.exit)
            && maze.places().any(|pos| square.contains(pos))
    };
    all.filter(fits)
        .map(|square| (square, [square.rows as i32, square.corner.row, square.corner.col]))
        .collect()
}

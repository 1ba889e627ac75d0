//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Pos, Rect};
use puzzle_rules::Context;

use crate::mistakes::{ROTATION, SHARING, SIZE, SQUARE, STEP};
use crate::rules::*;

pub(crate) fn note_case(maze: &Maze, cx: &Context) {
    cx.note(SIZE, "largest-maze", maze.walls.rows() == SIDE.most());
    cx.note(SIZE, "most-people", maze.people.len() == PEOPLE.most());
    cx.note_if(SHARING, "start-together", || has_repeats(maze.places()));
}

pub(crate) fn note_moves(moves: &[(Person, Pos)], exit: Pos, cx: &Context) {
    let movers = || moves.iter().filter(|(person, to)| person.pos != *to);
    cx.note_if(STEP, "steps-onto-another", || {
        movers().any(|&(_, to)| moves.iter().any(|(other, _)| other.pos == to))
    });
    cx.note_if(SHARING, "leave-together", || {
        has_repeats(movers().filter(|(_, to)| *to == exit).map(|(person, _)| person.pos))
    });
    cx.note_if(SHARING, "share-a-cell", || {
        has_repeats(moves.iter().map(|&(_, to)| to).filter(|&to| to != exit))
    });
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

pub(crate) fn note_square(square: Rect, maze: &Maze, cx: &Context) {
    let board = maze.walls.bounds();
    let square_with = |pos: Pos| board.smallest_square([maze.exit, pos]);
    let is_tied = |other: Rect| other.rows == square.rows && other != square;
    let nearest = || maze.places().min_by_key(|&pos| (pos.manhattan(maze.exit), pos));
    let last = square.bottom_right();
    cx.measure(SQUARE, "square-side", square.rows);
    cx.note(SQUARE, "whole-maze", square == board);
    cx.note(SQUARE, "at-the-far-edge", last.row.max(last.col) == board.bottom_right().row);
    cx.note_if(SQUARE, "squares-tied", || maze.places().filter_map(square_with).any(is_tied));
    cx.note_if(SQUARE, "nearest-left-out", || nearest().and_then(square_with) != Some(square));
}

fn has_repeats(cells: impl Iterator<Item = Pos> + Clone) -> bool {
    cells
        .clone()
        .enumerate()
        .any(|(index, pos)| cells.clone().take(index).any(|other| other == pos))
}

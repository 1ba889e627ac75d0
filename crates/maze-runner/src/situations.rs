//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Dir, Pos, Rect};
use puzzle_rules::{Context, SIZE};

use crate::mistakes::{ROTATION, SHARING, SQUARE, STEP};
use crate::rules::*;

pub(crate) fn note_case(maze: &Maze, cx: &Context) {
    let share_a_cell = has_repeats(maze.places());
    cx.note(SIZE, "largest-maze: N is 10", maze.walls.rows() == SIDE.most());
    cx.note(SIZE, "most-people: there are 10 people", maze.people.len() == PEOPLE.most());
    cx.note(SHARING, "start-together: several people start in one cell", share_a_cell);
}

pub(crate) fn note_step(toward: Dir, from: Pos, to: Pos, cx: &Context) {
    let situation = "sidesteps-a-wall: someone steps sideways because of a wall above or below";
    cx.note(STEP, situation, toward.row != 0 && to.col != from.col);
}

pub(crate) fn note_moves(moves: &[(Person, Pos)], exit: Pos, cx: &Context) {
    let movers = || moves.iter().filter(|(person, to)| person.pos != *to);
    cx.note_if(STEP, "steps-onto-another: someone steps onto a cell where another stood", || {
        movers().any(|&(_, to)| moves.iter().any(|(other, _)| other.pos == to))
    });
    cx.note_if(SHARING, "leave-together: several people step from one cell onto the exit", || {
        has_repeats(movers().filter(|(_, to)| *to == exit).map(|(person, _)| person.pos))
    });
    cx.note_if(SHARING, "share-a-cell: several people are in one cell after a step", || {
        has_repeats(moves.iter().map(|&(_, to)| to).filter(|&to| to != exit))
    });
}

pub(crate) fn note_square(square: Rect, maze: &Maze, cx: &Context) {
    let board = maze.walls.bounds();
    let square_with = |pos: Pos| board.smallest_square([maze.exit, pos]);
    let is_tied = |other: Rect| other.rows == square.rows && other != square;
    let nearest = || maze.places().min_by_key(|&pos| (pos.manhattan(maze.exit), pos));
    let last = square.bottom_right();
    let is_at_edge = last.row.max(last.col) == board.bottom_right().row;
    cx.measure(SQUARE, "square-side: the side of the square is long", square.rows);
    cx.note(SQUARE, "whole-maze: the square is the whole maze", square == board);
    cx.note(SQUARE, "at-the-far-edge: the square reaches the last row or column", is_at_edge);
    cx.note_if(SQUARE, "squares-tied: two people give different smallest squares", || {
        maze.places().filter_map(square_with).any(is_tied)
    });
    cx.note_if(SQUARE, "nearest-left-out: the square is not that of the nearest person", || {
        nearest().and_then(square_with) != Some(square)
    });

    let riders = || maze.places().filter(|&pos| square.contains(pos));
    let lands_on_another = |from| {
        let to = square.carry_right(from);
        to != from && riders().any(|other| other == to)
    };
    cx.note_if(ROTATION, "carried-onto-another: someone is turned to where another stood", || {
        riders().any(lands_on_another)
    });
    cx.note_if(SHARING, "carried-together: people in one cell turn with the square", || {
        has_repeats(riders())
    });
}

fn has_repeats(cells: impl Iterator<Item = Pos> + Clone) -> bool {
    let mut seen = cells.clone().enumerate();
    seen.any(|(index, pos)| cells.clone().take(index).any(|other| other == pos))
}

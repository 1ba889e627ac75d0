//! The rules as they are stated, each with the situations that put it to the test and the mistakes
//! that people make.

use gridwalk::{Dir, Grid, Pos, Rect};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

pub(crate) const STEP: &str = "step";
pub(crate) const SHARING: &str = "sharing";
pub(crate) const ESCAPE: &str = "escape";
pub(crate) const SQUARE: &str = "square";
pub(crate) const ROTATION: &str = "rotation";
pub(crate) const WEAR: &str = "wear";
const SIZE: &str = "size";
const ANSWER: &str = "answer";

const SIDE: Field = Field::new("N", "the side of the maze", 4..=10).or_beyond(2..=100);
const PEOPLE: Field = Field::new("M", "people", 1..=10).or_beyond(1..=100);
const SECONDS: Field = Field::new("K", "seconds", 1..=100).or_beyond(0..=1000);
const CELL: Field = Field::new("A", "a cell: 0 if empty, or the strength of its wall", 0..=9);
const ROW: Field = Field::new("r", "a row", 1..=10).or_beyond(1..=100);
const COL: Field = Field::new("c", "a column", 1..=10).or_beyond(1..=100);

pub(crate) const LARGEST_SIDE: usize = 10;
pub(crate) const MOST_PEOPLE: usize = 10;
pub(crate) const EMPTY: i32 = 0;

/// One case: a maze, and how long its people have to leave it.
#[derive(Clone, Debug)]
pub struct Escape {
    maze: Maze,
    pub(crate) seconds: usize,
}

/// The maze and those in it, after so many seconds.
#[derive(Clone, Debug)]
pub struct Maze {
    /// The strength of the wall on each cell, or [`EMPTY`].
    pub(crate) walls: Grid<i32>,
    /// Those who have not left.
    pub(crate) people: Vec<Person>,
    pub(crate) exit: Pos,
    pub(crate) steps: u32,
    pub(crate) seconds: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Person {
    /// From 1, in the order of the input.
    pub(crate) number: usize,
    pub(crate) pos: Pos,
}

/// What happened in one second.
#[derive(Clone, Debug)]
pub struct Second {
    /// Each person as they stood, and the cell that they stepped to or stayed on.
    pub(crate) moves: Vec<(Person, Pos)>,
    /// Where the exit was until then.
    pub(crate) exit: Pos,
    /// The square that then turned, unless all had left.
    pub(crate) square: Option<Rect>,
}

impl Rules for Escape {
    type State = Maze;
    type Turn = Second;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (side, count, seconds) =
            (input.count(&SIDE)?, input.count(&PEOPLE)?, input.turns(&SECONDS)?.get());
        let walls = input.grid(&CELL, [side; 2])?;
        let empty_cell = |input: &mut Input| {
            let pos = input.pos([&ROW, &COL], [side; 2])?;
            input.require(walls[pos] == EMPTY, "this cell has a wall").map(|()| pos)
        };
        let (places, exit) = (input.lines(count, empty_cell)?, empty_cell(input)?);
        input.promise(!places.contains(&exit), "someone starts on the exit")?;

        let people = (1..).zip(places).map(|(number, pos)| Person { number, pos }).collect();
        Ok(Self { maze: Maze { walls, people, exit, steps: 0, seconds: 0 }, seconds })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Maze> {
        let mut maze = self.maze.clone();
        cx.note(SIZE, "largest-maze", maze.walls.rows() == LARGEST_SIDE);
        cx.note(SIZE, "most-people", maze.people.len() == MOST_PEOPLE);
        cx.note_if(SHARING, "start-together", || has_repeats(maze.places()));
        if cx.errs(SHARING, "merged-at-the-start") {
            maze.merge_people();
        }
        [maze]
    }

    fn turn(&self, maze: &mut Maze, cx: &Context) -> Option<Second> {
        if maze.seconds == self.seconds || maze.people.is_empty() {
            return None;
        }
        maze.seconds += 1;
        let (exit, moves) = (maze.exit, maze.walk(cx));

        cx.note(ESCAPE, "all-leave", maze.people.is_empty());
        let is_skipped = maze.seconds == self.seconds && cx.errs(ROTATION, "no-last-rotation");
        let square = maze.square(cx).filter(|_| !is_skipped);
        if let Some(square) = square {
            maze.rotate(square, cx);
            maze.wear(square, cx);
        }
        Some(Second { moves, exit, square })
    }

    /// The steps taken by all, and on a second line the exit.
    fn answer(&self, maze: &Maze, cx: &Context) -> String {
        let Pos { row, col } = maze.exit;
        let (row, col) = cx.decide(ANSWER, (row, col), [("exit-column-first", (col, row))]);
        format!("{}\n{} {}", maze.steps, row + 1, col + 1)
    }
}

impl Maze {
    /// All step at once, and whoever reaches the exit has left.
    fn walk(&mut self, cx: &Context) -> Vec<(Person, Pos)> {
        let moves: Vec<_> = self.people.iter().map(|&it| (it, self.step(it.pos, cx))).collect();
        let movers = || moves.iter().filter(|(person, to)| person.pos != *to);
        cx.note_if(STEP, "steps-onto-another", || {
            movers().any(|&(_, to)| self.places().any(|pos| pos == to))
        });
        cx.note_if(SHARING, "leave-together", || {
            has_repeats(movers().filter(|(_, to)| *to == self.exit).map(|(person, _)| person.pos))
        });

        self.people.clear();
        for &(person, to) in &moves {
            let (steps, has_left) = (person.pos.manhattan(to), to == self.exit);
            if has_left {
                self.steps += cx.decide(ESCAPE, steps, [("last-step-not-counted", 0)]);
            } else {
                self.steps += cx.decide(STEP, steps, [("staying-counted", 1)]);
                self.people.push(Person { pos: to, ..person });
            }
        }
        cx.note_if(SHARING, "share-a-cell", || has_repeats(self.places()));
        if cx.errs(SHARING, "merged") {
            self.merge_people();
        }
        moves
    }

    /// The cell without a wall that is a step nearer the exit, up or down before sideways, or else `from`.
    fn step(&self, from: Pos, cx: &Context) -> Pos {
        let toward = (self.exit - from).signum();
        let (vertical, sideways) = (Dir::new(toward.row, 0), Dir::new(0, toward.col));
        let only_try = if toward.row == 0 { sideways } else { vertical };
        let tries = cx.decide(
            STEP,
            [vertical, sideways],
            [("sideways-first", [sideways, vertical]), ("no-sidestep", [only_try; 2])],
        );
        let is_open = |&to: &Pos| to != from && self.walls[to] == EMPTY;
        let Some(to) = tries.map(|dir| from + dir).into_iter().find(is_open) else { return from };

        cx.note(STEP, "sidesteps-a-wall", toward.row != 0 && to.row == from.row);
        // A scan of the board meets again whoever it has moved down or to the right.
        if to > from && cx.errs(STEP, "steps-again") { self.step(to, cx) } else { to }
    }

    /// The smallest square on the board that holds the exit and someone: the topmost, then the leftmost.
    fn square(&self, cx: &Context) -> Option<Rect> {
        let (board, exit) = (self.walls.bounds(), self.exit);
        let short = Rect::new(board.corner, board.rows - 1, board.cols - 1);
        let searched = cx.decide(SQUARE, board, [("last-row-and-column-missed", short)]);
        let square_with = |pos: Pos| searched.smallest_square([exit, pos]);
        let squares = || self.places().filter_map(square_with);
        if self.people.is_empty() && cx.errs(ESCAPE, "rotates-after-all-left") {
            let beside = self.walls.neighbors(exit, &Dir::FOUR);
            return beside.filter_map(square_with).min();
        }
        let square = squares().min()?;

        let is_tied = |other: Rect| other.rows == square.rows && other != square;
        let nearest = self.places().min_by_key(|&pos| (pos.manhattan(exit), pos))?;
        let last = square.bottom_right();
        cx.measure(SQUARE, "square-side", square.rows);
        cx.note(SQUARE, "whole-maze", square == board);
        cx.note(SQUARE, "at-the-far-edge", last.row.max(last.col) == board.bottom_right().row);
        cx.note_if(SQUARE, "squares-tied", || squares().any(is_tied));
        cx.note_if(SQUARE, "nearest-left-out", || square_with(nearest) != Some(square));

        let in_reach = || self.places().filter(|pos| pos.chebyshev(exit) < square.rows as u32);
        cx.decide(
            SQUARE,
            Some(square),
            [
                ("never-the-whole-maze", Some(square).filter(|&square| square != board)),
                ("leftmost-first", squares().min_by_key(|it| (it.rows, it.corner.col, it.corner))),
                ("nearest-person-chosen", square_with(nearest)),
                ("first-person-chosen", in_reach().next().and_then(square_with)),
                ("topmost-person-chosen", in_reach().min().and_then(square_with)),
            ],
        )
    }

    /// The `square` turns a quarter clockwise, with its walls, its people and the exit.
    fn rotate(&mut self, square: Rect, cx: &Context) {
        let is_backwards = cx.errs(ROTATION, "anticlockwise");
        let carry =
            |pos| if is_backwards { square.carry_left(pos) } else { square.carry_right(pos) };
        let riders = || self.places().filter(|&pos| square.contains(pos));
        cx.note_if(ROTATION, "carried-onto-another", || {
            riders().any(|pos| carry(pos) != pos && riders().any(|other| other == carry(pos)))
        });
        cx.note_if(SHARING, "carried-together", || has_repeats(riders()));

        if !cx.errs(ROTATION, "walls-stay") {
            let before = self.walls.crop(square.corner, square.rows, square.cols);
            square
                .cells()
                .zip(before.cells())
                .for_each(|(pos, &wall)| self.walls[carry(pos)] = wall);
        }
        for Person { pos, .. } in &mut self.people {
            let mut from = std::mem::replace(pos, carry(*pos));
            // A scan of the square meets again whoever it has carried to a later cell.
            while *pos > from && cx.errs(ROTATION, "carried-again") {
                from = std::mem::replace(pos, carry(*pos));
            }
        }
        self.exit = carry(self.exit);
    }

    /// Each wall in the `square` loses 1.
    fn wear(&mut self, square: Rect, cx: &Context) {
        let worn = cx.decide(WEAR, square, [("all-walls-wear", self.walls.bounds())]);
        let loss = cx.decide(WEAR, 1, [("no-wear", 0)]);
        worn.cells().for_each(|pos| self.walls[pos] = (self.walls[pos] - loss).max(EMPTY));
    }

    /// The cell of each person who has not left.
    pub(crate) fn places(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.people.iter().map(|person| person.pos)
    }

    /// Keeps one person in each cell, as a grid of flags or of numbers does.
    fn merge_people(&mut self) {
        self.people.sort_by_key(|person| person.pos);
        self.people.dedup_by_key(|person| person.pos);
    }
}

fn has_repeats(cells: impl Iterator<Item = Pos> + Clone) -> bool {
    cells.clone().enumerate().any(|(index, pos)| cells.clone().take(index).any(|it| it == pos))
}

//! Each second, everyone in a maze steps towards the exit. Then the smallest square that holds the
//! exit and someone turns clockwise, and its walls wear down. The answer is the steps taken by all,
//! and where the exit ends up.
//!
//! The game is simulated second by second, and needs no search.
//! Each call of `cx` is for `check` or `trace`, and changes no value unless a mistake is on.

use gridwalk::{Dir, Grid, Pos, Rect};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

use crate::mistakes::{self, ESCAPE, TURNING_SQUARE, WEAR};
use crate::situations;

pub(crate) const SIDE: Field = Field::new("N", "the side of the maze", 4..=10).or_beyond(2..=100);
pub(crate) const PEOPLE: Field = Field::new("M", "people", 1..=10).or_beyond(1..=100);
pub(crate) const SECONDS: Field = Field::new("K", "seconds", 1..=100).or_beyond(0..=1000);
const CELL: Field = Field::new("A", "a cell: 0 if empty, or the strength of its wall", 0..=9);
const ROW: Field = Field::new("r", "a row", 1..=10).or_beyond(1..=100);
const COL: Field = Field::new("c", "a column", 1..=10).or_beyond(1..=100);

pub(crate) const EMPTY: i32 = 0;

/// One case: a maze, and how long its people have to leave it.
#[derive(Clone, Debug)]
pub struct Escape {
    pub(crate) maze: Maze,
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
    pub(crate) elapsed: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Person {
    /// From 1, in the order of the input.
    pub number: usize,
    pub pos: Pos,
}

/// What happened in one second.
#[derive(Clone, Debug)]
pub struct Second {
    /// Each person as they stood, and the cell that they stepped to or stayed on. A solver keeps none.
    pub moves: Vec<(Person, Pos)>,
    /// The square that then turned, unless all had left.
    pub square: Option<Rect>,
}

impl Rules for Escape {
    type State = Maze;
    type Turn = Second;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let side = input.count(&SIDE)?;
        let count = input.count(&PEOPLE)?;
        let seconds = input.turns(&SECONDS)?.get();
        let walls = input.grid(&CELL, [side; 2])?;
        let empty_cell = |input: &mut Input| {
            let pos = input.pos([&ROW, &COL], [side; 2])?;
            input.require(walls[pos] == EMPTY, "on-wall: this cell has a wall").map(|()| pos)
        };
        let places = input.lines(count, empty_cell)?;
        let exit = empty_cell(input)?;
        input.promise(!places.contains(&exit), "on-exit: someone starts on the exit")?;

        let people = (1..).zip(places).map(|(number, pos)| Person { number, pos }).collect();
        Ok(Self { maze: Maze { walls, people, exit, steps: 0, elapsed: 0 }, seconds })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Maze> {
        let mut maze = self.maze.clone();
        cx.aside(|| situations::note_case(&maze, cx));
        cx.aside(|| mistakes::at_the_start(&mut maze, cx));
        [maze]
    }

    /// The game lasts K seconds, and ends as soon as all have left.
    fn turn(&self, maze: &mut Maze, cx: &Context) -> Option<Second> {
        if maze.elapsed == self.seconds || maze.people.is_empty() {
            return None;
        }
        maze.elapsed += 1;
        let moves = maze.walk(cx);

        // If all have left, there is no square, and nothing turns.
        cx.note_if(ESCAPE, "all-leave: everyone leaves the maze", || maze.people.is_empty());
        let square = cx.revise(maze.square(), |right| mistakes::square(right, self, maze, cx));
        let square =
            square.map(|square| cx.choose(&TURNING_SQUARE, square, || mistakes::squares(maze)));
        if let Some(square) = square {
            cx.aside(|| situations::note_square(square, maze, cx));
            maze.rotate(square);
            cx.aside(|| mistakes::after_rotation(maze, square, cx));
            maze.wear(square, cx);
        }
        Some(Second { moves, square })
    }

    /// The steps taken by all, and on a second line the exit.
    fn answer(&self, maze: &Maze, cx: &Context) -> String {
        let Pos { row, col } = maze.exit;
        let (row, col) = cx.revise((row, col), |right| mistakes::exit(right, cx));
        format!("{}\n{} {}", maze.steps, row + 1, col + 1)
    }
}

impl Maze {
    /// All step at once, and whoever reaches the exit has left.
    fn walk(&mut self, cx: &Context) -> Vec<(Person, Pos)> {
        let mut moves = Vec::new();
        for index in 0..self.people.len() {
            let person = self.people[index];
            let to = self.step(person.pos, cx);
            let steps = person.pos.manhattan(to);
            self.steps += cx.revise(steps, |right| mistakes::steps(right, to == self.exit, cx));
            self.people[index].pos = to;
            cx.aside(|| moves.push((person, to)));
        }
        self.people.retain(|person| person.pos != self.exit);
        cx.aside(|| situations::note_moves(&moves, self.exit, cx));
        cx.aside(|| mistakes::after_steps(self, cx));
        moves
    }

    /// The cell without a wall that is a step nearer the exit, up or down before sideways, or else `from`.
    pub(crate) fn step(&self, from: Pos, cx: &Context) -> Pos {
        let toward = (self.exit - from).signum();
        let (vertical, sideways) = (Dir::new(toward.row, 0), Dir::new(0, toward.col));
        let to = self.first_open(from, [vertical, sideways]);
        cx.revise(to, |right| mistakes::step(right, self, from, toward, cx))
    }

    /// Where the first of these `tries` leads that is a step, and meets no wall.
    pub(crate) fn first_open(&self, from: Pos, tries: [Dir; 2]) -> Pos {
        let is_open = |&to: &Pos| to != from && self.walls[to] == EMPTY;
        tries.into_iter().map(|dir| from + dir).find(is_open).unwrap_or(from)
    }

    /// The smallest square on the board that holds the exit and someone: the topmost, then the leftmost.
    fn square(&self) -> Option<Rect> {
        // A square's side is one more than the king's moves across it.
        let fewest = self.places().map(|pos| pos.chebyshev(self.exit)).min()?;
        let nearest = self.places().filter(|pos| pos.chebyshev(self.exit) == fewest);
        let square_with = |pos| self.walls.bounds().smallest_square([self.exit, pos]);
        nearest.filter_map(square_with).min_by_key(|square| square.corner)
    }

    /// The `square` turns a quarter clockwise, with its walls, its people and the exit.
    pub(crate) fn rotate(&mut self, square: Rect) {
        let before = self.walls.clone();
        square.cells().for_each(|from| self.walls[square.carry_right(from)] = before[from]);
        for person in &mut self.people {
            person.pos = square.carry_right(person.pos);
        }
        self.exit = square.carry_right(self.exit);
    }

    /// Each wall in the `square` loses 1.
    fn wear(&mut self, square: Rect, cx: &Context) {
        let worn = cx.revise(square, |right| mistakes::worn(right, self, cx));
        let loss = cx.decide(WEAR, 1, [("no-wear: walls lost nothing", 0)]);
        worn.cells().for_each(|pos| self.walls[pos] = (self.walls[pos] - loss).max(EMPTY));
    }

    /// The cell of each person who has not left.
    pub(crate) fn places(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.people.iter().map(|person| person.pos)
    }
}

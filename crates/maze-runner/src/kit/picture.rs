//! A state as a picture, in which a wall is its strength, and a second as sentences.

use gridwalk::{Pos, Rect};
use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::Escape;
use crate::rules::{Maze, Person, Second};

const EXIT: char = 'E';
const PERSON: char = 'P';
const GROUP: char = 'G';

pub(super) fn legend() -> Legend {
    Legend::default()
        .mark(EXIT, Tone::Target, say!("legend-exit"))
        .mark(PERSON, Tone::Actor, say!("legend-person"))
        .mark(GROUP, Tone::Actor, say!("legend-group"))
        .feature(Feature::Shade, say!("legend-square"))
        .feature(Feature::Arrow, say!("legend-move"))
        .with_numbers_as_names()
}

pub(super) fn scene(case: &Escape, maze: &Maze, second: Option<&Second>) -> Scene {
    let mut scene = Scene::of(maze.walls.map(|&value| Cell { value, ..Cell::default() }));
    for pos in maze.places() {
        let mark = &mut scene.cells[pos].mark;
        *mark = Some(if mark.is_some() { GROUP } else { PERSON });
    }
    scene.cells[maze.exit].mark = Some(EXIT);

    let Some(Second { moves, exit, square }) = second else {
        let people = maze.people.len();
        scene.sentences.push(say!("opening", people, seconds = case.seconds, exit = maze.exit));
        return scene;
    };
    scene.sentences.extend(moves.iter().map(|&(person, to)| step(person, to, *exit)));
    // A person's step, and then the ride that the square gives them and the exit.
    let steps = moves.iter().map(|&(person, to)| (person.pos, to));
    let place_of = |number| Some(maze.people.iter().find(|person| person.number == number)?.pos);
    let rides = moves.iter().filter_map(|&(person, to)| Some((to, place_of(person.number)?)));
    let rides = rides.chain([(*exit, maze.exit)]);
    let arrows = steps.chain(rides).filter(|(from, to)| from != to);
    scene.arrows.extend(arrows.map(|(from, to)| (from, to - from)));
    if let Some(square) = *square {
        square.cells().for_each(|pos| scene.cells[pos].shaded = true);
        scene.sentences.extend(rotation(maze, square));
    } else if maze.people.is_empty() {
        scene.sentences.push(say!("all-left"));
    }
    scene.sentences.push(say!("total", steps = maze.steps, exit = maze.exit));
    scene
}

fn step(Person { number: person, pos: from }: Person, to: Pos, exit: Pos) -> String {
    if to == exit {
        say!("leaves", person, from)
    } else if to == from {
        say!("stays", person, from)
    } else {
        say!("steps", person, from, to)
    }
}

/// Which square has turned, and where it has taken each person in it.
fn rotation(maze: &Maze, square: Rect) -> impl Iterator<Item = String> {
    let riders = maze.people.iter().filter(move |person| square.contains(person.pos));
    let carried = riders.map(|person| say!("carried", person = person.number, to = person.pos));
    [say!("rotates", side = square.rows, corner = square.corner)].into_iter().chain(carried)
}

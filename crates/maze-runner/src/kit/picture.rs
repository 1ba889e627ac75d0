//! The walls as a board, the people and the exit as pieces, and a second as two steps.

use puzzle_harness::kit::{Describe, Look, Piece, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::Escape;
use crate::rules::{Maze, Person, Second};

const PERSON: Sign = Sign::new("person", Look::Piece, Tone::Actor, "P");
const EXIT: Sign = Sign::new("exit", Look::Piece, Tone::Gain, "E");
const WALL: Sign = Sign::new("wall", Look::Solid, Tone::Plain, "");
const SQUARE: Sign = Sign::new("square", Look::Area, Tone::Effect, ":");
const RIDE: Sign = Sign::new("ride", Look::Arc, Tone::Actor, "");
const EXIT_RIDE: Sign = Sign::new("exit-ride", Look::Arc, Tone::Gain, "");

impl Describe for Escape {
    const LEGEND: &[Sign] = &[PERSON, EXIT, Sign::GONE, WALL, SQUARE, Sign::MOVE, RIDE, EXIT_RIDE];

    fn describe(&self, maze: &Maze) -> Snapshot {
        let piece = |&Person { number, .. }| {
            let pos =
                maze.people.iter().find(|person| person.number == number).map(|person| person.pos);
            Piece::new(PERSON, number, pos)
        };
        Snapshot::of(WALL, &maze.walls)
            .pieces(self.maze.people.iter().map(piece))
            .pieces([Piece::new(EXIT, 0, maze.exit)])
            .tally("steps", maze.steps)
    }

    fn introduce(&self, start: &Maze, story: &mut Story) {
        let people = start.people.len();
        story.say(say!("opening", people, seconds = self.seconds, exit = start.exit));
    }

    fn narrate(&self, second: &Second, [before, after]: [&Maze; 2], story: &mut Story) {
        for &(Person { number: person, pos: from }, to) in &second.moves {
            story.say(if to == before.exit {
                say!("leaves", person, from)
            } else if to == from {
                say!("stays", person, from)
            } else {
                say!("steps", person, from, to)
            });
        }
        let people = second.moves.iter().map(|&(person, pos)| Person { pos, ..person }).collect();
        let walked = Maze { walls: before.walls.clone(), exit: before.exit, people, ..*after };
        let mut walked = self.describe(&walked);
        for piece in walked.pieces.iter_mut().filter(|piece| piece.name.kind == PERSON) {
            piece.is_gone |= piece.at == Some(before.exit);
        }
        story.end_step(walked);

        if let Some(square) = second.square {
            story.mark(SQUARE, square.cells());
            story.say(say!("rotates", side = square.rows, corner = square.corner));
            for person in after.people.iter().filter(|person| square.contains(person.pos)) {
                story.role(RIDE, PERSON, person.number);
                story.say(say!("carried", person = person.number, to = person.pos));
            }
            story.role(EXIT_RIDE, EXIT, 0);
            story.say(say!("exit-carried", to = after.exit));
        } else if after.people.is_empty() {
            story.say(say!("all-left"));
        }
    }
}

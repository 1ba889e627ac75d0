//! The knights as pieces among walls and traps, and an order as sentences.

use puzzle_harness::kit::{Describe, Look, Piece, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::Duel;
use crate::rules::{Knight, State, TRAP_CELL, Turn, WALL_CELL, WAYS};

const KNIGHT: Sign = Sign::new("knight", Look::Piece, Tone::Plain, "").showing("health");
const ORDERED: Sign = Sign::new("ordered", Look::Piece, Tone::Actor, "O");
const PUSHED: Sign = Sign::new("pushed", Look::Piece, Tone::Harm, "P").landmark();
const BLOCKED: Sign = Sign::new("blocked", Look::Piece, Tone::Target, "!").landmark();
const BUMP: Sign = Sign::new("bump", Look::Lob, Tone::Target, "");
const TRAP: Sign = Sign::new("trap", Look::Hatch, Tone::Effect, "^");
const WALL: Sign = Sign::new("wall", Look::Solid, Tone::Plain, "#");

impl Describe for Duel {
    const LEGEND: &[Sign] =
        &[KNIGHT, ORDERED, PUSHED, Sign::GONE, BLOCKED, BUMP, TRAP, WALL, Sign::MOVE];

    fn describe(&self, state: &State) -> Snapshot {
        let piece = |(knight, number): (&Knight, usize)| {
            Piece::new(KNIGHT, number, knight.body.corner)
                .covering(knight.body.cells())
                .with("health", knight.health - knight.lost)
                .with("damage", knight.lost)
                .gone_if(knight.is_removed)
        };
        let remaining = state.knights.iter().filter(|knight| !knight.is_removed);
        Snapshot::new(self.board.rows(), self.board.cols())
            .scenery(TRAP, self.board.find_all(|&cell| cell == TRAP_CELL))
            .scenery(WALL, self.board.find_all(|&cell| cell == WALL_CELL))
            .pieces(state.knights.iter().zip(1..).map(piece))
            .tally("total", remaining.map(|knight| knight.lost).sum::<i32>())
    }

    fn introduce(&self, _: &State, story: &mut Story) {
        story.say(say!("opening", knights = self.knights.len(), orders = self.orders.len()));
    }

    fn narrate(&self, turn: &Turn, [_, after]: [&State; 2], story: &mut Story) {
        let (mover, way) = self.orders[after.orders_given - 1];
        story.role(ORDERED, KNIGHT, mover + 1);
        story.say(say!("order", mover = mover + 1, way));
        match turn {
            Turn::Ignored => story.say(say!("ignored")),
            &Turn::Blocked { by } => {
                let ahead = after.knights[by].body.shifted(WAYS[way]).cells();
                let is_closed =
                    |&pos: &_| self.board.get(pos).is_none_or(|&cell| cell == WALL_CELL);
                let closed: Vec<_> = ahead.filter(is_closed).collect();
                let wall = closed.iter().copied().find(|&pos| self.board.contains(pos));
                story.say(match wall {
                    Some(wall) => say!("blocked-by-wall", knight = by + 1, wall),
                    None => say!("blocked-by-edge", knight = by + 1),
                });
                story.role(BLOCKED, KNIGHT, by + 1);
                closed.iter().for_each(|&pos| story.mark(BUMP, [pos - WAYS[way], pos]));
            }
            Turn::Moved { pushed } if pushed.is_empty() => story.say(say!("moves-alone")),
            Turn::Moved { pushed } => {
                for &(index, traps) in pushed {
                    let knight = index + 1;
                    let left = after.knights[index].health - after.knights[index].lost;
                    story.role(PUSHED, KNIGHT, knight);
                    story.say(match traps {
                        0 => say!("pushed", knight),
                        _ if left > 0 => say!("pushed-and-hurt", knight, traps, left),
                        _ => say!("pushed-and-removed", knight, traps),
                    });
                }
            }
        }
    }
}

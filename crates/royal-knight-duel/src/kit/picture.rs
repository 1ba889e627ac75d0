//! A state as a picture, in which each cell of a knight has its number, and an order as sentences.

use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::Duel;
use crate::rules::{State, TRAP_CELL, Turn, WALL_CELL, WAYS};

const ORDERED: char = 'O';
const PUSHED: char = 'P';
const BLOCKED: char = '!';
const WALL: char = '#';
const ON_TRAP: char = '^';

pub(super) fn legend() -> Legend {
    Legend::default()
        .mark(ORDERED, Tone::Actor, say!("legend-ordered"))
        .mark(PUSHED, Tone::Harm, say!("legend-pushed"))
        .mark(BLOCKED, Tone::Target, say!("legend-blocked"))
        .mark(ON_TRAP, Tone::Plain, say!("legend-on-trap"))
        .mark(WALL, Tone::Plain, say!("legend-wall"))
        .feature(Feature::Shade, say!("legend-trap"))
        .feature(Feature::Arrow, say!("legend-move"))
        .with_landmarks(&[Feature::Mark(PUSHED), Feature::Mark(BLOCKED)])
        .with_numbers_as_names()
        .with_shade_as_terrain()
}

pub(super) fn scene(duel: &Duel, state: &State, turn: Option<&Turn>) -> Scene {
    let floor = |&cell: &i32| Cell {
        value: 0,
        mark: (cell == WALL_CELL).then_some(WALL),
        shaded: cell == TRAP_CELL,
    };
    let mut scene = Scene::of(duel.board.map(floor));
    let order = turn.map(|turn| (duel.orders[state.orders_given - 1], turn));

    for (index, knight) in state.knights.iter().enumerate().filter(|(_, knight)| !knight.is_removed)
    {
        let part = order.and_then(|((mover, _), turn)| part(index, mover, turn));
        for pos in knight.body.cells().filter(|&pos| duel.board.contains(pos)) {
            let cell = &mut scene.cells[pos];
            cell.value = index as i32 + 1;
            cell.mark = cell.shaded.then_some(ON_TRAP);
        }
        // The corner says what part the knight has, and the other cells which of them are traps.
        if let Some(corner) = scene.cells.get_mut(knight.body.corner).filter(|_| part.is_some()) {
            corner.mark = part;
        }
        if let Some(((_, way), Turn::Moved { .. })) = order.filter(|_| part.is_some()) {
            scene.arrows.push((knight.body.corner + -WAYS[way], WAYS[way]));
        }
    }
    scene.sentences = match order {
        Some(((mover, way), turn)) => story(state, mover + 1, way, turn),
        None => {
            let health: Vec<_> = state.knights.iter().map(|knight| knight.health).collect();
            vec![say!("opening", knights = health.len(), health, orders = duel.orders.len())]
        }
    };
    scene
}

/// The mark of a knight that has a part in an order.
fn part(knight: usize, mover: usize, turn: &Turn) -> Option<char> {
    match turn {
        Turn::Blocked { by } if *by == knight => Some(BLOCKED),
        _ if knight == mover => Some(ORDERED),
        Turn::Moved { pushed } if pushed.iter().any(|&(other, _)| other == knight) => Some(PUSHED),
        _ => None,
    }
}

fn story(state: &State, mover: usize, way: usize, turn: &Turn) -> Vec<String> {
    let mut sentences = vec![say!("order", mover, way)];
    match turn {
        Turn::Ignored => sentences.push(say!("ignored")),
        Turn::Blocked { by } => sentences.push(say!("blocked", knight = by + 1)),
        Turn::Moved { pushed } if pushed.is_empty() => sentences.push(say!("moves-alone")),
        Turn::Moved { pushed } => sentences.extend(pushed.iter().map(|&(index, traps)| {
            let knight = index + 1;
            let left = state.knights[index].health - state.knights[index].lost;
            match traps {
                0 => say!("pushed", knight),
                _ if left > 0 => say!("pushed-and-hurt", knight, traps, left),
                _ => say!("pushed-and-removed", knight, traps),
            }
        })),
    }
    let lost: i32 =
        state.knights.iter().filter(|knight| !knight.is_removed).map(|knight| knight.lost).sum();
    sentences.push(say!("total", lost));
    sentences
}

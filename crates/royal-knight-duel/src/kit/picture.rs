//! A state as a picture, in which each cell of a knight has its number, and an order as sentences.

use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::Duel;
use crate::rules::{BRICK, Court, Outcome, TRAP, WAYS};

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

pub(super) fn scene(duel: &Duel, court: &Court, outcome: Option<&Outcome>) -> Scene {
    let floor = |&cell: &i32| Cell {
        value: 0,
        mark: (cell == BRICK).then_some(WALL),
        shaded: cell == TRAP,
    };
    let mut scene = Scene::of(duel.board.map(floor));
    let order = outcome.map(|outcome| (duel.orders[court.orders_given - 1], outcome));

    for (index, knight) in court.knights.iter().enumerate().filter(|(_, knight)| !knight.is_removed)
    {
        let part = order.and_then(|((mover, _), outcome)| part(index, mover, outcome));
        for pos in knight.body.cells().filter(|&pos| duel.board.contains(pos)) {
            let cell = &mut scene.cells[pos];
            (cell.value, cell.mark) =
                (index as i32 + 1, if cell.shaded { Some(ON_TRAP) } else { None });
        }
        // The corner says what part the knight has, and the other cells which of them are traps.
        if let Some(corner) = scene.cells.get_mut(knight.body.corner).filter(|_| part.is_some()) {
            corner.mark = part;
        }
        if let Some(((_, way), Outcome::Moved { .. })) = order.filter(|_| part.is_some()) {
            scene.arrows.push((knight.body.corner + -WAYS[way], WAYS[way]));
        }
    }
    scene.sentences = match order {
        Some(((mover, way), outcome)) => story(court, mover + 1, way, outcome),
        None => {
            let health: Vec<_> = court.knights.iter().map(|knight| knight.health).collect();
            vec![say!("opening", knights = health.len(), health, orders = duel.orders.len())]
        }
    };
    scene
}

/// The mark of a knight that has a part in an order.
fn part(knight: usize, mover: usize, outcome: &Outcome) -> Option<char> {
    match outcome {
        Outcome::Blocked { by } if *by == knight => Some(BLOCKED),
        _ if knight == mover => Some(ORDERED),
        Outcome::Moved { pushed } if pushed.iter().any(|&(it, _)| it == knight) => Some(PUSHED),
        _ => None,
    }
}

fn story(court: &Court, mover: usize, way: usize, outcome: &Outcome) -> Vec<String> {
    let mut sentences = vec![say!("order", mover, way)];
    match outcome {
        Outcome::Ignored => sentences.push(say!("ignored")),
        Outcome::Blocked { by } => sentences.push(say!("blocked", knight = by + 1)),
        Outcome::Moved { pushed } if pushed.is_empty() => sentences.push(say!("moves-alone")),
        Outcome::Moved { pushed } => sentences.extend(pushed.iter().map(|&(index, traps)| {
            let (knight, left) =
                (index + 1, court.knights[index].health - court.knights[index].lost);
            match traps {
                0 => say!("pushed", knight),
                _ if left > 0 => say!("pushed-and-hurt", knight, traps, left),
                _ => say!("pushed-and-removed", knight, traps),
            }
        })),
    }
    let lost: i32 =
        court.knights.iter().filter(|knight| !knight.is_removed).map(|knight| knight.lost).sum();
    sentences.push(say!("total", lost));
    sentences
}

//! A state as a picture, in which each cell of a golem has its number, and a descent as sentences.

use gridwalk::{Dir, Grid};
use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::Exploration;
use crate::rules::{ARMS, Descent, Ending, Forest, Golem, southernmost};

const NEWEST: char = '@';
const STICKS_OUT: char = '!';
const SPIRIT: char = '*';
const EXIT: char = 'e';

pub(super) fn legend() -> Legend {
    Legend::default()
        .mark(NEWEST, Tone::Actor, say!("legend-newest"))
        .mark(STICKS_OUT, Tone::Harm, say!("legend-sticks-out"))
        .mark(SPIRIT, Tone::Gain, say!("legend-spirit"))
        .mark(EXIT, Tone::Plain, say!("legend-exit"))
        .feature(Feature::Shade, say!("legend-route"))
        .feature(Feature::Arrow, say!("legend-move"))
        .with_landmarks(&[Feature::Mark(STICKS_OUT)])
        .with_numbers_as_names()
}

pub(super) fn scene(case: &Exploration, forest: &Forest, descent: Option<&Descent>) -> Scene {
    let mut scene = Scene::of(Grid::new(case.rows, case.cols, Cell::default()));
    let Some(descent @ Descent { route, golem, ending }) = descent else {
        scene.sentences.push(say!("opening", golems = case.arrivals.len()));
        return scene;
    };
    // A forest that is emptied is shown just before, so that one can see why.
    let golems = match ending {
        Ending::Emptied(cleared) => &[&forest.golems[..], cleared, &[*golem]].concat(),
        Ending::Explored(_) => &forest.golems,
    };
    let cells = &mut scene.cells;
    for golem in golems {
        for pos in golem.cells().into_iter().filter(|pos| pos.row >= 0) {
            cells[pos].value = golem.number;
            cells[pos].mark = (pos == golem.exit()).then_some(EXIT);
        }
    }
    match ending {
        Ending::Emptied(_) => {
            // It may have no cell in the forest, so the mark goes to the top of its column.
            cells.row_mut(0)[golem.centre.col as usize].mark = Some(STICKS_OUT);
        }
        Ending::Explored(reach) => {
            for &pos in reach {
                cells[pos].mark.get_or_insert(SPIRIT);
            }
            cells[golem.centre].mark = Some(NEWEST);
        }
    }
    let inside = &route[route.partition_point(|pos| pos.row < 0)..];
    inside.iter().for_each(|&pos| cells[pos].shaded = true);
    scene.arrows = inside.windows(2).map(|step| (step[0], step[1] - step[0])).collect();
    scene.sentences = story(case, forest, descent);
    scene
}

fn story(case: &Exploration, forest: &Forest, descent: &Descent) -> Vec<String> {
    let Descent { route, golem, ending } = descent;
    let (col, exit) = case.arrivals[forest.arrived - 1];
    let mut sentences = vec![say!("starts", golem = forest.arrived, col = col + 1, exit)];
    for step in route.windows(2) {
        match step[1] - step[0] {
            Dir::LEFT => sentences.push(say!("rolls-west", to = step[1] + Dir::DOWN)),
            Dir::RIGHT => sentences.push(say!("rolls-east", to = step[1] + Dir::DOWN)),
            _ => {}
        }
    }
    sentences.push(say!("stops", centre = golem.centre, exit = exit_arm(golem)));
    sentences.push(match ending {
        Ending::Emptied(_) => say!("emptied", total = forest.total),
        Ending::Explored(reach) => {
            say!("explored", row = southernmost(reach), total = forest.total)
        }
    });
    sentences
}

/// A golem's exit, as the input would number it.
fn exit_arm(golem: &Golem) -> usize {
    ARMS.iter().take_while(|&&arm| arm != golem.facing).count()
}

//! The right game of a counter-example, and beside it as much of the program's own as is known.

use gridwalk::{Grid, Pos};
use puzzle_replay::reel::{jumps, length, reel};
use puzzle_replay::{Cell, Film, Frame, Scene};
use puzzle_words::say;
use serde_json::{Value, json};

use crate::findings::{Fault, Parting, WrongBoard};

/// The program's game.
struct Own {
    /// Of its own board, and of the right one.
    titles: [String; 2],
    /// From the opening. They may end before the right game does.
    frames: Vec<Frame>,
    first_wrong: usize,
    /// The cell that the report speaks of.
    cell: Option<Pos>,
}

/// What `viewer/game.js` takes. `None` if the puzzle has no game to show, or it is too large.
pub(super) fn game(fault: &Fault) -> Option<Value> {
    let Film { mut frames, legend } = fault.film.clone()?;
    let own = match (&fault.board, &fault.parting) {
        (Some(board), _) => as_read(board, &mut frames),
        (None, Some(Parting { turn, scene, .. })) => as_it_acts(*turn, scene, &frames),
        (None, None) => None,
    };

    let mut game = puzzle_replay::reel::legend(&legend);
    game["title"] = json!(say!("check-game"));
    game["reel"] = whole_reel(&frames)?;
    game["length"] = json!(length(frames.len() - 1));
    if let Some(Own { titles: [own_title, title], frames: own, first_wrong, cell }) = own {
        let meaning = say!("page-difference");
        game["legend"]
            .as_array_mut()?
            .insert(0, json!({ "feature": "wrong", "jumps": jumps(&meaning), "meaning": meaning }));
        let wrong = own.iter().zip(&frames).map(|(own, right)| differences(own, right));
        game["title"] = json!(title);
        game["own"] = json!({
            "title": own_title,
            "reel": whole_reel(&own)?,
            "wrong": wrong.collect::<Value>(),
            "firstWrong": first_wrong,
            "cell": cell.map(|cell| [cell.row, cell.col]),
            "unknown": say!("page-unknown-after", turn = own.len() - 1),
        });
    }
    Some(game)
}

fn whole_reel(frames: &[Frame]) -> Option<Value> {
    reel(&frames.first()?.scene, frames.iter().cloned()).ok()
}

/// The boards that were read from the program, unless a number is too large for a cell. If it plays
/// on after the `right` game's end, that game is made to stand still for as long.
fn as_read(board: &WrongBoard, right: &mut Vec<Frame>) -> Option<Own> {
    let scenes: Vec<_> = board.history.iter().map(bare_scene).collect::<Option<_>>()?;

    let ending = &right.last()?.scene;
    let over = Scene {
        cells: ending.cells.map(|cell| Cell { value: cell.value, ..Cell::default() }),
        arrows: Vec::new(),
        sentences: vec![say!("page-game-over")],
    };
    right.extend((right.len()..=board.last_turn()).map(|turn| Frame::plain(turn, over.clone())));

    let mut frames = vec![right[0].clone()];
    for (scene, right) in scenes.into_iter().zip(&right[1..]) {
        let before = &frames[frames.len() - 1].scene.cells;
        let is_destroyed = |&pos: &Pos| before[pos].value > 0 && scene.cells[pos].value == 0;
        // The boards do not tell how much damage was dealt, so none is shown.
        let lost = before.positions().filter(is_destroyed).map(|pos| (pos, 0)).collect();
        let mut frame = Frame::plain(right.turn, scene);
        frame.effects.ruins = lost;
        frames.push(frame);
    }
    Some(Own {
        titles: [say!("board-yours"), say!("board-right")],
        frames,
        first_wrong: board.turn,
        cell: Some(board.cell),
    })
}

fn bare_scene(board: &Grid<i64>) -> Option<Scene> {
    let cell = |&number: &i64| Some(Cell { value: number.try_into().ok()?, ..Cell::default() });
    let cells = board.cells().iter().map(cell).collect::<Option<_>>()?;
    let cells = Grid::from_vec(board.rows(), board.cols(), cells);
    Some(Scene::of(cells))
}

/// The mistakes that the program acts like: the `right` game until `turn`, and then its one scene.
fn as_it_acts(turn: usize, wrong: &Scene, right: &[Frame]) -> Option<Own> {
    let (shared, _) = right.split_at_checked(turn).filter(|(_, rest)| !rest.is_empty())?;
    Some(Own {
        titles: [say!("check-as-it-acts"), say!("check-by-rules")],
        frames: [shared, &[Frame::plain(turn, wrong.clone())]].concat(),
        first_wrong: turn,
        cell: None,
    })
}

/// The indices of the cells that differ: in their numbers, or on a board of none, in their marks.
fn differences(own: &Frame, right: &Frame) -> Vec<usize> {
    let pairs = own.scene.cells.cells().iter().zip(right.scene.cells.cells());
    let has_numbers = pairs.clone().any(|(own, right)| own.value != 0 || right.value != 0);
    let differs = |(own, right): (&Cell, &Cell)| match has_numbers {
        true => own.value != right.value,
        false => own.mark != right.mark,
    };
    pairs.enumerate().filter(|&(_, pair)| differs(pair)).map(|(index, _)| index).collect()
}

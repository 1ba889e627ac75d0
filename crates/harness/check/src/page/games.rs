//! The right game of a counter-example, and beside it as much of the program's own as is known.

use gridwalk::{Grid, Pos};
use puzzle_replay::data::{jumps, length, recording};
use puzzle_replay::{Cell, Frame, Recording, Scene};
use puzzle_words::say;
use serde_json::{Value, json};

use crate::findings::{Divergence, Fault, WrongBoard};

/// The program's game. Nothing in it is taken from the right one, but for the input's numbers.
struct Own {
    /// Of its own board, and of the right one.
    titles: [String; 2],
    /// From the opening. They may end before the right game does.
    frames: Vec<Frame>,
    first_wrong: usize,
    /// The cell that the report speaks of.
    cell: Option<Pos>,
    /// Whether a cell of it is unlike the right one, in what is known of it.
    differs: fn(&Cell, &Cell) -> bool,
}

/// What `viewer/game.js` takes. `None` if the puzzle has no game to show, or it is too large.
pub(super) fn game(fault: &Fault) -> Option<Value> {
    let Recording { mut frames, legend } = fault.recording.clone()?;
    let own = match (&fault.board, &fault.divergence) {
        (Some(board), _) => as_read(board, &mut frames),
        (None, Some(divergence)) => Some(as_it_acts(divergence)),
        (None, None) => None,
    };

    let mut game = puzzle_replay::data::legend(&legend);
    game["title"] = json!(say!("check-game"));
    game["recording"] = whole_reel(&frames)?;
    game["length"] = json!(length(frames.len() - 1));
    game["firstWrong"] = json!(fault.turn);
    if let Some(Own { titles: [own_title, title], frames: own, first_wrong, cell, differs }) = own {
        let meaning = say!("page-difference");
        game["legend"]
            .as_array_mut()?
            .insert(0, json!({ "feature": "wrong", "jumps": jumps(&meaning), "meaning": meaning }));
        let wrong = own.iter().zip(&frames).map(|(own, right)| differences(own, right, differs));
        game["title"] = json!(title);
        game["firstWrong"] = json!(first_wrong);
        game["own"] = json!({
            "title": own_title,
            "recording": whole_reel(&own)?,
            "wrong": wrong.collect::<Value>(),
            "cell": cell.map(|cell| [cell.row, cell.col]),
            "unknown": say!("page-unknown-after", turn = own.len() - 1),
        });
    }
    Some(game)
}

fn whole_reel(frames: &[Frame]) -> Option<Value> {
    recording(&frames.first()?.scene, frames.iter().cloned()).ok()
}

/// The boards that were read from the program, unless a number is too large for a cell. If it plays
/// on after the `right` game's end, that game is made to stand still for as long.
fn as_read(board: &WrongBoard, right: &mut Vec<Frame>) -> Option<Own> {
    let scenes: Vec<_> = board.history.iter().map(bare_scene).collect::<Option<_>>()?;

    let over = Scene { sentences: vec![say!("page-game-over")], ..numbers_of(right.last()?) };
    right.extend((right.len()..=board.last_turn()).map(|turn| Frame::plain(turn, over.clone())));

    let mut frames = vec![Frame::plain(0, numbers_of(&right[0]))];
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
        differs: |own, right| own.value != right.value,
    })
}

fn numbers_of(frame: &Frame) -> Scene {
    Scene::of(frame.scene.cells.map(|cell| Cell { value: cell.value, ..Cell::default() }))
}

fn bare_scene(board: &Grid<i64>) -> Option<Scene> {
    let cell = |&number: &i64| Some(Cell { value: number.try_into().ok()?, ..Cell::default() });
    let cells = board.cells().iter().map(cell).collect::<Option<_>>()?;
    let cells = Grid::from_vec(board.rows(), board.cols(), cells);
    Some(Scene::of(cells))
}

/// The game of the mistakes that the program acts like.
fn as_it_acts(Divergence { frames, .. }: &Divergence) -> Own {
    Own {
        titles: [say!("check-as-it-acts"), say!("check-by-rules")],
        frames: frames.clone(),
        first_wrong: frames.len() - 1,
        cell: None,
        differs: |own, right| (own.value, own.mark) != (right.value, right.mark),
    }
}

/// The indices of the cells that differ.
fn differences(own: &Frame, right: &Frame, differs: fn(&Cell, &Cell) -> bool) -> Vec<usize> {
    let pairs = own.scene.cells.cells().iter().zip(right.scene.cells.cells()).enumerate();
    pairs.filter(|(_, (own, right))| differs(own, right)).map(|(index, _)| index).collect()
}

//! Where panics point. The hook is global, so this file has one test.

use std::panic::{catch_unwind, set_hook, take_hook};
use std::sync::mpsc::channel;

use gridwalk::{Grid, Pos, Rect};

#[test]
fn leaving_the_board_panics_in_the_callers_file() {
    let (sender, files) = channel();
    set_hook(Box::new(move |panic| {
        sender.send(panic.location().unwrap().file().to_owned()).unwrap();
    }));
    let (grid, corner) = (Grid::new(2, 2, 0), Pos::new(1, 1));
    let cropped = catch_unwind(|| grid.crop(Rect::new(corner, 2, 2)));
    let pasted = catch_unwind(|| grid.clone().paste(corner, &grid));
    drop(take_hook());
    assert!(cropped.is_err() && pasted.is_err());
    assert_eq!(files.try_iter().collect::<Vec<_>>(), [file!(); 2]);
}

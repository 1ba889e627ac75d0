//! Baekjoon 7576, Tomato: each day, ripe tomatoes (1) ripen the raw ones (0) beside them; -1 is an
//! empty slot. After how many days are all ripe? -1 if never.

use gridwalk::{Bfs, Grid, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (cols, rows) = input.tuple()?;
    let tray: Grid<i8> = input.grid(rows, cols)?;

    let mut bfs = Bfs::new(&tray, |&tomato| tomato == 0);
    let mut days = bfs.start(tray.find_all(|&tomato| tomato == 1));

    if tray.find_all(|&tomato| tomato == 0).all(|raw| days.cost_to(raw).is_some()) {
        println!("{}", days.reached().last().map_or(0, |(_, day)| day));
    } else {
        println!("-1");
    }
    Ok(())
}

//! Baekjoon 20057, Wizard Shark and Tornado: a tornado spirals out from the centre and scatters the
//! sand of each cell that it enters. How much sand leaves the board?

use gridwalk::{Dir, Grid, Pos, Scanner};

/// Where sand goes from the cell entered, as (cells ahead, cells to either side, percent).
/// The rest goes one cell ahead.
const SCATTER: [(i32, i32, u64); 5] = [(2, 0, 5), (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let side = input.read()?;
    let mut sand: Grid<u64> = input.grid(side, side)?;

    let centre = Pos::new(side as i32 / 2, side as i32 / 2);
    let mut lost = 0;
    for (pos, dir) in centre.spiral(Dir::LEFT, Dir::turn_left).take(side * side - 1) {
        let amount = std::mem::take(&mut sand[pos]);
        let mut rest = amount;
        for (ahead, aside, percent) in SCATTER {
            let share = amount * percent / 100;
            let sides = if aside == 0 { &[0][..] } else { &[-aside, aside] };
            for &aside in sides {
                let to = pos + dir * ahead + dir.turn_right() * aside;
                *sand.get_mut(to).unwrap_or(&mut lost) += share;
                rest -= share;
            }
        }
        *sand.get_mut(pos + dir).unwrap_or(&mut lost) += rest;
    }
    println!("{lost}");
    Ok(())
}

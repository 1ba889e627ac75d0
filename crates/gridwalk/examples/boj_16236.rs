//! Baekjoon 16236, Baby Shark: the shark (9) swims past fish no larger than itself, to the nearest
//! smaller one: the topmost, then the leftmost. It starts at size 2, and grows after eating as
//! many fish as its size. How long until nothing is left to eat?

use gridwalk::{Bfs, Grid, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let side = input.read()?;
    let mut sea: Grid<u32> = input.grid(side, side)?;
    let mut shark = sea.find(|&cell| cell == 9).ok_or("there is no shark")?;
    sea[shark] = 0;

    let mut bfs = Bfs::new(&sea, |_| true);
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    while let Some((fish, steps)) = bfs
        .start([shark])
        .only_if(|_, to| sea[to] <= size)
        .nearest(|pos| (1..size).contains(&sea[pos]).then_some((pos.row, pos.col)))
    {
        (shark, sea[fish]) = (fish, 0);
        seconds += steps;
        eaten += 1;
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
    println!("{seconds}");
    Ok(())
}

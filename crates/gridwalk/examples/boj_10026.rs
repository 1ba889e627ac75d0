//! Baekjoon 10026, Red-Green Colour Blindness: how many regions of one colour (R, G or B) has a
//! picture, and how many if red and green look alike?

use gridwalk::{Grid, Regions, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let side = input.read()?;
    let rows: Vec<String> = input.list(side, Scanner::read)?;
    let picture = Grid::from_rows(rows.into_iter().map(String::into_bytes))?;

    let all = Regions::new(&picture, |_| true, |a, b| a == b).count();
    let alike = Regions::new(&picture, |_| true, |&a, &b| (a == b'B') == (b == b'B')).count();
    println!("{all} {alike}");
    Ok(())
}

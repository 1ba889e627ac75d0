//! `moving_ai MAP SCEN` prints the four-neighbour distance of each scenario of a Moving AI
//! benchmark, or -1 where there is no path.

use std::fs::read_to_string;
use std::io::{BufWriter, Write, stdout};

use gridwalk::{Bfs, Grid, Pos, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [map, scenarios] = &args[..] else { return Err("usage: moving_ai MAP SCEN".into()) };

    let map = read_to_string(map)?;
    let (_header, terrain) = map.split_once("\nmap").ok_or("MAP has no line `map`")?;
    let mut bfs = Bfs::new(&Grid::parse_chars(terrain)?, |c| matches!(c, '.' | 'G' | 'S'));

    let mut out = BufWriter::new(stdout().lock());
    for line in read_to_string(scenarios)?.lines().skip(1).filter(|line| !line.trim().is_empty()) {
        let mut fields = Scanner::new(line);
        let (_bucket, _map, _width, _height): (u32, String, u32, u32) = fields.tuple()?;
        let start = Pos { col: fields.read()?, row: fields.read()? };
        let goal = Pos { col: fields.read()?, row: fields.read()? };
        writeln!(out, "{}", bfs.start([start]).cost_to(goal).map_or(-1, |steps| steps as i64))?;
    }
    Ok(out.flush()?)
}

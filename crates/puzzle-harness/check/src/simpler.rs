//! Cases that are like a given one, with less to read.

use gridwalk::{Grid, Pos};
use puzzle_reader::{Case, Format};

use super::subject::Bulk;

pub(super) fn bulk(case: &Case) -> Bulk {
    let filled =
        case.cells.cells().iter().filter(|&&cell| cell != 0).map(|&cell| i64::from(cell).abs());
    let header: i64 = case.header.iter().copied().map(i64::from).sum();
    Bulk { things: filled.clone().count() as i64 + header, amount: filled.sum() }
}

/// `case` with something taken away: a number of the header lowered, a row or column dropped, cells
/// emptied, or values made smaller.
pub(super) fn simpler(case: &Case, format: &Format) -> Vec<Case> {
    let (cells, mut found) = (&case.cells, Vec::new());
    let (rows, cols) = (cells.rows(), cells.cols());
    for field in
        (0..case.header.len()).filter(|&field| field != format.rows && field != format.cols)
    {
        let now = case.header[field];
        for value in (1..4).chain(halvings(now as usize).map(|step| now - step as i32)) {
            let mut case = case.clone();
            case.header[field] = value;
            found.push(case);
        }
    }

    let mut grids = Vec::new();
    let without = |row: usize, col: usize| {
        let skip = |at: i32, gone: usize| at + i32::from(at as usize >= gone);
        Grid::from_fn(rows - usize::from(row < rows), cols - usize::from(col < cols), |pos| {
            cells[Pos::new(skip(pos.row, row), skip(pos.col, col))]
        })
    };
    if format.rows != format.cols {
        grids.extend(
            (0..rows).map(|row| without(row, cols)).chain((0..cols).map(|col| without(rows, col))),
        );
    }
    // A square board stays square, in case that matters.
    grids.extend((0..rows).filter(|_| rows == cols).map(|both| without(both, both)));

    let filled: Vec<_> = cells.find_all(|&cell| cell != 0).collect();
    for group in halvings(filled.len()).flat_map(|length| filled.chunks(length)) {
        grids.push(Grid::from_fn(
            rows,
            cols,
            |pos| if group.contains(&pos) { 0 } else { cells[pos] },
        ));
    }
    let least = filled.iter().map(|&pos| cells[pos]).min().unwrap_or(1);
    grids.push(cells.map(|&cell| if cell == 0 { 0 } else { cell.saturating_sub(least) + 1 }));
    grids.extend(
        [64, 8, 2].map(|by| cells.map(|&cell| (cell - cell.signum()) / by + cell.signum())),
    );

    found.extend(grids.into_iter().map(|cells| {
        let mut header = case.header.clone();
        (header[format.rows], header[format.cols]) = (cells.rows() as i32, cells.cols() as i32);
        Case { header, cells }
    }));
    found
}

/// Half of `whole`, a quarter, and so on down to 1.
fn halvings(whole: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(whole.div_ceil(2)), |&part| Some(part / 2))
        .take_while(|&part| part > 0)
}

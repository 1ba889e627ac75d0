//! The ways in which programs keep one aspect of a state, such as the places of the knights.

use gridwalk::{Dir, Pos};
use puzzle_replay::{Difference, Fact, Name, Part, Piece, Sign, Snapshot};

use super::arrays::{Arrays, Table};

/// A list with a number for each piece of a kind, or a number alone for a piece that has no others.
#[derive(Clone)]
pub(crate) struct Column {
    pub(super) pattern: String,
    /// The index of piece 1.
    pub(super) first: i32,
    /// What the program adds to each number, as when it counts rows from 1.
    pub(super) offset: i64,
}

impl Column {
    fn index(&self, piece: Name) -> i32 {
        if piece.number == 0 { 0 } else { piece.number as i32 - 1 + self.first }
    }

    fn of(&self, piece: Name, arrays: &Arrays) -> Option<i64> {
        arrays.item(&self.pattern, self.index(piece))?.checked_sub(self.offset)
    }
}

/// Whether a piece is gone, by its item in some list.
pub(super) type GoneTest = fn(Option<i64>) -> bool;

/// Where a program keeps one aspect of its state.
#[derive(Clone)]
pub(crate) enum Reader {
    /// A board. A negative number is none, and the cells under pieces are not read, as programs keep
    /// marks of their own there.
    Board(Sign, Table),
    Tally(&'static str, String),
    /// A value of each piece of a kind. Those that are gone often hold junk.
    Values {
        kind: Sign,
        name: &'static str,
        column: Column,
        reads_gone: bool,
    },
    /// The row and the column of each piece, and how to tell those that are gone. An axis is lacking
    /// only while the other is sought.
    Places {
        kind: Sign,
        axes: [Option<Column>; 2],
        gone: Option<(Column, GoneTest)>,
    },
    /// The same in any order, as when a program sorts its pieces or removes some.
    Unordered {
        kind: Sign,
        axes: [Column; 2],
    },
    /// A table in which each cell tells the `number` of the piece on it.
    Painted {
        kind: Sign,
        table: Table,
        number: fn(i64) -> i64,
    },
}

impl Reader {
    /// Each part of `state` that it reads, beside what the program has for it. The two may be equal.
    pub(super) fn read(&self, arrays: &Arrays, state: &Snapshot) -> Vec<Difference> {
        let pieces = |kind: Sign| state.pieces.iter().filter(move |piece| piece.name.kind == kind);
        let in_play = |kind| pieces(kind).filter(|piece| !piece.is_gone);
        match self {
            Self::Board(sign, table) => {
                let own = table.read(arrays, state.bounds);
                let covered = state.pieces.iter().filter(|piece| !piece.is_gone);
                let covered: Vec<_> = covered.flat_map(|piece| &piece.cells).collect();
                let boards = state.boards.iter().filter(|(other, _)| other == sign);
                let cells = boards.flat_map(|(_, board)| board.iter());
                let cell = |(pos, &right)| number(Part::Cell(*sign, pos), right, own[pos].max(0));
                cells.filter(|(pos, _)| !covered.contains(&pos)).map(cell).collect()
            }
            Self::Tally(name, pattern) => {
                let right = state.tallies.iter().find(|(other, _)| other == name);
                let both = right.zip(arrays.item(pattern, 0));
                Vec::from_iter(both.map(|(&(_, right), own)| number(Part::Tally(name), right, own)))
            }
            Self::Values { kind, name, column, reads_gone } => {
                let value = |piece: &Piece| {
                    let part = Part::Value(piece.name, name);
                    Some(number(part, piece.value(name)?, column.of(piece.name, arrays)?))
                };
                pieces(*kind)
                    .filter(|piece| *reads_gone || !piece.is_gone)
                    .filter_map(value)
                    .collect()
            }
            Self::Places { kind, axes: [rows, cols], gone } => {
                let own = |piece: &Piece| {
                    let is_gone =
                        |(flags, test): &(Column, GoneTest)| test(flags.of(piece.name, arrays));
                    let axis = |column: &Option<Column>, right: Option<i32>| match column {
                        Some(column) => column.of(piece.name, arrays),
                        None => right.map(i64::from),
                    };
                    let row = axis(rows, piece.at.map(|at| at.row))?;
                    let col = axis(cols, piece.at.map(|at| at.col))?;
                    on_board(row, col, state).filter(|_| !gone.as_ref().is_some_and(is_gone))
                };
                let read = pieces(*kind).filter(|piece| gone.is_some() || !piece.is_gone);
                read.map(|piece| place(piece, own(piece))).collect()
            }
            Self::Unordered { kind, axes: [rows, cols] } => {
                let own = arrays.items(&rows.pattern).filter_map(|(index, row)| {
                    let col = arrays.item(&cols.pattern, index)?;
                    on_board(row.checked_sub(rows.offset)?, col.checked_sub(cols.offset)?, state)
                });
                paired(in_play(*kind).collect(), own.collect())
            }
            Self::Painted { kind, table, number } => {
                let painted = table.read(arrays, state.bounds);
                let own = |piece: &Piece| {
                    let first = painted.find(|&cell| number(cell) == piece.name.number as i64)?;
                    let to_anchor: Dir = piece.at? - *piece.cells.iter().min()?;
                    Some(first + to_anchor)
                };
                in_play(*kind).map(|piece| place(piece, own(piece))).collect()
            }
        }
    }

    /// The patterns of the arrays that it reads.
    pub(super) fn patterns(&self) -> Vec<&str> {
        match self {
            Self::Board(_, table) | Self::Painted { table, .. } => vec![&table.pattern],
            Self::Tally(_, pattern) => vec![pattern],
            Self::Values { column, .. } => vec![&column.pattern],
            Self::Places { axes, gone, .. } => {
                let columns = axes.iter().flatten().chain(gone.iter().map(|(flags, _)| flags));
                columns.map(|column| &*column.pattern).collect()
            }
            Self::Unordered { axes, .. } => axes.iter().map(|column| &*column.pattern).collect(),
        }
    }

    /// Where in the program it reads the part that differs: `knights[1]`, or `r[1], c[1]`.
    pub(super) fn source(&self, difference: &Difference, arrays: &Arrays) -> String {
        let (Part::Place(piece) | Part::Value(piece, _)) = difference.part else {
            return whole(self.patterns()[0]);
        };
        let item = |column: &Column| {
            solution_runner::as_written(
                &column.pattern.replace('*', &column.index(piece).to_string()),
            )
        };
        match self {
            Self::Values { column, .. } => item(column),
            Self::Places { axes: [Some(rows), Some(cols)], gone, .. } => {
                if let Some((flags, test)) =
                    gone.as_ref().filter(|(flags, _)| flags.pattern != rows.pattern)
                {
                    let flag = flags.of(piece, arrays);
                    if flag.is_some() && test(flag) != (difference.expected == Fact::Place(None)) {
                        return item(flags);
                    }
                }
                let [row, col] = [item(rows), item(cols)];
                let record =
                    |item: &str| item[..item.rfind(['.', '[']).unwrap_or(item.len())].to_owned();
                if row == col {
                    row
                } else if record(&row) == record(&col) {
                    record(&row)
                } else {
                    format!("{row}, {col}")
                }
            }
            _ => whole(self.patterns()[0]),
        }
    }
}

/// The name of an array as a whole: `board` for `board@[*][*].power`.
fn whole(pattern: &str) -> String {
    solution_runner::as_written(pattern.split("[*]").next().unwrap_or_default())
}

fn number(part: Part, right: i64, own: i64) -> Difference {
    Difference { part, expected: Fact::Number(right), actual: Fact::Number(own) }
}

fn place(piece: &Piece, own: Option<Pos>) -> Difference {
    let part = Part::Place(piece.name);
    Difference { part, expected: Fact::Place(piece.place()), actual: Fact::Place(own) }
}

fn on_board(row: i64, col: i64, state: &Snapshot) -> Option<Pos> {
    let pos = Pos::new(row.try_into().ok()?, col.try_into().ok()?);
    state.bounds.contains(pos).then_some(pos)
}

/// Gives each of `pieces` one of the program's `own` places: its right one, or else the nearest that
/// no other piece is right to have.
fn paired(mut pieces: Vec<&Piece>, mut own: Vec<Pos>) -> Vec<Difference> {
    let mut readings = Vec::new();
    loop {
        let pairs = pieces.iter().enumerate().flat_map(|(index, piece)| {
            own.iter().filter_map(move |&pos| Some((piece.at?.manhattan(pos), index, pos)))
        });
        let Some((_, index, pos)) = pairs.min() else { break };
        if let Some(taken) = own.iter().position(|&other| other == pos) {
            own.swap_remove(taken);
        }
        readings.push(place(pieces.remove(index), Some(pos)));
    }
    readings.extend(pieces.into_iter().map(|piece| place(piece, None)));
    readings
}

//! A program's numbers, as arrays of up to two dimensions.
//!
//! The number at `knights[1][0]` is in the table `knights[*][*]`, in the lists `knights[*][0]` and
//! `knights[1][*]`, and stands alone as `knights[1][0]`. So a field of records, a column of tuples and
//! one of several parallel arrays are all just lists.

use std::collections::HashMap;
use std::ops::Range;

use gridwalk::{Grid, Pos, Rect};
use solution_runner::Variable;

/// An index that is less than this may pick a field of a tuple, or one plane of several.
const MOST_FIELDS: i32 = 8;
/// A number alone may be in a short tuple, or in the first record of a list.
const MOST_FIELDS_ALONE: i32 = 3;

/// The numbers by their indices, with 0 for an index that the array lacks.
type Array = HashMap<[i32; 2], i64>;

/// Each array by its pattern, such as `knights@[*].r`.
pub(crate) struct Arrays(HashMap<String, Array>);

impl Arrays {
    pub(super) fn of(variables: &[Variable]) -> Self {
        let mut arrays = HashMap::<String, Array>::new();
        for Variable { name, numbers } in variables {
            for (way, number) in numbers {
                for (pattern, key) in patterns(way) {
                    arrays.entry(format!("{name}{pattern}")).or_default().insert(key, *number);
                }
            }
        }
        Self(arrays)
    }

    /// The patterns of the arrays that have so many `dimensions`.
    pub(super) fn patterns(&self, dimensions: usize) -> impl Iterator<Item = &String> {
        self.0.keys().filter(move |pattern| pattern.matches('*').count() == dimensions)
    }

    /// An item of a list, or with the index 0 a number that stands alone.
    pub(super) fn item(&self, list: &str, index: i32) -> Option<i64> {
        self.0.get(list)?.get(&[index, 0]).copied()
    }

    /// The items of a list with their indices, in no order.
    pub(super) fn items(&self, list: &str) -> impl Iterator<Item = (i32, i64)> {
        self.0.get(list).into_iter().flatten().map(|(&[index, _], &number)| (index, number))
    }
}

/// Each pattern that `way` fits, with the indices that it leaves open.
fn patterns(way: &str) -> Vec<(String, [i32; 2])> {
    let index = |(open, _)| {
        let digits: Range<usize> = open + 1..open + way[open..].find(']')?;
        Some((way[digits.clone()].parse::<i32>().ok()?, digits))
    };
    let indices: Vec<_> = way.match_indices('[').filter_map(index).collect();
    let mut patterns = Vec::new();
    if indices.iter().all(|&(index, _)| index < MOST_FIELDS_ALONE) {
        patterns.push((way.to_owned(), [0, 0]));
    }
    for open in indices.chunks(1).chain(indices.windows(2)) {
        if indices.iter().all(|fixed| fixed.0 < MOST_FIELDS || open.contains(fixed)) {
            let mut pattern = way.to_owned();
            open.iter().rev().for_each(|(_, digits)| pattern.replace_range(digits.clone(), "*"));
            patterns.push((pattern, [open[0].0, open.get(1).map_or(0, |second| second.0)]));
        }
    }
    patterns
}

/// The name of the variable that has the array of `pattern`.
pub(super) fn variable(pattern: &str) -> &str {
    let scope = pattern.find('@').unwrap_or(0);
    &pattern[..pattern[scope..].find(['.', '[', '#']).map_or(pattern.len(), |end| scope + end)]
}

/// Whether the variable of `pattern` is a local one.
pub(super) fn is_local(pattern: &str) -> bool {
    variable(pattern).ends_with(|last: char| last.is_ascii_digit())
}

/// Where a program keeps a number for each cell.
#[derive(Clone)]
pub(crate) struct Table {
    pub(super) pattern: String,
    pub(super) shape: TableShape,
    /// What it calls the top left cell.
    pub(super) origin: Pos,
}

#[derive(Clone)]
pub(super) enum TableShape {
    /// A row and a column are two indices.
    Nested,
    /// One list has row after row, each as long as the board is wide and `padding` more.
    Flat { padding: i32 },
    /// The same, with rows of one length whatever the board's width.
    Strided { stride: i32 },
    /// One list has the cells in any order, and these two have their rows and columns.
    Records([String; 2]),
}

impl Table {
    /// Its numbers on a board of these `bounds`, with 0 where it has none.
    pub(super) fn read(&self, arrays: &Arrays, bounds: Rect) -> Grid<i64> {
        let mut records = HashMap::new();
        if let TableShape::Records(lists) = &self.shape {
            for (index, number) in arrays.items(&self.pattern) {
                let place = lists.each_ref().map(|list| arrays.item(list, index));
                // Of two records for one cell, the same one must always count.
                let cell = records.entry(place).or_insert(number);
                *cell = number.max(*cell);
            }
        }
        let array = arrays.0.get(&self.pattern);
        let cell = |pos: Pos| {
            let (row, col) = (pos.row + self.origin.row, pos.col + self.origin.col);
            let flat = |stride| array?.get(&[row * stride + col, 0]);
            match self.shape {
                TableShape::Nested => array?.get(&[row, col]),
                TableShape::Flat { padding } => flat(bounds.cols as i32 + padding),
                TableShape::Strided { stride } => flat(stride),
                TableShape::Records(_) => records.get(&[Some(row.into()), Some(col.into())]),
            }
        };
        Grid::from_fn(bounds.rows, bounds.cols, |pos| cell(pos).copied().unwrap_or(0))
    }
}

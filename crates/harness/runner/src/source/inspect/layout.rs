//! How the numbers in one of a program's variables may form a table.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gridwalk::{Grid, Pos};

/// The longest row of a flat table whose rows have a fixed length.
const LONGEST_STRIDE: i32 = 32;
/// A cell this close to the one sought still counts, as the program may be slightly wrong.
const NEAR: u64 = 3;
/// Anything with more fields than this is a row, and no record.
pub(super) const MOST_FIELDS: usize = 8;

/// A variable's numbers, each by the indices and fields that lead to it, such as `/2/3/power`.
/// A number that is missing is 0.
pub(super) type Leaves = HashMap<String, i64>;

/// Where each cell of a table is among a variable's leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CaseLayout {
    shape: TableShape,
    /// What the program calls the first row and the first column: 0 or 1.
    origin: (i32, i32),
    /// The end of each cell's path, such as `/power`, or nothing.
    field: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum TableShape {
    /// `/row/col/field`
    #[default]
    Nested,
    /// The same, as one plane of several: `/plane/row/col/field`.
    Plane(String),
    /// `/index/field`, row after row, each as long as the table is wide and `padding` more.
    Flat { padding: i32 },
    /// The same, with rows of one length whatever the table's width.
    Strided { stride: i32 },
    /// `/any/field`, in any order, with each record's row and column in two more fields.
    Records { row: String, col: String },
}

impl CaseLayout {
    /// Whether a cell may be missing for a while, as when its record is taken from a queue.
    pub(super) fn is_loose(&self) -> bool {
        matches!(self.shape, TableShape::Records { .. })
    }

    /// The table in `leaves`, at the size of `like`.
    pub(super) fn read(&self, leaves: &Leaves, like: &Grid<i64>) -> Grid<i64> {
        let leaf = |path: String| leaves.get(&path).copied().unwrap_or(0);
        let mut records = BTreeMap::new();
        if let TableShape::Records { row, col } = &self.shape {
            let all = leaves.keys().filter_map(|path| split_index(path));
            // In order, so that of two records for one cell the same one always counts.
            for (record, _) in BTreeSet::from_iter(all.filter(|(_, rest)| *rest == self.field)) {
                let place = [row, col].map(|field| leaf(format!("{record}{field}")));
                records.insert(place, record);
            }
        }
        let cell = |pos: Pos| {
            let (row, col) = (pos.row + self.origin.0, pos.col + self.origin.1);
            let flat = |stride| format!("/{}", row * stride + col);
            let path = match &self.shape {
                TableShape::Nested => format!("/{row}/{col}"),
                TableShape::Plane(plane) => format!("{plane}/{row}/{col}"),
                TableShape::Flat { padding } => flat(like.cols() as i32 + padding),
                TableShape::Strided { stride } => flat(*stride),
                TableShape::Records { .. } => records.get(&[row.into(), col.into()])?.to_string(),
            };
            Some(leaf(path + &self.field))
        };
        Grid::from_fn(like.rows(), like.cols(), |pos| cell(pos).unwrap_or(0))
    }
}

/// Each layout in which most cells are near `like`'s, and how many of them are equal.
pub(super) fn matches(leaves: &Leaves, like: &Grid<i64>) -> Vec<(CaseLayout, usize)> {
    let is_near = |held: i64, sought: i64| sought != 0 && held.abs_diff(sought) <= NEAR;
    let sought = like.cells().iter().filter(|&&cell| cell != 0).count();
    let is_most = |count: usize| 2 * count > sought;
    let is_promising =
        |(_, held): &(&String, &i64)| like.cells().iter().any(|&cell| is_near(**held, cell));
    let promising: Vec<&str> =
        leaves.iter().filter(is_promising).map(|(path, _)| &**path).collect();
    if !is_most(promising.len()) {
        return Vec::new();
    }
    let score = |layout: CaseLayout| {
        let held = layout.read(leaves, like);
        let pairs = || held.cells().iter().zip(like.cells());
        let near = pairs().filter(|&(&held, &sought)| is_near(held, sought)).count();
        is_most(near).then(|| (layout, pairs().filter(|(held, sought)| held == sought).count()))
    };
    guesses(leaves, &promising).into_iter().filter_map(score).collect()
}

/// Every layout in which one of the `promising` paths would be a cell, the likeliest shape first.
fn guesses(leaves: &Leaves, promising: &[&str]) -> Vec<CaseLayout> {
    let mut shapes = BTreeSet::new();
    for path in promising {
        let Some((first, rest)) = split_index(path) else { continue };
        let Some((_, field)) = split_index(rest) else { continue };
        shapes.insert((TableShape::Nested, field));
        shapes.extend(split_index(field).map(|(_, rest)| (TableShape::Plane(first.into()), rest)));
    }
    let all_fields = fields(leaves.keys().map(String::as_str));
    if all_fields.len() <= MOST_FIELDS {
        for field in fields(promising.iter().copied()) {
            shapes.extend((0..=2).map(|padding| (TableShape::Flat { padding }, field)));
            shapes
                .extend((2..=LONGEST_STRIDE).map(|stride| (TableShape::Strided { stride }, field)));
            for row in &all_fields {
                let record =
                    |col: &&str| TableShape::Records { row: row.to_string(), col: col.to_string() };
                shapes.extend(all_fields.iter().map(|col| (record(col), field)));
            }
        }
    }
    let mut layouts = Vec::new();
    for (shape, field) in shapes {
        let layout = |origin| CaseLayout { shape: shape.clone(), origin, field: field.into() };
        layouts.extend([(0, 0), (1, 1), (0, 1), (1, 0)].map(layout));
    }
    layouts
}

/// What follows the first index of `paths`.
fn fields<'a>(paths: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    paths.filter_map(split_index).map(|(_, field)| field).collect()
}

/// Splits `/12/rest` into `/12` and `/rest`, if the first step is a number.
fn split_index(path: &str) -> Option<(&str, &str)> {
    let index = path.strip_prefix('/')?.split('/').next()?;
    index.parse::<usize>().is_ok().then(|| path.split_at(1 + index.len()))
}

#[cfg(test)]
mod tests {
    use super::{Grid, Leaves, matches};

    /// Where a program keeps a cell, from its row, column and value and the table's width.
    type Store = fn(i64, i64, i64, i64) -> Vec<(String, i64)>;

    fn table(rows: usize, cols: usize) -> Grid<i64> {
        Grid::from_vec(rows, cols, (1..=rows * cols).map(|cell| cell as i64 * 100).collect())
    }

    fn leaves(table: &Grid<i64>, store: Store) -> Leaves {
        let cols = table.cols() as i64;
        (0..)
            .zip(table.cells())
            .flat_map(|(at, &cell)| store(at / cols, at % cols, cell, cols))
            .collect()
    }

    #[test]
    fn a_layout_found_at_one_size_reads_another() {
        let stores: [Store; 7] = [
            |row, col, cell, _| vec![(format!("/{row}/{col}"), cell)],
            |row, col, cell, _| vec![(format!("/{}/{}/power", row + 1, col + 1), cell)],
            |row, col, cell, _| vec![(format!("/1/{row}/{col}"), cell)],
            |row, col, cell, cols| vec![(format!("/{}", row * cols + col + 1), cell)],
            |row, col, cell, cols| vec![(format!("/{}/0", (row + 1) * (cols + 2) + col + 1), cell)],
            |row, col, cell, _| vec![(format!("/{}", row * 10 + col), cell)],
            |row, col, cell, _| {
                let id = 99 - row - 9 * col;
                [("p", cell), ("y", row), ("x", col)]
                    .map(|(name, n)| (format!("/{id}/{name}"), n))
                    .into()
            },
        ];
        let (like, other) = (table(3, 5), table(6, 4));
        for (index, store) in stores.into_iter().enumerate() {
            let found = matches(&leaves(&like, store), &like);
            let (layout, _) = found.iter().find(|&&(_, equal)| equal == 15).expect("a layout");
            assert_eq!(layout.read(&leaves(&other, store), &other), other, "store {index}");
        }
    }

    #[test]
    fn a_near_table_matches_and_a_far_one_does_not() {
        let like = table(3, 5);
        let near = leaves(&like, |row, col, cell, _| vec![(format!("/{row}/{col}"), cell + row)]);
        assert_eq!(matches(&near, &like)[0].1, 5);
        let far =
            leaves(&like, |row, col, cell, _| vec![(format!("/{row}/{col}"), cell + 9 * row)]);
        assert_eq!(matches(&far, &like), []);
    }
}

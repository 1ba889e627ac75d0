//! Finding where a program keeps each aspect of its state, by a vote over many inputs.
//!
//! Every array is a candidate, in each way that programs use one. What counts most is whether it
//! follows the parts that the last turn changed. A constant, a copy of the input and a copy from before
//! that turn do not. No candidate needs every vote, as a right answer can hide a wrong state.

use std::collections::{BTreeSet, HashSet};

use gridwalk::Pos;
use puzzle_replay::{Part, Sign, Snapshot};
use rayon::prelude::*;

use super::arrays::{Arrays, Table, TableShape, is_local};
use super::reader::{Column, GoneTest, Reader};
use crate::thresholds::state;

/// What programs add to a row or a column. Some keep rows above the board.
const ROW_OFFSETS: std::ops::RangeInclusive<i32> = 0..=4;
const COLUMN_OFFSETS: std::ops::RangeInclusive<i32> = 0..=1;
/// The lengths of a flat table's rows, where they do not go by the board's width.
const STRIDES: [i32; 6] = [10, 11, 12, 15, 16, 20];
/// No item, a flag that is off or on, no health left, or a negative mark.
const GONE_TESTS: [GoneTest; 5] = [
    |item| item.is_none(),
    |item| item.unwrap_or(0) == 0,
    |item| item.unwrap_or(0) != 0,
    |item| item.unwrap_or(0) <= 0,
    |item| item.unwrap_or(0) < 0,
];

/// A run in which all variables were read.
pub(super) struct Witness<'a> {
    pub(super) arrays: Arrays,
    /// The right state at its end, and the parts of that which the last turn changed.
    pub(super) state: &'a Snapshot,
    pub(super) changed: HashSet<Part>,
    pub(super) has_right_answer: bool,
}

/// A reader for each aspect that the program is seen to keep.
pub(super) fn readers(witnesses: &[Witness]) -> Vec<Reader> {
    let (right, wrong): (Vec<_>, Vec<_>) =
        witnesses.iter().partition(|witness| witness.has_right_answer);
    let voters =
        if right.len() < state::LEAST_VOTERS { witnesses.iter().collect() } else { right.clone() };
    let election = Election::new(voters);
    let mut aspects = Vec::new();
    let mut readers = Vec::new();
    for (part, _) in witnesses.iter().flat_map(|witness| witness.state.facts()) {
        let aspect = aspect(part);
        if !aspects.contains(&aspect) {
            aspects.push(aspect);
            readers.extend(election.reader(part));
        }
    }
    // A variable that only looks like the state departs from it whether or not the answer is wrong.
    let share_unlike = |reader: &Reader, witnesses: &[&Witness]| {
        let unlike = witnesses.iter().filter(|witness| Hits::of(reader, &[witness]).misses > 0);
        unlike.count() as f64 / witnesses.len().max(1) as f64
    };
    readers.retain(|reader| {
        let hidden = share_unlike(reader, &right);
        hidden == 0.0 || share_unlike(reader, &wrong) >= hidden + state::TELLING
    });
    readers
}

/// What the parts of one aspect share: the id of a kind or a board, and the name of a value or a tally.
fn aspect(part: Part) -> [&'static str; 2] {
    match part {
        Part::Place(piece) => [piece.kind.id, ""],
        Part::Value(piece, name) => [piece.kind.id, name],
        Part::Cell(board, _) => [board.id, ""],
        Part::Tally(name) => ["", name],
    }
}

/// How many of a reader's readings were right and wrong, and how many of those of changed parts.
#[derive(Default)]
struct Hits {
    hits: usize,
    misses: usize,
    changed_hits: usize,
    changed: usize,
}

impl Hits {
    fn of(reader: &Reader, witnesses: &[&Witness]) -> Self {
        let mut votes = Self::default();
        for witness in witnesses {
            for reading in reader.read(&witness.arrays, witness.state) {
                let is_hit = reading.expected == reading.actual;
                let is_changed = witness.changed.contains(&reading.part);
                votes.hits += usize::from(is_hit);
                votes.misses += usize::from(!is_hit);
                votes.changed += usize::from(is_changed);
                votes.changed_hits += usize::from(is_changed && is_hit);
            }
        }
        votes
    }

    fn is_promising(&self) -> bool {
        self.hits > self.misses && (self.changed_hits > 0 || self.changed == 0)
    }

    fn is_convincing(&self) -> bool {
        self.changed_hits >= state::LEAST_CHANGES
            && self.changed_hits as f64 >= state::CHANGED_SHARE * self.changed as f64
            && self.hits as f64 >= state::SHARE * (self.hits + self.misses) as f64
    }

    fn score(&self) -> isize {
        self.hits as isize - state::MISS_WEIGHT * self.misses as isize
    }
}

struct Election<'a> {
    voters: Vec<&'a Witness<'a>>,
    /// The patterns of the numbers that stand alone, of the lists and of the tables, globals and short ones first.
    patterns: [Vec<&'a String>; 3],
}

impl<'a> Election<'a> {
    fn new(voters: Vec<&'a Witness<'a>>) -> Self {
        let patterns = [0, 1, 2].map(|dimensions| {
            let all = voters.iter().flat_map(|voter| voter.arrays.patterns(dimensions));
            let key = |pattern: &'a String| (is_local(pattern), pattern.len(), pattern);
            BTreeSet::from_iter(all.map(key)).into_iter().map(|(.., pattern)| pattern).collect()
        });
        Self { voters, patterns }
    }

    /// The reader of the aspect that `part` belongs to.
    fn reader(&self, part: Part) -> Option<Reader> {
        match part {
            Part::Cell(sign, _) => {
                let best_of = |tables: Vec<_>| {
                    self.best(tables.into_iter().map(|table| Reader::Board(sign, table)))
                };
                best_of(self.nested_tables()).or_else(|| best_of(self.listed_tables()))
            }
            Part::Tally(name) => self
                .best(self.patterns[0].iter().map(|&pattern| Reader::Tally(name, pattern.clone()))),
            Part::Value(piece, name) => {
                self.best(self.columns(piece.number, 0).flat_map(|column| {
                    let kind = piece.kind;
                    [false, true].map(|reads_gone| Reader::Values {
                        kind,
                        name,
                        column: column.clone(),
                        reads_gone,
                    })
                }))
            }
            Part::Place(piece) => {
                let by_number = self.places(piece.kind, piece.number);
                let others =
                    if piece.number == 0 { Vec::new() } else { self.other_places(piece.kind) };
                // One that takes the places in any order has a few more right by chance.
                let misses = |reader: &Reader| Hits::of(reader, &self.voters).misses;
                let is_clearly_better = |other: &Reader| {
                    by_number.as_ref().is_none_or(|reader| 2 * misses(other) < misses(reader))
                };
                self.best(others.into_iter()).filter(is_clearly_better).or(by_number)
            }
        }
    }

    /// The first of the convincing `candidates` that has the highest score.
    fn best(&self, candidates: impl Iterator<Item = Reader>) -> Option<Reader> {
        self.ranked(candidates).into_iter().next()
    }

    fn ranked(&self, candidates: impl Iterator<Item = Reader>) -> Vec<Reader> {
        let first_voters = &self.voters[..self.voters.len().min(state::FIRST_VOTERS)];
        let scored = |reader: Reader| {
            let votes = Hits::of(&reader, first_voters)
                .is_promising()
                .then(|| Hits::of(&reader, &self.voters))?;
            votes.is_convincing().then(|| (votes.score(), reader))
        };
        let mut ranked: Vec<_> =
            Vec::from_iter(candidates).into_par_iter().filter_map(scored).collect();
        ranked.sort_by_key(|(score, _)| -score);
        ranked.into_iter().map(|(_, reader)| reader).collect()
    }

    /// The lists that could have an item for the piece of this `number`, from 0 or from 1.
    fn columns(&self, number: usize, offset: i32) -> impl Iterator<Item = Column> {
        let dimensions = number.min(1);
        self.patterns[dimensions].iter().flat_map(move |&pattern| {
            (0..=dimensions as i32).map(move |first| Column {
                pattern: pattern.clone(),
                first,
                offset: offset.into(),
            })
        })
    }

    /// The best pair of lists for rows and columns, with a way to tell who is gone if that does better.
    fn places(&self, kind: Sign, number: usize) -> Option<Reader> {
        let likeliest = |axis: usize, offsets: std::ops::RangeInclusive<i32>| {
            let alone = offsets.flat_map(|offset| self.columns(number, offset)).map(|column| {
                let mut axes = [None, None];
                axes[axis] = Some(column);
                Reader::Places { kind, axes, gone: None }
            });
            let column = move |reader| match reader {
                Reader::Places { axes: [rows, cols], .. } => rows.or(cols),
                _ => None,
            };
            Vec::from_iter(self.ranked(alone).into_iter().take(state::EACH_AXIS).map(column))
        };
        let (rows, cols) = (likeliest(0, ROW_OFFSETS), likeliest(1, COLUMN_OFFSETS));
        let pairs = rows.iter().flat_map(|row| cols.iter().map(|col| [row.clone(), col.clone()]));
        let Reader::Places { axes, .. } =
            self.best(pairs.map(|axes| Reader::Places { kind, axes, gone: None }))?
        else {
            return None;
        };
        let flags = axes[0].clone().into_iter().chain(self.columns(number, 0));
        let tests = flags.flat_map(|flags| GONE_TESTS.map(|test| Some((flags.clone(), test))));
        self.best([None].into_iter().chain(tests).map(|gone| Reader::Places {
            kind,
            axes: axes.clone(),
            gone,
        }))
    }

    /// The readers of places that are not listed by number.
    fn other_places(&self, kind: Sign) -> Vec<Reader> {
        let mut readers = Vec::new();
        for table in self.nested_tables() {
            // From 1; from 0, with -1 for none; or from 1 with a sign that means something else.
            let numbers: [fn(i64) -> i64; 3] =
                [|id| id, |id| id.saturating_add(1), i64::saturating_abs];
            readers.extend(numbers.map(|number| Reader::Painted {
                kind,
                table: table.clone(),
                number,
            }));
        }
        for (lists, offset) in self.field_pairs().flat_map(|lists| [(lists, 0), (lists, 1)]) {
            let axes = lists.map(|list| Column { pattern: list.clone(), first: 0, offset });
            readers.push(Reader::Unordered { kind, axes });
        }
        readers
    }

    /// The other fields of the records that `list` is a field of.
    fn other_fields(&self, list: &'a str) -> impl Iterator<Item = &'a String> {
        let records =
            list.split_inclusive("[*]").next().filter(|records| records.len() < list.len());
        let is_field = move |other: &&String| {
            *other != list && records.is_some_and(|records| other.starts_with(records))
        };
        self.patterns[1].iter().copied().filter(is_field)
    }

    fn field_pairs(&self) -> impl Iterator<Item = [&'a String; 2]> {
        self.patterns[1]
            .iter()
            .flat_map(|&rows| self.other_fields(rows).map(move |cols| [rows, cols]))
    }

    fn nested_tables(&self) -> Vec<Table> {
        let origins = ROW_OFFSETS.flat_map(|row| COLUMN_OFFSETS.map(move |col| Pos::new(row, col)));
        let tables = origins.flat_map(|origin| {
            self.patterns[2].iter().map(move |&pattern| Table {
                pattern: pattern.clone(),
                shape: TableShape::Nested,
                origin,
            })
        });
        tables.collect()
    }

    fn listed_tables(&self) -> Vec<Table> {
        let mut shapes = Vec::new();
        for &list in &self.patterns[1] {
            shapes.extend((0..=2).map(|padding| (list, TableShape::Flat { padding })));
            shapes.extend(STRIDES.map(|stride| (list, TableShape::Strided { stride })));
        }
        for [rows, cols] in self.field_pairs() {
            let shape = TableShape::Records([rows.clone(), cols.clone()]);
            shapes.extend(self.other_fields(rows).map(|list| (list, shape.clone())));
        }
        let from_each_origin = |(list, shape): (&String, TableShape)| {
            [(0, 0), (1, 1), (0, 1)].map(|origin| Table {
                pattern: list.clone(),
                shape: shape.clone(),
                origin: origin.into(),
            })
        };
        shapes.into_iter().flat_map(from_each_origin).collect()
    }
}

//! How the state of one game is unlike that of another.

use std::collections::HashMap;

use gridwalk::Pos;
use puzzle_words::{Argument, Filling, say};

use crate::sign::{Legend, Sign};
use crate::snapshot::{Name, Snapshot};

/// One part of a state that is not as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Which part.
    pub part: Part,
    /// What the right state has for it.
    pub expected: Fact,
    /// What the other has.
    pub actual: Fact,
}

/// The least part of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Where a piece is.
    Place(Name),
    /// One of a piece's values.
    Value(Name, &'static str),
    /// A cell of a board.
    Cell(Sign, Pos),
    /// A tally.
    Tally(&'static str),
}

/// What a state has for a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The place of a piece, or `None` if it is gone.
    Place(Option<Pos>),
    /// Any other.
    Number(i64),
}

impl Snapshot {
    /// Each of its parts: the places of its pieces, their values, its cells, and its tallies.
    pub fn facts(&self) -> impl Iterator<Item = (Part, Fact)> {
        let places =
            self.pieces.iter().map(|piece| (Part::Place(piece.name), Fact::Place(piece.place())));
        let values = self.pieces.iter().flat_map(|piece| {
            piece.values.iter().map(|&(name, value)| (Part::Value(piece.name, name), value))
        });
        let cells = self.boards.iter().flat_map(|(sign, board)| {
            board.positions().map(|pos| (Part::Cell(*sign, pos), board[pos]))
        });
        let tallies = self.tallies.iter().map(|&(name, value)| (Part::Tally(name), value));
        let numbers = values.chain(cells).chain(tallies);
        places.chain(numbers.map(|(part, number)| (part, Fact::Number(number))))
    }

    /// Whether `other` has the same [`facts`](Self::facts). It is quicker than listing them.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|state| {
            state.pieces.iter().map(|piece| (piece.name, piece.place(), &piece.values))
        });
        self.boards == other.boards && self.tallies == other.tallies && ours.eq(theirs)
    }

    /// Where `other` is unlike this state, which is the right one.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        const GONE: Fact = Fact::Place(None);
        let [ours, theirs] = [self, other].map(|state| state.facts().collect::<HashMap<_, _>>());
        let only_theirs = other.facts().filter(|(part, _)| !ours.contains_key(part));
        let compare = |(part, _)| {
            // A piece that a state does not list is gone from it, and has no values to compare.
            let unlisted = matches!(part, Part::Place(_)).then_some(&GONE);
            let expected = *ours.get(&part).or(unlisted)?;
            let actual = *theirs.get(&part).or(unlisted)?;
            (expected != actual).then_some(Difference { part, expected, actual })
        };
        self.facts().chain(only_theirs).filter_map(compare).collect()
    }

    /// This state as a program has it, from the `readings` of some of its parts. Values and tallies
    /// that were not read are left out, and places and cells stay as they are. Scenery that has come
    /// with a piece since the `opening` is left out if that piece differs.
    pub fn as_read(&self, opening: &Self, readings: impl Iterator<Item = Difference>) -> Self {
        let actual: HashMap<_, _> = readings.map(|found| (found.part, found.actual)).collect();
        let alter = |part, number: &mut i64| {
            if let Some(&Fact::Number(own)) = actual.get(&part) {
                *number = own;
            }
            actual.contains_key(&part)
        };
        let mut state = self.clone();
        for piece in &mut state.pieces {
            piece.values.retain_mut(|(name, value)| alter(Part::Value(piece.name, name), value));
            if let Some(&Fact::Place(place)) = actual.get(&Part::Place(piece.name)) {
                piece.move_to(place);
            }
        }
        let astray = self.pieces.iter().zip(&state.pieces).filter(|(right, own)| {
            right.place() != own.place() || own.values.iter().any(|own| !right.values.contains(own))
        });
        let unknown: Vec<_> = astray.flat_map(|(right, _)| &right.cells).collect();
        for ((_, cells), (_, fixed)) in state.scenery.iter_mut().zip(&opening.scenery) {
            cells.retain(|cell| fixed.contains(cell) || !unknown.contains(&cell));
        }
        for (sign, board) in &mut state.boards {
            for pos in board.positions() {
                alter(Part::Cell(*sign, pos), &mut board[pos]);
            }
        }
        state.tallies.retain_mut(|(name, value)| alter(Part::Tally(name), value));
        state
    }
}

impl Difference {
    /// The cells at which it shows, if `other` is the state that is not right.
    pub(crate) fn cells(&self, other: &Snapshot) -> [Option<Pos>; 2] {
        match (self.part, self.actual, self.expected) {
            (Part::Cell(_, pos), ..) => [Some(pos), None],
            (_, Fact::Place(actual), Fact::Place(expected)) => [actual, expected],
            (Part::Value(name, _), ..) => {
                [other.in_play().find(|piece| piece.name == name).and_then(|piece| piece.at), None]
            }
            _ => [None; 2],
        }
    }
}

impl Name {
    /// The piece in a sentence.
    pub fn said(self, legend: &Legend) -> String {
        say!("part-piece", kind = legend.name(self.kind.id), number = self.number)
    }
}

impl Part {
    /// Its name in a sentence.
    pub fn said(self, legend: &Legend) -> String {
        match self {
            Self::Place(name) => say!("part-place", piece = name.said(legend)),
            Self::Value(name, value) => {
                say!("part-value", piece = name.said(legend), value = legend.name(value))
            }
            Self::Cell(board, pos) => say!("part-cell", board = legend.name(board.id), pos),
            Self::Tally(name) => say!("part-tally", tally = legend.name(name)),
        }
    }
}

impl Argument for Fact {
    fn filling(&self) -> Filling {
        match self {
            Self::Place(Some(pos)) => pos.filling(),
            Self::Place(None) => say!("fact-gone").filling(),
            Self::Number(number) => number.filling(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Look, Piece, Tone};

    const PAWN: Sign = Sign::new("pawn", Look::Piece, Tone::Plain, "");

    fn pawn(number: usize, col: i32) -> Piece {
        Piece::new(PAWN, number, Pos::new(0, col))
    }

    fn parts(right: Vec<Piece>, other: Vec<Piece>) -> Vec<Part> {
        let [right, other] = [right, other].map(|pieces| Snapshot::new(1, 9).pieces(pieces));
        right.differences(&other).iter().map(|difference| difference.part).collect()
    }

    #[test]
    fn pieces_are_compared_by_name_and_not_by_their_order() {
        assert_eq!(parts(vec![pawn(1, 0), pawn(2, 1)], vec![pawn(2, 1), pawn(1, 0)]), []);
        let hurt = parts(vec![pawn(1, 0).with("health", 2)], vec![pawn(1, 0).with("health", 1)]);
        assert_eq!(hurt, [Part::Value(pawn(1, 0).name, "health")]);
    }

    #[test]
    fn scenery_that_a_piece_has_brought_is_not_drawn_where_the_program_lacks_the_piece() {
        let [trap, flag] = ["trap", "flag"].map(|id| Sign::new(id, Look::Mark, Tone::Plain, ""));
        let [first, second] = [0, 1].map(|col| Pos::new(0, col));
        let opening = Snapshot::new(1, 9).scenery(trap, [first]);
        let right = opening.clone().pieces([pawn(1, 0), pawn(2, 1)]).scenery(flag, [first, second]);
        let (expected, actual) = (Fact::Place(Some(first)), Fact::Place(None));
        let lost = Difference { part: Part::Place(pawn(1, 0).name), expected, actual };
        let own = right.as_read(&opening.scenery(flag, []), [lost].into_iter());
        assert_eq!(own.scenery, [(trap, vec![first]), (flag, vec![second])]);
    }

    #[test]
    fn a_piece_is_as_gone_wherever_it_left_and_if_it_is_not_listed() {
        let gone = |col| pawn(1, col).with("health", 0).gone_if(true);
        assert_eq!(parts(vec![gone(0)], vec![gone(5)]), []);
        assert_eq!(parts(vec![gone(0)], vec![]), []);
        let place = Part::Place(pawn(1, 0).name);
        assert_eq!(parts(vec![], vec![pawn(1, 0).with("health", 1)]), [place]);
        assert_eq!(parts(vec![pawn(1, 0)], vec![gone(0)]), [place]);
    }
}

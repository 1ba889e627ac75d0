//! What the text and the page both draw of a step. It comes from comparing two states.

use std::collections::{HashMap, HashSet};

use gridwalk::{Grid, Pos};
use puzzle_words::say;

use crate::difference::{Difference, Part};
use crate::sign::{Legend, Look, Sign};
use crate::snapshot::{Name, Piece, Snapshot};
use crate::story::Step;

/// One thing on the board, or one sign on many cells.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) sign: Sign,
    /// Those that it covers, or that a line goes through.
    pub(crate) cells: Vec<Pos>,
    /// Its texts: in its middle, in its corner, and below its middle.
    pub(crate) label: String,
    pub(crate) badge: String,
    pub(crate) note: String,
    /// Which it is of how many figures of pieces that share its cell.
    pub(crate) slot: [usize; 2],
}

impl Figure {
    fn new(sign: Sign, cells: Vec<Pos>) -> Self {
        Self {
            sign,
            cells,
            label: String::new(),
            badge: sign.symbol.into(),
            note: String::new(),
            slot: [0, 1],
        }
    }
}

/// A step, and what it is compared with.
pub(crate) struct Picture<'a> {
    legend: Legend,
    pub(crate) step: &'a Step,
    before: &'a Snapshot,
    /// The pieces of that state.
    earlier: HashMap<&'a Name, &'a Piece>,
    /// Those that are in play or have just left, each after the sign by which it is drawn, in the
    /// order of their cells.
    drawn: Vec<(Sign, &'a Piece)>,
    /// If this is not the right game, how its state is unlike that one's.
    pub(crate) differences: Option<Vec<Difference>>,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(legend: Legend, before: &'a Snapshot, step: &'a Step) -> Self {
        let earlier = before.pieces.iter().map(|piece| (&piece.name, piece)).collect();
        Self { legend, step, before, earlier, drawn: drawn(before, step), differences: None }
    }

    /// The cells at which it is unlike the right game.
    pub(crate) fn wrong_cells(&self) -> Vec<Pos> {
        let differences = self.differences.iter().flatten();
        differences.flat_map(|wrong| wrong.cells(&self.step.state)).flatten().collect()
    }

    /// All but the numbers of its board.
    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure> {
        let Step { state, account } = self.step;
        let mut marks = Vec::new();
        let covered = |board: &Grid<i64>| board.find_all(|&number| number != 0).collect();
        let later_boards: Vec<_> =
            state.boards.iter().skip(1).map(|(sign, board)| (*sign, covered(board))).collect();
        for (sign, cells) in state.scenery.iter().chain(&later_boards).chain(&account.marks) {
            match sign.look {
                // An area shows a rule, which another game may break.
                Look::Area if self.differences.is_some() => {}
                _ if cells.is_empty() || (sign.is_line() && cells.len() == 1) => {}
                _ => marks.push(Figure::new(*sign, cells.clone())),
            }
        }
        let pieces = self.crowds().flat_map(|crowd| self.figures_of(crowd));
        pieces.chain(marks).chain(self.ruins().into_iter().flatten())
    }

    /// The pieces, in groups that have the same cells.
    fn crowds(&self) -> impl Iterator<Item = &[(Sign, &'a Piece)]> {
        self.drawn.chunk_by(|(_, one), (_, other)| one.cells == other.cells)
    }

    /// The moves that the pieces of a `crowd` have made, and then the pieces.
    fn figures_of(&self, crowd: &[(Sign, &Piece)]) -> impl Iterator<Item = Figure> {
        let moves = crowd.iter().filter_map(|&(_, piece)| self.move_of(piece)).flatten();
        let groups = || crowd.chunk_by(|(one, _), (other, _)| one == other);
        let count = groups().count();
        let body = move |(index, group)| Figure { slot: [index, count], ..self.body_of(group) };
        moves.chain(groups().enumerate().map(body))
    }

    /// One figure for pieces that have the same sign and cells: `P1`, `P1,2`, or for three `P(3)`.
    fn body_of(&self, group: &[(Sign, &Piece)]) -> Figure {
        let (sign, piece) = group[0];
        let kind = piece.name.kind;
        let label = match group {
            [_] if piece.is_nameless => format!("{}?", kind.symbol),
            [_] => label(piece.name),
            [_, (_, second)] if !piece.is_nameless => {
                format!("{},{}", label(piece.name), second.name.number)
            }
            _ => format!("{}({})", kind.symbol, group.len()),
        };
        let badge = if sign == kind { "" } else { sign.symbol };
        // A number of the board keeps the middle of its cell.
        let under = self.step.state.boards.first().and_then(|(_, board)| board.get(piece.at?));
        let (label, badge) = match under {
            None | Some(0) => (label, badge.into()),
            Some(_) => (String::new(), label + badge),
        };
        let change = kind.shown_value.and_then(|value| self.change(piece, value));
        let note = change.map(|change| format!("{change:+}")).unwrap_or_default();
        Figure { label, badge, note, ..Figure::new(sign, piece.cells.clone()) }
    }

    /// A line into a piece from each cell that it has left.
    fn move_of(&self, piece: &Piece) -> Option<impl Iterator<Item = Figure>> {
        let from = self.earlier.get(&piece.name)?.place()?;
        let way = piece.at.filter(|&to| to != from && !piece.is_nameless)? - from;
        let body: HashSet<_> = piece.cells.iter().collect();
        let sign = match self.step.role_of(piece) {
            Some(role) if role.is_line() => role,
            Some(role) => Sign { look: Look::Arrow, ..role },
            None => Sign::MOVE,
        };
        let entered = piece.cells.iter().filter(move |&&to| !body.contains(&(to + -way)));
        Some(entered.map(move |&to| Figure::new(sign, vec![to + -way, to])))
    }

    fn change(&self, piece: &Piece, value: &str) -> Option<i64> {
        let before = self.earlier.get(&piece.name)?.value(value)?;
        piece.value(value)?.checked_sub(before).filter(|&change| change != 0)
    }

    /// The cells whose amount has fallen to 0, if the puzzle has a sign for that.
    fn ruins(&self) -> Option<impl Iterator<Item = Figure>> {
        let sign = *self.legend.signs.iter().find(|sign| sign.look == Look::Ruin)?;
        let ((_, before), (_, after)) =
            self.before.boards.first().zip(self.step.state.boards.first())?;
        let fallen = after.positions().filter(|&pos| before[pos] > 0 && after[pos] == 0);
        Some(fallen.map(move |pos| {
            let damage = self.step.account.damage.iter().find(|&&(hit, _)| hit == pos);
            let note = damage.map(|(_, damage)| format!("{:+}", -damage)).unwrap_or_default();
            Figure { note, ..Figure::new(sign, vec![pos]) }
        }))
    }

    /// What goes under the board: each crowd, shown value and tally, as its name and its entries.
    pub(crate) fn lists(&self) -> Vec<(String, Vec<String>)> {
        let state = &self.step.state;
        let values = self.legend.signs.iter().filter_map(|kind| {
            let value = kind.shown_value?;
            let entries = state.pieces.iter().filter_map(|piece| {
                let gone = if piece.is_gone { Sign::GONE.symbol } else { "" };
                let part = Part::Value(piece.name, value);
                let entry = self.entry(part, piece.value(value)?, self.change(piece, value));
                Some(format!("{}{gone}: {entry}", label(piece.name)))
            });
            let entries: Vec<_> = entries.collect();
            (!entries.is_empty()).then(|| (self.legend.name(value), entries))
        });
        let tallies = state.tallies.iter().map(|&(name, now)| {
            let was = self.before.tallies.iter().find(|(other, _)| *other == name);
            let change =
                was.and_then(|(_, was)| now.checked_sub(*was)).filter(|&change| change != 0);
            (self.legend.name(name), vec![self.entry(Part::Tally(name), now, change)])
        });
        let large = self.crowds().filter(|crowd| crowd.len() > 2 && !crowd[0].1.is_nameless);
        let crowds = large.filter_map(|crowd| {
            let labels = crowd.iter().map(|(_, piece)| label(piece.name)).collect();
            Some((say!("trace-crowd", at = crowd[0].1.at?), labels))
        });
        crowds.chain(values).chain(tallies).collect()
    }

    /// `5 (+2)`, with the number in brackets if it is wrong.
    fn entry(&self, part: Part, number: i64, change: Option<i64>) -> String {
        let is_wrong = self.differences.iter().flatten().any(|wrong| wrong.part == part);
        let number = if is_wrong { format!("[{number}]") } else { number.to_string() };
        change.map_or(number.clone(), |change| format!("{number} ({change:+})"))
    }
}

fn drawn<'a>(before: &'a Snapshot, step: &'a Step) -> Vec<(Sign, &'a Piece)> {
    let placed = step.state.pieces.iter().filter(|piece| piece.at.is_some() || piece.is_nameless);
    let placed: HashMap<_, _> = placed.map(|piece| (&piece.name, piece)).collect();
    let leaving = before.in_play().filter_map(|was| match placed.get(&was.name) {
        Some(&piece) => (piece.is_gone && piece.at.is_some()).then_some((Sign::GONE, piece)),
        None => Some((Sign::GONE, was)),
    });
    let sign = |piece| step.role_of(piece).filter(|role| !role.is_line());
    let staying = step.state.in_play().map(|piece| (sign(piece).unwrap_or(piece.name.kind), piece));
    let mut all: Vec<_> = staying.chain(leaving).collect();
    all.sort_by_key(|&(_, piece)| &piece.cells);
    all
}

fn label(Name { kind, number }: Name) -> String {
    if number == 0 { kind.symbol.into() } else { format!("{}{number}", kind.symbol) }
}

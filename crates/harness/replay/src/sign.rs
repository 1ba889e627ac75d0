//! The kinds of thing that a puzzle draws.

use std::hash::{Hash, Hasher};

use puzzle_words::{Catalogue, Constant};

/// A kind of board, piece, mark or line. Its name is `legend-ID` in the puzzle's catalogue.
/// Two with one id are the same.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Sign {
    /// Its name in JSON.
    pub id: &'static str,
    /// How the page draws it.
    pub look: Look,
    /// One ASCII character or none, so that nothing is told by colour alone.
    pub symbol: &'static str,
    pub(crate) tone: Tone,
    pub(crate) is_landmark: bool,
    pub(crate) shown_value: Option<&'static str>,
}

/// How a [`Sign`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// A number on a tile, with its change.
    Amount,
    /// A number on a tile that names a kind or a colour, and so has no change to show.
    Kind,
    /// A block, such as a wall. On a board, it has its number.
    Solid,
    /// One outline around all the cells of a piece, with its number.
    Piece,
    /// A disc with the symbol in its middle.
    Token,
    /// An outlined cell with the symbol in its corner.
    Mark,
    /// A cell whose part is plain from the change of its amount. Only text shows the symbol.
    Change,
    /// Stripes, which are also seen on a piece.
    Hatch,
    /// A shade that shows a rule, such as a range. Only the right game has it.
    Area,
    /// A cell whose amount has fallen to 0. A puzzle only lists it in its legend.
    Ruin,
    /// A piece as it leaves.
    Ghost,
    /// A line with a head.
    Arrow,
    /// A dotted curve with a head.
    Arc,
    /// A dotted curve that ends in a burst.
    Lob,
}

/// The part that a thing plays, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    /// It acts.
    Actor,
    /// It is acted on.
    Target,
    /// It suffers on the side.
    Harm,
    /// It gains.
    Gain,
    /// It is the way or the reach of an action.
    Effect,
    /// It is just there.
    Plain,
}

impl Sign {
    /// The move of a piece. A puzzle whose pieces move lists it in its legend.
    pub const MOVE: Self = Self::new("move", Look::Arrow, Tone::Plain, "");
    /// A piece that leaves. A puzzle whose pieces leave lists it in its legend.
    pub const GONE: Self = Self::new("gone", Look::Ghost, Tone::Target, "x").landmark();

    /// A sign with these fields.
    pub const fn new(id: &'static str, look: Look, tone: Tone, symbol: &'static str) -> Self {
        Self { id, look, tone, symbol, is_landmark: false, shown_value: None }
    }

    /// It is worth finding in a long game, so the timeline marks the turns that have it.
    pub const fn landmark(self) -> Self {
        Self { is_landmark: true, ..self }
    }

    /// Pieces of this kind have this `value` listed under the board, and its change drawn on them.
    pub const fn showing(self, value: &'static str) -> Self {
        Self { shown_value: Some(value), ..self }
    }

    pub(crate) fn is_line(self) -> bool {
        matches!(self.look, Look::Arrow | Look::Arc | Look::Lob)
    }
}

impl PartialEq for Sign {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Hash for Sign {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// A puzzle's signs, and its words for them.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// From the main one down.
    pub signs: &'static [Sign],
    /// The puzzle's catalogue.
    pub words: &'static Catalogue,
}

impl Legend {
    /// The message that names a sign, a value or a tally.
    pub fn message(id: &str) -> Constant {
        Constant::message(&["legend", id])
    }

    /// That name, in the current language.
    pub fn name(&self, id: &str) -> String {
        Self::message(id).said(self.words)
    }
}

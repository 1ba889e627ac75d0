//! What a puzzle tells of a turn, beyond what its states show.

use gridwalk::Pos;

use crate::sign::Sign;
use crate::snapshot::{Name, Piece, Snapshot};

/// A part of a turn, with a picture of its own.
#[derive(Clone, Debug)]
pub struct Step {
    /// The state that it leaves.
    pub state: Snapshot,
    pub(crate) account: Account,
}

/// What is told of one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub(crate) sentences: Vec<String>,
    pub(crate) marks: Vec<(Sign, Vec<Pos>)>,
    pub(crate) roles: Vec<(Sign, Name)>,
    pub(crate) damage: Vec<(Pos, i32)>,
}

impl Step {
    /// What happened in it, and why.
    pub fn sentences(&self) -> &[String] {
        &self.account.sentences
    }

    pub(crate) fn role_of(&self, piece: &Piece) -> Option<Sign> {
        self.account.roles.iter().rfind(|(_, name)| *name == piece.name).map(|&(role, _)| role)
    }
}

/// A turn as it is being told. Who moved, what changed and who left need no telling.
#[derive(Debug, Default)]
pub struct Story {
    pub(crate) steps: Vec<Step>,
    account: Account,
}

impl Story {
    /// Adds a sentence.
    pub fn say(&mut self, sentence: String) {
        self.account.sentences.push(sentence);
    }

    /// Marks cells for their part in this step. If `sign` is a line, it goes through them in order.
    pub fn mark(&mut self, sign: Sign, cells: impl IntoIterator<Item = Pos>) {
        self.account.marks.push((sign, cells.into_iter().collect()));
    }

    /// Gives a piece its part in this step, in place of any earlier one. It and its move take the
    /// colour and the symbol of `role`; or if that is a line, its move is drawn as one.
    pub fn role(&mut self, role: Sign, kind: Sign, number: usize) {
        self.account.roles.push((role, Name { kind, number }));
    }

    /// Says how much damage a cell was dealt. A [ruin](crate::Look::Ruin) shows all of it.
    pub fn damage(&mut self, pos: Pos, damage: i32) {
        self.account.damage.push((pos, damage));
    }

    /// Ends a step at this `state`, and begins the next. The last one ends with the turn.
    pub fn end_step(&mut self, state: Snapshot) {
        self.steps.push(Step { state, account: std::mem::take(&mut self.account) });
    }

    /// Whether no sentence has been said.
    pub fn is_silent(&self) -> bool {
        self.steps.is_empty() && self.account.sentences.is_empty()
    }
}

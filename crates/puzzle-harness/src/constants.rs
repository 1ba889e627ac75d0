//! The ids under which a puzzle's catalogue has what its traits give as constants.

use puzzle_words::Constant;

use crate::check::{Diagnose, Rule};
use crate::trace::{Flag, Mark, Trace};
use crate::{Field, Puzzle};

//READER
/// `title`
pub fn title<P: Puzzle>() -> Constant {
    Constant::new(&["title"], P::TITLE)
}

/// `field-n`
pub fn meaning(field: &Field) -> Constant {
    Constant::new(&["field", field.name], field.meaning)
}

/// `cell`. The header's names are letters, which need no translation.
pub fn cell(field: &Field) -> Constant {
    Constant::new(&["cell"], field.name)
}

/// All that [`Puzzle`] asks for.
pub fn of_puzzle<P: Puzzle>() -> Vec<Constant> {
    let format = P::FORMAT;
    let meanings = format.header.iter().chain([&format.cell]).map(meaning);
    meanings.chain([title::<P>(), cell(&format.cell)]).collect()
}

//REPLAY
/// `mark-half-damage`
pub fn mark(mark: &Mark) -> Constant {
    Constant::new(&["mark", mark.meaning], mark.meaning)
}

/// `shade`
pub fn shade<P: Trace>() -> Constant {
    Constant::new(&["shade"], P::SHADE)
}

/// `flag-archers`
pub fn flag(flag: &Flag) -> Constant {
    Constant::new(&["flag", flag.name], flag.help)
}

/// All that [`Trace`] adds.
pub fn of_trace<P: Trace>() -> Vec<Constant> {
    let marks = P::LEGEND.iter().map(mark);
    marks.chain([shade::<P>()]).chain(P::FLAG.as_ref().map(flag)).collect()
}

//CHECK
/// `rule-laser-route`
pub fn statement(rule: &Rule) -> Constant {
    Constant::new(&["rule", rule.id], rule.statement)
}

/// `rule-laser-route-causes`
pub fn causes(rule: &Rule) -> Constant {
    Constant::new(&["rule", rule.id, "causes"], rule.causes)
}

/// `clue-the-boost-wore-off`. It has no name but its words.
pub fn clue(what: &'static str) -> Constant {
    Constant::new(&["clue", what], what)
}

/// All that [`Diagnose`] adds.
pub fn of_diagnose<P: Diagnose>() -> Vec<Constant> {
    let rules = P::RULES.iter().flat_map(|rule| [statement(rule), causes(rule)]);
    rules.chain(P::CLUES.iter().map(|it| clue(it.what()))).collect()
}

//! The ids under which a puzzle's catalogue has what its traits give as constants.

use puzzle_words::Constant;

use crate::check::{Diagnose, Rule};
use crate::trace::{Flag, Mark, Trace};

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

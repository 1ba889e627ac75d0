//! The ids under which a puzzle's catalogue has the words that it gives as constants.

use puzzle_words::Constant;

use crate::{Diagnose, Rule};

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

//! The ids under which a puzzle's catalogue has the words that it gives as constants.

use puzzle_words::Constant;

use crate::{Flag, Mark, Trace};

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

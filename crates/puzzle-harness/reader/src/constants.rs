//! The ids under which a puzzle's catalogue has the words that it gives as constants.

use puzzle_words::Constant;

use super::puzzle::{Field, Puzzle};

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

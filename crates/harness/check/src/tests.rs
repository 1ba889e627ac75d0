//! A small case for the tests of edits and mutations.

use puzzle_rules::{CaseLayout, Field, Input, Refusal};

const ANY: Field = Field::new("X", "", 0..=99);
pub(crate) const CASE: [i32; 16] = [2, 2, 3, 5, 6, 7, 8, 2, 2, 1, 1, 1, 2, 1, 2, 1];

/// `L P Q`; an L by L board; P pieces `number row column`; Q orders `piece`.
pub(crate) fn layout(numbers: &[i32]) -> Result<CaseLayout, Refusal> {
    let mut input = Input::new(numbers, true);
    let (side, pieces, orders) = (input.count(&ANY)?, input.count(&ANY)?, input.turns(&ANY)?);
    input.grid(&ANY, [side; 2])?;
    input.lines(pieces, |input| {
        Ok((input.index(&ANY, pieces)?, input.pos([&ANY; 2], [side; 2])?))
    })?;
    input.lines(orders, |input| input.index(&ANY, pieces))?;
    Ok(input.into_layout())
}

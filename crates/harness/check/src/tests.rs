//! Small cases for the tests of edits and mutations.

use puzzle_rules::{CaseLayout, Count, Field, Input, Refusal};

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

pub(crate) const ORDINARY: [i32; 14] = [3, 2, 3, 5, 6, 7, 8, 0, 0, 2, 2, 4, 5, 6];

/// `L P S`; a 2 by 2 board; on one line, P pairs of places from 0 on a road of length L; a stock of S.
pub(crate) fn ordinary_layout(numbers: &[i32]) -> Result<CaseLayout, Refusal> {
    const PLACE: Field = ANY.zero_based();
    let mut input = Input::new(numbers, true);
    let (road, pairs, stock) = (input.count(&ANY)?, input.count(&ANY)?, input.count(&ANY)?);
    input.grid(&ANY, [Count::fixed(2); 2])?;
    input.line(pairs, |input| Ok((input.index(&PLACE, road)?, input.index(&PLACE, road)?)))?;
    input.stock(&ANY, stock)?;
    Ok(input.into_layout())
}

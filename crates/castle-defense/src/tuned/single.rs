//! One game, without sorted lists. Only the lowest enemy of a column can be anyone's nearest, so a
//! shot is a minimum over the columns in reach, however crowded the board is.

use super::field::Field;
use crate::Placement;

/// The height of an empty column, which is out of any range.
const EMPTY: u32 = 1 << 16;

/// The kills of one placement.
pub(super) fn kills(field: &Field, archers: Placement) -> u32 {
    let mut columns: Vec<_> = (0..field.cols).map(|col| field.column(col)).collect();
    let lowest = |column: &[(u8, u8)]| column.first().map_or(EMPTY, |&(_, height)| height.into());
    let mut heights: Vec<_> = columns.iter().map(|column| lowest(column)).collect();
    let mut kills = 0;
    for turn in 0..field.rows as u32 {
        let targets = archers.map(|archer| {
            let cols = field.cols_in_reach(archer);
            let keys = heights[cols.clone()].iter().zip(cols).map(|(height, col)| {
                (height + archer.abs_diff(col) as u32) << 8 | col as u32 // distance, then column
            });
            let nearest = keys.fold(u32::MAX, u32::min);
            if nearest >> 8 <= turn + field.reach as u32 { nearest & 0xff } else { u32::MAX }
        });
        for ((column, height), col) in columns.iter_mut().zip(&mut heights).zip(0..) {
            let is_shot = (targets[0] == col) | (targets[1] == col) | (targets[2] == col);
            kills += u32::from(is_shot);
            *column = &column[usize::from(is_shot | (*height == turn))..];
            *height = lowest(column);
        }
    }
    kills
}

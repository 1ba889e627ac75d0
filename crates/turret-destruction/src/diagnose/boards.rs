//! The board that a learner's program keeps: a power in each cell.

use gridwalk::Grid;
use puzzle_harness::check::{Boards, Symptom};
use puzzle_harness::{Case, Puzzle};

use super::symptoms::Reading;
use crate::{Board, Game, final_board};

pub(super) struct Powers;

impl Boards for Powers {
    fn turns_field(&self) -> usize {
        2
    }

    /// The weakest turret stands beside the strongest, and the others are only repaired.
    fn landmark(&self) -> Case {
        const POWERS: [[i32; 5]; 4] = [
            [1210, 3470, 2130, 4390, 1750],
            [2890, 310, 4930, 1480, 3910],
            [4150, 2570, 860, 3230, 1990],
            [3680, 1040, 2750, 4610, 2340],
        ];
        Case { header: vec![4, 5, 1], cells: Grid::from_vec(4, 5, POWERS.concat()) }
    }

    fn last(&self, case: &Case) -> Grid<i64> {
        let last = |board: Board| final_board(&board).map(|&power| power.into());
        Board::from_case(case).map_or_else(|_| case.cells.map(|_| 0), last)
    }

    /// Many programs let a broken turret's power go below 0.
    fn meaning(&self, power: i64) -> i64 {
        power.max(0)
    }

    fn answer(&self, board: &Grid<i64>) -> i64 {
        board.cells().iter().copied().fold(0, i64::max)
    }

    fn symptoms(&self, case: &Case, boards: &[Grid<i64>]) -> Vec<Symptom> {
        let Ok(board) = Board::from_case(case) else { return Vec::new() };
        let (mut game, mut symptoms) = (Game::new(&board), Vec::new());
        let start = case.cells.map(|&power| power.into());
        for (before, after) in std::iter::once(&start).chain(boards).zip(boards) {
            let reading = Reading::new(&game, before, after);
            symptoms.extend(reading.symptoms());
            // Without its attacker, the turn leaves the program's ties unknown.
            let Some(next) = reading.continued() else { break };
            game = next;
        }
        symptoms
    }
}

#[cfg(test)]
mod tests {
    use super::super::signs::{STOPS_AT_TIE, TURN_TOO_FEW, TURN_TOO_MANY};
    use super::*;

    #[test]
    fn a_miscounted_loop_is_one_symptom_and_spoils_no_other_rule() {
        let lasting = |turns| Case { header: vec![4, 5, turns], ..Powers.landmark() };
        let start = lasting(1).cells.map(|&power| power.into());
        let after = |turns| if turns == 0 { start.clone() } else { Powers.last(&lasting(turns)) };
        for (turns, sign) in [([2, 3, 4], TURN_TOO_MANY), ([0, 1, 2], TURN_TOO_FEW)] {
            let symptoms = Powers.symptoms(&lasting(3), &turns.map(after));
            assert_eq!(symptoms.into_iter().map(|s| s.signs).collect::<Vec<_>>(), [[sign]]);
        }
    }

    #[test]
    fn a_game_that_stops_among_equals_points_first_to_the_tie() {
        let cells = Grid::from_fn(4, 4, |pos| 7 * i32::from(pos.row == pos.col));
        let unplayed = cells.map(|&power| power.into());
        let symptoms = Powers.symptoms(&Case { header: vec![4, 4, 1], cells }, &[unplayed]);
        assert_eq!(symptoms[0].signs, [STOPS_AT_TIE, TURN_TOO_FEW]);
    }
}

//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::kit::{Flag, Judge, Kit, Lookalike, Objection, Rng, Scale};
use puzzle_harness::{Catalogue, say};

use crate::rules::*;
use crate::{Board, Placement};

impl Kit for Board {
    const NAME: &str = "castle-defense";
    const TITLE: &str = "Castle Defense (Baekjoon 17135)";
    const EXAMPLE: &str = "3 4 2\n1 0 0 1\n0 1 1 0\n1 1 1 1\n";
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    const FLAG: Option<Flag> = Some(Flag {
        name: "archers",
        value: "A,B,C",
        help: "The archers' columns, such as 1,3,5 [default: the best placement]",
    });
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn solve(&self) -> Result<String, Objection> {
        Ok(crate::solve(self).to_string())
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    fn pick_game(&self, flag: Option<&str>) -> Result<State, String> {
        let Some(text) = flag else { return Ok(self.game(crate::best_placement(self))) };
        let cols = self.enemies.cols();
        let archers = placement(text, cols).ok_or_else(|| say!("bad-archers", cols))?;
        Ok(self.game(archers))
    }
}

/// Three different columns from 1 to `cols`, in any order.
fn placement(text: &str, cols: usize) -> Option<Placement> {
    let column = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let mut columns: Vec<_> = text.split(',').map(column).collect::<Option<_>>()?;
    columns.sort_unstable();
    let [a, b, c] = columns[..] else { return None };
    (a < b && b < c && c < cols).then_some([a, b, c])
}

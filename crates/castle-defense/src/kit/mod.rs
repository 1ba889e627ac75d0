//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::kit::{Flag, Judge, Kit, Lookalike, Objection, Rng, Rule, Scale};
use puzzle_harness::{Catalogue, say};

use crate::mistakes::{ADVANCE, LEFTMOST, NEAREST, PLACEMENT, RANGE, SHAPE, SIMULTANEOUS, SIZE};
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
    const RULES: &[Rule] = &[
        Rule::new(
            RANGE,
            "공격 거리 제한",
            "An archer reaches every enemy whose row distance plus column distance is at most D.",
            "< for <=; counting only rows; a search that stops after N steps; a negative index when D > N",
        ),
        Rule::new(
            NEAREST,
            "가장 가까운 적 우선",
            "An archer aims at the nearest enemy in range; distance counts before row or column.",
            "sorting by row or column first; a BFS queue or marks left over from the last archer",
        ),
        Rule::new(
            LEFTMOST,
            "거리가 같으면 가장 왼쪽 적",
            "Of equally near enemies, an archer aims at the one in the leftmost column.",
            "keeping the first or last one found in a scan by rows; BFS moves not in the order left, up, right",
        ),
        Rule::new(
            SIMULTANEOUS,
            "궁수의 동시 공격",
            "All three archers aim before anyone is removed, and a shared target counts once.",
            "removing an enemy as soon as one archer has aimed; adding 1 for every shot",
        ),
        Rule::new(
            ADVANCE,
            "적의 이동",
            "After the shots, every enemy moves down one row, until the board is empty.",
            "not clearing the top row; shifting in the wrong order; too few turns; stopping on a turn without kills",
        ),
        Rule::new(
            PLACEMENT,
            "궁수 배치",
            "Every choice of three different columns is played, each on a fresh copy of the board.",
            "not restoring the board or the count; a shallow copy; a loop that misses a column",
        ),
        Rule::new(
            SHAPE,
            "행과 열의 구분",
            "The board has N rows and M columns, and they may differ.",
            "N written for M, or the reverse, in a loop, a bounds check or the archers' columns",
        ),
        Rule::new(
            SIZE,
            "방문 처리와 입력 크기",
            "The board can be 15 by 15, with up to 225 enemies and D up to 10.",
            "a BFS that does not mark cells as it queues them; an array that is too small",
        ),
    ];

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

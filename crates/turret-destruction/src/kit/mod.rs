//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Objection, Rng, Rule, Scale};
use puzzle_rules::{Context, Rules};

use crate::Board;
use crate::mistakes::{
    BOMB, BOMB_SPARES_ATTACKER, BOMB_WRAP, BOOST, BROKEN, HIGH_POWER, LASER, LASER_ROUTE,
    LASER_WRAP, LAST_TURRET, REPAIR, SELF_TARGET, SHAPE, SIZE, TIE_POSITION, TIE_RECENCY,
};
use crate::rules::*;

impl Kit for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const EXAMPLE: &str = "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;
    const RULES: &[Rule] = &[
        Rule::new(
            BOOST,
            "공격자의 공격력 증가",
            "The attacker gains N + M power before it attacks, and keeps it.",
            "adding it to a copy only; taking it back after the turn; adding it twice",
        ),
        Rule::new(
            SELF_TARGET,
            "공격자는 공격 대상에서 제외",
            "The target is the strongest turret other than the attacker, even if the boost makes the attacker strongest.",
            "choosing the target after the boost without skipping the attacker",
        ),
        Rule::new(
            TIE_RECENCY,
            "공격력이 같을 때 공격 시점 비교",
            "At equal power, the turret that attacked more recently is the weaker; all start as having attacked at time 0.",
            "counting turns from 0; counting attacks instead of noting the turn; noting victims too; the same order for attacker and target",
        ),
        Rule::new(
            TIE_POSITION,
            "행과 열의 합, 열 순서로 비교",
            "At equal power and recency, the larger row + column is the weaker, then the larger column.",
            "comparing the row instead of the column; a sign not reversed for the target; relying on scan order",
        ),
        Rule::new(
            LASER,
            "레이저 공격",
            "If living turrets join the two, the target loses the attacker's power and those between lose half, rounded down.",
            "an adjacent target read as no path; a path through broken turrets; a long path overflowing an integer",
        ),
        Rule::new(
            LASER_ROUTE,
            "레이저의 최단 경로 찾기",
            "The laser takes the shortest path whose moves, read from the attacker, come first in the order right, down, left, up.",
            "another move order; searching from the target; walking back by distance instead of by parents; giving up on detours",
        ),
        Rule::new(
            LASER_WRAP,
            "가장자리를 넘어가는 레이저",
            "A laser that leaves the board comes back in on the opposite side.",
            "a bounds check instead of a wrap; % on a negative number; wrapping only one axis",
        ),
        Rule::new(
            BOMB,
            "포탄 공격",
            "With no laser path, the target loses the attacker's power and its eight neighbours lose half, rounded down.",
            "missing the target or hitting it twice; four directions instead of eight; a slip in the direction table",
        ),
        Rule::new(
            BOMB_WRAP,
            "가장자리를 넘어가는 포탄 피해",
            "The splash of a bomb carries across the edges to the opposite side.",
            "a bounds check instead of a wrap; % on a negative number; missing the corners",
        ),
        Rule::new(
            BOMB_SPARES_ATTACKER,
            "공격자는 포탄 피해를 받지 않음",
            "A bomb never hurts the attacker, even when it stands beside the target.",
            "no test for the attacker in the splash loop; testing before the position has wrapped",
        ),
        Rule::new(
            BROKEN,
            "포탑 부서짐",
            "A turret whose power falls to 0 or below is broken for good.",
            "testing == 0 while power can go negative; not updating the count of living turrets",
        ),
        Rule::new(
            REPAIR,
            "포탑 정비",
            "Each living turret that neither attacked nor was hit in this turn gains 1.",
            "not clearing the marks each turn; not marking the attacker, the target or the splash; repairing broken turrets",
        ),
        Rule::new(
            LAST_TURRET,
            "포탑이 하나 남으면 즉시 종료",
            "The game lasts K turns, but stops as soon as only one turret is left.",
            "no such test; testing after the next boost; leaving without printing the answer; a loop that runs K + 1 or K - 1 times",
        ),
        Rule::new(
            SHAPE,
            "행과 열의 구분",
            "The board has N rows and M columns, and they may differ.",
            "N written for M, or the reverse, in a loop, a wrap or a cell's number",
        ),
        Rule::new(
            HIGH_POWER,
            "5,000을 넘는 공격력",
            "Power starts at 5,000 at most, but can grow past it.",
            "starting the search for the weakest at 5,000 or 5,001",
        ),
        Rule::new(
            SIZE,
            "방문 처리와 입력 크기",
            "The board can be 10 by 10 with K up to 1,000, so a search must visit each turret only once.",
            "trying every path by DFS; a BFS that does not mark cells as it queues them; an array that is too small",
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

    /// It forgets who attacked when, which seldom matters.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        Some(drafts::numbers(&picture::powers(state), self.turns as i32 - state.turn))
    }

    /// There is one game, so it need not be played to be picked.
    fn pick_game(&self, _: Option<&str>) -> Result<State, String> {
        self.start(&Context::default()).into_iter().next().ok_or_else(String::new)
    }
}

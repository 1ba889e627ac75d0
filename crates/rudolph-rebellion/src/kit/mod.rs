//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale};

use crate::mistakes::{CHAIN, COLLISION, END, PREY, SANTA_ORDER, SANTA_STEP, SCORE, STUN};
use crate::rules::*;

impl Kit for Rebellion {
    const NAME: &str = "rudolph-rebellion";
    const TITLE: &str = "Rudolph's Rebellion (Codetree)";
    const EXAMPLE: &str = "4 3 2 1 2\n1 1\n1 2 2\n2 3 3\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;
    const RULES: &[Rule] = &[
        Rule::new(
            PREY,
            "루돌프의 목표와 돌진",
            "Rudolph takes one of eight steps towards the nearest Santa, stunned or not; among equals the largest row wins, and then the largest column.",
            "a wrong sign in the tie-break; choosing a step without choosing a Santa first; a starting minimum below 4,802, the greatest squared distance",
        ),
        Rule::new(
            SANTA_ORDER,
            "산타는 번호 순서대로",
            "The Santas move one at a time, by number, in whatever order the input lists them.",
            "storing them in the order of the input; moving them as a scan of the board meets them",
        ),
        Rule::new(
            SANTA_STEP,
            "산타의 이동",
            "A Santa takes the step onto a free cell that brings him nearest to Rudolph: up, right, down, left among equals. If none brings him nearer, he stays.",
            "no branch for a Santa who cannot move; <= for <; giving up when the best cell is taken",
        ),
        Rule::new(
            COLLISION,
            "충돌",
            "A Santa whom Rudolph hits scores C, and lands C cells on. One who runs into Rudolph scores D, and lands D cells back from Rudolph's cell.",
            "settling collisions after all have moved; clearing his old cell after he has landed on it; C written for D",
        ),
        Rule::new(
            CHAIN,
            "상호작용(연쇄 밀림)",
            "A Santa who is landed on moves one cell the same way, and so on down the line. Whoever leaves the board is out.",
            "a wrong direction or number down the chain; removing the wrong Santa at the edge; a board and a list of places that disagree",
        ),
        Rule::new(
            STUN,
            "기절",
            "A Santa who collides with Rudolph cannot move in the rest of that turn, nor in the next.",
            "a counter that is off by one; 0 for both the first turn and no stun; a second collision that does not renew it",
        ),
        Rule::new(
            SCORE,
            "살아남은 산타의 점수",
            "After each turn, each Santa who is not out scores 1.",
            "skipping those who are stunned; counting those who are out",
        ),
        Rule::new(
            END,
            "모두 탈락하면 종료",
            "The game stops as soon as no Santa is left.",
            "looking for the nearest Santa when there is none",
        ),
    ];

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The Santas who are not out, numbered afresh. An input cannot say who is stunned.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let listed = state.in_play().map(|(_, pos)| pos).enumerate().collect();
        let turns = self.turns - state.turn;
        Some(drafts::numbers(&Self { turns, rudolph: state.rudolph, listed, ..*self }))
    }
}

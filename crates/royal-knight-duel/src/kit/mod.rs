//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale};

use crate::mistakes::{DAMAGE, MOVER_UNHURT, PUSH, REMOVAL, WALL};
use crate::rules::*;

impl Kit for Duel {
    const NAME: &str = "royal-knight-duel";
    const TITLE: &str = "Royal Knight Duel (Codetree)";
    const EXAMPLE: &str = "3 2 2\n0 0 1\n0 0 1\n0 2 0\n1 1 1 1 4\n1 2 2 1 5\n1 1\n2 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;
    const RULES: &[Rule] = &[
        Rule::new(
            PUSH,
            "연쇄적으로 밀기",
            "An order moves its knight one cell, and every knight that a moving one would overlap moves too, once.",
            "a knight that enters the chain twice; h written for w; a grid of knights' numbers that is stale, or is repainted in the wrong order",
        ),
        Rule::new(
            WALL,
            "벽에 막히면 모두 멈춤",
            "If any knight that would move meets a wall or the edge, none moves.",
            "moving knights while the chain is still being checked; checking only a corner; an edge that is off by one",
        ),
        Rule::new(
            REMOVAL,
            "체력이 다한 기사는 사라짐",
            "A knight whose health falls to 0 or below is removed: it takes no orders, and blocks nobody.",
            "no test of the ordered knight; leaving it in the grid of knights' numbers; < for <=",
        ),
        Rule::new(
            DAMAGE,
            "함정의 피해",
            "Each knight that is pushed loses one health for each trap under the whole of its new rectangle.",
            "counting before the move; counting only the new cells; hurting knights that did not move",
        ),
        Rule::new(
            MOVER_UNHURT,
            "명령을 받은 기사는 피해 없음",
            "The knight that is ordered loses no health, whatever it stands on.",
            "no test for it in the loop over the moved knights",
        ),
    ];

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The knights that remain, with the health that they have left, and the orders to them.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let remaining: Vec<_> =
            (0..state.knights.len()).filter(|&index| !state.knights[index].is_removed).collect();
        let knights = remaining.iter().map(|&index| state.knights[index]);
        let knights = knights.map(|knight| (knight.body, knight.health - knight.lost));
        let orders = self.orders[state.orders_given..].iter();
        let orders =
            orders.filter_map(|&(who, way)| Some((remaining.binary_search(&who).ok()?, way)));
        Some(drafts::numbers(&self.board, knights.collect(), orders.collect()))
    }
}

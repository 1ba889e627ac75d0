//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale};

use crate::mistakes::{ENTRY, EXIT_TURN, OVERFLOW, ROLL, SPIRIT};
use crate::rules::*;

impl Kit for Exploration {
    const NAME: &str = "magical-forest-exploration";
    const TITLE: &str = "Magical Forest Exploration (Codetree)";
    const EXAMPLE: &str = "5 6 3\n3 0\n3 2\n2 1\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;
    const RULES: &[Rule] = &[
        Rule::new(
            ENTRY,
            "숲 밖에서의 이동",
            "A golem starts wholly above the forest, with its centre on row -1, and can already roll there.",
            "fewer than three spare rows above the forest; starting a row too low; a bounds test that takes the north for a wall; a negative index",
        ),
        Rule::new(
            ROLL,
            "남쪽, 서쪽, 동쪽 순서로 이동",
            "A golem repeats the first of these that it can: south; west and then south; east and then south. A roll needs room for both of its steps.",
            "one loop for each direction, one after another; not trying east when only the first step west is free; a cell missing from the test",
        ),
        Rule::new(
            EXIT_TURN,
            "출구의 회전",
            "The exit turns anticlockwise in a roll to the west, and clockwise in a roll to the east.",
            "the two turns swapped; a negative remainder; turning for a roll that is not made",
        ),
        Rule::new(
            OVERFLOW,
            "숲을 벗어나면 초기화",
            "If any of a golem is above row 1 when it stops, the forest is emptied, and that golem scores nothing.",
            "testing the centre and not the north arm; exits that are not cleared; a new grid of another size",
        ),
        Rule::new(
            SPIRIT,
            "정령의 이동",
            "A spirit walks in four directions within a golem, and from its exit onto any neighbouring cell of another. It scores the southernmost row that it can reach.",
            "keeping kinds of cell in place of golems' numbers; never walking north; a remembered depth that later golems make stale",
        ),
    ];

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// An input begins with an empty forest, so this goes back to when it was last emptied.
    fn resume(&self, forest: &Forest) -> Option<Vec<i32>> {
        let cleared = forest.arrived - forest.golems.len();
        (cleared > 0).then(|| drafts::numbers(self.rows, self.cols, &self.arrivals[cleared..]))
    }
}

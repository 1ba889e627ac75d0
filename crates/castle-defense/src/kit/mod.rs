//! What the harness needs beyond the rules: how a game is drawn, and how cases are drafted.

mod drafts;
mod picture;
mod statements;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Flag, Judge, Kit, Legend, Lookalike, Rng, Rule, Scale, Scene, Value};

use crate::{Board, Game, Volley};

impl Kit for Board {
    const NAME: &str = "castle-defense";
    const TITLE: &str = "Castle Defense (Baekjoon 17135)";
    const EXAMPLE: &str = "3 4 2\n1 0 0 1\n0 1 1 0\n1 1 1 1\n";
    const RULES: &[Rule] = statements::RULES;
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

    fn solve(&self) -> String {
        crate::solve(self).to_string()
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    fn pick_game(&self, flag: Option<&str>) -> Result<Game, String> {
        picture::game(self, flag)
    }

    fn legend() -> Legend {
        picture::legend()
    }

    fn draw(&self, game: &Game, turn: Option<&Volley>) -> Scene {
        match turn {
            Some(volley) => picture::scene(self, game.archers, &game.record(volley)),
            None => picture::opening(self, game),
        }
    }

    fn json(&self, game: &Game, turn: Option<&Volley>) -> Value {
        turn.map_or_else(
            || picture::facts(self, game),
            |volley| picture::json(&game.record(volley)),
        )
    }
}

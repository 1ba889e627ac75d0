//! What the harness needs beyond the rules: how a game is drawn, and how cases are drafted.

mod drafts;
mod format;
mod older;
mod picture;
mod statements;

use puzzle_harness::kit::{Flag, Judge, Kit, Legend, Lookalike, Rng, Rule, Scale, Scene, Value};
use puzzle_harness::{Catalogue, Puzzle};

use crate::{Board, Game, Volley};

impl Kit for Board {
    const NAME: &str = <Self as Puzzle>::NAME;
    const TITLE: &str = <Self as Puzzle>::TITLE;
    const EXAMPLE: &str = Self::FORMAT.example;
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

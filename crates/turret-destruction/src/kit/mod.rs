//! What the harness needs beyond the rules: how a game is drawn, and how cases are drafted.

mod drafts;
mod picture;
mod statements;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{
    Effects, Judge, Kit, Legend, Lookalike, OwnBoard, Rng, Rule, Scale, Scene, Value,
};

use crate::{Board, Game, Turn};

impl Kit for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const EXAMPLE: &str = "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n";
    const RULES: &[Rule] = statements::RULES;
    const JUDGE: Judge = Judge::CODETREE;
    /// Many programs let a broken turret's power go below 0.
    const OWN_BOARD: Option<OwnBoard<Game>> = Some(
        OwnBoard::new(
            drafts::LANDMARK,
            |game: &Game| game.powers().map(|&power| power.into()),
            |board| board.cells().iter().copied().fold(0, i64::max).to_string(),
        )
        .with_meaning(|power| power.max(0)),
    );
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

    /// It forgets who attacked when, which seldom matters.
    fn resume(&self, game: &Game) -> Option<Vec<i32>> {
        let powers = game.powers().map(|&power| power as i32);
        let header =
            [powers.rows() as i32, powers.cols() as i32, (self.turns() - game.turn) as i32];
        Some([&header, powers.cells()].concat())
    }

    fn pick_game(&self, _: Option<&str>) -> Result<Game, String> {
        Ok(Game::new(self))
    }

    fn legend() -> Legend {
        picture::legend()
    }

    fn draw(&self, _: &Game, turn: Option<&Turn>) -> Scene {
        turn.map_or_else(|| picture::opening(self), |turn| picture::scene(self, turn))
    }

    fn effects(&self, turn: &Turn) -> Effects {
        picture::effects(turn)
    }

    fn json(&self, _: &Game, turn: Option<&Turn>) -> Value {
        turn.map_or_else(|| picture::facts(self), picture::json)
    }
}

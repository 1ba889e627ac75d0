//! Puzzles that implement the real `puzzle_rules::Rules`.

use crate::support::{Program, Scratch, assert_lacks};

const PUZZLE: &str = r#"
    #[cfg(feature = "cli")]
    static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["puzzle"];
    pub struct Board(pub gridwalk::Grid<i32>);
    pub fn solve(board: &Board) -> i32 { board.0[gridwalk::Pos::new(0, 0)] * SIDE }
    const SIDE: i32 = 2;
"#;

/// Its `SIDE`, `solve` and `read` are names that a tuned submission uses too.
const RULES: &str = r#"
    use puzzle_rules::{Context, Field, Input, Refusal, Rules};
    use crate::{Board, game::Game};

    const SIDE: Field = Field::new("N", "the side", 1..=9);
    const CELL: Field = Field::new("A", "a cell", 0..=9);

    impl Rules for Board {
        type State = Game;
        type Turn = ();
        fn read(input: &mut Input) -> Result<Self, Refusal> {
            let side = input.count(&SIDE)?;
            Ok(Self(input.grid(&CELL, [side, side])?))
        }
        fn start(&self, _: &Context) -> impl IntoIterator<Item = Game> {
            self.0.positions().map(|pos| Game(self.0[pos]))
        }
        fn turn(&self, game: &mut Game, cx: &Context) -> Option<()> {
            cx.aside(|| note_growth(game, cx));
            let mut steps = vec![9, 2];
            cx.note("growth", "popped", steps.pop().is_some());
            let step = cx.revise(steps.pop()? - 4, |right| doubled(right, cx)) * 2;
            (game.0 < 10).then(|| game.0 += cx.decide("growth", step, [("slow", 1)]))
        }
        fn answer(&self, game: &Game, _: &Context) -> String { game.0.to_string() }
        fn score(&self, game: &Game) -> i64 { game.0.into() }
    }

    fn note_growth(game: &Game, cx: &Context) { cx.note("growth", "small", game.0 < 5) }
    fn doubled(right: i32, cx: &Context) -> i32 { cx.decide("growth", right, [("twice", 2 * right)]) }
"#;

/// Makes the crate `best-cell`, with `rules` in a module of their own.
fn write_puzzle(scratch: &Scratch, rules: &str) {
    scratch.write("crates/best-cell/src/lib.rs", format!("mod game; mod rules; {PUZZLE}"));
    scratch.write("crates/best-cell/src/game.rs", "#[derive(Clone)] pub struct Game(pub i32);");
    scratch.write("crates/best-cell/src/rules.rs", rules);
}

#[test]
fn the_rules_are_a_solver_without_their_situations_and_mistakes() {
    let scratch = Scratch::with_real_libraries();
    write_puzzle(&scratch, RULES);
    let text = scratch.bundle("best-cell");
    assert_lacks(&text, &["growth", "slow", "note_growth", "doubled"]);
    for edition in ["2021", "2024"] {
        let program = Program::build(&format!("rules-{edition}"), &text, edition);
        assert_eq!(program.answer("2\n1 7\n3 4\n1\n5\n"), "17\n15\n");
        assert!(!program.run("2\n1").status.success());
    }
}

#[test]
fn rules_that_the_submission_does_not_play_add_nothing() {
    let submission = r#"use best_cell::{Board, solve};
    fn main() {
        let cell = gridwalk::Scanner::new("4").read().unwrap();
        print!("{}", solve(&Board(gridwalk::Grid::new(1, 1, cell))));
    }"#;
    let scratch = Scratch::with_real_libraries();
    scratch.write("crates/best-cell/examples/submit-best-cell.rs", submission);
    write_puzzle(&scratch, "");
    let without_rules = scratch.bundle("best-cell");
    assert_lacks(&without_rules, &["Game", "mod rules", "puzzle_rules"]);

    let by_path = RULES.replace(", Rules}", "}").replace("impl Rules", "impl puzzle_rules::Rules");
    for rules in [RULES, &by_path] {
        write_puzzle(&scratch, rules);
        assert_eq!(scratch.bundle("best-cell"), without_rules);
    }
}

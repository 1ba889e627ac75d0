//! Who attacks whom: the weakest turret gains N + M, and attacks the strongest of the others.

use std::cmp::Reverse;

use gridwalk::Pos;
use puzzle_rules::Context;

use super::state::Game;
use crate::rule::{BOOST, BROKEN, HIGH_POWER, LAST_TURRET, SELF_TARGET, TIE_POSITION, TIE_RECENCY};
use crate::{Choice, Criterion, Turret};

/// The two turrets of a turn, and how hard the one hits the other.
pub(super) struct Duel {
    pub(super) attacker: Choice,
    pub(super) target: Choice,
    /// The attacker's, after its `boost`.
    pub(super) power: i32,
    pub(super) boost: i32,
    /// Only by mistake is the attacker its own target.
    pub(super) on_itself: Option<Fate>,
    /// Whether a turret with this power takes part in the game.
    pub(super) is_alive: fn(i32) -> bool,
}

/// What becomes of an attacker that is its own target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Unhurt,
    /// It is unhurt, and the game ends.
    Stopped,
    Shot,
    Bombed,
}

impl Duel {
    /// Picks the two, and boosts the attacker. `None` if only one turret is left.
    pub(super) fn begin(game: &mut Game, cx: &Context) -> Option<Self> {
        let is_alive: fn(i32) -> bool =
            cx.decide(BROKEN, |power| power > 0, [("negative-is-alive", |power| power != 0)]);
        let living: Vec<_> = game.power.find_all(|&power| is_alive(power)).collect();
        cx.note(LAST_TURRET, "one-turret-left", living.len() == 1);
        let on_itself = match living.len() {
            1 => Some(cx.decide(
                LAST_TURRET,
                None,
                [
                    ("last-turret-keeps-gaining", Some(Fate::Unhurt)),
                    ("last-turret-gains-once", Some(Fate::Stopped)),
                    ("last-turret-shoots-itself", Some(Fate::Shot)),
                ],
            )?),
            _ => cx.decide(
                SELF_TARGET,
                None,
                [
                    ("shoots-itself", Some(Fate::Shot)),
                    ("bombs-itself", Some(Fate::Bombed)),
                    ("picks-itself", Some(Fate::Unhurt)),
                ],
            ),
        };
        cx.note(BROKEN, "on-after-overkill", game.power.cells().iter().any(|&power| power < 0));

        game.turn += 1;
        let strength = Ranking::of(&ATTACKER_MISTAKES, cx);
        let attacker = choose(game, &living, |pos| strength.key(game, pos), cx)?;
        let from = attacker.turret.pos;
        cx.note(HIGH_POWER, "weakest-at-5000", game.power[from] >= 5000);
        let boost = boost(game, from, cx);
        if on_itself == Some(Fate::Stopped) {
            game.last_turn = 0;
        }

        let strength = Ranking::of(&TARGET_MISTAKES, cx);
        let others: Vec<_> =
            living.into_iter().filter(|&pos| pos != from || on_itself.is_some()).collect();
        let target = choose(game, &others, |pos| Reverse(strength.key(game, pos)), cx)?;
        let power = game.power[from];
        cx.note(SELF_TARGET, "boosted-is-strongest", power >= game.power[target.turret.pos]);
        let on_itself = on_itself.filter(|_| target.turret.pos == from);
        Some(Self { attacker, target, power, boost, on_itself, is_alive })
    }

    pub(super) fn ends(&self) -> (Pos, Pos) {
        (self.attacker.turret.pos, self.target.turret.pos)
    }
}

/// Boosts `attacker` and notes its attack, and gives what it gains.
fn boost(game: &mut Game, attacker: Pos, cx: &Context) -> i32 {
    let (rows, cols) = (game.power.rows() as i32, game.power.cols() as i32);
    let boost = cx.decide(BOOST, rows + cols, [("boost-multiplied", rows * cols)]);
    game.power[attacker] += boost;
    game.last_attack[attacker] = cx.decide(
        TIE_RECENCY,
        game.turn,
        [
            ("turns-from-zero", game.turn - 1),
            ("attacks-counted", game.last_attack[attacker] + 1),
            ("attacks-alike", 1),
        ],
    );
    boost
}

/// How a tie in power is settled.
struct Ranking {
    /// What the turn of the last attack is multiplied by.
    recency: i64,
    position: fn(i32, i32) -> [i32; 2],
}

/// People get the two choices wrong apart, so each has these mistakes under ids of its own.
const ATTACKER_MISTAKES: [&str; 7] = [
    "attacker-ignores-recency",
    "attacker-recency-reversed",
    "attacker-sum-reversed",
    "attacker-row-for-column",
    "attacker-position-reversed",
    "attacker-by-rows",
    "attacker-by-rows-reversed",
];
const TARGET_MISTAKES: [&str; 7] = [
    "target-ignores-recency",
    "target-recency-reversed",
    "target-sum-reversed",
    "target-row-for-column",
    "target-position-reversed",
    "target-by-rows",
    "target-by-rows-reversed",
];

impl Ranking {
    /// The weaker attacked more recently; then has the larger row + column; then the larger column.
    fn of(mistakes: &[&'static str; 7], cx: &Context) -> Self {
        let [
            ignored,
            reversed,
            sum_reversed,
            row_for_column,
            both_reversed,
            by_rows,
            rows_reversed,
        ] = *mistakes;
        Self {
            recency: cx.decide(TIE_RECENCY, 1, [(ignored, 0), (reversed, -1)]),
            position: cx.decide(
                TIE_POSITION,
                |row, col| [row + col, col],
                [
                    (sum_reversed, |row, col| [-row - col, col]),
                    (row_for_column, |row, col| [row + col, row]),
                    (both_reversed, |row, col| [-row - col, -col]),
                    (by_rows, |row, col| [row, col]),
                    (rows_reversed, |row, col| [-row, -col]),
                ],
            ),
        }
    }

    /// The weaker of two turrets has the lower key.
    fn key(&self, game: &Game, pos: Pos) -> impl Ord + use<> {
        let recency = self.recency * i64::from(game.last_attack[pos]);
        (game.power[pos], Reverse((recency, (self.position)(pos.row, pos.col))))
    }
}

/// The one of `candidates` with the lowest key.
fn choose<K: Ord>(
    game: &Game,
    candidates: &[Pos],
    key: impl Fn(Pos) -> K,
    cx: &Context,
) -> Option<Choice> {
    let first = candidates.iter().copied().min_by_key(|&pos| key(pos))?;
    let next = candidates.iter().copied().filter(|&pos| pos != first).min_by_key(|&pos| key(pos));
    let (turret, next) = (game.turret(first), next.map(|pos| game.turret(pos)));
    let runner_up = next.map(|next| (next, criterion(&turret, &next)));

    let criterion = runner_up.map_or(Criterion::Power, |(_, criterion)| criterion);
    cx.note(TIE_RECENCY, "tie-after-attack", criterion > Criterion::Power && game.turn > 1);
    cx.note(TIE_POSITION, "tie-by-position", criterion > Criterion::Recency);
    Some(Choice { turret, runner_up })
}

/// The first thing in which two turrets differ.
fn criterion(one: &Turret, other: &Turret) -> Criterion {
    if one.power != other.power {
        Criterion::Power
    } else if one.last_attack != other.last_attack {
        Criterion::Recency
    } else if one.pos.row + one.pos.col != other.pos.row + other.pos.col {
        Criterion::Diagonal
    } else {
        Criterion::Column
    }
}

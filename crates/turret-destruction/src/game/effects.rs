//! What a turn does: the damage, and then the repair.

use gridwalk::Pos;
use puzzle_rules::Context;

use super::duel::{Duel, Fate};
use super::state::Game;
use crate::rule::{BOMB, BOOST, BROKEN, HIGH_POWER, LASER, REPAIR, TIE_RECENCY};
use crate::{Hit, Weapon};

/// The target loses the attacker's power. Those on the path or in the splash lose half, rounded down.
pub(super) fn attack(game: &mut Game, duel: &Duel, weapon: &Weapon, cx: &Context) -> Vec<Hit> {
    let (attacker, target) = duel.ends();
    let full = cx.decide(BOOST, duel.power, [("boost-not-in-damage", duel.power - duel.boost)]);
    let half = full.div_euclid(2);
    let (direct, bystanders, grazing) = match weapon {
        Weapon::Laser(path) => (
            cx.decide(
                LASER,
                full,
                [("laser-misses-target", 0), ("laser-grazes-target", full + half)],
            ),
            &path[cx.decide(LASER, 1, [("laser-grazes-attacker", 0)])..path.len() - 1],
            cx.decide(
                LASER,
                half,
                [("path-unhurt", 0), ("path-fully-hurt", full), ("path-rounded-up", full - half)],
            ),
        ),
        Weapon::Bomb(splash) => (
            cx.decide(
                BOMB,
                full,
                [
                    ("bomb-misses-target", 0),
                    ("bomb-grazes-target", full + half),
                    ("bomb-hits-twice", 2 * full),
                ],
            ),
            &splash[..],
            cx.decide(
                BOMB,
                half,
                [
                    ("splash-harmless", 0),
                    ("splash-in-full", full),
                    ("splash-rounded-up", full - half),
                ],
            ),
        ),
    };
    let direct =
        if matches!(duel.on_itself, Some(Fate::Unhurt | Fate::Stopped)) { 0 } else { direct };

    let blows = [(target, direct)].into_iter().chain(bystanders.iter().map(|&pos| (pos, grazing)));
    let hits = blows.filter_map(|(pos, damage)| hit(game, duel, pos, damage, cx)).collect();
    game.power[attacker] -= cx.decide(BOOST, 0, [("boost-wears-off", duel.boost)]);
    hits
}

/// Damages a turret, unless it is broken already.
fn hit(game: &mut Game, duel: &Duel, pos: Pos, damage: i32, cx: &Context) -> Option<Hit> {
    let power = Some(game.power[pos]).filter(|&power| (duel.is_alive)(power))?;
    cx.note(BROKEN, "exactly-zero", power == damage);
    game.power[pos] = power.saturating_sub(damage).clamp(-MOST_POWER, MOST_POWER);
    if cx.errs(TIE_RECENCY, "victims-stamped") {
        game.last_attack[pos] = game.turn;
    }
    Some(Hit { pos, power: power.max(0) as u32, damage: damage.max(0) as u32 })
}

/// No game by the rules comes near it, but where a negative power attacks, powers can double each turn.
const MOST_POWER: i32 = i32::MAX / 4;

/// Each living turret that neither attacked nor was hit gains 1.
pub(super) fn repair(
    game: &mut Game,
    duel: &Duel,
    weapon: &Weapon,
    hits: &[Hit],
    cx: &Context,
) -> Vec<Pos> {
    let (attacker, target) = duel.ends();
    let [target_forgotten, others_forgotten] = match weapon {
        Weapon::Laser(_) => ["laser-target-repaired", "path-repaired"],
        Weapon::Bomb(_) => ["bomb-target-repaired", "splash-repaired"],
    }
    .map(|mistake| cx.errs(REPAIR, mistake));

    if !cx.errs(REPAIR, "marks-kept") {
        game.involved.fill(false);
    }
    game.involved[attacker] |= !cx.errs(REPAIR, "attacker-repaired");
    for hit in hits {
        game.involved[hit.pos] |=
            !if hit.pos == target { target_forgotten } else { others_forgotten };
    }

    let is_due = cx.decide(
        REPAIR,
        duel.is_alive,
        [("nobody-repaired", |_| false), ("broken-repaired", |_| true)],
    );
    let most = cx.decide(HIGH_POWER, i32::MAX, [("repair-capped", 5000)]);
    let repaired: Vec<_> =
        game.power.find_all(|&power| is_due(power)).filter(|&pos| !game.involved[pos]).collect();
    repaired.iter().for_each(|&pos| game.power[pos] = most.min(game.power[pos] + 1));
    cx.note(REPAIR, "turret-repaired", !repaired.is_empty());
    repaired
}

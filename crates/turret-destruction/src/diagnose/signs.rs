//! The ways of breaking a rule that a program's own board can show.

use puzzle_harness::check::Cause::{Choice, Missing, Write};
use puzzle_harness::check::Sign;
use puzzle_harness::phrase;

pub(super) const PLAYS_ON: Sign =
    Sign::new("last-turret", Choice, phrase!("It played a turn with only one turret left."));
pub(super) const STOPS_EARLY: Sign =
    Sign::new("last-turret", Choice, phrase!("It stopped while two turrets or more were left."));
pub(super) const TURN_TOO_MANY: Sign =
    Sign::new("last-turret", Choice, phrase!("It played one turn more than K."));
pub(super) const TURN_TOO_FEW: Sign =
    Sign::new("last-turret", Choice, phrase!("It played one turn fewer than K."));
pub(super) const STOPS_AT_TIE: Sign = Sign::new(
    "tie-position",
    Choice,
    phrase!("With all powers equal, it stopped as if one turret were both weakest and strongest."),
);
pub(super) const HIGH_POWER: Sign = Sign::new(
    "high-power",
    Choice,
    phrase!("It chose wrongly once even the weakest turret had 5,000 or more."),
);

pub(super) const BROKEN_ACTS: Sign =
    Sign::new("broken", Choice, phrase!("It took a broken turret for a living one."));
pub(super) const RECENCY: Sign = Sign::new(
    "tie-recency",
    Choice,
    phrase!("It settled a tie in power without the right regard to who attacked last."),
);
pub(super) const POSITION: Sign =
    Sign::new("tie-position", Choice, phrase!("It settled a tie for the wrong position."));
pub(super) const NOT_BY_POWER: Sign = Sign::new(
    "tie-position",
    Choice,
    phrase!("It let a tie-break count although the powers differ."),
);
pub(super) const SELF_TARGET: Sign = Sign::new(
    "self-target",
    Choice,
    phrase!("The boost made the attacker the strongest, and it was taken for the target."),
);

pub(super) const WRONG_BOOST: Sign =
    Sign::new("boost", Write, phrase!("The attacker did not gain just N + M."));
pub(super) const NO_BOOST: Sign =
    Sign::new("boost", Missing, phrase!("The attacker did not keep its boost."));
pub(super) const UNBOOSTED_DAMAGE: Sign =
    Sign::new("boost", Write, phrase!("The damage was the attacker's power before its boost."));

pub(super) const LASER_DAMAGE: Sign =
    Sign::new("laser", Write, phrase!("The laser did the wrong damage."));
pub(super) const LASER_MISSES: Sign =
    Sign::new("laser", Missing, phrase!("The laser missed a turret that it reaches."));
pub(super) const LASER_STRAYS: Sign = Sign::new(
    "laser",
    Write,
    phrase!("The laser hurt a turret that is not between the attacker and the target."),
);
pub(super) const LASER_THROUGH_BROKEN: Sign =
    Sign::new("laser", Choice, phrase!("The laser went through a broken turret."));
pub(super) const NEEDLESS_BOMB: Sign =
    Sign::new("laser", Choice, phrase!("It threw a bomb although a laser has a path."));
pub(super) const OTHER_ROUTE: Sign = Sign::new(
    "laser-route",
    Choice,
    phrase!("The laser took another path than the first of the shortest."),
);
pub(super) const NO_DETOUR: Sign =
    Sign::new("laser-route", Choice, phrase!("It threw a bomb although a laser can go round."));
pub(super) const LASER_STOPS_AT_EDGE: Sign =
    Sign::new("laser-wrap", Choice, phrase!("It did not find the path that crosses an edge."));

pub(super) const BOMB_DAMAGE: Sign =
    Sign::new("bomb", Write, phrase!("The bomb did the wrong damage."));
pub(super) const BOMB_MISSES_TARGET: Sign =
    Sign::new("bomb", Missing, phrase!("The bomb missed its target."));
pub(super) const SPLASH_MISSES: Sign =
    Sign::new("bomb", Missing, phrase!("The splash missed a neighbour of the target."));
pub(super) const SPLASH_STRAYS: Sign = Sign::new(
    "bomb",
    Write,
    phrase!("The splash hurt a turret that is no neighbour of the target."),
);
pub(super) const SPLASH_STOPS_AT_EDGE: Sign =
    Sign::new("bomb-wrap", Missing, phrase!("The splash missed a neighbour across an edge."));
pub(super) const SPLASH_WRAPS_WRONGLY: Sign = Sign::new(
    "bomb-wrap",
    Write,
    phrase!("The splash came down in the wrong place where it crosses an edge."),
);
pub(super) const HURTS_ATTACKER: Sign =
    Sign::new("bomb-spares-attacker", Write, phrase!("The splash hurt the attacker."));

pub(super) const NOT_REPAIRED: Sign = Sign::new(
    "repair",
    Missing,
    phrase!("A turret that had no part in the turn was not repaired."),
);
pub(super) const REPAIRS_INVOLVED: Sign =
    Sign::new("repair", Write, phrase!("A turret that attacked or was hit was repaired."));
pub(super) const REPAIRS_BROKEN: Sign =
    Sign::new("repair", Write, phrase!("A broken turret was repaired."));
pub(super) const REPAIRS_TOO_MUCH: Sign =
    Sign::new("repair", Write, phrase!("A turret gained more than 1."));

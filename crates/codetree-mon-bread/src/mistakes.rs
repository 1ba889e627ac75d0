//! The rules by name, what people do in their place, and the situations that show it.

use gridwalk::{Bfs, Dir, Pos};
use puzzle_rules::{Context, Rule, SIZE};

use crate::rules::*;

const STEP: Rule = Rule::new(
    "step: Each person takes one step of a shortest path to their store, through cells that are not \
     closed: up, left, right or down, in that order among equals.",
    "a path that is kept after a cell of it has closed; Manhattan distance; another order of steps",
);
const CAMP_CHOICE: Rule = Rule::new(
    "camp-choice: Person t appears on the free camp with the shortest path to their store: among \
     equals the smallest row, and then the smallest column.",
    "taking the first camp that a search meets; Manhattan distance",
);
pub(crate) const CAMP_CLOSES: Rule = Rule::new(
    "camp-closes: A camp closes for good when someone appears on it.",
    "only striking it from the list of camps; opening it again when its person leaves",
);
pub(crate) const STORE_CLOSES: Rule = Rule::new(
    "store-closes: Once all have moved, each store whose person has arrived closes.",
    "closing it in the loop that moves people; not letting someone step off a closed cell",
);
const ORDER: Rule = Rule::new(
    "order: In each minute people move, then stores close, and then the next person appears.",
    "closing stores and camps together at the end; moving someone who has just appeared",
);

pub(crate) fn steps(right: [Dir; 4], cx: &Context) -> [Dir; 4] {
    let wrong =
        [("clockwise: steps were tried clockwise", [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT])];
    cx.decide(STEP, right, wrong)
}

/// Someone has begun `path`, and so far these stores have been `reached` in this minute.
pub(crate) fn after_step(path: &[Pos], reached: &[Pos], ways: &mut Bfs, cx: &Context) {
    let (store, steps) = (path[path.len() - 1], path.len() as u32 - 1);
    let crosses = path.iter().any(|pos| *pos != store && reached.contains(pos));
    cx.note(STEP, "detour: someone must go around a closed cell", steps > path[0].manhattan(store));
    cx.note(STORE_CLOSES, "crosses: a path crosses a store that is about to close", crosses);
    cx.measure(SIZE, "path-length: someone's path is long", path.len());
    if cx.errs(STORE_CLOSES, "closed-at-once: a store closed before the others had moved") {
        ways.set_open(store, steps > 1);
    }
}

pub(crate) fn camp(right: Option<Pos>, store: Pos, state: &mut State, cx: &Context) -> Option<Pos> {
    let by_air = state.free.find_all(|&is_free| is_free).min_by_key(|camp| camp.manhattan(store));
    let by_column = state.nearest_camp(store, |camp| Pos::new(camp.col, camp.row));
    let last = state.nearest_camp(store, |camp| Pos::new(-camp.row, -camp.col));
    let first_met = state.nearest_camp(store, |_| Pos::new(0, 0));
    let closes = !state.reached.is_empty();
    cx.note(CAMP_CHOICE, "tied: several camps are nearest to a store", last != right);
    cx.note(ORDER, "closes-then-appears: a store closes as someone appears", closes);
    if cx.errs(ORDER, "closed-late: a store closed only after the next person had appeared") {
        let mut earlier = state.clone();
        state.reached.iter().for_each(|&store| earlier.ways.set_open(store, true));
        return earlier.nearest_camp(store, |camp| camp);
    }
    let wrong = [
        ("camp-by-manhattan: the camp were chosen by Manhattan distance", by_air),
        ("column-before-row: a tie of camps went by the column before the row", by_column),
        ("first-camp-met: the first camp that a search from the store meets were taken", first_met),
    ];
    cx.decide(CAMP_CHOICE, right, wrong)
}

//! `puzzle_harness::trace`

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::Puzzle;
use puzzle_harness::trace::{
    Cell, Effects, Feature, Flag, Mark, Scene, Story, Tone, Trace, Value, grid_json, json, place,
    place_json,
};

use crate::claims::Data;
use crate::puzzle::Least;

impl Trace for Least {
    type Turn = Scene;
    const LEGEND: &'static [Mark] = &[];
    const SHADE: &'static str = "";

    fn story(&self, _: Option<&str>) -> Result<Story<Scene>, String> {
        Err(String::new())
    }

    fn scene(&self, turn: &Scene) -> Scene {
        turn.clone()
    }

    fn json(_: &Scene) -> Value {
        json!({ "turn": 1 })
    }
}

fn members<P: Trace>() {
    let _: &'static str = <P as Puzzle>::NAME;
    let _: (&'static [Mark], &'static str, Option<Flag>) = (P::LEGEND, P::SHADE, P::FLAG);
    let _: &'static [Feature] = P::LANDMARKS;
    let _: fn(&P, Option<&str>) -> Result<Story<P::Turn>, String> = P::story;
    let _: fn(&P, &P::Turn) -> Scene = P::scene;
    let _: fn(&P::Turn) -> Value = P::json;
    let _: fn(&P, &P::Turn) -> Effects = P::effects;
    let _: fn() -> Vec<(Feature, String)> = P::features;
    let _: fn() -> String = P::score_name;
    let _: fn(&Scene) -> Option<String> = P::flag_of;
}

has_only_fields!(Cell { value: i32, mark: Option<char>, shaded: bool });
has_only_fields!(Flag { name: &'static str, value: &'static str, help: &'static str });
has_only_fields!(Mark { symbol: char, meaning: &'static str, tone: Tone });
has_only_fields!(Scene { cells: Grid<Cell>, arrows: Vec<(Pos, Dir)>, sentences: Vec<String> });
has_only_fields!(Story<u8> { opening: Scene, turns: Box<dyn Iterator<Item = u8>>, answer: i64, facts: Value });
has_fields!(Effects { is_lobbed: bool, ruins: Vec<(Pos, u32)> });

implements!(Cell, Effects: Default);
implements!(Effects, Scene: Data);
implements!(Cell, Flag, Mark: Data + Copy);
implements!(Feature, Tone: Data + Copy + Eq);
implements!(Story<u8>: Unpin);

const _: [Feature; 6] = [
    Feature::Mark('A'),
    Feature::Shade,
    Feature::Arrow,
    Feature::Lob,
    Feature::Ruin,
    Feature::Wall,
];
const _: [Tone; 5] = [Tone::Actor, Tone::Target, Tone::Harm, Tone::Gain, Tone::Plain];

const _: fn(Pos) -> String = place;
const _: fn(Pos) -> serde_json::Value = place_json;

fn functions<T: Clone + Into<Value>>() {
    let _: fn(&Grid<T>) -> Value = grid_json::<T>;
}

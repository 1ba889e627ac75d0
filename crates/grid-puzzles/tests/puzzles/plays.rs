//! A solver, a check and a trace each get through a game in a way of their own. All come to one state.

use puzzle_harness::kit::{Context, Input, Kit, Rng, Scale};

const DRAFTS: usize = 20;

fn assert_one_game<K: Kit>() {
    let rng = &mut Rng::with_seed(1);
    let drafts = (0..DRAFTS).map(|_| K::draft(rng, Scale::Medium));
    let cases = drafts.filter_map(|numbers| K::read(&mut Input::new(&numbers, true)).ok());
    let (silent, heard) = (&Context::default(), &Context::default().heard_by(&|_| ()));
    for case in cases.filter(|case| case.solve().is_ok()) {
        let start = case.pick_game(None).ok().unwrap();
        let (mut solved, mut checked) = (start.clone(), start.clone());
        for turns in 1.. {
            let goes_on = case.turn(&mut solved, silent).is_some();
            assert_eq!(case.turn(&mut checked, heard).is_some(), goes_on, "{}", K::NAME);
            let mut traced = start.clone();
            let skipped = case.skip(&mut traced, turns, silent);
            assert_eq!(skipped == turns, goes_on, "{}", K::NAME);
            for other in [&checked, &traced] {
                let differences = case.describe(&solved).differences(&case.describe(other));
                assert_eq!(differences, [], "{}, turn {turns}", K::NAME);
            }
            if !goes_on {
                break;
            }
        }
    }
}

#[test]
fn each_puzzle_has_one_game_however_it_is_played() {
    assert_one_game::<castle_defense::Board>();
    assert_one_game::<turret_destruction::Board>();
    assert_one_game::<royal_knight_duel::Duel>();
    assert_one_game::<rudolph_rebellion::Rebellion>();
    assert_one_game::<maze_runner::Escape>();
    assert_one_game::<magical_forest_exploration::Exploration>();
    assert_one_game::<ancient_ruin_exploration::Dig>();
    assert_one_game::<codetree_mon_bread::Town>();
}

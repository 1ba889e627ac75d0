//! What holds for all the puzzles. It is one executable, so that each puzzle is compiled and drafted once.

mod claims;
mod cli;
mod input;
mod shape;
mod states;
mod turns;

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use puzzle_check::{Pool, Subject};
use puzzle_harness::kit::{Kit, subject};

/// A puzzle as a check meets it, and its pool for this `seed`.
fn drafted<K: Kit>(seed: u64) -> &'static (Box<dyn Subject>, Pool) {
    type Drafted = OnceLock<(Box<dyn Subject>, Pool)>;
    static ALL: Mutex<BTreeMap<(&str, u64), &Drafted>> = Mutex::new(BTreeMap::new());
    let slot =
        *ALL.lock().unwrap().entry((K::NAME, seed)).or_insert_with(|| Box::leak(Box::default()));
    slot.get_or_init(|| {
        let subject = subject::<K>();
        let pool = Pool::new(&*subject, seed).unwrap();
        (subject, pool)
    })
}

//! The people as pieces, among the camps and the stores.

use puzzle_harness::kit::{Describe, Look, Piece, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::rules::{State, Town};

const PERSON: Sign = Sign::new("person", Look::Piece, Tone::Actor, "P");
const STORE: Sign = Sign::new("store", Look::Mark, Tone::Gain, "s");
const CAMP: Sign = Sign::new("camp", Look::Mark, Tone::Effect, "c");
const CLOSED: Sign = Sign::new("closed", Look::Solid, Tone::Plain, "#");

impl Describe for Town {
    const LEGEND: &[Sign] = &[PERSON, STORE, CAMP, CLOSED, Sign::MOVE];

    fn describe(&self, state: &State) -> Snapshot {
        let taken = self.camps.positions().filter(|&pos| self.camps[pos] && !state.free[pos]);
        Snapshot::new(self.camps.rows(), self.camps.cols())
            .pieces((1..).zip(&state.people).map(|(number, &at)| Piece::new(PERSON, number, at)))
            .scenery(STORE, self.stores.iter().copied())
            .scenery(CAMP, state.free.find_all(|&is_free| is_free))
            .scenery(CLOSED, taken)
    }

    fn narrate(&self, (): &(), [before, after]: [&State; 2], story: &mut Story) {
        for (person, (&to, &store)) in (1..).zip(after.people.iter().zip(&self.stores)) {
            match before.people.get(person - 1) {
                None => story.say(say!("appears", person, to, store)),
                Some(&from) if from == store => {}
                Some(_) if to == store => story.say(say!("arrives", person, to)),
                Some(_) => story.say(say!("steps", person, to, store)),
            }
        }
    }
}

//! Up to 64 games at once, each in one bit (a lane) of a word.
//!
//! An enemy is the set of lanes in which it still lives, and a column the set of lanes with an
//! archer there. On each turn a column walks its list: an enemy is shot in the lanes where it lives
//! and the archer has no target yet. That is the plain game in every lane, as the shots land only
//! after all columns have aimed. One walk serves every placement that shares the column.

use super::field::{Field, Sighting};

pub(super) const LANES: usize = 64;

/// A set of games.
type Lanes = u64;

/// The kills of every lane, in binary: word `i` holds bit `i` of each count.
#[derive(Default)]
pub(super) struct Kills([Lanes; 9]);

impl Kills {
    fn add_one(&mut self, mut carry: Lanes) {
        for bits in &mut self.0 {
            (*bits, carry) = (*bits ^ carry, *bits & carry);
        }
    }

    pub(super) fn of(&self, lane: usize) -> u32 {
        self.0.iter().rev().fold(0, |count, bits| 2 * count + (bits >> lane & 1) as u32)
    }

    /// The highest count, and the first lane that has it.
    pub(super) fn most(&self) -> (u32, usize) {
        let narrow = |best: Lanes, bits: &Lanes| if best & bits == 0 { best } else { best & bits };
        let lane = self.0.iter().rev().fold(Lanes::MAX, narrow).trailing_zeros() as usize;
        (self.of(lane), lane)
    }
}

/// A column that has an archer in some lane.
struct Post {
    lanes: Lanes,
    /// Everything before this place in the lists is gone in all of these lanes.
    front: usize,
}

pub(super) struct Batch<'a> {
    field: &'a Field,
    /// The lists made so far, end to end, and where each column's begins.
    lists: Vec<Sighting>,
    list_of: Vec<Option<usize>>,
    slots: Vec<u16>,
    manned: Vec<Lanes>,
    posts: Vec<Post>,
    alive: Vec<Lanes>,
    shots: Vec<(u16, Lanes)>,
}

impl<'a> Batch<'a> {
    pub(super) fn new(field: &'a Field) -> Self {
        Self {
            field,
            lists: Vec::with_capacity(1024),
            list_of: vec![None; field.cols],
            slots: Vec::new(),
            manned: vec![0; field.cols],
            posts: Vec::with_capacity(field.cols),
            alive: vec![0; field.enemies() as usize],
            shots: vec![(0, 0); 3 * LANES + 1],
        }
    }

    /// Plays a game for each of `placements`, which have up to three archers each.
    pub(super) fn play<const ARCHERS: usize>(&mut self, placements: &[[usize; ARCHERS]]) -> Kills {
        for (lane, placement) in placements.iter().enumerate() {
            placement.iter().for_each(|&col| self.manned[col] |= 1 << lane);
        }
        self.posts.clear();
        for (col, lanes) in self.manned.iter_mut().enumerate().filter(|(_, lanes)| **lanes != 0) {
            let front = *self.list_of[col].get_or_insert_with(|| {
                let start = self.lists.len();
                self.field.list(col, &mut self.lists, &mut self.slots);
                start
            });
            self.posts.push(Post { lanes: std::mem::take(lanes), front });
        }
        self.alive.fill(Lanes::MAX);
        (0..self.field.rows).for_each(|turn| self.take_turn(turn as u8));

        let mut kills = Kills::default();
        self.alive
            .iter()
            .filter(|&&alive| alive != Lanes::MAX)
            .for_each(|alive| kills.add_one(!alive));
        kills
    }

    fn take_turn(&mut self, turn: u8) {
        let (alive, shots, mut fired) = (&mut self.alive[..], &mut self.shots[..], 0);
        for post in &mut self.posts {
            let mut aiming = post.lanes;
            for seen in self.lists[post.front..].iter().take_while(|seen| seen.arrives <= turn) {
                let on_board = if turn <= seen.leaves { Lanes::MAX } else { 0 };
                let shot = aiming & alive[usize::from(seen.enemy)] & on_board;
                // While all lanes still aim, this enemy is gone, or about to be, in all of them.
                post.front += usize::from(aiming == post.lanes);
                shots[fired] = (seen.enemy, shot);
                fired += usize::from(shot != 0);
                aiming ^= shot;
                if aiming == 0 {
                    break;
                }
            }
        }
        for &(enemy, lanes) in &shots[..fired] {
            alive[usize::from(enemy)] &= !lanes;
        }
    }
}

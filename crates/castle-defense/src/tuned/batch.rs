//! A batch of games on a board of any size, each in one lane.
//!
//! An enemy is the set of lanes in which it still lives, and a column the set of lanes with an
//! archer there. On each turn a column walks its list: an enemy is shot in the lanes where it lives
//! and the archer has no target yet. That is the whole game in every lane, as the shots land only
//! after all columns have aimed. One walk serves every placement that shares the column.

use std::hint::select_unpredictable;

use super::field::{Field, NEVER, Sighting};
use super::limits::MAX_ROWS;
use crate::Placement;

type Lanes = super::lanes::Lanes<1>;
pub(super) const LANES: usize = Lanes::COUNT;

/// Enough bits for three kills on every turn.
const COUNT_BITS: usize = (3 * MAX_ROWS).ilog2() as usize + 1;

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
    manned: Vec<Lanes>,
    posts: Vec<Post>,
    alive: Vec<Lanes>,
    /// Each archer of each game fires once a turn at most, and one more entry is room to write in.
    shots: Vec<(u16, Lanes)>,
}

impl<'a> Batch<'a> {
    pub(super) fn new(field: &'a Field) -> Self {
        Self {
            field,
            lists: Vec::new(),
            list_of: vec![None; field.cols],
            manned: vec![Lanes::NONE; field.cols],
            posts: Vec::with_capacity(field.cols),
            alive: vec![Lanes::NONE; field.enemies() as usize],
            shots: vec![(0, Lanes::NONE); 3 * LANES + 1],
        }
    }

    /// Where the list of `col` begins. It is made on first use.
    fn list(&mut self, col: usize) -> usize {
        *self.list_of[col].get_or_insert_with(|| self.field.list(col, &mut self.lists))
    }

    /// The kills of an archer on its own: it takes its list in order, one enemy a turn, and misses
    /// those that have left by then.
    pub(super) fn solo_kills(&mut self, col: usize) -> u32 {
        let start = self.list(col);
        let (mut turn, mut kills) = (0, 0);
        for seen in self.lists[start..].iter().take_while(|seen| seen.arrives != NEVER) {
            let in_time = turn <= seen.leaves;
            turn = turn.max(seen.arrives) + u8::from(in_time);
            kills += u32::from(in_time);
        }
        kills
    }

    /// Plays a game for each of `placements`. Returns the most kills, and the first lane with them.
    pub(super) fn play(&mut self, placements: &[Placement]) -> (u32, usize) {
        for (lane, placement) in placements.iter().enumerate() {
            placement.iter().for_each(|&col| self.manned[col].insert(lane));
        }
        self.posts.clear();
        for col in 0..self.field.cols {
            let lanes = std::mem::replace(&mut self.manned[col], Lanes::NONE);
            if !lanes.is_empty() {
                let front = self.list(col);
                self.posts.push(Post { lanes, front });
            }
        }
        self.alive.fill(Lanes::ALL);
        (0..self.field.rows).for_each(|turn| self.take_turn(turn as u8));
        let shot_somewhere = self.alive.iter().filter(|&&alive| alive != Lanes::ALL);
        let (kills, lanes) = Lanes::ALL.most_dead::<COUNT_BITS>(shot_somewhere);
        (kills, lanes.first())
    }

    fn take_turn(&mut self, turn: u8) {
        let (alive, shots, mut fired) = (&mut self.alive[..], &mut self.shots[..], 0);
        for post in &mut self.posts {
            let (mut aiming, mut front) = (post.lanes, post.front);
            for seen in self.lists[post.front..].iter().take_while(|seen| seen.arrives <= turn) {
                let hits = aiming & alive[usize::from(seen.enemy)];
                let shot = select_unpredictable(turn <= seen.leaves, hits, Lanes::NONE);
                // While all lanes still aim, this enemy is gone, or about to be, in all of them.
                front += usize::from(aiming == post.lanes);
                shots[fired] = (seen.enemy, shot);
                fired += usize::from(!shot.is_empty());
                aiming = aiming ^ shot;
                if aiming.is_empty() {
                    break;
                }
            }
            post.front = front;
        }
        for &(enemy, lanes) in &shots[..fired] {
            let alive = &mut alive[usize::from(enemy)];
            *alive = *alive & !lanes;
        }
    }
}

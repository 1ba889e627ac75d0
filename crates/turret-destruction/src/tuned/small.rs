//! Boards that fit in a few words, as the judge's do. Their lasers are gridwalk's [`Routes`].

use gridwalk::{Dir, Edges, Grid, Pos, Routes};

use super::roster::{Extremes, Key};
use super::{Arena, Slot};

pub(super) struct SmallArena<K, const WORDS: usize> {
    routes: Routes<WORDS>,
    cols: usize,
    /// The eight neighbours of each cell.
    around: Vec<[u8; 8]>,
    /// In reading order, and then broken turrets. Any byte is a valid index.
    keys: [K; 256],
}

impl<K: Key, const WORDS: usize> SmallArena<K, WORDS> {
    /// `None` if the board does not fit.
    pub(super) fn new(powers: &Grid<u32>) -> Option<Self> {
        // Dir::FOUR is the laser's order: right, down, left, up.
        let routes = Routes::new(powers, Dir::FOUR, Edges::Wrapping, |&power| power > 0)?;
        let around = |pos| Dir::EIGHT.map(|dir| powers.index_of(powers.wrap(pos + dir)) as u8);
        let around = powers.positions().map(around).collect();
        Some(Self { routes, cols: powers.cols(), around, keys: [K::BROKEN; 256] })
    }
}

/// A slot is a place in reading order, which fits in a byte on any board that `Routes` takes.
impl<K: Key, const WORDS: usize> Arena<K> for SmallArena<K, WORDS> {
    fn slot(&self, pos: Pos) -> Slot {
        (pos.row as usize * self.cols + pos.col as usize) as Slot
    }

    fn get(&self, slot: Slot) -> K {
        self.keys[usize::from(slot as u8)]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, key: K) {
        self.keys[usize::from(slot as u8)] = key;
    }

    #[inline(always)]
    fn remove(&mut self, slot: Slot) {
        self.set(slot, K::BROKEN);
        self.routes.set_open(slot as u8, false);
    }

    #[inline(always)]
    fn extremes(&mut self) -> Extremes<K> {
        // As many cells as the words have bits: a length that the compiler knows, and so unrolls.
        Extremes::of(&self.keys[..u64::BITS as usize * WORDS])
    }

    #[inline(always)]
    fn graze(&mut self, attacker: Slot, target: Slot, loss: K) {
        let keys = &mut self.keys;
        let hit = |cell| keys[usize::from(cell)] = keys[usize::from(cell)] - loss;
        if !self.routes.walk(attacker as u8, target as u8, hit) {
            // Hitting all eight and putting the attacker back needs no branch.
            let spared = self.get(attacker);
            for cell in self.around[usize::from(target)].map(usize::from) {
                self.keys[cell] = (self.keys[cell] - loss).max(K::BROKEN);
            }
            self.set(attacker, spared);
        }
    }
}

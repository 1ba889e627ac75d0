//! Regions, by a search from each.

use crate::bfs::Stop;
use crate::{Bfs, Pos};

impl Bfs {
    /// The open cells, grouped by which can reach each other. Groups are in the reading order of
    /// their first cells. With a move that no other undoes, a cell joins the first group to reach it.
    #[deprecated = "use `Regions::members`, which is faster"]
    pub fn components(&mut self) -> Vec<Vec<Pos>> {
        self.components_by(|_, _| true)
    }

    /// Like [`components`](Self::components), taking only the steps `(from, to)` that are `joined`.
    #[deprecated = "use `Regions::members`, which is faster"]
    pub fn components_by(&mut self, mut joined: impl FnMut(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
        let (wave, mut groups) = (&mut self.wave, Vec::new());
        wave.clear();
        for first in wave.layout.size.positions() {
            let (node, earlier) = (wave.layout.node_on_board(first), wave.log().len());
            if wave.is_free(node) {
                wave.add_source(node);
                wave.expand_if(Stop { depth: u32::MAX, goal: None }, |from, to, _| {
                    joined(from, to)
                });
                groups.push(wave.cells_from(earlier).map(|(pos, _)| pos).collect());
            }
        }
        groups
    }
}

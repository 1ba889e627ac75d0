//! What a search remembers when a path is wanted.

/// States in the order of their visits, each with the visit that led to it.
pub(super) struct SearchTree<S>(Vec<(S, u32)>);

/// The parent of a source.
pub(super) const NO_PARENT: u32 = u32::MAX;

/// The number of the visit that comes after `earlier` others.
#[inline]
pub(super) fn visit_number(earlier: usize) -> u32 {
    assert!(earlier < NO_PARENT as usize, "too many states");
    earlier as u32
}

impl<S: Clone> SearchTree<S> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// The number of the next visit.
    pub(super) fn len(&self) -> u32 {
        visit_number(self.0.len())
    }

    pub(super) fn push(&mut self, state: S, parent: u32) {
        self.0.push((state, parent));
    }

    pub(super) fn state(&self, visit: u32) -> &S {
        &self.0[visit as usize].0
    }

    /// The states from a source to `visit`.
    pub(super) fn path_to(&self, mut visit: u32) -> Vec<S> {
        let mut path = Vec::new();
        while let Some((state, parent)) = self.0.get(visit as usize) {
            path.push(state.clone());
            visit = *parent;
        }
        path.reverse();
        path
    }
}

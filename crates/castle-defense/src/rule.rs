//! The id of each rule.

pub(crate) const RANGE: &str = "range";
pub(crate) const NEAREST: &str = "nearest";
pub(crate) const LEFTMOST: &str = "leftmost";
pub(crate) const SIMULTANEOUS: &str = "simultaneous";
pub(crate) const ADVANCE: &str = "advance";
pub(crate) const PLACEMENT: &str = "placement";
pub(crate) const SHAPE: &str = "shape";
pub(crate) const SIZE: &str = "size";

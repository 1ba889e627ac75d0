//! Each puzzle as a careful contestant solves it: flat arrays, no allocation in a turn, no tricks.
//! The tuned solvers' speed is quoted against these.

mod castle;
mod turret;

pub use castle::castle;
pub use turret::turret;

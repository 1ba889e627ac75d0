#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bfs;
mod bitgrid;
mod die;
mod edit;
mod explore;
mod flood;
mod grid;
mod lines;
mod pos;
mod rect;
mod regions;
mod routes;
mod scanner;
mod search;
mod size;
mod text;
mod transform;
mod whole_input;

pub use bfs::{Bfs, Condition, Edges, Goal, Walk};
pub use bitgrid::BitGrid;
pub use die::Die;
pub use explore::{
    BreadthFirst, CellState, CheapestFirst, Explorer, Next, PricedNext, StateStore, explore,
};
pub use flood::Flood;
pub use grid::Grid;
pub use pos::{Dir, Pos};
pub use rect::Rect;
pub use regions::Regions;
pub use routes::Routes;
pub use scanner::{Scanner, Tuple};
pub use search::{Explores, Search, TooManyPaths, Traversal};
pub use text::{ParseError, paragraphs};
pub use whole_input::InputError;

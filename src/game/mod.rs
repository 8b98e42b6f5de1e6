//! The rules of the game: cells, lattices, problems, and the numbered form that proofs work on.
#![deny(clippy::float_arithmetic, clippy::cast_possible_truncation, clippy::cast_possible_wrap)]

mod cell;
mod family;
mod geometry;
mod instance;
mod jump;
mod lattice;
mod listing;
mod position;
mod problem;
mod problem_json;
mod question;
#[cfg(test)]
mod tests;

pub use cell::{Cell, MAX_COORDINATE, MAX_DIMENSIONS};
pub use family::Family;
pub use geometry::{Geometry, Isometry};
pub use instance::{Budget, Instance, Line};
pub use jump::Jump;
pub use lattice::Lattice;
pub use listing::Listing;
pub use position::Position;
pub use problem::{Goal, MAX_CELLS, Problem};
pub use question::{Condition, FreeStart, Question};

crate::message::plain_words!(Cell, Jump);

//! The rules of the game: cells, lattices, problems, and the numbered form that proofs work on.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod cell;
mod family;
mod geometry;
mod instance;
pub mod json;
mod jump;
mod lattice;
mod listing;
mod mark;
mod messages;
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
pub use mark::Mark;
pub use position::{Position, Standing};
pub use problem::{Goal, MAX_CELLS, Problem};
pub use question::{Condition, Demand, FreeStart, Question};

use crate::error::{Error, Result};

/// A count as this machine holds it. Where the word is too small for it, the work is given up.
pub fn narrowed(number: u64) -> Result<usize> {
    usize::try_from(number).map_err(|_| Error::gave_up(messages::Misfit::BeyondWord { number }))
}

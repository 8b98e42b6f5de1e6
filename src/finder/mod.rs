//! Untrusted methods that look for a solution or for a proof of loss.

pub mod army;
pub mod automaton;
pub mod blocks;
mod draft;
pub mod ends;
pub mod front;
pub mod games;
pub mod islands;
mod linear;
mod messages;
pub mod moves;
mod notebook;
mod ordering;
pub mod pagoda;
pub mod parity;
mod record;
pub mod sat;
pub mod search;
pub mod simplest;
pub mod symmetry;
#[cfg(test)]
mod tests;
pub mod trees;
pub mod window;

use crate::certificate::Loss;
use crate::game::Jump;
pub use draft::Draft;
pub use messages::{Stage, Surrender};
pub use record::Record;

/// What a method found out about a question. Every method gives one of these, or `None`.
#[derive(Clone, Debug)]
pub enum Outcome<Win = Vec<Jump>> {
    Win(Win),
    Loss(Loss),
}

impl<Win> Outcome<Win> {
    /// Changes a win, and leaves a loss as it is.
    pub fn map<Other>(self, change: impl FnOnce(Win) -> Other) -> Outcome<Other> {
        match self {
            Self::Win(win) => Outcome::Win(change(win)),
            Self::Loss(loss) => Outcome::Loss(loss),
        }
    }
}

//! Untrusted methods that look for a solution or for a proof of loss.

pub mod blocks;
mod draft;
pub mod line;
pub mod pagoda;
pub mod sat;
pub mod search;
pub mod symmetry;
mod window;

use crate::certificate::Loss;
use crate::game::Jump;
pub use draft::Draft;

/// What a method found out about a question.
#[derive(Clone, Debug)]
pub enum Outcome {
    Win(Vec<Jump>),
    Loss(Loss),
}

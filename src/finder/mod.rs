//! Untrusted methods that look for a solution or for a proof of loss.

pub mod blocks;
pub mod line;

use crate::certificate::Loss;
use crate::game::Jump;

/// What a method found out about a question.
#[derive(Clone, Debug)]
pub enum Outcome {
    Win(Vec<Jump>),
    Loss(Loss),
}

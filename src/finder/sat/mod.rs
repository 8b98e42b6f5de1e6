//! SAT solving: sweeps that hunt for a win, and complete encodings that can prove a loss.

pub mod complete;
pub mod cubes;
pub mod order;
pub mod portfolio;
pub mod sweeps;
#[cfg(test)]
mod tests;

use crate::encode::{Formula, Model};
use crate::game::{Cell, Instance, Jump};

/// A game that a model describes. Its start is news only where the start was left free.
pub struct Decoded {
    pub start: Vec<Cell>,
    pub jumps: Vec<Jump>,
}

impl Decoded {
    pub fn decode(instance: &Instance, formula: &Formula, model: &Model) -> Self {
        let pegs = instance.cells.iter().zip(&formula.start).filter(|(_, peg)| model.holds(**peg));
        let jumps = formula.decode(model).into_iter().map(|line| instance.jump(line)).collect();
        Self { start: pegs.map(|(cell, _)| *cell).collect(), jumps }
    }
}

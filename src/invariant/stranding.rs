//! A peg that no other can ever come next to stays where it is, so the game cannot end in one peg.
//!
//! Seen from that peg, s^(distance - 1) is a pagoda for the others, and a neighbour weighs 1.

use super::window::{ONE, golden_weight};
use crate::game::{Cell, Geometry, Instance};

/// The table of weights grows with the square of this.
const MOST_CELLS: usize = 256;

/// An upper bound on the weight of a peg on `other`, as seen from a peg on `cell`.
pub fn pull(geometry: Geometry, cell: Cell, other: Cell) -> u128 {
    match geometry.distance(cell, other) {
        0 => 0,
        distance => golden_weight(distance - 1),
    }
}

pub struct Stranding {
    /// For each cell, an upper bound on the weight of a peg on each other cell.
    pub weights: Vec<Vec<u128>>,
}

impl Stranding {
    /// `None` if the goal allows a second peg, or the instance is too large or has no geometry.
    pub fn of(instance: &Instance) -> Option<Self> {
        let geometry = instance.geometry?;
        let seen_from =
            |&peg: &Cell| instance.cells.iter().map(|&other| pull(geometry, peg, other)).collect();
        let applies = *instance.goal.pegs.end() <= 1 && instance.cells.len() <= MOST_CELLS;
        applies.then(|| Self { weights: instance.cells.iter().map(seen_from).collect() })
    }

    /// Whether one of several pegs is out of the others' reach.
    pub fn rules_out(&self, pegs: &[usize]) -> bool {
        let total = |peg: usize| pegs.iter().map(|&other| self.weights[peg][other]).sum::<u128>();
        pegs.len() > 1 && pegs.iter().any(|&peg| total(peg) < ONE)
    }
}

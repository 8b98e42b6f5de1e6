//! The golden-ratio bound, which confines a game on any lattice to a finite window.
//!
//! With s = (sqrt 5 - 1) / 2, the weight s^distance(cell, target) is a pagoda, because s + s^2 = 1.
//! A peg on the target weighs 1, so none gets there from a start that weighs less. Weights are in
//! fixed point and rounded upwards, so an error can only make the window larger.

use itertools::Itertools;

use super::messages::Breach;
use crate::error::{Result, require};
use crate::game::{Cell, Geometry, MAX_CELLS, Problem, Question};
use crate::limits::Limits;

/// The number 1 in fixed point. Sums over 2^23 pegs stay below 2^63.
pub const ONE: u128 = 1 << 40;
/// s in fixed point, rounded upwards.
const GOLDEN: u128 = 679_535_556_992;

/// Upper bounds on the powers of s. The last also bounds every higher power.
const POWERS: [u128; 64] = {
    let mut powers = [ONE; 64];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = (powers[exponent - 1] * GOLDEN).div_ceil(ONE);
        exponent += 1;
    }
    powers
};

/// An upper bound on s^distance, in units of 1 / `ONE`.
pub fn golden_weight(distance: u64) -> u128 {
    POWERS[distance.min(63) as usize]
}

/// Some of a problem's pegs, playing by themselves on its board.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub problem: &'a Problem,
    pub pegs: &'a [Cell],
    geometry: Geometry,
    /// Where the start is free, how many of the pegs take part.
    chosen: Option<usize>,
}

impl<'a> Reach<'a> {
    pub fn of(question: &'a Question) -> Result<Self> {
        let (problem, chosen) = (question.problem(), question.free_start().map(|free| free.pegs));
        Ok(Self { chosen, ..Self::among(problem, problem.pegs())? })
    }

    pub fn among(problem: &'a Problem, pegs: &'a [Cell]) -> Result<Self> {
        let geometry = problem.required_geometry()?;
        Ok(Self { problem, pegs, geometry, chosen: None })
    }

    pub fn directions(self) -> Vec<Cell> {
        self.geometry.directions(self.problem.dimensions())
    }

    /// An upper bound on the pegs' weight as seen from `target`, in units of 1 / `ONE`.
    pub fn potential(self, target: Cell) -> u128 {
        let weights =
            self.pegs.iter().map(|&peg| golden_weight(self.geometry.distance(peg, target)));
        match self.chosen {
            None => weights.sum(),
            Some(count) => weights.k_largest(count.min(self.pegs.len())).sum(),
        }
    }

    pub fn cannot_reach(self, target: Cell) -> bool {
        self.potential(target) < ONE
    }

    /// Checks that no peg can ever leave `window`, which must be in reading order.
    pub fn verify(self, window: &[Cell], limits: &Limits) -> Result<()> {
        let inside = |cell: Cell| window.binary_search(&cell).is_ok();
        require!(window.len() <= MAX_CELLS, Breach::WindowTooLarge { most: MAX_CELLS });
        require!(window.is_sorted_by(|a, b| a < b), Breach::WindowUnordered);
        for &peg in self.pegs {
            require!(inside(peg), Breach::PegOutsideWindow { peg });
        }
        let directions = self.directions();
        for &cell in window {
            require!(self.problem.has_hole(cell), Breach::WindowOffBoard { cell });
            for &direction in &directions {
                let (over, to) = (cell.plus(direction), cell.plus(direction.times(2)));
                if inside(over) && !inside(to) && self.problem.has_hole(to) {
                    limits.spend(self.pegs.len() / 100)?;
                    require!(self.cannot_reach(to), Breach::WindowLeaks { to });
                }
            }
        }
        Ok(())
    }
}

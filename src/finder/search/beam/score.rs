//! How promising a position looks to the beam search. Lower is better.
//!
//! Pegs should be near a focus, in one compact mass, and none should be left by itself. No one
//! blend of these suits every problem, so each attempt draws its own.

use fastrand::Rng;

use super::terrain::{REACH, Terrain};
use crate::finder::search::bits::Bits;
use crate::game::{Instance, Line};

pub struct Score<'a> {
    terrain: &'a Terrain,
    /// What a peg on each cell adds.
    by_cell: Vec<i32>,
    /// What a peg adds, by how much company it has.
    by_company: [i32; 64],
}

/// What a peg means to a cell that is this many steps away.
const COMPANY: [i32; REACH + 1] = [0, 5, 3, 2];

impl<'a> Score<'a> {
    pub fn draw(instance: &Instance, terrain: &'a Terrain, dice: &mut Rng) -> Self {
        let remoteness = terrain.remoteness(instance, dice);
        let steepness = 12.0 * 8_f64.powf(dice.f64());
        let penalty = |squared: f64| (steepness * squared).min(1e6) as i32 + dice.i32(0..=20);
        let by_cell = remoteness.into_iter().map(penalty).collect();
        let decay = 0.74 + 0.08 * dice.f64();
        let by_company =
            std::array::from_fn(|company| (3000.0 * decay.powi(company as i32)) as i32);
        Self { terrain, by_cell, by_company }
    }

    /// Works out how much company a peg would have on each cell.
    pub fn survey<const W: usize>(&self, pegs: &Bits<W>, company: &mut Vec<i32>) {
        company.clear();
        company.resize(self.by_cell.len(), 0);
        pegs.for_each(|peg| self.shift(peg, 1, company));
    }

    /// The score of `result`, given the survey of the position before `line` was played.
    pub fn after<const W: usize>(&self, result: &Bits<W>, line: Line, company: &mut [i32]) -> i64 {
        for (cell, sign) in line.cells().into_iter().zip([-1, -1, 1]) {
            self.shift(cell, sign, company);
        }
        let mut total = 0;
        result.for_each(|peg| {
            total += i64::from(self.by_cell[peg] + self.by_company[company[peg].min(63) as usize])
        });
        for (cell, sign) in line.cells().into_iter().zip([1, 1, -1]) {
            self.shift(cell, sign, company);
        }
        total
    }

    fn shift(&self, peg: usize, sign: i32, company: &mut [i32]) {
        self.terrain.nearby[peg]
            .iter()
            .for_each(|&(cell, steps)| company[cell] += sign * COMPANY[steps]);
    }
}

//! How promising a position looks to the beam search. Lower is better.
//!
//! Pegs should be near a focus, in one compact mass, and none should be left by itself. No one
//! blend of these suits every problem, so each attempt draws its own.

use fastrand::Rng;
use itertools::Itertools;

use super::bits::Bits;
use crate::error::Result;
use crate::game::{Case, Cell, Lattice, Line};
use crate::limits::Limits;

/// What does not change between attempts.
pub struct Terrain {
    lattice: Lattice,
    /// For each cell, the others within three steps, and how far they are.
    nearby: Vec<Vec<(usize, usize)>>,
}

impl Terrain {
    pub fn new(case: &Case, lattice: Lattice, limits: &Limits) -> Result<Self> {
        let directions = lattice.directions(case.cells[0].dimensions());
        let neighbours = |&cell: &Cell| {
            directions.iter().filter_map(|&step| case.number(cell.plus(step))).collect_vec()
        };
        let neighbours = case.cells.iter().map(neighbours).collect_vec();
        let within_reach = |cell: usize| {
            let mut found = vec![(cell, 0)];
            let mut next = 0;
            while let Some(&(at, steps)) = found.get(next).filter(|(_, steps)| *steps < 3) {
                for &other in &neighbours[at] {
                    if found.iter().all(|&(known, _)| known != other) {
                        found.push((other, steps + 1));
                    }
                }
                next += 1;
            }
            limits.spend(found.len() / 8).map(|()| found.split_off(1))
        };
        Ok(Self { lattice, nearby: (0..case.cells.len()).map(within_reach).try_collect()? })
    }
}

pub struct Score<'a> {
    terrain: &'a Terrain,
    /// What a peg on each cell adds.
    by_cell: Vec<i32>,
    /// What a peg adds, by how much company it has.
    by_company: [i32; 64],
}

/// What a peg means to a cell that is this many steps away.
const COMPANY: [i32; 4] = [0, 5, 3, 2];

impl<'a> Score<'a> {
    pub fn draw(case: &Case, terrain: &'a Terrain, dice: &mut Rng) -> Self {
        let dimensions = case.cells[0].dimensions();
        let centre = |cells: &[usize]| -> Vec<f64> {
            let mean = |axis| {
                cells.iter().map(|&c| f64::from(case.cells[c].along(axis))).sum::<f64>()
                    / cells.len() as f64
            };
            (0..dimensions).map(mean).collect()
        };
        let start = centre(&case.start.required);
        let end =
            if case.goal.required.is_empty() { start.clone() } else { centre(&case.goal.required) };
        let pull = dice.f64();
        let between = start.iter().zip(&end).map(|(a, b)| a + (b - a) * pull);
        let focus = between.map(|coordinate| coordinate + dice.f64() - 0.5).collect_vec();
        let steepness = 12.0 * 8_f64.powf(dice.f64());
        let remoteness = |cell: &Cell| {
            let gap = |axis: usize| f64::from(cell.along(axis)) - focus[axis];
            let skew = if terrain.lattice == Lattice::Triangular { gap(0) * gap(1) } else { 0.0 };
            let squared = (0..dimensions).map(|axis| gap(axis).powi(2)).sum::<f64>() - skew;
            (steepness * squared).min(1e6) as i32 + dice.i32(0..=20)
        };
        let by_cell = case.cells.iter().map(remoteness).collect();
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

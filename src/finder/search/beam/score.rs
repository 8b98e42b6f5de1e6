//! How promising a position looks to the beam search. Lower is better.
//!
//! Pegs should be near a focus, in one compact mass, and none should be left by itself. No one
//! blend of these suits every problem, so each attempt draws its own.

use fastrand::Rng;

use super::terrain::{Lanes, Terrain};
use crate::finder::search::bits::Bits;
use crate::game::{Instance, Line};

pub struct Score<'a> {
    terrain: &'a Terrain,
    /// What a peg on each cell adds.
    by_cell: Vec<i32>,
    /// What a peg adds, by how much company it has.
    by_company: [i32; 64],
}

impl<'a> Score<'a> {
    pub fn draw(instance: &Instance, terrain: &'a Terrain, dice: &mut Rng) -> Self {
        let remoteness = terrain.remoteness(instance, dice);
        let steepness = 12.0 * 8_f64.powf(dice.f64());
        let penalty = |squared: f64| (steepness * squared).min(1e6) as i32 + dice.i32(0..=20);
        let by_cell = remoteness.into_iter().map(penalty).collect();
        // Each unit of company leaves this much of a peg's loneliness.
        let decay = 0.74 + 0.08 * dice.f64();
        let by_company =
            std::array::from_fn(|company| (3000.0 * decay.powi(company as i32)) as i32);
        Self { terrain, by_cell, by_company }
    }

    /// Works out how much company a peg would have on each cell.
    pub fn survey<const W: usize>(&self, pegs: &Bits<W>, company: &mut Vec<Lanes>) {
        self.terrain.clear(company);
        pegs.for_each(|peg| self.terrain.shift(peg, u16::wrapping_add, company));
    }

    /// The score of `result`, given the survey of the position before `line` was played.
    pub fn after<const W: usize>(
        &self,
        result: &Bits<W>,
        line: Line,
        survey: &[Lanes],
        company: &mut Vec<Lanes>,
    ) -> i64 {
        survey.clone_into(company);
        self.terrain.shift(line.from, u16::wrapping_sub, company);
        self.terrain.shift(line.over, u16::wrapping_sub, company);
        self.terrain.shift(line.to, u16::wrapping_add, company);
        let mut total = 0;
        result.for_each(|peg| total += self.of_peg(peg, company));
        total
    }

    #[inline]
    fn of_peg(&self, peg: usize, company: &[Lanes]) -> i64 {
        let company = usize::from(company.as_flattened()[peg].min(63));
        i64::from(self.by_cell[peg] + self.by_company[company])
    }
}

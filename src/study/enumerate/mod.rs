//! Every winnable pattern of n pegs on the unbounded board.
//!
//! A pattern wins exactly when undoing a jump gives it from a winnable pattern with one peg fewer.
//! Each generation keeps one key for each pattern, up to translations, rotations and reflections.
//! The line needs no generations, since an automaton knows its patterns.

mod canonical;
mod diagram;
mod generation;
mod key;
mod line;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::game::{Cell, Geometry, Lattice, MAX_DIMENSIONS, Problem};
use crate::job::Job;
use crate::message::Setting;
use crate::study::messages::{Doing, Study};
use canonical::Symmetries;
pub use diagram::diagram;
use generation::Generation;
use key::{Key, Layout, WideKey};

/// The counts are then below 10^12, and so exact for any reader of JSON.
const MOST_PEGS_ON_A_LINE: usize = 1_000_000;
/// The plane has about eight times as many patterns for each further peg: 10^12 at this size.
const MOST_PEGS: usize = 16;

/// Which patterns are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    lattice: Lattice,
    geometry: Geometry,
    dimensions: usize,
    pegs: usize,
}

/// The numbers of winnable patterns. They have no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Up to all the lattice's symmetries.
    pub patterns: u64,
    /// Up to translation.
    pub placements: u64,
}

impl Census {
    pub fn new(lattice: Lattice, dimensions: usize, pegs: usize) -> Result<Self> {
        let most = if dimensions == 1 { MOST_PEGS_ON_A_LINE } else { MOST_PEGS };
        if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
            let fault = Study::Dimensions { most: MAX_DIMENSIONS, found: dimensions };
            return Err(fault.about("dimensions"));
        } else if !lattice.exists_in(dimensions) {
            let lattice = Setting::new("lattice", lattice.name());
            return Err(Study::PlaneLattice { lattice, found: dimensions }.about("dimensions"));
        } else if !(1..=most).contains(&pegs) {
            let dimensions = Setting::new("dimensions", dimensions);
            return Err(Study::Pegs { most, dimensions, found: pegs }.about("pegs"));
        }
        let unlisted = || Study::PatternsWithoutLattice.about("lattice");
        Ok(Self { lattice, geometry: lattice.geometry().ok_or_else(unlisted)?, dimensions, pegs })
    }

    pub fn count(self, job: &Job) -> Result<Counts> {
        Ok(match self.layout().fits_u128(self.pegs) {
            _ if self.dimensions == 1 => line::count(self.pegs, job)?,
            true => self.last_generation::<u128>(job)?.counts(),
            false => self.last_generation::<WideKey>(job)?.counts(),
        })
    }

    /// One problem for each pattern, in an order that does not depend on the number of threads.
    pub fn list(self, job: &Job) -> Result<Box<dyn Iterator<Item = Result<Problem>>>> {
        Ok(match self.layout().fits_u128(self.pegs) {
            _ if self.dimensions == 1 => {
                let lines = line::list(self.pegs, job)?;
                Box::new(lines.map(move |pegs| Problem::new(self.lattice, None, pegs?)))
            }
            true => Box::new(self.problems::<u128>(job)?),
            false => Box::new(self.problems::<WideKey>(job)?),
        })
    }

    fn problems<K: Key>(self, job: &Job) -> Result<impl Iterator<Item = Result<Problem>> + use<K>> {
        let layout = self.layout();
        Ok(self.last_generation::<K>(job)?.into_sorted_keys().map(move |key| {
            let pegs: Vec<Cell> =
                key.unpack(self.pegs, layout).map(|code| layout.cell(code)).collect();
            Problem::new(self.lattice, None, pegs)
        }))
    }

    fn layout(self) -> Layout {
        Layout::new(self.dimensions, self.pegs)
    }

    fn last_generation<K: Key>(self, job: &Job) -> Result<Generation<K>> {
        let symmetries = Symmetries::new(self.geometry, self.layout());
        let mut generation = Generation::single_peg(&symmetries);
        for pegs in 2..=self.pegs {
            let known = generation.counts().patterns;
            let _activity = job.announce(Doing::Enumerating { pegs, known });
            generation = generation.undo_a_jump(&symmetries, job)?;
        }
        Ok(generation)
    }
}

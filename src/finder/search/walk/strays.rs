//! Spots positions with a stranded peg, for many cells at once, in bytes that are rounded upwards.

use itertools::Itertools;

use crate::finder::search::bits::Bits;
use crate::game::Instance;
use crate::invariant::stranding::Stranding;
use crate::invariant::window::ONE;

const WITHIN_REACH: u8 = u8::MAX;

/// For each cell, what a peg on it adds to the pull on each other cell.
pub struct Strays<const W: usize>(Vec<[[u8; 64]; W]>);

impl<const W: usize> Strays<W> {
    /// `None` where the checker's rule does not apply.
    pub fn of(instance: &Instance) -> Option<Self> {
        let Stranding { weights } = Stranding::of(instance)?;
        let byte = |weight: &u128| (weight * u128::from(WITHIN_REACH)).div_ceil(ONE) as u8;
        let lanes = |row: &Vec<u128>| {
            std::array::from_fn(|word| {
                std::array::from_fn(|bit| row.get(64 * word + bit).map_or(0, byte))
            })
        };
        Some(Self(weights.iter().map(lanes).collect_vec()))
    }

    #[inline]
    pub fn spots(&self, pegs: &Bits<W>) -> bool {
        let mut pulls = [[0_u8; 64]; W];
        pegs.for_each(|cell| {
            for (pull, more) in pulls.as_flattened_mut().iter_mut().zip(self.0[cell].as_flattened())
            {
                *pull = pull.saturating_add(*more);
            }
        });
        let mut weakest = WITHIN_REACH;
        pegs.for_each(|cell| weakest = weakest.min(pulls.as_flattened()[cell]));
        // A single peg has no pull at all, and is not stranded.
        (1..WITHIN_REACH).contains(&weakest)
    }
}

//! State-space search on bitboards. It shares no code with the encoders or with the checker.
//!
//! A `walk` goes through all games at once. `exhaust` decides a question with one from each end, and
//! the `census` has them carry counts. The `beam` follows only a few games.

pub mod beam;
mod bits;
mod census;
pub mod estimate;
mod exhaust;
mod jumps;
mod listing;
pub(super) mod messages;
#[cfg(test)]
mod tests;
mod trail;
mod walk;

use super::{Draft, Outcome, ends, pagoda};
use crate::certificate::rules::MAX_SEARCH_CELLS;
use crate::error::Result;
use crate::game::Instance;
use crate::job::Job;
pub use census::{Glance, Rated, count_solutions, rate};
pub use exhaust::{exhaust, exhaust_up_to};
pub use walk::Pruning;

/// Calls a function that is generic over the number of 64-bit words in a position.
macro_rules! with_width {
    ($instance:expr, $function:ident($($argument:expr),*)) => {
        match $instance.bits().div_ceil(64) {
            1 => $function::<1>($($argument),*),
            2 => $function::<2>($($argument),*),
            3..=4 => $function::<4>($($argument),*),
            5..=16 => $function::<16>($($argument),*),
            17..=256 => $function::<256>($($argument),*),
            _ => Err($crate::finder::search::messages::Obstacle::TooManyCells.into()),
        }
    };
}
pub(super) use with_width;

/// Cases repeat some of each other's work, so a search first gets the chance to finish without.
const POSITIONS_BEFORE_CASES: usize = 2_000_000;
/// Up to here one search serves all finishing cells, whose ways back soon run together.
const MOST_PEGS_FOR_ONE_SEARCH: usize = 30;

pub fn fits(instance: &Instance) -> bool {
    instance.bits() <= MAX_SEARCH_CELLS
}

/// Searches what the nearly forced jumps at both ends leave: as a whole, or else case by case.
pub fn decide_after_cases(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    if draft.is_confined() && draft.question.starting_pegs() <= MOST_PEGS_FOR_ONE_SEARCH {
        if let Some(loss) = ends::narrow(draft, seed, job, &|_, _| Ok(None))? {
            return Ok(Some(loss));
        }
        if let Some(outcome) = after_pagodas(draft.clone(), POSITIONS_BEFORE_CASES, job)? {
            return Ok(Some(outcome));
        }
    }
    ends::narrow(draft, seed, job, &decide)
}

/// Exhaustive search with every help from pagodas that pays.
pub fn decide(draft: &Draft, job: &Job) -> Result<Option<Outcome>> {
    // In open space, pagodas tell finishing cells apart too late to pay for a search for each.
    if !draft.is_confined() {
        return exhaust(draft, Pruning::Guards, job);
    }
    if let Some(loss) = pagoda::refute(draft, job)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.finish_groups(), job, |draft, job| after_pagodas(draft, usize::MAX, job))
}

fn after_pagodas(mut draft: Draft, most_positions: usize, job: &Job) -> Result<Option<Outcome>> {
    match pagoda::narrow(&mut draft, job)? {
        Some(loss) => Ok(Some(Outcome::Loss(loss))),
        None => exhaust_up_to(&draft, Pruning::Guards, most_positions, job),
    }
}

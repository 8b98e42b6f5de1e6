//! State-space search on bitboards. It shares no code with the encoders or with the checker's walk.

pub mod beam;
mod bits;
mod board;
mod census;
pub mod estimate;
mod exhaust;
mod front;
mod guards;
mod layer;
mod listing;
mod postponed;
mod score;
mod strays;
mod terrain;
#[cfg(test)]
mod tests;

use super::{Draft, Outcome, pagoda};
use crate::certificate::rules::MAX_SEARCH_CELLS;
use crate::error::Result;
use crate::game::Instance;
use crate::job::Job;
pub use census::{Rated, count_solutions, rate, shortest_solution};
pub use exhaust::{Pruning, exhaust, exhaust_up_to};

/// Calls a function that is generic over the number of 64-bit words in a position.
macro_rules! with_width {
    ($instance:expr, $function:ident($($argument:expr),*)) => {
        match $instance.bits().div_ceil(64) {
            1 => $function::<1>($($argument),*),
            2 => $function::<2>($($argument),*),
            3..=4 => $function::<4>($($argument),*),
            5..=16 => $function::<16>($($argument),*),
            17..=256 => $function::<256>($($argument),*),
            _ => Err($crate::error::Error::gave_up("the board has too many cells for a search")),
        }
    };
}
use with_width;

/// Iterating pagodas takes many programs, so a search first gets the chance to finish without.
const POSITIONS_BEFORE_NARROWING: usize = 2_000_000;
const MOST_PEGS_FOR_A_SHORT_SEARCH: usize = 22;
const POSITIONS_IN_A_SHORT_SEARCH: usize = 6_000_000;

pub fn fits(instance: &Instance) -> bool {
    instance.bits() <= MAX_SEARCH_CELLS
}

/// Exhaustive search with every help from pagodas that pays.
pub fn decide(draft: &Draft, job: &Job) -> Result<Option<Outcome>> {
    // In open space, pagodas tell finishing cells apart too late to pay for a search for each.
    if !draft.is_confined() {
        // Its programs are dear too, so a search that is likely to be short goes without.
        // With few finishing cells the backward side is small, and its guards do pay.
        if draft.question.starting_pegs() <= MOST_PEGS_FOR_A_SHORT_SEARCH
            && draft.instance.goal.optional.len() > 8
            && let Some(outcome) =
                exhaust_up_to(draft, Pruning::Strays, POSITIONS_IN_A_SHORT_SEARCH, job)?
        {
            return Ok(Some(outcome));
        }
        return exhaust(draft, Pruning::Guards, job);
    }
    if let Some(loss) = pagoda::refute(draft, job)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.finish_groups(), job, |mut draft, job| {
        if let Some(loss) = pagoda::refute(&draft, job)? {
            return Ok(Some(Outcome::Loss(loss)));
        }
        if let Some(outcome) =
            exhaust_up_to(&draft, Pruning::Guards, POSITIONS_BEFORE_NARROWING, job)?
        {
            return Ok(Some(outcome));
        }
        match pagoda::narrow(&mut draft, job)? {
            Some(loss) => Ok(Some(Outcome::Loss(loss))),
            None => exhaust(&draft, Pruning::Guards, job),
        }
    })
}

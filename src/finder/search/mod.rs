//! State-space search on bitboards. It shares no code with the encoders or with the checker's walk.

pub mod beam;
mod bits;
mod board;
mod census;
mod exhaust;
mod guards;
mod layer;
mod score;

use super::{Draft, Outcome, pagoda};
use crate::certificate::rules::MAX_SEARCH_CELLS;
use crate::error::Result;
use crate::game::Case;
use crate::limits::Limits;
pub use census::{count_solutions, shortest_solution};
pub use exhaust::{Effort, exhaust};

/// Calls a function that is generic over the number of 64-bit words in a position.
macro_rules! with_width {
    ($case:expr, $function:ident($($argument:expr),*)) => {
        match $case.cells.len().div_ceil(64) {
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

pub fn fits(case: &Case) -> bool {
    case.cells.len() <= MAX_SEARCH_CELLS
}

/// Exhaustive search with every help from pagodas that pays.
pub fn decide(draft: &Draft, limits: &Limits) -> Result<Option<Outcome>> {
    // In open space, pagodas tell finishing cells apart too late to pay for a search for each.
    let is_confined = draft.case.cells.len() <= 64;
    if !is_confined {
        // Its programs are dear too, so a search that is likely to be short goes without.
        // With few finishing cells the backward side is small, and its guards do pay.
        if draft.question.starting_pegs() <= MOST_PEGS_FOR_A_SHORT_SEARCH
            && draft.case.goal.optional.len() > 8
            && let Some(outcome) =
                exhaust(draft, Effort::PlainUpTo(POSITIONS_IN_A_SHORT_SEARCH), limits)?
        {
            return Ok(Some(outcome));
        }
        return exhaust(draft, Effort::Guarded, limits);
    }
    if let Some(loss) = pagoda::refute(draft, limits)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.finish_groups(), limits, |mut draft, limits| {
        if let Some(loss) = pagoda::refute(&draft, limits)? {
            return Ok(Some(Outcome::Loss(loss)));
        }
        if let Some(outcome) =
            exhaust(&draft, Effort::GuardedUpTo(POSITIONS_BEFORE_NARROWING), limits)?
        {
            return Ok(Some(outcome));
        }
        match pagoda::narrow(&mut draft, limits)? {
            Some(loss) => Ok(Some(Outcome::Loss(loss))),
            None => exhaust(&draft, Effort::Guarded, limits),
        }
    })
}

/// A rough measure of the work in `decide`, for comparing cases of one problem.
///
/// It is the number of positions a few jumps before the goal that the start's pagodas allow.
pub fn estimated_positions(draft: &Draft, limits: &Limits) -> Result<f64> {
    if pagoda::refute(draft, limits)?.is_some() || !fits(&draft.case) {
        return Ok(1.0);
    }
    Ok(exhaust::positions_behind_goal(draft, limits)? as f64)
}

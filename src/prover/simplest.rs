//! The proof of loss that is shortest to read, by invariants and cases alone.

use fastrand::Rng;

use crate::certificate::Loss;
use crate::error::{Error, Result, Stop};
use crate::finder::pagoda::counts::{self, Counted, Counter};
use crate::finder::{Draft, ends, pagoda};
use crate::limits::Limits;

/// For a goal or a board that allows no cases at both ends.
const PROGRAMS_FOR_COUNTS: usize = 2_000;

/// It takes half of the time that is left at most, and then gives the best proof so far.
pub fn find(draft: &Draft, plain: &Draft, seed: u64, limits: &Limits) -> Result<Option<Loss>> {
    let mut best = None;
    match improve(
        draft,
        plain,
        seed,
        &mut best,
        &limits.within(limits.time_left().map(|left| left / 2)),
    ) {
        Ok(()) | Err(Error::Stopped(Stop::Time)) => Ok(best),
        Err(error) => Err(error),
    }
}

fn improve(
    draft: &Draft,
    plain: &Draft,
    seed: u64,
    best: &mut Option<Loss>,
    limits: &Limits,
) -> Result<()> {
    for draft in [plain, draft] {
        *best = pagoda::refute(draft, limits)?;
        if best.is_some() {
            return Ok(());
        }
    }
    ends::shorten(draft, seed, limits, |loss| *best = Some(loss))?;
    if best.is_none() && draft.case.cells.len() <= counts::MOST_CELLS {
        let mut counter = Counter::new(&draft.case, &mut Rng::with_seed(seed));
        if let Counted::Refuted(tree) = counter.settle(PROGRAMS_FOR_COUNTS, limits)? {
            *best = counts::certified(&draft.case, &tree, true)?.map(|end| draft.close(end));
        }
    }
    Ok(())
}

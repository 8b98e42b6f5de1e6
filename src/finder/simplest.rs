//! The proof of loss that is shortest to read, by invariants and cases alone.

use fastrand::Rng;

use super::pagoda::counts::{self, Counted, Counter};
use super::{Draft, ends, pagoda};
use crate::certificate::Loss;
use crate::error::{Error, Result, Stop};
use crate::job::Job;

/// With more, there are too many jumps for a linear program.
pub const MOST_PEGS: usize = 3_000;
/// For a goal or a board that allows no cases at both ends. A larger tree is no simple proof.
const PROGRAMS_FOR_SIMPLE_COUNTS: usize = 2_000;

/// It takes half of the time that is left at most, and then gives the best proof so far.
pub fn find(draft: &Draft, plain: &Draft, seed: u64, job: &Job) -> Result<Option<Loss>> {
    let mut best = None;
    match improve(draft, plain, seed, &mut best, &job.within(job.time_left().map(|left| left / 2)))
    {
        Ok(()) | Err(Error::Stopped(Stop::Time)) => Ok(best),
        Err(error) => Err(error),
    }
}

fn improve(
    draft: &Draft,
    plain: &Draft,
    seed: u64,
    best: &mut Option<Loss>,
    job: &Job,
) -> Result<()> {
    for draft in [plain, draft] {
        *best = pagoda::refute(draft, job)?;
        if best.is_some() {
            return Ok(());
        }
    }
    ends::shorten(draft, seed, job, |loss| *best = Some(loss))?;
    if best.is_none() && draft.instance.cells.len() <= counts::MOST_CELLS {
        let mut counter = Counter::new(&draft.instance, &mut Rng::with_seed(seed), job)?;
        if let Counted::Refuted(tree) = counter.settle(PROGRAMS_FOR_SIMPLE_COUNTS, job)? {
            *best = counts::certified(&draft.instance, &tree, true)?.map(|end| draft.close(end));
        }
    }
    Ok(())
}

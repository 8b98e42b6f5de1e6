//! Pagoda functions found by linear programming, made exact, and turned into facts.

pub mod counts;
pub mod exact;
mod facts;
mod program;
#[cfg(test)]
mod tests;

use super::{Draft, Outcome};
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::invariant::pagoda::slack;
use crate::job::Job;
pub use facts::{add_budgets, bound_arrivals, narrow};
pub use program::{Program, is_affordable};

/// A single pagoda, in small integers, that refutes the instance.
pub fn refute(draft: &Draft, job: &Job) -> Result<Option<Loss>> {
    let instance = &draft.instance;
    if instance.goal.is_empty() {
        return Ok(Some(draft.close(End::NoFinish)));
    }
    let refutes = |weights: &[i32]| slack(instance, weights).is_ok_and(|slack| slack < 0);
    let weights = draft.notebook.refutations.look_up(instance, job, || {
        let Some(mut program) = Program::of(instance, &[], job)? else { return Ok(None) };
        let weights =
            program.refutation(job)?.and_then(|it| exact::coarsest(instance, &it, refutes));
        Ok(weights.map(|weights| exact::simplified(weights, refutes)))
    })?;
    Ok(weights.map(|weights| draft.close(End::Pagoda(weights))))
}

/// Everything that pagodas alone can prove: one pagoda, or iterated ones for each finishing cell.
pub fn decide(draft: &Draft, job: &Job) -> Result<Option<Outcome>> {
    if let Some(loss) = refute(draft, job)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.single_finishes(), job, |mut draft, job| {
        Ok(narrow(&mut draft, job)?.map(Outcome::Loss))
    })
}

//! Pagoda functions found by linear programming, made exact, and turned into facts.

pub mod counts;
mod exact;
mod facts;
mod program;
mod simplex;
#[cfg(test)]
mod tests;

use super::{Draft, Outcome};
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::game::{Family, Instance};
use crate::invariant::pagoda::slack;
use crate::job::Job;
pub use facts::{add_budgets, bound_arrivals, narrow};
use program::{Aim, Program};
pub use program::{estimated_work, optimum, resumed};

/// Past this many jumps one linear program takes longer than the methods that it would help.
const MOST_LINES: usize = 6_000;

pub fn is_affordable(instance: &Instance) -> bool {
    instance.lines.len() <= MOST_LINES
}

/// A single pagoda, in small integers, that refutes the instance.
pub fn refute(draft: &Draft, job: &Job) -> Result<Option<Loss>> {
    let instance = &draft.instance;
    if instance.goal.is_empty() {
        return Ok(Some(draft.close(End::NoFinish)));
    }
    let refutes = |weights: &[i32]| slack(instance, weights).is_ok_and(|slack| slack < 0);
    let weights = draft.notebook.refutations.look_up(instance, job, || {
        let found = Program::of(instance).solve(Aim::Refute { forced: &[] }, job)?;
        let weights = found.and_then(|found| exact::coarsest(instance, &found.weights?, refutes));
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

/// A pagoda of the instance by which every member of `to` outweighs every member of `from`. The sizes
/// of its weights add up to `most_total` at most.
pub fn separate(
    instance: &Instance,
    (from, to): (&Family, &Family),
    most_total: i32,
    job: &Job,
) -> Result<Option<Vec<i32>>> {
    let found =
        Program { instance, start: from, goal: to }.solve(Aim::Refute { forced: &[] }, job)?;
    Ok(found.and_then(|found| exact::finest(instance, &found.weights?, most_total)))
}

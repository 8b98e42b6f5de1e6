//! Decides an instance with a complete encoding, strengthened by pagodas where they are allowed.

use super::Decoded;
use crate::certificate::{End, Loss, Refutation};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::{Draft, Outcome, pagoda};
use crate::job::Job;
use crate::message::counted;
use crate::solver::{Purpose, Reply, Solver};

/// Budgets take two linear programs for each cell, for each finishing cell.
const MOST_CELLS_FOR_BUDGETS: usize = 64;
const BUDGETS: usize = 6;

/// The solver alone, on the draft as it stands.
pub fn run(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    job: &Job,
) -> Result<Outcome<Decoded>> {
    let building = job.announce("complete encoding: being built");
    let formula = encoding.encode(&draft.instance, job)?;
    drop(building);
    let clauses = counted(formula.cnf.clause_count(), "clause");
    let _activity = job.announce(format!("complete encoding: {solver} on {clauses}"));
    match solver.run(&formula.cnf, Purpose::Decide, job)? {
        Reply::Model(model) => Ok(Outcome::Win(Decoded::decode(&draft.instance, &formula, &model))),
        Reply::NoModel(Some(lrat)) => {
            Ok(Outcome::Loss(draft.close(End::Refutation(Refutation { encoding, lrat }))))
        }
        Reply::NoModel(None) | Reply::OutOfConflicts => {
            Err(Error::gave_up("the solver gave no answer"))
        }
    }
}

pub fn decide_plainly(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    job: &Job,
) -> Result<Outcome> {
    Ok(run(draft, encoding, solver, job)?.map(|game| game.jumps))
}

/// Pagodas first, finishing cell by finishing cell, then the solver on what they leave.
pub fn decide(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    job: &Job,
) -> Result<Option<Outcome>> {
    if let Some(loss) = pagoda::refute(draft, job)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.single_finishes(), job, |mut draft, job| {
        match strengthen(&mut draft, encoding, job)? {
            Some(loss) => Ok(Some(Outcome::Loss(loss))),
            None => decide_plainly(&draft, encoding, solver, job).map(Some),
        }
    })
}

/// Adds the facts that `encoding` can use. The result is a loss if pagodas alone refute the instance.
pub fn strengthen(draft: &mut Draft, encoding: Complete, job: &Job) -> Result<Option<Loss>> {
    if let Some(loss) = pagoda::narrow(draft, job)? {
        return Ok(Some(loss));
    }
    if encoding == Complete::Event {
        pagoda::bound_arrivals(draft, job)?;
    }
    if draft.instance.cells.len() <= MOST_CELLS_FOR_BUDGETS {
        pagoda::add_budgets(draft, BUDGETS, job)?;
    }
    Ok(None)
}

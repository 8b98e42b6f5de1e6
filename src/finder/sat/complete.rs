//! Decides a case with a complete encoding, strengthened by pagodas where they are allowed.

use super::Game;
use crate::certificate::{End, Loss, Refutation};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::{Draft, Outcome, pagoda};
use crate::limits::Limits;
use crate::notation::counted;
use crate::solver::{Purpose, Reply, Solver};

/// Budgets take two linear programs for each cell, for each finishing cell.
const MOST_CELLS_FOR_BUDGETS: usize = 64;
const BUDGETS: usize = 6;

/// The solver alone, on the draft as it stands.
pub fn run(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    limits: &Limits,
) -> Result<Result<Game, Loss>> {
    let building = limits.announce("complete encoding: being built");
    let formula = encoding.encode(&draft.case, limits)?;
    drop(building);
    let clauses = counted(formula.cnf.clause_count(), "clause");
    let _activity = limits.announce(format!("complete encoding: {solver} on {clauses}"));
    match solver.run(&formula.cnf, Purpose::Decide, limits)? {
        Reply::Model(model) => Ok(Ok(Game::decode(&draft.case, &formula, &model))),
        Reply::NoModel(Some(lrat)) => {
            Ok(Err(draft.close(End::Refutation(Refutation { encoding, lrat }))))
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
    limits: &Limits,
) -> Result<Outcome> {
    Ok(run(draft, encoding, solver, limits)?
        .map_or_else(Outcome::Loss, |game| Outcome::Win(game.jumps)))
}

/// Pagodas first, finishing cell by finishing cell, then the solver on what they leave.
pub fn decide(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    limits: &Limits,
) -> Result<Option<Outcome>> {
    if let Some(loss) = pagoda::refute(draft, limits)? {
        return Ok(Some(Outcome::Loss(loss)));
    }
    draft.by_finish(draft.single_finishes(), limits, |mut draft, limits| {
        match strengthen(&mut draft, encoding, limits)? {
            Some(loss) => Ok(Some(Outcome::Loss(loss))),
            None => decide_plainly(&draft, encoding, solver, limits).map(Some),
        }
    })
}

/// Adds the facts that `encoding` can use. The result is a loss if pagodas alone refute the case.
pub fn strengthen(draft: &mut Draft, encoding: Complete, limits: &Limits) -> Result<Option<Loss>> {
    if let Some(loss) = pagoda::narrow(draft, limits)? {
        return Ok(Some(loss));
    }
    if encoding == Complete::Event {
        pagoda::bound_arrivals(draft, limits)?;
    }
    if draft.case.cells.len() <= MOST_CELLS_FOR_BUDGETS {
        pagoda::add_budgets(draft, BUDGETS, limits)?;
    }
    Ok(None)
}

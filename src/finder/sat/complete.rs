//! Decides an instance with a complete encoding, strengthened by pagodas where they are allowed.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Decoded;
use crate::certificate::{End, Refutation};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::{Draft, Outcome, Stage, Surrender, moves, pagoda};
use crate::job::Job;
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
    let draft = prepared(draft.clone(), Some(encoding), job)?;
    let purpose = match encoding {
        Complete::Move if draft.instance.has_fixed_start() => {
            Purpose::Refute { conflicts: u64::MAX }
        }
        _ => Purpose::Decide,
    };
    attempt(&draft, encoding, solver, purpose, job)?
        .map_err(|_| Error::gave_up(Surrender::SolverSilent))
}

/// Regions are a part of the move encoding, with or without invariants.
pub fn prepared(mut draft: Draft, encoding: Option<Complete>, job: &Job) -> Result<Draft> {
    if encoding == Some(Complete::Move) {
        moves::add_regions(&mut draft, job)?;
    }
    Ok(draft)
}

/// One run on a prepared draft. If the conflicts run out, it gives the cells by how much the solver
/// has lately had to say about the fates of their pegs, the most first.
pub fn attempt(
    draft: &Draft,
    encoding: Complete,
    solver: Solver,
    purpose: Purpose,
    job: &Job,
) -> Result<Result<Outcome<Decoded>, Vec<usize>>> {
    let building = job.announce(Stage::Encoding);
    let formula = encoding.encode(&draft.instance, job)?;
    drop(building);
    let clauses = formula.cnf.clause_count();
    let _activity = job.announce(Stage::Solving { solver: solver.to_string(), clauses });
    Ok(match solver.run(&formula.cnf, purpose, job)? {
        Reply::Model(model) => Ok(Outcome::Win(Decoded::decode(&draft.instance, &formula, &model))),
        Reply::NoModel(Some(lrat)) => {
            Ok(Outcome::Loss(draft.close(End::Refutation(Refutation { encoding, lrat }))))
        }
        Reply::NoModel(None) => Err(Vec::new()),
        Reply::OutOfConflicts(mentions) => {
            let counts = formula.spared.iter().map(|lit| mentions[lit.dimacs() as usize]);
            let mentioned = counts.enumerate().filter(|&(_, count)| count > 0);
            Err(mentioned.sorted_by_key(|&(_, count)| Reverse(count)).map(|it| it.0).collect())
        }
    })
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
        if let Some(loss) = pagoda::narrow(&mut draft, job)? {
            return Ok(Some(Outcome::Loss(loss)));
        }
        add_bounds(&mut draft, encoding, job)?;
        decide_plainly(&draft, encoding, solver, job).map(Some)
    })
}

/// Adds the bounds by pagodas that `encoding` can use.
pub fn add_bounds(draft: &mut Draft, encoding: Complete, job: &Job) -> Result<()> {
    if encoding == Complete::Event {
        pagoda::bound_arrivals(draft, job)?;
    }
    if encoding != Complete::Move && draft.instance.cells.len() <= MOST_CELLS_FOR_BUDGETS {
        pagoda::add_budgets(draft, BUDGETS, job)?;
    }
    Ok(())
}

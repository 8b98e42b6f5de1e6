//! A problem as a formula for any SAT solver.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;

use crate::encode::{Complete, Formula};
use crate::error::Result;
use crate::finder::{Draft, pagoda};
use crate::game::{Problem, Question};
use crate::job::Job;
use crate::solver::outside::dimacs::{Dimacs, Encoding, Recipe};

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub encoding: Encoding,
    /// `None` for enough for every solution, which is also the most that a formula gets.
    pub steps: Option<usize>,
    /// Whether the colouring and pagodas narrow the formula, as they always do for `event`.
    pub invariants: bool,
    /// Whether the meanings of the variables are kept, for a map.
    pub has_map: bool,
}

#[derive(Serialize)]
pub struct Encoded {
    pub encoding: Encoding,
    pub steps: usize,
    pub variables: usize,
    pub clauses: usize,
    /// Whether a refutation proves a loss.
    pub complete: bool,
    #[serde(skip)]
    pub dimacs: Dimacs,
}

pub fn encode(problem: Arc<Problem>, request: Request, job: &Job) -> Result<Encoded> {
    let _activity = job.announce("encoding");
    let encoding = request.encoding;
    let has_events = encoding == Encoding::Complete(Complete::Event);
    let mut draft = Draft::new(&Question::new(problem.clone()), job)?;
    if request.invariants || has_events {
        draft = draft.coloured(job)?;
        pagoda::narrow(&mut draft, job)?;
    }
    if has_events {
        pagoda::bound_arrivals(&mut draft, job)?;
    }
    let steps = request.steps.unwrap_or(usize::MAX).min(draft.instance.most_jumps());
    let recipe = Recipe { name: encoding, steps, window: draft.window, facts: draft.facts };
    let mut blank = Formula::new(job);
    blank.cnf.meanings = request.has_map.then(Vec::new);
    let dimacs = Dimacs::build_on(blank, problem, recipe, job)?;
    let (variables, clauses) = (dimacs.formula.cnf.variables(), dimacs.formula.cnf.clause_count());
    let complete = dimacs.complete_encoding().is_some();
    Ok(Encoded { encoding, steps, variables, clauses, complete, dimacs })
}

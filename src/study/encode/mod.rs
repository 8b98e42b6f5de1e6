//! A problem as a formula for any SAT solver, and its answer as a verdict.

mod decode;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;

use crate::error::Result;
use crate::finder::sat::complete;
use crate::finder::{Draft, pagoda};
use crate::game::{Problem, Question};
use crate::job::Job;
use crate::solver::outside::dimacs::{Dimacs, Encoding, Recipe};
use crate::study::messages::Doing;
pub use decode::decode;

/// Which formula to make. Start from the default.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct EncodeOptions {
    /// By default the parallel one, or under a bound on moves the move encoding.
    pub encoding: Encoding,
    /// `None` for enough for every solution, which is also the most that a formula gets.
    pub steps: Option<usize>,
    /// Whether the colouring and pagodas narrow the formula, as they always do for `event`.
    pub invariants: bool,
    /// Whether the meanings of the variables are kept, for [`Formula::write_map`].
    pub map: bool,
}

/// A problem in conjunctive normal form.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Formula {
    /// How the game is encoded.
    pub encoding: Encoding,
    /// For a sweep, its rounds.
    pub steps: usize,
    /// The number of variables.
    pub variables: usize,
    /// The number of clauses.
    pub clauses: usize,
    /// Whether a refutation proves a loss.
    pub complete: bool,
    #[serde(skip)]
    pub(crate) dimacs: Dimacs,
}

impl Formula {
    pub(crate) fn from(dimacs: Dimacs) -> Self {
        let (Recipe { name: encoding, steps, .. }, cnf) = (&dimacs.recipe, &dimacs.formula.cnf);
        let (variables, clauses) = (cnf.variables(), cnf.clause_count());
        let complete = dimacs.complete_encoding().is_some();
        Self { encoding: *encoding, steps: *steps, variables, clauses, complete, dimacs }
    }
}

pub fn encode(problem: Arc<Problem>, wanted: EncodeOptions, job: &Job) -> Result<Formula> {
    let _activity = job.announce(Doing::Encoding);
    let mut draft = Draft::new(&Question::new(problem.clone()), job)?;
    let encoding = wanted.encoding.fitted_to(&draft.instance)?;
    let has_events = encoding == Encoding::Event;
    if wanted.invariants || has_events {
        draft = draft.coloured(job)?;
        pagoda::narrow(&mut draft, job)?;
    }
    if has_events {
        pagoda::bound_arrivals(&mut draft, job)?;
    }
    let draft = complete::prepared(draft, encoding.complete(), job)?;
    let steps = wanted.steps.unwrap_or(usize::MAX).min(encoding.full_length(&draft.instance));
    let recipe = Recipe { name: encoding, steps, window: draft.window, facts: draft.facts };
    let mut blank = crate::encode::Formula::new(job);
    blank.cnf.meanings = wanted.map.then(Vec::new);
    Dimacs::build(blank, problem, recipe, job).map(Formula::from)
}

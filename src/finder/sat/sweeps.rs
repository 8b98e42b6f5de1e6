//! Runs the sweep portfolio on every core, on an instance that pagodas narrow once the first runs fail.

use std::sync::OnceLock;

use super::Decoded;
use super::portfolio::Portfolio;
use crate::error::Result;
use crate::finder::{Draft, pagoda};
use crate::game::Instance;
use crate::job::Job;
use crate::solver::Solver;

/// Budgets take two linear programs for each cell.
const MOST_CELLS_FOR_PAGODAS: usize = 100;
/// An easy win is found before the linear programs would end.
const SWEEPS_BEFORE_PAGODAS: usize = 2;
/// Each budget prunes, and each adds a counter to the formula.
const BUDGETS: usize = 4;

pub fn hunt(
    draft: &Draft,
    solver: Solver,
    seed: u64,
    may_use_pagodas: bool,
    job: &Job,
) -> Result<Option<Decoded>> {
    let uses_pagodas = may_use_pagodas && draft.instance.cells.len() <= MOST_CELLS_FOR_PAGODAS;
    let narrowed: OnceLock<Option<Instance>> = OnceLock::new();
    job.find_parallel(job.threads(), |lane, job| {
        let mut portfolio = Portfolio::new(&draft.instance, solver, seed, lane);
        for attempt in 0.. {
            if uses_pagodas && lane == 0 && attempt == SWEEPS_BEFORE_PAGODAS {
                let instance = narrow(draft.clone(), job)?;
                narrowed.get_or_init(|| instance);
            }
            let instance = narrowed.get().map_or(Some(&draft.instance), Option::as_ref);
            let Some(instance) = instance.filter(|instance| !portfolio.is_spent(instance)) else {
                break;
            };
            if let Some(game) = portfolio.attempt(instance, job)? {
                return Ok(Some(game));
            }
        }
        Ok(None)
    })
}

/// `None` if pagodas show that there is no win to hunt for.
fn narrow(mut draft: Draft, job: &Job) -> Result<Option<Instance>> {
    if pagoda::narrow(&mut draft, job)?.is_some() {
        return Ok(None);
    }
    pagoda::add_budgets(&mut draft, BUDGETS, job)?;
    Ok(Some(draft.instance))
}

//! Runs the sweep portfolio on every core, on an instance that pagodas narrow once the first runs fail.

use std::sync::OnceLock;

use super::Settings;
use super::tuning::{BUDGETS_IN_A_SWEEP, MOST_CELLS_FOR_PAGODAS_IN_SWEEPS, SWEEPS_BEFORE_PAGODAS};
use crate::error::Result;
use crate::finder::sat::Decoded;
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::{Draft, pagoda};
use crate::game::Instance;
use crate::job::{Job, Racer};

pub fn hunt(draft: &Draft, settings: &Settings, job: &Job) -> Result<Option<Decoded>> {
    let uses_pagodas =
        settings.invariants && draft.instance.cells.len() <= MOST_CELLS_FOR_PAGODAS_IN_SWEEPS;
    let narrowed: OnceLock<Option<Instance>> = OnceLock::new();
    let run_lane = |lane: usize, job: &Job| {
        let mut portfolio = Portfolio::new(&draft.instance, settings.solver, settings.seed, lane);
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
    };
    let lane = |lane: usize| Racer::new(1, move |job| run_lane(lane, job));
    job.race((0..job.threads()).map(lane).collect())
}

/// `None` if pagodas show that there is no win to hunt for.
fn narrow(mut draft: Draft, job: &Job) -> Result<Option<Instance>> {
    if pagoda::narrow(&mut draft, job)?.is_some() {
        return Ok(None);
    }
    pagoda::add_budgets(&mut draft, BUDGETS_IN_A_SWEEP, job)?;
    Ok(Some(draft.instance))
}

//! Runs the sweep portfolio on every core, on a case that pagodas narrow once the first runs fail.

use std::sync::OnceLock;

use super::Settings;
use crate::error::Result;
use crate::finder::sat::Game;
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::{Draft, pagoda};
use crate::game::Case;
use crate::limits::{Limits, Racer};

/// Budgets take two linear programs for each cell.
const MOST_CELLS_FOR_PAGODAS: usize = 100;
const ATTEMPTS_BEFORE_PAGODAS: usize = 2;
const BUDGETS: usize = 4;

pub fn hunt(draft: &Draft, settings: &Settings, limits: &Limits) -> Result<Option<Game>> {
    let uses_pagodas = settings.invariants && draft.case.cells.len() <= MOST_CELLS_FOR_PAGODAS;
    let narrowed: OnceLock<Option<Case>> = OnceLock::new();
    let run_lane = |lane: usize, limits: &Limits| {
        let mut portfolio = Portfolio::new(&draft.case, settings.solver, settings.seed, lane);
        for attempt in 0.. {
            if uses_pagodas && lane == 0 && attempt == ATTEMPTS_BEFORE_PAGODAS {
                let case = narrow(draft.clone(), limits)?;
                narrowed.get_or_init(|| case);
            }
            let case = narrowed.get().map_or(Some(&draft.case), Option::as_ref);
            let Some(case) = case.filter(|case| !portfolio.is_spent(case)) else { break };
            if let Some(game) = portfolio.attempt(case, limits)? {
                return Ok(Some(game));
            }
        }
        Ok(None)
    };
    let lane = |lane: usize| Racer::new(1, move |limits| run_lane(lane, limits));
    limits.race((0..limits.threads()).map(lane).collect())
}

/// `None` if pagodas show that there is no win to hunt for.
fn narrow(mut draft: Draft, limits: &Limits) -> Result<Option<Case>> {
    if pagoda::narrow(&mut draft, limits)?.is_some() {
        return Ok(None);
    }
    pagoda::add_budgets(&mut draft, BUDGETS, limits)?;
    Ok(Some(draft.case))
}

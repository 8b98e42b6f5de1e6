//! Runs the sweep portfolio on every core, on a case that pagodas narrow if the first runs fail.

use super::Settings;
use crate::error::Result;
use crate::finder::sat::Game;
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::{Draft, knob, pagoda};
use crate::limits::{Limits, Racer};

pub fn hunt(draft: &Draft, settings: &Settings, limits: &Limits) -> Result<Option<Game>> {
    let lane =
        |lane: usize| Racer::new(1, move |limits| run_lane(draft.clone(), lane, settings, limits));
    limits.race((0..limits.threads()).map(lane).collect())
}

fn run_lane(
    mut draft: Draft,
    lane: usize,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Game>> {
    let mut portfolio = Portfolio::new(settings.solver, settings.seed, lane);
    for pass in 0.. {
        if pass == knob("LPAT", 0) && settings.invariants && draft.case.cells.len() <= 100 {
            if pagoda::narrow(&mut draft, limits)?.is_some() {
                break;
            }
            if knob("BUD", 0) > 0 {
                pagoda::add_budgets(&mut draft, knob("BUD", 0) as usize, limits)?;
            }
        }
        if let Some(game) = portfolio.pass(&draft.case, limits)? {
            return Ok(Some(game));
        }
        if portfolio.is_spent(&draft.case) {
            break;
        }
    }
    Ok(None)
}

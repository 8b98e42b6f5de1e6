//! The linear relaxation of an instance: how often each jump is played, in no order and in fractions.
//!
//! It has a row for each cell, and the rows' dual values are a pagoda.

use std::time::Duration;

use itertools::Itertools;
use microlp::{ComparisonOp, OptimizationDirection, Problem, Solution, SolveOutcome, Variable};

use super::is_affordable;
use crate::error::Result;
use crate::game::{Family, Instance, Line};
use crate::limits::Limits;

const TOLERANCE: f64 = 1e-6;
const POLL_INTERVAL: Duration = Duration::from_millis(3);

pub struct Program<'a> {
    pub instance: &'a Instance,
    pub start: &'a Family,
    pub goal: &'a Family,
}

#[derive(Clone, Copy)]
pub enum Aim<'a> {
    /// Show that no game plays each of these (sorted) jumps at least once.
    Refute { forced: &'a [Line] },
    /// Bound how often these (sorted) jumps are played in all. Each of them will cost at least 1.
    Bound { counted: &'a [Line] },
}

pub struct Found {
    /// `None` where the aim was to refute and the relaxation has a solution.
    pub weights: Option<Vec<f64>>,
    /// How often the relaxation plays each of the instance's jumps.
    pub plays: Vec<f64>,
}

/// About how many microseconds one program takes.
pub fn estimated_work(instance: &Instance) -> usize {
    100 + instance.cells.len() * instance.lines.len() / 12
}

impl<'a> Program<'a> {
    pub fn of(instance: &'a Instance) -> Self {
        Self { instance, start: &instance.start, goal: &instance.goal }
    }

    /// `None` if the program is too large or the solver fails, which only costs a pagoda.
    pub fn solve(&self, aim: Aim<'_>, limits: &Limits) -> Result<Option<Found>> {
        if !is_affordable(self.instance) {
            return Ok(None);
        }
        let Some((problem, plays)) = self.build(aim) else { return Ok(None) };
        let solution = optimum(problem, limits)?;
        limits.spend(estimated_work(self.instance))?;
        Ok(solution.and_then(|solution| {
            let duals = solution.duals()?.get(..self.instance.cells.len())?;
            let has_pagoda = matches!(aim, Aim::Bound { .. }) || solution.objective() > TOLERANCE;
            let weights = has_pagoda.then(|| duals.iter().map(|dual| -dual).collect());
            Some(Found {
                weights,
                plays: plays.iter().map(|&play| solution.var_value(play)).collect(),
            })
        }))
    }

    /// Each row says: pegs that jumps take from the cell, plus its last peg, equal its first peg.
    fn build(&self, aim: Aim<'_>) -> Option<(Problem, Vec<Variable>)> {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let mut rows = vec![Vec::new(); self.instance.cells.len()];
        let mut plays = Vec::new();
        for line in &self.instance.lines {
            let (price, least) = match aim {
                Aim::Refute { forced } if forced.binary_search(line).is_ok() => (0.0, 1.0),
                Aim::Bound { counted } if counted.binary_search(line).is_ok() => (-1.0, 0.0),
                _ => (0.0, 0.0),
            };
            let play = problem.add_var(price, (least, f64::INFINITY));
            for (cell, taken) in line.cells().into_iter().zip([1.0, 1.0, -1.0]) {
                rows[cell].push((play, taken));
            }
            plays.push(play);
        }
        let mut balance = vec![0.0; rows.len()];
        let mut counts = Vec::new();
        for (family, sign) in [(self.start, -1.0), (self.goal, 1.0)] {
            family.required.iter().for_each(|&cell| balance[cell] -= sign);
            let pegs =
                family.optional.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect_vec();
            family
                .optional
                .iter()
                .zip(&pegs)
                .for_each(|(&cell, &peg)| rows[cell].push((peg, sign)));
            counts.push((pegs, family.optional_pegs()?));
        }
        // Breaking a row has a price, which bounds the weights and keeps the program feasible.
        let penalty = if matches!(aim, Aim::Refute { .. }) { 1.0 } else { 1000.0 };
        for (mut row, balance) in rows.into_iter().zip(balance) {
            row.extend(
                [1.0, -1.0].map(|sign| (problem.add_var(penalty, (0.0, f64::INFINITY)), sign)),
            );
            problem.add_constraint(row, ComparisonOp::Eq, balance);
        }
        for (pegs, allowed) in counts.into_iter().filter(|(pegs, _)| !pegs.is_empty()) {
            let total = problem.add_var(0.0, (*allowed.start() as f64, *allowed.end() as f64));
            let row = pegs.into_iter().map(|peg| (peg, 1.0)).chain([(total, -1.0)]).collect_vec();
            problem.add_constraint(row, ComparisonOp::Eq, 0.0);
        }
        Some((problem, plays))
    }
}

/// `None` if the program has none, or the solver fails.
pub fn optimum(problem: Problem, limits: &Limits) -> Result<Option<Solution>> {
    let mut options = microlp::SolveOptions::default();
    options.time_limit = Some(POLL_INTERVAL);
    options.presolve = false;
    resumed(problem.solve_with(options), limits)
}

/// The solver pauses every few milliseconds, so that the limits can be polled.
pub fn resumed(
    mut outcome: Result<SolveOutcome, microlp::Error>,
    limits: &Limits,
) -> Result<Option<Solution>> {
    while outcome.as_ref().is_ok_and(|outcome| !outcome.is_optimal()) {
        limits.spend(0)?;
        outcome = outcome.and_then(SolveOutcome::resume);
    }
    Ok(outcome.ok().and_then(|outcome| outcome.into_solution().ok()))
}

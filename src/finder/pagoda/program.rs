//! The linear relaxation of an instance: how often each jump is played, in no order and in fractions.
//!
//! Each cell has a row: the pegs that jumps take from it are those that it loses. The prices of
//! the rows are a pagoda.

use std::ops::Range;

use crate::error::Result;
use crate::finder::linear::{Matrix, Simplex, Solved, taken_by};
use crate::game::{Family, Instance, Line};
use crate::job::Job;

const TOLERANCE: f64 = 1e-6;
/// Past this many jumps one program takes longer than the methods that it would help.
const MOST_LINES: usize = 6_000;

pub fn is_affordable(instance: &Instance) -> bool {
    instance.lines.len() <= MOST_LINES
}

pub struct Program {
    simplex: Simplex,
    cells: usize,
    /// The variables that count each jump.
    plays: Range<usize>,
}

impl Program {
    /// For games between the two families. Each of the (sorted) `counted` jumps is played as often
    /// as can be. `None` if the program is too large, which only costs a pagoda.
    pub fn new(
        instance: &Instance,
        ends: [&Family; 2],
        counted: &[Line],
        job: &Job,
    ) -> Result<Option<Self>> {
        if !is_affordable(instance) {
            return Ok(None);
        }
        // Two more rows count the pegs that the start and the goal leave open.
        let (cells, mut bounds) = (instance.cells.len(), Vec::new());
        let mut matrix = Matrix::new(cells + 2);
        for line in &instance.lines {
            let is_counted = counted.binary_search(line).is_ok();
            let play = matrix.add(-f64::from(is_counted), taken_by(line));
            bounds.extend(is_counted.then_some((play, [0.0, cells as f64])));
        }
        for (family, (row, sign)) in ends.into_iter().zip([(cells, -1.0), (cells + 1, 1.0)]) {
            for &cell in &family.optional {
                bounds.push((matrix.add(0.0, vec![(cell, sign), (row, 1.0)]), [0.0, 1.0]));
            }
            let Some(pegs) = family.optional_pegs() else { return Ok(None) };
            bounds.push((row, [*pegs.start() as f64, *pegs.end() as f64]));
        }
        let penalty = if counted.is_empty() { 1.0 } else { 1000.0 };
        (0..cells).for_each(|cell| matrix.allow_breach(cell, penalty));
        let mut simplex = Simplex::new(matrix, job)?;
        bounds.into_iter().for_each(|(variable, bounds)| simplex.bound(variable, bounds));
        let plays = cells + 2..cells + 2 + instance.lines.len();
        let mut program = Self { simplex, cells, plays };
        program.require(ends.map(|family| family.required.as_slice()));
        Ok(Some(program))
    }

    pub fn of(instance: &Instance, counted: &[Line], job: &Job) -> Result<Option<Self>> {
        Self::new(instance, [&instance.start, &instance.goal], counted, job)
    }

    /// Replaces the pegs that the start and the goal require.
    pub fn require(&mut self, [start, goal]: [&[usize]; 2]) {
        let mut losses = vec![0.0; self.cells];
        start.iter().for_each(|&cell| losses[cell] += 1.0);
        goal.iter().for_each(|&cell| losses[cell] -= 1.0);
        (0..self.cells).for_each(|cell| self.simplex.bound(cell, [losses[cell]; 2]));
    }

    pub fn bound_plays(&mut self, jump: usize, bounds: [f64; 2]) {
        self.simplex.bound(self.plays.start + jump, bounds);
    }

    /// The pagoda of the best solution. In it, each counted jump costs at least 1.
    pub fn weights(&mut self, job: &Job) -> Result<Option<Vec<f64>>> {
        job.count("programs", 1);
        let is_solved = matches!(self.simplex.solve(job)?, Solved::Optimal);
        let weights = self.simplex.prices().into_iter().take(self.cells).map(|price| -price);
        Ok(is_solved.then(|| weights.collect()))
    }

    /// The pagoda by which the start falls shortest of the goal, if it does by any.
    pub fn refutation(&mut self, job: &Job) -> Result<Option<Vec<f64>>> {
        Ok(self.weights(job)?.filter(|_| self.simplex.cost() > TOLERANCE))
    }

    /// How often the last solution plays each jump.
    pub fn plays(&self) -> &[f64] {
        &self.simplex.values[self.plays.clone()]
    }

    /// About how many microseconds it took.
    pub fn work(&self) -> usize {
        self.simplex.work
    }
}

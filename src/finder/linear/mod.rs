//! A dual simplex, for the thousands of linear programs that differ only in their bounds.
//!
//! A change of bounds keeps the prices feasible, so each program takes a few pivots from the one
//! before. Its numbers only suggest weights, which are then rounded and tested exactly.

mod matrix;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::sync::Arc;

use fastrand::Rng;
use itertools::{Itertools, izip};

use crate::error::Result;
use crate::limits::Limits;
use matrix::product;
pub use matrix::{Matrix, taken_by};

const TOLERANCE: f64 = 1e-6;
/// Smaller entries count as zero.
const NEGLIGIBLE: f64 = 1e-7;
/// Up to this much is added to each cost, at random, which keeps the pivots from cycling.
const JITTER: f64 = 1e-7;
const MOST_PIVOTS_PER_ROW: usize = 30;
/// Work is reported in batches, since each report reads the clock.
const NANOSECONDS_PER_REPORT: usize = 200_000;

/// Variables start at 0 or more, and the sums of the rows start fixed at 0.
#[derive(Clone)]
pub struct Simplex {
    matrix: Arc<Matrix>,
    pub bounds: Vec<[f64; 2]>,
    pub values: Vec<f64>,
    /// About how many microseconds the last program took.
    pub work: usize,
    reduced_costs: Vec<f64>,
    /// 1 for a variable at its lower bound, -1 at its upper one, and 0 if it is fixed or basic.
    freedom: Vec<f32>,
    /// The variable of each row, and the inverse of their matrix, row by row.
    basic: Vec<usize>,
    inverse: Vec<f64>,
    /// The squared length of each of those rows, once it has been needed.
    lengths: Vec<Option<f64>>,
}

pub enum Solved {
    Optimal,
    /// A factor for each variable. The sum is 0 in every solution, and above 0 within the bounds.
    Infeasible(Vec<f64>),
    /// The prices are feasible all the same.
    Stalled,
}

impl Simplex {
    /// A variable with a negative cost needs an upper bound.
    pub fn new(matrix: impl Into<Arc<Matrix>>, limits: &Limits) -> Result<Self> {
        let (matrix, mut dice) = (matrix.into(), Rng::with_seed(0));
        let (rows, columns) = (matrix.rows, matrix.costs.len() - matrix.rows);
        limits.reserve_items(rows * rows, size_of::<f64>())?;
        let mut inverse = vec![0.0; rows * rows];
        inverse.iter_mut().step_by(rows + 1).for_each(|entry| *entry = -1.0);
        let jittered = matrix.costs[rows..].iter().map(|cost| cost + JITTER * dice.f64());
        Ok(Self {
            bounds: [vec![[0.0; 2]; rows], vec![[0.0, f64::INFINITY]; columns]].concat(),
            values: vec![0.0; rows + columns],
            work: 0,
            reduced_costs: vec![0.0; rows].into_iter().chain(jittered).collect(),
            freedom: [vec![0.0; rows], vec![1.0; columns]].concat(),
            basic: (0..rows).collect(),
            inverse,
            lengths: vec![None; rows],
            matrix,
        })
    }

    /// The number of a row stands for its sum.
    pub fn bound(&mut self, variable: usize, bounds: [f64; 2]) {
        self.bounds[variable] = bounds;
        // A variable with freedom is not basic, which spares most calls the search.
        if self.freedom[variable] != 0.0 || !self.basic.contains(&variable) {
            self.rest(variable, self.reduced_costs[variable] < 0.0 && bounds[1].is_finite());
        }
    }

    pub fn cost(&self) -> f64 {
        dot(&self.matrix.costs, &self.values)
    }

    /// What it costs to raise the sum of each row by 1.
    pub fn prices(&self) -> Vec<f64> {
        let mut prices = vec![0.0; self.basic.len()];
        for (row, &variable) in self.inverse.chunks(self.basic.len()).zip(&self.basic) {
            add(&mut prices, self.matrix.costs[variable], row);
        }
        prices
    }

    pub fn solve(&mut self, limits: &Limits) -> Result<Solved> {
        self.balance();
        let (rows, mut entries) = (self.basic.len(), Vec::new());
        let (mut solved, mut nanoseconds, mut reported) = (Solved::Stalled, rows * rows, 0);
        for _ in 0..MOST_PIVOTS_PER_ROW * rows {
            let Some((row, sign)) = self.leaving() else {
                solved = Solved::Optimal;
                break;
            };
            self.matrix.price(&self.inverse[row * rows..][..rows], &mut entries);
            let Some(column) = self.entering(&entries, sign) else {
                let factor =
                    |entry: &f64| if entry.abs() > NEGLIGIBLE { sign * entry } else { 0.0 };
                solved = Solved::Infeasible(entries.iter().map(factor).collect());
                break;
            };
            let step = self.reduced_costs[column] / entries[column];
            add(&mut self.reduced_costs, -step, &entries);
            nanoseconds += self.pivot(row, column, sign) * rows / 2 + 6 * entries.len();
            if nanoseconds > reported + NANOSECONDS_PER_REPORT {
                limits
                    .spend((nanoseconds - std::mem::replace(&mut reported, nanoseconds)) / 1000)?;
            }
        }
        self.work = 1 + nanoseconds / 1000;
        limits.spend(self.work - reported / 1000).map(|()| solved)
    }

    /// Puts a variable that is not basic on one of its bounds.
    fn rest(&mut self, variable: usize, is_at_top: bool) {
        let [lower, upper] = self.bounds[variable];
        let (value, freedom) = if is_at_top { (upper, -1.0) } else { (lower, 1.0) };
        self.values[variable] = value;
        self.freedom[variable] = if lower < upper { freedom } else { 0.0 };
    }

    /// Works out the basic variables from the others.
    fn balance(&mut self) {
        let mut lacks = vec![0.0; self.basic.len()];
        self.basic.iter().for_each(|&variable| self.values[variable] = 0.0);
        for (variable, value) in self.values.iter().enumerate().filter(|(_, value)| **value != 0.0)
        {
            self.matrix.terms(variable).for_each(|&(row, factor)| lacks[row] -= factor * value);
        }
        for (row, &variable) in self.inverse.chunks(lacks.len()).zip(&self.basic) {
            self.values[variable] = dot(row, &lacks);
        }
    }

    /// The row whose variable breaks a bound most steeply, with 1 if it is too low or else -1.
    fn leaving(&mut self) -> Option<(usize, f64)> {
        let rows =
            izip!(0.., &self.basic, self.inverse.chunks(self.basic.len()), &mut self.lengths);
        let broken = rows.filter_map(|(row, &variable, entries, length)| {
            let (value, [lower, upper]) = (self.values[variable], self.bounds[variable]);
            let lack = value.max(lower).min(upper) - value;
            let mut length = || *length.get_or_insert_with(|| dot(entries, entries));
            (lack.abs() > TOLERANCE).then(|| (lack * lack / length(), row, lack.signum()))
        });
        broken.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, row, sign)| (row, sign))
    }

    /// Of the variables that can mend the row, the one whose reduced cost runs out first.
    fn entering(&self, entries: &[f64], sign: f64) -> Option<usize> {
        let (mut least, mut best) = (1e30, None);
        for (column, entry, cost, &freedom) in
            izip!(0.., entries, &self.reduced_costs, &self.freedom)
        {
            // Of equal ratios, the small addition prefers the large entry, which is the safer pivot.
            let (help, cost) = (-sign * f64::from(freedom) * entry, cost.abs() + 1e-9);
            if (cost < least * help) & (help > NEGLIGIBLE) {
                (least, best) = (cost / help, Some(column));
            }
        }
        best
    }

    /// Returns how many rows have changed.
    fn pivot(&mut self, row: usize, entering: usize, sign: f64) -> usize {
        let (rows, leaving) = (self.basic.len(), self.basic[row]);
        let terms = self.matrix.terms(entering).copied().collect_vec();
        let (own, before) = (&self.inverse[row * rows..][..rows], self.values[leaving]);
        let pivot = product(&terms, own);
        let scaled = own.iter().map(|entry| entry / pivot).collect_vec();
        self.rest(leaving, sign < 0.0);
        let (step, mut changed) = ((before - self.values[leaving]) / pivot, 0);
        self.values[entering] += step;
        (self.basic[row], self.freedom[entering]) = (entering, 0.0);
        for (other, &variable, length) in
            izip!(self.inverse.chunks_mut(rows), &self.basic, &mut self.lengths)
        {
            let factor = product(&terms, other);
            if variable == entering {
                other.copy_from_slice(&scaled);
            } else if factor.abs() > 1e-11 {
                add(other, -factor, &scaled);
                self.values[variable] -= factor * step;
            } else {
                continue;
            }
            (*length, changed) = (None, changed + 1);
        }
        changed
    }
}

fn add(sums: &mut [f64], factor: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// In several sums side by side, which the compiler may not do by itself.
fn dot(ours: &[f64], theirs: &[f64]) -> f64 {
    let ((ours, our_rest), (theirs, their_rest)) = (ours.as_chunks::<8>(), theirs.as_chunks::<8>());
    let sums =
        izip!(ours, theirs).fold([0.0; 8], |sums, (a, b)| from_fn(|at| sums[at] + a[at] * b[at]));
    sums.into_iter().chain(izip!(our_rest, their_rest).map(|(a, b)| a * b)).sum()
}

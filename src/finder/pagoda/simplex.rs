//! A dense dual simplex, for the thousands of small programs that differ only in their bounds.
//!
//! A change of bounds keeps a tableau dual feasible, so each program takes a few pivots from the
//! one before. The costs are random and mean nothing: they only keep the pivots from cycling.

use fastrand::Rng;
use itertools::Itertools;

const TOLERANCE: f64 = 1e-6;
/// Smaller entries count as zero.
const NEGLIGIBLE: f64 = 1e-7;
const MOST_PIVOTS_PER_ROW: usize = 30;

/// The variables are the columns, which start at 0 or more, and after them the sums of the rows.
#[derive(Clone)]
pub struct Tableau {
    /// Each basic variable as a sum of the others, row by row, and last the reduced costs.
    entries: Vec<f64>,
    basic: Vec<usize>,
    others: Vec<usize>,
    pub values: Vec<f64>,
    pub bounds: Vec<[f64; 2]>,
}

pub enum Solved {
    Feasible,
    /// A factor for each variable. The sum is 0 in every solution, and above 0 within the bounds.
    Infeasible(Vec<f64>),
    Stalled,
}

impl Tableau {
    /// Each column lists its rows with their factors. The rows' sums start fixed at 0.
    pub fn new(rows: usize, columns: &[Vec<(usize, f64)>], dice: &mut Rng) -> Self {
        let width = columns.len();
        let mut entries = vec![0.0; (rows + 1) * width];
        for (column, terms) in columns.iter().enumerate() {
            terms.iter().for_each(|&(row, factor)| entries[row * width + column] = factor);
            entries[rows * width + column] = 1.0 + dice.f64();
        }
        let bounds = [vec![[0.0, f64::INFINITY]; width], vec![[0.0; 2]; rows]].concat();
        let (others, basic) = ((0..width).collect(), (width..width + rows).collect());
        Self { entries, basic, others, values: vec![0.0; width + rows], bounds }
    }

    /// Once the tableau has been solved, bounds may only tighten, or fix a variable anywhere.
    pub fn bound(&mut self, variable: usize, [lower, upper]: [f64; 2]) {
        self.bounds[variable] = [lower, upper];
        let value = self.values[variable];
        if !(lower..=upper).contains(&value)
            && let Some(column) = self.others.iter().position(|&other| other == variable)
        {
            self.shift(column, value.clamp(lower, upper) - value);
            self.values[variable] = value.clamp(lower, upper);
        }
    }

    /// Also returns about how many microseconds it took.
    pub fn solve(&mut self) -> (Solved, usize) {
        let work = |pivots: usize, entries: usize| 1 + (pivots + 1) * entries / 2_000;
        let most = MOST_PIVOTS_PER_ROW * self.basic.len();
        for pivots in 0..most {
            let Some((row, target)) = self.leaving() else {
                return (Solved::Feasible, work(pivots, self.entries.len()));
            };
            let sign = (target - self.values[self.basic[row]]).signum();
            match self.entering(row, sign) {
                Some(column) => self.pivot(row, column, target),
                None => return (self.ray(row, sign), work(pivots, self.entries.len())),
            }
        }
        (Solved::Stalled, work(most, self.entries.len()))
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.entries[row * self.others.len()..][..self.others.len()]
    }

    /// The row that breaks a bound most steeply, and that bound.
    fn leaving(&self) -> Option<(usize, f64)> {
        let broken = self.basic.iter().enumerate().filter_map(|(row, &variable)| {
            let (value, [lower, upper]) = (self.values[variable], self.bounds[variable]);
            let target = value.max(lower).min(upper);
            let length = || 1.0 + self.row(row).iter().map(|entry| entry * entry).sum::<f64>();
            ((value - target).abs() > TOLERANCE)
                .then(|| ((value - target).powi(2) / length(), row, target))
        });
        broken.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, row, target)| (row, target))
    }

    /// The cheapest column that can move the row's variable in the direction of `sign`.
    fn entering(&self, row: usize, sign: f64) -> Option<usize> {
        let columns = self.row(row).iter().zip(self.row(self.basic.len())).zip(&self.others);
        let able = columns.enumerate().filter_map(|(column, ((entry, cost), &variable))| {
            let (value, [lower, upper]) = (self.values[variable], self.bounds[variable]);
            let can_move = if entry * sign > 0.0 { value < upper } else { value > lower };
            (can_move && entry.abs() > NEGLIGIBLE)
                .then(|| ((cost.abs() + 1e-9) / entry.abs(), column))
        });
        able.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
    }

    fn shift(&mut self, column: usize, step: f64) {
        self.values[self.others[column]] += step;
        for (row, &variable) in self.entries.chunks(self.others.len()).zip(&self.basic) {
            self.values[variable] += row[column] * step;
        }
    }

    fn pivot(&mut self, row: usize, column: usize, target: f64) {
        let (width, pivot) = (self.others.len(), self.row(row)[column]);
        self.shift(column, (target - self.values[self.basic[row]]) / pivot);
        self.values[self.basic[row]] = target;
        let mut solved = self.row(row).iter().map(|entry| -entry / pivot).collect_vec();
        solved[column] = 1.0 / pivot;
        for other in self.entries.chunks_mut(width) {
            let factor = std::mem::take(&mut other[column]);
            if factor.abs() > 1e-11 {
                other.iter_mut().zip(&solved).for_each(|(entry, term)| *entry += factor * term);
            }
        }
        self.entries[row * width..][..width].copy_from_slice(&solved);
        std::mem::swap(&mut self.basic[row], &mut self.others[column]);
    }

    fn ray(&self, row: usize, sign: f64) -> Solved {
        let mut factors = vec![0.0; self.values.len()];
        factors[self.basic[row]] = sign;
        for (&variable, entry) in self.others.iter().zip(self.row(row)) {
            factors[variable] = if entry.abs() > NEGLIGIBLE { -sign * entry } else { 0.0 };
        }
        Solved::Infeasible(factors)
    }
}

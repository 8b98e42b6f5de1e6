//! The linear relaxation by moves: how often each path is played, in no order and in fractions.
//!
//! It has a row for each cell, one for the pegs that the goal leaves open, and one for each region,
//! in which some path must start if it is full. The least number of paths bounds the moves, and the
//! rows' dual values are a guard. Positions differ only in the rows' sums, so a dual simplex gets from
//! one to the next in a few pivots. The columns are many, but a path's is that of a shorter one plus
//! one jump, so a pivot prices them all in one pass.

use fastrand::Rng;
use itertools::Itertools;

use super::regions::Region;
use crate::certificate::rules::moves::Path;
use crate::error::Result;
use crate::game::{Instance, Line};
use crate::limits::Limits;

/// What it costs to break a row. It bounds the weights, in moves, and keeps the program feasible.
const PENALTY: f64 = 5.0;
/// Paths cost a little less than 1, at random, which keeps the pivots from cycling.
const NOISE: f64 = 1e-4;
const TOLERANCE: f64 = 1e-7;
const MOST_PIVOTS_PER_ROW: usize = 20;

/// Rows with their factors.
type Column = Vec<(usize, f64)>;

/// The variables are the paths, and after them the other columns.
pub struct Program {
    pub paths: Vec<Path>,
    /// The same in less memory, which is what a pivot waits for: `before`, and the jump's number.
    compact: Vec<(Option<u32>, u32)>,
    lines: Vec<Line>,
    /// For each cell, the rows of the regions that hold it.
    opened: Vec<Vec<usize>>,
    others: Vec<Column>,
    costs: Vec<f64>,
    reduced_costs: Vec<f64>,
    /// The variable of each row, and the inverse of their matrix, row by row.
    basic: Vec<usize>,
    inverse: Vec<Vec<f64>>,
    /// Of a recent program.
    pivots: usize,
}

impl Program {
    pub fn new(instance: &Instance, regions: &[Region], paths: Vec<Path>) -> Self {
        let (cells, mut dice) = (instance.cells.len(), Rng::with_seed(0));
        let mut opened = vec![Vec::new(); cells];
        for (row, region) in (cells + 1..).zip(regions) {
            region.iter().for_each(|&cell| opened[cell].push(row));
        }
        let rows = cells + 1 + regions.len();
        // These come first and are the first basis. A region may be opened more often at no cost.
        let excess =
            (0..rows).map(|row| (vec![(row, -1.0)], if row <= cells { PENALTY } else { 0.0 }));
        let lack = (0..cells).map(|row| (vec![(row, 1.0)], PENALTY));
        let remaining = instance.goal.optional.iter().map(|&cell| vec![(cell, 1.0), (cells, 1.0)]);
        let free = remaining.chain([vec![(cells, 1.0)]]).map(|column| (column, 0.0));
        let (others, prices): (Vec<_>, Vec<_>) = excess.chain(lack).chain(free).unzip();
        let costs = paths.iter().map(|_| 1.0 - NOISE * dice.f64()).chain(prices).collect();
        let (reduced_costs, basic, inverse) = Default::default();
        let (lines, pivots) = (instance.lines.clone(), rows);
        let number = |line: Line| lines.partition_point(|&other| other < line) as u32;
        let compact =
            paths.iter().map(|it| (it.before.map(|at| at as u32), number(it.last))).collect();
        let mut program = Self {
            paths,
            compact,
            lines,
            pivots,
            opened,
            others,
            costs,
            reduced_costs,
            basic,
            inverse,
        };
        program.restart(rows);
        program
    }

    /// Forgets the last basis, and the rounding errors that it has gathered.
    pub fn restart(&mut self, rows: usize) {
        let negated = |row| (0..rows).map(|at| if at == row { -1.0 } else { 0.0 }).collect();
        self.inverse = (0..rows).map(negated).collect();
        self.basic = (self.paths.len()..).take(rows).collect();
        let mut values = Vec::new();
        self.price(&self.duals(), &mut values);
        self.reduced_costs = self.costs.iter().zip(values).map(|(cost, it)| cost - it).collect();
    }

    /// About how many microseconds one program takes.
    pub fn estimated_work(&self) -> usize {
        self.pivots * self.pivot_work()
    }

    fn pivot_work(&self) -> usize {
        1 + (self.paths.len() + self.basic.len().pow(2)) / 200
    }

    /// The dual values for these sums of the rows. They are feasible even if the simplex stalls.
    pub fn solve(&mut self, sums: &[f64], limits: &Limits) -> Result<Vec<f64>> {
        let mut values = self.inverse.iter().map(|row| dot(row, sums)).collect_vec();
        let mut entries = Vec::new();
        for pivots in 0..MOST_PIVOTS_PER_ROW * sums.len() {
            limits.spend(self.pivot_work())?;
            let steepness =
                |&row: &usize| values[row].powi(2) / dot(&self.inverse[row], &self.inverse[row]);
            let negative = (0..sums.len()).filter(|&row| values[row] < -TOLERANCE);
            let steepest =
                negative.map(|row| (steepness(&row), row)).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, row)) = steepest else {
                self.pivots = (7 * self.pivots + pivots).div_ceil(8);
                break;
            };
            self.price(&self.inverse[row], &mut entries);
            let Some(entering) = self.entering(&entries) else { break };
            let step = self.reduced_costs[entering] / entries[entering];
            self.reduced_costs.iter_mut().zip(&entries).for_each(|(cost, it)| *cost -= step * it);
            self.pivot(row, entering, &mut values);
        }
        Ok(self.duals())
    }

    /// The product of `weights` on the rows with each column.
    fn price(&self, weights: &[f64], products: &mut Vec<f64>) {
        let opened = self.opened.iter().map(|rows| rows.iter().map(|&row| weights[row]).sum());
        let opened: Vec<f64> = opened.collect();
        let cost = |line: &Line| weights[line.from] + weights[line.over] - weights[line.to];
        let costs = self.lines.iter().map(cost).collect_vec();
        products.resize(self.paths.len(), 0.0);
        let own = products.as_mut_slice();
        for (path, &(before, jump)) in self.compact.iter().enumerate() {
            let start = || opened[self.lines[jump as usize].from];
            own[path] = before.map_or_else(start, |it| own[it as usize]) + costs[jump as usize];
        }
        products.extend(self.others.iter().map(|column| product(column, weights)));
    }

    /// Of the columns with a negative entry, the one whose reduced cost runs out first.
    fn entering(&self, entries: &[f64]) -> Option<usize> {
        let (mut least, mut best) = (1e30, None);
        for (column, (&entry, &cost)) in entries.iter().zip(&self.reduced_costs).enumerate() {
            let cost = cost.max(0.0) + 1e-9;
            if (cost < least * -entry) & (entry < -10.0 * TOLERANCE) {
                (least, best) = (cost / -entry, Some(column));
            }
        }
        best
    }

    fn pivot(&mut self, row: usize, entering: usize, values: &mut [f64]) {
        let column = self.column(entering);
        let factors = self.inverse.iter().map(|it| product(&column, it)).collect_vec();
        let scaled = self.inverse[row].iter().map(|entry| entry / factors[row]).collect_vec();
        let step = values[row] / factors[row];
        for ((other, value), factor) in self.inverse.iter_mut().zip(&mut *values).zip(factors) {
            other.iter_mut().zip(&scaled).for_each(|(entry, term)| *entry -= factor * term);
            *value -= factor * step;
        }
        (self.inverse[row], values[row], self.basic[row]) = (scaled, step, entering);
    }

    fn column(&self, variable: usize) -> Column {
        let Some(&path) = self.paths.get(variable) else {
            return self.others[variable - self.paths.len()].clone();
        };
        let mut column = Column::new();
        for Path { before, last } in
            std::iter::successors(Some(path), |it| Some(self.paths[it.before?]))
        {
            column.extend(last.cells().into_iter().zip([1.0, 1.0, -1.0]));
            let opened = self.opened[last.from].iter().filter(|_| before.is_none());
            column.extend(opened.map(|&row| (row, 1.0)));
        }
        column
    }

    fn duals(&self) -> Vec<f64> {
        let rows = self.basic.iter().zip(&self.inverse);
        let dual =
            |at| rows.clone().map(|(&it, row): (_, &Vec<f64>)| self.costs[it] * row[at]).sum();
        (0..self.basic.len()).map(dual).collect()
    }
}

fn dot(ours: &[f64], theirs: &[f64]) -> f64 {
    ours.iter().zip(theirs).map(|(a, b)| a * b).sum()
}

fn product(column: &Column, weights: &[f64]) -> f64 {
    column.iter().map(|&(row, factor)| factor * weights[row]).sum()
}

//! Branch and bound on how often each jump is played.
//!
//! As in a SAT solver, it branches on the jumps whose bounds have lately mattered, and skips a case
//! split on which the proof of its first case does not rest. That makes the trees many times smaller.

use fastrand::Rng;
use itertools::Itertools;

use super::exact;
use crate::certificate::rules::counts::{Bound, least_cost, visit_leaves};
use crate::certificate::{Count, End};
use crate::error::Result;
use crate::finder::linear::{Matrix, Simplex, Solved, taken_by};
use crate::game::{Instance, Line};
use crate::invariant::pagoda::greatest_fall;
use crate::job::Job;

/// A bit of a `u128` stands for each cell of a position.
pub const MOST_CELLS: usize = 128;
/// A bit of a `u128` stands for each bound on the way down.
const DEEPEST: usize = 127;
/// Each leaf counts this much more than the one before.
const RECENCY: f64 = 1.02;

/// A node of a tree that is listed from the top, as in a certificate.
#[derive(Clone)]
pub enum CountNode {
    Split { line: Line, at_most: u32 },
    Leaf(Vec<f64>),
}

pub enum Counted {
    Refuted(Vec<CountNode>),
    /// Jumps that take the start to the goal, if pegs may be stacked and owed on the way.
    Balanced(Vec<Line>),
    Undecided,
}

pub struct Counter<'a> {
    instance: &'a Instance,
    /// A row for each cell's loss of pegs, a row that counts all jumps, and a column for each jump.
    simplex: Simplex,
    activity: Vec<f64>,
    bump: f64,
    programs_left: usize,
    /// The jump of each bound on the way down, and whether that is a lower bound.
    path: Vec<(usize, bool)>,
}

impl<'a> Counter<'a> {
    /// The instance must have a fixed start.
    pub fn new(instance: &'a Instance, dice: &mut Rng, job: &Job) -> Result<Self> {
        let cells = instance.cells.len();
        let mut matrix = Matrix::new(cells + 1);
        for line in &instance.lines {
            // The costs mean nothing, but other costs lead to other counts.
            matrix.add(1.0 + dice.f64(), [taken_by(line), vec![(cells, 1.0)]].concat());
        }
        let (mut simplex, activity) = (Simplex::new(matrix, job)?, vec![0.0; instance.lines.len()]);
        let has = |cells: &[usize], cell: usize| f64::from(cells.binary_search(&cell).is_ok());
        for cell in 0..cells {
            let most = has(&instance.start.required, cell) - has(&instance.goal.required, cell);
            simplex.bound(cell, [most - has(&instance.goal.optional, cell), most]);
        }
        simplex.bound(cells, [instance.fewest_jumps() as f64, instance.most_jumps() as f64]);
        Ok(Self { instance, simplex, activity, bump: 1.0, programs_left: 0, path: Vec::new() })
    }

    /// Replaces the start and the goal by two positions, with a bit for each cell.
    pub fn aim(&mut self, start: u128, goal: u128) {
        let cells = self.instance.cells.len();
        for cell in 0..cells {
            self.simplex.bound(cell, [(start >> cell & 1) as f64 - (goal >> cell & 1) as f64; 2]);
        }
        self.simplex
            .bound(cells, [f64::from(start.count_ones()) - f64::from(goal.count_ones()); 2]);
    }

    /// Solves at most this many linear programs.
    pub fn settle(&mut self, programs: usize, job: &Job) -> Result<Counted> {
        self.programs_left = programs;
        self.path.clear();
        Ok(self
            .branch(self.simplex.clone(), job)?
            .map_or_else(|end| end, |(tree, _)| Counted::Refuted(tree)))
    }

    /// Later programs start from the solution of the present one.
    pub fn warm_up(&mut self, job: &Job) -> Result<()> {
        self.simplex.solve(job).map(drop)
    }

    /// A refutation with the depths of the bounds that it uses, or why there is none.
    fn branch(
        &mut self,
        mut simplex: Simplex,
        job: &Job,
    ) -> Result<Result<(Vec<CountNode>, u128), Counted>> {
        if self.programs_left == 0 || self.path.len() == DEEPEST {
            return Ok(Err(Counted::Undecided));
        }
        self.programs_left -= 1;
        job.count("programs", 1);
        match simplex.solve(job)? {
            Solved::Stalled => return Ok(Err(Counted::Undecided)),
            Solved::Infeasible(factors) => return Ok(Ok(self.leaf(&factors))),
            Solved::Optimal => {}
        }
        let rows = self.instance.cells.len() + 1;
        let counts = &simplex.values[rows..];
        let Some(jump) = self.most_active_fraction(counts) else {
            let copies = self
                .instance
                .lines
                .iter()
                .zip(counts)
                .map(|(&line, count)| vec![line; count.round() as usize]);
            return Ok(Err(Counted::Balanced(copies.concat())));
        };
        let (at_most, [lower, upper]) = (counts[jump].floor(), simplex.bounds[rows + jump]);
        let (mut trees, mut used, own) = (Vec::new(), 0, 1 << self.path.len());
        for (is_lower, bounds) in [(true, [at_most + 1.0, upper]), (false, [lower, at_most])] {
            let mut narrowed = simplex.clone();
            narrowed.bound(rows + jump, bounds);
            self.path.push((jump, is_lower));
            let settled = self.branch(narrowed, job)?;
            self.path.pop();
            match settled {
                Ok((tree, depths)) if depths & own != 0 => {
                    trees.insert(0, tree);
                    used |= depths ^ own;
                }
                other => return Ok(other),
            }
        }
        trees.insert(
            0,
            vec![CountNode::Split { line: self.instance.lines[jump], at_most: at_most as u32 }],
        );
        Ok(Ok((trees.into_iter().concat(), used)))
    }

    fn most_active_fraction(&self, counts: &[f64]) -> Option<usize> {
        let fraction = |jump: usize| (counts[jump] - counts[jump].round()).abs();
        let urgency = |&jump: &usize| self.activity[jump] + 1e-9 * fraction(jump);
        (0..counts.len())
            .filter(|&jump| fraction(jump) > 1e-5)
            .max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
    }

    /// The factors of the jumps are their costs, and those of the rows give the weights.
    fn leaf(&mut self, factors: &[f64]) -> (Vec<CountNode>, u128) {
        let (rows, costs) = factors.split_at(self.instance.cells.len() + 1);
        let mut used = 0;
        for (jump, &cost) in costs.iter().enumerate().filter(|(_, cost)| **cost != 0.0) {
            if let Some(depth) = self.path.iter().rposition(|&bound| bound == (jump, cost > 0.0)) {
                used |= 1 << depth;
                self.activity[jump] += self.bump;
            }
        }
        self.bump *= RECENCY;
        if self.bump > 1e50 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
        // To count every jump once more is to add 1 to every weight.
        let (cells, all) = (&rows[..rows.len() - 1], rows[rows.len() - 1]);
        (vec![CountNode::Leaf(cells.iter().map(|factor| -factor - all).collect())], used)
    }
}

/// The tree in whole numbers that the checker accepts; `None` if rounding spoils a leaf.
pub fn certified(instance: &Instance, tree: &[CountNode], simplifies: bool) -> Result<Option<End>> {
    let nodes = in_whole_numbers(instance, tree, |bounds, weights| {
        let refutes = |weights: &[i32]| {
            least_cost(instance, bounds, weights)
                .is_ok_and(|least| least > greatest_fall(instance, weights).into())
        };
        let weights = exact::whole_multiple(weights, refutes)?;
        Some(if simplifies { exact::simplified(weights, refutes) } else { weights })
    })?;
    Ok(nodes.map(|nodes| match &nodes[..] {
        [Count::Pagoda(weights)] => End::Pagoda(weights.clone()),
        _ => End::Counts(nodes),
    }))
}

/// Has `round` make each leaf's weights whole, given the bounds above it; `None` if it once fails.
pub fn in_whole_numbers(
    instance: &Instance,
    tree: &[CountNode],
    round: impl Fn(&[Bound], &[f64]) -> Option<Vec<i32>>,
) -> Result<Option<Vec<Count>>> {
    let outline = |node: &CountNode| match *node {
        CountNode::Split { line, at_most } => Count::Split { jump: instance.jump(line), at_most },
        CountNode::Leaf(_) => Count::Pagoda(vec![0; instance.cells.len()]),
    };
    let mut nodes = tree.iter().map(outline).collect_vec();
    let mut leaves = tree.iter().enumerate().filter_map(|(place, node)| match node {
        CountNode::Leaf(weights) => Some((place, weights)),
        CountNode::Split { .. } => None,
    });
    let mut is_exact = true;
    visit_leaves(instance, &nodes.clone(), |bounds, _| {
        let Some((place, weights)) = leaves.next() else { return Ok(()) };
        match round(bounds, weights) {
            Some(weights) => nodes[place] = Count::Pagoda(weights),
            None => is_exact = false,
        }
        Ok(())
    })?;
    Ok(is_exact.then_some(nodes))
}

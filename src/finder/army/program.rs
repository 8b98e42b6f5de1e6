//! The linear program for the fewest jumps that bring a peg to the target, and the cases on it.
//!
//! `pagoda::counts` cannot serve here: its dense tableau is too slow on thousands of jumps.

use itertools::Itertools;
use microlp::{ComparisonOp, OptimizationDirection, Problem, Solution, Variable};

use crate::certificate::rules::army::Ball;
use crate::error::{Error, Result};
use crate::finder::Surrender;
use crate::finder::pagoda::counts::CountNode;
use crate::finder::pagoda::{optimum, resumed};
use crate::game::Line;
use crate::job::Job;

/// The price of breaking a cell's balance. It keeps every case feasible, and bounds the weights.
const PENALTY: f64 = 10_000.0;
/// A bound must pass a whole number by this much, so that it survives rounding.
const MARGIN: f64 = 0.02;
const TOLERANCE: f64 = 1e-5;

pub struct Program<'a> {
    ball: &'a Ball,
    /// How often each of the ball's jumps is played.
    plays: Vec<Variable>,
    /// The cell of each row.
    balanced: Vec<usize>,
    root: Solution,
}

pub enum Settled {
    /// Jumps that take few enough soldiers to the target, if they can be put in order.
    Balanced(Vec<Line>),
    /// A case stays open with more pegs from the rim than could start there.
    TooNarrow,
    /// The tree shows that it takes at least this many soldiers.
    Needs(usize, Vec<CountNode>),
}

impl<'a> Program<'a> {
    pub fn new(ball: &'a Ball, job: &Job) -> Result<Self> {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let mut rows = vec![Vec::new(); ball.instance.cells.len()];
        let plays = ball.instance.lines.iter().map(|_| problem.add_var(1.0, (0.0, f64::INFINITY)));
        let plays = plays.collect_vec();
        for (line, &play) in ball.instance.lines.iter().zip(&plays) {
            for (cell, taken) in line.cells().into_iter().zip([1.0, 1.0, -1.0]) {
                rows[cell].push((play, taken));
            }
        }
        ball.posts
            .iter()
            .for_each(|&post| rows[post].push((problem.add_var(0.0, (0.0, 1.0)), -1.0)));
        let balanced =
            (0..rows.len()).filter(|it| ball.rim.binary_search(it).is_err()).collect_vec();
        for &cell in &balanced {
            let breach = [1.0, -1.0].map(|by| (problem.add_var(PENALTY, (0.0, f64::INFINITY)), by));
            let row = rows[cell].iter().copied().chain(breach);
            problem.add_constraint(row, ComparisonOp::Eq, -f64::from(cell == ball.target));
        }
        Ok(Self { ball, plays, balanced, root: optimum(problem, job)?.ok_or_else(failure)? })
    }

    /// Are `soldiers` enough?
    pub fn settle(&self, soldiers: usize, job: &Job) -> Result<Settled> {
        self.branch(&self.root, soldiers, job)
    }

    fn branch(&self, solution: &Solution, soldiers: usize, job: &Job) -> Result<Settled> {
        job.spend(self.plays.len())?;
        let needed = (solution.objective() - MARGIN).ceil() as usize + 1;
        if needed > soldiers {
            return Ok(Settled::Needs(needed, vec![CountNode::Leaf(self.weights(solution)?)]));
        }
        let lines = &self.ball.instance.lines;
        let counts = self.plays.iter().map(|&play| solution.var_value(play)).collect_vec();
        if self.overdraws_the_rim(&counts) {
            return Ok(Settled::TooNarrow);
        }
        let Some(jump) = self.last_fraction(&counts) else {
            let copies = |(&line, count): (&Line, f64)| vec![line; count.round() as usize];
            return Ok(Settled::Balanced(lines.iter().zip(counts).flat_map(copies).collect()));
        };
        let at_most = counts[jump].floor();
        let (mut needed, mut trees) = (usize::MAX, Vec::new());
        for (relation, bound) in [(ComparisonOp::Ge, at_most + 1.0), (ComparisonOp::Le, at_most)] {
            let edited =
                solution.clone().add_constraint([(self.plays[jump], 1.0)], relation, bound);
            let narrowed = resumed(edited.map(|(outcome, _)| outcome), job)?.ok_or_else(failure)?;
            match self.branch(&narrowed, soldiers, job)? {
                Settled::Needs(least, tree) => {
                    needed = needed.min(least);
                    trees.push(tree);
                }
                open => return Ok(open),
            }
        }
        trees.push(vec![CountNode::Split { line: lines[jump], at_most: at_most as u32 }]);
        Ok(Settled::Needs(needed, trees.into_iter().rev().concat()))
    }

    fn overdraws_the_rim(&self, counts: &[f64]) -> bool {
        let Ball { instance, rim, .. } = self.ball;
        let mut taken = vec![0.0; instance.cells.len()];
        for (line, count) in instance.lines.iter().zip(counts) {
            taken[line.from] += count;
            taken[line.over] += count;
        }
        let excess =
            |&cell: &usize| (taken[cell] - f64::from(instance.cells[cell].along(1) >= 0)).max(0.0);
        rim.iter().map(excess).sum::<f64>() > 1.0 - TOLERANCE
    }

    /// Of the jumps with a fractional count, one that lands nearest to the target.
    fn last_fraction(&self, counts: &[f64]) -> Option<usize> {
        let Ball { instance, target, .. } = self.ball;
        let fraction = |jump: usize| (counts[jump] - counts[jump].round()).abs();
        let distance = |jump: usize| {
            let cells = [instance.lines[jump].to, *target].map(|cell| instance.cells[cell]);
            instance.geometry.map_or(0, |geometry| geometry.distance(cells[0], cells[1])) as f64
        };
        let remoteness = |&jump: &usize| distance(jump) - fraction(jump);
        let fractional = (0..counts.len()).filter(|&jump| fraction(jump) > TOLERANCE);
        fractional.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }

    /// How many soldiers a peg on each cell is worth. On the rim it counts as one.
    fn weights(&self, solution: &Solution) -> Result<Vec<f64>> {
        let mut weights = vec![1.0; self.ball.instance.cells.len()];
        for (&cell, dual) in self.balanced.iter().zip(solution.duals().ok_or_else(failure)?) {
            weights[cell] -= dual;
        }
        Ok(weights)
    }
}

fn failure() -> Error {
    Error::gave_up(Surrender::ArmyProgram)
}

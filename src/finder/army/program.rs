//! The linear program for the fewest jumps that bring a peg to the target, and the cases on it.
//!
//! `pagoda::counts` cannot serve here. It has no aim and does not watch the rim, and so loses its way.

use itertools::Itertools;

use crate::certificate::rules::army::Ball;
use crate::error::{Error, Result};
use crate::finder::Surrender;
use crate::finder::linear::{Matrix, Simplex, Solved, taken_by};
use crate::finder::pagoda::counts::CountNode;
use crate::game::Line;
use crate::job::Job;

/// The price of breaking a cell's balance.
const PENALTY: f64 = 10_000.0;
/// A bound must pass a whole number by this much, so that it survives rounding.
const MARGIN: f64 = 0.02;
const TOLERANCE: f64 = 1e-5;

pub struct Program<'a> {
    ball: &'a Ball,
    /// A row for each cell, and then a column for each jump.
    root: Simplex,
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
        let Ball { instance, posts, rim, target, .. } = ball;
        let mut matrix = Matrix::new(instance.cells.len());
        instance.lines.iter().for_each(|line| _ = matrix.add(1.0, taken_by(line)));
        let posts = posts.iter().map(|&post| matrix.add(0.0, vec![(post, -1.0)])).collect_vec();
        (0..instance.cells.len()).for_each(|cell| matrix.allow_breach(cell, PENALTY));
        let mut root = Simplex::new(matrix, job)?;
        posts.into_iter().for_each(|post| root.bound(post, [0.0, 1.0]));
        rim.iter().for_each(|&cell| root.bound(cell, [f64::NEG_INFINITY, f64::INFINITY]));
        root.bound(*target, [-1.0; 2]);
        root.solve(job).map(|_| Self { ball, root })
    }

    /// Are `soldiers` enough?
    pub fn settle(&self, soldiers: usize, job: &Job) -> Result<Settled> {
        self.branch(self.root.clone(), soldiers, job)
    }

    fn branch(&self, mut case: Simplex, soldiers: usize, job: &Job) -> Result<Settled> {
        if !matches!(case.solve(job)?, Solved::Optimal) {
            return Err(Error::gave_up(Surrender::ArmyProgram));
        }
        let needed = (case.cost() - MARGIN).ceil() as usize + 1;
        if needed > soldiers {
            // How many soldiers a peg on each cell is worth. On the rim it counts as one.
            let weights = case.prices().into_iter().map(|price| 1.0 - price).collect();
            return Ok(Settled::Needs(needed, vec![CountNode::Leaf(weights)]));
        }
        let (rows, lines) = (self.ball.instance.cells.len(), &self.ball.instance.lines);
        let counts = &case.values[rows..][..lines.len()];
        if self.overdraws_the_rim(counts) {
            return Ok(Settled::TooNarrow);
        }
        let Some(jump) = self.last_fraction(counts) else {
            let copies = |(&line, count): (&Line, &f64)| vec![line; count.round() as usize];
            return Ok(Settled::Balanced(lines.iter().zip(counts).flat_map(copies).collect()));
        };
        let (at_most, [lower, upper]) = (counts[jump].floor(), case.bounds[rows + jump]);
        let (mut needed, mut trees) = (usize::MAX, Vec::new());
        for bounds in [[at_most + 1.0, upper], [lower, at_most]] {
            let mut narrowed = case.clone();
            narrowed.bound(rows + jump, bounds);
            match self.branch(narrowed, soldiers, job)? {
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
}

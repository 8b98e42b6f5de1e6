//! The least army for a row, by branch and bound on how often each jump is played.
//!
//! Counts of jumps describe an army almost exactly: where every jump moves towards the target, any
//! counts that balance can be played. The linear program alone is weak, because it spreads the last
//! jumps over all directions, so the cases begin at the target and work outwards.

mod program;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::pagoda::counts::{CountNode, in_whole_numbers};
use super::{Stage, Surrender, ordering};
use crate::certificate::rules::army::Ball;
use crate::certificate::rules::counts::least_cost;
use crate::certificate::{Count, SmallerArmies};
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Lattice, Line};
use crate::job::Job;
use crate::message::{self, Noun};
use program::{Program, Settled};

/// The ball starts this much wider than the row is high, and grows until its best army is real.
const FIRST_MARGIN: u16 = 2;
/// Weights are multiplied by the first of these that survives rounding.
const SCALES: [f64; 11] = [1.0, 2.0, 3.0, 4.0, 6.0, 12.0, 60.0, 300.0, 2e3, 1e4, 1e5];

pub struct LeastArmy {
    pub pegs: Vec<Cell>,
    pub jumps: Vec<Jump>,
    pub smaller: SmallerArmies,
}

/// Runs until a limit ends it if no army reaches the row.
pub fn least(lattice: Lattice, row: u16, job: &Job) -> Result<LeastArmy> {
    let (mut soldiers, mut refuted) = (1, None);
    'widen: for radius in row + FIRST_MARGIN.. {
        let ball = Ball::new(lattice, row.into(), radius, job)?;
        let program = Program::new(&ball, job)?;
        let counts = loop {
            let army = message::Count(soldiers, Noun::SOLDIER);
            let _activity = job.announce(Stage::Armies { soldiers: army, radius });
            match program.settle(soldiers, job)? {
                Settled::Balanced(counts) => break counts,
                Settled::TooNarrow => continue 'widen,
                Settled::Needs(more, tree) => (soldiers, refuted) = (more, Some((radius, tree))),
            }
        };
        if let (Some((pegs, jumps)), Some((radius, tree))) = (played(&ball, counts, job)?, &refuted)
        {
            let ball = Ball::new(lattice, row.into(), *radius, job)?;
            let counts = certified(&ball, tree, pegs.len() - 1)?;
            return Ok(LeastArmy {
                pegs,
                jumps,
                smaller: SmallerArmies { radius: *radius, counts },
            });
        }
    }
    Err(Error::gave_up(Surrender::NoArmy))
}

/// The army and its game; `None` if the counts cannot be played.
fn played(ball: &Ball, lines: Vec<Line>, job: &Job) -> Result<Option<(Vec<Cell>, Vec<Jump>)>> {
    let cells = &ball.instance.cells;
    let mut pegs = vec![0; cells.len()];
    pegs[ball.target] = 1;
    for line in &lines {
        line.cells().into_iter().zip([1, 1, -1]).for_each(|(cell, more)| pegs[cell] += more);
    }
    let posts = cells.iter().zip(pegs).filter(|&(_, count)| count != 0).map(|(&cell, _)| cell);
    // Backwards, the vacancies play the same jumps, and start from all but one cell.
    let vacancies = (0..cells.len()).map(|cell| cell != ball.target).collect();
    Ok(ordering::playable(lines, vacancies, job)?.map(|backwards| {
        let jumps = backwards.into_iter().rev().map(|line| ball.instance.jump(line));
        (posts.collect(), jumps.collect())
    }))
}

fn certified(ball: &Ball, tree: &[CountNode], soldiers: usize) -> Result<Vec<Count>> {
    let nodes = in_whole_numbers(&ball.instance, tree, |bounds, weights| {
        // Rounding up keeps a cost of 0 or more, and one unit more makes up for the solver's error.
        let rounded = |(scale, more): (f64, i32)| {
            let whole = |weight: &f64| ((weight * scale - 1e-4).ceil() as i32).saturating_add(more);
            weights.iter().map(whole).collect_vec()
        };
        SCALES.into_iter().cartesian_product([0, 1]).map(rounded).find(|weights| {
            least_cost(&ball.instance, bounds, weights)
                .is_ok_and(|least| least > ball.slack(weights, soldiers).into())
        })
    })?;
    nodes.ok_or_else(|| Error::gave_up(Surrender::ArmyRounding))
}

//! Pagoda functions: weights on the cells whose total no playable jump raises.
//!
//! A weight has 32 bits and an instance under 2^23 cells, so no total comes near the end of an `i64`.

use super::messages::Breach;
use crate::error::{Error, Result, require};
use crate::game::{Instance, Line};

/// The most that a solution's jumps can cost together: the heaviest start less the lightest goal.
/// It is negative exactly when the weights refute the instance.
pub fn slack(instance: &Instance, weights: &[i32]) -> Result<i64> {
    require_one_for_each_cell(instance, weights)?;
    match instance.lines.iter().find(|line| line.cost(weights) < 0) {
        Some(&line) => Err(raised_by(instance, line)),
        None => Ok(greatest_fall(instance, weights)),
    }
}

pub fn raised_by(instance: &Instance, line: Line) -> Error {
    Error::rejected(Breach::Raises { jump: instance.jump(line) })
}

/// The slack of any weights, one for each cell, whether or not a jump can raise their total.
pub fn greatest_fall(instance: &Instance, weights: &[i32]) -> i64 {
    let weight = |cell: usize| i64::from(weights[cell]);
    match (instance.start.heaviest(weight), instance.goal.lightest(weight)) {
        (Some(start), Some(goal)) => start - goal,
        _ => -1,
    }
}

pub fn require_one_for_each_cell(instance: &Instance, weights: &[i32]) -> Result<()> {
    let (given, cells) = (weights.len(), instance.cells.len());
    require!(given == cells, Breach::WeightCount { given, cells });
    Ok(())
}

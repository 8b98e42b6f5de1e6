//! Cases by the position from which the final sweep begins.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::certificate::Sweep;
use crate::certificate::messages::Flaw;
use crate::error::{Result, require};
use crate::game::{Cell, Question};
use crate::limits::Limits;

/// The positions from which one peg reaches the goal in the jumps of the final sweep.
pub fn beginnings(question: &Question, limits: &Limits) -> Result<BTreeSet<Vec<Cell>>> {
    let (goal, jumps) = question.final_sweep()?;
    let mut layer: FxHashSet<_> = goal.iter().map(|&cell| (goal.to_vec(), cell)).collect();
    for undone in 1..=jumps {
        let mut earlier = FxHashSet::default();
        for (pegs, cell) in layer {
            limits.spend(1)?;
            if earlier.len() == earlier.capacity() {
                limits
                    .reserve_items(earlier.len(), 2 * (goal.len() + undone) * size_of::<Cell>())?;
            }
            earlier.extend(question.before_landing(&pegs, cell));
        }
        layer = earlier;
    }
    Ok(layer.into_iter().map(|(pegs, _)| pegs).collect())
}

pub fn check_cover(question: &Question, branches: &[Sweep], limits: &Limits) -> Result<()> {
    let listed: BTreeSet<_> = branches.iter().map(|branch| branch.before.clone()).collect();
    let possible = beginnings(question, limits)?;
    require!(possible.is_subset(&listed), Flaw::SweepUncovered);
    require!(listed.is_subset(&possible), Flaw::NoSuchSweep);
    Ok(())
}

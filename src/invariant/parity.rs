//! Parity, which takes the place of the colourings on boards that have none.
//!
//! A jump changes each of its three cells. If every line meets a set of cells twice or not at all,
//! the number of pegs in that set therefore stays odd or stays even.

use super::messages::Breach;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Family, Instance};

/// Checks that `set` is such a set, and drops the goal positions in which it has the wrong parity.
pub fn narrow(instance: &mut Instance, set: &[Cell]) -> Result<()> {
    require!(instance.has_fixed_start(), Breach::ParityNeedsFixedStart);
    let mut inside = vec![false; instance.cells.len()];
    for &cell in set {
        let outside = || Error::rejected(Breach::ParityOutside { cell });
        inside[instance.number(cell).ok_or_else(outside)?] = true;
    }
    let is_odd = |cells: &[usize]| cells.iter().filter(|&&cell| inside[cell]).count() % 2 == 1;
    for &line in &instance.lines {
        require!(!is_odd(&line.cells()), Breach::ChangesParity { jump: instance.jump(line) });
    }
    let (start, goal) = (is_odd(&instance.start.required), &mut instance.goal);
    if goal.is_one_peg_anywhere() {
        goal.optional.retain(|&finish| inside[finish] == start);
    } else if goal.optional.iter().all(|&cell| !inside[cell]) && is_odd(&goal.required) != start {
        *goal = Family::none();
    }
    Ok(())
}

//! A fixed order of slots, run through several times. It finds wins; no loss rests on it.
//!
//! A slot is a middle cell and an axis. It holds at most two jumps, which exclude each other.

use itertools::Itertools;

use super::timeline::Timeline;
use super::{Formula, marks};
use crate::error::Result;
use crate::game::{Instance, Line};
use crate::limits::Limits;

pub type Slot = Vec<Line>;

/// The instance's slots, in reading order of their middle cells.
pub fn slots(instance: &Instance) -> Vec<Slot> {
    let slot = |line: &Line| (line.over, std::cmp::Reverse(line.from.min(line.to)));
    let by_slot = instance.lines.iter().copied().sorted_by_key(slot).chunk_by(slot);
    by_slot.into_iter().map(|(_, lines)| lines.collect()).collect()
}

/// The formula in which the slots of `schedule` come one after another.
pub fn encode(instance: &Instance, schedule: Vec<Slot>, limits: &Limits) -> Result<Formula> {
    encode_on(Formula::new(limits), instance, schedule)
}

/// `formula` must be blank.
pub fn encode_on(
    mut formula: Formula,
    instance: &Instance,
    mut schedule: Vec<Slot>,
) -> Result<Formula> {
    drop_dead_ends(instance, &mut schedule);
    let mut timeline = Timeline::begin(instance, &mut formula)?;
    let history: Vec<_> = schedule.iter().map(|slot| timeline.step(slot)).try_collect()?;
    timeline.end(instance)?;
    marks::follow(instance, &formula.start, &history, &mut formula.cnf)?;
    formula.keep_to_budgets(instance)
}

/// Drops the jumps whose result the rest of the schedule cannot turn into a goal position.
fn drop_dead_ends(instance: &Instance, schedule: &mut [Slot]) {
    let mut may_be_full = vec![false; instance.cells.len()];
    let mut may_be_empty = vec![true; instance.cells.len()];
    instance
        .goal
        .required
        .iter()
        .chain(&instance.goal.optional)
        .for_each(|&c| may_be_full[c] = true);
    instance.goal.required.iter().for_each(|&cell| may_be_empty[cell] = false);
    for slot in schedule.iter_mut().rev() {
        slot.retain(|line| {
            may_be_full[line.to] && may_be_empty[line.from] && may_be_empty[line.over]
        });
        for line in slot {
            (may_be_full[line.from], may_be_full[line.over]) = (true, true);
            may_be_empty[line.to] = true;
        }
    }
}

//! A split into cases: the branches' conditions must leave out no solution.

use rustc_hash::FxHashSet;

use crate::certificate::{Branch, Closing};
use crate::error::{Result, require};
use crate::game::{Condition, Instance, Question};

pub fn splits_by_finish(branches: &[Branch]) -> bool {
    branches.iter().any(|branch| matches!(branch.given, Condition::Finish(_)))
}

pub fn check_cover(
    question: &Question,
    branches: &[Branch],
    instance: impl FnOnce() -> Result<Instance>,
) -> Result<()> {
    require!(question.free_start().is_none(), "a free start cannot be split into cases");
    let (mut finishes, mut openings) = (FxHashSet::default(), FxHashSet::default());
    let mut postponed = None;
    for branch in branches {
        match &branch.given {
            Condition::Finish(cells) => finishes.extend(cells.iter().copied()),
            Condition::Opening(jumps) => openings.extend(jumps.iter().copied()),
            Condition::Postponed(jump) => postponed = Some(jump),
        }
    }
    if splits_by_finish(branches) {
        // `Question::given` refuses such a branch unless the goal is one peg anywhere.
        let instance = instance()?;
        for finish in instance.goal.optional.iter().map(|&number| instance.cells[number]) {
            require!(finishes.contains(&finish), "no case covers a finish on {finish}");
        }
    } else if let Some(jump) = postponed {
        // A game that does not postpone the jump can be rearranged to begin with it.
        require!(question.openings().is_none(), "an opening forbids rearranging a game");
        require!(openings.contains(jump), "no case covers the first jump {jump}");
    } else {
        require!(!question.is_won_at_start(), "the start meets the goal with no jump");
        for jump in question.first_jumps() {
            require!(openings.contains(&jump), "no case covers the first jump {jump}");
        }
    }
    Ok(())
}

pub fn check_closings(question: &Question, branches: &[Closing]) -> Result<()> {
    require!(!question.is_won_at_start(), "the start meets the goal with no jump");
    let covered: FxHashSet<_> = branches.iter().map(|branch| branch.jump).collect();
    for jump in question.last_jumps()? {
        require!(covered.contains(&jump), "no case covers the last jump {jump}");
    }
    Ok(())
}

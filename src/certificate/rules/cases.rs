//! A split into cases: the branches' conditions must leave out no solution.

use rustc_hash::FxHashSet;

use crate::certificate::messages::Flaw;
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
    require!(question.free_start().is_none(), Flaw::FreeStartSplit);
    let (mut finishes, mut openings) = (FxHashSet::default(), FxHashSet::default());
    let (mut postponed, mut taken, mut spared) = (None, None, Vec::new());
    for branch in branches {
        match &branch.given {
            Condition::Finish(cells) => finishes.extend(cells.iter().copied()),
            Condition::Opening(jumps) => openings.extend(jumps.iter().copied()),
            Condition::Postponed(jump) => postponed = Some(*jump),
            Condition::Taken(cell) => taken = Some(*cell),
            Condition::Spared(cell) => spared.push(*cell),
        }
    }
    if splits_by_finish(branches) {
        // `Question::given` refuses such a branch unless the goal is one peg anywhere.
        let instance = instance()?;
        for finish in instance.goal.optional.iter().map(|&number| instance.cells[number]) {
            require!(finishes.contains(&finish), Flaw::FinishUncovered { finish });
        }
    } else if let Some(cell) = taken {
        require!(spared.contains(&cell), Flaw::FateUncovered { cell });
    } else if let Some(jump) = postponed {
        // A game that does not postpone the jump can be rearranged to begin with it.
        require!(question.openings().is_none(), Flaw::OpeningForbidsReordering);
        require!(question.problem().max_moves().is_none(), Flaw::MovesForbidReordering);
        require!(question.problem().is_plain(), Flaw::MarksForbidReordering);
        require!(question.fates().is_empty(), Flaw::FateForbidsReordering);
        require!(openings.contains(&jump), Flaw::OpeningUncovered { jump });
    } else {
        require!(!question.is_won_at_start(), Flaw::WonAtStart);
        for jump in question.first_jumps() {
            require!(openings.contains(&jump), Flaw::OpeningUncovered { jump });
        }
    }
    Ok(())
}

pub fn check_closings(question: &Question, branches: &[Closing]) -> Result<()> {
    require!(!question.is_won_at_start(), Flaw::WonAtStart);
    let covered: FxHashSet<_> = branches.iter().map(|branch| branch.jump).collect();
    for jump in question.last_jumps()? {
        require!(covered.contains(&jump), Flaw::ClosingUncovered { jump });
    }
    Ok(())
}

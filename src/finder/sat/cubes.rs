//! Cube and conquer for the move encoding: cases on whether a peg is taken where it stands.
//!
//! To choose the peg, the solver looks ahead for a moment. The peg that its lemmas mention most is a
//! good choice (Battleman, Reeves and Heule), unless one of its two cases is refuted at once. Cases
//! on the first jumps or on the finish mostly repeat each other's work.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::complete::{attempt, decide_plainly, prepared};
use crate::encode::Complete;
use crate::error::Result;
use crate::finder::{Draft, Outcome, Stage};
use crate::game::Condition;
use crate::job::{Activity, Job};
use crate::platform::lock;
use crate::solver::{Purpose, Solver};

const LOOK_AHEAD: Purpose = Purpose::Refute { conflicts: 2_000 };
const MOST_PEGS_TRIED: usize = 12;
/// The whole gets this many conflicts, divided by the cores. On a shorter run the look-ahead and
/// the work that parts repeat cost more than the cores save.
const AS_A_WHOLE: u64 = 2_000_000;

/// How the work usually divides between a peg that is taken and one that is spared.
pub const COSTS: [f64; 2] = [0.75, 0.25];
const PARTS_PER_CORE: usize = 4;

/// Two cases, neither of which is easy; `None` if there are no such.
pub fn halves(draft: &Draft, solver: Solver, job: &Job) -> Result<Option<[Condition; 2]>> {
    let mut draft = prepared(draft.clone(), Some(Complete::Move), job)?;
    let look = |draft: &Draft, job: &Job| attempt(draft, Complete::Move, solver, LOOK_AHEAD, job);
    let Err(mut ranking) = look(&draft, job)? else { return Ok(None) };
    for _ in 0..MOST_PEGS_TRIED {
        let instance = &draft.instance;
        let is_open = |cell: &usize| {
            instance.start.required.contains(cell) && instance.fates.iter().all(|it| it.0 != *cell)
        };
        let Some(cell) = ranking.into_iter().find(is_open) else { break };
        let cases = job.map_parallel(2, |case, job| {
            let mut draft = draft.clone();
            draft.instance.fates.push((cell, case == 0));
            Ok(look(&draft, job)?.err().map(|ranking| (draft, ranking)))
        })?;
        let mut hard: Vec<_> = cases.into_iter().flatten().collect();
        if hard.len() == 2 {
            return Ok(Some(
                [Condition::Taken, Condition::Spared].map(|it| it(instance.cells[cell])),
            ));
        }
        // The solver will find this fate again, so it is only assumed while looking ahead.
        let Some(rest) = hard.pop() else { break };
        (draft, ranking) = rest;
    }
    Ok(None)
}

/// Decides the draft as a whole or, if that takes long and there are several cores, in parts.
pub fn conquer(draft: &Draft, solver: Solver, job: &Job) -> Result<Option<Outcome>> {
    if job.threads() == 1 {
        return decide_plainly(draft, Complete::Move, solver, job).map(Some);
    }
    let whole = prepared(draft.clone(), Some(Complete::Move), job)?;
    let purpose = Purpose::Refute { conflicts: AS_A_WHOLE / job.threads() as u64 };
    if let Ok(outcome) = attempt(&whole, Complete::Move, solver, purpose, job)? {
        return Ok(Some(outcome.map(|game| game.jumps)));
    }
    in_parts(draft, solver, PARTS_PER_CORE * job.threads(), job)
}

/// Decides the draft in about so many parts, or in fewer if they become easy.
pub fn in_parts(draft: &Draft, solver: Solver, parts: usize, job: &Job) -> Result<Option<Outcome>> {
    Conquest { solver, parts: 1.into(), lost: 0.into(), shown: None.into() }.settle(
        draft.clone(),
        parts as f64,
        job,
    )
}

struct Conquest {
    solver: Solver,
    parts: AtomicUsize,
    lost: AtomicUsize,
    shown: Mutex<Option<Activity>>,
}

impl Conquest {
    /// All parts run at once and share the cores, so that none is left to run alone at the end.
    fn settle(&self, draft: Draft, parts: f64, job: &Job) -> Result<Option<Outcome>> {
        if parts > 1.5
            && let Some(cases) = halves(&draft, self.solver, job)?
        {
            self.parts.fetch_add(1, Relaxed);
            return draft.by_cases(&cases, job, |mut case, job| {
                draft.facts.iter().try_for_each(|fact| case.learn(fact.clone()))?;
                let is_taken = case.instance.fates.last().is_some_and(|fate| fate.1);
                self.settle(case, parts * COSTS[usize::from(!is_taken)], job)
            });
        }
        let outcome = decide_plainly(&draft, Complete::Move, self.solver, job)?;
        let (lost, parts) = (self.lost.fetch_add(1, Relaxed) + 1, self.parts.load(Relaxed));
        *lock(&self.shown) = job.announce(Stage::Parts { lost, parts });
        Ok(Some(outcome))
    }
}

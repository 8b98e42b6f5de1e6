//! The ways to cut one question into cases, and which of them repeats the least work.

use itertools::Itertools;

use crate::error::Result;
use crate::finder::sat::cubes;
use crate::finder::search::{self, estimate};
use crate::finder::{Draft, moves, symmetry};
use crate::game::{Condition, Jump, Question};
use crate::job::Job;
use crate::solver::Solver;

const MOST_JUMPS_TRIED: usize = 24;
const JUMPS_OF_A_ROUGH_ESTIMATE: usize = 2;

/// How much work goes into estimating the cases' costs.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    Thorough,
    Rough,
}

#[derive(Default)]
pub struct Cut {
    /// Each with its estimated cost.
    pub cases: Vec<(Condition, f64)>,
    /// Whether the cases are mirror images, so that each costs as much as all.
    pub is_wasteful: bool,
}

pub fn finest(question: &Question, precision: Precision, job: &Job) -> Result<Cut> {
    if question.is_won_at_start() {
        return Ok(Cut::default());
    }
    let draft = Draft::new(question, job)?.coloured(job)?;
    if moves::suits_a_solver(&draft, job)? && question.openings().is_none() {
        let halves = cubes::halves(&draft, Solver::default(), job)?;
        // A part that is easy stays whole. An easy problem is cut like any other.
        if halves.is_some() || !question.fates().is_empty() {
            let cases = halves.into_iter().flatten().zip(cubes::COSTS).collect();
            return Ok(Cut { cases, is_wasteful: false });
        }
    }
    let (finishes, jumps) = (draft.finish_groups(), question.first_jumps());
    let group = symmetry::of_instance(&draft.instance);
    // Postponing gives up symmetry. In open space that is worth it for one mirror.
    let may_postpone = group.len() <= if draft.is_confined() { 1 } else { 2 }
        && question.openings().is_none()
        && question.problem().is_positional()
        && search::fits(&draft.instance);
    let cases = if draft.is_confined() && finishes.len() > 1 {
        let finishes = finishes.into_iter().map(Condition::Finish).collect_vec();
        let costs = job.map_parallel(finishes.len(), |index, job| match precision {
            Precision::Thorough => estimate::behind_goal(&draft.given(&finishes[index], job)?, job),
            Precision::Rough => Ok(1.0),
        })?;
        finishes.into_iter().zip(costs).collect()
    } else if may_postpone && jumps.len() > 1 {
        first_or_postponed(&draft, &jumps, precision, job)?
    } else {
        return Ok(by_opening(&draft, &group, jumps));
    };
    Ok(Cut { cases, is_wasteful: false })
}

/// The jump that leads to the most positions is played first, or else is postponed.
fn first_or_postponed(
    draft: &Draft,
    jumps: &[Jump],
    precision: Precision,
    job: &Job,
) -> Result<Vec<(Condition, f64)>> {
    let depth = if precision == Precision::Rough { JUMPS_OF_A_ROUGH_ESTIMATE } else { usize::MAX };
    let whole = estimate::from_start(draft, draft.instance.most_jumps().min(depth), job)?;
    let cost = |given: Condition, job: &Job| {
        let jumps = (whole.len() - 1).saturating_sub(given.played().iter().count());
        let sizes = estimate::from_start(&draft.given(&given, job)?, jumps, job)?;
        Ok((given, sizes.iter().sum::<usize>() as f64))
    };
    let tried = jumps.iter().step_by(jumps.len().div_ceil(MOST_JUMPS_TRIED)).collect_vec();
    let mut played = job.map_parallel(tried.len(), |index, job| {
        cost(Condition::Opening(vec![*tried[index]]), job)
    })?;
    let best = played.iter().position_max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(0);
    Ok(vec![played.swap_remove(best), cost(Condition::Postponed(*tried[best]), job)?])
}

/// Mirror images stay together while they can, so that a case keeps its symmetry.
fn by_opening(draft: &Draft, group: &[Vec<usize>], jumps: Vec<Jump>) -> Cut {
    let least_image = |jump: &Jump| {
        let (from, to) = (draft.instance.number(jump.from)?, draft.instance.number(jump.to)?);
        group.iter().map(|map| (map[from], map[to])).min()
    };
    let orbits =
        jumps.iter().copied().into_group_map_by(least_image).into_values().sorted().collect_vec();
    let is_wasteful = orbits.len() == 1 && jumps.len() > 1;
    let openings =
        if is_wasteful { jumps.into_iter().map(|jump| vec![jump]).collect() } else { orbits };
    Cut {
        cases: openings.into_iter().map(|jumps| (Condition::Opening(jumps), 1.0)).collect(),
        is_wasteful,
    }
}

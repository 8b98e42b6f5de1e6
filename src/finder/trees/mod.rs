//! Merging trees, for scattered pegs.
//!
//! A search over positions multiplies independent local choices. Trees forget that a landing cell
//! must be empty, and then they do not. Narrow charts find the forests that show which pegs to mark,
//! and ever wider ones follow until one is whole. Where some tree takes in every peg and cannot be
//! played, a search of the few jumps of such trees decides.

mod chart;
mod game;
mod marking;
mod marks;
mod messages;
mod rooted;
#[cfg(test)]
mod tests;
mod tree_score;

use fastrand::Rng;
use itertools::Itertools;

use super::{Draft, Outcome};
use crate::certificate::rules::trees::MOST_NAMED;
use crate::error::Result;
use crate::game::{Cell, Geometry};
use crate::invariant::window::{Reach, golden_weight};
use crate::job::Job;
use marking::Marking;

/// The widths of the charts that hunt for a win, that try marks for a loss, and that list every tree.
const ROUNDS: [[usize; 3]; 6] = [
    [100, 200, 1_000],
    [300, 2_000, 3_000],
    [1_000, 50_000, 10_000],
    [3_000, usize::MAX, 30_000],
    [10_000, usize::MAX, 100_000],
    [30_000, usize::MAX, usize::MAX],
];
/// A whole chart finds the wins that a second hunt would.
const ROUNDS_FOR_A_SMALL_CHART: [[usize; 3]; 2] = [[60, 200, 30_000], [0, usize::MAX, usize::MAX]];
/// With this many pegs or fewer, a whole chart costs little more than one of middling width.
const MOST_PEGS_FOR_A_SMALL_CHART: usize = 22;
/// Above this, to name every peg seldom ends, and the surroundings of lonely pegs are tried too.
const MOST_PEGS_TO_NAME_ALL: usize = 48;
const LONELY_PEGS: usize = 3;
/// How many pegs around a lonely one are named.
const SURROUNDINGS: [usize; 2] = [10, 24];
/// The tables of pulls grow with the square of the pegs.
const MOST_PEGS: usize = 5_000;

/// `None` if the board has no geometry, or if the trees make a forest that they can neither play
/// nor refute.
pub fn decide(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let Some(geometry) = draft.instance.geometry else { return Ok(None) };
    let pegs = draft.question.problem().pegs();
    let mut untried = Vec::new();
    if pegs.len() <= MOST_NAMED {
        untried.push((pegs.to_vec(), Vec::new()));
    }
    if (MOST_PEGS_TO_NAME_ALL + 1..=MOST_PEGS).contains(&pegs.len()) {
        let choices = SURROUNDINGS.into_iter().cartesian_product(loneliest(draft, job)?);
        untried.extend(choices.map(|(count, centre)| around(draft, geometry, centre, count)));
    }
    let (mut untried, mut open) = (untried.into_iter(), Vec::new());
    let mut dice = Rng::with_seed(seed);
    let is_small = pegs.len() <= MOST_PEGS_FOR_A_SMALL_CHART;
    for &[narrow, wide, whole] in if is_small { &ROUNDS_FOR_A_SMALL_CHART[..] } else { &ROUNDS } {
        for index in 0.. {
            if index == open.len() {
                let Some((named, prices)) = untried.next() else { break };
                open.push(Marking::new(draft, &named, prices, job)?);
            }
            let marking: &mut Marking<'_> = &mut open[index];
            if let Some(win) = marking.hunt(narrow, &mut dice, job)? {
                return Ok(Some(win));
            } else if let Some(loss) = marking.refute(wide, &mut dice, job)? {
                return Ok(Some(loss));
            } else if let Some(outcome) = marking.unblock(whole, &mut dice, job)? {
                return Ok(Some(outcome));
            }
        }
        // Wider hunts would not heed a condition on the first jump either.
        if draft.question.openings().is_some() && open.iter().all(Marking::is_spent) {
            break;
        }
    }
    Ok(None)
}

fn loneliest(draft: &Draft, job: &Job) -> Result<Vec<Cell>> {
    let reach = Reach::of(&draft.question)?;
    let weighed =
        |&peg: &Cell| job.spend(reach.pegs.len() / 200).map(|()| (reach.potential(peg), peg));
    let weighed: Vec<_> = reach.pegs.iter().map(weighed).try_collect()?;
    Ok(weighed.into_iter().k_smallest(LONELY_PEGS).map(|(_, peg)| peg).collect())
}

/// The `count` pegs nearest to `centre`, and prices for the others that fall with their distance.
fn around(draft: &Draft, geometry: Geometry, centre: Cell, count: usize) -> (Vec<Cell>, Vec<u32>) {
    let problem = draft.question.problem();
    let distance = |&peg: &Cell| geometry.distance(peg, centre);
    let named = problem.pegs().iter().copied().k_smallest_by_key(count, distance).collect_vec();
    let nearest = named.iter().map(distance).max().unwrap_or(0);
    let price = |peg: &Cell| 1 + (golden_weight(distance(peg) - nearest) >> 24) as u32;
    let prices = problem.pegs().iter().filter(|peg| !named.contains(peg)).map(price).collect();
    (named, prices)
}

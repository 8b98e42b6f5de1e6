//! Cases at both ends of a game on a small board.
//!
//! The first and the last few jumps on a full board are nearly forced, and a pagoda is much stronger
//! once both are played. Where none closes a case, the counts that escape it are often a game.

mod descent;
mod pair;
mod proof;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::{Draft, Outcome};
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::job::Job;
use descent::{Effort, Ends, Layers};
use proof::{Settle, Writer};

/// Enough to get past the jumps that are nearly forced.
const OPENING: Effort = Effort { width: 4, programs: 400, hunts: false };
const FIRST_HUNT: Effort = Effort { width: 8, programs: 100, hunts: true };
const WHOLE_PROOF: Effort = Effort { width: 10_000, programs: 1_000, hunts: false };
/// In a proof with this many pagodas or fewer, people may read the weights.
const MOST_PAGODAS_TO_SIMPLIFY: usize = 20;
/// For a short proof: the linear programs for one pair, each tried a few times.
const PROGRAMS_FOR_SHORT_PROOFS: [usize; 6] = [1, 5, 15, 50, 400, 4_000];
const TRIES_FOR_SHORT_PROOFS: u64 = 4;
/// No proof with more open pairs in a layer is short.
const WIDEST_SHORT_PROOF: usize = 24;

/// Plays the nearly forced jumps, and has `settle` decide what pagodas leave of the game.
pub fn narrow(draft: &Draft, seed: u64, job: &Job, settle: Settle<'_>) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return settle(draft, job) };
    let layers = ends.descend(OPENING, job)?.err().unwrap_or_default();
    // Of the layers with the fewest open pairs, the deepest.
    let depth = layers.open.iter().enumerate().rev().min_by_key(|(_, open)| **open);
    let sides = &layers.sides[..depth.map_or(0, |(depth, _)| depth)];
    if sides.is_empty() && !ends.roots.iter().any(|&root| ends.is_refuted(root)) {
        // Nothing is gained, and `settle` takes the finishes side by side.
        return settle(draft, job);
    }
    writer(&ends, settle, job).write(sides)
}

/// Ever wider descents, until one finds a win or leaves no pair open.
pub fn decide(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return Ok(None) };
    let mut effort = FIRST_HUNT;
    while effort.width < 1 << 16 {
        match ends.descend(effort, job)? {
            Ok(win) => return Ok(Some(draft.win(&win))),
            Err(layers) if is_closed(&layers) => return proof(&ends, &layers, false, job),
            Err(_) => {}
        }
        effort.width += effort.width / 2;
        effort.programs += effort.programs / 8;
    }
    Ok(None)
}

/// One descent that tries no game, for a loss by cases and pagodas alone.
pub fn refute(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return Ok(None) };
    let layers = ends.descend(WHOLE_PROOF, job)?.err().filter(is_closed);
    layers.map_or(Ok(None), |layers| proof(&ends, &layers, false, job))
}

/// Offers `keep` ever shorter proofs by cases and pagodas alone.
pub fn shorten(draft: &Draft, seed: u64, job: &Job, mut keep: impl FnMut(Loss)) -> Result<()> {
    let mut shortest = usize::MAX;
    for (attempt, programs) in
        (0..TRIES_FOR_SHORT_PROOFS).cartesian_product(PROGRAMS_FOR_SHORT_PROOFS)
    {
        let Some(mut ends) = Ends::new(draft, seed.wrapping_add(attempt)) else { break };
        let effort = Effort { width: WIDEST_SHORT_PROOF.min(shortest), programs, hunts: false };
        let Some(layers) = ends.descend(effort, job)?.err().filter(is_closed) else { continue };
        if pagodas(&ends) >= shortest {
            continue;
        }
        if let Some(Outcome::Loss(loss)) = proof(&ends, &layers, true, job)?
            && length(&loss) < shortest
        {
            shortest = length(&loss);
            keep(loss);
        }
    }
    Ok(())
}

/// The proof by layers of which the last is empty.
fn proof(
    ends: &Ends<'_>,
    layers: &Layers,
    is_to_be_read: bool,
    job: &Job,
) -> Result<Option<Outcome>> {
    let writer = writer(ends, &|_, _| Ok(None), job);
    Writer { simplifies: writer.simplifies || is_to_be_read, ..writer }.write(&layers.sides)
}

fn is_closed(layers: &Layers) -> bool {
    layers.open.last() == Some(&0)
}

fn pagodas(ends: &Ends<'_>) -> usize {
    ends.refuted.values().map(|(_, tree)| tree.len().div_ceil(2)).sum()
}

fn writer<'a>(ends: &'a Ends<'a>, settle: Settle<'a>, job: &'a Job) -> Writer<'a> {
    let simplifies = pagodas(ends) <= MOST_PAGODAS_TO_SIMPLIFY;
    Writer { ends, settle, simplifies, written: Default::default(), job }
}

/// The effort to read a proof, in which a pagoda counts as three cases.
fn length(loss: &Loss) -> usize {
    let own = match &loss.end {
        End::Counts(tree) => 2 * tree.len() + 1,
        End::Pagoda(_) => 3,
        _ => 1,
    };
    own + loss.children().into_iter().map(length).sum::<usize>()
}

//! Cases at both ends of a game on a small board.
//!
//! The first and the last few jumps on a full board are nearly forced, and a pagoda is much stronger
//! once both are played. Where none closes a case, the counts that escape it are often a game.

mod descent;
mod pair;
mod proof;
#[cfg(test)]
mod tests;

use std::iter::successors;
use std::sync::Arc;

use itertools::Itertools;

use super::{Draft, Outcome};
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::job::Job;
use descent::{Effort, Ends, Ledger, Levels};
use pair::Side;
use proof::{Settle, Writer};

/// Enough to get past the jumps that are nearly forced.
const OPENING: Effort = Effort { width: 4, programs: 400, hunts: false };
const FIRST_HUNT: Effort = Effort { width: 8, programs: 100, hunts: true };
const WHOLE_PROOF: Effort = Effort { width: 10_000, programs: 1_000, hunts: false };
/// For a short proof: the linear programs for one pair, each tried a few times.
const PROGRAMS_FOR_SHORT_PROOFS: [usize; 6] = [1, 5, 15, 50, 400, 4_000];
const TRIES_FOR_SHORT_PROOFS: u64 = 4;
/// No proof with more open pairs in a level is short.
const WIDEST_SHORT_PROOF: usize = 24;

/// The nearly forced jumps: at which end each is played, and the cases that pagodas refute.
#[derive(Default)]
pub struct Opening {
    sides: Vec<Side>,
    ledger: Ledger,
}

/// Plays the nearly forced jumps, and has `settle` decide what pagodas leave of the game.
pub fn narrow(draft: &Draft, seed: u64, job: &Job, settle: Settle<'_>) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return settle(draft, job) };
    let opening = draft.notebook.openings.look_up(&draft.instance, job, || {
        let Levels { open, mut sides } = ends.descend(OPENING, job)?.err().unwrap_or_default();
        // Of the levels with the fewest open pairs, the deepest.
        let depth = open.iter().enumerate().rev().min_by_key(|(_, open)| **open);
        sides.truncate(depth.map_or(0, |(depth, _)| depth));
        Ok(Arc::new(Opening { sides, ledger: ends.ledger }))
    })?;
    let Opening { sides, ledger } = &*opening;
    if sides.is_empty() && !ledger.roots.iter().any(|&root| ledger.is_refuted(root)) {
        // Nothing is gained, and `settle` takes the finishes side by side.
        return settle(draft, job);
    }
    Writer::new(draft, ledger, settle, job).write(sides)
}

/// Ever wider descents, until one finds a win or leaves no pair open.
pub fn decide(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return Ok(None) };
    let wider = |&Effort { width, programs, hunts }: &Effort| {
        let next = Effort { width: width + width / 2, programs: programs + programs / 8, hunts };
        (next.width < 1 << 16).then_some(next)
    };
    // Whether a pair is refuted is much a matter of luck, and a hunt that goes past it takes long.
    for effort in successors(Some(FIRST_HUNT), wider).flat_map(|hunt| [OPENING, OPENING, hunt]) {
        match ends.descend(effort, job)? {
            Ok(win) => return Ok(Some(draft.win(&win))),
            Err(levels) if is_closed(&levels) => {
                return writer(draft, &ends, job).write(&levels.sides);
            }
            Err(_) => {}
        }
    }
    Ok(None)
}

/// One descent that tries no game, for a loss by cases and pagodas alone.
pub fn refute(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let Some(mut ends) = Ends::new(draft, seed) else { return Ok(None) };
    let levels = ends.descend(WHOLE_PROOF, job)?.err().filter(is_closed);
    levels.map_or(Ok(None), |levels| writer(draft, &ends, job).write(&levels.sides))
}

/// Offers `keep` ever shorter proofs by cases and pagodas alone.
pub fn shorten(draft: &Draft, seed: u64, job: &Job, mut keep: impl FnMut(Loss)) -> Result<()> {
    let mut shortest = usize::MAX;
    for (attempt, programs) in
        (0..TRIES_FOR_SHORT_PROOFS).cartesian_product(PROGRAMS_FOR_SHORT_PROOFS)
    {
        let Some(mut ends) = Ends::new(draft, seed.wrapping_add(attempt)) else { break };
        let effort = Effort { width: WIDEST_SHORT_PROOF.min(shortest), programs, hunts: false };
        let Some(levels) = ends.descend(effort, job)?.err().filter(is_closed) else { continue };
        let mut writer = writer(draft, &ends, job);
        writer.simplifies = true;
        if ends.ledger.pagodas() < shortest
            && let Some(Outcome::Loss(loss)) = writer.write(&levels.sides)?
            && length(&loss) < shortest
        {
            shortest = length(&loss);
            keep(loss);
        }
    }
    Ok(())
}

/// Writes the proof of a descent that leaves no pair open.
fn writer<'a>(draft: &'a Draft, ends: &'a Ends<'_>, job: &'a Job) -> Writer<'a> {
    Writer::new(draft, &ends.ledger, &|_, _| Ok(None), job)
}

fn is_closed(levels: &Levels) -> bool {
    levels.open.last() == Some(&0)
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

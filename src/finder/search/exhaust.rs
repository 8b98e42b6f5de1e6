//! Exhaustive search, layer by layer from both ends, which ends in a solution or in its own proof.

use super::jumps::Heading;
use super::messages::{POSITION, Stage};
use super::trail::Trail;
use super::walk::{Pruning, Wheel};
use super::with_width;
use crate::certificate::{End, Search};
use crate::error::Result;
use crate::finder::{Draft, Outcome};
use crate::job::Job;
use crate::message::{Count, Noun};

/// Guesses are not trusted to let one side's layer grow to more than this many times the other's.
const MOST_IMBALANCE: usize = 6;

pub fn exhaust(draft: &Draft, pruning: Pruning, job: &Job) -> Result<Option<Outcome>> {
    exhaust_up_to(draft, pruning, usize::MAX, job)
}

/// `None` if the search would pass `most_positions`.
pub fn exhaust_up_to(
    draft: &Draft,
    pruning: Pruning,
    most_positions: usize,
    job: &Job,
) -> Result<Option<Outcome>> {
    with_width!(draft.instance, run(draft, pruning, most_positions, job))
}

fn run<const W: usize>(
    draft: &Draft,
    pruning: Pruning,
    most_positions: usize,
    job: &Job,
) -> Result<Option<Outcome>> {
    let (instance, wheel) = (&draft.instance, Wheel::<W>::of(&draft.instance));
    let (all, can_go_back) = (instance.most_jumps(), instance.goal.members().is_some());
    let mut ahead = Trail::new(&wheel, Heading::Forward, pruning, job);
    let mut behind = Trail::new(&wheel, Heading::Backward, pruning, job);
    let mut positions = 0;
    loop {
        let done = ahead.depth() + behind.depth();
        let mut middle = ahead.last().won.iter().map(|&(pegs, ())| pegs).min();
        if middle.is_none() && done == all {
            middle = ahead.last().meeting(behind.last(), &wheel, job)?;
        }
        if let Some(middle) = middle {
            let mut lines = ahead.way_back(middle)?;
            lines.reverse();
            lines.extend(behind.way_back(middle)?);
            return Ok(Some(draft.win(&lines)));
        }
        // A side that has run dry is a proof by itself.
        let (is_dry_ahead, is_dry_behind) =
            (ahead.width() == 0, can_go_back && behind.width() == 0);
        if done == all || is_dry_ahead || is_dry_behind {
            let search = Search {
                symmetries: wheel.generator.group[1..].to_vec(),
                stranding: ahead.walk.spots_strays(),
                forward: ahead.side(is_dry_ahead || !is_dry_behind, job)?,
                backward: behind.side(!is_dry_ahead, job)?,
            };
            return Ok(Some(Outcome::Loss(draft.close(End::Search(search.into())))));
        }
        let goes_back = can_go_back && ahead.depth() > 0 && is_surer(&behind, &ahead, all - done);
        let trail = if goes_back { &mut behind } else { &mut ahead };
        positions += trail.width();
        job.count("positions", trail.width());
        if positions > most_positions {
            return Ok(None);
        }
        let (positions, all) = (Count(positions, POSITION), Count(all, Noun::JUMP));
        let _activity = job.announce(Stage::Exhausting { positions, done, all });
        trail.advance(job)?;
    }
}

/// Whether our next layer is more surely needed than theirs, with `gap` jumps between the two.
/// A layer is needed if the other side would be larger on reaching its place.
fn is_surer<const W: usize>(ours: &Trail<'_, W>, theirs: &Trail<'_, W>, gap: usize) -> bool {
    let need = |side: &Trail<'_, W>, other: &Trail<'_, W>| {
        other.log_size_after(gap) - side.log_size_after(1)
    };
    let (our, their) = (ours.width(), theirs.width());
    let is_lopsided = our.max(their) > MOST_IMBALANCE * our.min(their);
    if is_lopsided { our < their } else { need(ours, theirs) > need(theirs, ours) }
}

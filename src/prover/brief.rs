//! A millisecond or two of search, so that an easy position waits for no thread.

use super::Inquiry;
use crate::error::Result;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Outcome, pagoda};
use crate::job::Job;

/// With more pegs than this, a brief search seldom runs dry, and a brief beam is tried first.
const MOST_PEGS_TO_EXHAUST: usize = 18;
/// A beam's work grows with pegs times cells, and past this it is no longer brief.
const LARGEST_INSTANCE_FOR_A_BEAM: usize = 4_000;
const WIDEST_BEAM: usize = 45;

pub fn search(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Outcome>> {
    let draft = inquiry.draft(job)?;
    if !search::fits(&draft.instance) {
        return Ok(None);
    }
    let (pegs, cells) = (draft.question.starting_pegs(), draft.instance.cells.len());
    let is_small = pegs <= MOST_PEGS_TO_EXHAUST;
    // On a small board, one linear program takes less time than one beam.
    if !is_small
        && inquiry.settings.invariants
        && draft.is_confined()
        && let Some(loss) = pagoda::refute(draft, job)?
    {
        return Ok(Some(Outcome::Loss(loss)));
    }
    if !is_small
        && pegs * cells < LARGEST_INSTANCE_FOR_A_BEAM
        && let Some(win) =
            beam::hunt(draft, WIDEST_BEAM, inquiry.settings.seed, inquiry.record, job)?
    {
        return Ok(Some(win));
    }
    // Fewer in open space, where merging trees soon overtake a search, and fewer where each is wide.
    let positions = match (is_small, draft.is_confined()) {
        (true, true) => 20_000,
        (true, false) => 600,
        (false, _) => 250,
    };
    search::exhaust_up_to(draft, Pruning::Nothing, positions / cells.div_ceil(256), job)
}

//! Games in few moves, and proofs that none has fewer.
//!
//! `regions` packs Merson's regions. A `Quest` runs the checker's own walk by moves, learns guards
//! for it from a linear `program`, and keeps only the most promising positions until all fit.

mod learning;
mod program;
mod quest;
mod regions;
#[cfg(test)]
mod tests;
mod trace;

use super::{Draft, Outcome, search};
use crate::certificate::{End, Fact, Loss};
use crate::error::Result;
use crate::job::Job;

pub use quest::{Findings, Quest};

/// Adds as many regions as fit side by side in the start.
pub fn add_regions(draft: &mut Draft, job: &Job) -> Result<()> {
    let packed = regions::packing(&draft.instance, job)?;
    match packed.is_empty() {
        true => Ok(()),
        false => draft.learn(Fact::Regions(regions::named(&packed, &draft.instance))),
    }
}

/// The number of regions, with the proof that no solution has fewer moves.
pub fn count_regions(draft: &Draft, job: &Job) -> Result<(usize, Loss)> {
    let mut draft = draft.clone();
    add_regions(&mut draft, job)?;
    Ok((draft.instance.regions.len(), draft.close(End::Regions)))
}

/// Decides a question that bounds its moves. `None` for any other, and on too large a board.
pub fn decide(draft: &Draft, may_use_pagodas: bool, job: &Job) -> Result<Option<Outcome>> {
    let Some(most) = draft.instance.max_moves.filter(|_| search::fits(&draft.instance)) else {
        return Ok(None);
    };
    let mut quest = Quest::new(draft, may_use_pagodas, job)?;
    loop {
        match quest.widen(most, false, job)? {
            Findings { game: Some(game), .. } => return Ok(Some(Outcome::Win(game))),
            Findings { least, .. } if least > most => return Ok(Some(Outcome::Loss(quest.loss()))),
            _ => {}
        }
    }
}

//! Games in few moves, and proofs that none has fewer.
//!
//! `regions` packs Merson's regions. A `Quest` runs the checker's own walk by moves, learns guards
//! for it from a linear `program`, and keeps only the most promising positions until all fit.
//! On a large board that finds only long games, and a `hunt` with a learnt `judge` finds short ones.

mod hunt;
mod judge;
mod learning;
mod program;
mod quest;
mod regions;
#[cfg(test)]
mod tests;
mod trace;

use std::cell::RefCell;

use itertools::Itertools;

use super::{Draft, Outcome, search};
use crate::certificate::{End, Fact, Loss};
use crate::encode::Complete;
use crate::error::Result;
use crate::job::Job;

pub use hunt::hunt;
pub use quest::{Findings, Quest};
pub use regions::named;

/// Each move that opens no region makes a refutation some thirty times as long.
const MOST_WASTED_FOR_A_SOLVER: usize = 3;
pub const MOST_PEGS_FOR_A_SEARCH: usize = 43;

/// Adds all small regions, and first as many as fit side by side in the start.
pub fn add_regions(draft: &mut Draft, job: &Job) -> Result<()> {
    if draft.instance.has_fixed_start() {
        let all = regions::all(&draft.instance, job)?;
        let listed = regions::packing(&draft.instance, &all, job)?.into_iter().chain(all).unique();
        learn(draft, &listed.collect_vec())?;
    }
    Ok(())
}

/// The number of regions that fit side by side, with the proof that no solution has fewer moves.
pub fn count_regions(draft: &Draft, job: &Job) -> Result<(usize, Loss)> {
    let (mut draft, instance) = (draft.clone(), &draft.instance);
    learn(&mut draft, &regions::packing(instance, &regions::all(instance, job)?, job)?)?;
    Ok((draft.instance.packing.len(), draft.close(End::Regions)))
}

fn learn(draft: &mut Draft, list: &[regions::Region]) -> Result<()> {
    if list.is_empty() { Ok(()) } else { draft.learn(Fact::Regions(named(list, &draft.instance))) }
}

/// Whether a solver is likelier than the search to refute the question's bound on moves.
pub fn suits_a_solver(draft: &Draft, job: &Job) -> Result<bool> {
    let instance = &draft.instance;
    let Some(moves) = instance.max_moves.filter(|_| Complete::Move.is_exact_for(instance)) else {
        return Ok(false);
    };
    let is_large = instance.start.required.len() > MOST_PEGS_FOR_A_SEARCH;
    Ok(is_large || moves <= count_regions(draft, job)?.0 + MOST_WASTED_FOR_A_SOLVER)
}

/// The first game that a hunt finds within the question's bound on moves.
pub fn first_game(draft: &Draft, seed: u64, job: &Job) -> Result<Option<Outcome>> {
    let (instance, found) = (&draft.instance, RefCell::new(None));
    let wanted =
        || instance.max_moves.filter(|_| found.borrow().is_none() && search::fits(instance));
    let keep = |game| {
        found.replace(Some(game));
        Ok(())
    };
    hunt(instance, seed, &wanted, &keep, job)?;
    Ok(found.into_inner().map(Outcome::Win))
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

//! Lets the SAT solver choose the start: a winnable position to order, or a proof that there is none.

use std::collections::VecDeque;
use std::sync::Arc;

use fastrand::Rng;

use super::collection::{Collection, Reception};
use super::patch;
use crate::certificate::End;
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::sat::{Decoded, complete, sweeps};
use crate::finder::{Draft, Outcome, pagoda};
use crate::game::{FreeStart, Instance, Problem, Question};
use crate::job::{Job, Racer};
use crate::prover::Settings;
use crate::solver::{Purpose, Reply};
use crate::study::messages::Study;

const PLACEMENTS: usize = 16;
const BRIEF_ATTEMPTS: usize = 3;
const BRIEF_CONFLICTS: u64 = 5_000;
/// After this many known designs in a row, new seeds are not worth trying.
const MOST_REPEATS: usize = 4;

/// Any start that can be won, or the proof that there is none.
pub fn first(
    region: &Arc<Problem>,
    start: &FreeStart,
    settings: &Settings,
    job: &Job,
) -> Result<Outcome<Decoded>> {
    match in_a_patch(region, start, settings, job)? {
        Some(game) => Ok(Outcome::Win(game)),
        None => choose(&Question::with_free_start(region.clone(), start.clone()), settings, job),
    }
}

/// Offers a design of each size in turn: those of other seeds while they are new, and then those that
/// remain. Ends when the collection is full or none remains.
pub fn more(
    collection: &Collection<'_>,
    starts: &[FreeStart],
    settings: &Settings,
    job: &Job,
) -> Result<()> {
    let (region, mut dice) = (collection.region, Rng::with_seed(settings.seed));
    let mut turns: VecDeque<_> = starts.iter().map(|start| (start, 0)).collect();
    while let Some((start, repeats)) = turns.pop_front().filter(|_| !collection.is_full()) {
        let game = if repeats < MOST_REPEATS {
            match first(region, start, &Settings { seed: dice.u64(..), ..*settings }, job)? {
                Outcome::Win(game) => Some(game),
                Outcome::Loss(_) => None,
            }
        } else {
            let draft = Draft::new(&Question::with_free_start(region.clone(), start.clone()), job)?;
            unknown_to(collection, &draft.instance, settings, job)?
        };
        let Some(game) = game else { continue };
        let is_repeat = collection.offer(game.start, game.jumps, job)? == Reception::Known;
        turns
            .push_back((start, if is_repeat || repeats >= MOST_REPEATS { repeats + 1 } else { 0 }));
    }
    Ok(())
}

/// Asks a complete encoding, with a clause against each known start.
fn unknown_to(
    collection: &Collection<'_>,
    instance: &Instance,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Decoded>> {
    let mut formula = Complete::best_for(instance).encode(instance, job)?;
    let known = collection.known_starts(job)?.into_iter();
    for start in known.filter(|start| instance.start.pegs.contains(&start.len())) {
        let pegs = start.into_iter().filter_map(|peg| instance.number(peg));
        formula.cnf.add(pegs.map(|peg| !formula.start[peg]));
        formula.cnf.checkpoint()?;
    }
    match settings.solver.run(&formula.cnf, Purpose::Decide, job)? {
        Reply::Model(model) => Ok(Some(Decoded::decode(instance, &formula, &model))),
        Reply::NoModel(_) => Ok(None),
        Reply::OutOfConflicts(_) => Err(Error::gave_up(Study::SolverUndecided)),
    }
}

/// A brief hunt in a small part of the region, which proves nothing if it fails.
fn in_a_patch(
    region: &Problem,
    start: &FreeStart,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Decoded>> {
    if !region.marked().is_empty() {
        return Ok(None);
    }
    let Some(patch) = patch::within(region, start, settings.seed)? else { return Ok(None) };
    let instance = Draft::new(&Question::with_free_start(patch, start.clone()), job)?.instance;
    if instance.goal.is_empty() {
        return Ok(None);
    }
    let found = hunt_briefly(&instance, settings.seed, settings, job)?;
    found.map(|first| varied(first, &instance, settings, job)).transpose()
}

fn choose(question: &Question, settings: &Settings, job: &Job) -> Result<Outcome<Decoded>> {
    if question.final_pegs().is_empty() {
        return Ok(Outcome::Loss(End::Counting.into()));
    }
    let draft = Draft::new(question, job)?;
    if draft.instance.start.is_empty() {
        return Ok(Outcome::Loss(draft.close(End::Pagoda(vec![0; draft.instance.cells.len()]))));
    }
    if let Some(loss) = pagoda::refute(&draft, job)? {
        return Ok(Outcome::Loss(loss));
    }
    let Settings { solver, seed, invariants, .. } = *settings;
    let hunt = Racer::new(3, |job| {
        Ok(sweeps::hunt(&draft, solver, seed, invariants, job)?.map(Outcome::Win))
    });
    let refute = Racer::new(1, |job| {
        let mut draft = draft.clone();
        match pagoda::narrow(&mut draft, job)? {
            Some(loss) => Ok(Some(Outcome::Loss(loss))),
            None => {
                complete::run(&draft, Complete::best_for(&draft.instance), settings.solver, job)
                    .map(Some)
            }
        }
    });
    let racers = if draft.instance.counts_moves() { vec![refute] } else { vec![hunt, refute] };
    match job.race(racers)?.ok_or_else(|| Error::gave_up(Study::NoMethod))? {
        Outcome::Win(first) => varied(first, &draft.instance, settings, job).map(Outcome::Win),
        loss => Ok(loss),
    }
}

fn varied(first: Decoded, instance: &Instance, settings: &Settings, job: &Job) -> Result<Decoded> {
    match with_random_pegs(instance, settings, job) {
        Err(Error::Stopped(_)) => Ok(first),
        other => Ok(other?.unwrap_or(first)),
    }
}

/// Places some pegs at random and lets the solver add the rest, so that seeds give different designs.
fn with_random_pegs(
    instance: &Instance,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Decoded>> {
    let mut dice = Rng::with_seed(settings.seed);
    let share = if instance.ties.is_empty() { 2 } else { 3 };
    let most = (*instance.start.pegs.end() / share).clamp(1, 8);
    for round in 0..PLACEMENTS {
        let placed = (most * (PLACEMENTS - round)).div_ceil(PLACEMENTS);
        let mut instance = instance.clone();
        dice.shuffle(&mut instance.start.optional);
        let free = instance.start.optional.len().saturating_sub(placed);
        instance.start.required = instance.start.optional.split_off(free);
        instance.start.required.sort_unstable();
        instance.start.optional.sort_unstable();
        if let Some(game) = hunt_briefly(&instance, dice.u64(..), settings, job)? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

fn hunt_briefly(
    instance: &Instance,
    seed: u64,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Decoded>> {
    if instance.counts_moves() {
        let formula = Complete::best_for(instance).encode(instance, job)?;
        let purpose = Purpose::Hunt { conflicts: BRIEF_CONFLICTS, seed };
        let Reply::Model(model) = settings.solver.run(&formula.cnf, purpose, job)? else {
            return Ok(None);
        };
        return Ok(Some(Decoded::decode(instance, &formula, &model)));
    }
    let mut portfolio = Portfolio::new(instance, settings.solver, seed, 0);
    (0..BRIEF_ATTEMPTS).find_map(|_| portfolio.attempt(instance, job).transpose()).transpose()
}

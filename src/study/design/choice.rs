//! Lets the SAT solver choose the start: a winnable position to order, or a proof that there is none.

use std::sync::Arc;

use fastrand::Rng;

use super::patch;
use super::shelf::{Reception, Shelf};
use crate::certificate::{End, Loss};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::sat::{Game, complete};
use crate::finder::{Draft, pagoda};
use crate::game::{Case, FreeStart, Problem, Question};
use crate::limits::{Limits, Racer};
use crate::prover::{Settings, sweeps};
use crate::solver::{Purpose, Reply};

const PLACEMENTS: usize = 16;
const BRIEF_ATTEMPTS: usize = 3;
/// After this many known designs in a row, new seeds are not worth trying.
const MOST_REPEATS: usize = 4;

/// Any start that can be won, or the proof that there is none.
pub fn first(
    region: &Arc<Problem>,
    start: &FreeStart,
    settings: &Settings,
    limits: &Limits,
) -> Result<Result<Game, Loss>> {
    match in_a_patch(region, start, settings, limits)? {
        Some(game) => Ok(Ok(game)),
        None => choose(&Question::with_free_start(region.clone(), start.clone()), settings, limits),
    }
}

/// Offers the designs of other seeds while they are new, and then those that remain. Ends when the
/// shelf is full or none remains.
pub fn more(
    shelf: &Shelf<'_>,
    (start, case): (&FreeStart, &Case),
    settings: &Settings,
    limits: &Limits,
) -> Result<()> {
    let (mut dice, mut repeats) = (Rng::with_seed(settings.seed), 0);
    while !shelf.is_full() {
        let game = if repeats < MOST_REPEATS {
            first(shelf.region, start, &Settings { seed: dice.u64(..), ..*settings }, limits)?.ok()
        } else {
            unknown_to(shelf, case, settings, limits)?
        };
        let Some(game) = game else { break };
        if shelf.offer(game.start, game.jumps, limits)? == Reception::Known {
            repeats += 1;
        } else if repeats < MOST_REPEATS {
            repeats = 0;
        }
    }
    Ok(())
}

/// Asks a complete encoding, with a clause against each known start.
fn unknown_to(
    shelf: &Shelf<'_>,
    case: &Case,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Game>> {
    let mut formula = Complete::Parallel.encode(case, limits)?;
    for start in shelf.known_starts(limits)? {
        let pegs = start.into_iter().filter_map(|peg| case.number(peg));
        formula.cnf.add(pegs.map(|peg| !formula.start[peg]));
        formula.cnf.checkpoint()?;
    }
    match settings.solver.run(&formula.cnf, Purpose::Decide, limits)? {
        Reply::Model(model) => Ok(Some(Game::decode(case, &formula, &model))),
        Reply::NoModel(_) => Ok(None),
        Reply::OutOfConflicts => Err(Error::gave_up("the solver gave no answer")),
    }
}

/// A brief hunt in a small part of the region, which proves nothing if it fails.
fn in_a_patch(
    region: &Problem,
    start: &FreeStart,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Game>> {
    let Some(patch) = patch::within(region, start, settings.seed)? else { return Ok(None) };
    let case = Draft::new(&Question::with_free_start(patch, start.clone()), limits)?.case;
    if case.goal.is_empty() {
        return Ok(None);
    }
    let found = hunt_briefly(&case, settings.seed, settings, limits)?;
    found.map(|first| varied(first, &case, settings, limits)).transpose()
}

fn choose(question: &Question, settings: &Settings, limits: &Limits) -> Result<Result<Game, Loss>> {
    if question.final_pegs().is_empty() {
        return Ok(Err(End::Counting.into()));
    }
    let draft = Draft::new(question, limits)?;
    if draft.case.start.is_empty() {
        return Ok(Err(draft.close(End::Pagoda(vec![0; draft.case.cells.len()]))));
    }
    if let Some(loss) = pagoda::refute(&draft, limits)? {
        return Ok(Err(loss));
    }
    let hunt = Racer::new(3, |limits| Ok(sweeps::hunt(&draft, settings, limits)?.map(Ok)));
    let refute = Racer::new(1, |limits| {
        let mut draft = draft.clone();
        match pagoda::narrow(&mut draft, limits)? {
            Some(loss) => Ok(Some(Err(loss))),
            None => complete::run(&draft, Complete::Parallel, settings.solver, limits).map(Some),
        }
    });
    match limits
        .race(vec![hunt, refute])?
        .ok_or_else(|| Error::gave_up("no method could decide"))?
    {
        Ok(first) => varied(first, &draft.case, settings, limits).map(Ok),
        Err(loss) => Ok(Err(loss)),
    }
}

fn varied(first: Game, case: &Case, settings: &Settings, limits: &Limits) -> Result<Game> {
    match with_random_pegs(case, settings, limits) {
        Err(Error::Stopped(_)) => Ok(first),
        other => Ok(other?.unwrap_or(first)),
    }
}

/// Places some pegs at random and lets the solver add the rest, so that seeds give different designs.
fn with_random_pegs(case: &Case, settings: &Settings, limits: &Limits) -> Result<Option<Game>> {
    let mut dice = Rng::with_seed(settings.seed);
    let share = if case.ties.is_empty() { 2 } else { 3 };
    let most = (*case.start.pegs.end() / share).clamp(1, 8);
    for round in 0..PLACEMENTS {
        let placed = (most * (PLACEMENTS - round)).div_ceil(PLACEMENTS);
        let mut case = case.clone();
        dice.shuffle(&mut case.start.optional);
        let free = case.start.optional.len().saturating_sub(placed);
        case.start.required = case.start.optional.split_off(free);
        case.start.required.sort_unstable();
        case.start.optional.sort_unstable();
        if let Some(game) = hunt_briefly(&case, dice.u64(..), settings, limits)? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

fn hunt_briefly(
    case: &Case,
    seed: u64,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Game>> {
    let mut portfolio = Portfolio::new(case, settings.solver, seed, 0);
    (0..BRIEF_ATTEMPTS).find_map(|_| portfolio.attempt(case, limits).transpose()).transpose()
}

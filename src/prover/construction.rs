//! Wins for large compact shapes: purges first, then the prover on what is left.

use super::Settings;
use crate::error::Result;
use crate::finder::Outcome;
use crate::finder::blocks::{self, Core, Hunter, Peeler};
use crate::game::{Jump, Position, Question};
use crate::limits::{Limits, Racer};

/// How often the end of a peel is redone when all its cores lose.
const PEELS: usize = 4;
/// Another seed finds other purges, which may avoid a dead end.
const ATTEMPTS: u64 = 3;

/// A solution for a full box, in linear time.
pub fn by_box(
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Vec<Jump>>> {
    blocks::solve_box(question, Hunter { solver: settings.solver, seed: settings.seed }, limits)
}

/// A solution for a connected shape with room around it.
pub fn by_peeling(
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Vec<Jump>>> {
    let _activity = limits.announce("peeling by purges");
    for attempt in 0..ATTEMPTS {
        let hunter = Hunter { solver: settings.solver, seed: settings.seed.wrapping_add(attempt) };
        let Some(peeler) = Peeler::new(question, hunter, limits)? else { break };
        if let Some(jumps) = peel_and_finish(peeler, question, settings, limits)? {
            return Ok(Some(jumps));
        }
    }
    Ok(None)
}

fn peel_and_finish(
    mut peeler: Peeler,
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Vec<Jump>>> {
    for _ in 0..PEELS {
        let cores = peeler.peel(limits)?;
        if cores.is_empty() {
            break;
        }
        // A small core is quick to decide, and a large one more likely to win.
        let racers = cores.iter().zip([4, 2, 1]).map(|(core, share)| {
            Racer::new(share, move |limits| {
                Ok(finish(core, question, settings, limits)?.map(|end| (core, end)))
            })
        });
        if let Some((core, end)) = limits.race(racers.collect())? {
            return Ok(Some([peeler.jumps_to(core), &end].concat()));
        }
        if !peeler.reject_cores() {
            break;
        }
    }
    Ok(None)
}

fn finish(
    core: &Core,
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Vec<Jump>>> {
    let settings = Settings { peels: false, ..*settings };
    let decision = super::decide(&Question::new(core.problem.clone()), &settings, limits)?;
    let Outcome::Win(jumps) = decision.outcome else { return Ok(None) };
    let may_end = |end: Position| end.pegs().into_iter().all(|peg| question.may_end_on(peg));
    Ok(Position::after(&core.problem, &jumps).is_ok_and(may_end).then_some(jumps))
}

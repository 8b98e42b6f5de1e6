//! The least number of pegs that can remain.

use std::sync::Arc;

use super::certified;
use crate::certificate::{Certificate, Claim, Loss};
use crate::error::{Error, Result, Stop};
use crate::finder::{Outcome, Record, automaton};
use crate::game::{Goal, Jump, Position, Problem, Question};
use crate::job::Job;
use crate::prover::islands::Islands;
use crate::prover::{Engine, Prover, Settings};

/// Above this, the first guess is far too high and the answer is usually 1 or 2.
const MOST_PEGS_TO_COUNT_DOWN: usize = 60;

/// The fewest pegs that can remain or, if a limit ran out, that any game was found to leave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fewest {
    /// The best game found.
    pub jumps: Vec<Jump>,
    /// The pegs that it leaves.
    pub pegs: usize,
    /// A checked proof that no game leaves fewer, or why there is none.
    pub(crate) certificate: Result<Certificate, Stop>,
    pub(crate) problem: Arc<Problem>,
}

pub fn fewest(problem: &Arc<Problem>, settings: &Settings, job: &Job) -> Result<Fewest> {
    let mut best = Vec::new();
    let no_side = improve(&problem.plain(), &mut best, settings, job);
    let pegs = problem.pegs().len() - best.len();
    let certificate = certified(problem, Claim::Fewest(pegs), vec![best.clone()], no_side, job)?;
    Ok(Fewest { jumps: best, pegs, certificate, problem: problem.clone() })
}

/// Leaves the best game in `best`, and returns the proof that one peg fewer is impossible.
fn improve(
    problem: &Problem,
    best: &mut Vec<Jump>,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Loss>> {
    let start = problem.pegs().len();
    let leaving = |pegs: usize| problem.clone().with_goal(Goal::AtMost(pegs)).map(Question::new);
    let (record, by_sat_alone) = (Record::default(), settings.engine == Engine::Sat);
    let prover = Prover { settings, record: &record };
    let played_out =
        |game: Vec<Jump>| if by_sat_alone { Ok(game) } else { played_out(problem, game, job) };
    let is_free_to_move = problem.max_moves().is_none();
    let along_a_line = if settings.engine == Engine::Auto && is_free_to_move {
        automaton::fewest(problem, job)?
    } else {
        None
    };
    let whole = leaving(1)?;
    // A bound on the jumps or the moves binds the islands together.
    if along_a_line.is_none()
        && settings.invariants
        && problem.max_jumps().is_none()
        && is_free_to_move
        && let Some(mut islands) = Islands::of(&whole, job)?
    {
        let settled = islands.narrow(None, prover, job);
        *best = islands.game();
        return settled.map(|_| Some(islands.loss()));
    }
    let counts_down = along_a_line.is_some() || start <= MOST_PEGS_TO_COUNT_DOWN;
    *best = played_out(along_a_line.unwrap_or_default())?;
    // Fewer pegs than `least` cannot remain; `proof` shows it once the prover has been asked.
    let (mut least, mut proof) =
        (start.saturating_sub(problem.max_jumps().unwrap_or(start)).max(1), None);
    loop {
        let remaining = start - best.len();
        if remaining == 1 || remaining == least && proof.is_some() {
            return Ok(proof);
        }
        let asked = if counts_down { remaining - 1 } else { least.min(remaining - 1) };
        let decision = prover.decide(&leaving(asked)?, job);
        let near_miss = record.take();
        if near_miss.len() > best.len() {
            *best = near_miss;
        }
        match decision?.outcome {
            Outcome::Win(game) => *best = played_out(game)?,
            Outcome::Loss(loss) => (least, proof) = (asked + 1, Some(loss)),
        }
    }
}

/// The game, continued with any legal jumps until none is left.
fn played_out(problem: &Problem, mut game: Vec<Jump>, job: &Job) -> Result<Vec<Jump>> {
    let mut position = Position::after(problem, &game).map_err(Error::rejected)?;
    let mut pending = position.pegs();
    while let Some(peg) = pending.pop() {
        job.check()?;
        let mut jumps = problem.jumps_from([peg]);
        if let Some(jump) = jumps.find(|&jump| position.is_legal(jump)) {
            position.play(jump).map_err(Error::rejected)?;
            game.push(jump);
            pending
                .extend(problem.jumps_from([jump.to]).map(|onward| onward.over()).chain([jump.to]));
        }
    }
    Ok(game)
}

//! The least number of pegs that can remain.

use std::sync::Arc;

use super::certified;
use crate::certificate::{Certificate, Claim, Loss};
use crate::error::{Error, Result, Stop};
use crate::finder::{Outcome, line};
use crate::game::{Goal, Jump, Position, Problem, Question};
use crate::limits::Limits;
use crate::prover::{Settings, decide};

/// Above this, the first guess is far too high and the answer is usually 1 or 2.
const MOST_PEGS_TO_COUNT_DOWN: usize = 60;

pub struct Fewest {
    /// The best game found.
    pub jumps: Vec<Jump>,
    /// The pegs that it leaves.
    pub pegs: usize,
    /// A checked proof that no game leaves fewer, or why there is none.
    pub certificate: Result<Certificate, Stop>,
}

pub fn fewest(problem: &Arc<Problem>, settings: &Settings, limits: &Limits) -> Result<Fewest> {
    let mut best = Vec::new();
    let no_side = improve(problem, &mut best, settings, limits);
    let pegs = problem.pegs().len() - best.len();
    let certificate = certified(problem, Claim::Fewest(pegs), vec![best.clone()], no_side, limits)?;
    Ok(Fewest { jumps: best, pegs, certificate })
}

/// Leaves the best game in `best`, and returns the proof that one peg fewer is impossible.
fn improve(
    problem: &Problem,
    best: &mut Vec<Jump>,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Loss>> {
    let start = problem.pegs().len();
    let leaving = |pegs: usize| -> Result<Outcome> {
        let question = Question::new(problem.clone().with_goal(Goal::AtMost(pegs))?);
        Ok(decide(&question, settings, limits)?.outcome)
    };
    let along_a_line = line::fewest(problem, limits)?;
    let counts_down = along_a_line.is_some() || start <= MOST_PEGS_TO_COUNT_DOWN;
    *best = played_out(problem, along_a_line.unwrap_or_default(), limits)?;
    // Fewer pegs than `least` cannot remain; `proof` shows it once the prover has been asked.
    let (mut least, mut proof) =
        (start.saturating_sub(problem.max_jumps().unwrap_or(start)).max(1), None);
    loop {
        let remaining = start - best.len();
        if remaining == 1 || remaining == least && proof.is_some() {
            return Ok(proof);
        }
        let asked = if counts_down { remaining - 1 } else { least.min(remaining - 1) };
        match leaving(asked)? {
            Outcome::Win(game) => *best = played_out(problem, game, limits)?,
            Outcome::Loss(loss) => (least, proof) = (asked + 1, Some(loss)),
        }
    }
}

/// The game, continued with any legal jumps until none is left.
fn played_out(problem: &Problem, mut game: Vec<Jump>, limits: &Limits) -> Result<Vec<Jump>> {
    let mut position = Position::after(problem, &game).map_err(Error::Rejected)?;
    let (directions, mut pending) = (problem.directions(), position.pegs());
    while let Some(peg) = pending.pop() {
        limits.check()?;
        let mut jumps = directions.iter().map(|&step| Jump::towards(peg, step));
        if let Some(jump) = jumps.find(|&jump| position.is_legal(jump)) {
            position.play(jump).map_err(Error::Rejected)?;
            game.push(jump);
            pending.extend(directions.iter().map(|&step| jump.to.plus(step)).chain([jump.to]));
        }
    }
    Ok(game)
}

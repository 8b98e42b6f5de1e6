//! Where, how few, which jump, how many, how short, how hard.

mod difficulty;
mod fewest;
mod finishes;
mod hints;
mod optimum;
mod shortest;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::certificate::{Certificate, Claim, Loss, Statement};
use crate::error::{Error, Result, Stop};
use crate::finder::{Draft, search};
use crate::game::{Isometry, Jump, Position, Problem, Question};
use crate::invariant::colouring;
use crate::job::Job;
use crate::limits::Limits;
use crate::study::messages::Study;
pub use difficulty::{Difficulty, Ranking, Rating, difficulty, easiest_first, order, rate};
pub use fewest::{Fewest, fewest};
pub use finishes::finishes;
pub use hints::hints;
pub use optimum::{Measure, Optimum, optimum};
pub use shortest::{Shortest, shortest};

/// The fields of a [`Difficulty`] that no certificate covers.
pub const RATINGS: [&str; 2] = ["distinct", "chance"];

/// The items for which a question has the answer yes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey<T> {
    /// Each has a game that was replayed.
    pub found: Vec<T>,
    /// The items that are neither found nor ruled out; `None` if even listing them took too long.
    pub undecided: Option<Vec<T>>,
    /// A checked proof that `found` is the whole list, or why there is none.
    pub(crate) certificate: Result<Certificate, Stop>,
    pub(crate) problem: Arc<Problem>,
}

impl<T> Survey<T> {
    /// `certificate` has been checked, and claims that `found` is the whole list.
    pub(crate) fn whole(found: Vec<T>, certificate: Certificate) -> Self {
        let problem = certificate.problem.clone();
        Self { found, undecided: Some(Vec::new()), certificate: Ok(certificate), problem }
    }
}

/// The number of solutions, unless a limit ran out.
#[derive(Clone, Debug)]
pub struct Count(pub(crate) Result<BigUint, Stop>);

impl Count {
    /// In decimal, since it can be of any size.
    pub fn solutions(&self) -> Option<String> {
        self.0.as_ref().ok().map(BigUint::to_string)
    }
}

/// Separates a limit that ran out, after which partial results stand, from other errors.
pub fn unless_stopped<T>(result: Result<T>) -> Result<Result<T, Stop>> {
    match result {
        Err(Error::Stopped(stop)) => Ok(Err(stop)),
        other => other.map(Ok),
    }
}

/// Checks the claim. Its games are replayed even if the proof of its no side is missing.
fn certified(
    problem: &Arc<Problem>,
    claim: Claim,
    solutions: Vec<Vec<Jump>>,
    no_side: Result<Option<Loss>>,
    job: &Job,
) -> Result<Result<Certificate, Stop>> {
    let mut certificate =
        Certificate::new(problem.clone(), Statement::Claim(claim), solutions, None);
    let checked = unless_stopped(no_side.and_then(|loss| {
        certificate.proof.loss = loss;
        crate::prover::check(&certificate, job)
    }))?;
    if checked.is_err() {
        certificate.verify_games(&Limits::default())?;
    }
    Ok(checked.map(|()| certificate))
}

fn image(game: &[Jump], map: &Isometry) -> Option<Vec<Jump>> {
    game.iter().map(|jump| jump.mapped(|cell| map.apply(cell))).collect()
}

/// `None` where the colouring or the number of pegs already shows that there is no solution.
fn searchable(problem: &Arc<Problem>, job: &Job) -> Result<Option<Draft>> {
    let question = Question::new(problem.clone());
    if !problem.is_positional() {
        return Err(Error::input(Study::Unrated));
    }
    if colouring::refutes(&question) || question.final_pegs().is_empty() {
        return Ok(None);
    }
    Ok(Some(Draft::new(&question, job)?.coloured(job)?)
        .filter(|draft| !draft.instance.goal.is_empty()))
}

/// The number of jump sequences that first meet the goal at their end. It has no certificate.
pub fn count(problem: &Arc<Problem>, job: &Job) -> Result<BigUint> {
    if Position::start(problem).meets_goal() {
        return Ok(1_u8.into());
    }
    if !problem.is_positional() {
        return count_by_the_rules(problem, job);
    }
    searchable(problem, job)?
        .map_or(Ok(BigUint::ZERO), |draft| search::count_solutions(&draft, job))
}

/// Slow, but it tells apart the games that reach the same pegs with another move or other marks.
fn count_by_the_rules(problem: &Problem, job: &Job) -> Result<BigUint> {
    let (mut layer, mut solutions) =
        (vec![(Position::start(problem), BigUint::from(1_u8))], BigUint::ZERO);
    while !layer.is_empty() {
        let mut next = FxHashMap::default();
        for (position, games) in layer {
            job.spend(position.peg_count())?;
            if position.meets_goal() {
                solutions += games;
                continue;
            }
            for jump in position.legal_jumps() {
                let mut after = position.clone();
                after.play(jump).map_err(Error::rejected)?;
                next.entry(after.standing()).or_insert((after, BigUint::ZERO)).1 += &games;
            }
        }
        layer = next.into_values().collect();
    }
    Ok(solutions)
}

//! From an outcome to a certificate, and past the checker.

use std::sync::Arc;

use super::Method;
use crate::certificate::{Certificate, Claim, Statement};
use crate::error::Result;
use crate::finder::Outcome;
use crate::game::{Condition, Goal, Jump, Position, Problem};
use crate::job::{Job, Pursuit};

/// States the outcome of `problem` or, under conditions, of that part of it. A win must be a whole
/// game, and `finder` is noted for the win of a part.
pub fn certificate_of(
    problem: Arc<Problem>,
    given: &[Condition],
    outcome: Outcome,
    finder: Option<Method>,
) -> Certificate {
    let mut certificate = match outcome.map(|jumps| until_goal(&problem, jumps)) {
        Outcome::Win(jumps) => Certificate::win(problem, jumps),
        Outcome::Loss(loss) => Certificate::loss(problem, loss),
    };
    if !given.is_empty() {
        let solved = certificate.proof.loss.is_none();
        let found_by = finder.filter(|_| solved).and_then(Method::name);
        certificate.statement =
            Statement::Claim(Claim::Part { given: given.to_vec(), solved, found_by });
    }
    certificate
}

/// Runs the checker, as a method of the job.
pub fn check(certificate: &Certificate, job: &Job) -> Result<()> {
    let verify = |job: &Job| {
        let _activity = job.announce(Pursuit::Checking);
        certificate.verify(job, None).map(Some)
    };
    job.attempt("checker", Pursuit::Checking, verify).map(drop)
}

/// Drops the jumps after the goal is first met, which only a `cover` goal allows.
pub fn until_goal(problem: &Problem, mut jumps: Vec<Jump>) -> Vec<Jump> {
    if matches!(problem.goal(), Goal::Cover(_)) {
        let mut position = Position::start(problem);
        let is_needed = |jump: &&Jump| !position.meets_goal() && position.play(**jump).is_ok();
        let needed = jumps.iter().take_while(is_needed).count();
        jumps.truncate(needed);
    }
    jumps
}

//! An outside solver's answer as a checked verdict.

use std::io::BufRead;

use crate::certificate::{End, Refutation};
use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::finder::sat::Decoded;
use crate::game::Question;
use crate::job::Job;
use crate::message::Setting;
use crate::prover::{Answer, Method, certificate_of, conclude};
use crate::solver::Reply;
use crate::solver::outside::dimacs::Dimacs;
use crate::solver::outside::{answer, lrat_text};
use crate::study::messages::Study;

/// `proof` opens the solver's LRAT proof. One that does not check leaves the verdict unknown.
pub fn decode<R: BufRead>(
    dimacs: &Dimacs,
    answer: impl BufRead,
    proof: Option<impl FnOnce() -> Result<R>>,
    job: &Job,
) -> Result<Answer> {
    let (question, has_proof) = (Question::new(dimacs.problem.clone()), proof.is_some());
    let certified =
        |outcome| (certificate_of(dimacs.problem.clone(), &[], outcome, None), Method::Sat);
    match conclude(&question, outcome(dimacs, answer, proof, job).map(certified), true, job) {
        Err(Error::Rejected(cause)) if has_proof => {
            let unproved = Error::gave_up(Study::WrongProof { cause });
            conclude(&question, Err(unproved), true, job)
        }
        other => other,
    }
}

fn outcome<R: BufRead>(
    dimacs: &Dimacs,
    answer: impl BufRead,
    proof: Option<impl FnOnce() -> Result<R>>,
    job: &Job,
) -> Result<Outcome> {
    let Dimacs { instance, formula, recipe, .. } = dimacs;
    let lack = match (answer::read(answer, &formula.cnf, job)?, dimacs.complete_encoding(), proof) {
        (Reply::Model(model), ..) => {
            return Ok(Outcome::Win(Decoded::decode(instance, formula, &model).jumps));
        }
        (Reply::NoModel(_), Some(encoding), Some(open)) => {
            let lrat = lrat_text::read(open()?, &formula.cnf, job)?;
            return Ok(Outcome::Loss(recipe.close(End::Refutation(Refutation { encoding, lrat }))));
        }
        (Reply::OutOfConflicts(_), ..) => Study::SolverUndecided,
        (Reply::NoModel(_), None, _) => Study::IncompleteFormula,
        (Reply::NoModel(_), _, None) => Study::NoProof { proof: Setting::named("proof") },
    };
    Err(Error::gave_up(lack))
}

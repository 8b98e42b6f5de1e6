//! Runs several methods on the same problems, and holds their verdicts against each other.

mod contender;
mod entry;
mod messages;
mod sat;
mod shrink;
mod shuffle;
pub mod source;
mod summary;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::certificate::{Certificate, Verdict};
use crate::encode::Cnf;
use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::game::{Problem, Question};
use crate::job::Job;
use crate::platform::Instant;
use crate::prover::{Method, certificate_of};
pub use contender::Contender;
use contender::{Attempt, Finding};
use entry::disagree;
pub use entry::{Entry, Standing};
pub use messages::Fault;
use messages::Running;
pub use sat::Backend;
use shrink::shrink;
pub use summary::{Summary, Totals};

/// Reading and checking a certificate may take this many times the limit for finding it.
const CHECKING_FACTOR: u32 = 4;

pub struct Comparison {
    pub contenders: Vec<Contender>,
    /// Whether colourings and pagodas help the other methods.
    pub invariants: bool,
    /// Each method runs once with each of them.
    pub seeds: Vec<u64>,
    /// For each run.
    pub timeout: Duration,
}

/// The runs on one problem.
#[derive(Serialize)]
pub struct Compared {
    pub name: String,
    pub problem: Problem,
    /// Seed by seed, in the order of the contenders.
    pub methods: Vec<Entry>,
    pub agree: bool,
    /// A smallest problem on which the methods still disagree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smallest: Option<Problem>,
}

impl Comparison {
    pub fn compare(&self, problem: Problem, job: &Job) -> Result<Compared> {
        let run = |problem: &Problem| self.run(&Arc::new(problem.clone()), job);
        let methods = run(&problem)?;
        let agree = !disagree(&methods);
        let shrunk = || shrink(problem.clone(), |smaller| Ok(disagree(&run(smaller)?)));
        let smallest = (!agree).then(shrunk).transpose()?;
        let name = problem.name().unwrap_or_default().to_owned();
        Ok(Compared { name, problem, methods, agree, smallest })
    }

    /// The methods run one after another, so that each has the machine to itself.
    fn run(&self, problem: &Arc<Problem>, job: &Job) -> Result<Vec<Entry>> {
        let runs = self.seeds.iter().cartesian_product(&self.contenders);
        let runs = runs.map(|(&seed, contender)| self.enter(contender, seed, problem, job));
        let mut entries: Vec<Entry> = runs.try_collect()?;
        entry::score(&mut entries);
        Ok(entries)
    }

    fn enter(
        &self,
        contender: &Contender,
        seed: u64,
        problem: &Arc<Problem>,
        job: &Job,
    ) -> Result<Entry> {
        let _activity = job.announce(Running::Contender { name: contender.to_string() });
        let (question, began) = (Question::new(problem.clone()), Instant::now());
        let attempt =
            contender.attempt(&question, seed, self.invariants, &job.within(Some(self.timeout)));
        let (seconds, penalty) = (began.elapsed().as_secs_f64(), 2.0 * self.timeout.as_secs_f64());
        let mut entry = Entry::new(contender.to_string(), seed, seconds, penalty);
        let job = job.within(Some(self.timeout.saturating_mul(CHECKING_FACTOR)));
        let forestalled = matches!(attempt, Ok(Attempt::Forestalled(_)));
        let finding = attempt.and_then(|attempt| match attempt {
            Attempt::Done(finding) => Ok(finding),
            Attempt::Forestalled(loss) => {
                Ok(Finding::by(Method::Pagoda, Some(Outcome::Loss(loss))))
            }
            Attempt::Solved(solved, said) => solved.conclude(said, &job),
        });
        let reason = match finding {
            Ok(Finding::Verdict { outcome, method, size }) => {
                let certificate = certificate_of(problem.clone(), &[], outcome, None);
                let credited = Entry { decided_by: Some(method), forestalled, ..entry.clone() };
                let (checked, outcome) = check(&certificate, size, credited, &job);
                let has_outside_proof = contender.program().is_some()
                    && certificate.proof.loss.is_some()
                    && !forestalled;
                // Such a proof may be sound, and only use steps that the checker lacks.
                entry.unproved_loss = has_outside_proof.then_some(Standing::Unconfirmed);
                match outcome {
                    Ok(()) => return Ok(checked),
                    Err(Error::Stopped(stop)) => format!("while checking, {stop}"),
                    Err(fault) if has_outside_proof => fault.to_string(),
                    Err(fault) => return Ok(Entry { reason: Some(fault.to_string()), ..checked }),
                }
            }
            Ok(Finding::UnprovedLoss(reason)) => {
                entry.unproved_loss = Some(Standing::Unconfirmed);
                reason
            }
            Ok(Finding::WrongModel(reason)) => {
                entry.verdict = Verdict::Winnable;
                reason
            }
            Ok(Finding::Nothing(reason)) => reason,
            Err(Error::Stopped(stop)) => stop.to_string(),
            Err(error) => return Err(error),
        };
        Ok(Entry { reason: Some(reason), ..entry })
    }
}

/// The entry with the certificate's verdict and measures, and what the checker said.
fn check(
    certificate: &Certificate,
    size: Option<(usize, usize)>,
    mut entry: Entry,
    job: &Job,
) -> (Entry, Result<()>) {
    let (began, refuted) = (Instant::now(), Cell::new((0, 0)));
    let measure = |cnf: &Cnf, _: &_| {
        refuted.update(|(variables, clauses)| {
            (variables + cnf.variables(), clauses + cnf.clause_count())
        });
        Ok(())
    };
    let outcome = certificate.verify(job, Some(&measure));
    let size = size.or(Some(refuted.get()).filter(|&(_, clauses)| clauses > 0));
    (entry.variables, entry.clauses) = size.unzip();
    (entry.verdict, entry.checked) =
        (certificate.verdict().unwrap_or(Verdict::Unknown), outcome.is_ok());
    entry.check_seconds = Some(began.elapsed().as_secs_f64());
    entry.proof_bytes = serde_json::to_vec(&certificate.proof)
        .ok()
        .map(|json| json.len() as u64 + certificate.attached_bytes());
    (entry, outcome)
}

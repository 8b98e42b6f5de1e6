//! Runs several methods on the same problems, and holds their verdicts against each other.

mod method;
mod shrink;
pub mod source;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::Serialize;

use crate::certificate::{Certificate, Verdict};
use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::game::{Problem, Question};
use crate::job::Job;
use crate::prover::Method;
pub use method::Contender;
use method::Found;
pub use shrink::shrink;

/// How one method did on one problem.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub method: String,
    /// `unknown` too where an invariant is silent.
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Method>,
    /// An invariant gave the verdict, so the solver or the search never ran.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub forestalled: bool,
    pub seconds: f64,
    /// The checker accepted the certificate.
    pub checked: bool,
    /// Why there is no verdict, or why its certificate was not accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof_bytes: Option<u64>,
    /// Of the formulas that the verdict came from, together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variables: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clauses: Option<usize>,
}

pub struct Comparison {
    pub contenders: Vec<Contender>,
    pub seed: u64,
    /// For each method on each problem, and four times as much for checking its certificate.
    pub timeout: Duration,
}

impl Comparison {
    /// The methods run one after another, so that each has the machine to itself.
    pub fn run(&self, problem: &Arc<Problem>, job: &Job) -> Result<Vec<Entry>> {
        self.contenders.iter().map(|contender| self.enter(*contender, problem, job)).collect()
    }

    fn enter(&self, contender: Contender, problem: &Arc<Problem>, job: &Job) -> Result<Entry> {
        let began = Instant::now();
        let found = contender.decide(
            &Question::new(problem.clone()),
            self.seed,
            &job.within(Some(self.timeout)),
        );
        let mut entry = Entry {
            method: contender.to_string(),
            verdict: Verdict::Unknown,
            decided_by: None,
            forestalled: false,
            seconds: began.elapsed().as_secs_f64(),
            checked: false,
            reason: None,
            check_seconds: None,
            proof_bytes: None,
            variables: None,
            clauses: None,
        };
        let Found { outcome, method, mut size } = match found {
            Ok(Some(found)) => found,
            Ok(None) => return Ok(Entry { reason: Some("silent".into()), ..entry }),
            Err(Error::Stopped(stop)) => {
                return Ok(Entry { reason: Some(stop.to_string()), ..entry });
            }
            Err(error) => return Err(error),
        };
        let certificate = match outcome {
            Outcome::Win(jumps) => Certificate::win(problem.clone(), jumps),
            Outcome::Loss(loss) => Certificate::loss(problem.clone(), loss),
        };
        let (began, refuted) = (Instant::now(), std::cell::Cell::new((0, 0)));
        let measure = |cnf: &crate::encode::Cnf, _: &_| {
            refuted.update(|(variables, clauses)| {
                (variables + cnf.variables(), clauses + cnf.clause_count())
            });
            Ok(())
        };
        match certificate.verify(&job.within(Some(self.timeout.saturating_mul(4))), Some(&measure))
        {
            Err(Error::Stopped(stop)) => {
                return Ok(Entry { reason: Some(format!("while checking, {stop}")), ..entry });
            }
            Err(error) => entry.reason = Some(error.to_string()),
            Ok(()) => entry.checked = true,
        }
        size = size.or(Some(refuted.get()).filter(|&(_, clauses)| clauses > 0));
        (entry.variables, entry.clauses) = size.unzip();
        entry.verdict = certificate.verdict().unwrap_or(Verdict::Unknown);
        (entry.decided_by, entry.forestalled) = (Some(method), contender.is_forestalled_by(method));
        entry.check_seconds = Some(began.elapsed().as_secs_f64());
        entry.proof_bytes = serde_json::to_vec(&certificate.proof)
            .ok()
            .map(|json| json.len() as u64 + certificate.attached_bytes());
        Ok(entry)
    }
}

/// Whether two verdicts contradict each other, or the checker rejected one.
pub fn disagree(entries: &[Entry]) -> bool {
    let decided = || entries.iter().filter(|entry| entry.verdict != Verdict::Unknown);
    !decided().map(|entry| entry.verdict).all_equal() || decided().any(|entry| !entry.checked)
}

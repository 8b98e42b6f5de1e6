//! How one method did on one problem, and what the entries of a problem say about each other.

use itertools::Itertools;
use serde::Serialize;

use crate::certificate::Verdict;
use crate::prover::Method;

/// One run of one method on one problem.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its name, as in the table.
    pub method: String,
    /// The seed of this run.
    pub seed: u64,
    /// `unknown` too where an invariant is silent, or a loss has no proof.
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) decided_by: Option<Method>,
    /// An invariant gave the verdict, so the solver or the search never ran.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) forestalled: bool,
    /// An outside solver said that the formula is unsatisfiable, and gave no proof that checks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unproved_loss: Option<Standing>,
    /// Without the check.
    pub seconds: f64,
    /// `seconds` if the run solved the problem, and otherwise twice the time limit.
    pub par2: f64,
    /// The checker accepted the certificate.
    pub checked: bool,
    /// Why there is no verdict, or why its certificate was not accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) check_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) proof_bytes: Option<u64>,
    /// Of the formulas that the verdict came from, together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) variables: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clauses: Option<usize>,
}

/// What the checked verdicts of the other runs say to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Confirmed,
    Unconfirmed,
    Refuted,
}

impl Entry {
    /// A run that has no verdict yet.
    pub(super) fn new(method: String, seed: u64, seconds: f64, penalty: f64) -> Self {
        Self {
            method,
            seed,
            verdict: Verdict::Unknown,
            decided_by: None,
            forestalled: false,
            unproved_loss: None,
            seconds,
            par2: penalty,
            checked: false,
            reason: None,
            check_seconds: None,
            proof_bytes: None,
            variables: None,
            clauses: None,
        }
    }

    /// Whether its answer has a checked certificate, its own or another run's.
    pub(crate) fn is_solved(&self) -> bool {
        self.checked || self.unproved_loss == Some(Standing::Confirmed)
    }

    /// Whether the checker rejected its answer, or accepted the opposite of its claim.
    pub(crate) fn is_wrong(&self) -> bool {
        (self.verdict != Verdict::Unknown && !self.checked)
            || self.unproved_loss == Some(Standing::Refuted)
    }
}

/// Holds the claims against the checked verdicts, and lifts the penalty of each run that solved.
pub(super) fn score(entries: &mut [Entry]) {
    let standing = match entries.iter().find(|entry| entry.checked).map(|entry| entry.verdict) {
        Some(Verdict::Unwinnable) => Standing::Confirmed,
        Some(_) => Standing::Refuted,
        None => Standing::Unconfirmed,
    };
    for entry in entries {
        entry.unproved_loss = entry.unproved_loss.and(Some(standing));
        if entry.is_solved() {
            entry.par2 = entry.seconds;
        }
    }
}

/// Whether two verdicts contradict each other, or an answer is wrong.
pub fn disagree(entries: &[Entry]) -> bool {
    let verdicts = entries.iter().map(|entry| entry.verdict);
    !verdicts.filter(|&verdict| verdict != Verdict::Unknown).all_equal()
        || entries.iter().any(Entry::is_wrong)
}

//! The embedded SAT solvers, behind one call. Nothing that they say is trusted.

#[cfg(feature = "cadical")]
mod cadical;
mod messages;
pub mod outside;
mod recorder;
#[cfg(test)]
mod tests;
mod trim;
mod varisat;

use std::fmt;

use crate::certificate::Attachment;
use crate::encode::{Cnf, Model};
use crate::error::{Error, Result};
use crate::job::Job;
use messages::Solving;
use recorder::Recorder;

/// An embedded SAT solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
    /// CaDiCaL, the default. It needs the `cadical` feature.
    #[cfg_attr(feature = "cadical", default)]
    Cadical,
    /// Varisat, in pure Rust.
    #[cfg_attr(not(feature = "cadical"), default)]
    Varisat,
}

/// What a caller wants of one run.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// A model, within about this many conflicts. No proof is kept.
    Hunt { conflicts: u64, seed: u64 },
    /// A model or an LRAT refutation, however long it takes.
    Decide,
    /// The same, but most likely a refutation, and within about this many conflicts.
    Refute { conflicts: u64 },
}

pub enum Reply {
    Model(Model),
    /// With its proof, unless the run was a hunt.
    NoModel(Option<Attachment>),
    /// Unless the run was a hunt: for each variable, how many of the recent lemmas have it.
    OutOfConflicts(Vec<u32>),
}

impl Solver {
    pub(crate) fn available() -> &'static [Self] {
        if cfg!(feature = "cadical") { &[Self::Cadical, Self::Varisat] } else { &[Self::Varisat] }
    }

    pub(crate) fn require_available(self) -> Result<()> {
        if Self::available().contains(&self) {
            return Ok(());
        }
        Err(Error::input(Solving::NotBuilt { solver: self.to_string() }))
    }

    pub(crate) fn run(self, cnf: &Cnf, purpose: Purpose, job: &Job) -> Result<Reply> {
        self.require_available()?;
        job.reserve(cnf.variables() * 300 + cnf.clause_count() * 100)?;
        job.count("formulas", 1);
        job.count("clauses", cnf.clause_count());
        let reply = match self {
            #[cfg(feature = "cadical")]
            Self::Cadical => cadical::run(cnf, purpose, job),
            _ => varisat::run(cnf, purpose, job),
        };
        match reply? {
            Reply::NoModel(Some(proof)) => {
                Ok(Reply::NoModel(Some(trim::trimmed(cnf, proof, job)?)))
            }
            other => Ok(other),
        }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Cadical => "CaDiCaL",
            Self::Varisat => "varisat",
        })
    }
}

/// Feeds the clauses to a solver, polling the limits. A hunt's seed picks the clause to begin with.
fn load(cnf: &Cnf, purpose: Purpose, job: &Job, mut add: impl FnMut(&[i32])) -> Result<()> {
    let first = match purpose {
        Purpose::Hunt { seed, .. } => {
            (seed.wrapping_mul(7919) % cnf.clause_count().max(1) as u64) as usize
        }
        Purpose::Decide | Purpose::Refute { .. } => 0,
    };
    for (index, clause) in cnf.clauses().skip(first).chain(cnf.clauses().take(first)).enumerate() {
        if index % 1024 == 0 {
            job.spend(200)?;
        }
        add(clause);
    }
    Ok(())
}

/// A model stands whatever failed meanwhile. Any other reply gives way to the failure.
fn conclude(reply: Reply, failure: Option<Error>, recorder: Option<Recorder>) -> Result<Reply> {
    match (reply, failure) {
        (Reply::NoModel(_), None) => {
            Ok(Reply::NoModel(recorder.map(Recorder::finish).transpose()?))
        }
        (Reply::NoModel(_) | Reply::OutOfConflicts(_), Some(failure)) => Err(failure),
        (Reply::OutOfConflicts(_), None) => {
            Ok(Reply::OutOfConflicts(recorder.map(|it| it.mentions).unwrap_or_default()))
        }
        (reply, _) => Ok(reply),
    }
}

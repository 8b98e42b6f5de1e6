//! Varisat. It has no interrupt, but stops when its proof output fails, so limits are polled there.

use std::io::{self, Write};

use ::varisat::checker::{CheckedProofStep, CheckerData, ProofProcessor};
use ::varisat::{ExtendFormula, Lit, ProofFormat, Solver};
use itertools::Itertools;

use super::recorder::Recorder;
use super::{Purpose, Reply, load};
use crate::encode::{Cnf, Model};
use crate::error::{Error, Result};
use crate::limits::Limits;

/// Roughly what a learnt clause and its deletion take in a binary DRAT proof.
const PROOF_BYTES_PER_CONFLICT: u64 = 100;

pub fn run(cnf: &Cnf, purpose: Purpose, limits: &Limits) -> Result<Reply> {
    let (outcome, failure, recorder) = match purpose {
        Purpose::Hunt { conflicts, .. } => {
            let bytes_left = conflicts.saturating_mul(PROOF_BYTES_PER_CONFLICT);
            let mut meter = Meter { limits, bytes_left, failure: None };
            let mut solver = Solver::new();
            solver.write_proof(&mut meter, ProofFormat::BinaryDrat);
            (solve(solver, cnf, purpose, limits)?, meter.failure, None)
        }
        Purpose::Decide => {
            let mut tracer = Tracer { limits, recorder: Recorder::new(cnf), failure: None };
            let mut solver = Solver::new();
            solver.add_proof_processor(&mut tracer);
            (solve(solver, cnf, purpose, limits)?, tracer.failure, Some(tracer.recorder))
        }
    };
    match (outcome, failure) {
        (Reply::Model(model), _) => Ok(Reply::Model(model)),
        (_, Some(failure)) => Err(failure),
        (Reply::NoModel(_), None) => {
            Ok(Reply::NoModel(recorder.map(Recorder::finish).transpose()?))
        }
        (Reply::OutOfConflicts, None) => Ok(Reply::OutOfConflicts),
    }
}

fn solve(mut solver: Solver<'_>, cnf: &Cnf, purpose: Purpose, limits: &Limits) -> Result<Reply> {
    // Declaring the variables in order keeps their numbers the same in the proof.
    for _ in 0..cnf.variables() {
        solver.new_var();
    }
    let lits =
        |clause: &[i32]| clause.iter().map(|&lit| Lit::from_dimacs(lit as isize)).collect_vec();
    load(cnf, purpose, limits, |clause| solver.add_clause(&lits(clause)))?;
    Ok(match solver.solve() {
        Ok(true) => {
            let mut values = vec![false; cnf.variables()];
            solver.model().iter().flatten().for_each(|lit| values[lit.index()] = lit.is_positive());
            Reply::Model(Model(values))
        }
        Ok(false) => Reply::NoModel(None),
        Err(_) => Reply::OutOfConflicts,
    })
}

/// Throws a proof away, counting it against the conflict budget.
struct Meter<'a> {
    limits: &'a Limits,
    bytes_left: u64,
    failure: Option<Error>,
}

impl Write for Meter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes_left = self.bytes_left.saturating_sub(bytes.len() as u64);
        if self.failure.is_none() {
            self.failure = self.limits.spend(bytes.len() / 4).err();
        }
        let may_go_on = self.bytes_left > 0 && self.failure.is_none();
        if may_go_on { Ok(bytes.len()) } else { Err(io::ErrorKind::Other.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Tracer<'a> {
    limits: &'a Limits,
    recorder: Recorder,
    failure: Option<Error>,
}

impl Tracer<'_> {
    fn record(&mut self, step: &CheckedProofStep<'_>) -> Result<()> {
        use CheckedProofStep as Step;
        match *step {
            Step::AddClause { id, .. } | Step::DuplicatedClause { id, .. } => {
                self.recorder.original(id)
            }
            Step::AtClause { id, clause, propagations, .. } => {
                self.limits.spend(10 + propagations.len() / 2)?;
                let literals = clause.iter().map(|lit| lit.to_dimacs() as i32).collect_vec();
                self.recorder.lemma(id, &literals, propagations.iter().copied())?;
            }
            Step::DeleteClause { id, .. }
            | Step::DeleteAtClause { id, keep_as_redundant: false, .. } => {
                self.recorder.deletion(id)?
            }
            _ => {}
        }
        Ok(())
    }
}

impl ProofProcessor for Tracer<'_> {
    fn process_step(
        &mut self,
        step: &CheckedProofStep<'_>,
        _: CheckerData<'_, '_>,
    ) -> anyhow::Result<()> {
        if self.failure.is_none() {
            self.failure = self.record(step).err();
        }
        self.failure.clone().map_or(Ok(()), |failure| Err(failure.into()))
    }
}

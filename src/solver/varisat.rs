//! Varisat. It has no interrupt, but stops when its proof output fails, so limits are polled there.

use std::io::{self, Write};

use ::varisat::checker::{CheckedProofStep, CheckerData, ProofProcessor};
use ::varisat::{ExtendFormula, Lit, ProofFormat, Solver};
use itertools::Itertools;

use super::recorder::Recorder;
use super::{Purpose, Reply, conclude, load};
use crate::encode::{Cnf, Model};
use crate::error::{Error, Result};
use crate::job::Job;

pub fn run(cnf: &Cnf, purpose: Purpose, job: &Job) -> Result<Reply> {
    match purpose {
        Purpose::Hunt { conflicts, .. } => {
            let mut meter =
                Meter { job, conflicts: 0, most: conflicts, is_in_step: false, failure: None };
            let mut solver = Solver::new();
            solver.write_proof(&mut meter, ProofFormat::BinaryDrat);
            let reply = solve(solver, cnf, purpose, job)?;
            job.count("conflicts", meter.conflicts);
            conclude(reply, meter.failure, None)
        }
        Purpose::Decide | Purpose::Refute { .. } => {
            let most =
                if let Purpose::Refute { conflicts } = purpose { conflicts } else { u64::MAX };
            let mut tracer =
                Tracer { job, recorder: Recorder::new(cnf), conflicts: 0, most, failure: None };
            let mut solver = Solver::new();
            solver.add_proof_processor(&mut tracer);
            let reply = solve(solver, cnf, purpose, job)?;
            job.count("conflicts", tracer.conflicts);
            conclude(reply, tracer.failure, Some(tracer.recorder))
        }
    }
}

fn solve(mut solver: Solver<'_>, cnf: &Cnf, purpose: Purpose, job: &Job) -> Result<Reply> {
    // Declaring the variables in order keeps their numbers the same in the proof.
    for _ in 0..cnf.variables() {
        solver.new_var();
    }
    let lits =
        |clause: &[i32]| clause.iter().map(|&lit| Lit::from_dimacs(lit as isize)).collect_vec();
    load(cnf, purpose, job, |clause| solver.add_clause(&lits(clause)))?;
    Ok(match solver.solve() {
        Ok(true) => {
            let mut values = vec![false; cnf.variables()];
            solver.model().iter().flatten().for_each(|lit| values[lit.index()] = lit.is_positive());
            Reply::Model(Model(values))
        }
        Ok(false) => Reply::NoModel(None),
        Err(_) => Reply::OutOfConflicts(Vec::new()),
    })
}

/// Throws a proof away, and counts its lemmas: there is one for each conflict.
struct Meter<'a> {
    job: &'a Job,
    conflicts: usize,
    most: u64,
    is_in_step: bool,
    failure: Option<Error>,
}

impl Write for Meter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // In binary DRAT a step begins with `a` for a lemma or `d` for a deletion, and ends in 0.
        for &byte in bytes {
            self.conflicts += usize::from(!self.is_in_step && byte == b'a');
            self.is_in_step = byte != 0;
        }
        if self.failure.is_none() {
            self.failure = self.job.spend(bytes.len() / 4).err();
        }
        let may_go_on = (self.conflicts as u64) < self.most && self.failure.is_none();
        if may_go_on { Ok(bytes.len()) } else { Err(io::ErrorKind::Other.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Tracer<'a> {
    job: &'a Job,
    recorder: Recorder,
    conflicts: usize,
    most: u64,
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
                self.conflicts += 1;
                self.job.spend(10 + propagations.len() / 2)?;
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
        anyhow::ensure!(self.failure.is_none() && self.conflicts as u64 <= self.most);
        Ok(())
    }
}

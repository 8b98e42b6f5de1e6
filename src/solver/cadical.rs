//! CaDiCaL. Its own LRAT writer misnumbers clauses and hides write errors, so a tracer stands in.

use std::cell::RefCell;
use std::rc::Rc;

use cadical_sys::{CaDiCal, ProofTracer, Status, Terminator};

use super::recorder::Recorder;
use super::{Purpose, Reply, conclude, load};
use crate::encode::{Cnf, Model};
use crate::error::{Error, Result};
use crate::job::Job;

struct Shared {
    job: Job,
    work_per_poll: usize,
    recorder: Option<Recorder>,
    failure: Option<Error>,
}

#[derive(Clone)]
struct Callbacks(Rc<RefCell<Shared>>);

pub fn run(cnf: &Cnf, purpose: Purpose, job: &Job) -> Result<Reply> {
    let recorder = (!matches!(purpose, Purpose::Hunt { .. })).then(|| Recorder::new(cnf));
    let work_per_poll = 40 + cnf.clause_count() / 400;
    let shared = Shared { job: job.clone(), work_per_poll, recorder, failure: None };
    let callbacks = Callbacks(Rc::new(RefCell::new(shared)));
    let mut solver = CaDiCal::new();
    // Bounded variable addition would need RAT steps in the proof.
    solver.set("factor", 0);
    match purpose {
        Purpose::Decide => solver.connect_proof_tracer1(callbacks.clone(), true, false),
        Purpose::Refute { conflicts } => {
            // These are the settings of `cadical --unsat`.
            solver.set("stabilize", 0);
            solver.set("walk", 0);
            solver.limit("conflicts", i32::try_from(conflicts).unwrap_or(-1));
            solver.connect_proof_tracer1(callbacks.clone(), true, false);
        }
        Purpose::Hunt { conflicts, .. } => {
            // Local search, rephasing and SAT sweeping only slow these short runs down.
            solver.set("walk", 0);
            solver.set("rephase", 0);
            solver.set("sweep", 0);
            solver.limit("conflicts", i32::try_from(conflicts).unwrap_or(i32::MAX));
        }
    }
    solver.connect_terminator(callbacks.clone());
    solver.resize(cnf.variables() as i32);
    load(cnf, purpose, job, |clause| clause.iter().chain(&[0]).for_each(|&lit| solver.add(lit)))?;
    let status = solver.solve();
    for name in ["conflicts", "decisions", "propagations"] {
        job.count(name, usize::try_from(solver.get_statistic_value(name)).unwrap_or(0));
    }
    let reply = match status {
        Status::SATISFIABLE => {
            let values = (1..=cnf.variables() as i32).map(|variable| solver.val(variable) > 0);
            Reply::Model(Model(values.collect()))
        }
        Status::UNSATISFIABLE => Reply::NoModel(None),
        Status::UNKNOWN => Reply::OutOfConflicts(Vec::new()),
    };
    let mut shared = callbacks.0.borrow_mut();
    conclude(reply, shared.failure.take(), shared.recorder.take())
}

impl Callbacks {
    fn record(&self, step: impl FnOnce(&mut Recorder) -> Result<()>) {
        let shared = &mut *self.0.borrow_mut();
        if let (Some(recorder), None) = (&mut shared.recorder, &shared.failure) {
            shared.failure = step(recorder).err();
        }
    }
}

impl Terminator for Callbacks {
    fn terminated(&mut self) -> bool {
        let shared = &mut *self.0.borrow_mut();
        if shared.failure.is_none() {
            shared.failure = shared.job.spend(shared.work_per_poll).err();
        }
        shared.failure.is_some()
    }
}

impl ProofTracer for Callbacks {
    fn add_original_clause(&mut self, id: i64, _: bool, _: &[i32], _: bool) {
        self.record(|recorder| {
            recorder.original(id as u64);
            Ok(())
        });
    }

    fn add_derived_clause(&mut self, id: i64, _: bool, _: i32, clause: &[i32], hints: &[i64]) {
        self.record(|recorder| recorder.lemma(id as u64, clause, hints.iter().map(|&h| h as u64)));
    }

    fn delete_clause(&mut self, id: i64, _: bool, _: &[i32]) {
        self.record(|recorder| recorder.deletion(id as u64));
    }

    fn weaken_minus(&mut self, _: i64, _: &[i32]) {}
    fn strengthen(&mut self, _: i64) {}
    fn finalize_clause(&mut self, _: i64, _: &[i32]) {}
    fn add_assumption(&mut self, _: i32) {}
    fn add_constraint(&mut self, _: &[i32]) {}
    fn reset_assumptions(&mut self) {}
    fn add_assumption_clause(&mut self, _: i64, _: &[i32], _: &[i64]) {}
    fn conclude_sat(&mut self, _: i32, _: &[i32]) {}
    fn conclude_unsat(&mut self, _: i32, _: &[i64]) {}
    fn conclude_unknown(&mut self, _: &[i32]) {}
}

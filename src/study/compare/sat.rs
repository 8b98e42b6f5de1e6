//! One encoding on one solver, embedded or outside. Both kinds get the same formula.

use super::contender::Finding;
use super::messages::{Fault, Running};
use super::shuffle::Shuffled;
use crate::certificate::{Attachment, End, Refutation};
use crate::encode::{Cnf, Formula, Model};
use crate::error::{Error, Result};
use crate::finder::sat::{Decoded, complete};
use crate::finder::{Draft, Outcome};
use crate::job::Job;
use crate::prover::{Method, Settings};
use crate::solver::outside::dimacs::Encoding;
use crate::solver::outside::program::{Program, Run};
use crate::solver::outside::{answer, lrat_text};
use crate::solver::{Purpose, Reply, Solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Backend {
    Embedded(Solver),
    /// `number` tells it from the other outside solvers of a comparison.
    Outside {
        number: usize,
        program: Program,
    },
}

/// A solver has ended, and its answer is still to be read.
pub struct Solved {
    draft: Draft,
    encoding: Encoding,
    /// Its clauses have gone to `shuffled`.
    formula: Formula,
    shuffled: Shuffled,
}

pub enum Said {
    Embedded(Reply),
    Outside(Run),
}

pub fn solve(
    mut draft: Draft,
    encoding: Encoding,
    backend: &Backend,
    settings: &Settings,
    job: &Job,
) -> Result<(Solved, Said)> {
    if let Some(encoding) = encoding.complete().filter(|_| settings.invariants) {
        complete::add_bounds(&mut draft, encoding, job)?;
    }
    let draft = complete::prepared(draft, encoding.complete(), job)?;
    let (instance, seed) = (&draft.instance, settings.seed);
    let mut formula =
        encoding.encode_on(Formula::new(job), instance, encoding.full_length(instance))?;
    let cnf = std::mem::replace(&mut formula.cnf, Cnf::new(job));
    let shuffled = Shuffled::new(cnf, seed, job)?;
    let _activity = job.announce(Running::Formula { clauses: shuffled.cnf.clause_count() });
    let said = match backend {
        Backend::Embedded(solver) => {
            Said::Embedded(solver.run(&shuffled.cnf, Purpose::Decide, job)?)
        }
        Backend::Outside { program, .. } => Said::Outside(program.run(&shuffled.cnf, seed, job)?),
    };
    Ok((Solved { draft, encoding, formula, shuffled }, said))
}

impl Solved {
    pub fn conclude(&self, said: Said, job: &Job) -> Result<Finding> {
        match said {
            Said::Embedded(Reply::Model(model)) => Ok(self.win(&model)),
            Said::Embedded(Reply::NoModel(Some(proof))) => self.loss(proof, job),
            Said::Embedded(_) => Ok(Finding::Nothing("the solver gave no answer".into())),
            Said::Outside(run) => self.read(run, job),
        }
    }

    fn read(&self, Run { output, proof, ending }: Run, job: &Job) -> Result<Finding> {
        let cnf = &self.shuffled.cnf;
        let nothing = |cause: &str| Finding::Nothing(format!("{cause} ({ending})"));
        Ok(match answer::read_unchecked(output, cnf, job) {
            Ok(Reply::Model(model)) => match answer::check(&model, cnf) {
                Ok(()) => self.win(&model),
                Err(fault) => Finding::WrongModel(fault.to_string()),
            },
            Ok(Reply::NoModel(_)) => {
                let absent = || Error::input(Fault::NoProof);
                let proof = proof.ok_or_else(absent).and_then(|it| lrat_text::read(it, cnf, job));
                match proof.and_then(|proof| self.loss(proof, job)) {
                    Err(fault @ Error::Io(_)) => return Err(fault),
                    outcome => outcome.unwrap_or_else(|it| Finding::UnprovedLoss(it.to_string())),
                }
            }
            Ok(Reply::OutOfConflicts(_)) => nothing("the solver gave no answer"),
            Err(Error::Input(cause)) => nothing(&cause),
            Err(error) => return Err(error),
        })
    }

    fn win(&self, model: &Model) -> Finding {
        let size = Some((self.shuffled.cnf.variables(), self.shuffled.cnf.clause_count()));
        let game = Decoded::decode(&self.draft.instance, &self.formula, model);
        Finding::Verdict { outcome: Outcome::Win(game.jumps), method: Method::Sat, size }
    }

    fn loss(&self, proof: Attachment, job: &Job) -> Result<Finding> {
        let Some(encoding) = self.encoding.complete() else {
            return Ok(Finding::UnprovedLoss("the checker takes no refutation of a sweep".into()));
        };
        let lrat = self.shuffled.restore(proof, job)?;
        let loss = self.draft.close(End::Refutation(Refutation { encoding, lrat }));
        Ok(Finding::by(Method::Sat, Some(Outcome::Loss(loss))))
    }
}

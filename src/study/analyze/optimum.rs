//! The most pegs that can be left stuck, and the longest final sweep.
//!
//! Each game that is found raises the next demand above itself, until a demand is refuted.

use std::sync::Arc;

use super::{certified, unless_stopped};
use crate::certificate::{Certificate, Claim, Loss, Verdict};
use crate::error::{Error, Result, Stop};
use crate::finder::Outcome;
use crate::game::{Goal, Jump, Position, Problem, Question};
use crate::job::Job;
use crate::prover::{self, Settings, decide};

/// What is made as large as it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Most,
    Sweep,
}

/// The most pegs that can be left stuck, or the most jumps in the last move of a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Optimum {
    /// What the best game found achieves; `None` if there is no game, or none was found in time.
    pub best: Option<usize>,
    /// That game.
    pub jumps: Vec<Jump>,
    /// A checked proof that no game does better, or why there is none.
    pub(crate) certificate: Result<Certificate, Stop>,
    pub(crate) problem: Arc<Problem>,
    pub(crate) measure: Measure,
}

impl Optimum {
    /// No game does better. If a limit ran out, this comes from counting the pegs.
    pub fn at_most(&self) -> Option<usize> {
        let (problem, pegs) = (&self.problem, self.problem.pegs().len());
        let jumps = pegs.saturating_sub(problem.goal().cells().len().max(1));
        match self.measure {
            _ if self.certificate.is_ok() => self.best,
            Measure::Most => Some(pegs),
            Measure::Sweep => Some(jumps.saturating_add(problem.swept())),
        }
    }

    /// The whole answer for `problem`, if that is what the checked `certificate` states.
    pub(crate) fn stated_by(
        certificate: Certificate,
        problem: Arc<Problem>,
        measure: Measure,
    ) -> Option<Self> {
        let (best, about) = match (measure, certificate.claim()) {
            (Measure::Most, Some(&Claim::Most(best)))
            | (Measure::Sweep, Some(&Claim::Sweep(best))) => (Some(best), Problem::clone(&problem)),
            _ if certificate.verdict() == Some(Verdict::Unwinnable) => {
                (None, measure.demand(&problem, 0).ok()?)
            }
            _ => return None,
        };
        let jumps = certificate.proof.solutions.concat();
        (*certificate.problem() == about).then(|| Self {
            best,
            jumps,
            certificate: Ok(certificate),
            problem,
            measure,
        })
    }

    /// The problem that the best game solves.
    pub(crate) fn solved(&self) -> Result<Problem> {
        self.measure.demand(&self.problem, self.best.unwrap_or(0))
    }

    /// Keeps the best game, and returns the proof that none is better.
    fn improve(&mut self, settings: &Settings, job: &Job) -> Result<Loss> {
        let rules = self.measure.demand(&self.problem, 1)?;
        loop {
            let wanted = self.best.map_or(0, |best| best + 1);
            let question = Question::new(self.measure.demand(&self.problem, wanted)?);
            let game = match decide(&question, settings, job)?.outcome {
                Outcome::Win(game) => game,
                Outcome::Loss(loss) => return Ok(loss),
            };
            Certificate::win(question.problem().clone().into(), game.clone()).verify(job, None)?;
            let end = Position::after(&rules, &game).map_err(Error::rejected)?;
            let achieved = match self.measure {
                Measure::Most => end.peg_count(),
                Measure::Sweep => end.swept(),
            };
            (self.best, self.jumps) = (Some(achieved), game);
        }
    }
}

impl Measure {
    fn demand(self, problem: &Problem, least: usize) -> Result<Problem> {
        match self {
            Self::Most => problem.plain().with_goal(Goal::Stuck(least)),
            Self::Sweep => problem.clone().with_final_sweep(least),
        }
    }
}

pub fn optimum(
    measure: Measure,
    problem: &Arc<Problem>,
    settings: &Settings,
    job: &Job,
) -> Result<Optimum> {
    let (problem, certificate) = (problem.clone(), Err(Stop::Cancelled));
    let mut found = Optimum { best: None, jumps: Vec::new(), certificate, problem, measure };
    let no_side = found.improve(settings, job);
    let claim = found.best.map(if measure == Measure::Most { Claim::Most } else { Claim::Sweep });
    found.certificate = match claim {
        Some(claim) => {
            certified(&found.problem, claim, vec![found.jumps.clone()], no_side.map(Some), job)?
        }
        None => unless_stopped(no_side.and_then(|loss| {
            let certificate = Certificate::loss(found.solved()?.into(), loss);
            prover::check(&certificate, job).map(|()| certificate)
        }))?,
    };
    Ok(found)
}

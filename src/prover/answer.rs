//! Turns a decision into an answer: cross-checked with the colouring, certified and checked.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Method, Options, Prover, Settings, certificate_of};
use crate::certificate::{Certificate, End, Fact, Loss, Verdict};
use crate::error::{Error, Result, Stop};
use crate::finder::{Record, parity};
use crate::game::{Jump, Position, Problem, Question};
use crate::invariant::colouring::{self, Colouring};
use crate::job::{Job, MethodStatistics};
use crate::limits::Limits;

/// Once a limit has run out, parity is still worked out on a board this small, and for this long.
const MOST_HOLES_FOR_LATE_PARITY: usize = 1_000;
const TIME_FOR_LATE_PARITY: Duration = Duration::from_millis(250);

/// A verdict with its certificate, or the limit that ran out.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) result: Result<(Certificate, Method), Stop>,
    pub(crate) colouring_refutes: bool,
    /// The board has holes.
    pub(crate) is_finite: bool,
    pub(crate) checked: bool,
    /// For an unknown verdict: the fewest pegs that a replayed game leaves, if any was found.
    pub(crate) fewest_reached: Option<usize>,
    /// For an unknown verdict: how far each method got.
    pub(crate) stages: BTreeMap<String, String>,
    pub(crate) statistics: Option<Vec<MethodStatistics>>,
    /// False after a merge in which no part says what found its win.
    pub(crate) is_credited: bool,
}

impl Answer {
    /// Winnable, unwinnable, or unknown if a limit ran out. A part is never unwinnable, only lost.
    pub fn verdict(&self) -> Verdict {
        match self.certificate() {
            None => Verdict::Unknown,
            Some(certificate) if certificate.proof.loss.is_none() => Verdict::Winnable,
            Some(certificate) => certificate.verdict().unwrap_or(Verdict::PartLost),
        }
    }

    /// The solution, for a win.
    pub fn jumps(&self) -> Option<&[Jump]> {
        self.certificate()?.proof.solutions.first().map(Vec::as_slice)
    }

    /// The proof of the verdict, unless that is unknown.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.result.as_ref().ok().map(|(certificate, _)| certificate)
    }

    /// The method that found the verdict, unless that is unknown.
    pub fn decided_by(&self) -> Option<Method> {
        self.result.as_ref().ok().filter(|_| self.is_credited).map(|(_, method)| *method)
    }

    /// Why the verdict is unknown, if it is.
    pub fn stopped_by(&self) -> Option<&Stop> {
        self.result.as_ref().err()
    }

    /// What each method did, in the order of their starts, if [`Options::statistics`] asked for it.
    pub fn statistics(&self) -> Option<&[MethodStatistics]> {
        self.statistics.as_deref()
    }

    pub(crate) fn with_statistics(self, options: &Options, job: &Job) -> Self {
        Self { statistics: options.statistics.then(|| job.statistics()), ..self }
    }

    /// Whether the colourings (or parity) alone rule out a win, whichever method decided.
    ///
    /// On a large board it is also false if a limit ran out before parity was worked out.
    pub fn colouring_refutes(&self) -> bool {
        self.colouring_refutes
    }
}

pub fn prove(problem: Arc<Problem>, settings: &Settings, check: bool, job: &Job) -> Result<Answer> {
    let question = Question::new(problem.clone());
    let record = Record::default();
    let found = Prover { settings, record: &record }.decide(&question, job).map(|decision| {
        (certificate_of(problem.clone(), &[], decision.outcome, None), decision.method)
    });
    let mut answer = conclude(&question, found, check, job)?;
    if answer.result.is_err() {
        let best = Some(record.take()).filter(|game| !game.is_empty());
        let end = best.map(|game| Position::after(&problem, &game)).transpose();
        answer.fewest_reached =
            end.map_err(|it| Error::Disagreement(it.to_string()))?.map(|end| end.peg_count());
    }
    Ok(answer)
}

/// The last step of every command that gives a verdict.
pub fn conclude(
    question: &Question,
    found: Result<(Certificate, Method)>,
    check: bool,
    job: &Job,
) -> Result<Answer> {
    let colouring_refutes = colouring::refutes(question)
        || found.as_ref().is_ok_and(|(certificate, _)| is_by_parity(certificate))
        || parity_refutes(question, job);
    let result = found.and_then(|(certificate, method)| {
        if colouring_refutes && certificate.proof.loss.is_none() {
            return Err(disagreement(&certificate, method));
        }
        if check {
            super::check(&certificate, job)?;
        }
        Ok((certificate, method))
    });
    let (result, stages) = match result {
        Ok(found) => (Ok(found), BTreeMap::new()),
        Err(Error::Stopped(stop)) => (Err(stop), job.stages()),
        Err(error) => return Err(error),
    };
    let checked = check && result.is_ok();
    Ok(Answer {
        result,
        colouring_refutes,
        is_finite: question.problem().holes().is_some(),
        checked,
        fewest_reached: None,
        stages,
        statistics: None,
        is_credited: true,
    })
}

/// Whether it refutes the whole problem by parity sets alone.
fn is_by_parity(certificate: &Certificate) -> bool {
    let is_parity = |fact: &Fact| matches!(fact, Fact::Parity(_));
    certificate.verdict().is_some()
        && matches!(
            &certificate.proof.loss,
            Some(Loss { facts, end: End::NoFinish, .. }) if !facts.is_empty() && facts.iter().all(is_parity)
        )
}

/// An unknown answer reports this too, so on a small board it outlasts the job's limits by a moment.
fn parity_refutes(question: &Question, job: &Job) -> bool {
    let holes = question.problem().holes().unwrap_or_default();
    let found = match parity::refute(question, job) {
        Err(Error::Stopped(_)) if holes.len() <= MOST_HOLES_FOR_LATE_PARITY => {
            parity::refute(question, &Limits::new(Some(TIME_FOR_LATE_PARITY), None, Some(1)))
        }
        found => found,
    };
    matches!(found, Ok(Some(_)))
}

fn disagreement(win: &Certificate, method: Method) -> Error {
    let jumps = crate::notation::moves(&win.proof.solutions.concat()).join(" ");
    let counts = |colouring: Colouring| colouring.counts(win.problem.pegs());
    let counts: Vec<_> = Colouring::all(&win.problem).into_iter().map(counts).collect();
    let reason = match counts.is_empty() {
        true => "parity rules".to_owned(),
        false => format!("the colour counts {counts:?} rule"),
    };
    Error::Disagreement(format!("{method:?} found the win [{jumps}], but {reason} out the goal"))
}

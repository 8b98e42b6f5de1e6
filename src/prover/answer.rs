//! Turns a decision into an answer: cross-checked with the colouring, certified and checked.

use std::sync::Arc;

use serde::Serialize;

use super::{Decision, Settings, decide};
use crate::certificate::{Certificate, End, Loss, Verdict};
use crate::error::{Error, Result, Stop};
use crate::finder::Outcome;
use crate::game::{Goal, Jump, Position, Problem, Question};
use crate::invariant::colouring::{self, Colouring};
use crate::limits::Limits;

/// What decided a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The mod-3 colourings.
    Colouring,
    /// Weights on the cells, such as the golden-ratio bound or the plain number of pegs.
    Pagoda,
    /// The automaton for pegs in one line.
    Automaton,
    /// Purges that clear a block or another compact shape.
    Blocks,
    /// State-space search.
    Search,
    /// A SAT solver.
    Sat,
}

impl Method {
    /// The heaviest method that the proof needs.
    pub(crate) fn of_loss(loss: &Loss) -> Self {
        match &loss.end {
            End::Colouring => Self::Colouring,
            End::Counting | End::OutOfReach(_) | End::NoFinish | End::Pagoda(_) => Self::Pagoda,
            End::Automaton(_) => Self::Automaton,
            End::Search(_) => Self::Search,
            End::Refutation(_) => Self::Sat,
            End::Cases(branches) => branches
                .iter()
                .map(|branch| Self::of_loss(&branch.loss))
                .max()
                .unwrap_or(Self::Search),
        }
    }
}

/// A verdict with its certificate, or the limit that ran out.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) result: Result<(Certificate, Method), Stop>,
    pub(crate) colouring_refutes: bool,
    pub(crate) checked: bool,
}

impl Answer {
    /// Winnable, unwinnable, or unknown if a limit ran out.
    pub fn verdict(&self) -> Verdict {
        match self.certificate() {
            None => Verdict::Unknown,
            Some(certificate) if certificate.proof.loss.is_some() => Verdict::Unwinnable,
            Some(_) => Verdict::Winnable,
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
        self.result.as_ref().ok().map(|(_, method)| *method)
    }

    /// Why the verdict is unknown, if it is.
    pub fn stopped_by(&self) -> Option<&Stop> {
        self.result.as_ref().err()
    }

    /// Whether the colourings alone rule out a win, whichever method decided.
    pub fn colouring_refutes(&self) -> bool {
        self.colouring_refutes
    }
}

pub fn prove(
    problem: Arc<Problem>,
    settings: &Settings,
    check: bool,
    limits: &Limits,
) -> Result<Answer> {
    let question = Question::new(problem.clone());
    let found =
        decide(&question, settings, limits).map(|Decision { outcome, method }| match outcome {
            Outcome::Win(jumps) => {
                (Certificate::win(problem.clone(), until_goal(&problem, jumps)), method)
            }
            Outcome::Loss(loss) => (Certificate::loss(problem.clone(), loss), method),
        });
    certify(&question, found, check, limits)
}

/// The last step of every command that gives a verdict.
pub fn certify(
    question: &Question,
    found: Result<(Certificate, Method)>,
    check: bool,
    limits: &Limits,
) -> Result<Answer> {
    let colouring_refutes = colouring::refutes(question);
    let result = found.and_then(|(certificate, method)| {
        if colouring_refutes && certificate.proof.loss.is_none() {
            return Err(disagreement(&certificate, method));
        }
        if check {
            certificate.verify(limits, None)?;
        }
        Ok((certificate, method))
    });
    match result {
        Ok(found) => Ok(Answer { result: Ok(found), colouring_refutes, checked: check }),
        Err(Error::Stopped(stop)) => {
            Ok(Answer { result: Err(stop), colouring_refutes, checked: false })
        }
        Err(error) => Err(error),
    }
}

fn disagreement(win: &Certificate, method: Method) -> Error {
    let jumps = crate::notation::moves(&win.proof.solutions.concat()).join(" ");
    let counts = |colouring: Colouring| colouring.counts(win.problem.pegs());
    let counts: Vec<_> = Colouring::all(&win.problem).into_iter().map(counts).collect();
    Error::Disagreement(format!(
        "{method:?} found the win [{jumps}], but the colour counts {counts:?} rule out the goal"
    ))
}

/// Drops the jumps after the goal is first met, which only a `cover` goal allows.
pub fn until_goal(problem: &Problem, mut jumps: Vec<Jump>) -> Vec<Jump> {
    if matches!(problem.goal(), Goal::Cover(_)) {
        let mut position = Position::start(problem);
        let is_needed = |jump: &&Jump| !position.meets_goal() && position.play(**jump).is_ok();
        let needed = jumps.iter().take_while(is_needed).count();
        jumps.truncate(needed);
    }
    jumps
}

//! Turns a decision into an answer: cross-checked with the colouring, certified and checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::{Decision, Prover, Settings};
use crate::certificate::{Certificate, End, Fact, Loss, Verdict};
use crate::error::{Error, Result, Stop};
use crate::finder::{Outcome, Record, parity};
use crate::game::{Goal, Jump, Position, Problem, Question};
use crate::invariant::colouring::{self, Colouring};
use crate::job::Job;

/// What decided a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The mod-3 colourings or, on a board that has none, parity.
    Colouring,
    /// Weights on the cells, such as the golden-ratio bound.
    Pagoda,
    /// The automaton for pegs in one line.
    Automaton,
    /// Purges that clear a block.
    Blocks,
    /// State-space search.
    Search,
    /// A SAT solver.
    Sat,
    /// The number of pegs, of which each jump removes one.
    Counting,
    /// The cells that no peg can leave, or that keep groups of pegs apart.
    Window,
    /// Merging trees, which list the ways in which pegs can end in one.
    Trees,
}

impl Method {
    /// The heaviest method that the proof needs.
    pub(crate) fn of_loss(loss: &Loss) -> Self {
        let of_fact = |fact: &Fact| match fact {
            Fact::Colouring | Fact::Parity(_) => Self::Colouring,
            _ => Self::Pagoda,
        };
        let of_children =
            |least| loss.children().into_iter().map(Self::of_loss).fold(least, Self::or_heavier);
        match &loss.end {
            End::Counting => Self::Counting,
            End::Colouring => Self::Colouring,
            End::NoFinish => loss.facts.iter().map(of_fact).fold(Self::Window, Self::or_heavier),
            End::OutOfReach(_) | End::Pagoda(_) | End::Counts(_) => Self::Pagoda,
            End::Automaton(_) | End::LastJump(_) => Self::Automaton,
            End::Trees(_) => Self::Trees,
            End::Search(_) => Self::Search,
            End::Refutation(_) => Self::Sat,
            // Cases by themselves only count pegs and jumps.
            End::Cases(_) | End::Closings(_) | End::Known(_) => of_children(Self::Counting),
            End::Islands(_) => of_children(Self::Window),
        }
    }

    pub(crate) fn or_heavier(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |method| match method {
            Self::Counting => 0,
            Self::Window => 1,
            Self::Colouring => 2,
            Self::Pagoda => 3,
            Self::Automaton => 4,
            Self::Blocks => 5,
            Self::Trees => 6,
            Self::Search => 7,
            Self::Sat => 8,
        })
    }
}

/// A verdict with its certificate, or the limit that ran out.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) result: Result<(Certificate, Method), Stop>,
    pub(crate) colouring_refutes: bool,
    pub(crate) checked: bool,
    /// For an unknown verdict: the fewest pegs that a replayed game leaves, if any was found.
    pub(crate) fewest_reached: Option<usize>,
    /// For an unknown verdict: how far each method got.
    pub(crate) stages: BTreeMap<String, String>,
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

    /// Whether the colourings (or parity) alone rule out a win, whichever method decided.
    pub fn colouring_refutes(&self) -> bool {
        self.colouring_refutes
    }
}

pub fn prove(problem: Arc<Problem>, settings: &Settings, check: bool, job: &Job) -> Result<Answer> {
    let question = Question::new(problem.clone());
    let record = Record::default();
    let found = Prover { settings, record: &record }.decide(&question, job).map(
        |Decision { outcome, method }| match outcome {
            Outcome::Win(jumps) => {
                (Certificate::win(problem.clone(), until_goal(&problem, jumps)), method)
            }
            Outcome::Loss(loss) => (Certificate::loss(problem.clone(), loss), method),
        },
    );
    let mut answer = certify(&question, found, check, job)?;
    if answer.result.is_err() {
        let best = Some(record.take()).filter(|game| !game.is_empty());
        let end = best.map(|game| Position::after(&problem, &game)).transpose();
        answer.fewest_reached = end.map_err(Error::Disagreement)?.map(|end| end.peg_count());
    }
    Ok(answer)
}

/// The last step of every command that gives a verdict.
pub fn certify(
    question: &Question,
    found: Result<(Certificate, Method)>,
    check: bool,
    job: &Job,
) -> Result<Answer> {
    let colouring_refutes =
        colouring::refutes(question) || matches!(parity::refute(question, job), Ok(Some(_)));
    let result = found.and_then(|(certificate, method)| {
        if colouring_refutes && certificate.proof.loss.is_none() {
            return Err(disagreement(&certificate, method));
        }
        if check {
            certificate.verify(job, None)?;
        }
        Ok((certificate, method))
    });
    let (result, stages) = match result {
        Ok(found) => (Ok(found), BTreeMap::new()),
        Err(Error::Stopped(stop)) => (Err(stop), job.stages()),
        Err(error) => return Err(error),
    };
    let checked = check && result.is_ok();
    Ok(Answer { result, colouring_refutes, checked, fewest_reached: None, stages })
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

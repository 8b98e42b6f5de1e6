//! The columns of a comparison. Each method but the invariants and `auto` gets the same help.

use std::fmt;

use super::sat::{self, Backend, Said, Solved};
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::finder::search::{self, Pruning};
use crate::finder::{Draft, Outcome, Record, games, moves, pagoda, parity};
use crate::game::{Problem, Question};
use crate::invariant::colouring;
use crate::job::Job;
use crate::prover::{Decision, Inquiry, Method, Prover, Roster, Settings};
use crate::solver::outside::dimacs::Encoding;
use crate::solver::outside::program::Program;

#[derive(Clone, Debug)]
pub enum Contender {
    Colouring,
    Pagoda,
    Auto,
    /// One encoding on one solver. Like `Search`, it takes the question whole, with no cases.
    Sat {
        encoding: Encoding,
        solver: Backend,
    },
    Search,
    /// Any other row of the prover's table.
    Named(&'static str, Roster),
}

/// The part of a run that is timed.
pub enum Attempt {
    Done(Finding),
    /// The help refuted the question, and left the method nothing to do.
    Forestalled(Loss),
    Solved(Box<Solved>, Said),
}

pub enum Finding {
    Verdict {
        outcome: Outcome,
        /// What it rests on.
        method: Method,
        /// The variables and clauses of the formula whose model gave a win.
        size: Option<(usize, usize)>,
    },
    /// Each of these three comes with its reason.
    Nothing(String),
    UnprovedLoss(String),
    WrongModel(String),
}

impl Finding {
    /// Without an outcome, the method is silent.
    pub fn by(finder: Method, outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| Decision::by(finder, outcome)) {
            Some(Decision { outcome, method }) => Self::Verdict { outcome, method, size: None },
            None => Self::Nothing("silent".into()),
        }
    }
}

impl Contender {
    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::Sat { solver: Backend::Outside { program, .. }, .. } => Some(program),
            _ => None,
        }
    }

    /// Settles what [`Encoding::Auto`] stands for, so that a column has one meaning.
    pub fn fit_to(&mut self, problem: &Problem) {
        if let Self::Sat { encoding: encoding @ Encoding::Auto, .. } = self {
            *encoding = match (problem.max_moves(), problem.geometry()) {
                _ if !problem.is_plain() => Encoding::Sequential,
                (None, _) => Encoding::Parallel,
                (Some(_), Some(_)) => Encoding::Move,
                (Some(_), None) => Encoding::Sequential,
            };
        }
    }

    pub(super) fn attempt(
        &self,
        question: &Question,
        seed: u64,
        invariants: bool,
        job: &Job,
    ) -> Result<Attempt> {
        let named = if let Self::Named(_, roster) = self { Some(*roster) } else { None };
        let is_helped = invariants && !matches!(self, Self::Colouring | Self::Pagoda | Self::Auto);
        let invariants = invariants || matches!(self, Self::Pagoda | Self::Auto);
        let (settings, record) =
            (Settings { named, seed, invariants, ..Settings::default() }, Record::default());
        let inquiry = Inquiry::new(Prover { settings: &settings, record: &record }, question);
        if let Self::Sat { encoding, .. } = self
            && let Err(misfit) = encoding.fitted_to(&inquiry.plain(job)?.instance)
        {
            return Ok(Attempt::Done(Finding::Nothing(misfit.to_string())));
        }
        let helped = match is_helped.then(|| help(&inquiry, job)).transpose()? {
            Some(Err(loss)) => return Ok(Attempt::Forestalled(loss)),
            helped => helped.and_then(Result::ok),
        };
        let draft = || helped.map_or_else(|| inquiry.draft(job).cloned(), Ok);
        let (finder, outcome) = match self {
            Self::Colouring if colouring::refutes(question) => {
                (Method::Colouring, Some(Outcome::Loss(End::Colouring.into())))
            }
            Self::Colouring => {
                (Method::Colouring, parity::refute(question, job)?.map(Outcome::Loss))
            }
            Self::Pagoda => (Method::Pagoda, pagoda::decide(&draft()?, job)?),
            Self::Search if games::is_the_only_search(question.problem()) => {
                (Method::Search, Some(games::decide(question, job)?))
            }
            Self::Search if question.problem().max_moves().is_some() => {
                (Method::Search, moves::decide(&draft()?, is_helped, job)?)
            }
            Self::Search => {
                let pruning = if is_helped { Pruning::Guards } else { Pruning::Nothing };
                (Method::Search, search::exhaust(&draft()?, pruning, job)?)
            }
            Self::Auto | Self::Named(..) => match inquiry.decide(job)? {
                Some(Decision { outcome, method }) => (method, Some(outcome)),
                None => (Method::Search, None),
            },
            Self::Sat { encoding, solver } => {
                let (solved, said) = sat::solve(draft()?, *encoding, solver, &settings, job)?;
                return Ok(Attempt::Solved(Box::new(solved), said));
            }
        };
        Ok(Attempt::Done(Finding::by(finder, outcome)))
    }
}

/// The draft that the colourings and iterated pagodas leave, or their proof of loss.
fn help(inquiry: &Inquiry<'_>, job: &Job) -> Result<Result<Draft, Loss>> {
    if colouring::refutes(inquiry.question) {
        return Ok(Err(End::Colouring.into()));
    }
    let mut draft = inquiry.draft(job)?.clone();
    Ok(pagoda::narrow(&mut draft, job)?.map_or(Ok(draft), Err))
}

impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colouring => out.write_str("colouring"),
            Self::Pagoda => out.write_str("pagoda"),
            Self::Search => out.write_str("search"),
            Self::Named(name, _) => out.write_str(name),
            Self::Auto => out.write_str("auto"),
            Self::Sat { encoding, solver: Backend::Outside { number, .. }, .. } => {
                write!(out, "{encoding}/outside-{number}")
            }
            Self::Sat { encoding, solver: Backend::Embedded(solver), .. } => {
                write!(out, "{encoding}/{}", solver.to_string().to_lowercase())
            }
        }
    }
}

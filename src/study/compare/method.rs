//! The methods that can be compared, each kept to itself.

use std::fmt;

use super::sat::{self, Backend, Solved};
use crate::certificate::End;
use crate::error::Result;
use crate::finder::{Draft, Outcome, pagoda, parity, search};
use crate::game::Question;
use crate::invariant::colouring;
use crate::job::Job;
use crate::prover::{Decision, Engine, Method, Settings, decide};
use crate::solver::outside::dimacs::Encoding;
use crate::solver::outside::program::Program;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contender {
    Colouring,
    Pagoda,
    /// One encoding on one solver, and whether colourings and pagodas may help.
    Sat {
        encoding: Encoding,
        solver: Backend,
        invariants: bool,
    },
    Search {
        invariants: bool,
    },
    Auto,
}

/// The part of a run that is timed.
pub enum Attempt {
    Done(Finding),
    Solved(Box<Solved>),
}

pub enum Finding {
    Verdict {
        outcome: Outcome,
        /// What it rests on, which may be an invariant that ran before the contender's method.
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
    /// Whether a verdict by `method` left this contender's solver or search with nothing to do.
    pub fn is_forestalled_by(&self, method: Method) -> bool {
        match self {
            Self::Sat { .. } => method != Method::Sat,
            Self::Search { .. } => method != Method::Search,
            Self::Colouring | Self::Pagoda | Self::Auto => false,
        }
    }

    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::Sat { solver: Backend::Outside { program, .. }, .. } => Some(program),
            _ => None,
        }
    }

    pub(super) fn attempt(&self, question: &Question, seed: u64, job: &Job) -> Result<Attempt> {
        let settings = Settings { seed, ..Settings::default() };
        let by_engine = |engine| {
            let Decision { outcome, method } =
                decide(question, &Settings { engine, ..settings }, job)?;
            Ok(Attempt::Done(Finding::by(method, Some(outcome))))
        };
        let outcome = match self {
            Self::Colouring => match colouring::refutes(question) {
                true => Some(Outcome::Loss(End::Colouring.into())),
                false => parity::refute(question, job)?.map(Outcome::Loss),
            },
            Self::Pagoda => pagoda::decide(&Draft::new(question, job)?.coloured(job)?, job)?,
            Self::Auto => return by_engine(Engine::Auto),
            Self::Search { invariants: false } => {
                search::exhaust(&Draft::new(question, job)?, search::Pruning::Nothing, job)?
            }
            Self::Search { invariants: true } => return by_engine(Engine::Search),
            &Self::Sat { encoding, ref solver, invariants } => {
                let settings = Settings { invariants, ..settings };
                return sat::attempt(question, encoding, solver, settings, job);
            }
        };
        Ok(Attempt::Done(Finding::by(Method::Search, outcome)))
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colouring => out.write_str("colouring"),
            Self::Pagoda => out.write_str("pagoda"),
            Self::Search { .. } => out.write_str("search"),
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

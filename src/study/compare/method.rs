//! The methods that can be compared, each kept to itself.

use std::fmt;

use crate::certificate::End;
use crate::error::Result;
use crate::finder::sat::{Game, complete};
use crate::finder::{Draft, Outcome, pagoda, search};
use crate::game::Question;
use crate::invariant::colouring;
use crate::job::Job;
use crate::prover::{Decision, Engine, Method, Settings, decide, sweeps};
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Colouring,
    Pagoda,
    /// One encoding on one solver, and whether colourings and pagodas may help.
    Sat {
        encoding: Encoding,
        solver: Solver,
        invariants: bool,
    },
    Search {
        invariants: bool,
    },
    Auto,
}

pub struct Found {
    pub outcome: Outcome,
    /// What the verdict rests on, which may be an invariant that ran before the contender's method.
    pub method: Method,
    /// The variables and clauses of the formula whose model gave a win.
    pub size: Option<(usize, usize)>,
}

impl Found {
    fn by(finder: Method, outcome: Outcome) -> Self {
        let method =
            if let Outcome::Loss(loss) = &outcome { Method::of_loss(loss) } else { finder };
        Self { outcome, method, size: None }
    }
}

impl Contender {
    /// Whether a verdict by `method` left this contender's solver or search with nothing to do.
    pub fn is_forestalled_by(self, method: Method) -> bool {
        match self {
            Self::Sat { .. } => method != Method::Sat,
            Self::Search { .. } => method != Method::Search,
            Self::Colouring | Self::Pagoda | Self::Auto => false,
        }
    }

    /// `None` where the method is silent.
    pub fn decide(self, question: &Question, seed: u64, job: &Job) -> Result<Option<Found>> {
        let settings = Settings { seed, ..Settings::default() };
        let by_engine = |engine| {
            let Decision { outcome, method } =
                decide(question, &Settings { engine, ..settings }, job)?;
            Ok(Some(Found { outcome, method, size: None }))
        };
        let outcome = match self {
            Self::Colouring => match colouring::refutes(question) {
                true => Some(Outcome::Loss(End::Colouring.into())),
                false => crate::finder::parity::refute(question, job)?.map(Outcome::Loss),
            },
            Self::Pagoda => pagoda::decide(&Draft::new(question, job)?.coloured(job)?, job)?,
            Self::Auto => return by_engine(Engine::Auto),
            Self::Search { invariants: false } => {
                search::exhaust(&Draft::new(question, job)?, search::Pruning::Nothing, job)?
            }
            Self::Search { invariants: true } => return by_engine(Engine::Search),
            Self::Sat { encoding, solver, invariants } => {
                return by_sat(
                    question,
                    encoding,
                    &Settings { solver, invariants, ..settings },
                    job,
                );
            }
        };
        Ok(outcome.map(|outcome| Found::by(Method::Search, outcome)))
    }
}

fn by_sat(
    question: &Question,
    encoding: Encoding,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Found>> {
    let mut draft = Draft::new(question, job)?;
    if settings.invariants {
        draft = draft.coloured(job)?;
    }
    let win = |game: Game| Found {
        outcome: Outcome::Win(game.jumps),
        method: Method::Sat,
        size: Some(game.formula_size),
    };
    let Encoding::Complete(encoding) = encoding else {
        return Ok(sweeps::hunt(&draft, settings, job)?.map(win));
    };
    let refuted =
        if settings.invariants { complete::strengthen(&mut draft, encoding, job)? } else { None };
    let outcome = match refuted {
        Some(loss) => Outcome::Loss(loss),
        None => complete::run(&draft, encoding, settings.solver, job)?,
    };
    Ok(Some(match outcome {
        Outcome::Win(game) => win(game),
        Outcome::Loss(loss) => Found::by(Method::Sat, Outcome::Loss(loss)),
    }))
}

impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colouring => out.write_str("colouring"),
            Self::Pagoda => out.write_str("pagoda"),
            Self::Search { .. } => out.write_str("search"),
            Self::Auto => out.write_str("auto"),
            Self::Sat { encoding, solver, .. } => {
                write!(out, "{encoding}/{}", solver.to_string().to_lowercase())
            }
        }
    }
}

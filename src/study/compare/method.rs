//! The methods that can be compared, each kept to itself.

use std::fmt;

use crate::certificate::End;
use crate::error::Result;
use crate::finder::sat::{Game, complete};
use crate::finder::{Draft, Outcome, pagoda, search};
use crate::game::Question;
use crate::invariant::colouring;
use crate::limits::Limits;
use crate::prover::{Engine, Settings, decide, sweeps};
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

/// What a method found, and the variables and clauses of the formula whose model gave a win.
pub type Found = (Outcome, Option<(usize, usize)>);

impl Contender {
    /// `None` where the method is silent.
    pub fn decide(self, question: &Question, seed: u64, limits: &Limits) -> Result<Option<Found>> {
        let settings = Settings { seed, ..Settings::default() };
        let outcome = match self {
            Self::Colouring => {
                colouring::refutes(question).then(|| Outcome::Loss(End::Colouring.into()))
            }
            Self::Pagoda => pagoda::decide(&Draft::new(question, limits)?.coloured()?, limits)?,
            Self::Auto => Some(decide(question, &settings, limits)?.outcome),
            Self::Search { invariants: false } => {
                search::exhaust(&Draft::new(question, limits)?, search::Pruning::Nothing, limits)?
            }
            Self::Search { invariants: true } => Some(
                decide(question, &Settings { engine: Engine::Search, ..settings }, limits)?.outcome,
            ),
            Self::Sat { encoding, solver, invariants } => {
                return by_sat(
                    question,
                    encoding,
                    &Settings { solver, invariants, ..settings },
                    limits,
                );
            }
        };
        Ok(outcome.map(|outcome| (outcome, None)))
    }
}

fn by_sat(
    question: &Question,
    encoding: Encoding,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Found>> {
    let mut draft = Draft::new(question, limits)?;
    if settings.invariants {
        draft = draft.coloured()?;
    }
    let win = |game: Game| (Outcome::Win(game.jumps), Some(game.formula_size));
    let Encoding::Complete(encoding) = encoding else {
        return Ok(sweeps::hunt(&draft, settings, limits)?.map(win));
    };
    let refuted = if settings.invariants {
        complete::strengthen(&mut draft, encoding, limits)?
    } else {
        None
    };
    let decided = refuted.map_or_else(
        || complete::run(&draft, encoding, settings.solver, limits),
        |loss| Ok(Err(loss)),
    )?;
    Ok(Some(decided.map_or_else(|loss| (Outcome::Loss(loss), None), win)))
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

//! The flags that choose engine, solver, encoding and seed.

use clap::ValueEnum;

use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::prover::{Engine, Settings};
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest way to a certified answer
    Auto,
    /// Invariants, then SAT solving only
    Sat,
    /// State-space search, and no SAT solver
    Search,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SolverName {
    Cadical,
    Varisat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum EncodingName {
    /// One jump in each step
    Sequential,
    /// Jumps on disjoint cells share a step
    Parallel,
    /// A fixed order of slots, run through several times; it proves no loss
    Sweep,
    /// A short history for each cell, bounded by pagodas
    Event,
}

impl SolverName {
    pub fn solver(self) -> Result<Solver> {
        let solver = match self {
            Self::Cadical => Solver::Cadical,
            Self::Varisat => Solver::Varisat,
        };
        solver.require_available().map(|()| solver)
    }
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Sequential => Self::Complete(Complete::Sequential),
            EncodingName::Parallel => Self::Complete(Complete::Parallel),
            EncodingName::Event => Self::Complete(Complete::Event),
            EncodingName::Sweep => Self::Sweep,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct SolverFlags {
    /// The SAT solver [default: cadical, where the build has it]
    #[arg(long, value_enum)]
    solver: Option<SolverName>,
    /// Varies the random choices; one thread and one seed give one answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl SolverFlags {
    pub fn settings(&self) -> Result<Settings> {
        let solver = self.solver.map_or(Ok(Solver::default()), SolverName::solver)?;
        Ok(Settings { solver, seed: self.seed, ..Settings::default() })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct MethodFlags {
    /// Which methods may be used
    #[arg(long, value_enum, default_value = "auto")]
    engine: EngineName,
    /// Let no colouring or pagoda decide or help; the colouring still cross-checks
    #[arg(long)]
    no_invariants: bool,
    /// Prefer the proof of a loss that is shortest to read, even if it takes longer to find
    #[arg(long, conflicts_with = "no_invariants")]
    simplest: bool,
    /// With --engine sat: give the solver this encoding alone
    #[arg(long, value_enum)]
    encoding: Option<EncodingName>,
    #[command(flatten)]
    solver: SolverFlags,
}

impl MethodFlags {
    pub fn settings(&self) -> Result<Settings> {
        let engine = match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Sat => Engine::Sat,
            EngineName::Search => Engine::Search,
        };
        if self.encoding.is_some() && engine != Engine::Sat {
            return Err(Error::Input("--encoding needs --engine sat".into()));
        }
        let (invariants, encoding) = (!self.no_invariants, self.encoding.map(Encoding::from));
        Ok(Settings {
            engine,
            invariants,
            encoding,
            simplest: self.simplest,
            ..self.solver.settings()?
        })
    }
}

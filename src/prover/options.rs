//! How to solve: which methods, which solver, and within which limits.

use std::time::Duration;

use crate::job::Job;
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;

/// Which methods may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest way to a certified answer.
    #[default]
    Auto,
    /// Invariants, then SAT solving only.
    Sat,
    /// State-space search, and no SAT solver.
    Search,
}

/// How [`solve`](crate::solve) and [`check`](crate::check) work. Start from the default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which methods may be used.
    pub engine: Engine,
    /// Which SAT solver.
    pub solver: Solver,
    /// With one thread, the same seed gives the same answer.
    pub seed: u64,
    /// `None` for no time limit.
    pub timeout: Option<Duration>,
    /// A limit in bytes on the memory of the whole process; `None` for most of what is free.
    pub memory: Option<u64>,
    /// `None` for all cores.
    pub threads: Option<usize>,
}

impl Options {
    pub(crate) fn start(&self) -> Job {
        Job::new(self.timeout, self.memory, self.threads)
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings {
            engine: self.engine,
            solver: self.solver,
            seed: self.seed,
            ..Settings::default()
        }
    }
}

/// The choice of methods, including those that only the command line offers.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub engine: Engine,
    pub solver: Solver,
    pub seed: u64,
    /// Whether colourings and pagodas may decide or narrow a question.
    pub invariants: bool,
    /// Whether a proof by invariants and cases alone is worth some time.
    pub simplest: bool,
    /// The only encoding that the SAT solver is given.
    pub encoding: Option<Encoding>,
}

impl Default for Settings {
    fn default() -> Self {
        let (engine, solver) = Default::default();
        Self { engine, solver, seed: 0, invariants: true, simplest: false, encoding: None }
    }
}

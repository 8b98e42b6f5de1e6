//! How to solve: which methods, which solver, and within which limits.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::job::{Job, Monitor};
use crate::limits::Limits;
use crate::platform::memory;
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

/// How a call works, and within which limits. Start from the default.
#[derive(Clone, Debug)]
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
    /// A limit in bytes on what the process grows by during the call, for a large host program.
    pub job_memory: Option<u64>,
    /// Whether colourings and pagodas may decide or help. By default they may.
    pub invariants: bool,
    /// Prefer the proof of a loss that is shortest to read, even if it takes longer to find.
    pub simplest: bool,
    /// With [`Engine::Sat`]: give the solver this encoding alone.
    pub encoding: Option<Encoding>,
    /// Whether `solve` runs the checker before it answers. By default it does.
    pub check: bool,
    /// Whether an [`Answer`](crate::Answer) comes with the statistics of each method.
    pub statistics: bool,
    /// Hears of progress and warnings, and can cancel.
    pub monitor: Monitor,
}

impl Default for Options {
    fn default() -> Self {
        let Settings { engine, solver, seed, invariants, simplest, encoding } = Settings::default();
        let (timeout, memory, threads, job_memory, monitor) = Default::default();
        Self {
            engine,
            solver,
            seed,
            timeout,
            memory,
            threads,
            job_memory,
            invariants,
            simplest,
            encoding,
            check: true,
            statistics: false,
            monitor,
        }
    }
}

impl Options {
    /// The clock starts now.
    pub(crate) fn start(&self) -> Job {
        let grown = self.job_memory.map(|more| memory::size().resident.saturating_add(more));
        let memory = self.memory.into_iter().chain(grown).min();
        Job::watched(&Limits::new(self.timeout, memory, self.threads), &self.monitor)
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let Self { engine, solver, seed, invariants, simplest, encoding, .. } = *self;
        solver.require_available()?;
        if encoding.is_some() && engine != Engine::Sat {
            return Err(Error::input("--encoding needs --engine sat"));
        } else if simplest && !invariants {
            return Err(Error::input("--simplest cannot go with --no-invariants"));
        }
        Ok(Settings { engine, solver, seed, invariants, simplest, encoding })
    }
}

/// The options that choose methods, once they are known to fit together.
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

//! How to solve: which methods, which solver, and within which limits.

use std::time::Duration;

use super::Roster;
use super::messages::Misfit;
use super::table::TABLE;
use crate::error::{Error, Result};
use crate::job::{Job, Monitor};
use crate::limits::Limits;
use crate::message::Setting;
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

impl Engine {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Sat => "sat",
            Self::Search => "search",
        }
    }
}

/// How a call works, and within which limits. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Which methods may be used.
    pub engine: Engine,
    /// If any are named, only these methods run. [`Options::known_methods`] lists them.
    pub methods: Vec<String>,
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
    /// With [`Engine::Sat`] or named methods: give the solver this encoding alone.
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
        let Settings { engine, solver, seed, invariants, simplest, encoding, .. } =
            Settings::default();
        let (timeout, memory, threads, job_memory, monitor) = Default::default();
        Self {
            engine,
            methods: Vec::new(),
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
    /// The name of each method, and what it does. Methods come and go between releases.
    pub fn known_methods() -> impl Iterator<Item = (&'static str, &'static str)> {
        TABLE.iter().map(|row| (row.name, row.idea))
    }

    /// The clock starts now.
    pub(crate) fn start(&self) -> Job {
        let grown = self.job_memory.map(|more| memory::size().resident.saturating_add(more));
        let memory = self.memory.into_iter().chain(grown).min();
        Job::watched(&Limits::new(self.timeout, memory, self.threads), &self.monitor)
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let Self { engine, solver, seed, invariants, simplest, encoding, .. } = *self;
        solver.require_available()?;
        let named = (!self.methods.is_empty()).then(|| Roster::of(&self.methods)).transpose()?;
        let clash = |option, other| Err(Error::input(Misfit::Excludes { option, other }));
        if encoding.is_some() && engine != Engine::Sat && named.is_none() {
            let (option, needed) = (Setting::named("encoding"), Setting::new("engine", "sat"));
            return Err(Error::input(Misfit::Needs { option, needed }));
        } else if simplest && !invariants {
            return clash(Setting::named("simplest"), Setting::named("no_invariants"));
        }
        for row in named.into_iter().flat_map(Roster::rows) {
            let method = Setting::new("method", row.name);
            if row.is_invariant && !invariants {
                return clash(method, Setting::named("no_invariants"));
            } else if engine != Engine::Auto && !row.engines.contains(&engine) {
                return clash(method, Setting::new("engine", engine.name()));
            }
        }
        Ok(Settings { engine, named, solver, seed, invariants, simplest, encoding })
    }
}

/// The options that choose methods, once they are known to fit together.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub engine: Engine,
    /// The only methods that run, in place of the engine's.
    pub named: Option<Roster>,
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
        let (engine, named, solver, encoding) = Default::default();
        Self { engine, named, solver, seed: 0, invariants: true, simplest: false, encoding }
    }
}

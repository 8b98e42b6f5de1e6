//! A job: work under limits, whose methods share the cores and say what they are doing.
//!
//! The checker knows nothing of this. It gets the [`Limits`] that a job dereferences to.

mod fork;
mod journal;
mod messages;
mod monitor;
mod once;
mod race;
mod statistics;
#[cfg(test)]
mod tests;
mod turnstile;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use crate::error::Result;
use crate::limits::{Cancellation, Limits};
use crate::platform::{self, Instant};
use journal::Journal;
pub use messages::Pursuit;
pub use monitor::{Activity, Event, Monitor};
pub use once::Once;
pub use race::Racer;
pub use statistics::{Ending, MethodStatistics};
use turnstile::{Runner, Turnstile};

/// One thread's part in a job. Clones belong to the same thread; [`Job::race`] and
/// [`Job::map_parallel`] hand each new thread its own.
#[derive(Clone)]
pub struct Job {
    limits: Limits,
    shared: Arc<Shared>,
    runner: Arc<Runner>,
    /// The method to which counts and stages are credited.
    method: Option<(&'static str, Pursuit)>,
    is_quiet: bool,
}

struct Shared {
    turnstile: Turnstile,
    journal: Journal,
    has_threads: bool,
}

#[cfg(test)]
impl Default for Job {
    fn default() -> Self {
        Self::new(None, None, None)
    }
}

impl Deref for Job {
    type Target = Limits;

    fn deref(&self) -> &Limits {
        &self.limits
    }
}

impl Job {
    /// A job that nobody watches. `None` means no deadline, most of the free memory, and every core.
    #[cfg(test)]
    pub fn new(timeout: Option<Duration>, memory: Option<u64>, threads: Option<usize>) -> Self {
        Self::watched(&Limits::new(timeout, memory, threads), &Monitor::default())
    }

    /// A job as it would run in a browser.
    #[cfg(test)]
    pub fn without_threads() -> Self {
        Self::on_platform(&Limits::new(None, None, Some(1)), &Monitor::default(), false)
    }

    pub fn watched(limits: &Limits, monitor: &Monitor) -> Self {
        Self::on_platform(limits, monitor, platform::HAS_THREADS)
    }

    fn on_platform(limits: &Limits, monitor: &Monitor, has_threads: bool) -> Self {
        let (turnstile, journal) = (Turnstile::new(limits.threads()), Journal::new(monitor));
        let (shared, runner) =
            (Arc::new(Shared { turnstile, journal, has_threads }), Runner::root());
        let job = Self {
            limits: limits.clone(),
            shared,
            runner: Arc::new(runner),
            method: None,
            is_quiet: false,
        };
        job.on_thread(job.runner.clone(), monitor.cancellation())
    }

    /// The job of a thread whose turns go by `runner`.
    fn on_thread(&self, runner: Arc<Runner>, cancellation: Arc<Cancellation>) -> Self {
        let (shared, paced) = (self.shared.clone(), runner.clone());
        let pace = move |work: usize| shared.turnstile.spend(&paced, work as u64);
        let limits = self.limits.steered(cancellation, Some(Arc::new(pace)));
        Self { limits, runner, ..self.clone() }
    }

    /// The same job, with a deadline no later than `timeout` from now.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        Self { limits: self.limits.within(timeout), ..self.clone() }
    }

    /// The same job, for work that should be shared among fewer threads.
    pub fn on_threads(&self, threads: usize) -> Self {
        Self { limits: self.limits.on_threads(threads), ..self.clone() }
    }

    /// Leaves the cores to the other threads, even those that they leave idle, until `is_ready` or
    /// for `patience` at most. Whoever makes it ready must wake the turnstile.
    fn wait_until(&self, patience: Duration, is_ready: impl Fn() -> bool) -> Result<()> {
        let (began, patience) =
            (Instant::now(), patience.min(self.time_left().unwrap_or(patience)));
        let is_over = || is_ready() || self.cancellation().is_raised();
        while let Some(left) = patience.checked_sub(began.elapsed()).filter(|_| !is_over()) {
            self.shared.turnstile.park(&self.runner, left, is_over);
        }
        self.check()
    }
}

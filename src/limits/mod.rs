//! Deadline, memory, cancellation, threads and progress, in one handle that long loops poll.

mod fork;
mod memory;
mod progress;
#[cfg(test)]
mod tests;
mod turnstile;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Result, Stop};
pub use fork::Racer;
use memory::MemoryGauge;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use memory::address_space_limit;
use progress::Activities;
pub use progress::Activity;
use turnstile::{Runner, Turnstile};

/// The limits of one thread of work. Clones belong to the same thread; [`Limits::race`] and
/// [`Limits::map_parallel`] hand each new thread its own.
#[derive(Clone)]
pub struct Limits {
    job: Arc<Job>,
    deadline: Option<Instant>,
    cancellation: Arc<Cancellation>,
    runner: Arc<Runner>,
}

struct Job {
    threads: usize,
    memory: MemoryGauge,
    turnstile: Turnstile,
    activities: Activities,
}

#[derive(Default)]
struct Cancellation {
    raised: AtomicBool,
    parent: Option<Arc<Cancellation>>,
}

impl Cancellation {
    fn is_raised(&self) -> bool {
        self.raised.load(Relaxed) || self.parent.as_ref().is_some_and(|p| p.is_raised())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(None, None, None)
    }
}

impl Limits {
    /// `None` means no deadline, most of the free memory, and every core.
    pub fn new(timeout: Option<Duration>, memory: Option<u64>, threads: Option<usize>) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores).max(1);
        let job = Job {
            threads,
            memory: MemoryGauge::new(memory),
            turnstile: Turnstile::new(threads),
            activities: Activities::default(),
        };
        let unlimited = Self {
            job: Arc::new(job),
            deadline: None,
            cancellation: Arc::default(),
            runner: Arc::new(Runner::root()),
        };
        unlimited.within(timeout)
    }

    /// The same limits, with a deadline no later than `timeout` from now.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        let wanted = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline: wanted.into_iter().chain(self.deadline).min(), ..self.clone() }
    }

    /// `None` without a deadline.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn threads(&self) -> usize {
        self.job.threads
    }

    /// Fails once a limit has run out. Costs about as much as reading the clock.
    pub fn check(&self) -> Result<()> {
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            return Err(Stop::Time.into());
        }
        if self.cancellation.is_raised() {
            return Err(Stop::Cancelled.into());
        }
        Ok(self.job.memory.poll(now)?)
    }

    /// Like [`Limits::check`], and lets another thread have the core if its turn has come.
    ///
    /// `work` estimates the microseconds since the last call. With one thread it is the only clock
    /// that the scheduler reads, so it must follow from the input alone.
    pub fn spend(&self, work: usize) -> Result<()> {
        self.job.turnstile.spend(&self.runner, work as u64);
        self.check()
    }

    /// Leaves the cores to the other threads for a while, even those that they leave idle. With one
    /// thread it does nothing, so that the answer does not depend on the clock.
    pub fn stand_back(&self, pause: Duration) -> Result<()> {
        if self.threads() > 1 && !pause.is_zero() {
            let began = Instant::now();
            self.job.turnstile.give_way(&self.runner, &[]);
            while began.elapsed() < pause && self.check().is_ok() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.job.turnstile.rejoin(&self.runner);
        }
        self.check()
    }

    /// [`Limits::map_parallel`] for work that `is_large` enough to pay for starting threads.
    pub fn map_parallel_if<T: Send>(
        &self,
        is_large: bool,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        match is_large {
            true => self.map_parallel(count, work),
            false => (0..count).map(|index| work(index, self)).collect(),
        }
    }

    /// Fails unless `bytes` more would fit. Call it before a large allocation.
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        Ok(self.job.memory.reserve(bytes as u64)?)
    }

    /// Names what is being tried, until the returned value is dropped.
    pub fn announce(&self, label: impl Into<String>) -> Activity {
        self.job.activities.begin(label.into())
    }

    /// For each method that has announced `method: stage`, its latest stage.
    pub fn stages(&self) -> BTreeMap<String, String> {
        self.job.activities.stages()
    }

    pub fn activities(&self) -> Vec<String> {
        self.job.activities.current()
    }
}

/// A thread that panics is reported by whoever joins it, so poisoning adds nothing.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

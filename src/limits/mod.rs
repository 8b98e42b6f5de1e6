//! The time, the memory and the cores that a piece of work may use. Long loops poll them.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod handout;
mod memory;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::error::{Result, Stop};
use crate::platform::{self, Instant};
pub use handout::Handout;
use memory::MemoryGauge;

/// Is told of each piece of work that a thread has done, and may hold the thread up.
pub type Pace = Arc<dyn Fn(usize) + Send + Sync>;

#[derive(Clone)]
pub struct Limits {
    deadline: Option<Instant>,
    memory: Arc<MemoryGauge>,
    threads: usize,
    cancellation: Arc<Cancellation>,
    pace: Option<Pace>,
}

/// Stops the work under it, and under all that are derived from it.
#[derive(Debug, Default)]
pub struct Cancellation {
    raised: AtomicBool,
    parent: Option<Arc<Cancellation>>,
}

impl Cancellation {
    pub fn under(parent: &Arc<Self>) -> Arc<Self> {
        Arc::new(Self { raised: AtomicBool::new(false), parent: Some(parent.clone()) })
    }

    pub fn raise(&self) {
        self.raised.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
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
        let threads = match threads {
            _ if !platform::HAS_THREADS => 1,
            Some(threads) => threads,
            None => platform::cores(),
        };
        let (memory, cancellation) = (Arc::new(MemoryGauge::new(memory)), Arc::default());
        Self { deadline: None, memory, threads: threads.max(1), cancellation, pace: None }
            .within(timeout)
    }

    /// The same limits, with a deadline no later than `timeout` from now.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        let wanted = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline: wanted.into_iter().chain(self.deadline).min(), ..self.clone() }
    }

    pub fn on_threads(&self, threads: usize) -> Self {
        Self { threads, ..self.clone() }
    }

    /// The same limits, for work that is stopped and paced by others.
    pub fn steered(&self, cancellation: Arc<Cancellation>, pace: Option<Pace>) -> Self {
        Self { cancellation, pace, ..self.clone() }
    }

    pub fn cancellation(&self) -> &Arc<Cancellation> {
        &self.cancellation
    }

    /// `None` without a deadline.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn threads(&self) -> usize {
        self.threads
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
        Ok(self.memory.poll(now)?)
    }

    /// Like [`Limits::check`], after `work`: an estimate of the microseconds since the last call.
    ///
    /// With one thread that is the only clock by which methods take turns, so it must follow from
    /// the input alone.
    pub fn spend(&self, work: usize) -> Result<()> {
        self.pace.iter().for_each(|pace| pace(work));
        self.check()
    }

    /// Fails unless `bytes` more would fit. Call it before a large allocation.
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        Ok(self.memory.reserve(bytes as u64)?)
    }

    /// As [`Limits::reserve`], for `count` items of `bytes` each.
    pub fn reserve_items(&self, count: usize, bytes: usize) -> Result<()> {
        self.reserve(count.checked_mul(bytes).ok_or(Stop::Memory)?)
    }

    /// `work(0)` to `work(count - 1)`, on all the threads if it `is_large` enough to pay for them.
    pub fn map_on_threads<T: Send>(
        &self,
        is_large: bool,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let (handout, unpaced) = (Handout::new(count), Self { pace: None, ..self.clone() });
        platform::with_threads(|threads| {
            for _ in 1..if is_large { self.threads.min(count) } else { 1 } {
                threads.start(|| handout.work_off(|index| work(index, &unpaced)));
            }
            handout.work_off(|index| work(index, self));
        });
        handout.results()
    }
}

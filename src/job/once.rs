//! A result that several racers need, and that only one of them works out.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use super::Job;
use crate::error::{Error, Result, Stop};

pub struct Once<T> {
    is_taken: AtomicBool,
    result: OnceLock<Result<T>>,
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self { is_taken: AtomicBool::new(false), result: OnceLock::new() }
    }
}

impl<T> Once<T> {
    /// The first to ask does the `work`, and whoever asks meanwhile waits without a core. If the
    /// first is interrupted, the next takes over.
    pub fn get(&self, job: &Job, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        let is_done = || self.result.get().is_some();
        while !is_done() && self.is_taken.swap(true, SeqCst) {
            job.wait_until(Duration::MAX, || is_done() || !self.is_taken.load(SeqCst))?;
        }
        let result = match self.result.get() {
            Some(result) => result,
            None => {
                let result = match work() {
                    Err(Error::Stopped(stop @ (Stop::Time | Stop::Cancelled))) => Err(stop),
                    result => Ok(self.result.get_or_init(|| result)),
                };
                self.is_taken.store(result.is_ok(), SeqCst);
                job.shared.turnstile.wake();
                result?
            }
        };
        result.as_ref().map_err(Error::clone)
    }
}

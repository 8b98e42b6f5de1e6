//! Numbered pieces of work, which any number of threads take one at a time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::{Result, Stop};
use crate::platform::lock;

pub struct Handout<T> {
    next: AtomicUsize,
    results: Vec<Mutex<Option<Result<T>>>>,
}

impl<T> Handout<T> {
    pub fn new(count: usize) -> Self {
        Self { next: AtomicUsize::new(0), results: (0..count).map(|_| Mutex::new(None)).collect() }
    }

    /// Takes pieces until none is left, or one has failed.
    pub fn work_off(&self, work: impl Fn(usize) -> Result<T>) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(slot) = self.results.get(index) else { return };
            let result = work(index).inspect_err(|_| self.next.store(self.results.len(), Relaxed));
            *lock(slot) = Some(result);
        }
    }

    /// Every piece's result in order, or the first failure. A piece that was not done is a failure.
    pub fn results(self) -> Result<Vec<T>> {
        let result = |slot: &Mutex<Option<_>>| lock(slot).take().ok_or(Stop::Cancelled)?;
        self.results.iter().map(result).collect()
    }
}

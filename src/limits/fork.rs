//! The two ways to use several threads: racing methods, and dividing one method's work.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::turnstile::Runner;
use super::{Cancellation, Limits, lock};
use crate::error::{Error, Result, Stop};

type Task<'a, T> = Box<dyn FnOnce(&Limits) -> Result<T> + Send + 'a>;

/// A method in a race. It returns `None` when it has nothing more to try.
pub struct Racer<'a, T> {
    share: u64,
    run: Task<'a, Option<T>>,
}

impl<'a, T> Racer<'a, T> {
    /// `share` is this method's part of the cores, relative to its rivals'.
    pub fn new(share: u64, run: impl FnOnce(&Limits) -> Result<Option<T>> + Send + 'a) -> Self {
        Self { share, run: Box::new(run) }
    }
}

impl Limits {
    /// The first result that any racer finds; it stops the rest. A racer that meets a limit or gives
    /// up only drops out. Any other failure, a panic too, ends the race at once.
    pub fn race<T: Send>(&self, racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let total = racers.iter().map(|racer| racer.share).sum();
        let first = Mutex::new(None);
        let tasks = racers.into_iter().map(|racer| {
            let first = &first;
            let task: Task<'_, ()> = Box::new(move |limits| {
                if let Some(found) = (racer.run)(limits)? {
                    lock(first).get_or_insert(found);
                    limits.cancellation.raised.store(true, Relaxed);
                }
                Ok(())
            });
            (self.runner.rival(racer.share, total), task)
        });
        let outcome = self.fork(tasks.collect());
        let found = lock(&first).take();
        match outcome {
            // A full disk is no reason to discard a result, but a defect must never pass unseen.
            Ok(()) | Err(Error::Stopped(_) | Error::Io(_)) if found.is_some() => Ok(found),
            outcome => outcome.map(|()| None),
        }
    }

    /// `work(0)` to `work(count - 1)`, on as many cores as this method's share allows.
    pub fn map_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let workers = self.threads().min(count);
        if workers <= 1 {
            return (0..count).map(|index| work(index, self)).collect();
        }
        let next = AtomicUsize::new(0);
        let results: Vec<Mutex<Option<T>>> = (0..count).map(|_| Mutex::new(None)).collect();
        let worker = |limits: &Self| loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(slot) = results.get(index) else { return Ok(()) };
            let result = work(index, limits).inspect_err(|_| next.store(count, Relaxed))?;
            *lock(slot) = Some(result);
        };
        let tasks = (0..workers).map(|_| (self.runner.helper(), Box::new(worker) as Task<'_, ()>));
        self.fork(tasks.collect())?;
        Ok(results.iter().filter_map(|slot| lock(slot).take()).collect())
    }

    /// Runs each task on a thread of its own while this one sleeps; gives the most telling error.
    fn fork(&self, tasks: Vec<(Runner, Task<'_, ()>)>) -> Result<()> {
        let turnstile = &self.job.turnstile;
        let parent = Some(self.cancellation.clone());
        let cancellation = Arc::new(Cancellation { parent, ..Cancellation::default() });
        let unfinished = AtomicUsize::new(0);
        let queued = OnceLock::new();
        let errors = Mutex::new(Vec::new());
        let mut runners = Vec::new();
        thread::scope(|scope| {
            for (runner, task) in tasks {
                let runner = Arc::new(runner);
                let cancellation = cancellation.clone();
                let limits = Self { cancellation, runner: runner.clone(), ..self.clone() };
                let (unfinished, queued, errors) = (&unfinished, &queued, &errors);
                let started = thread::Builder::new().spawn_scoped(scope, move || {
                    queued.wait();
                    turnstile.wait_for_turn(&limits.runner);
                    let run = AssertUnwindSafe(|| limits.check().and_then(|()| task(&limits)));
                    let outcome = catch_unwind(run).unwrap_or_else(|panic| Err(defect(&*panic)));
                    if !matches!(outcome, Ok(()) | Err(Error::Stopped(_))) {
                        limits.cancellation.raised.store(true, Relaxed);
                    }
                    lock(errors).extend(outcome.err());
                    turnstile.retire(&limits.runner, unfinished);
                });
                match started {
                    Ok(_) => runners.push(runner),
                    Err(_) => lock(errors).push(Stop::Memory.into()),
                }
            }
            if !runners.is_empty() {
                unfinished.store(runners.len(), Relaxed);
                turnstile.give_way(&self.runner, &runners);
            }
            queued.get_or_init(|| ());
        });
        runners.iter().for_each(|runner| self.runner.settle_with(runner));
        self.runner.begin_turn();
        let errors = std::mem::take(&mut *lock(&errors));
        errors.into_iter().min_by_key(rank).map_or(Ok(()), Err)
    }
}

fn defect(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or_else(|| panic.downcast_ref().copied()).unwrap_or("no message");
    Error::Disagreement(format!("one of them panicked, which is a defect in pegsat: {message}"))
}

fn rank(error: &Error) -> u8 {
    match error {
        Error::Stopped(Stop::Cancelled) => 5,
        Error::Stopped(Stop::GaveUp(_)) => 4,
        Error::Stopped(Stop::Memory) => 3,
        Error::Stopped(Stop::Time) => 2,
        Error::Io(_) => 1,
        _ => 0,
    }
}

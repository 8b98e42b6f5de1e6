//! Starts a job's threads, each of which waits for its turn on a core.

use std::any::Any;
use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::Job;
use super::turnstile::Runner;
use crate::error::{Error, Result, Stop};
use crate::limits::{Cancellation, Handout};
use crate::platform::{self, lock};

pub type Task<'a> = Box<dyn FnOnce(&Job) -> Result<()> + Send + 'a>;

impl Job {
    /// `work(0)` to `work(count - 1)`, on as many cores as this method's share allows.
    pub fn map_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.map_parallel_if(true, count, work)
    }

    /// [`Job::map_parallel`] for work that `is_large` enough to pay for starting threads.
    pub fn map_parallel_if<T: Send>(
        &self,
        is_large: bool,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let workers = self.threads().min(count);
        if workers <= 1 || !is_large {
            return (0..count).map(|index| work(index, self)).collect();
        }
        let handout = Handout::new(count);
        self.share_out(workers, &|job| {
            handout.work_off(|index| work(index, job));
            Ok(())
        })?;
        handout.results()
    }

    /// Like [`Job::map_parallel`], but the first piece of work that finds something stops the rest.
    pub fn find_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize, &Self) -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        let (next, first) = (AtomicUsize::new(0), Mutex::new(None));
        let indices =
            || iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&it| it < count);
        let outcome = self.share_out(self.threads().min(count), &|job| {
            let found = indices().find_map(|index| work(index, job).transpose()).transpose()?;
            job.hand_in(found, &first);
            Ok(())
        });
        first_unless_faulty(&first, outcome)
    }

    /// Keeps what was found, unless another thread came first, and stops the others.
    pub(super) fn hand_in<T>(&self, found: Option<T>, first: &Mutex<Option<T>>) {
        if let Some(found) = found {
            lock(first).get_or_insert(found);
            self.cancellation().raise();
        }
    }

    /// This thread is one of the `workers`, since a new one may take a while to reach an idle core.
    fn share_out(&self, workers: usize, work: &(dyn Fn(&Self) -> Result<()> + Sync)) -> Result<()> {
        let helpers = (1..workers).map(|_| (self.runner.helper(), Box::new(work) as _));
        self.fork(helpers.collect(), (self.runner.helper(), Box::new(work)))
    }

    /// Runs each task on a thread of its own, and `own` on this one; gives the most telling error.
    pub(super) fn fork(
        &self,
        tasks: Vec<(Runner, Task<'_>)>,
        own: (Runner, Task<'_>),
    ) -> Result<()> {
        let (turnstile, cancellation) =
            (&self.shared.turnstile, Cancellation::under(self.cancellation()));
        let (unfinished, errors) = (AtomicUsize::new(1), Mutex::new(Vec::new()));
        let run = |runner: Arc<Runner>, task: Task<'_>| {
            let job = self.on_thread(runner, cancellation.clone());
            let run = AssertUnwindSafe(|| job.check().and_then(|()| task(&job)));
            let outcome = catch_unwind(run).unwrap_or_else(|panic| Err(defect(&*panic)));
            if !matches!(outcome, Ok(()) | Err(Error::Stopped(_))) {
                cancellation.raise();
            }
            if cancellation.is_raised() {
                turnstile.wake();
            }
            lock(&errors).extend(outcome.err());
            turnstile.retire(&job.runner, &unfinished);
        };
        let (own_runner, own) = (Arc::new(own.0), own.1);
        let mut runners = vec![own_runner.clone()];
        turnstile.charge(&self.runner);
        platform::with_threads(|threads| {
            for (runner, task) in tasks {
                let (runner, run) = (Arc::new(runner), &run);
                let theirs = runner.clone();
                let is_started = threads.start(move || {
                    turnstile.wait_for_turn(&theirs);
                    run(theirs, task);
                });
                if is_started {
                    unfinished.fetch_add(1, Relaxed);
                    turnstile.admit(&runner);
                    runners.push(runner);
                } else {
                    lock(&errors).push(Stop::Memory.into());
                }
            }
            own_runner.begin_turn();
            run(own_runner, own);
        });
        runners.iter().for_each(|runner| self.runner.settle_with(runner));
        self.runner.begin_turn();
        most_telling(std::mem::take(&mut *lock(&errors)))
    }
}

pub fn first_unless_faulty<T>(first: &Mutex<Option<T>>, outcome: Result<()>) -> Result<Option<T>> {
    match (outcome, lock(first).take()) {
        // A full disk is no reason to discard a result, but a defect must never pass unseen.
        (Ok(()) | Err(Error::Stopped(_) | Error::Io(_)), found @ Some(_)) => Ok(found),
        (outcome, _) => outcome.map(|()| None),
    }
}

fn defect(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or_else(|| panic.downcast_ref().copied()).unwrap_or("no message");
    Error::Disagreement(format!("one of them panicked, which is a defect in pegsat: {message}"))
}

pub fn most_telling(errors: Vec<Error>) -> Result<()> {
    let rank = |error: &Error| match error {
        Error::Stopped(Stop::Cancelled) => 5,
        Error::Stopped(Stop::GaveUp(_)) => 4,
        Error::Stopped(Stop::Memory) => 3,
        Error::Stopped(Stop::Time) => 2,
        Error::Io(_) => 1,
        _ => 0,
    };
    errors.into_iter().min_by_key(rank).map_or(Ok(()), Err)
}

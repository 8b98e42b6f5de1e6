//! Several methods on one question, until the first has a result.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::Job;
use super::fork::{Task, most_telling};
use crate::error::{Error, Result};
use crate::limits::Cancellation;
use crate::platform::lock;

/// Without threads: the microseconds of work that all racers share in the first round.
const FIRST_ROUND: u64 = 200_000;
/// Each round is this much longer than the last, so the work that is thrown away is a fixed part.
const GROWTH: u64 = 4;

type Run<'a, T> = Box<dyn Fn(&Job) -> Result<Option<T>> + Send + 'a>;

/// A method in a race. It returns `None` when it has nothing more to try.
pub struct Racer<'a, T> {
    share: u64,
    run: Run<'a, T>,
}

impl<'a, T> Racer<'a, T> {
    /// `share` is this method's part of the cores, relative to its rivals'. Where there are no
    /// threads and it has rivals, it may be cancelled and run again from its beginning.
    pub fn new(share: u64, run: impl Fn(&Job) -> Result<Option<T>> + Send + 'a) -> Self {
        Self { share, run: Box::new(run) }
    }
}

impl Job {
    /// The first result that any racer finds; it stops the rest. A racer that meets a limit or gives
    /// up only drops out. Any other failure, a panic too, ends the race at once.
    pub fn race<T: Send>(&self, racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        if self.shared.has_threads { self.side_by_side(racers) } else { self.in_rounds(racers) }
    }

    fn side_by_side<T: Send>(&self, racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let total = racers.iter().map(|racer| racer.share).sum();
        let first = Mutex::new(None);
        let tasks = racers.into_iter().map(|racer| {
            let first = &first;
            let task: Task<'_> = Box::new(move |job| {
                if let Some(found) = (racer.run)(job)? {
                    lock(first).get_or_insert(found);
                    job.cancellation().raise();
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

    /// Only a thread can be paused, so here each racer starts afresh with a growing allowance.
    fn in_rounds<T>(&self, mut racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let (mut round, mut stops) = (FIRST_ROUND, Vec::new());
        racers.sort_by_key(|racer| std::cmp::Reverse(racer.share));
        while !racers.is_empty() {
            let total: u64 = racers.iter().map(|racer| racer.share).sum();
            let is_alone = racers.len() == 1;
            for racer in std::mem::take(&mut racers) {
                self.check()?;
                let job =
                    self.allowed(if is_alone { u64::MAX } else { round / total * racer.share });
                match (racer.run)(&job) {
                    Ok(Some(found)) => return Ok(Some(found)),
                    Ok(None) | Err(Error::Stopped(_)) if job.cancellation().is_raised() => {
                        racers.push(racer);
                    }
                    Ok(None) => {}
                    Err(stop @ Error::Stopped(_)) => stops.push(stop),
                    Err(failure) => return Err(failure),
                }
            }
            round = round.saturating_mul(GROWTH);
        }
        most_telling(stops).map(|()| None)
    }

    /// The same job, which is cancelled once it has spent `allowance`.
    fn allowed(&self, allowance: u64) -> Self {
        let (cancellation, outer) = (Cancellation::under(self.cancellation()), self.limits.clone());
        let (spent, own) = (AtomicU64::new(0), cancellation.clone());
        let pace = move |work: usize| {
            // An outer race has an allowance too. Its limits are ours, and are checked next.
            if outer.spend(work).is_ok() && spent.fetch_add(work as u64, Relaxed) > allowance {
                own.raise();
            }
        };
        Self { limits: self.limits.steered(cancellation, Some(Arc::new(pace))), ..self.clone() }
    }
}

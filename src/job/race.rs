//! Several methods on one question, until the first has a result.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use itertools::Itertools;

use super::Job;
use super::fork::{Task, most_telling};
use crate::error::{Error, Result};
use crate::limits::Cancellation;
use crate::platform::{self, Instant, lock};

/// Without threads: the microseconds of work that all racers share in the first round.
const FIRST_ROUND: u64 = 200_000;
/// Each round is this much longer than the last, so the work that is thrown away is a fixed part.
const GROWTH: u64 = 4;

type Run<'a, T> = Box<dyn Fn(&Job) -> Result<Option<T>> + Send + 'a>;

/// When a racer begins. With one thread all begin at once, so that the answer does not depend on
/// the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    /// At once, and with a head start of this length over the late ones.
    Favourite(Duration),
    /// When the favourite's head start is over, or it has dropped out.
    Late,
}

/// A method in a race. It returns `None` when it has nothing more to try.
pub struct Racer<'a, T> {
    share: u64,
    start: Start,
    run: Run<'a, T>,
}

impl<'a, T> Racer<'a, T> {
    /// `share` is this method's part of the cores, relative to its rivals'. Where there are no
    /// threads and it has rivals, it may be cancelled and run again from its beginning.
    pub fn new(share: u64, run: impl Fn(&Job) -> Result<Option<T>> + Send + 'a) -> Self {
        Self { share, start: Start::AtOnce, run: Box::new(run) }
    }

    pub fn starting(self, start: Start) -> Self {
        Self { start, ..self }
    }

    fn head_start(&self) -> Option<Duration> {
        if let Start::Favourite(head_start) = self.start { Some(head_start) } else { None }
    }
}

impl Job {
    /// The first result that any racer finds; it stops the rest. A racer that meets a limit or gives
    /// up only drops out. Any other failure, a panic too, ends the race at once.
    pub fn race<T: Send>(&self, racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        if self.shared.has_threads { self.side_by_side(racers) } else { self.in_rounds(racers) }
    }

    fn side_by_side<T: Send>(&self, mut racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let total = shares(&racers);
        let (first, favourite_is_out) = (&Mutex::new(None), &AtomicBool::new(false));
        let offer = |found: Option<T>, job: &Self| {
            if let Some(found) = found {
                lock(first).get_or_insert(found);
                job.cancellation().raise();
            }
        };
        let head_start = racers.iter().find_map(Racer::head_start).filter(|_| self.threads() > 1);
        let is_late = |racer: &mut Racer<'_, T>| head_start.is_some() && racer.start == Start::Late;
        let late = racers.extract_if(.., is_late).collect_vec();
        let tasks = racers.into_iter().map(|racer| {
            let task: Task<'_> = Box::new(move |job| {
                let outcome = (racer.run)(job).map(|found| offer(found, job));
                favourite_is_out.fetch_or(matches!(racer.start, Start::Favourite(_)), Relaxed);
                outcome
            });
            (self.runner.rival(racer.share, total), task)
        });
        let mut tasks = tasks.collect_vec();
        // One thread waits for all the late ones, which mostly never need threads of their own.
        if let Some(head_start) = head_start.filter(|_| !late.is_empty()) {
            let runner = self.runner.rival(shares(&late), total);
            let task: Task<'_> = Box::new(move |job| {
                job.stand_back(head_start, favourite_is_out)?;
                job.side_by_side(late).map(|found| offer(found, job))
            });
            tasks.push((runner, task));
        }
        let outcome = self.fork(tasks);
        let found = lock(first).take();
        match outcome {
            // A full disk is no reason to discard a result, but a defect must never pass unseen.
            Ok(()) | Err(Error::Stopped(_) | Error::Io(_)) if found.is_some() => Ok(found),
            outcome => outcome.map(|()| None),
        }
    }

    /// Leaves the cores to the other threads for a while, even those that they leave idle.
    fn stand_back(&self, pause: Duration, is_over: &AtomicBool) -> Result<()> {
        let began = Instant::now();
        self.shared.turnstile.give_way(&self.runner, &[]);
        while began.elapsed() < pause && !is_over.load(Relaxed) && self.check().is_ok() {
            platform::sleep(Duration::from_millis(1));
        }
        self.shared.turnstile.rejoin(&self.runner);
        self.check()
    }

    /// Only a thread can be paused, so here each racer starts afresh with a growing allowance.
    fn in_rounds<T>(&self, mut racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let (mut round, mut stops) = (FIRST_ROUND, Vec::new());
        racers.sort_by_key(|racer| std::cmp::Reverse(racer.share));
        while !racers.is_empty() {
            let total = shares(&racers);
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

fn shares<T>(racers: &[Racer<'_, T>]) -> u64 {
    racers.iter().map(|racer| racer.share).sum()
}

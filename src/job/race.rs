//! Several methods on one question, until the first has a result.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Job;
use super::fork::{Task, first_unless_faulty, most_telling};
use crate::error::{Error, Result};
use crate::limits::Cancellation;

/// Even a small share slows down a racer that is likely to win. So the favourite, which has the
/// largest share, gets this head start over those with `LONG_ODDS` times less.
const HEAD_START: Duration = Duration::from_millis(500);
const LONG_ODDS: u64 = 25;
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
    pub fn race<T: Send>(&self, mut racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        racers.sort_by_key(|racer| Reverse(racer.share));
        // With one thread the answer must not depend on the clock.
        let head_start = if self.threads() > 1 { HEAD_START } else { Duration::ZERO };
        match self.shared.has_threads {
            true => self.side_by_side(racers, head_start),
            false => self.in_rounds(racers),
        }
    }

    /// The favourite comes first.
    pub(super) fn side_by_side<T: Send>(
        &self,
        racers: Vec<Racer<'_, T>>,
        head_start: Duration,
    ) -> Result<Option<T>> {
        let (total, largest) = (shares(&racers), racers.first().map_or(0, |racer| racer.share));
        let (first, favourite_is_out) = (&Mutex::new(None), &AtomicBool::new(false));
        let mut tasks = racers.into_iter().enumerate().map(|(rank, Racer { share, run })| {
            let task: Task<'_> = Box::new(move |job| {
                if share * LONG_ODDS <= largest && !head_start.is_zero() {
                    job.wait_until(head_start, || favourite_is_out.load(Relaxed))?;
                }
                let outcome = run(job).map(|found| job.hand_in(found, first));
                if rank == 0 {
                    favourite_is_out.store(true, Relaxed);
                    job.shared.turnstile.wake();
                }
                outcome
            });
            (self.runner.rival(share, total), task)
        });
        // The favourite stays on this thread, whose memory is in use already.
        let Some(favourite) = tasks.next() else { return Ok(None) };
        first_unless_faulty(first, self.fork(tasks.collect(), favourite))
    }

    /// Only a thread can be paused, so here each racer starts afresh with a growing allowance.
    fn in_rounds<T>(&self, mut racers: Vec<Racer<'_, T>>) -> Result<Option<T>> {
        let (mut round, mut stops) = (FIRST_ROUND, Vec::new());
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

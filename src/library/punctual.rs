//! Keeps the limits on a problem so large that one pass over its cells, which polls nothing, is long.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use crate::error::Result;
use crate::game::Problem;
use crate::job::Job;
use crate::platform::{self, Instant};

/// With fewer, no pass takes more than a moment.
pub(super) const MANY_CELLS: usize = 50_000;
/// The time that work gets, after a limit has run out, to hand over what it has found.
const GRACE: Duration = Duration::from_millis(300);

/// [`punctually_about`] for work that needs a copy of the problem.
pub(super) fn punctually<T: Send + 'static>(
    problem: &Problem,
    job: &Job,
    work: impl FnOnce(Arc<Problem>, &Job) -> Result<T> + Send + 'static,
) -> Result<T> {
    let copy = Arc::new(problem.clone());
    punctually_about(problem, job, move |job| work(copy, job))
}

/// Runs `work`. On a large problem it is abandoned if it is late, and then ends at its next poll.
pub(super) fn punctually_about<T: Send + 'static>(
    problem: &Problem,
    job: &Job,
    work: impl FnOnce(&Job) -> Result<T> + Send + 'static,
) -> Result<T> {
    if problem.holes().unwrap_or(problem.pegs()).len() < MANY_CELLS {
        return work(job);
    }
    let (theirs, stopped) = (job.clone(), OnceCell::new());
    let poll = || match job.check() {
        Err(stop) if stopped.get_or_init(Instant::now).elapsed() >= GRACE => Err(stop),
        _ => Ok(()),
    };
    platform::abandoning(move || work(&theirs), poll)?
}

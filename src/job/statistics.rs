//! What each method has done in a job.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::error::{Error, Result, Stop};
use crate::message::{Voice, Words};

/// The work of one method. If it ran several times, as on each island, the runs are added up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MethodStatistics {
    /// Its name, as in [`Options::methods`](crate::Options::methods), or `checker`.
    pub method: &'static str,
    /// Its time on all cores together, without the time in which it waited for one.
    pub seconds: f64,
    /// How its last run ended.
    pub ending: Ending,
    /// Its own counts, such as a solver's `conflicts`, and the number of its `runs`.
    #[serde(flatten)]
    pub counts: BTreeMap<&'static str, u64>,
}

/// How a run of a method ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// It found a win or a proof of loss.
    Decided,
    /// It had nothing more to try.
    Undecided,
    /// Another method was first, or the call was cancelled.
    Cancelled,
    /// The time limit ran out.
    OutOfTime,
    /// The memory limit ran out.
    OutOfMemory,
    /// It met an error.
    Failed,
}

impl Ending {
    pub(super) fn of<T>(result: &Result<Option<T>>) -> Self {
        match result {
            Ok(Some(_)) => Self::Decided,
            Ok(None) | Err(Error::Stopped(Stop::GaveUp(_))) => Self::Undecided,
            Err(Error::Stopped(Stop::Cancelled)) => Self::Cancelled,
            Err(Error::Stopped(Stop::Time)) => Self::OutOfTime,
            Err(Error::Stopped(Stop::Memory)) => Self::OutOfMemory,
            Err(_) => Self::Failed,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.words(Voice::default()))
    }
}

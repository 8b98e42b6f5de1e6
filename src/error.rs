//! The one error type, with a variant for each way that a job can end without an answer.

use std::fmt::Display;

/// Why a job gave no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong or past a size limit. The text names the place and the cause.
    #[error("{0}")]
    Input(String),
    /// A file could not be read or written.
    #[error("{0}")]
    Io(String),
    /// A certificate does not prove what it states.
    #[error("certificate rejected: {0}")]
    Rejected(String),
    /// Two methods contradict each other or one panics, which is a defect in pegsat.
    #[error("methods disagree: {0}")]
    Disagreement(String),
    /// A limit ran out.
    #[error("{0}")]
    Stopped(#[from] Stop),
}

/// The limit that ended a job early.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit ran out.
    #[error("the time limit ran out")]
    Time,
    /// The memory limit ran out.
    #[error("the memory limit ran out")]
    Memory,
    /// The result is no longer wanted.
    #[error("the work was cancelled")]
    Cancelled,
    /// No method could go on, for the reason given.
    #[error("{0}")]
    GaveUp(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn io(action: impl Display, cause: impl Display) -> Self {
        Self::Io(format!("cannot {action}: {cause}"))
    }

    pub(crate) fn gave_up(reason: impl Into<String>) -> Self {
        Self::Stopped(Stop::GaveUp(reason.into()))
    }
}

/// Returns `Error::Rejected` with the formatted reason unless the condition holds.
macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        if !$holds {
            return Err($crate::error::Error::Rejected(format!($($reason)+)));
        }
    };
}
pub(crate) use require;

//! The one error type, with a variant for each way that a job can end without an answer.

use std::fmt::{self, Display};
use std::io;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Why a job gave no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong or past a size limit. The text names the place and the cause.
    #[error("{0}")]
    Input(String),
    /// Reading or writing failed, other than on a file that the caller named.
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
    /// A file that the caller named could not be read or written.
    #[error(transparent)]
    File(FileError),
}

/// A failure on a named file. The system's own error is its [`source`](std::error::Error::source).
#[derive(Debug, Clone)]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    // It is only ever read, and `Error` has always been safe to unwind past.
    cause: Arc<AssertUnwindSafe<io::Error>>,
}

impl FileError {
    /// The file, or `-` for standard input.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the system said.
    pub fn cause(&self) -> &io::Error {
        &self.cause
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path =
            if self.path == Path::new("-") { Path::new("standard input") } else { &self.path };
        write!(out, "cannot {} {}: {}", self.action, path.display(), self.cause())
    }
}

impl std::error::Error for FileError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.cause())
    }
}

impl PartialEq for FileError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for FileError {}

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

    /// `action` is a verb, such as `read`.
    pub(crate) fn file(action: &'static str, path: &Path, cause: io::Error) -> Self {
        let cause = Arc::new(AssertUnwindSafe(cause));
        Self::File(FileError { action, path: path.to_owned(), cause })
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

//! The one error type, with a variant for each way that a job can end without an answer.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::message::{FrontEnd, Language, Message, Origin, Voice, Words, catalogue};

/// Why a job gave no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong, ambiguous or past a size limit.
    #[error("{0}")]
    Input(Message),
    /// Reading or writing failed, other than on a file that the caller named.
    #[error("{0}")]
    Io(String),
    /// A certificate does not prove what it states.
    #[error("{}", self.message(Language::English))]
    Rejected(Message),
    /// Two methods contradict each other or one panics, which is a defect in pegsat.
    #[error("{}", self.message(Language::English))]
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
    cause: Arc<io::Error>,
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
        let file = Origin::File(self.path.clone()).words(Voice::default());
        write!(out, "cannot {} {file}: {}", self.action, self.cause())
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
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum Stop {
    /// The time limit ran out.
    Time,
    /// The memory limit ran out.
    Memory,
    /// The result is no longer wanted.
    Cancelled,
    /// No method could go on, for the reason given.
    GaveUp(Message),
}

catalogue! {
    /// The system's words for a failure, and the details of a defect, are not ours to translate.
    enum Lead {
        Rejected { cause: Message } => "certificate rejected: {cause}", "certificat refusé : {cause}";
        Disagreement { details: String } => "methods disagree: {details}",
            "pegsat a détecté une erreur dans ses propres calculs (en anglais : {details})";
        Failure { details: String } => "{details}",
            "une lecture ou une écriture a échoué (en anglais : {details})";
        Time => "the time limit ran out", "le temps accordé est écoulé";
        Memory => "the memory limit ran out", "la mémoire accordée est épuisée";
        Cancelled => "the work was cancelled", "le calcul a été interrompu";
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What went wrong, for a person at a terminal. In English it is the error's `Display`.
    pub fn message(&self, language: Language) -> String {
        self.worded(language, FrontEnd::Terminal)
    }

    /// As [`Error::message`], with options named as `front_end` names them.
    pub fn worded(&self, language: Language, front_end: FrontEnd) -> String {
        Message::from(self.clone()).worded(language, front_end)
    }

    pub(crate) fn input(cause: impl Into<Message>) -> Self {
        Self::Input(cause.into())
    }

    pub(crate) fn rejected(cause: impl Into<Message>) -> Self {
        Self::Rejected(cause.into())
    }

    pub(crate) fn gave_up(reason: impl Into<Message>) -> Self {
        Self::Stopped(Stop::GaveUp(reason.into()))
    }

    pub(crate) fn io(action: impl Display, cause: impl Display) -> Self {
        Self::Io(format!("cannot {action}: {cause}"))
    }

    /// `action` is a verb, such as `read`.
    pub(crate) fn file(action: &'static str, path: &Path, cause: io::Error) -> Self {
        Self::File(FileError { action, path: path.to_owned(), cause: Arc::new(cause) })
    }

    /// Changes the message of an input error, for instance to give it a place.
    pub(crate) fn map_input(self, change: impl FnOnce(Message) -> Message) -> Self {
        match self {
            Self::Input(message) => Self::Input(change(message)),
            other => other,
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(message) => message,
            Error::Stopped(stop) => stop.into(),
            Error::Rejected(cause) => Lead::Rejected { cause }.into(),
            Error::Disagreement(details) => Lead::Disagreement { details }.into(),
            Error::Io(_) | Error::File(_) => Lead::Failure { details: error.to_string() }.into(),
        }
    }
}

impl Stop {
    /// Why the answer is unknown, as a clause: `the time limit ran out`. In English it is the `Display`.
    pub fn message(&self, language: Language) -> String {
        Message::from(self.clone()).worded(language, FrontEnd::Terminal)
    }
}

impl From<Stop> for Message {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Time => Lead::Time.into(),
            Stop::Memory => Lead::Memory.into(),
            Stop::Cancelled => Lead::Cancelled.into(),
            Stop::GaveUp(reason) => reason,
        }
    }
}

/// Returns `Error::Rejected` with the cause unless the condition holds.
macro_rules! require {
    ($holds:expr, $cause:expr $(,)?) => {
        if !$holds {
            return Err($crate::error::Error::rejected($cause));
        }
    };
}
pub(crate) use require;

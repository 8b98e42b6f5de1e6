//! The handle through which another thread watches work, or cancels it.

use std::fmt;
use std::sync::{Arc, Mutex, Weak};

use itertools::Itertools;

use crate::limits::Cancellation;
use crate::platform::lock;

type Log = Box<dyn FnMut(&str) + Send>;

/// Watches or cancels the calls that have it in their [`Options`](crate::Options).
///
/// Clones are the same monitor, so keep one and hand the options to the working thread.
#[derive(Clone, Default)]
pub struct Monitor(Arc<Watched>);

#[derive(Default)]
struct Watched {
    cancellation: Arc<Cancellation>,
    activities: Mutex<Vec<Weak<String>>>,
    log: Option<Mutex<Log>>,
}

/// Keeps a label among the activities while it lives.
#[must_use]
pub struct Activity {
    _label: Arc<String>,
}

impl Monitor {
    /// A monitor that calls `log` with a line of text whenever a method starts, advances or ends.
    ///
    /// The calls come from the working threads, one at a time. The wording may change.
    pub fn logging(log: impl FnMut(&str) + Send + 'static) -> Self {
        Self(Arc::new(Watched { log: Some(Mutex::new(Box::new(log))), ..Watched::default() }))
    }

    /// Ends each present and later call within a second, with [`Stop::Cancelled`](crate::Stop).
    pub fn cancel(&self) {
        self.0.cancellation.raise();
    }

    /// What is being tried at this moment, for a person to read. The wording may change.
    pub fn activities(&self) -> Vec<String> {
        let labels = lock(&self.0.activities);
        labels.iter().filter_map(Weak::upgrade).map(|label| label.to_string()).unique().collect()
    }

    pub(super) fn cancellation(&self) -> Arc<Cancellation> {
        Cancellation::under(&self.0.cancellation)
    }

    pub(super) fn begin(&self, label: String) -> Activity {
        self.log(|| label.clone());
        let label = Arc::new(label);
        let mut labels = lock(&self.0.activities);
        labels.retain(|label| label.strong_count() > 0);
        labels.push(Arc::downgrade(&label));
        Activity { _label: label }
    }

    pub(super) fn log(&self, line: impl FnOnce() -> String) {
        if let Some(log) = &self.0.log {
            lock(log)(&line());
        }
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Monitor").field("activities", &self.activities()).finish_non_exhaustive()
    }
}

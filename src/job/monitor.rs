//! The handle through which another thread watches work, or cancels it.

use std::fmt;
use std::sync::{Arc, Mutex, Weak};

use itertools::Itertools;

use crate::limits::Cancellation;
use crate::message::Message;
use crate::platform::lock;

type Listener = Mutex<Box<dyn FnMut(Event<'_>) + Send>>;

/// What a [`Monitor`] can be told. The texts are for people, and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A method starts, advances or ends. Worded for a page, it only says what kind of work that is.
    Progress(&'a Message),
    /// The call goes on, but a person should know this: a part has no certificate, for instance.
    Warning(&'a Message),
}

/// Watches or cancels the calls that have it in their [`Options`](crate::Options).
///
/// Clones are the same monitor, so keep one and hand the options to the working thread.
#[derive(Clone, Default)]
pub struct Monitor {
    cancellation: Arc<Cancellation>,
    activities: Arc<Mutex<Vec<Weak<Message>>>>,
    listener: Option<Arc<Listener>>,
}

/// Keeps a label among the activities while it lives.
#[must_use]
pub struct Activity {
    _label: Arc<Message>,
}

impl Monitor {
    /// A monitor that tells `listener` of each event, from the working threads and one at a time.
    pub fn listening(listener: impl FnMut(Event<'_>) + Send + 'static) -> Self {
        Self { listener: Some(Arc::new(Mutex::new(Box::new(listener)))), ..Self::default() }
    }

    /// Ends each present and later call within a second, with [`Stop::Cancelled`](crate::Stop).
    pub fn cancel(&self) {
        self.cancellation.raise();
    }

    /// What is being tried at this moment, for a person to read. The wording may change.
    pub fn activities(&self) -> Vec<String> {
        let labels = lock(&self.activities);
        labels.iter().filter_map(Weak::upgrade).map(|label| label.to_string()).unique().collect()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancellation.is_raised()
    }

    /// The same monitor, but one that can be cancelled without cancelling this.
    pub(crate) fn branch(&self) -> Self {
        Self { cancellation: self.cancellation(), ..self.clone() }
    }

    pub(super) fn cancellation(&self) -> Arc<Cancellation> {
        Cancellation::under(&self.cancellation)
    }

    pub(super) fn begin(&self, label: Message) -> Activity {
        let label = Arc::new(label);
        let mut labels = lock(&self.activities);
        labels.retain(|label| label.strong_count() > 0);
        labels.push(Arc::downgrade(&label));
        Activity { _label: label }
    }

    pub(super) fn tell(&self, event: Event<'_>) {
        self.listener.iter().for_each(|listener| lock(listener)(event));
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Monitor").field("activities", &self.activities()).finish_non_exhaustive()
    }
}

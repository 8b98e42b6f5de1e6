//! The list of things being tried, for a progress line to read.

use std::sync::{Arc, Mutex, Weak};

use itertools::Itertools;

use super::lock;

#[derive(Default)]
pub struct Activities(Mutex<Vec<Weak<String>>>);

/// Keeps a label on the list while it lives.
#[must_use]
pub struct Activity {
    _label: Arc<String>,
}

impl Activities {
    pub fn begin(&self, label: String) -> Activity {
        let label = Arc::new(label);
        let mut labels = lock(&self.0);
        labels.retain(|label| label.strong_count() > 0);
        labels.push(Arc::downgrade(&label));
        Activity { _label: label }
    }

    pub fn current(&self) -> Vec<String> {
        let labels = lock(&self.0);
        labels.iter().filter_map(Weak::upgrade).map(|label| label.to_string()).unique().collect()
    }
}

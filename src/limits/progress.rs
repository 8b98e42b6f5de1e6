//! What is being tried, for a progress line to read, and how far each method has got.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

use itertools::Itertools;

use super::lock;

#[derive(Default)]
pub struct Activities {
    current: Mutex<Vec<Weak<String>>>,
    /// For each label of the form `method: stage`, the method's latest stage.
    stages: Mutex<BTreeMap<String, String>>,
}

/// Keeps a label on the list while it lives.
#[must_use]
pub struct Activity {
    _label: Arc<String>,
}

impl Activities {
    pub fn begin(&self, label: String) -> Activity {
        if let Some((method, stage)) = label.split_once(": ") {
            lock(&self.stages).insert(method.to_owned(), stage.to_owned());
        }
        let label = Arc::new(label);
        let mut labels = lock(&self.current);
        labels.retain(|label| label.strong_count() > 0);
        labels.push(Arc::downgrade(&label));
        Activity { _label: label }
    }

    pub fn stages(&self) -> BTreeMap<String, String> {
        lock(&self.stages).clone()
    }

    pub fn current(&self) -> Vec<String> {
        let labels = lock(&self.current);
        labels.iter().filter_map(Weak::upgrade).map(|label| label.to_string()).unique().collect()
    }
}

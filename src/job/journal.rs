//! How methods report: what they are trying, how far they have got, and what it took.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::{Activity, Ending, Event, Job, MethodStatistics, Monitor};
use crate::error::Result;
use crate::message::Message;
use crate::platform::lock;

pub struct Journal {
    monitor: Monitor,
    /// For each label of the form `method: stage`, the method's latest stage.
    stages: Mutex<BTreeMap<String, String>>,
    /// In the order in which the methods first ran.
    methods: Mutex<Vec<MethodStatistics>>,
}

impl Journal {
    pub fn new(monitor: &Monitor) -> Self {
        Self { monitor: monitor.clone(), stages: Mutex::default(), methods: Mutex::default() }
    }

    fn update(&self, method: &'static str, change: impl FnOnce(&mut MethodStatistics)) {
        let mut methods = lock(&self.methods);
        let place = methods.iter().position(|entry| entry.method == method).unwrap_or_else(|| {
            let (ending, counts) = (Ending::Undecided, BTreeMap::new());
            methods.push(MethodStatistics { method, seconds: 0.0, ending, counts });
            methods.len() - 1
        });
        change(&mut methods[place]);
    }
}

impl Job {
    /// Runs a method, and notes its time, its ending and whatever it counts.
    pub fn attempt<T>(
        &self,
        method: &'static str,
        run: impl FnOnce(&Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let (journal, job) = (&self.shared.journal, Self { method: Some(method), ..self.clone() });
        journal.monitor.tell(Event::Progress(&format!("{method}: starts").into()));
        job.count("runs", 1);
        let before = self.runner.time_on_cores();
        let result = run(&job);
        let seconds = self.runner.time_on_cores().saturating_sub(before).as_secs_f64();
        let ending = Ending::of(&result);
        journal
            .monitor
            .tell(Event::Progress(&format!("{method}: {ending} after {seconds:.3} s").into()));
        journal.update(method, |entry| {
            (entry.seconds, entry.ending) = (entry.seconds + seconds, ending)
        });
        result
    }

    /// Adds to a count of the method that is being attempted.
    pub fn count(&self, name: &'static str, more: usize) {
        if let Some(method) = self.method {
            let add = |entry: &mut MethodStatistics| {
                *entry.counts.entry(name).or_default() += more as u64
            };
            self.shared.journal.update(method, add);
        }
    }

    pub fn statistics(&self) -> Vec<MethodStatistics> {
        lock(&self.shared.journal.methods).clone()
    }

    /// Names what is being tried, until the returned value is dropped.
    pub fn announce(&self, label: impl Into<Message>) -> Option<Activity> {
        let (journal, label) = (&self.shared.journal, label.into());
        if let Some((method, stage)) = label.split_once(": ") {
            lock(&journal.stages).insert(method.to_owned(), stage.to_owned());
        }
        journal.monitor.tell(Event::Progress(&label));
        (!self.is_quiet).then(|| journal.monitor.begin(label.to_string()))
    }

    /// The same job, but what it announces is not listed among the monitor's activities.
    pub fn quiet(&self) -> Self {
        Self { is_quiet: true, ..self.clone() }
    }

    pub fn warn(&self, warning: impl Into<Message>) {
        self.shared.journal.monitor.tell(Event::Warning(&warning.into()));
    }

    /// For each method that has announced `method: stage`, its latest stage.
    pub fn stages(&self) -> BTreeMap<String, String> {
        lock(&self.shared.journal.stages).clone()
    }
}

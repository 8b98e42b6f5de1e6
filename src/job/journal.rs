//! How methods report: what they are trying, how far they have got, and what it took.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::messages::{Milestone, Progress};
use super::{Activity, Ending, Event, Job, MethodStatistics, Monitor, Pursuit};
use crate::error::Result;
use crate::message::Message;
use crate::platform::lock;

pub struct Journal {
    monitor: Monitor,
    /// Each method's latest stage.
    stages: Mutex<BTreeMap<&'static str, Message>>,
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
        pursuit: Pursuit,
        run: impl FnOnce(&Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let job = Self { method: Some((method, pursuit)), ..self.clone() };
        job.tell(Milestone::Starts.into());
        job.count("runs", 1);
        let before = self.runner.time_on_cores();
        let result = run(&job);
        let time = self.runner.time_on_cores().saturating_sub(before);
        let ending = Ending::of(&result);
        if result.is_ok() {
            lock(&self.shared.journal.stages).remove(method);
        }
        job.tell(Milestone::Ends { ending, milliseconds: time.as_millis() as u64 }.into());
        self.shared.journal.update(method, |entry| {
            (entry.seconds, entry.ending) = (entry.seconds + time.as_secs_f64(), ending)
        });
        result
    }

    /// Adds to a count of the method that is being attempted.
    pub fn count(&self, name: &'static str, more: usize) {
        if let Some((method, _)) = self.method {
            let add = |entry: &mut MethodStatistics| {
                *entry.counts.entry(name).or_default() += more as u64
            };
            self.shared.journal.update(method, add);
        }
    }

    pub fn statistics(&self) -> Vec<MethodStatistics> {
        lock(&self.shared.journal.methods).clone()
    }

    /// Names what is being tried, until the returned value is dropped. Within a method that is
    /// being attempted, it is that method's stage.
    pub fn announce(&self, stage: impl Into<Message>) -> Option<Activity> {
        let (journal, stage) = (&self.shared.journal, stage.into());
        if let Some((method, _)) = self.method {
            lock(&journal.stages).insert(method, stage.clone());
        }
        let told = self.tell(stage);
        (!self.is_quiet).then(|| journal.monitor.begin(told))
    }

    fn tell(&self, stage: Message) -> Message {
        let progress = match self.method.clone() {
            Some((method, pursuit)) => Progress { method, pursuit, stage }.into(),
            None => stage,
        };
        self.shared.journal.monitor.tell(Event::Progress(&progress));
        progress
    }

    /// The same job, but what it announces is not listed among the monitor's activities.
    pub fn quiet(&self) -> Self {
        Self { is_quiet: true, ..self.clone() }
    }

    pub fn warn(&self, warning: impl Into<Message>) {
        self.shared.journal.monitor.tell(Event::Warning(&warning.into()));
    }

    /// The latest stage of each method that has not come to its end, in English.
    pub fn stages(&self) -> BTreeMap<String, String> {
        let stages = lock(&self.shared.journal.stages);
        stages.iter().map(|(method, stage)| (method.to_string(), stage.to_string())).collect()
    }
}

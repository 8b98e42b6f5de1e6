//! Each method's totals over a comparison.

use serde::Serialize;

use super::{Comparison, Entry};
use crate::certificate::Verdict;

/// Each method's totals over a comparison.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many problems were added.
    pub problems: usize,
    pub(crate) seeds: usize,
    pub(crate) timeout: f64,
    /// In the order of the methods.
    pub methods: Vec<Totals>,
}

/// One method's totals. Counts are of runs, of which there is one for each problem and seed.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// Its name, as in the table.
    pub method: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) command: Option<String>,
    /// Checked wins.
    pub winnable: usize,
    /// Checked losses.
    pub unwinnable: usize,
    /// Losses that the solver only claimed, and another run proved.
    pub(crate) confirmed: usize,
    pub(crate) forestalled: usize,
    /// Runs without a checked verdict.
    pub undecided: usize,
    /// The mean over the runs.
    pub par2: f64,
    /// The time of all runs.
    pub seconds: f64,
    pub(crate) check_seconds: f64,
    pub(crate) most_variables: Option<usize>,
    pub(crate) most_clauses: Option<usize>,
    pub(crate) proof_bytes: u64,
    /// Of each run in which the method itself decided.
    #[serde(skip)]
    pub(crate) times: Vec<f64>,
}

impl Summary {
    pub(crate) fn new(comparison: &Comparison) -> Self {
        let methods = comparison.contenders.iter().map(|contender| Totals {
            method: contender.to_string(),
            command: contender.program().map(|program| program.0.clone()),
            ..Totals::default()
        });
        let (seeds, timeout) = (comparison.seeds.len(), comparison.timeout.as_secs_f64());
        Self { problems: 0, seeds, timeout, methods: methods.collect() }
    }

    /// Counts what [`Comparison::run`] gave for one problem.
    pub(crate) fn add(&mut self, entries: &[Entry]) {
        self.problems += 1;
        for of_seed in entries.chunks(self.methods.len()) {
            self.methods.iter_mut().zip(of_seed).for_each(|(totals, entry)| totals.add(entry));
        }
    }
}

impl Totals {
    fn add(&mut self, entry: &Entry) {
        *match entry.verdict {
            _ if !entry.is_solved() => &mut self.undecided,
            _ if entry.forestalled => &mut self.forestalled,
            Verdict::Winnable => &mut self.winnable,
            Verdict::Unwinnable | Verdict::PartLost => &mut self.unwinnable,
            Verdict::Unknown => &mut self.confirmed,
        } += 1;
        self.times.extend((entry.is_solved() && !entry.forestalled).then_some(entry.seconds));
        let runs = self.times.len() + self.forestalled + self.undecided;
        self.par2 += (entry.par2 - self.par2) / runs as f64;
        self.seconds += entry.seconds;
        self.check_seconds += entry.check_seconds.unwrap_or(0.0);
        self.most_variables = self.most_variables.max(entry.variables);
        self.most_clauses = self.most_clauses.max(entry.clauses);
        self.proof_bytes += entry.proof_bytes.unwrap_or(0);
    }
}

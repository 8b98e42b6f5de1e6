//! The table of a comparison: a row for each problem, then a summary for each method.

use bytesize::ByteSize;
use itertools::Itertools;

use crate::certificate::Verdict;
use crate::render::terminal::printable;
use crate::study::compare::{Contender, Entry};

const NAME: usize = 22;
const COLUMN: usize = 19;

#[derive(Default)]
struct Totals {
    method: String,
    won: usize,
    forestalled: usize,
    /// Of each problem that the method itself decided.
    times: Vec<f64>,
    seconds: f64,
    check_seconds: f64,
    most_variables: Option<usize>,
    most_clauses: Option<usize>,
    proof_bytes: u64,
}

pub struct Table {
    totals: Vec<Totals>,
    rows: usize,
}

impl Table {
    pub fn new(contenders: &[Contender]) -> Self {
        let totals =
            |contender: &Contender| Totals { method: contender.to_string(), ..Totals::default() };
        Self { totals: contenders.iter().map(totals).collect(), rows: 0 }
    }

    /// Counts the entries, and returns their row, after the heading if it is the first.
    pub fn add(&mut self, name: &str, entries: &[Entry]) -> String {
        for (totals, entry) in self.totals.iter_mut().zip(entries) {
            if entry.forestalled {
                totals.forestalled += 1;
            } else if entry.verdict != Verdict::Unknown {
                totals.won += usize::from(entry.verdict == Verdict::Winnable);
                totals.times.push(entry.seconds);
            }
            totals.seconds += entry.seconds;
            totals.check_seconds += entry.check_seconds.unwrap_or(0.0);
            totals.most_variables = totals.most_variables.max(entry.variables);
            totals.most_clauses = totals.most_clauses.max(entry.clauses);
            totals.proof_bytes += entry.proof_bytes.unwrap_or(0);
        }
        self.rows += 1;
        let heading = (self.rows == 1)
            .then(|| row("problem", self.totals.iter().map(|totals| totals.method.clone())));
        heading.unwrap_or_default() + &row(&printable(name), entries.iter().map(cell))
    }

    pub fn summary(&self) -> String {
        let line = |label: &str, value: &dyn Fn(&Totals) -> String| {
            row(label, self.totals.iter().map(value))
        };
        let largest = |count: Option<usize>| count.map_or("-".into(), |count| count.to_string());
        [
            "\n".to_owned(),
            line(&format!("{} problems", self.rows), &|totals| totals.method.clone()),
            line("winnable", &|totals| totals.won.to_string()),
            line("unwinnable", &|totals| (totals.times.len() - totals.won).to_string()),
            line("by an invariant first", &|totals| totals.forestalled.to_string()),
            line("undecided", &|totals| {
                (self.rows - totals.times.len() - totals.forestalled).to_string()
            }),
            line("time", &|totals| duration(totals.seconds)),
            line("time to check", &|totals| duration(totals.check_seconds)),
            line("most variables", &|totals| largest(totals.most_variables)),
            line("most clauses", &|totals| largest(totals.most_clauses)),
            line("size of all proofs", &|totals| {
                ByteSize(totals.proof_bytes).display().si().to_string()
            }),
        ]
        .concat()
    }

    /// Each method, with its time on each problem that it decided.
    pub fn times(&self) -> Vec<(&str, &[f64])> {
        self.totals.iter().map(|totals| (totals.method.as_str(), totals.times.as_slice())).collect()
    }
}

fn row(name: &str, cells: impl Iterator<Item = String>) -> String {
    let cells = cells.map(|cell| format!("{cell:<COLUMN$}")).join(" ");
    format!("{name:<NAME$} {}\n", cells.trim_end())
}

fn cell(entry: &Entry) -> String {
    let word = match entry.verdict {
        Verdict::Unknown if entry.reason.as_deref() == Some("silent") => "silent",
        Verdict::Unknown => "unknown",
        _ if !entry.checked => "REJECTED",
        _ if entry.forestalled => "not run",
        Verdict::Winnable => "win",
        Verdict::Unwinnable => "loss",
    };
    format!("{word:<7} {}", duration(entry.seconds))
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1000.0) } else { format!("{seconds:.2} s") }
}

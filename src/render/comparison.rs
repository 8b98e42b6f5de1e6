//! The table of a comparison: a row for each problem and seed, then a summary for each method.

use bytesize::ByteSize;
use itertools::Itertools;

use super::terminal::{position, printable};
use crate::certificate::Verdict;
use crate::message::counted;
use crate::study::compare::{Compared, Entry, Standing, Summary, Totals};

const NAME: usize = 22;
const COLUMN: usize = 20;

/// The rows of the problem that was last added to `summary`, after the heading if it is the first.
pub fn rows(summary: &Summary, compared: &Compared) -> String {
    let Compared { name, methods: entries, smallest, .. } = compared;
    let heading = (summary.problems == 1)
        .then(|| row("problem", summary.methods.iter().map(|totals| totals.method.clone())));
    let rows = entries.chunks(summary.methods.len()).map(|entries| {
        let seed = (summary.seeds > 1).then(|| format!(", seed {}", entries[0].seed));
        row(&(printable(name) + &seed.unwrap_or_default()), entries.iter().map(cell))
    });
    let disagreement = smallest.as_ref().map(|smallest| {
        let (drawn, as_json) = (position(smallest), serde_json::json!(smallest));
        format!("\nThe methods disagree. A smallest such position:\n{drawn}\n{as_json}\n\n")
    });
    heading.into_iter().chain(rows).chain(disagreement).collect()
}

pub fn summary(summary: &Summary) -> String {
    let methods = || summary.methods.iter();
    let line = |label: &str, value: &dyn Fn(&Totals) -> String| row(label, methods().map(value));
    let largest = |count: Option<usize>| count.map_or("-".into(), |count| count.to_string());
    let seeds = (summary.seeds > 1).then(|| format!(", {} seeds", summary.seeds));
    let title = counted(summary.problems, "problem") + &seeds.unwrap_or_default();
    let commands = methods()
        .filter_map(|it| Some(format!("{}: {}\n", it.method, printable(it.command.as_ref()?))))
        .join("");
    let confirmed = (!commands.is_empty() || methods().any(|totals| totals.confirmed > 0))
        .then(|| line("claimed and confirmed", &|totals| totals.confirmed.to_string()));
    [
        "\n".to_owned(),
        line(&title, &|totals| totals.method.clone()),
        line("winnable", &|totals| totals.winnable.to_string()),
        line("unwinnable", &|totals| totals.unwinnable.to_string()),
        confirmed.unwrap_or_default(),
        line("by an invariant first", &|totals| totals.forestalled.to_string()),
        line("undecided", &|totals| totals.undecided.to_string()),
        line("PAR-2", &|totals| duration(totals.par2)),
        line("time", &|totals| duration(totals.seconds)),
        line("time to check", &|totals| duration(totals.check_seconds)),
        line("most variables", &|totals| largest(totals.most_variables)),
        line("most clauses", &|totals| largest(totals.most_clauses)),
        line("size of all proofs", &|it| ByteSize(it.proof_bytes).display().si().to_string()),
        commands,
    ]
    .concat()
}

fn row(name: &str, cells: impl Iterator<Item = String>) -> String {
    let cells = cells.map(|cell| format!("{cell:<COLUMN$}")).join(" ");
    format!("{name:<NAME$} {}\n", cells.trim_end())
}

fn cell(entry: &Entry) -> String {
    let word = match (entry.verdict, entry.unproved_loss) {
        _ if entry.is_wrong() => "REJECTED",
        (_, Some(Standing::Confirmed)) => "(loss)",
        (_, Some(_)) => "(loss?)",
        (Verdict::Unknown, _) if entry.reason.as_deref() == Some("silent") => "silent",
        (Verdict::Unknown, _) => "unknown",
        _ if entry.forestalled => "not run",
        (Verdict::Winnable, _) => "win",
        (Verdict::Unwinnable | Verdict::PartLost, _) => "loss",
    };
    format!("{word:<7} {}", duration(entry.seconds))
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1000.0) } else { format!("{seconds:.2} s") }
}

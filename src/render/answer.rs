//! The text of an answer: its verdict, its game or its reason, and what found it.

use anstyle::AnsiColor;
use itertools::Itertools;

use super::terminal::{self, printable};
use crate::certificate::{Certificate, Verdict};
use crate::error::Error;
use crate::game::{Lattice, Problem};
use crate::job::MethodStatistics;
use crate::message::{counted, grouped};
use crate::prover::{Answer, Method};

/// In bold, and in the colour of a verdict.
pub fn emphasised(text: &str, verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Winnable => AnsiColor::Green,
        Verdict::Unwinnable | Verdict::PartLost => AnsiColor::Red,
        Verdict::Unknown => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{text}{style:#}")
}

/// The text with one blank line after it.
pub fn paragraph(text: &str) -> String {
    format!("{}\n\n", text.trim_end())
}

/// A certificate that was not checked may be wrong, and then says so in place of its reason.
pub fn reason(certificate: &Certificate) -> String {
    terminal::reason(certificate).unwrap_or_else(|fault| fault.to_string())
}

pub fn answer(answer: &Answer, frames: bool) -> String {
    let say = |text: &str| emphasised(text, answer.verdict());
    let text = match (&answer.result, answer.jumps()) {
        (Err(stop), _) => format!("{} {stop}.\n{}", say("Unknown:"), known(answer)),
        (Ok((certificate, method)), Some(jumps)) => {
            let problem = certificate.problem();
            let game = terminal::solution(problem, jumps, frames);
            let why = (*method == Method::Automaton)
                .then(|| paragraph(&terminal::why_a_line_wins(problem)));
            paragraph(&format!("{}\n{game}", say("Winnable.")))
                + &why.unwrap_or_default()
                + &credit(answer, problem)
        }
        (Ok((certificate, _)), None) => {
            let verdict = match certificate.verdict() {
                Some(_) => "Unwinnable.",
                None => "This part has no solution. Another part may have one.",
            };
            paragraph(&format!("{}\n{}", say(verdict), reason(certificate)))
                + &credit(answer, certificate.problem())
        }
    };
    text + &answer.statistics().map(statistics).unwrap_or_default()
}

fn finder(answer: &Answer, problem: &Problem) -> &'static str {
    match answer.decided_by() {
        Some(Method::Colouring) => invariant(problem).map_or("parity", |(name, _)| name),
        Some(Method::Pagoda) => "a pagoda",
        Some(Method::Automaton) => "the automaton",
        Some(Method::Blocks) => "purges",
        Some(Method::Counting) => "counting",
        Some(Method::Window) => "the window",
        Some(Method::Trees) => "merging trees",
        Some(Method::Regions) => "regions",
        Some(Method::Search) => "search",
        Some(Method::Sat) => "the SAT solver",
        None => "one of the parts",
    }
}

/// What cross-checks a loss on this board, within a sentence and at its start.
fn invariant(problem: &Problem) -> Option<(&'static str, &'static str)> {
    match problem.lattice() {
        Lattice::Square | Lattice::Triangular => Some(("the colouring", "The colouring")),
        Lattice::Diagonal | Lattice::Listed => problem.holes().map(|_| ("parity", "Parity")),
    }
}

fn credit(answer: &Answer, problem: &Problem) -> String {
    let cross_check = match (answer.verdict(), answer.decided_by(), invariant(problem)) {
        (Verdict::Winnable, ..) | (_, Some(Method::Colouring), _) | (.., None) => String::new(),
        (.., Some((_, name))) if answer.colouring_refutes() => format!(" {name} refutes it too."),
        (.., Some((_, name))) => format!(" {name} is silent."),
    };
    let checked = if answer.checked { "checked" } else { "not checked" };
    format!("Decided by {}.{cross_check} Certificate {checked}.\n", finder(answer, problem))
}

/// What the methods found out before they were stopped.
fn known(answer: &Answer) -> String {
    let best = answer.fewest_reached.map(|pegs| {
        format!("The best game found misses the goal, and leaves {}.\n", counted(pegs, "peg"))
    });
    let heading = (!answer.stages.is_empty()).then(|| "Where each method stood:\n".to_owned());
    let stages = answer.stages.iter().map(|(method, stage)| format!("  {method}: {stage}\n"));
    best.into_iter().chain(heading).chain(stages).collect()
}

fn statistics(methods: &[MethodStatistics]) -> String {
    let row = |MethodStatistics { method, seconds, ending, counts }: &MethodStatistics| {
        let count = |(name, &count): (&&str, &u64)| format!("{name} {}", grouped(count as usize));
        format!(
            "{method:<18} {seconds:>8.3}  {ending:<13}  {}\n",
            counts.iter().map(count).join(", ")
        )
    };
    format!(
        "\n{:<18} {:>8}  {:<13}  Counts\n{}",
        "Method",
        "Seconds",
        "Ending",
        methods.iter().map(row).join("")
    )
}

pub fn batch_line(line: usize, name: Option<&str>, answer: Result<String, &Error>) -> String {
    let name = name.map_or_else(|| format!("line {line}"), printable);
    match answer {
        Ok(text) if text.starts_with('\n') => format!("{name}:{text}"),
        Ok(text) => format!("{name}: {text}"),
        Err(Error::Stopped(stop)) => format!("{name}: unknown, {stop}\n"),
        Err(fault) => format!("error: {}\n", printable(&fault.to_string())),
    }
}

/// The verdict and its method on one line.
pub fn in_brief(answer: &Answer) -> String {
    let detail = match &answer.result {
        Ok(_) if !answer.is_credited => "by its certificate".into(),
        Ok((certificate, _)) => format!("by {}", finder(answer, certificate.problem())),
        Err(stop) => stop.to_string(),
    };
    let verdict = emphasised(&answer.verdict().to_string(), answer.verdict());
    format!("{verdict}, {detail}\n{}", answer.statistics().map(statistics).unwrap_or_default())
}

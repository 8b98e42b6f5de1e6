//! How `solve`, `decode` and `merge` hand over an answer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::staged_file::Destination;
use super::{Status, output, target};
use crate::certificate::{Certificate, Verdict};
use crate::error::Result;
use crate::game::{Condition, Jump, Lattice, Problem};
use crate::notation::{Names, counted};
use crate::prover::{Answer, Method};
use crate::render::{self, terminal};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ReportFlags {
    /// Write the certificate here, or to standard output for -
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Write a self-contained page that animates the win or draws the proof
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Draw the board after each move
    #[arg(long)]
    frames: bool,
    /// Print JSON alone
    #[arg(long)]
    pub json: bool,
}

pub struct Report {
    certificate: Option<Destination>,
    html: Option<Destination>,
    frames: bool,
    json: bool,
    /// Whether the answer's method is known to be the one that decided.
    pub is_credited: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<&'a [Jump]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decided_by: Option<Method>,
    colouring: &'static str,
    checked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_reached: Option<usize>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tried: &'a BTreeMap<String, String>,
    /// The verdict is about one part of a split.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    part: bool,
    /// Which part.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

impl ReportFlags {
    /// Fails on a path that is unwritable or taken, and shows how the position was read, before any
    /// long work.
    pub fn begin<'a>(
        &'a self,
        problem: &Problem,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Report> {
        target::keep_apart(
            inputs,
            [&self.certificate, &self.html].into_iter().filter_map(Option::as_deref),
        )?;
        let certificate = Destination::optional(self.certificate.as_deref())?;
        let html = Destination::optional(self.html.as_deref())?;
        show_position(problem, self.json)?;
        Ok(Report { certificate, html, frames: self.frames, json: self.json, is_credited: true })
    }
}

pub fn show_position(problem: &Problem, json: bool) -> Result<()> {
    if json { Ok(()) } else { output::paragraph(&terminal::position(problem)) }
}

/// The problem under a name that says which part of it is meant, so that none takes it for the whole.
pub fn named_as_part(problem: Problem, given: &[Condition]) -> Problem {
    let whole = problem.name().unwrap_or("a problem");
    let conditions = render::headline::conditions(Names::of(&problem), given);
    let name = format!("one part of {whole} ({conditions})");
    problem.with_name(name)
}

pub fn save(certificate: &Certificate, destination: Option<&Destination>) -> Result<()> {
    destination.map_or(Ok(()), |file| file.write(|out| certificate.write(out)))
}

pub fn headline(text: &str, verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Winnable => AnsiColor::Green,
        Verdict::Unwinnable => AnsiColor::Red,
        Verdict::Unknown => AnsiColor::Yellow,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{text}{style:#}")
}

impl Report {
    pub fn finish(&self, answer: &Answer) -> Result<Status> {
        if let Some(certificate) = answer.certificate() {
            save(certificate, self.certificate.as_ref())?;
            if let Some(file) = &self.html {
                let page = render::page(certificate)?;
                file.write(|out| out.write_all(page.as_bytes()))?;
            }
        }
        if self.json {
            let part = answer.certificate().filter(|certificate| certificate.verdict().is_none());
            output::json(&Json {
                verdict: answer.verdict(),
                jumps: answer.jumps(),
                decided_by: answer.decided_by().filter(|_| self.is_credited),
                colouring: if answer.colouring_refutes() { "refutes" } else { "silent" },
                checked: answer.checked,
                reason: answer.stopped_by().map(ToString::to_string),
                fewest_reached: answer.fewest_reached,
                tried: &answer.stages,
                part: part.is_some(),
                name: part.and_then(|certificate| certificate.problem().name()),
            })?;
        } else {
            self.describe(answer)?;
        }
        Ok(if answer.verdict() == Verdict::Unknown { Status::Unknown } else { Status::Answered })
    }

    fn describe(&self, answer: &Answer) -> Result<()> {
        let say = |text: &str| headline(text, answer.verdict());
        let (certificate, method) = match &answer.result {
            Ok(found) => found,
            Err(stop) => {
                return output::text(&format!("{} {stop}.\n{}", say("Unknown:"), known(answer)));
            }
        };
        let problem = certificate.problem();
        if let Some(jumps) = answer.jumps() {
            output::paragraph(&format!(
                "{}\n{}",
                say("Winnable."),
                terminal::solution(problem, jumps, self.frames)
            ))?;
            if *method == Method::Automaton {
                output::paragraph(&terminal::why_a_line_wins(problem))?;
            }
        } else {
            let verdict = if certificate.verdict().is_some() {
                "Unwinnable."
            } else {
                "This part has no solution. Another part may have one."
            };
            output::paragraph(&format!("{}\n{}", say(verdict), terminal::reason(certificate)?))?;
        }
        let invariant = match problem.lattice() {
            Lattice::Square | Lattice::Triangular => Some(("the colouring", "The colouring")),
            Lattice::Diagonal | Lattice::Listed => problem.holes().map(|_| ("parity", "Parity")),
        };
        let finder = match method {
            Method::Colouring => invariant.map_or("parity", |(name, _)| name),
            Method::Pagoda => "a pagoda",
            Method::Automaton => "the line's automaton",
            Method::Blocks => "purges",
            Method::Counting => "counting",
            Method::Window => "the window",
            Method::Trees => "merging trees",
            Method::Search => "search",
            Method::Sat => "the SAT solver",
        };
        let finder = if self.is_credited { finder } else { "one of the parts" };
        let colouring = match (answer.verdict(), method, invariant) {
            (Verdict::Winnable, ..) | (_, Method::Colouring, _) | (.., None) => String::new(),
            (.., Some((_, name))) if answer.colouring_refutes() => {
                format!(" {name} refutes it too.")
            }
            (.., Some((_, name))) => format!(" {name} is silent."),
        };
        let checked = if answer.checked { "checked" } else { "not checked" };
        let saved =
            self.certificate.as_ref().map(|file| format!(", saved as {}", file.path().display()));
        output::text(&format!(
            "Decided by {finder}.{colouring} Certificate {checked}{}.\n",
            saved.unwrap_or_default()
        ))
    }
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

//! `solve`, and its answer as JSON and as text.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Report;
use super::report::{displayed, show};
use crate::certificate::{Certificate, Verdict};
use crate::error::{Result, Stop};
use crate::game::{Jump, Problem};
use crate::job::MethodStatistics;
use crate::prover::{self, Answer, Method, Options};
use crate::render;

/// Decides the problem, and checks the certificate before it answers.
///
/// # Errors
/// If the chosen solver is not in this build, proof data cannot be written to the temporary folder,
/// or pegsat catches itself in a mistake. A limit that runs out is no error but an unknown verdict.
pub fn solve(problem: &Problem, options: &Options) -> Result<Answer> {
    let (settings, job) = (options.settings()?, options.start());
    let answer = prover::prove(Arc::new(problem.clone()), &settings, options.check, &job)?;
    Ok(answer.with_statistics(options, &job))
}

displayed!(Answer, |answer| render::answer::answer(answer, false));

impl Answer {
    /// Displays like the answer itself, but draws the board after each move of a win.
    pub fn with_frames(&self) -> impl fmt::Display {
        fmt::from_fn(|out| show(out, &render::answer::answer(self, true)))
    }
}

impl Report for Answer {
    fn certificate(&self) -> Option<&Certificate> {
        self.certificate()
    }

    fn stopped_by(&self) -> Option<&Stop> {
        self.stopped_by()
    }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    statistics: Option<&'a [MethodStatistics]>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let part = self.certificate().filter(|certificate| certificate.verdict().is_none());
        let json = Json {
            verdict: self.verdict(),
            jumps: self.jumps(),
            decided_by: self.decided_by(),
            colouring: if self.colouring_refutes() { "refutes" } else { "silent" },
            checked: self.checked,
            reason: self.stopped_by().map(ToString::to_string),
            fewest_reached: self.fewest_reached,
            tried: &self.stages,
            part: part.is_some(),
            name: part.and_then(|certificate| certificate.problem().name()),
            statistics: self.statistics(),
        };
        json.serialize(serializer)
    }
}

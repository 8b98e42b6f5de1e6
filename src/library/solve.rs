//! `solve`, and its answer as JSON and as text.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Report;
use super::punctual::punctually_about;
use super::report::{displayed, show};
use crate::certificate::{Certificate, Verdict};
use crate::error::{Error, Result, Stop};
use crate::game::{Jump, Problem};
use crate::job::{Job, MethodStatistics};
use crate::prover::{self, Answer, Method, Options};
use crate::render;

/// Decides the problem, and checks the certificate before it answers.
///
/// # Errors
/// If the chosen solver is not in this build, proof data cannot be written to the temporary folder,
/// or pegsat catches itself in a mistake. A limit that runs out is no error but an unknown verdict.
pub fn solve(problem: &Problem, options: &Options) -> Result<Answer> {
    let (settings, check) = (options.settings()?, options.check);
    let copy = Arc::new(problem.clone());
    answer_of(problem, options, move |job| prover::prove(copy, &settings, check, job))
}

/// What `prove` answers, or unknown if it has to be abandoned.
pub(super) fn answer_of(
    problem: &Problem,
    options: &Options,
    prove: impl FnOnce(&Job) -> Result<Answer> + Send + 'static,
) -> Result<Answer> {
    let job = options.start();
    let answer = match punctually_about(problem, &job, prove) {
        Err(Error::Stopped(stop)) => Answer {
            result: Err(stop),
            colouring_refutes: false,
            checked: false,
            fewest_reached: None,
            stages: job.stages(),
            statistics: None,
            is_credited: true,
            is_finite: problem.holes().is_some(),
        },
        answer => answer?,
    };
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
    board: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_reached: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uncertified: Option<[&'static str; 1]>,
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
            board: if self.is_finite { "finite" } else { "unbounded" },
            reason: self.stopped_by().map(ToString::to_string),
            fewest_reached: self.fewest_reached,
            uncertified: self.fewest_reached.map(|_| ["fewest_reached"]),
            tried: &self.stages,
            part: part.is_some(),
            name: part.and_then(|certificate| certificate.problem().name()),
            statistics: self.statistics(),
        };
        json.serialize(serializer)
    }
}

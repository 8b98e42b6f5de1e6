//! Cuts a problem into parts that share nothing but files, and joins their certificates.

mod closed_file;
mod cuts;
mod folder;
mod merge;
mod messages;
mod pending;
mod plan;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::certificate::{Certificate, Claim, Statement};
use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::game::{Condition, Jump, Problem, Question, json};
use crate::job::Job;
use crate::message::Message;
use crate::prover::{Answer, Decision, Method, Settings, certificate_of, conclude, decide_given};
pub use folder::PartFolder;
pub use merge::{Merged, Parts, parts_in};
use messages::Split;
pub use plan::split;

const FORMAT: u64 = 1;

/// Some of a problem: its solutions that meet certain conditions.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub(crate) format: u64,
    pub(crate) problem: Problem,
    pub(crate) given: Vec<Condition>,
    /// How many of the conditions belong to the part that this one was cut from.
    pub(crate) inherited: usize,
}

/// The one key tells a part from problem JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PartFile<P> {
    Part(P),
}

impl Part {
    /// The part that is all of the problem.
    pub fn whole(problem: Problem) -> Self {
        Self { format: FORMAT, problem, given: Vec::new(), inherited: 0 }
    }

    /// `None` if the bytes are some other kind of file.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self>> {
        bytes
            .trim_ascii_start()
            .strip_prefix(b"{")?
            .trim_ascii_start()
            .strip_prefix(b"\"part\"")?;
        let parsed =
            serde_json::from_slice(bytes).map_err(|cause| Message::from(json::fault(&cause)));
        let part = parsed.and_then(|PartFile::<Self>::Part(part)| match part.question() {
            _ if part.format != FORMAT => Err(Split::UnknownFormat { format: part.format }.into()),
            _ if part.inherited > part.given.len() => Err(Split::InheritsTooMuch.into()),
            Err(Error::Rejected(cause)) => Err(cause),
            _ => Ok(part),
        });
        Some(part.map_err(|cause| Error::input(Split::InvalidPart { cause })))
    }

    /// Writes the part as `pegsat solve` and [`read_part`](crate::read_part) read it.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write(&self, mut out: impl std::io::Write) -> std::io::Result<()> {
        serde_json::to_writer(&mut out, &PartFile::Part(self))?;
        out.write_all(b"\n")
    }

    fn question(&self) -> Result<Question> {
        Question::new(self.problem.clone()).given_all(&self.given)
    }

    pub(crate) fn prove(&self, settings: &Settings, check: bool, job: &Job) -> Result<Answer> {
        let problem = Arc::new(self.problem.clone());
        let whole = Question::new(problem.clone());
        let found = if let Some(game) = self.win_on_the_way()? {
            Ok(Decision::by(Method::Search, Outcome::Win(game)))
        } else {
            decide_given(&whole, &self.given, settings, job)
        };
        let found = found.map(|Decision { outcome, method }| {
            (certificate_of(problem, &self.given, outcome, Some(method)), method)
        });
        conclude(&whole, found, check, job)
    }

    /// The jumps that the conditions play until the goal is met, if it is. Later conditions ask
    /// for another jump and so admit no game that ends there: every such part answers for it.
    fn win_on_the_way(&self) -> Result<Option<Vec<Jump>>> {
        let (mut question, mut played) = (Question::new(self.problem.clone()), Vec::new());
        for condition in &self.given {
            if question.is_won_at_start() {
                return Ok(Some(played));
            }
            question = question.given(condition)?;
            played.extend(condition.played());
        }
        Ok(None)
    }
}

/// The method that a part's certificate credits with its solution.
fn finder_of(certificate: &Certificate) -> Option<Method> {
    let Statement::Claim(Claim::Part { found_by, .. }) = &certificate.statement else {
        return None;
    };
    let winners = [Method::Automaton, Method::Blocks, Method::Trees, Method::Search, Method::Sat];
    winners.into_iter().find(|&method| method.name() == *found_by)
}

//! Cuts a problem into parts that share nothing but files, and joins their certificates.

mod cuts;
mod merge;
mod plan;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::certificate::{Certificate, Claim, Proof, Statement};
use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::game::{Condition, Problem, Question};
use crate::limits::Limits;
use crate::prover::{Answer, Decision, Method, Settings, certify, decide, until_goal};
pub use merge::{Missing, merge};
pub use plan::split;

const FORMAT: u64 = 1;

/// The solutions of `problem` that meet the conditions `given`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    format: u64,
    pub problem: Problem,
    pub given: Vec<Condition>,
    /// How many of the conditions belong to the part that this one was cut from.
    pub inherited: usize,
}

/// The one key tells a part from problem JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PartFile<P> {
    Part(P),
}

impl Part {
    pub fn whole(problem: Problem) -> Self {
        Self { format: FORMAT, problem, given: Vec::new(), inherited: 0 }
    }

    /// `None` if the bytes are some other kind of file.
    pub fn read(bytes: &[u8]) -> Option<Result<Self>> {
        bytes
            .trim_ascii_start()
            .strip_prefix(b"{")?
            .trim_ascii_start()
            .strip_prefix(b"\"part\"")?;
        let parsed = serde_json::from_slice(bytes).map_err(|cause| cause.to_string());
        let part = parsed.and_then(|PartFile::<Self>::Part(part)| match part.question() {
            _ if part.format != FORMAT => Err(format!("unknown format {}", part.format)),
            _ if part.inherited > part.given.len() => Err("it inherits too many conditions".into()),
            Err(Error::Rejected(cause)) => Err(cause),
            _ => Ok(part),
        });
        Some(part.map_err(|cause| Error::Input(format!("not a valid part: {cause}"))))
    }

    pub fn write(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        serde_json::to_writer(&mut *out, &PartFile::Part(self))?;
        out.write_all(b"\n")
    }

    fn question(&self) -> Result<Question> {
        Question::new(self.problem.clone()).given_all(&self.given)
    }

    pub fn prove(&self, settings: &Settings, check: bool, limits: &Limits) -> Result<Answer> {
        let problem = Arc::new(self.problem.clone());
        let whole = Question::new(problem.clone());
        // No condition on jumps admits the empty game, so every part answers for it.
        let found = if whole.is_won_at_start() {
            Ok((Outcome::Win(Vec::new()), Method::Search))
        } else {
            let played = self.given.iter().filter_map(Condition::played);
            decide(&self.question()?, settings, limits).map(|Decision { outcome, method }| {
                match outcome {
                    Outcome::Win(rest) => {
                        (Outcome::Win(until_goal(&problem, played.chain(rest).collect())), method)
                    }
                    loss => (loss, method),
                }
            })
        };
        let found = found.map(|(outcome, method)| {
            let proof = match outcome {
                Outcome::Loss(loss) => Proof { solutions: Vec::new(), loss: Some(loss) },
                Outcome::Win(game) => Proof { solutions: vec![game], loss: None },
            };
            (part_certificate(problem, &self.given, proof), method)
        });
        certify(&whole, found, check, limits)
    }
}

fn part_certificate(problem: Arc<Problem>, given: &[Condition], proof: Proof) -> Certificate {
    let claim = Claim::Part { given: given.to_vec(), solved: proof.loss.is_none() };
    Certificate { problem, statement: Statement::Claim(claim), proof }
}

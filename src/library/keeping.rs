//! One line of a batch: its file name, and its answer from a certificate that was kept or afresh.

use std::path::PathBuf;

use sha2::{Digest, Sha256};

use super::messages::Call;
use super::{BatchLine, Listed, Reply, Report, Task};
use crate::certificate::Certificate;
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::prover::Options;
use crate::study::shelf::Shelf;

const MOST_LETTERS_OF_A_NAME: usize = 40;
const BYTES_OF_THE_DIGEST: usize = 8;

pub fn answer(
    task: Task,
    entry: &Listed,
    shelf: Option<&Shelf>,
    options: &Options,
) -> BatchLine<Reply> {
    let problem = entry.problem.as_ref().map_err(Error::clone);
    let name = problem.as_ref().ok().and_then(|it| it.name()).map(String::from);
    let stem = problem.as_ref().map_or(String::new(), |it| stem(task, it));
    let (mut file, mut resumed) = (None, false);
    let run = |problem| match task {
        Task::Review => entry.review(problem, options).map(Box::new).map(Reply::Review),
        _ => task.run(problem, options),
    };
    let answer = problem.and_then(|problem| {
        let Some(shelf) = shelf else { return run(problem) };
        if let Some((reply, kept)) = resume(task, problem, shelf, &stem, options)? {
            (file, resumed) = (Some(kept), true);
            return Ok(reply);
        }
        let reply = run(problem)?;
        let whole = reply.certificate().filter(|_| reply.stopped_by().is_none());
        file = whole.map(|it| shelf.store(&stem, it)).transpose()?;
        Ok(reply)
    });
    BatchLine { line: entry.line, name, stem, answer, file, resumed }
}

/// The harmless letters of the name, and a digest of the name, the question and the task.
fn stem(task: Task, problem: &Problem) -> String {
    let words = problem.name().unwrap_or_default().split(|c: char| !c.is_ascii_alphanumeric());
    let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    name.truncate(MOST_LETTERS_OF_A_NAME);
    let posed = serde_json::json!([format!("{task:?}"), problem.without_meta()]);
    let digest = Sha256::digest(posed.to_string());
    let digest: String =
        digest[..BYTES_OF_THE_DIGEST].iter().map(|it| format!("{it:02x}")).collect();
    format!("{}-{digest}", if name.is_empty() { "problem" } else { &name })
}

fn resume(
    task: Task,
    problem: &Problem,
    shelf: &Shelf,
    stem: &str,
    options: &Options,
) -> Result<Option<(Reply, PathBuf)>> {
    let job = options.start();
    let Some(file) = shelf.paths(stem, "cert").next().filter(|file| file.is_file()) else {
        return Ok(None);
    };
    let recalled = Certificate::open(&file, &job).and_then(|certificate| {
        certificate.verify(&job, None)?;
        task.recall(problem, certificate, &job)?
            .ok_or_else(|| Error::rejected(Call::AnotherProblem))
    });
    match recalled {
        Err(fault @ Error::Rejected(_)) => shelf.set_aside(stem, file, fault, &job).map(|()| None),
        recalled => Ok(Some((recalled?, file))),
    }
}

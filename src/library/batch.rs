//! Files with a problem on each line, read and solved as a stream.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, PoisonError, RwLock};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::ser::{Serialize, Serializer};

use super::report::displayed;
use super::resolve::within;
use super::{Setup, Source, solve};
use crate::error::{Error, Result, Stop};
use crate::game::Problem;
use crate::job::Job;
use crate::notation;
use crate::platform::{self, lock};
use crate::prover::{Answer, Options};
use crate::render::answer;

const MOST_MEBIBYTES_IN_A_LINE: u64 = 256;
/// A line of graph6 or a diagram names its problem, unless it is longer than this.
const LONGEST_NAME: usize = 200;
/// While one problem is slow, the other threads work this many lines ahead of it at most.
const MOST_WAITING_ANSWERS: usize = 1_024;

/// One line of a file of problems.
#[derive(Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Its number, from 1.
    pub line: usize,
    /// Its problem, or what is wrong with the line.
    pub problem: Result<Problem>,
}

impl Listed {
    /// The problem, named by its line number unless it has a name.
    ///
    /// # Errors
    /// What is wrong with the line.
    pub fn named(self) -> Result<Problem> {
        self.problem.map(|problem| match problem.name() {
            Some(_) => problem,
            None => problem.with_name(format!("line {}", self.line)),
        })
    }
}

/// What became of one line of a batch.
#[derive(Debug)]
#[non_exhaustive]
pub struct BatchLine {
    /// Its number, from 1.
    pub line: usize,
    /// The name of its problem.
    pub name: Option<String>,
    /// Its answer, or why it has none.
    pub answer: Result<Answer>,
}

/// Reads a problem from each line of the setup's file or text, as the iterator advances.
///
/// A line is problem JSON, JSON with a `problem`, graph6, or a diagram with `/` between its rows.
/// Blank lines are skipped, and the rest of the setup applies to each problem.
///
/// # Errors
/// If the source is neither [`Source::File`] nor [`Source::Text`], or the file cannot be opened.
pub fn read_each(
    setup: &Setup,
    options: &Options,
) -> Result<impl Iterator<Item = Listed> + Send + use<>> {
    let (input, path): (Box<dyn Read + Send>, _) = match &setup.source {
        Source::File(path) => (notation::open_file(path)?, path.clone()),
        Source::Text(text) => (Box::new(Cursor::new(text.clone())), PathBuf::new()),
        _ => return Err(Error::input("give a file with a problem on each line")),
    };
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let (mut input, job) = (Some(BufReader::new(decoded)), options.start());
    let setup = Setup { source: Source::Text(String::new()), ..setup.clone() };
    let lines = (1..).map_while(move |line| {
        let (mut bytes, most) = (Vec::new(), MOST_MEBIBYTES_IN_A_LINE << 20);
        let problem = match input.as_mut()?.take(most).read_until(b'\n', &mut bytes) {
            Ok(0) => return None,
            Ok(length) if (length as u64) < most => problem_in(&bytes, &setup, &job).transpose(),
            failure => {
                input = None;
                let long = format!("it is over the limit of {MOST_MEBIBYTES_IN_A_LINE} MiB");
                let unread = |cause| Error::file("read", &path, cause);
                Some(Err(failure.map_or_else(unread, |_| Error::input(long))))
            }
        };
        let placed = |problem: Result<_>| problem.map_err(within(&format!("line {line}")));
        Some(problem.map(|problem| Listed { line, problem: placed(problem) }))
    });
    Ok(lines.flatten())
}

/// `None` for a blank line.
fn problem_in(line: &[u8], setup: &Setup, job: &Job) -> Result<Option<Problem>> {
    let text = notation::decode_text(line)?;
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    let problem = Setup { source: Source::Text(text.into()), ..setup.clone() }.problem(None, job);
    let problem = problem.map_err(|fault| match fault {
        Error::Input(cause) => Error::input(cause.replace(" at line 1 column ", " at column ")),
        other => other,
    })?;
    let is_own_name = problem.name().is_none() && !text.contains('"') && text.len() <= LONGEST_NAME;
    Ok(Some(if is_own_name { problem.with_name(text) } else { problem }))
}

/// Solves the problems side by side, each on one thread, and hands `take` the answers in order.
///
/// The limits are for each problem, and `options.threads` is the number that run at once. It ends
/// early if `take` breaks or the monitor cancels.
///
/// # Errors
/// If the options are wrong. What is wrong with a problem is in its line.
pub fn solve_each(
    problems: impl Iterator<Item = Listed> + Send,
    options: &Options,
    take: impl FnMut(BatchLine) -> ControlFlow<()> + Send,
) -> Result<()> {
    options.settings()?;
    let (workers, monitor) = (options.start().threads(), options.monitor.branch());
    let options = Options { threads: Some(1), monitor, ..options.clone() };
    let (problems, company) = (Mutex::new(problems.fuse().enumerate()), RwLock::new(()));
    let (outbox, has_room) = (Mutex::new((0, BTreeMap::new(), take)), Condvar::new());
    let work = || {
        while !options.monitor.is_cancelled() {
            let Some((place, Listed { line, problem })) = lock(&problems).next() else { break };
            let name = problem.as_ref().ok().and_then(|problem| problem.name()).map(String::from);
            let answer =
                problem.and_then(|problem| solve_among(&problem, &options, workers, &company));
            let mut outbox = lock(&outbox);
            let (next, waiting, take) = &mut *outbox;
            waiting.insert(place, BatchLine { line, name, answer });
            while let Some(answered) = waiting.remove(next) {
                *next += 1;
                if !options.monitor.is_cancelled() && take(answered).is_break() {
                    options.monitor.cancel();
                }
            }
            has_room.notify_all();
            drop(
                has_room
                    .wait_while(outbox, |(_, waiting, _)| waiting.len() >= MOST_WAITING_ANSWERS),
            );
        }
    };
    platform::with_threads(|threads| {
        for _ in 1..workers {
            threads.start(work);
        }
        work();
    });
    Ok(())
}

/// Memory is measured for the whole process, so a problem that runs out of it is tried again alone.
fn solve_among(
    problem: &Problem,
    options: &Options,
    workers: usize,
    company: &RwLock<()>,
) -> Result<Answer> {
    let beside_others = company.read().unwrap_or_else(PoisonError::into_inner);
    let answer = solve(problem, options)?;
    drop(beside_others);
    if workers == 1 || answer.stopped_by() != Some(&Stop::Memory) {
        return Ok(answer);
    }
    let _alone = company.write().unwrap_or_else(PoisonError::into_inner);
    solve(problem, options)
}

displayed!(BatchLine, |it| answer::batch_line(it.line, it.name.as_deref(), it.answer.as_ref()));

/// The line of `solve` with `line` and `name`, or else with `error`.
impl Serialize for BatchLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Json<'a> {
            line: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a str>,
            #[serde(flatten)]
            answer: Option<&'a Answer>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
        }
        let (answer, error) = (self.answer.as_ref().ok(), self.answer.as_ref().err());
        let (name, error) = (self.name.as_deref(), error.map(ToString::to_string));
        Json { line: self.line, name, answer, error }.serialize(serializer)
    }
}

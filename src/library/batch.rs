//! Many problems, solved side by side as a stream.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError, RwLock};

use serde::ser::{Serialize, Serializer};

use super::report::displayed;
use super::{Listed, solve};
use crate::error::{Result, Stop};
use crate::game::Problem;
use crate::platform::{self, lock};
use crate::prover::{Answer, Options};
use crate::render::answer;

/// While one problem is slow, the other threads work this many lines ahead of it at most.
const MOST_WAITING_ANSWERS: usize = 1_024;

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

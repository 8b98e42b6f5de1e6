//! One task for many problems, which are worked on side by side as a stream.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, PoisonError, RwLock};

use serde::ser::{Serialize, Serializer};

use super::messages::Call;
use super::report::show;
use super::{Listed, Reply, Report, Task, keeping};
use crate::error::{Error, Result, Stop};
use crate::platform::{self, lock};
use crate::prover::{Answer, Options};
use crate::render::answer;
use crate::study::shelf::Shelf;

/// While one problem is slow, the other threads work this many lines ahead of it at most.
const MOST_WAITING_ANSWERS: usize = 1_024;

/// What became of one line of a batch.
#[derive(Debug)]
#[non_exhaustive]
pub struct BatchLine<R = Answer> {
    /// Its number, from 1.
    pub line: usize,
    /// The name of its problem.
    pub name: Option<String>,
    /// A file name for it, without folder or extension. Another problem or task has another.
    pub stem: String,
    /// Its answer, or why it has none.
    pub answer: Result<R>,
    /// The file that holds its certificate or its formula.
    pub file: Option<PathBuf>,
    /// Whether the answer is that of a certificate which was already there.
    pub resumed: bool,
}

/// Does the task for the problems side by side, each on one thread, and hands `take` the answers in
/// order, each as soon as it and those before it are there.
///
/// With a folder of `certificates` it keeps each one there, and resumes from those that it finds and
/// accepts. The limits are for each problem, and `options.threads` is the number that run at once.
/// It ends early if `take` breaks or the monitor cancels.
///
/// # Errors
/// If the options are wrong, or the folder cannot be written or has nothing to keep. What is wrong
/// with a problem is in its line.
pub fn batch(
    task: Task,
    problems: impl Iterator<Item = Listed> + Send,
    certificates: Option<&Path>,
    options: &Options,
    take: impl FnMut(BatchLine<Reply>) -> ControlFlow<()> + Send,
) -> Result<()> {
    options.settings()?;
    if certificates.is_some() && !task.is_certified() {
        return Err(Error::input(Call::NothingToKeep));
    }
    let shelf = certificates.map(Shelf::open).transpose()?;
    let (workers, monitor) = (options.start().threads(), options.monitor.branch());
    let options = Options { threads: Some(1), monitor, ..options.clone() };
    let (problems, company) = (Mutex::new(problems.fuse().enumerate()), RwLock::new(()));
    // Memory is measured for the whole process, so a problem that runs out of it is tried again alone.
    let answer = |entry: &Listed| {
        let beside_others = company.read().unwrap_or_else(PoisonError::into_inner);
        let line = keeping::answer(task, entry, shelf.as_ref(), &options);
        drop(beside_others);
        if workers == 1 || line.stopped_by() != Some(&Stop::Memory) {
            return line;
        }
        let _alone = company.write().unwrap_or_else(PoisonError::into_inner);
        keeping::answer(task, entry, shelf.as_ref(), &options)
    };
    let (outbox, has_room) = (Mutex::new((0, BTreeMap::new(), take)), Condvar::new());
    let work = || {
        while !options.monitor.is_cancelled() {
            let Some((place, entry)) = lock(&problems).next() else { break };
            let line = answer(&entry);
            let mut outbox = lock(&outbox);
            let (next, waiting, take) = &mut *outbox;
            waiting.insert(place, line);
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

/// A [`batch`] of [`Task::Solve`], whose lines hold the [`Answer`] itself.
///
/// # Errors
/// Those of [`batch`].
pub fn solve_each(
    problems: impl Iterator<Item = Listed> + Send,
    options: &Options,
    mut take: impl FnMut(BatchLine) -> ControlFlow<()> + Send,
) -> Result<()> {
    batch(Task::Solve, problems, None, options, |answered| {
        let BatchLine { line, name, stem, answer, file, resumed } = answered;
        let answer = answer.map(|reply| match reply {
            Reply::Answer(answer) => answer,
            _ => unreachable!("the task is to solve"),
        });
        take(BatchLine { line, name, stem, answer, file, resumed })
    })
}

impl<R: Report> BatchLine<R> {
    /// The limit that left the line unknown or incomplete, if one did.
    pub fn stopped_by(&self) -> Option<&Stop> {
        match &self.answer {
            Ok(answer) => answer.stopped_by(),
            Err(Error::Stopped(stop)) => Some(stop),
            Err(_) => None,
        }
    }

    fn titled(&self, text: impl FnOnce(&R) -> String) -> String {
        answer::batch_line(self.line, self.name.as_deref(), self.answer.as_ref().map(text))
    }
}

impl fmt::Display for BatchLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(out, &self.titled(answer::in_brief))
    }
}

impl fmt::Display for BatchLine<Reply> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.titled(|reply| match reply {
            Reply::Answer(answer) => answer::in_brief(answer),
            other => format!("\n{other:#}\n"),
        });
        show(out, &text)
    }
}

/// The task's own JSON with `line` and `name`, or else with `error`.
impl<R: Serialize> Serialize for BatchLine<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Json<'a, R> {
            line: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a str>,
            #[serde(flatten)]
            answer: Option<&'a R>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<String>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            resumed: bool,
        }
        let (answer, error) = (self.answer.as_ref().ok(), self.answer.as_ref().err());
        let (name, error) = (self.name.as_deref(), error.map(ToString::to_string));
        let file = self.file.as_ref().map(|file| file.display().to_string());
        Json { line: self.line, name, answer, error, file, resumed: self.resumed }
            .serialize(serializer)
    }
}

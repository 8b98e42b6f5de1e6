//! `--batch`, for every command that has it.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use pegsat::{BatchLine, Reply, Task};

use super::position::PositionArgs;
use super::session::Session;
use super::{Result, Status, output, target};

#[derive(clap::Args)]
pub struct BatchFlag {
    /// Answer for the problem on each line of this file, or of standard input for -, as it arrives
    /// and on all cores; the limits are for each problem
    #[arg(long, value_name = "FILE", help_heading = "Position")]
    #[arg(conflicts_with_all = ["file", "diagram", "block", "edges", "graph6"])]
    batch: Option<PathBuf>,
}

/// A batch that is about to run.
pub struct Batch<'a> {
    position: PositionArgs,
    session: &'a Session,
}

impl BatchFlag {
    /// `None` unless the flag is given.
    pub fn of<'a>(&self, position: &PositionArgs, session: &'a Session) -> Option<Batch<'a>> {
        let mut position = position.clone();
        position.start.file = Some(self.batch.clone()?);
        Some(Batch { position, session })
    }
}

impl Batch<'_> {
    /// Prints each line, once `judge` has seen it. The status is the worst of them all.
    pub fn run(
        &self,
        task: Task,
        certificates: Option<&Path>,
        mut judge: impl FnMut(&mut BatchLine<Reply>) -> Status + Send,
    ) -> Result<Status> {
        target::keep_apart(self.position.files(), [])?;
        let (mut worst, mut written, mut lines) = (Status::Answered, Ok(()), 0);
        let take = |mut line: BatchLine<Reply>| {
            let judged = judge(&mut line);
            worst = worst
                .or_worse(judged)
                .or_worse(line.answer.as_ref().map_or_else(Status::after, Status::of));
            lines += 1;
            written = if output::wants_json() {
                output::json(&line)
            } else {
                output::text(&format!("{line:#}"))
            };
            if written.is_err() || output::is_closed() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let options = self.session.for_each();
        let problems = pegsat::read_each(&self.position.setup()?, options)?;
        pegsat::batch(task, problems, certificates, options, take)?;
        if lines == 0 {
            output::warn("the batch has no problem in it");
        }
        written.map(|()| worst)
    }
}

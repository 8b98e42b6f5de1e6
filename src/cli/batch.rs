//! `pegsat solve --batch`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use pegsat::{BatchLine, Setup};

use super::limit_flags::Session;
use super::{Result, Status, output};

/// A defect comes before a bad line, and that before an unknown verdict.
const BY_URGENCY: [Status; 3] = [Status::Rejected, Status::BadInput, Status::Unknown];

pub fn run(setup: &Setup, session: &Session, json: bool) -> Result<Status> {
    let (mut met, mut written) = (HashSet::new(), Ok(()));
    let take = |line: BatchLine| {
        met.insert(line.answer.as_ref().map_or_else(Status::after, Status::of));
        written = if json { output::json(&line) } else { output::text(&format!("{line:#}")) };
        if written.is_err() || output::is_closed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    pegsat::solve_each(pegsat::read_each(setup, session.for_each())?, session.for_each(), take)?;
    written.map(|()| BY_URGENCY.into_iter().find(|it| met.contains(it)).unwrap_or(Status::Answered))
}

//! `pegsat solve --batch`.

use std::ops::ControlFlow;

use pegsat::{BatchLine, Setup};

use super::limit_flags::Session;
use super::{Result, Status, output};

/// A defect comes before a bad line, and that before an unknown verdict.
const BY_URGENCY: [Status; 3] = [Status::Rejected, Status::BadInput, Status::Unknown];

pub fn run(setup: &Setup, session: &Session, json: bool) -> Result<Status> {
    let (mut has_met, mut written) = (BY_URGENCY.map(|_| false), Ok(()));
    let take = |line: BatchLine| {
        let status = line.answer.as_ref().map_or_else(Status::after, Status::of);
        has_met
            .iter_mut()
            .zip(BY_URGENCY)
            .for_each(|(has_met, urgent)| *has_met |= status == urgent);
        written = if json { output::json(&line) } else { output::text(&format!("{line:#}")) };
        if written.is_err() || output::is_closed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    pegsat::solve_each(pegsat::read_each(setup, session.for_each())?, session.for_each(), take)?;
    let met = BY_URGENCY.into_iter().zip(has_met).find(|&(_, has_met)| has_met);
    written.map(|()| met.map_or(Status::Answered, |(status, _)| status))
}

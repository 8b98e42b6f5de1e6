//! `pegsat analyze order`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::cli::position::PositionArgs;
use crate::cli::{Status, loading, output, progress};
use crate::error::{Error, Result};
use crate::job::Job;
use crate::notation;
use crate::render::puzzles;
use crate::study::analyze;

pub fn run(position: &PositionArgs, json: bool, limits: &Job) -> Result<Status> {
    let position = position.clone();
    let problems = loading::watched(limits, move |limits| {
        let missing = || Error::Input("give a file with a problem or a design on each line".into());
        let bytes = position.read(limits)?.ok_or_else(missing)?;
        let text = notation::decode_text(&bytes)?;
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let read = |(line, number): (&str, usize)| {
            let place = format!("line {number}");
            match position.load_from(Some(problem_in(line, &place)?.as_bytes()), limits) {
                Ok(problem) if problem.name().is_none() => Ok(problem.with_name(place)),
                Err(Error::Input(cause)) => Err(Error::Input(format!("{place}: {cause}"))),
                other => other,
            }
        };
        lines.map(read).collect()
    });
    let problems = output::unknown_as_json(problems, json)?;
    let ranked = progress::during(limits, || analyze::order(problems, limits))?;
    if json {
        ranked.iter().try_for_each(output::json)?;
    } else {
        output::text(&puzzles::order(&ranked))?;
    }
    let is_whole = ranked.iter().all(|puzzle| puzzle.difficulty.is_some());
    Ok(if is_whole { Status::Answered } else { Status::Unknown })
}

/// The `problem` of a line that has one, as those of `design` and `order` do, or else the line.
fn problem_in<'a>(line: &'a str, place: &str) -> Result<&'a str> {
    let fault = |_| Error::Input(format!("{place}: it is not one JSON object"));
    let keys: BTreeMap<String, &RawValue> = serde_json::from_str(line).map_err(fault)?;
    match keys.get("problem").map_or(line, |problem| problem.get()) {
        "null" => Err(Error::Input(format!("{place}: its `problem` is null"))),
        problem => Ok(problem),
    }
}

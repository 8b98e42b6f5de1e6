//! Problem JSON, alone or with its solution, and goal JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::messages::Unreadable;
use crate::error::{Error, Result};
use crate::game::{Goal, MAX_CELLS, Problem, json};

/// What `design`, `army`, `check` and others print, besides any other keys.
#[derive(Deserialize)]
struct Solved {
    problem: Option<Problem>,
}

/// `None` if the text is not a JSON object.
pub fn read_problem(text: &str) -> Option<Result<Problem>> {
    // An array in C begins with a brace too, but its first item is no key.
    let first = text.trim_start().strip_prefix('{')?.trim_start();
    let is_array = first.starts_with(['{', '-', '0', '1'])
        || first.starts_with('"') && !text.contains(':') && text.contains('}');
    (!is_array).then(|| {
        parse(text).or_else(|fault| match keys(text).is_some_and(|keys| is_solved(&keys)) {
            true => {
                parse::<Solved>(text)?.problem.ok_or_else(|| Error::input(Unreadable::NullProblem))
            }
            false => Err(fault),
        })
    })
}

/// `None` unless the text is a JSON object other than a problem.
pub fn read_goal(text: &str) -> Option<Result<Goal>> {
    let keys = keys(text)?;
    if keys.contains_key("pegs") || is_solved(&keys) {
        None
    } else if keys.len() == 1 {
        Some(parse(text))
    } else {
        Some(Err(Error::input(Unreadable::GoalKeys)))
    }
}

/// Those of the object that the text begins with.
fn keys(text: &str) -> Option<BTreeMap<String, IgnoredAny>> {
    BTreeMap::deserialize(&mut serde_json::Deserializer::from_str(text)).ok()
}

fn is_solved(keys: &BTreeMap<String, IgnoredAny>) -> bool {
    keys.contains_key("problem")
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    // A cell takes eight times the room in memory that it can take in the text.
    if text.len() > 12 * MAX_CELLS && text.matches('[').count() > 4 * MAX_CELLS {
        return Err(Error::input(Unreadable::TooManyCells { most: MAX_CELLS }));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = T::deserialize(json::Strict(&mut parser));
    value.and_then(|value| parser.end().map(|()| value)).map_err(|cause| json::fault(&cause))
}

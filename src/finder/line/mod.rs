//! Pegs in one line, in linear time.

use super::Outcome;
use crate::error::Result;
use crate::game::{Jump, Problem, Question};
use crate::limits::Limits;

pub fn decide(_: &Question, _: &Limits) -> Result<Option<Outcome>> {
    Ok(None)
}

pub fn fewest(_: &Problem, _: &Limits) -> Result<Option<Vec<Jump>>> {
    Ok(None)
}

pub fn explain(_: &Problem) -> Option<String> {
    None
}

//! Wins for large compact shapes: purges first, then the prover on what is left.

use super::Settings;
use crate::error::Result;
use crate::game::{Jump, Question};
use crate::limits::Limits;

pub fn by_box(_: &Question, _: &Settings, _: &Limits) -> Result<Option<Vec<Jump>>> {
    Ok(None)
}

pub fn by_peeling(_: &Question, _: &Settings, _: &Limits) -> Result<Option<Vec<Jump>>> {
    Ok(None)
}

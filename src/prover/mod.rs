//! Problem in, certificate out.

mod construction;

use crate::error::{Error, Result};
use crate::finder::Outcome;
use crate::game::Question;
use crate::limits::Limits;
use crate::solver::Solver;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub solver: Solver,
    pub seed: u64,
    pub peels: bool,
}

pub struct Decision {
    pub outcome: Outcome,
}

pub fn decide(_: &Question, _: &Settings, _: &Limits) -> Result<Decision> {
    Err(Error::gave_up("not built yet"))
}

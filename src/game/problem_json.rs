//! Problem JSON as it is read, before validation.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Cell, Goal, Lattice, Problem};
use crate::error::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a problem: an object with a list of `pegs`")]
pub struct ProblemJson {
    name: Option<String>,
    #[serde(default)]
    lattice: Lattice,
    holes: Option<Vec<Cell>>,
    pegs: Vec<Cell>,
    #[serde(default)]
    goal: Goal,
    max_jumps: Option<usize>,
    meta: Option<Box<RawValue>>,
}

impl TryFrom<ProblemJson> for Problem {
    type Error = Error;

    fn try_from(json: ProblemJson) -> Result<Self> {
        let problem = Self::new(json.lattice, json.holes, json.pegs)?.with_goal(json.goal)?;
        // A problem must fit on one line, and in JSON a raw line break is only ever white space.
        let on_one_line = |meta: Box<RawValue>| {
            RawValue::from_string(meta.get().replace(['\r', '\n'], " "))
                .map_err(|cause| Error::Input(format!("meta: {cause}")))
        };
        let meta = json.meta.map(on_one_line).transpose()?;
        Ok(Self { name: json.name, max_jumps: json.max_jumps, meta, ..problem })
    }
}

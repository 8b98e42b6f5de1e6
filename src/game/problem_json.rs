//! Problem JSON as it is read, before validation.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Cell, Goal, Lattice, Problem};
use crate::error::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a problem: an object with a list of `pegs`")]
pub struct ProblemJson {
    name: Option<String>,
    #[serde(default, deserialize_with = "present")]
    lattice: Option<Lattice>,
    holes: Option<Vec<Cell>>,
    lines: Option<Vec<Vec<Cell>>>,
    edges: Option<Vec<Vec<Cell>>>,
    pegs: Vec<Cell>,
    #[serde(default)]
    goal: Goal,
    max_jumps: Option<usize>,
    meta: Option<Box<RawValue>>,
}

impl TryFrom<ProblemJson> for Problem {
    type Error = Error;

    fn try_from(json: ProblemJson) -> Result<Self> {
        let refuse = |cause: &str| Err(Error::input(cause));
        let position = match (json.lattice, json.holes, json.lines, json.edges) {
            (lattice, holes, None, None) => {
                Self::new(lattice.unwrap_or_default(), holes, json.pegs)
            }
            (_, _, Some(_), Some(_)) => refuse("edges: a board has `lines` or `edges`, not both"),
            (Some(_), ..) => refuse("lattice: a board with `lines` or `edges` has no lattice"),
            (_, None, ..) => refuse("holes: a board with `lines` or `edges` must list its holes"),
            (_, Some(holes), Some(lines), _) => {
                Self::on_lines(holes, &tuples("lines", lines)?, json.pegs)
            }
            (_, Some(holes), _, Some(edges)) => {
                Self::on_graph(holes, &tuples("edges", edges)?, json.pegs)
            }
        };
        let problem = position?.with_goal(json.goal)?;
        // A problem must fit on one line, and in JSON a raw line break is only ever white space.
        let on_one_line = |meta: Box<RawValue>| {
            RawValue::from_string(meta.get().replace(['\r', '\n'], " "))
                .map_err(|cause| Error::input(format!("meta: {cause}")))
        };
        let meta = json.meta.map(on_one_line).transpose()?;
        Ok(Self { name: json.name, max_jumps: json.max_jumps, meta, ..problem })
    }
}

/// Unlike the default for an `Option`, this refuses `null`.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Lattice>, D::Error> {
    Lattice::deserialize(deserializer).map(Some)
}

fn tuples<const N: usize>(place: &str, lists: Vec<Vec<Cell>>) -> Result<Vec<[Cell; N]>> {
    let tuple = |(index, cells): (usize, Vec<Cell>)| {
        let count = cells.len();
        let wrong = |_| Error::input(format!("{place}[{index}]: it has {count} holes, not {N}"));
        cells.try_into().map_err(wrong)
    };
    lists.into_iter().enumerate().map(tuple).collect()
}

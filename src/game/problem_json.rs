//! Problem JSON as it is read, before validation.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::messages::{Invalid, Key};
use super::{Cell, Goal, Lattice, Mark, Problem, json};
use crate::error::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a problem: an object with a list of `pegs`")]
struct ProblemJson {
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
    max_moves: Option<usize>,
    final_sweep: Option<usize>,
    marked: Option<Vec<Mark>>,
    moving: Option<Cell>,
    swept: Option<usize>,
    meta: Option<Box<RawValue>>,
}

impl<'de> Deserialize<'de> for Problem {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Self::from_json(ProblemJson::deserialize(reader)?).map_err(json::raise)
    }
}

impl Problem {
    #[expect(clippy::disallowed_methods, reason = "the format lets these keys be left out")]
    fn from_json(json: ProblemJson) -> Result<Self> {
        let refuse = |cause: Invalid| Err(Error::input(cause));
        let position = match (json.lattice, json.holes, json.lines, json.edges) {
            (lattice, holes, None, None) => {
                Self::new(lattice.unwrap_or_default(), holes, json.pegs)
            }
            (_, _, Some(_), Some(_)) => refuse(Invalid::LinesAndEdges),
            (Some(_), ..) => refuse(Invalid::ListedLattice),
            (_, None, ..) => refuse(Invalid::HolesMissing),
            (_, Some(holes), Some(lines), _) => {
                Self::on_lines(holes, &tuples("lines", lines)?, json.pegs)
            }
            (_, Some(holes), _, Some(edges)) => {
                Self::on_graph(holes, &tuples("edges", edges)?, json.pegs)
            }
        };
        let problem = position?.with_goal(json.goal)?;
        let problem =
            problem.with_max_moves(json.max_moves).with_marked(json.marked.unwrap_or_default())?;
        let problem = problem.with_final_sweep(json.final_sweep.unwrap_or(0))?;
        let problem = problem.with_moving(json.moving)?.with_swept(json.swept.unwrap_or(0))?;
        // A problem must fit on one line, and in JSON a raw line break is only ever white space.
        let on_one_line = |meta: Box<RawValue>| {
            RawValue::from_string(meta.get().replace(['\r', '\n'], " "))
                .map_err(|cause| json::fault(&cause))
        };
        let meta = json.meta.map(on_one_line).transpose()?;
        Ok(Self { name: json.name, max_jumps: json.max_jumps, meta, ..problem })
    }
}

/// Unlike the default for an `Option`, this refuses `null`.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Lattice>, D::Error> {
    Lattice::deserialize(deserializer).map(Some)
}

fn tuples<const N: usize>(list: &'static str, lists: Vec<Vec<Cell>>) -> Result<Vec<[Cell; N]>> {
    let tuple = |(index, cells): (usize, Vec<Cell>)| {
        let count = cells.len();
        let wrong = |_| {
            Error::input(Invalid::TupleSize {
                key: Key { list, index: Some(index) },
                count,
                wanted: N,
            })
        };
        cells.try_into().map_err(wrong)
    };
    lists.into_iter().enumerate().map(tuple).collect()
}

//! A problem: a board, its pegs and a goal, validated once.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::problem_json::ProblemJson;
use super::{Cell, Lattice, MAX_COORDINATE};
use crate::error::{Error, Result};

/// The most cells in any list of a problem, and in a window.
pub const MAX_CELLS: usize = 5_000_000;

/// What counts as winning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// At most this many pegs remain, anywhere.
    AtMost(usize),
    /// Pegs stand on these cells and on no others.
    Exactly(Vec<Cell>),
    /// Pegs stand on these cells; others may remain.
    Cover(Vec<Cell>),
}

impl Default for Goal {
    fn default() -> Self {
        Self::AtMost(1)
    }
}

impl Goal {
    /// The cells that must hold a peg at the end.
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::AtMost(_) => &[],
            Self::Exactly(cells) | Self::Cover(cells) => cells,
        }
    }
}

/// Pegs on a board, and a goal. Its cells are kept in reading order.
///
/// It serializes as problem JSON. Two problems are equal when they pose the same question,
/// whatever their `name` and `meta`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ProblemJson")]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    pub(super) lattice: Lattice,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) holes: Option<Vec<Cell>>,
    pub(super) pegs: Vec<Cell>,
    pub(super) goal: Goal,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_jumps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) meta: Option<Box<RawValue>>,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        (self.lattice, self.max_jumps) == (other.lattice, other.max_jumps)
            && (&self.holes, &self.pegs, &self.goal) == (&other.holes, &other.pegs, &other.goal)
    }
}

impl Eq for Problem {}

impl Problem {
    /// Reduce `pegs` to one peg, on the board of `holes` or, without them, on the whole lattice.
    ///
    /// # Errors
    /// If there is no peg, a cell is repeated or off the board, or dimensions are mixed.
    pub fn new(lattice: Lattice, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Result<Self> {
        let Some(dimensions) = pegs.first().map(Cell::dimensions) else {
            return Err(Error::Input("pegs: there must be at least one peg".into()));
        };
        if lattice == Lattice::Triangular && dimensions != 2 {
            let cause = format!("lattice: triangular cells have 2 coordinates, not {dimensions}");
            return Err(Error::Input(cause));
        }
        let holes = holes.map(|holes| validated("holes", holes, dimensions, None)).transpose()?;
        let pegs = validated("pegs", pegs, dimensions, holes.as_deref())?;
        let goal = Goal::default();
        Ok(Self { name: None, lattice, holes, pegs, goal, max_jumps: None, meta: None })
    }

    /// The same position with another goal.
    ///
    /// # Errors
    /// If the goal asks for no peg, or names a cell twice or off the board.
    pub fn with_goal(mut self, goal: Goal) -> Result<Self> {
        if goal.cells().is_empty() && !matches!(goal, Goal::AtMost(1..)) {
            return Err(Error::Input("goal: it must allow at least one peg".into()));
        }
        let on_board = |place, cells| validated(place, cells, self.dimensions(), self.holes());
        self.goal = match goal {
            Goal::AtMost(count) => Goal::AtMost(count),
            Goal::Exactly(cells) => Goal::Exactly(on_board("goal.exactly", cells)?),
            Goal::Cover(cells) => Goal::Cover(on_board("goal.cover", cells)?),
        };
        Ok(self)
    }

    /// The same problem with a bound on the number of jumps, or with none.
    #[must_use]
    pub fn with_max_jumps(self, max_jumps: Option<usize>) -> Self {
        Self { max_jumps, ..self }
    }

    /// The same problem under a name, which is carried along and never interpreted.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The directions in which pegs jump.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Every cell of a finite board; `None` for the unbounded one.
    pub fn holes(&self) -> Option<&[Cell]> {
        self.holes.as_deref()
    }

    /// The starting pegs.
    pub fn pegs(&self) -> &[Cell] {
        &self.pegs
    }

    /// What counts as winning.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The bound on the number of jumps.
    pub fn max_jumps(&self) -> Option<usize> {
        self.max_jumps
    }

    /// The number of coordinates in each cell.
    pub fn dimensions(&self) -> usize {
        self.pegs[0].dimensions()
    }

    pub(crate) fn directions(&self) -> Vec<Cell> {
        self.lattice.directions(self.dimensions())
    }

    pub(crate) fn has_hole(&self, cell: Cell) -> bool {
        cell.dimensions() == self.dimensions()
            && self.holes().is_none_or(|holes| holes.binary_search(&cell).is_ok())
    }

    pub(crate) fn has_peg(&self, cell: Cell) -> bool {
        self.pegs.binary_search(&cell).is_ok()
    }
}

/// The cells in reading order, or the first fault among them.
fn validated(
    place: &str,
    mut cells: Vec<Cell>,
    dimensions: usize,
    board: Option<&[Cell]>,
) -> Result<Vec<Cell>> {
    if cells.len() > MAX_CELLS {
        return Err(Error::Input(format!("{place}: over the limit of {MAX_CELLS} cells")));
    }
    for (index, cell) in cells.iter().enumerate() {
        let fault = if cell.dimensions() != dimensions {
            format!("has {} coordinates, but the first peg has {dimensions}", cell.dimensions())
        } else if !cell.is_within(MAX_COORDINATE) {
            "has a coordinate beyond ±10^9".to_owned()
        } else if board.is_some_and(|board| board.binary_search(cell).is_err()) {
            "is off the board".to_owned()
        } else {
            continue;
        };
        return Err(Error::Input(format!("{place}[{index}]: {cell:?} {fault}")));
    }
    cells.sort_unstable();
    match cells.iter().dedup_with_count().find(|(count, _)| *count > 1) {
        Some((_, cell)) => Err(Error::Input(format!("{place}: {cell:?} is listed twice"))),
        None => Ok(cells),
    }
}

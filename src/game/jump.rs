//! Jumps.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Cell;

/// A peg leaps over its neighbour, which is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Jump {
    /// Where the peg starts.
    pub from: Cell,
    /// Stated exactly where the board has no lattice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    over: Option<Cell>,
    /// Where the peg lands.
    pub to: Cell,
}

impl Jump {
    /// The jump between two cells of a lattice, legal or not.
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, over: None, to }
    }

    /// The jump along a line of a board that lists its lines or its edges, legal or not.
    pub fn along(from: Cell, over: Cell, to: Cell) -> Self {
        Self { from, over: Some(over), to }
    }

    /// The cell whose peg is removed. On a lattice it lies midway.
    #[expect(clippy::disallowed_methods, reason = "only a listed line names its middle")]
    pub fn over(&self) -> Cell {
        let midway = |axis| self.from.along(axis).midpoint(self.to.along(axis));
        self.over.unwrap_or_else(|| Cell::from_fn(self.from.dimensions(), midway))
    }

    pub(crate) fn towards(from: Cell, direction: Cell) -> Self {
        Self::new(from, from.plus(direction.times(2)))
    }

    /// Whether it states the cell that it passes over.
    pub(crate) fn is_listed(&self) -> bool {
        self.over.is_some()
    }

    /// The jump along the same line from its other end.
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The jump among the images of its cells, if they all have one.
    pub(crate) fn mapped(self, image: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let over = match self.over {
            Some(cell) => Some(image(cell)?),
            None => None,
        };
        Some(Self { from: image(self.from)?, over, to: image(self.to)? })
    }

    pub(crate) fn cells(&self) -> [Cell; 3] {
        [self.from, self.over(), self.to]
    }
}

/// `d2-d4` on a lattice. Elsewhere the peg that is taken follows an `x`, as in `(0)x(1)-(2)`.
impl fmt::Display for Jump {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.over {
            None => write!(out, "{}-{}", self.from, self.to),
            Some(over) => write!(out, "{}x{over}-{}", self.from, self.to),
        }
    }
}

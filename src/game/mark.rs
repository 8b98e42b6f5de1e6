//! What a game must do on its way to the goal: keep its marked pegs, and end in a sweep.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::messages::{Invalid, Item, Key};
use super::{Cell, Goal, MAX_CELLS, MAX_COORDINATE, Problem};
use crate::error::{Error, Result};

/// A peg that is never jumped over, and that ends on a given cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mark {
    /// Where the peg starts.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
}

impl Mark {
    /// The peg that starts on `from` ends on `to`.
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }
}

impl Problem {
    /// The same problem, in which the last move has at least this many jumps.
    ///
    /// # Errors
    /// If `jumps` is above 0, and the goal is neither one peg nor an exact position.
    pub fn with_final_sweep(self, jumps: usize) -> Result<Self> {
        Self { final_sweep: jumps, ..self }.at_rest_unless_counted().with_fixed_length()
    }

    /// The same problem with these marked pegs, and no others.
    ///
    /// # Errors
    /// If a mark is on no peg or leads off the board, two share a start or an end, or the goal is
    /// neither one peg nor an exact position.
    pub fn with_marked(self, mut marked: Vec<Mark>) -> Result<Self> {
        let whole = Key { list: "marked", index: None };
        for (index, &Mark { from, to }) in marked.iter().enumerate() {
            let item = |cell| Item(Key { index: Some(index), ..whole }, cell);
            if !self.has_peg(from) {
                return Err(Error::input(Invalid::NoPegThere { item: item(from) }));
            } else if !self.has_hole(to) || !to.is_within(MAX_COORDINATE) {
                return Err(Error::input(Invalid::OffBoard { item: item(to) }));
            }
        }
        let twice = |end: fn(&Mark) -> Cell| marked.iter().map(end).duplicates().next();
        if let Some(cell) = twice(|mark| mark.from).or_else(|| twice(|mark| mark.to)) {
            return Err(Error::input(Invalid::ListedTwice { item: Item(whole, cell) }));
        }
        // Play changes only `from`, so this order lasts.
        marked.sort_unstable_by_key(|mark| mark.to);
        Self { marked, ..self }.with_fixed_length()
    }

    /// The same problem, in which the moving peg has made this many jumps of its move.
    pub(crate) fn with_swept(self, swept: usize) -> Result<Self> {
        if swept > 0 && (self.final_sweep == 0 || self.moving.is_none()) {
            return Err(Error::input(Invalid::SweptInVain));
        } else if swept > MAX_CELLS {
            return Err(Error::input(Invalid::TooManyLines { list: "swept", most: MAX_CELLS }));
        }
        Ok(Self { swept, ..self })
    }

    /// The least number of jumps in the last move; 0 if it may have any.
    pub fn final_sweep(&self) -> usize {
        self.final_sweep
    }

    /// Under a final sweep, the jumps that the [moving](Problem::moving) peg has made in its move.
    pub fn swept(&self) -> usize {
        self.swept
    }

    /// The marked pegs, in reading order of the cells on which they end.
    pub fn marked(&self) -> &[Mark] {
        &self.marked
    }

    /// Whether it has no final sweep and no marked peg.
    pub(crate) fn is_plain(&self) -> bool {
        self.final_sweep == 0 && self.marked.is_empty()
    }

    /// The same problem with no final sweep and no marked peg.
    pub(crate) fn plain(&self) -> Self {
        Self { final_sweep: 0, marked: Vec::new(), ..self.clone() }.at_rest_unless_counted()
    }

    /// Whether it matters where one move ends and the next begins.
    pub(crate) fn counts_moves(&self) -> bool {
        self.max_moves.is_some() || self.final_sweep > 0
    }

    /// Whether the pegs that stand are all that matters about a game so far.
    pub(crate) fn is_positional(&self) -> bool {
        self.is_plain() && self.max_moves.is_none()
    }

    /// Forgets as much of the move in progress as no rule asks about.
    pub(super) fn at_rest_unless_counted(self) -> Self {
        let moving = self.moving.filter(|_| self.counts_moves());
        let swept = if self.final_sweep > 0 && moving.is_some() { self.swept } else { 0 };
        Self { moving, swept, ..self }
    }

    /// A final sweep and a marked peg are about the end of a game, so that must be a fixed jump.
    pub(super) fn with_fixed_length(self) -> Result<Self> {
        if self.is_plain() || matches!(self.goal, Goal::AtMost(1) | Goal::Exactly(_)) {
            return Ok(self);
        }
        let key = if self.final_sweep > 0 { "final_sweep" } else { "marked" };
        Err(Error::input(Invalid::OpenEnded { key }))
    }
}

//! How an output writes cells. The board alone decides, since it is shown before any game is known.

use std::iter::once;

use itertools::Itertools;

use super::runs;
use crate::game::{Cell, Jump, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// `d4`.
    Letters,
    /// `(3,3)`.
    Coordinates,
}

impl Names {
    /// Play on an unbounded board may always reach a cell that has no letter.
    pub fn of(problem: &Problem) -> Self {
        problem.holes().map_or(Self::Coordinates, |holes| Self::covering(holes.iter().copied()))
    }

    /// Letters if every one of the cells has such a name.
    pub fn covering(cells: impl IntoIterator<Item = Cell>) -> Self {
        let has_name = |cell: Cell| matches!(cell.coordinates(), [0..26, 0..=i32::MAX]);
        if cells.into_iter().all(has_name) { Self::Letters } else { Self::Coordinates }
    }

    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::Letters => cell.to_string(),
            Self::Coordinates => format!("({})", cell.coordinates().iter().format(",")),
        }
    }

    pub fn jump(self, jump: Jump) -> String {
        format!("{}-{}", self.cell(jump.from), self.cell(jump.to))
    }

    /// Each move as it is written: `d2-d4-f4`.
    pub fn moves(self, jumps: &[Jump]) -> Vec<String> {
        let written = |run: &[Jump]| {
            let stops = once(run[0].from).chain(run.iter().map(|jump| jump.to));
            stops.map(|cell| self.cell(cell)).join("-")
        };
        runs(jumps).map(written).collect()
    }
}

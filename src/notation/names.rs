//! How an output writes cells. The board alone decides, since it is shown before any game is known.

use itertools::Itertools;

use super::runs;
use crate::game::{Cell, Jump, Problem};
use crate::message::{Names, Voice, Words};

impl Names {
    /// Play on an unbounded board may always reach a cell that has no letter.
    pub fn of(problem: &Problem) -> Self {
        match problem.holes() {
            Some([first, ..])
                if problem.listing().is_some() && matches!(first.coordinates(), [0..=i32::MAX]) =>
            {
                Self::Numbers
            }
            Some(holes) => Self::covering(holes.iter().copied()),
            None => Self::Coordinates,
        }
    }

    /// Letters if every one of the cells has such a name.
    pub fn covering(cells: impl IntoIterator<Item = Cell>) -> Self {
        let has_name = |cell: Cell| matches!(cell.coordinates(), [0..26, 0..=i32::MAX]);
        if cells.into_iter().all(has_name) { Self::Letters } else { Self::Coordinates }
    }

    pub fn cell(self, cell: Cell) -> String {
        cell.words(Voice { names: self, ..Voice::default() })
    }

    /// `d2-d4` on a lattice. Elsewhere the peg that is taken follows an `x`: `0x1-2`.
    pub fn jump(self, jump: Jump) -> String {
        jump.words(Voice { names: self, ..Voice::default() })
    }

    /// Each move as it is written: `d2-d4-f4`, or `0x1-2x3-4`.
    pub fn moves(self, jumps: &[Jump]) -> Vec<String> {
        runs(jumps).map(|run| self.run(run)).collect()
    }

    fn run(self, jumps: &[Jump]) -> String {
        let onwards = |jump: &Jump| match jump.is_listed() {
            true => format!("x{}-{}", self.cell(jump.over()), self.cell(jump.to)),
            false => format!("-{}", self.cell(jump.to)),
        };
        self.cell(jumps[0].from) + &jumps.iter().map(onwards).join("")
    }
}

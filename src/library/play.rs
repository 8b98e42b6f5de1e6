//! The rules of the game, for a program that draws a board or lets a person play on it.

use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Position, Problem};
use crate::invariant::colouring::Colouring;
use crate::notation::Names;

impl Problem {
    /// The jumps that can be played first.
    pub fn legal_jumps(&self) -> Vec<Jump> {
        Position::start(self).legal_jumps()
    }

    /// What is left of the problem once `jumps` have been played. It has no name.
    ///
    /// ```
    /// let problem: pegsat::Problem = "XX".parse()?;
    /// assert!(!problem.meets_goal());
    /// assert!(problem.after(&problem.legal_jumps()[..1])?.meets_goal());
    /// # Ok::<(), pegsat::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Input`], which says which jump is illegal and why.
    pub fn after(&self, jumps: &[Jump]) -> Result<Self> {
        Ok(Position::after(self, jumps).map_err(Error::input)?.remaining_problem())
    }

    /// Whether the pegs meet the goal as they stand.
    pub fn meets_goal(&self) -> bool {
        Position::start(self).meets_goal()
    }

    /// The colour of each of `cells`, 0 to 2 for A to C, in each mod-3 colouring of the lattice.
    ///
    /// There is a list for each colouring, so a diagonal or listed board gives none.
    pub fn colourings(&self, cells: &[Cell]) -> Vec<Vec<usize>> {
        let paint = |colouring: Colouring| cells.iter().map(|&it| colouring.colour(it)).collect();
        Colouring::all(self).into_iter().map(paint).collect()
    }

    /// Each of `cells` as this board's outputs name it: `d4`, `(3,-1)`, or a vertex's number.
    pub fn cell_names(&self, cells: &[Cell]) -> Vec<String> {
        let names = Names::of(self);
        cells.iter().map(|&cell| names.cell(cell)).collect()
    }

    /// Each of `jumps` as this board's outputs name it: `d2-d4`, or `0x1-2` on a graph.
    pub fn jump_names(&self, jumps: &[Jump]) -> Vec<String> {
        let names = Names::of(self);
        jumps.iter().map(|&jump| names.jump(jump)).collect()
    }
}

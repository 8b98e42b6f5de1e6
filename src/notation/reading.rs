//! What the user has said about how to read a position.

use super::diagram::symbols::Symbols;
use crate::error::{Error, Result};
use crate::game::{Cell, Lattice, Problem};

/// Whether the board ends where the drawing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// The board is the cells that are drawn.
    Drawn,
    /// Pegs may leave the drawing.
    Unbounded,
}

/// A way to write a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphFormat {
    /// Two vertices on each line.
    Edges,
    /// The code of nauty.
    Graph6,
}

impl GraphFormat {
    /// As `--format` spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Graph6 => "graph6",
        }
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Edges => "an edge list",
            Self::Graph6 => "graph6",
        }
    }
}

/// Each choice that is `None` is left to the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub format: Option<GraphFormat>,
    pub extent: Option<Extent>,
    pub symbols: Option<Symbols>,
    pub lattice: Option<Lattice>,
    pub dimensions: Option<usize>,
    /// Whether pegs will be taken off, which suggests that a full board is drawn.
    pub is_vacated: bool,
    /// Whether a flag names a cell by one number, which suggests a graph.
    pub has_numbered_cell: bool,
}

/// A position as it was read.
pub struct Interpretation {
    pub problem: Problem,
    /// Each names another plausible reading, and the flag that settles it.
    pub doubts: Vec<String>,
    /// Whether the meaning of a diagram's characters was inferred.
    pub is_guessed: bool,
}

impl From<Problem> for Interpretation {
    fn from(problem: Problem) -> Self {
        Self { problem, doubts: Vec::new(), is_guessed: false }
    }
}

impl Reading {
    /// Applies the choices to a problem that was not drawn, and refuses those that contradict it.
    pub fn impose_on(&self, problem: Problem) -> Result<Problem> {
        let dimensions = problem.dimensions();
        let conflict = if self.symbols.is_some() {
            "--symbols applies only to a diagram".to_owned()
        } else if problem.listing().is_some() && (self.lattice.is_some() || self.extent.is_some()) {
            let flag = if self.lattice.is_some() { "--lattice" } else { "--board" };
            format!("{flag} does not apply to a graph or a board of lines, which has no lattice")
        } else if self.lattice.is_some_and(|lattice| lattice != problem.lattice()) {
            "--lattice contradicts the position's own lattice".to_owned()
        } else if self.dimensions.is_some_and(|wanted| wanted != dimensions) {
            format!("--dimensions contradicts the position, which has {dimensions}")
        } else {
            match (self.extent, problem.holes()) {
                (Some(Extent::Drawn), None) => "--board drawn needs a position with holes".into(),
                (Some(Extent::Unbounded), Some(_)) => {
                    return rearranged(&problem, None, problem.pegs().to_vec());
                }
                _ => return Ok(problem),
            }
        };
        Err(Error::input(conflict))
    }
}

/// The problem with another board and other pegs. Its `meta` described the old ones, and is dropped.
pub fn rearranged(problem: &Problem, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Result<Problem> {
    let position = match holes.as_deref() == problem.holes() {
        true => problem.with_pegs(pegs),
        false => Problem::new(problem.lattice(), holes, pegs),
    };
    let changed = position?.with_goal(problem.goal().clone())?.with_max_jumps(problem.max_jumps());
    Ok(match problem.name() {
        Some(name) => changed.with_name(name),
        None => changed,
    })
}

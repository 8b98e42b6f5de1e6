//! Where each cell of a board stands in a drawing: by its coordinates, or by the shape of a graph.

use itertools::Itertools;

use super::drawing::{Drawing, Point};
use super::grid::Grid;
use super::web::Web;
use crate::game::{Cell, Problem};
use crate::message::Language;
use crate::notation::Names;
use crate::render::view::is_placed;

pub enum Layout {
    Grid(Grid),
    Web(Web),
}

impl Layout {
    /// A finite board, or the surroundings of the pegs and of `extra`; `None` if that is too large.
    pub fn of(
        problem: &Problem,
        names: Names,
        extra: impl Iterator<Item = Cell> + Clone,
    ) -> Option<Self> {
        let grid = is_placed(problem).then(|| Grid::of(problem, names, extra)).flatten();
        grid.map(Self::Grid)
            .or_else(|| problem.listing().and_then(|_| Web::of(problem, names)).map(Self::Web))
    }

    /// The piece of the board around one cell.
    pub fn near(problem: &Problem, names: Names, centre: Cell) -> Option<Self> {
        is_placed(problem).then(|| Grid::near(problem, names, centre)).flatten().map(Self::Grid)
    }

    /// The cells of the board that are in the drawing, in reading order.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Grid(grid) => &grid.cells,
            Self::Web(web) => &web.holes,
        }
    }

    /// `None` for a cell outside the drawing.
    pub fn point(&self, cell: Cell) -> Option<Point> {
        match self {
            Self::Grid(grid) => grid.point(cell),
            Self::Web(web) => web.point(cell),
        }
    }

    /// Those of the cells that are in the drawing, each with its point.
    pub fn placed(&self, cells: &[Cell]) -> Vec<(Cell, Point)> {
        cells.iter().filter_map(|&cell| Some((cell, self.point(cell)?))).collect_vec()
    }

    /// An empty drawing of the right size.
    pub fn canvas(&self) -> Drawing {
        match self {
            Self::Grid(grid) => grid.canvas(),
            Self::Web(web) => web.canvas(),
        }
    }

    /// Adds what is needed to name each cell.
    pub fn label(&self, drawing: &mut Drawing, language: Language) {
        match self {
            Self::Grid(grid) => grid.label(drawing, language),
            Self::Web(web) => web.label(drawing),
        }
    }
}

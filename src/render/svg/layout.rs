//! Where each cell of a board stands in a drawing: by its coordinates, or by the shape of a graph.

use itertools::{Itertools, iproduct};

use super::drawing::{Drawing, Point};
use super::scene::Scene;
use super::{grid, web};
use crate::game::Cell;
use crate::render::view::View;

pub struct Layout {
    /// The cells of the board that are in the drawing, in reading order.
    pub cells: Vec<Cell>,
    pub(super) points: Vec<Point>,
    /// What is needed to name each cell, in a drawing of the right size.
    pub(super) labels: Drawing,
    /// Whether the cells stand where their coordinates say.
    pub(super) is_grid: bool,
}

impl Layout {
    /// A finite board, or the surroundings of the pegs and of `extra`; `None` if that is too large.
    pub fn of(scene: &Scene<'_>, extra: impl Iterator<Item = Cell> + Clone) -> Option<Self> {
        let problem = scene.problem;
        let cells = problem.holes().unwrap_or(problem.pegs()).iter().copied().chain(extra);
        // A ring of empty cells suggests that the board goes on, but it would dwarf small layers.
        let has_margin = problem.holes().is_none() && problem.dimensions() <= 2;
        grid::layout(scene, cells, i32::from(has_margin))
            .or_else(|| problem.listing().and_then(|_| web::layout(scene)))
    }

    /// The piece of the board around one cell.
    pub fn near(scene: &Scene<'_>, centre: Cell) -> Option<Self> {
        let rows = if centre.dimensions() == 1 { 0..=0 } else { -1..=7 };
        let near = iproduct!(-2..=9, rows)
            .map(|(x, y)| View::cell(centre, centre.along(0) + x, centre.along(1) + y));
        grid::layout(scene, near.filter(|&cell| scene.problem.has_hole(cell)), 0)
    }

    /// `None` for a cell outside the drawing.
    pub fn point(&self, cell: Cell) -> Option<Point> {
        Some(self.points[self.cells.binary_search(&cell).ok()?])
    }

    /// Those of the cells that are in the drawing, each with its point.
    pub fn placed(&self, cells: &[Cell]) -> Vec<(Cell, Point)> {
        cells.iter().filter_map(|&cell| Some((cell, self.point(cell)?))).collect_vec()
    }
}

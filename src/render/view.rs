//! The part of the lattice that a picture shows: one rectangle, in each layer that has anything.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::game::{Cell, Lattice, Problem};
use crate::message::{Language, tr};
use crate::notation::{Names, is_staggered};

const MOST_LAYERS: usize = 64;

/// Whether the coordinates say where to draw a cell. One alone, on a listed board, only names it.
pub fn is_placed(problem: &Problem) -> bool {
    match problem.lattice() {
        Lattice::Square | Lattice::Triangular | Lattice::Diagonal => true,
        Lattice::Listed => problem.dimensions() > 1,
    }
}

pub struct View {
    pub columns: RangeInclusive<i32>,
    pub rows: RangeInclusive<i32>,
    /// The cell of each layer whose first two coordinates are 0.
    pub layers: Vec<Cell>,
    pub is_triangular: bool,
    names: Names,
}

impl View {
    /// The least view of the cells; `None` if they lie in too many layers, or there are none.
    pub fn around(
        lattice: Lattice,
        names: Names,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Option<Self> {
        let (mut low, mut high, mut layers) = ([i32::MAX; 2], [i32::MIN; 2], BTreeSet::new());
        let mut last = None;
        for cell in cells {
            for axis in 0..2 {
                low[axis] = low[axis].min(cell.along(axis));
                high[axis] = high[axis].max(cell.along(axis));
            }
            let layer = Self::layer_of(cell);
            if last.replace(layer) != Some(layer)
                && layers.insert(layer)
                && layers.len() > MOST_LAYERS
            {
                return None;
            }
        }
        (!layers.is_empty()).then(|| Self {
            columns: low[0]..=high[0],
            rows: low[1]..=high[1],
            layers: layers.into_iter().collect(),
            is_triangular: is_staggered(lattice),
            names,
        })
    }

    pub fn layer_of(cell: Cell) -> Cell {
        Cell::from_fn(cell.dimensions(), |axis| if axis < 2 { 0 } else { cell.along(axis) })
    }

    pub fn cell(layer: Cell, x: i32, y: i32) -> Cell {
        Cell::from_fn(layer.dimensions(), |axis| *[x, y].get(axis).unwrap_or(&layer.along(axis)))
    }

    pub fn width(&self) -> usize {
        self.columns.end().abs_diff(*self.columns.start()) as usize + 1
    }

    pub fn height(&self) -> usize {
        self.rows.end().abs_diff(*self.rows.start()) as usize + 1
    }

    pub fn dimensions(&self) -> usize {
        self.layers[0].dimensions()
    }

    pub fn column_label(&self, x: i32) -> String {
        let letter = ('a'..='z').nth(x as usize).filter(|_| self.names == Names::Letters);
        letter.map_or_else(|| x.to_string(), String::from)
    }

    pub fn row_label(&self, y: i32) -> String {
        (y + i32::from(self.names == Names::Letters)).to_string()
    }

    /// The heading that a diagram gives the layer; `None` in the plane.
    pub fn layer_label(layer: Cell, language: Language) -> Option<String> {
        let depth = layer.coordinates().get(2..).filter(|depth| !depth.is_empty())?;
        Some(tr!(language, "layer {at}", "couche {at}", at = itertools::join(depth, ",")))
    }
}

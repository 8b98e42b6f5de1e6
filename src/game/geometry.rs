//! The directions, distances and symmetries of a lattice. A board of listed lines has none.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Cell, Jump};

/// Whatever rests on geometry takes one of these, and so cannot be applied to a board without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    Square,
    Triangular,
    Diagonal,
}

impl Geometry {
    /// Of each pair of opposite directions, the one that leads on in reading order.
    pub fn axes(self, dimensions: usize) -> Vec<Cell> {
        let slants: &[i32] = match self {
            Self::Square => &[],
            Self::Triangular => &[1],
            Self::Diagonal => &[1, -1],
        };
        let diagonals = slants.iter().map(|&slant| Cell::from_fn(2, |axis| [slant, 1][axis]));
        (0..dimensions).map(|axis| Cell::unit(dimensions, axis)).chain(diagonals).collect()
    }

    pub fn directions(self, dimensions: usize) -> Vec<Cell> {
        self.axes(dimensions).into_iter().flat_map(|axis| [axis, axis.times(-1)]).collect()
    }

    /// The least number of steps from one cell to the other.
    pub fn distance(self, a: Cell, b: Cell) -> u64 {
        let gap = |axis: usize| i64::from(a.along(axis)) - i64::from(b.along(axis));
        match self {
            Self::Square => (0..a.dimensions()).map(|axis| gap(axis).unsigned_abs()).sum(),
            Self::Triangular => {
                gap(0).abs().max(gap(1).abs()).max((gap(0) - gap(1)).abs()).unsigned_abs()
            }
            Self::Diagonal => gap(0).abs().max(gap(1).abs()).unsigned_abs(),
        }
    }

    /// Whether the jump is two equal steps.
    pub fn admits(self, jump: Jump) -> bool {
        let is_even = |axis: usize| (jump.from.along(axis) ^ jump.to.along(axis)) & 1 == 0;
        !jump.is_listed()
            && jump.from.dimensions() == jump.to.dimensions()
            && self.distance(jump.from, jump.to) == 2
            && (0..jump.from.dimensions()).all(is_even)
    }

    /// Whether the map is a rotation or a reflection, with any shift: it permutes the directions.
    pub fn is_kept_by(self, map: &Isometry, dimensions: usize) -> bool {
        let directions = self.directions(dimensions);
        let turn = Isometry { axes: map.axes.clone(), shift: Cell::from_fn(dimensions, |_| 0) };
        let is_an_image = |to: &Cell| directions.iter().any(|&from| turn.apply(from) == Some(*to));
        map.shift.dimensions() == dimensions
            && map.axes.len() == dimensions
            && map.axes.iter().all(|axis| directions.contains(axis))
            && directions.iter().all(is_an_image)
    }

    /// The rotations and reflections about the origin, the identity first.
    pub fn isometries(self, dimensions: usize) -> Vec<Isometry> {
        let directions = self.directions(dimensions);
        let shift = Cell::from_fn(dimensions, |_| 0);
        let candidates: Vec<Vec<Cell>> = match self {
            Self::Square | Self::Diagonal => (Self::Square
                .axes(dimensions)
                .into_iter()
                .permutations(dimensions))
            .flat_map(|axes| {
                axes.into_iter().map(|axis| [axis, axis.times(-1)]).multi_cartesian_product()
            })
            .collect(),
            Self::Triangular => (directions.iter().copied().permutations(2))
                .filter(|axes| directions.contains(&axes[0].plus(axes[1])))
                .collect(),
        };
        candidates.into_iter().map(|axes| Isometry { axes, shift }).collect()
    }
}

/// The map that takes a cell to `shift` plus the sum of its coordinates times `axes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Isometry {
    /// The image of the step along each axis.
    pub axes: Vec<Cell>,
    /// The image of the origin.
    pub shift: Cell,
}

impl Isometry {
    /// Whether a certificate can hold it. A reflection of far cells has a shift twice as far.
    pub(crate) fn is_in_range(&self) -> bool {
        Cell::new(self.shift.coordinates()).is_ok()
    }

    /// `None` where the image is out of range.
    pub(crate) fn apply(&self, cell: Cell) -> Option<Cell> {
        let mut image = [0; super::MAX_DIMENSIONS];
        for (axis, coordinate) in image.iter_mut().enumerate() {
            let terms = self.axes.iter().zip(cell.coordinates());
            let sum: i64 = terms.map(|(a, &c)| i64::from(a.along(axis)) * i64::from(c)).sum();
            *coordinate = sum + i64::from(self.shift.along(axis));
        }
        Cell::from_wide(&image[..cell.dimensions()]).ok()
    }

    /// The images of the cells, in reading order.
    pub(crate) fn apply_to_all(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        cells.iter().map(|&cell| self.apply(cell)).sorted_unstable().collect()
    }
}

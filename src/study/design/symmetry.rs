//! The symmetry that a design can be asked to have.

use itertools::Itertools;

use crate::error::Result;
use crate::finder::symmetry;
use crate::game::{Cell, Isometry, Lattice, Problem};
use crate::study::messages::Study;

/// Which of the region's symmetries the pegs must share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry is required.
    None,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// Rows and columns exchanged.
    Diagonal,
    /// A turn by 180 degrees.
    HalfTurn,
    /// Every turn in the plane that the region allows.
    Rotation,
    /// Every symmetry of the region.
    Full,
}

impl Symmetry {
    /// The maps that must keep the pegs, without the identity.
    pub(super) fn maps(self, region: &Problem) -> Result<Vec<Isometry>> {
        if self == Self::None {
            return Ok(Vec::new());
        }
        let maps_of = |cells: &[Cell]| {
            let maps = symmetry::of_cells(cells, region).into_iter().skip(1);
            maps.filter(|map| self.includes(map)).collect_vec()
        };
        let (cells, maps) = (region.pegs(), maps_of(region.pegs()));
        // A turn of the triangular lattice can take a far cell out of the range of coordinates.
        let near = cells.iter().map(|cell| cell.minus(cells[0])).collect_vec();
        if region.lattice() == Lattice::Triangular && maps_of(&near).len() > maps.len() {
            return Err(Study::FarSymmetry.about("symmetry"));
        }
        if maps.is_empty() {
            return Err(Study::Asymmetric.about("symmetry"));
        }
        Ok(maps)
    }

    fn includes(self, map: &Isometry) -> bool {
        let entry =
            |column: usize, row: usize| map.axes.get(column).map_or(row as i32, |a| a.along(row));
        let matrix = [[entry(0, 0), entry(1, 0)], [entry(0, 1), entry(1, 1)]];
        let [[a, b], [c, d]] = matrix;
        let stays_in_plane =
            map.axes.iter().enumerate().skip(2).all(|(axis, image)| image.along(axis) == 1);
        match self {
            Self::None => false,
            Self::Full => true,
            _ if !stays_in_plane => false,
            Self::Mirror => (a, c, d) == (-1, 0, 1),
            Self::Flip => (a, b, d) == (1, 0, -1),
            Self::Diagonal => matrix == [[0, 1], [1, 0]],
            Self::HalfTurn => matrix == [[-1, 0], [0, -1]],
            Self::Rotation => a * d - b * c == 1,
        }
    }
}

//! The kinds of board, by what decides where a peg may jump.

use serde::{Deserialize, Serialize};

use super::Geometry;

/// The directions in which pegs jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lattice {
    /// Along each axis, in any number of dimensions.
    #[default]
    Square,
    /// In the plane: along both axes and along `[1, 1]`.
    Triangular,
    /// In the plane: along both axes and both diagonals.
    Diagonal,
    /// None: the board lists its lines or its edges, and coordinates only name its holes.
    #[serde(skip_deserializing)]
    Listed,
}

impl Lattice {
    pub(crate) fn geometry(self) -> Option<Geometry> {
        match self {
            Self::Square => Some(Geometry::Square),
            Self::Triangular => Some(Geometry::Triangular),
            Self::Diagonal => Some(Geometry::Diagonal),
            Self::Listed => None,
        }
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.geometry().is_none()
    }

    /// As problem JSON spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Triangular => "triangular",
            Self::Diagonal => "diagonal",
            Self::Listed => "listed",
        }
    }

    /// Whether its cells can have this many coordinates.
    pub(crate) fn exists_in(self, dimensions: usize) -> bool {
        match self {
            Self::Square | Self::Listed => true,
            Self::Triangular | Self::Diagonal => dimensions == 2,
        }
    }
}

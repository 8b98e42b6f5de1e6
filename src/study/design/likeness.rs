//! Which starts are the same puzzle in another place.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::finder::symmetry::{self, Permutation};
use crate::game::{Cell, Isometry, Problem};
use crate::job::Job;

/// Pegs in reading order.
pub type Start = Vec<Cell>;

pub enum Likeness<'a> {
    /// On a lattice: the same pattern, however it is turned and wherever it lies.
    Turns(Vec<Isometry>),
    /// On listed lines: an image under a symmetry of the board, which these generate.
    Generated { holes: &'a [Cell], generators: Vec<Permutation> },
}

impl<'a> Likeness<'a> {
    pub fn of(region: &'a Problem, job: &Job) -> Result<Self> {
        Ok(match region.geometry() {
            Some(geometry) => Self::Turns(geometry.isometries(region.dimensions())),
            None => Self::Generated {
                holes: region.holes().unwrap_or_default(),
                generators: symmetry::of_board(region, job)?,
            },
        })
    }

    /// The start, less where it lies.
    pub fn shape(&self, start: &[Cell]) -> Start {
        match self {
            Self::Turns(_) => start.iter().map(|peg| peg.minus(start[0])).collect(),
            Self::Generated { .. } => start.to_vec(),
        }
    }

    /// The shapes of all starts that are like this one.
    pub fn shapes(&self, start: &[Cell], job: &Job) -> Result<FxHashSet<Start>> {
        let (mut pending, mut shapes) = (vec![self.shape(start)], FxHashSet::default());
        match self {
            Self::Turns(maps) => {
                for image in maps.iter().filter_map(|map| map.apply_to_all(&pending[0])) {
                    job.spend(1)?;
                    shapes.insert(self.shape(&image));
                }
            }
            Self::Generated { holes, generators } => {
                while let Some(pegs) = pending.pop() {
                    job.spend(1)?;
                    let numbers = pegs.iter().filter_map(|peg| holes.binary_search(peg).ok());
                    let image = |map: &Permutation| {
                        numbers.clone().map(|at| holes[map[at]]).sorted_unstable().collect_vec()
                    };
                    let images = generators.iter().map(image).chain([pegs.clone()]);
                    pending.extend(images.filter(|image| shapes.insert(image.clone())));
                }
            }
        }
        Ok(shapes)
    }

    /// The starts of this shape among the pegs of `region`.
    pub fn placements(&self, shape: &[Cell], region: &Problem) -> Vec<Start> {
        let moved = |first: &Cell| shape.iter().map(|peg| peg.plus(*first)).collect_vec();
        let fits = |start: &Start| start.iter().all(|&peg| region.has_peg(peg));
        match self {
            Self::Turns(_) => region.pegs().iter().map(moved).filter(fits).collect(),
            Self::Generated { .. } => [shape.to_vec()].into_iter().filter(fits).collect(),
        }
    }
}

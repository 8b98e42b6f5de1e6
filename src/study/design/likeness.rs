//! Which starts are the same puzzle in another place.

use std::array;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::finder::symmetry::{self, Permutation};
use crate::game::{Cell, Isometry, MAX_DIMENSIONS, Problem};
use crate::job::Job;

/// Pegs in reading order.
pub type Start = Vec<Cell>;

/// Wider than a cell, since the pegs of one start can lie further apart than any lies from the origin.
type Point = [i64; MAX_DIMENSIONS];

/// A start, less where it lies: its sorted points.
pub type Shape = Vec<Point>;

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

    pub fn shape(&self, start: &[Cell]) -> Shape {
        self.shape_of(start.iter().map(point))
    }

    fn shape_of(&self, points: impl Iterator<Item = Point>) -> Shape {
        let points = points.sorted_unstable().collect_vec();
        match self {
            Self::Turns(_) => points
                .iter()
                .map(|peg| array::from_fn(|axis| peg[axis] - points[0][axis]))
                .collect(),
            Self::Generated { .. } => points,
        }
    }

    /// The shapes of all starts that are like this one.
    pub fn shapes(&self, start: &[Cell], job: &Job) -> Result<FxHashSet<Shape>> {
        let mut shapes = FxHashSet::default();
        match self {
            Self::Turns(maps) => {
                for map in maps {
                    job.spend(1)?;
                    shapes.insert(self.shape_of(start.iter().map(|peg| turned(peg, map))));
                }
            }
            Self::Generated { holes, generators } => {
                let mut pending = vec![start.to_vec()];
                while let Some(pegs) = pending.pop() {
                    job.spend(1)?;
                    let numbers = pegs.iter().filter_map(|peg| holes.binary_search(peg).ok());
                    let image =
                        |map: &Permutation| numbers.clone().map(|at| holes[map[at]]).collect_vec();
                    let images = generators.iter().map(image).chain([pegs.clone()]);
                    pending.extend(images.filter(|image| shapes.insert(self.shape(image))));
                }
            }
        }
        Ok(shapes)
    }

    /// The starts of this shape among the pegs of `region`.
    pub fn placements(&self, shape: &Shape, region: &Problem) -> Vec<Start> {
        let moved = |shift: Point| {
            let peg = |point: &Point| {
                let along = |axis: usize| i32::try_from(point[axis] + shift[axis]).ok();
                let coordinates: Option<Vec<_>> = (0..region.dimensions()).map(along).collect();
                Cell::new(&coordinates?).ok().filter(|&cell| region.has_peg(cell))
            };
            shape
                .iter()
                .map(peg)
                .collect::<Option<Start>>()
                .map(|it| it.into_iter().sorted().collect())
        };
        match self {
            Self::Turns(_) => region.pegs().iter().map(point).filter_map(moved).collect(),
            Self::Generated { .. } => moved(Point::default()).into_iter().collect(),
        }
    }
}

fn point(cell: &Cell) -> Point {
    array::from_fn(|axis| cell.along(axis).into())
}

/// The cell's image under a map that keeps the origin.
fn turned(cell: &Cell, map: &Isometry) -> Point {
    array::from_fn(|axis| {
        map.axes.iter().zip(point(cell)).map(|(image, by)| i64::from(image.along(axis)) * by).sum()
    })
}

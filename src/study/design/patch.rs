//! A few pegs need only a small patch of a large region, where the formula is small too.

use fastrand::Rng;
use itertools::Itertools;

use crate::error::Result;
use crate::game::{Cell, FreeStart, Problem};

const CELLS_PER_PEG: usize = 4;
const FEWEST_CELLS: usize = 32;

/// The problem with only the pegs near its goal, or else near a random cell. `None` unless that
/// leaves out most of the region.
pub fn within(region: &Problem, start: &FreeStart, seed: u64) -> Result<Option<Problem>> {
    let (cells, size) = (region.pegs(), (start.pegs * CELLS_PER_PEG).max(FEWEST_CELLS));
    let Some(geometry) = region.geometry().filter(|_| cells.len() > 2 * size) else {
        return Ok(None);
    };
    let distance = |from: Cell, to: Cell| geometry.distance(from, to);
    let images = |cell: Cell| start.symmetry.iter().filter_map(move |map| map.apply(cell));
    let centre = region.goal().cells().first().copied().unwrap_or_else(|| {
        // Symmetric pegs can only meet where a cell is close to its own images.
        let spread = |&&cell: &&Cell| images(cell).map(|image| distance(cell, image)).max();
        let closest = cells.iter().min_set_by_key(spread);
        *closest[Rng::with_seed(seed).usize(..closest.len())]
    });
    let nearest = cells.iter().copied().k_smallest_by_key(size, |&cell| distance(centre, cell));
    let patch = nearest.flat_map(|cell| images(cell).chain([cell])).unique().collect();
    crate::notation::rearranged(region, region.holes().map(Vec::from), patch).map(Some)
}

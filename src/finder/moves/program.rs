//! The linear relaxation by moves: how often each path is played, in no order and in fractions.
//!
//! It has a row for each cell, one for the pegs that the goal leaves open, and one for each region,
//! in which some path must start if it is full. The least number of paths bounds the moves, and the
//! prices of the rows are a guard. Positions differ only in the rows' sums.

use fastrand::Rng;
use itertools::Itertools;

use super::regions::Region;
use crate::certificate::rules::Pegs;
use crate::certificate::rules::moves::Path;
use crate::error::Result;
use crate::finder::linear::{Matrix, Simplex, taken_by};
use crate::game::{Instance, Line};
use crate::limits::Limits;

/// What it costs to break a row. It bounds the weights, in moves.
const PENALTY: f64 = 5.0;
/// Paths cost a little less than 1, at random, so that the solver's errors leave a guard valid.
const NOISE: f64 = 1e-4;

pub fn new(
    instance: &Instance,
    regions: &[Region],
    paths: &[Path],
    limits: &Limits,
) -> Result<Simplex> {
    let (cells, mut dice) = (instance.cells.len(), Rng::with_seed(0));
    let rows = cells + 1 + regions.len();
    let mut matrix = Matrix::new(rows);
    // Each jump as the first of a path, and as a later one.
    let pieces = |line: &Line| {
        let opened = (cells + 1..).zip(regions).filter(|(_, region)| region.contains(&line.from));
        let first = opened.map(|(row, _)| (row, 1.0)).chain(taken_by(line));
        [matrix.piece(first.collect()), matrix.piece(taken_by(line))]
    };
    let pieces = instance.lines.iter().map(pieces).collect_vec();
    for Path { before, last } in paths {
        let jump = instance.lines.partition_point(|other| other < last);
        let piece = pieces[jump][usize::from(before.is_some())];
        matrix.extend(before.map(|path| rows + path), piece, 1.0 - NOISE * dice.f64());
    }
    (0..=cells).for_each(|row| matrix.allow_breach(row, PENALTY));
    for &cell in &instance.goal.optional {
        matrix.add(0.0, vec![(cell, 1.0), (cells, 1.0)]);
    }
    let mut program = Simplex::new(matrix, limits)?;
    program.bound(cells, [0.0, instance.goal.optional_pegs().map_or(0, |it| *it.end()) as f64]);
    Ok(program)
}

/// The prices for a game from `pegs`.
pub fn prices<const W: usize>(
    program: &mut Simplex,
    instance: &Instance,
    regions: &[Pegs<W>],
    pegs: Pegs<W>,
    limits: &Limits,
) -> Result<Vec<f64>> {
    for cell in 0..instance.cells.len() {
        let stays = instance.goal.required.contains(&cell);
        program.bound(cell, [f64::from(pegs.has(cell)) - f64::from(stays); 2]);
    }
    for (row, &region) in (instance.cells.len() + 1..).zip(regions) {
        program.bound(row, [f64::from(pegs & region == region), f64::INFINITY]);
    }
    program.solve(limits).map(|_| program.prices())
}

//! How far pegs get: the least window that the golden-ratio bound proves, or a number of steps.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Surrender;
use crate::error::{Error, Result};
use crate::game::{Cell, MAX_CELLS, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;

/// Each costs a pass over the pegs, and a goal that is out of reach usually is so in most cells.
const GOAL_CELLS_TO_TEST: usize = 64;

/// A cell of the goal that no peg can reach.
pub fn out_of_reach(question: &Question, limits: &Limits) -> Result<Option<Cell>> {
    let problem = question.problem();
    let empty = problem.goal().cells().iter().filter(|&&cell| !problem.has_peg(cell));
    for &cell in empty.take(GOAL_CELLS_TO_TEST) {
        limits.check()?;
        if Reach::of(question).is_ok_and(|reach| reach.cannot_reach(cell)) {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// The pegs, and every cell within reach on which a jump among the window's cells lands.
pub fn grow(reach: Reach<'_>, limits: &Limits) -> Result<Vec<Cell>> {
    let problem = reach.problem;
    let directions = reach.directions();
    let mut inside: FxHashSet<Cell> = reach.pegs.iter().copied().collect();
    let mut beyond = FxHashSet::default();
    let mut pending = reach.pegs.to_vec();
    while let Some(cell) = pending.pop() {
        limits.spend(1)?;
        for &step in &directions {
            if !inside.contains(&cell.plus(step)) {
                continue;
            }
            for to in [cell.plus(step.times(2)), cell.minus(step)] {
                if inside.contains(&to) || beyond.contains(&to) || !problem.has_hole(to) {
                    continue;
                }
                limits.spend(reach.pegs.len() / 200)?;
                if reach.cannot_reach(to) {
                    beyond.insert(to);
                } else {
                    inside.insert(to);
                    pending.push(to);
                }
            }
        }
        if inside.len() > MAX_CELLS {
            return Err(Error::gave_up(Surrender::WindowTooLarge { most: MAX_CELLS }));
        }
    }
    Ok(inside.into_iter().sorted_unstable().collect())
}

/// The cells within `radius` steps of any of `centre`, nearest first.
pub fn ball(
    centre: &[Cell],
    radius: usize,
    directions: &[Cell],
    exists: impl Fn(Cell) -> bool,
    limits: &Limits,
) -> Result<Vec<Cell>> {
    limits.reserve(centre.len() * 4 * size_of::<Cell>())?;
    let (mut cells, mut done) = (centre.to_vec(), 0);
    let mut seen: FxHashSet<Cell> = centre.iter().copied().collect();
    for _ in 0..radius {
        for index in std::mem::replace(&mut done, cells.len())..cells.len() {
            limits.spend(1)?;
            let cell = cells[index];
            let rim = directions.iter().map(|&step| cell.plus(step));
            cells.extend(rim.filter(|&next| seen.insert(next) && exists(next)));
        }
    }
    Ok(cells)
}

/// The numbered cells within `radius` steps of `centre`, with their distances, nearest first.
pub fn around<Near: Iterator<Item = usize>>(
    centre: usize,
    radius: usize,
    neighbours: impl Fn(usize) -> Near,
) -> Vec<(usize, usize)> {
    let (mut found, mut seen) = (vec![(centre, 0)], FxHashSet::from_iter([centre]));
    let mut next = 0;
    while let Some(&(at, steps)) = found.get(next).filter(|(_, steps)| *steps < radius) {
        found.extend(neighbours(at).filter(|&it| seen.insert(it)).map(|it| (it, steps + 1)));
        next += 1;
    }
    found
}

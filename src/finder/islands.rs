//! Parts the pegs into islands: groups whose windows do not touch.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::window;
use crate::error::Result;
use crate::game::{Cell, Problem};
use crate::invariant::window::Reach;
use crate::limits::Limits;

/// The window of each island; `None` if all pegs may meet, or the board has no geometry.
pub fn windows(problem: &Problem, limits: &Limits) -> Result<Option<Vec<Vec<Cell>>>> {
    let Some(geometry) = problem.geometry() else { return Ok(None) };
    let directions = geometry.directions(problem.dimensions());
    // A peg's own cell is a window. Pegs that join get a larger one, which may touch further ones.
    limits.reserve(problem.pegs().len() * 8 * size_of::<Cell>())?;
    let mut windows = problem.pegs().iter().map(|&peg| vec![peg]).collect_vec();
    loop {
        let groups = touching(&windows, &directions, limits)?;
        if groups.len() == 1 {
            return Ok(None);
        } else if groups.len() == windows.len() {
            return Ok(Some(windows));
        }
        let joined = |group: Vec<usize>| match group[..] {
            [alone] => Ok(std::mem::take(&mut windows[alone])),
            _ => {
                let cells = group.iter().flat_map(|&member| &windows[member]).copied();
                let pegs = cells.filter(|&cell| problem.has_peg(cell)).unique().collect_vec();
                window::grow(Reach::among(problem, &pegs)?, limits)
            }
        };
        windows = groups.into_iter().map(joined).try_collect()?;
    }
}

/// The windows' numbers, grouped by the chains of windows that overlap or lie side by side.
fn touching(
    windows: &[Vec<Cell>],
    directions: &[Cell],
    limits: &Limits,
) -> Result<Vec<Vec<usize>>> {
    let mut leaders = (0..windows.len()).collect_vec();
    let mut owners = FxHashMap::default();
    for (number, window) in windows.iter().enumerate() {
        for &cell in window {
            limits.spend(1)?;
            for near in directions.iter().map(|&step| cell.plus(step)).chain([cell]) {
                if let Some(&other) = owners.get(&near) {
                    let theirs = leader(&mut leaders, other);
                    leaders[theirs] = number;
                }
            }
            owners.insert(cell, number);
        }
    }
    let groups = (0..windows.len()).into_group_map_by(|&number| leader(&mut leaders, number));
    Ok(groups.into_values().sorted_unstable().collect())
}

fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}

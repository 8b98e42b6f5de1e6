//! Brings a vacancy through a full board to where play is to begin.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::board::PegMap;
use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// Whether no vacancy is near enough to the cell for play to begin there.
pub fn is_buried(board: &PegMap<'_>, cell: usize) -> bool {
    board.ground.around(cell, 2).all(|near| board.pegs[near])
}

/// Jumps into the nearest vacancy, and then into the vacancies that they leave, each from nearer to `goal`.
/// The board is left as it was.
pub fn towards(
    board: &mut PegMap<'_>,
    goal: usize,
    closed: &FxHashSet<usize>,
    limits: &Limits,
) -> Result<Vec<Line>> {
    let ground = board.ground;
    let (mut steps, mut queue) = (FxHashMap::from_iter([(goal, 0)]), VecDeque::from([goal]));
    let mut vacancies = Vec::new();
    while let Some(cell) = queue.pop_front().filter(|_| vacancies.is_empty()) {
        limits.spend(1)?;
        for next in ground.adjacent(cell).filter(|next| !closed.contains(next)) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&cell] + 1);
                queue.push_back(next);
                vacancies.extend((!board.pegs[next]).then_some(next));
            }
        }
    }
    let distance = |cell: usize| steps.get(&cell).copied().unwrap_or(usize::MAX);
    let mut lines = Vec::new();
    while let Some(nearest) =
        vacancies.iter().map(|&vacancy| distance(vacancy)).min().filter(|&steps| steps > 2)
    {
        let overs = vacancies.iter().flat_map(|&vacancy| ground.adjacent(vacancy)).collect_vec();
        let jumps = overs.into_iter().flat_map(|over| ground.jumps_over(over));
        let jumps = jumps.filter(|&line| board.is_legal(line) && !closed.contains(&line.to));
        let gain = |line: &Line| distance(line.from).min(distance(line.over));
        let Some(line) = jumps.min_by_key(gain).filter(|line| gain(line) < nearest) else { break };
        board.toggle(line);
        lines.push(line);
        vacancies = vec![line.from, line.over];
    }
    lines.iter().for_each(|&line| board.toggle(line));
    Ok(lines)
}

//! Finds the sets of cells that every line meets an even number of times.
//!
//! They are the solutions of one equation over GF(2) for each line. Two cells of a line settle the
//! third, so a few unknowns usually settle the whole board, and elimination is among those alone.

#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::Draft;
use crate::certificate::{End, Loss};
use crate::error::Result;
use crate::game::{Cell, Instance, Problem, Question};
use crate::invariant::colouring::Colouring;
use crate::limits::Limits;

/// A sum of unknowns, or a value for each. Cells that would need more unknowns are in no set.
type Unknowns = u128;

/// Whether the board is finite and has no colouring.
pub fn applies(problem: &Problem) -> bool {
    problem.holes().is_some() && Colouring::all(problem).is_empty()
}

/// A proof by parity alone, on a board where that takes the colourings' place.
pub fn refute(question: &Question, limits: &Limits) -> Result<Option<Loss>> {
    if !applies(question.problem()) || question.free_start().is_some() {
        return Ok(None);
    }
    let draft = Draft::new(question, limits)?.coloured(limits)?;
    let is_refuted = draft.instance.goal.is_empty() && !draft.facts.is_empty();
    Ok(is_refuted.then(|| draft.close(End::NoFinish)))
}

/// A basis of the sets, the smallest first.
pub fn sets(instance: &Instance, limits: &Limits) -> Result<Vec<Vec<Cell>>> {
    let (sums, count) = in_terms_of_unknowns(instance, limits)?;
    let is_odd = |sum: Unknowns, values: Unknowns| (sum & values).count_ones() % 2 == 1;
    let mut basis: Vec<Unknowns> = (0..count).map(|unknown| 1 << unknown).collect();
    for line in &instance.lines {
        limits.spend(1)?;
        let sum = sums[line.from] ^ sums[line.over] ^ sums[line.to];
        if let Some(place) = basis.iter().position(|&values| is_odd(sum, values)) {
            let pivot = basis.remove(place);
            basis.iter_mut().filter(|values| is_odd(sum, **values)).for_each(|it| *it ^= pivot);
        }
    }
    let set = |values| {
        let members = instance.cells.iter().zip(&sums).filter(|&(_, &sum)| is_odd(sum, values));
        members.map(|(&cell, _)| cell).collect_vec()
    };
    Ok(basis.into_iter().map(set).sorted_by_key(Vec::len).collect())
}

/// For each cell, the sum that says whether it is in the set; and the number of unknowns.
fn in_terms_of_unknowns(instance: &Instance, limits: &Limits) -> Result<(Vec<Unknowns>, u32)> {
    limits.reserve(3 * instance.lines.len() * size_of::<usize>())?;
    let mut through = vec![Vec::new(); instance.cells.len()];
    for line in &instance.lines {
        line.cells().into_iter().for_each(|cell| through[cell].push(line));
    }
    let mut sums: Vec<Option<Unknowns>> = vec![None; instance.cells.len()];
    // Cells that share a line with a settled one come first: an unknown there settles another.
    let (mut count, mut waiting) = (0, (0..instance.cells.len()).rev().collect_vec());
    while let Some(free) = waiting.pop() {
        if sums[free].is_some() {
            continue;
        }
        sums[free] = Some(Unknowns::checked_shl(1, count).unwrap_or(0));
        count = (count + 1).min(Unknowns::BITS);
        let mut settled = vec![free];
        while let Some(cell) = settled.pop() {
            limits.spend(1 + through[cell].len() / 8)?;
            for cells in through[cell].iter().map(|line| line.cells()) {
                match cells.into_iter().filter(|&cell| sums[cell].is_none()).at_most_one() {
                    Ok(Some(last)) => {
                        sums[last] = cells.iter().filter_map(|&it| sums[it]).reduce(|a, b| a ^ b);
                        settled.push(last);
                    }
                    Ok(None) => {}
                    Err(open) => waiting.extend(open),
                }
            }
        }
    }
    Ok((sums.into_iter().flatten().collect(), count))
}

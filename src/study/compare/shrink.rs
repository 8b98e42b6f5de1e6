//! Shrinks a problem on which something goes wrong.

use crate::error::Result;
use crate::game::{Cell, Position, Problem};
use crate::notation::rearranged;

/// A problem that still `fails`, and from which no peg, hole or opening jump can be taken.
pub fn shrink(
    mut problem: Problem,
    mut fails: impl FnMut(&Problem) -> Result<bool>,
) -> Result<Problem> {
    'smaller: loop {
        for candidate in reductions(&problem.clone()) {
            if fails(&candidate)? {
                problem = candidate;
                continue 'smaller;
            }
        }
        return Ok(problem);
    }
}

fn reductions(problem: &Problem) -> impl Iterator<Item = Problem> {
    let without =
        |cells: &[Cell], gone: Cell| cells.iter().copied().filter(|&cell| cell != gone).collect();
    let holes = || problem.holes().map(<[_]>::to_vec);
    let fewer_pegs = problem
        .pegs()
        .iter()
        .map(move |&peg| rearranged(problem, holes(), without(problem.pegs(), peg)).ok());
    let later = Position::start(problem).legal_jumps().into_iter();
    let later = later.map(|jump| Some(Position::after(problem, &[jump]).ok()?.remaining_problem()));
    let all_holes = problem.holes().unwrap_or_default();
    let fewer_holes = all_holes.iter().map(move |&hole| {
        rearranged(problem, Some(without(all_holes, hole)), problem.pegs().to_vec()).ok()
    });
    fewer_pegs.chain(later).chain(fewer_holes).flatten()
}

//! The goal that a diagram states: in a `Goal:` line, or by ringing the finishing cells.

use super::layout::Grid;
use super::symbols::{Alphabet, Role, Symbols, usual_roles};
use crate::error::Result;
use crate::game::{Cell, Goal, Problem};
use crate::notation::caption::{self, Caption};
use crate::notation::text::{excerpt, fault};

const ADVICE: &str = "give it with --finish, --cover, --at-most or --goal";

/// The ringed cells, which are redrawn as the plain pegs and holes that they also are.
pub fn take_rings(grid: &mut Grid, alphabet: Alphabet) -> Vec<Cell> {
    let drawn = |roles: &[Role]| {
        grid.cells.iter().map(|&(_, symbol)| symbol).find(|&symbol| usual_roles(symbol) == roles)
    };
    let (peg, hole) = match (alphabet.named, drawn(&[Role::Peg]), drawn(&[Role::Peg, Role::Hole])) {
        (Some(Symbols { peg, hole, .. }), ..) => (Some(peg), hole),
        (None, Some(peg), Some(letter)) => (Some(peg), Some(letter)),
        (None, peg, letter) => (peg.or(letter), drawn(&[Role::Hole])),
    };
    let mut rings = Vec::new();
    for (cell, symbol) in &mut grid.cells {
        *symbol = match alphabet.ringed(*symbol) {
            Some(Role::Peg) => peg.unwrap_or('●'),
            Some(_) => hole.unwrap_or('○'),
            None => continue,
        };
        rings.push(*cell);
    }
    rings
}

/// The problem with its stated goal. A line that speaks of a goal is never passed over in silence.
pub fn set(
    mut problem: Problem,
    rings: Vec<Cell>,
    prose: &[(usize, String)],
    doubts: &mut Vec<String>,
) -> Result<Problem> {
    let mut is_set = !rings.is_empty();
    if is_set {
        problem = problem.with_goal(Goal::Exactly(rings))?;
    }
    for (number, line) in prose.iter().filter(|(_, line)| speaks_of_a_goal(line)) {
        let words = excerpt(caption::goal_clause(line).unwrap_or(line).trim());
        match caption::read_goal(line, problem.dimensions()) {
            Some((goal, max_jumps)) => {
                let earlier = std::mem::replace(&mut is_set, true).then(|| problem.goal().clone());
                let stated = problem.with_goal(goal).map_err(|cause| fault(*number, cause))?;
                problem = stated.with_max_jumps(max_jumps);
                if earlier.is_some_and(|earlier| earlier != *problem.goal()) {
                    let cause = "differs from the goal that a ring or another line gives";
                    return Err(fault(*number, format!("`{words}` {cause}; keep one of them")));
                }
            }
            None if Caption::recognise(line).is_some_and(|caption| caption.is_whole) => {
                let cause = format!("cannot read the goal `{words}`: remove it and {ADVICE}");
                return Err(fault(*number, cause));
            }
            None => doubts.push(format!(
                "line {number}: `{words}` is passed over; if it is the goal, {ADVICE}"
            )),
        }
    }
    Ok(problem)
}

fn speaks_of_a_goal(line: &str) -> bool {
    let lowered = line.to_lowercase();
    let mut words = lowered.split(|c: char| !c.is_alphabetic());
    words.any(|word| matches!(word, "goal" | "finish" | "target"))
}

//! Brute force for the games that meet some conditions.

use std::collections::BTreeSet;

use crate::game::{Cell, Condition, Jump, Problem};
use crate::testing::*;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    pegs: Pegs,
    /// Under a bound on moves: the peg that may go on, and the moves so far.
    mover: Option<Cell>,
    moves: usize,
    /// The postponed jumps, and the pegs with a fate, whose cells are still untouched.
    waiting: Vec<Jump>,
    fates: Vec<(Cell, bool)>,
}

impl State {
    fn after(&self, problem: &Problem, jump: Jump, pegs: Pegs) -> Option<Self> {
        let mut next = Self { pegs, ..self.clone() };
        if let Some(most) = problem.max_moves() {
            next.moves += usize::from(next.mover.replace(jump.to) != Some(jump.from));
            (next.moves <= most).then_some(())?;
        }
        next.waiting.retain(|other| other.cells().iter().all(|it| !jump.cells().contains(it)));
        let mut met = next.fates.extract_if(.., |(cell, _)| jump.cells().contains(cell));
        let is_fated = met.all(|(cell, is_taken)| is_taken == (cell == jump.over()));
        drop(met);
        (is_fated && !self.waiting.contains(&jump)).then_some(next)
    }
}

pub fn has_solution(problem: &Problem, given: &[Condition]) -> bool {
    let (pegs, mover) = (start(problem), problem.moving());
    let mut layer = vec![State { pegs, mover, moves: 0, waiting: vec![], fates: vec![] }];
    let advance = |layer: &[State], among: Option<&[Jump]>| {
        let mut next = BTreeSet::new();
        for state in layer {
            for (jump, pegs) in successors(problem, &state.pegs) {
                let is_allowed = among.is_none_or(|jumps| jumps.contains(&jump));
                next.extend(state.after(problem, jump, pegs).filter(|_| is_allowed));
            }
        }
        Vec::from_iter(next)
    };
    let (mut opening, mut finishes) = (None, Vec::new());
    for condition in given {
        match *condition {
            Condition::Finish(ref cells) => finishes.push(cells),
            Condition::Opening(ref jumps) if jumps.len() == 1 => {
                (layer, opening) = (advance(&layer, Some(jumps)), None)
            }
            Condition::Opening(ref jumps) => opening = Some(jumps.as_slice()),
            Condition::Postponed(jump) => layer.iter_mut().for_each(|it| it.waiting.push(jump)),
            Condition::Taken(cell) => layer.iter_mut().for_each(|it| it.fates.push((cell, true))),
            Condition::Spared(cell) => layer.iter_mut().for_each(|it| it.fates.push((cell, false))),
        }
    }
    if opening.is_some() {
        layer = advance(&layer, opening);
    }
    let is_won = |State { pegs, fates, .. }: &State| {
        meets_goal(problem, pegs)
            && finishes.iter().all(|cells| pegs.iter().all(|peg| cells.contains(peg)))
            && fates.iter().all(|&(_, is_taken)| !is_taken)
    };
    while !layer.is_empty() && !layer.iter().any(is_won) {
        layer = advance(&layer, None);
    }
    !layer.is_empty()
}

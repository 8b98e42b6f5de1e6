//! Asks the SAT solver for a short game inside a window, whose last position meets some wishes.
//!
//! Swap pegs with holes and play the same jumps in reverse order, and a game is again a game. The
//! formula is for that one, so the last position is a free start and wishes are clauses about it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::board::Board;
use crate::encode::{Lit, sweep};
use crate::error::Result;
use crate::game::{Case, Cell, Family, Jump, Problem, Question};
use crate::job::Job;
use crate::solver::{Purpose, Reply, Solver};

/// In the end at least one of these cells holds a peg (`true`) or none (`false`), as stated.
pub type Wish = Vec<(Cell, bool)>;

#[derive(Clone, Copy)]
pub struct PurgeFinder {
    pub solver: Solver,
    pub seed: u64,
}

pub struct Request {
    /// The cells that jumps may use.
    pub window: Vec<Cell>,
    pub jumps: RangeInclusive<usize>,
    pub wishes: Vec<Wish>,
    /// How often the sweep passes over the window.
    pub rounds: usize,
    pub conflicts: u64,
}

impl PurgeFinder {
    pub(super) fn find(
        self,
        board: &Board,
        request: &Request,
        job: &Job,
    ) -> Result<Option<Vec<Jump>>> {
        let case = reversed_case(board, request, job)?;
        if case.start.is_empty() || case.goal.required.is_empty() {
            return Ok(None);
        }
        let there = sweep::slots(&case);
        let back = there.iter().rev().cloned().collect_vec();
        let schedule = [there, back].into_iter().cycle().take(request.rounds).concat();
        let mut formula = sweep::encode(&case, schedule, job)?;
        for wish in &request.wishes {
            formula.cnf.add(wish.iter().map(|&(cell, peg)| {
                let outside = || if board.has_peg(cell) { Lit::FALSE } else { Lit::TRUE };
                let ends_empty = case.number(cell).map_or_else(outside, |cell| formula.start[cell]);
                if peg { !ends_empty } else { ends_empty }
            }));
        }
        let purpose = Purpose::Hunt { conflicts: request.conflicts, seed: self.seed };
        Ok(match self.solver.run(&formula.cnf, purpose, job)? {
            Reply::Model(model) => {
                Some(formula.decode(&model).into_iter().rev().map(|line| case.jump(line)).collect())
            }
            Reply::NoModel(_) | Reply::OutOfConflicts => None,
        })
    }
}

fn reversed_case(board: &Board, request: &Request, job: &Job) -> Result<Case> {
    // Only the lattice matters here: the start and the goal are replaced below.
    let any_peg = board.problem.pegs()[..1].to_vec();
    let question = Question::new(Problem::new(board.problem.lattice(), None, any_peg)?);
    let cells = request.window.iter().copied().sorted_unstable().collect();
    let mut case = Case::new(&question, cells, job)?;

    let is_wished =
        |cell: Cell, peg: bool| request.wishes.iter().any(|wish| *wish == [(cell, peg)]);
    let numbers = |is_listed: &dyn Fn(Cell) -> bool| {
        case.cells.iter().positions(|&cell| is_listed(cell)).collect_vec()
    };
    let holes = numbers(&|cell| !board.has_peg(cell));
    let start = Family {
        required: numbers(&|cell| is_wished(cell, false)),
        optional: numbers(&|cell| !is_wished(cell, false) && !is_wished(cell, true)),
        pegs: holes.len() + request.jumps.start()..=holes.len() + request.jumps.end(),
    };
    (case.start, case.goal) = (start, Family::exactly(holes));
    Ok(case)
}

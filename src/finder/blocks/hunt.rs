//! Asks the SAT solver for a short game inside an area, whose last position meets some requirements.
//!
//! Swap pegs with vacancies and play the same jumps in reverse order, and a game is again a game. The
//! formula is for that one, so the last position is a free start and requirements are clauses about it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::board::Replay;
use crate::encode::{Lit, sweep};
use crate::error::Result;
use crate::game::{Cell, Family, Instance, Jump, Problem, Question};
use crate::job::Job;
use crate::solver::{Purpose, Reply, Solver};

/// In the end at least one of these cells holds a peg (`true`) or none (`false`), as stated.
pub type Requirement = Vec<(Cell, bool)>;

#[derive(Clone, Copy)]
pub struct PurgeFinder {
    pub solver: Solver,
    pub seed: u64,
}

pub struct Request {
    /// The cells that jumps may use.
    pub area: Vec<Cell>,
    pub jumps: RangeInclusive<usize>,
    pub requirements: Vec<Requirement>,
    /// How often the sweep passes over the area.
    pub rounds: usize,
    pub conflicts: u64,
}

impl PurgeFinder {
    pub(super) fn find(
        self,
        board: &Replay,
        request: &Request,
        job: &Job,
    ) -> Result<Option<Vec<Jump>>> {
        let instance = reversed_case(board, request, job)?;
        if instance.start.is_empty() || instance.goal.required.is_empty() {
            return Ok(None);
        }
        let there = sweep::slots(&instance);
        let back = there.iter().rev().cloned().collect_vec();
        let schedule = [there, back].into_iter().cycle().take(request.rounds).concat();
        let mut formula = sweep::encode(&instance, schedule, job)?;
        for requirement in &request.requirements {
            formula.cnf.add(requirement.iter().map(|&(cell, peg)| {
                let outside = || if board.has_peg(cell) { Lit::FALSE } else { Lit::TRUE };
                let ends_empty =
                    instance.number(cell).map_or_else(outside, |cell| formula.start[cell]);
                if peg { !ends_empty } else { ends_empty }
            }));
        }
        let purpose = Purpose::Hunt { conflicts: request.conflicts, seed: self.seed };
        Ok(match self.solver.run(&formula.cnf, purpose, job)? {
            Reply::Model(model) => Some(
                formula.decode(&model).into_iter().rev().map(|line| instance.jump(line)).collect(),
            ),
            Reply::NoModel(_) | Reply::OutOfConflicts => None,
        })
    }
}

fn reversed_case(board: &Replay, request: &Request, job: &Job) -> Result<Instance> {
    // Only the lattice matters here: the start and the goal are replaced below.
    let any_peg = board.problem.pegs()[..1].to_vec();
    let question = Question::new(Problem::new(board.problem.lattice(), None, any_peg)?);
    let cells = request.area.iter().copied().sorted_unstable().collect();
    let mut instance = Instance::new(&question, cells, job)?;

    let is_wished = |cell: Cell, peg: bool| {
        request.requirements.iter().any(|requirement| *requirement == [(cell, peg)])
    };
    let numbers = |is_listed: &dyn Fn(Cell) -> bool| {
        instance.cells.iter().positions(|&cell| is_listed(cell)).collect_vec()
    };
    let vacancies = numbers(&|cell| !board.has_peg(cell));
    let start = Family {
        required: numbers(&|cell| is_wished(cell, false)),
        optional: numbers(&|cell| !is_wished(cell, false) && !is_wished(cell, true)),
        pegs: vacancies.len() + request.jumps.start()..=vacancies.len() + request.jumps.end(),
    };
    (instance.start, instance.goal) = (start, Family::exactly(vacancies));
    Ok(instance)
}

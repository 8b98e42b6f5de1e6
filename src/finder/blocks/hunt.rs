//! Asks the SAT solver for a short game inside an area, whose last position is partly given.
//!
//! Swap pegs with vacancies and play the same jumps in reverse order, and a game is again a game. The
//! formula is for that one, so the last position is a start with some cells left free.

use itertools::Itertools;

use super::board::Replay;
use crate::encode::sweep;
use crate::error::Result;
use crate::game::{Cell, Family, Instance, Jump, Problem, Question};
use crate::job::Job;
use crate::solver::{Purpose, Reply, Solver};

/// Far more than these small formulas need when they have a model.
const CONFLICTS: u64 = 200_000;

#[derive(Clone, Copy)]
pub struct PurgeFinder {
    pub solver: Solver,
    pub seed: u64,
}

pub struct Request<'a> {
    /// The cells that jumps may use.
    pub area: Vec<Cell>,
    pub jumps: usize,
    /// Whether the cell must hold a peg in the end; `None` if it is free.
    pub ends_full: &'a dyn Fn(Cell) -> Option<bool>,
    /// How often the sweep passes over the area.
    pub rounds: usize,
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
        let formula = sweep::encode(&instance, schedule, job)?;
        let purpose = Purpose::Hunt { conflicts: CONFLICTS, seed: self.seed };
        Ok(match self.solver.run(&formula.cnf, purpose, job)? {
            Reply::Model(model) => Some(
                formula.decode(&model).into_iter().rev().map(|line| instance.jump(line)).collect(),
            ),
            Reply::NoModel(_) | Reply::OutOfConflicts(_) => None,
        })
    }
}

fn reversed_case(board: &Replay, request: &Request, job: &Job) -> Result<Instance> {
    // Only the lattice matters here: the start and the goal are replaced below.
    let any_peg = board.problem.pegs()[..1].to_vec();
    let question = Question::new(Problem::new(board.problem.lattice(), None, any_peg)?);
    let cells = request.area.iter().copied().sorted_unstable().collect();
    let mut instance = Instance::new(&question, cells, job)?;

    let numbers = |is_listed: &dyn Fn(Cell) -> bool| {
        instance.cells.iter().positions(|&cell| is_listed(cell)).collect_vec()
    };
    let vacancies = numbers(&|cell| !board.has_peg(cell));
    let pegs = vacancies.len() + request.jumps;
    let start = Family {
        required: numbers(&|cell| (request.ends_full)(cell) == Some(false)),
        optional: numbers(&|cell| (request.ends_full)(cell).is_none()),
        pegs: pegs..=pegs,
    };
    (instance.start, instance.goal) = (start, Family::exactly(vacancies));
    Ok(instance)
}

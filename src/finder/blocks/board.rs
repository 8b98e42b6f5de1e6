//! A game under construction, whose jumps are not checked.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::game::{Cell, Jump, Problem};
use crate::limits::Limits;

pub struct Replay<'a> {
    pub problem: &'a Problem,
    pegs: FxHashSet<Cell>,
    pub jumps: Vec<Jump>,
}

impl<'a> Replay<'a> {
    pub fn start(problem: &'a Problem, limits: &Limits) -> Result<Self> {
        let count = problem.pegs().len();
        limits.reserve(count * (size_of::<Jump>() + 2 * size_of::<Cell>()))?;
        let mut pegs = FxHashSet::default();
        pegs.reserve(count);
        for chunk in problem.pegs().chunks(1 << 14) {
            limits.spend(chunk.len() / 20)?;
            pegs.extend(chunk);
        }
        Ok(Self { problem, pegs, jumps: Vec::with_capacity(count) })
    }

    pub fn has_peg(&self, cell: Cell) -> bool {
        self.pegs.contains(&cell)
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        !self.has_peg(cell) && self.problem.has_hole(cell)
    }

    pub fn peg_count(&self) -> usize {
        self.pegs.len()
    }

    /// In reading order.
    pub fn pegs(&self) -> Vec<Cell> {
        self.pegs.iter().copied().sorted_unstable().collect()
    }

    /// The caller has made sure that the jump is legal.
    pub fn play(&mut self, jump: Jump) {
        self.pegs.remove(&jump.from);
        self.pegs.remove(&jump.over());
        self.pegs.insert(jump.to);
        self.jumps.push(jump);
    }
}

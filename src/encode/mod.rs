//! Turns an instance into CNF, and a model back into jumps. `encodings/` has a page on each encoding.
//!
//! The checker rebuilds formulas from here, so the clauses of every complete encoding,
//! and their order, are part of the certificate format: a change needs a new encoding name.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod boundary;
mod cnf;
mod counter;
mod event;
mod marks;
mod meaning;
mod messages;
mod moves;
mod parallel;
mod sequential;
pub mod sweep;
#[cfg(test)]
mod tests;
mod timeline;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::game::{Instance, Line};
use crate::limits::Limits;
pub use cnf::{Cnf, Lit, Model};
pub use meaning::Meaning;
pub use messages::Unencodable;

/// The encodings whose formula, at its full length, has a model whenever the instance has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Complete {
    #[serde(rename = "sequential-1")]
    Sequential,
    #[serde(rename = "parallel-1")]
    Parallel,
    #[serde(rename = "event-1")]
    Event,
    #[serde(rename = "move-1")]
    Move,
}

impl Complete {
    /// The fastest of those whose models keep to the rules of the instance.
    pub fn best_for(instance: &Instance) -> Self {
        match [Self::Parallel, Self::Move].into_iter().find(|it| it.is_exact_for(instance)) {
            Some(encoding) => encoding,
            None => Self::Sequential,
        }
    }

    /// Whether each model is a solution. A refutation is a proof either way.
    pub fn is_exact_for(self, instance: &Instance) -> bool {
        match self {
            Self::Sequential => true,
            _ if instance.final_sweep > 0 || !instance.marks.is_empty() => false,
            Self::Parallel | Self::Event => instance.max_moves.is_none(),
            Self::Move => !moves::is_tangled(instance),
        }
    }

    /// The formula whose refutation refutes the instance.
    pub fn encode(self, instance: &Instance, limits: &Limits) -> Result<Formula> {
        self.encode_on(Formula::new(limits), instance, self.full_length(instance))
    }

    /// The steps that are enough for every solution.
    pub fn full_length(self, instance: &Instance) -> usize {
        if self == Self::Move { instance.most_moves() } else { instance.most_jumps() }
    }

    /// `formula` must be blank.
    pub fn encode_on(
        self,
        mut formula: Formula,
        instance: &Instance,
        steps: usize,
    ) -> Result<Formula> {
        match self {
            Self::Sequential => sequential::encode(instance, steps, &mut formula)?,
            Self::Parallel => parallel::encode(instance, steps, &mut formula)?,
            Self::Event => event::encode(instance, steps, &mut formula)?,
            Self::Move => moves::encode(instance, steps, &mut formula)?,
        }
        formula.keep_to_budgets(instance)
    }
}

/// Clauses, and what their variables say about the game.
pub struct Formula {
    pub cnf: Cnf,
    /// For each cell, whether it starts with a peg.
    pub start: Vec<Lit>,
    /// Every jump of a solution is exactly one of these, unless it is part of one of the `moves`.
    firings: Vec<Firing>,
    moves: Vec<moves::Step>,
    /// In the move encoding, for each cell, whether it starts with a peg that is not taken there.
    pub spared: Vec<Lit>,
}

/// One chance for a jump to be played.
struct Firing {
    line: Line,
    played: Lit,
    step: usize,
    /// A unary timestamp within the step. Firings with equal timestamps are played in the order of the list.
    clock: Vec<Lit>,
}

impl Formula {
    pub fn new(limits: &Limits) -> Self {
        let (start, firings, moves, spared) = Default::default();
        Self { cnf: Cnf::new(limits), start, firings, moves, spared }
    }

    fn keep_to_budgets(mut self, instance: &Instance) -> Result<Self> {
        for budget in &instance.budgets {
            let cost = |firing: &Firing| firing.line.cost(&budget.weights);
            let costly = self.firings.iter().filter(|firing| cost(firing) > 0);
            let costs = costly.map(|firing| (firing.played, cost(firing).unsigned_abs()));
            counter::at_most(&mut self.cnf, &costs.collect_vec(), budget.slack)?;
        }
        self.cnf.checkpoint()?;
        Ok(self)
    }

    /// The jumps that a model plays, in order. They may go on after the goal is first met.
    pub fn decode(&self, model: &Model) -> Vec<Line> {
        let time =
            |it: &&Firing| (it.step, it.clock.iter().filter(|&&tick| model.holds(tick)).count());
        let played = self.firings.iter().filter(|firing| model.holds(firing.played));
        let jumps = played.sorted_by_key(time).map(|firing| firing.line);
        jumps.chain(self.moves.iter().flat_map(|step| step.jumps(model))).collect()
    }
}

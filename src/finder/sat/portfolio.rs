//! The sweep portfolio: many short runs on different slot orders, with budgets that grow.

use fastrand::Rng;
use itertools::Itertools;

use super::Decoded;
use super::order::Order;
use crate::encode::sweep;
use crate::error::Result;
use crate::finder::Stage;
use crate::game::Instance;
use crate::job::Job;
use crate::solver::{Purpose, Reply, Solver};

const FIRST_CONFLICTS: u64 = 2_000;

/// One thread's hunt. Between runs its instance may be exchanged for a narrower one.
pub struct Portfolio {
    solver: Solver,
    dice: Rng,
    /// Each order, with the fewest rounds not yet shown to be too few. The first is tried next.
    plans: Vec<(Order, usize)>,
    conflicts: u64,
}

impl Portfolio {
    pub fn new(instance: &Instance, solver: Solver, seed: u64, lane: usize) -> Self {
        let pegs = *instance.start.pegs.end();
        // A large mass of pegs is best eaten row by row, and needs more conflicts for that.
        let orders: &[Order] = if pegs < 100 { &Order::ROTA } else { &Order::ROTA_FOR_MANY_PEGS };
        let mut plans = orders.iter().map(|&order| (order, 2)).collect_vec();
        let first = lane * plans.len().div_ceil(2) % plans.len();
        plans.rotate_left(first);
        let dice = Rng::with_seed(seed.wrapping_mul(1 << 20).wrapping_add(lane as u64));
        Self { solver, dice, plans, conflicts: FIRST_CONFLICTS * (1 + pegs as u64 / 50) }
    }

    /// One run of the solver.
    pub fn attempt(&mut self, instance: &Instance, job: &Job) -> Result<Option<Decoded>> {
        let (order, fewest) = self.plans[0];
        // The fewest rounds that can work usually do so fastest, but may also be hard to refute.
        let rounds = fewest + usize::from(self.dice.usize(..4) == 0);
        let _activity = job.announce(Stage::Sweep { rounds });
        let seed = self.dice.u64(..);
        job.reserve(instance.lines.len() * rounds * 64)?;
        let formula = sweep::encode(instance, order.schedule(instance, rounds, seed), job)?;
        let purpose = Purpose::Hunt { conflicts: self.conflicts, seed };
        let reply = self.solver.run(&formula.cnf, purpose, job)?;
        match reply {
            Reply::Model(model) => return Ok(Some(Decoded::decode(instance, &formula, &model))),
            Reply::NoModel(_) => self.plans[0].1 = rounds + 1,
            Reply::OutOfConflicts(_) => self.conflicts += self.conflicts / 12,
        }
        // An order that needs many rounds gives way, as one does whose run ends undecided.
        if matches!(reply, Reply::OutOfConflicts(_)) || rounds > self.plans[1].1 + 1 {
            self.plans.rotate_left(1);
        }
        Ok(None)
    }

    /// Whether some order has had a round for every jump, so that there is no win to find.
    pub fn is_spent(&self, instance: &Instance) -> bool {
        self.plans.iter().any(|&(_, rounds)| rounds > instance.most_jumps().max(2))
    }
}

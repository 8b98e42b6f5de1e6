//! The sweep portfolio: many short runs on different slot orders, with budgets that grow.

use fastrand::Rng;
use itertools::Itertools;

use super::Game;
use super::order::Order;
use crate::encode::sweep;
use crate::error::Result;
use crate::finder::knob;
use crate::game::Case;
use crate::limits::Limits;
use crate::solver::{Purpose, Reply, Solver};

/// One thread's hunt. Between runs its case may be exchanged for a narrower one.
pub struct Portfolio {
    solver: Solver,
    dice: Rng,
    /// Each order, with the fewest rounds not yet shown to be too few. The first is tried next.
    plans: Vec<(Order, usize)>,
    conflicts: u64,
}

impl Portfolio {
    pub fn new(solver: Solver, seed: u64, lane: usize) -> Self {
        let mask = knob("ORD", 93);
        let mut plans = Order::ALL
            .iter()
            .enumerate()
            .filter(|(i, _)| mask >> i & 1 == 1)
            .map(|(_, &order)| (order, 2))
            .collect_vec();
        let first = lane * plans.len().div_ceil(2) % plans.len();
        plans.rotate_left(first);
        let dice = Rng::with_seed(seed.wrapping_mul(1 << 20).wrapping_add(lane as u64));
        Self { solver, dice, plans, conflicts: knob("CONF", 2000) as u64 }
    }

    /// One run of the solver.
    pub fn attempt(&mut self, case: &Case, limits: &Limits) -> Result<Option<Game>> {
        let (order, fewest) = self.plans[0];
        // The fewest rounds that can work usually do so fastest, but may also be hard to refute.
        let rounds = fewest + usize::from(self.dice.i64(0..100) < knob("EXTRA", 25));
        let _activity = limits.announce(format!("sweeps of {rounds} rounds"));
        let seed = self.dice.u64(..);
        limits.reserve(case.lines.len() * rounds * 64)?;
        let t = std::time::Instant::now();
        let formula = sweep::encode(case, order.schedule(case, rounds, seed), limits)?;
        let conflicts =
            self.conflicts + (formula.cnf.variables() as u64) * knob("PERVAR", 0) as u64 / 10;
        let reply = self.solver.run(&formula.cnf, Purpose::Hunt { conflicts, seed }, limits)?;
        if knob("V", 0) > 0 {
            eprintln!(
                "sweep {order:?} {rounds} vars {} {} {:?}",
                formula.cnf.variables(),
                match reply {
                    Reply::Model(_) => "SAT",
                    Reply::NoModel(_) => "unsat",
                    _ => "out",
                },
                t.elapsed()
            );
        }
        match reply {
            Reply::Model(model) => return Ok(Some(Game::decode(case, &formula, &model))),
            Reply::NoModel(_) => self.plans[0].1 = rounds + 1,
            Reply::OutOfConflicts => self.conflicts += self.conflicts / knob("CGROW", 12) as u64,
        }
        // An order that needs many rounds gives way, as one does whose run ends undecided.
        if matches!(reply, Reply::OutOfConflicts) || rounds > self.plans[1 % self.plans.len()].1 + 1
        {
            self.plans.rotate_left(1);
        }
        Ok(None)
    }

    /// Whether some order has had a round for every jump, so that there is no win to find.
    pub fn is_spent(&self, case: &Case) -> bool {
        self.plans.iter().any(|&(_, rounds)| rounds > case.most_jumps().max(2))
    }
}

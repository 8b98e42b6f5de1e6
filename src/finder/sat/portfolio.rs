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

/// One thread's hunt. It can be taken up again on a narrower case.
pub struct Portfolio {
    solver: Solver,
    dice: Rng,
    /// Each order, with the number of rounds to try next.
    plans: Vec<(Order, usize)>,
    conflicts: u64,
}

impl Portfolio {
    pub fn new(solver: Solver, seed: u64, lane: usize) -> Self {
        let mask = knob("ORD", 0b111111111);
        let mut plans = Order::ALL
            .iter()
            .enumerate()
            .filter(|(i, _)| mask >> i & 1 == 1)
            .map(|(_, &order)| (order, 2))
            .collect_vec();
        let shift = lane * plans.len().div_ceil(2) % plans.len();
        plans.rotate_left(shift);
        let dice = Rng::with_seed(seed.wrapping_mul(1 << 20).wrapping_add(lane as u64));
        Self { solver, dice, plans, conflicts: knob("CONF", 2000) as u64 }
    }

    /// Tries each order once, adding rounds for as long as the solver shows them to be too few.
    pub fn pass(&mut self, case: &Case, limits: &Limits) -> Result<Option<Game>> {
        for (order, rounds) in &mut self.plans {
            for _ in 0..4 {
                let extra = usize::from(self.dice.i64(0..100) < knob("EXTRA", 30));
                let tried = *rounds + extra;
                let _activity = limits.announce(format!("sweeps of {tried} rounds"));
                let seed = self.dice.u64(..);
                limits.reserve(case.lines.len() * tried * 64)?;
                let t = std::time::Instant::now();
                let formula = sweep::encode(case, order.schedule(case, tried, seed), limits)?;
                let purpose = Purpose::Hunt { conflicts: self.conflicts, seed };
                let reply = self.solver.run(&formula.cnf, purpose, limits)?;
                if knob("V", 0) > 0 {
                    eprintln!(
                        "sweep {order:?} {tried} vars {} {} {:?}",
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
                    Reply::NoModel(_) if tried > case.most_jumps() => break,
                    Reply::NoModel(_) => *rounds = tried + 1,
                    Reply::OutOfConflicts => break,
                }
            }
        }
        self.conflicts = self.conflicts.saturating_mul(knob("CGROW", 150) as u64) / 100;
        Ok(None)
    }

    /// Whether every order has so many rounds that no model means no solution.
    pub fn is_spent(&self, case: &Case) -> bool {
        self.plans.iter().all(|&(_, rounds)| rounds >= case.most_jumps())
    }
}
impl Portfolio {
    pub fn glance(&mut self, case: &Case, limits: &Limits) -> Result<Option<Game>> {
        self.plans.truncate(2);
        self.pass(case, limits)
    }
}

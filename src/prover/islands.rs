//! Settles each island by itself, and puts the games or the proofs together.

use itertools::Itertools;

use super::{Decision, Inquiry, Method, Prover};
use crate::certificate::rules::islands::part;
use crate::certificate::{End, Island, Loss};
use crate::error::Result;
use crate::finder::{Outcome, Record, islands};
use crate::game::{Cell, Goal, Jump, Question};
use crate::job::Job;

pub fn decide(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    if inquiry.question.is_won_at_start() {
        return Ok(None);
    }
    Islands::of(inquiry.question, job)?.map_or(Ok(None), |it| it.decide(inquiry.prover(), job))
}

pub struct Islands<'a> {
    question: &'a Question,
    /// The smallest first.
    islands: Vec<Standing>,
    /// The heaviest method that a game has needed.
    method: Method,
}

/// What is known about one island, from both sides.
struct Standing {
    proved: Island,
    pegs: usize,
    game: Vec<Jump>,
}

impl Standing {
    fn leaves(&self) -> usize {
        self.pegs - self.game.len()
    }
}

impl<'a> Islands<'a> {
    /// `None` if all pegs may meet.
    pub fn of(question: &'a Question, job: &Job) -> Result<Option<Self>> {
        let problem = question.problem();
        let standing = |window: Vec<Cell>| Standing {
            pegs: window.iter().filter(|&&cell| problem.has_peg(cell)).count(),
            proved: Island { window, keeps: 1, loss: None },
            game: Vec::new(),
        };
        Ok(islands::windows(problem, job)?.map(|windows| {
            let islands = windows.into_iter().map(standing).sorted_by_key(|island| island.pegs);
            Self { question, islands: islands.collect(), method: Method::Window }
        }))
    }

    /// `None` if the islands' games together break a condition that binds them all.
    pub fn decide(mut self, prover: Prover<'_>, job: &Job) -> Result<Option<Decision>> {
        let is_won = match *self.question.problem().goal() {
            Goal::AtMost(most) => self.narrow(Some(most), prover, job),
            _ => self.fill_goal(prover, job),
        };
        let jumps = self.game();
        prover.record.offer(jumps.len(), || jumps.clone());
        if !is_won? {
            return Ok(Some(Decision::loss(self.loss())));
        }
        let is_solution = self.question.is_solved_by(&jumps);
        Ok(is_solution.then(|| Decision::by(self.method, Outcome::Win(jumps))))
    }

    /// Settles whether `most` pegs can remain or, without it, how few can.
    pub fn narrow(&mut self, most: Option<usize>, prover: Prover<'_>, job: &Job) -> Result<bool> {
        let mut kept = self.islands.len();
        let mut left: usize = self.islands.iter().map(Standing::leaves).sum();
        for island in &mut self.islands {
            while island.proved.keeps < island.leaves()
                && most.is_none_or(|most| (kept..left).contains(&most))
            {
                // Ask for no more jumps than the goal still needs.
                let enough = most.map_or(0, |most| (island.leaves() + most).saturating_sub(left));
                let asked = island.proved.keeps.max(enough);
                let part = self.question.confined_to(&island.proved.window, Goal::AtMost(asked));
                let record = Record::default();
                let decision = Prover { record: &record, ..prover }.decide(&part, job);
                let mut game = record.take();
                match decision.as_ref().map(|decision| (&decision.outcome, decision.method)) {
                    Ok((Outcome::Win(jumps), method)) => {
                        (game, self.method) = (jumps.clone(), self.method.max(method));
                    }
                    Ok((Outcome::Loss(loss), _)) => {
                        kept += asked + 1 - island.proved.keeps;
                        (island.proved.keeps, island.proved.loss) = (asked + 1, Some(loss.clone()));
                        game.clear();
                    }
                    Err(_) => {}
                }
                if game.len() > island.game.len() {
                    left -= game.len() - island.game.len();
                    island.game = game;
                }
                decision?;
            }
        }
        Ok(most.is_none_or(|most| left <= most))
    }

    /// Whether each island can fill the cells of the goal that lie in its window.
    fn fill_goal(&mut self, prover: Prover<'_>, job: &Job) -> Result<bool> {
        let goal = self.question.problem().goal();
        let parts = self.islands.iter().map(|island| part(self.question, &island.proved.window, 1));
        let parts = parts.collect_vec();
        let served: usize =
            parts.iter().flatten().map(|part| part.problem().goal().cells().len()).sum();
        let has_idle_island = matches!(goal, Goal::Exactly(_)) && parts.iter().any(Option::is_none);
        if served < goal.cells().len() || has_idle_island {
            return Ok(false);
        }
        for (island, part) in self.islands.iter_mut().zip(parts) {
            let Some(part) = part else { continue };
            let Decision { outcome, method } =
                Prover { record: &Record::default(), ..prover }.decide(&part, job)?;
            match outcome {
                Outcome::Win(jumps) => island.game = super::until_goal(part.problem(), jumps),
                Outcome::Loss(loss) => {
                    island.proved.loss = Some(loss);
                    return Ok(false);
                }
            }
            self.method = self.method.max(method);
        }
        Ok(true)
    }

    /// The best game of each island, one after another.
    pub fn game(&self) -> Vec<Jump> {
        self.islands.iter().flat_map(|island| &island.game).copied().collect()
    }

    pub fn loss(self) -> Loss {
        let islands = self.islands.into_iter().map(|island| island.proved);
        End::Islands(islands.sorted_by_key(|island| island.window[0]).collect()).into()
    }
}

//! Lists the final sweeps that fit the board, and asks the other methods for a way to each.

use rustc_hash::FxHashSet;

use super::{Decision, Inquiry, Prover};
use crate::certificate::rules::{games, sweeps};
use crate::certificate::{Branch, End, Sweep};
use crate::error::Result;
use crate::finder::{Outcome, Record, symmetry};
use crate::game::{Cell, Condition, Goal, Isometry, Jump, Question};
use crate::job::Job;

pub fn decide(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    let (question, problem) = (inquiry.question, inquiry.question.problem());
    if problem.final_sweep() == 0 || question.starting_pegs() <= problem.goal().cells().len().max(1)
    {
        return Ok(None);
    }
    let mut mirrors = symmetry::of_cells(problem.pegs(), problem);
    mirrors.retain(|map| problem.board_is_kept_by(map));
    // Its near misses end in no sweep, so they go to no record.
    let prover = Prover { settings: inquiry.settings, record: &Record::default() };
    let mut approach = Approach { prover, mirrors, unreachable: FxHashSet::default(), job };
    if question.goal_position().is_some() {
        return approach.decide(question);
    }
    let (draft, mut branches) = (inquiry.draft(job)?, Vec::new());
    let finishes = draft.single_finishes();
    let cases = finishes.len();
    for given in finishes.into_iter().map(Condition::Finish) {
        match approach.decide(&question.given(&given)?)? {
            Some(Decision { outcome: Outcome::Loss(loss), .. }) => {
                branches.push(Branch { given, loss })
            }
            Some(win) => return Ok(Some(win)),
            None => {}
        }
    }
    let end = if cases == 0 { End::NoFinish } else { End::Cases(branches.clone()) };
    Ok((branches.len() == cases).then(|| Decision::loss(draft.close(end))))
}

struct Approach<'a> {
    prover: Prover<'a>,
    /// The symmetries of the board and the start.
    mirrors: Vec<Isometry>,
    /// The positions that the checker will know to be refuted.
    unreachable: FxHashSet<Vec<Cell>>,
    job: &'a Job,
}

impl Approach<'_> {
    /// `None` if a sweep can be reached, but the game that was found breaks another rule.
    fn decide(&mut self, question: &Question) -> Result<Option<Decision>> {
        let (goal, jumps) = question.final_sweep()?;
        let (mut branches, mut is_refuted) = (Vec::new(), true);
        for before in sweeps::beginnings(question, self.job)? {
            let reaching = question.reaching(before.clone(), jumps);
            match self.reach(&reaching, &before)? {
                Some(Decision { outcome: Outcome::Loss(loss), .. }) => {
                    branches.push(Sweep { before, loss })
                }
                Some(Decision { outcome: Outcome::Win(mut game), method }) => {
                    game.extend(self.sweep(question, before, goal, jumps)?.into_iter().flatten());
                    if question.is_solved_by(&game) {
                        return Ok(Some(Decision::by(method, Outcome::Win(game))));
                    }
                    is_refuted = false;
                }
                None => is_refuted = false,
            }
        }
        Ok(is_refuted.then(|| Decision::loss(End::Sweeps(branches))))
    }

    fn reach(&mut self, reaching: &Question, pegs: &[Cell]) -> Result<Option<Decision>> {
        let is_known = |map: &&Isometry| {
            map.apply_to_all(pegs).is_some_and(|it| self.unreachable.contains(&it))
        };
        if let Some(map) = self.mirrors.iter().find(is_known) {
            return Ok(Some(Decision::loss(End::Known(map.clone()))));
        }
        let decision = Inquiry::new(self.prover, reaching).decide(self.job)?;
        let is_lost = matches!(decision, Some(Decision { outcome: Outcome::Loss(_), .. }));
        if is_lost && reaching.bare_ends().is_some() {
            self.unreachable.insert(pegs.to_vec());
        }
        Ok(decision)
    }

    /// The jumps of one peg that lead from `before` to `goal`.
    fn sweep(
        &self,
        question: &Question,
        before: Vec<Cell>,
        goal: &[Cell],
        jumps: usize,
    ) -> Result<Option<Vec<Jump>>> {
        let problem =
            question.problem().with_pegs(before)?.with_goal(Goal::Exactly(goal.to_vec()))?;
        games::first_win(
            &Question::new(problem.with_max_moves(Some(1)).with_final_sweep(jumps)?),
            self.job,
        )
    }
}

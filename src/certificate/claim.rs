//! What a certificate can state, and the games and the refutation that each statement needs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::{Checker, Observer};
use super::{Certificate, Statement, Verdict};
use crate::error::{Error, Result, require};
use crate::game::{Cell, Condition, FreeStart, Goal, Jump, Position, Problem, Question};
use crate::limits::Limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Claim {
    /// A last peg can stand on these cells and on no others, whatever the problem's goal.
    Finishes(Vec<Cell>),
    /// This many pegs can remain and no fewer, whatever the problem's goal.
    Fewest(usize),
    /// The goal can be met after these first jumps and after no others.
    WinningJumps(Vec<Jump>),
    /// No solution meets the conditions; or, if `solved`, work on them found a solution.
    Part { given: Vec<Condition>, solved: bool },
    /// No such choice among the problem's pegs is winnable.
    NoDesign(FreeStart),
}

impl Statement {
    /// The question that the statement says has no solution.
    pub fn refuted_question(&self, problem: &Arc<Problem>) -> Result<Option<Question>> {
        let whole = Question::new(problem.clone());
        let claim = match self {
            Self::Verdict(Verdict::Winnable) => return Ok(None),
            Self::Verdict(Verdict::Unwinnable) => return Ok(Some(whole)),
            Self::Verdict(Verdict::Unknown) => {
                return Err(Error::Rejected("`unknown` is not a verdict to prove".into()));
            }
            Self::Claim(claim) => claim,
        };
        Ok(Some(match claim {
            Claim::Finishes(cells) => Question::finishing_elsewhere(problem, cells)?,
            Claim::Fewest(0 | 1) | Claim::Part { solved: true, .. } => return Ok(None),
            Claim::Fewest(pegs) => Question::new(leaving(problem, pegs - 1)?),
            Claim::WinningJumps(jumps) => {
                let mut others = whole.first_jumps();
                others.retain(|jump| !jumps.contains(jump));
                whole.given(&Condition::Opening(others))?
            }
            Claim::Part { given, .. } => whole.given_all(given)?,
            Claim::NoDesign(start) => Question::with_free_start(problem.clone(), start.clone()),
        }))
    }

    /// What each game of the proof must achieve.
    fn games(&self) -> Vec<Game> {
        match self {
            Self::Verdict(Verdict::Winnable) => vec![Game::Wins],
            Self::Claim(Claim::Part { solved: true, .. }) => vec![Game::Wins],
            Self::Claim(Claim::Finishes(cells)) => {
                cells.iter().copied().map(Game::EndsOn).collect()
            }
            Self::Claim(Claim::Fewest(pegs)) => vec![Game::Leaves(*pegs)],
            Self::Claim(Claim::WinningJumps(jumps)) => {
                jumps.iter().copied().map(Game::WinsAfter).collect()
            }
            Self::Verdict(_) | Self::Claim(Claim::Part { .. } | Claim::NoDesign(_)) => Vec::new(),
        }
    }
}

fn leaving(problem: &Problem, pegs: usize) -> Result<Problem> {
    problem.clone().with_goal(Goal::AtMost(pegs))
}

enum Game {
    Wins,
    WinsAfter(Jump),
    EndsOn(Cell),
    Leaves(usize),
}

impl Game {
    fn check(&self, problem: &Problem, jumps: &[Jump]) -> Result<()> {
        let end = Position::after(problem, jumps).map_err(Error::Rejected)?;
        match *self {
            Self::Wins => require!(end.meets_goal(), "the jumps do not reach the goal"),
            Self::WinsAfter(first) => {
                let holds = jumps.first() == Some(&first) && end.meets_goal();
                require!(holds, "the game given for {first} is no win that begins with it");
            }
            Self::EndsOn(cell) => require!(end.pegs() == [cell], "a game does not end on {cell}"),
            Self::Leaves(pegs) => {
                require!(end.peg_count() == pegs, "the game does not leave {pegs}")
            }
        }
        Ok(())
    }
}

impl Certificate {
    /// Proves the statement from the rules of the game, showing `observer` each accepted refutation.
    pub(crate) fn verify(&self, limits: &Limits, observer: Option<Observer<'_>>) -> Result<()> {
        let _activity = limits.announce("checking the certificate");
        self.verify_games(limits)?;
        match (self.statement.refuted_question(&self.problem)?, &self.proof.loss) {
            (Some(question), Some(loss)) => Checker { limits, observer }.check(&question, loss),
            (None, None) => Ok(()),
            (Some(_), None) => Err(Error::Rejected("its statement needs a proof of loss".into())),
            (None, Some(_)) => Err(Error::Rejected("its statement has no loss to prove".into())),
        }
    }

    /// Checks the yes side alone.
    pub(crate) fn verify_games(&self, limits: &Limits) -> Result<()> {
        let games = self.statement.games();
        let (needed, given) = (games.len(), self.proof.solutions.len());
        require!(needed == given, "its statement needs {needed} solutions, and it has {given}");
        for (game, jumps) in games.iter().zip(&self.proof.solutions) {
            limits.check()?;
            game.check(&self.problem, jumps)?;
        }
        Ok(())
    }
}

//! What a certificate can state, and the games and the refutation that each statement needs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::{Checker, Observer, army};
use super::{Certificate, End, Loss, Statement, Verdict};
use crate::certificate::messages::FileFlaw;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Condition, FreeStart, Goal, Jump, Position, Problem, Question};
use crate::limits::Limits;
use crate::message::Quote;

/// The most that `design` can be asked for.
const MAX_DESIGNED_PEGS: usize = u32::MAX as usize;

/// What a certificate states, other than a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Claim {
    /// A last peg can stand on these cells and on no others, whatever the problem's goal.
    Finishes(Vec<Cell>),
    /// This many pegs can remain and no fewer, whatever the problem's goal.
    Fewest(usize),
    /// This many pegs can remain with no legal jump, and no more, whatever the problem's goal.
    Most(usize),
    /// The last move of a solution can have this many jumps and no more, whatever the problem's
    /// own final sweep.
    Sweep(usize),
    /// The goal can be met after these first jumps and after no others.
    WinningJumps(Vec<Jump>),
    /// The goal can be met in this many moves and no fewer, whatever the problem's bound on them.
    Shortest(usize),
    /// Bounds on the moves of a shortest solution, whatever the problem's bound on them.
    #[non_exhaustive]
    ShortestBetween {
        /// No solution has fewer.
        at_least: usize,
        /// Some solution has no more; `None` if it is not known whether there is any.
        at_most: Option<usize>,
    },
    /// No solution meets the conditions; or, if `solved`, work on them found a solution.
    #[non_exhaustive]
    Part {
        /// They apply in this order.
        given: Vec<Condition>,
        /// Whether a solution of the whole problem was found.
        solved: bool,
        /// The method that found the solution: a note for `merge`, and no part of the claim.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        found_by: Option<String>,
    },
    /// No such choice among the problem's pegs is winnable.
    NoDesign(FreeStart),
    /// It takes this many pegs with y >= 0 to get one to `[0, -row]`; `None` if no number will do.
    #[non_exhaustive]
    LeastArmy {
        /// The target is `[0, -row]`.
        row: u32,
        /// The size of the least army.
        pegs: Option<usize>,
    },
}

impl Statement {
    /// The question that the statement says has no solution.
    pub fn refuted_question(&self, problem: &Arc<Problem>) -> Result<Option<Question>> {
        let whole = Question::new(problem.clone());
        let claim = match self {
            Self::Verdict(Verdict::Winnable) => return Ok(None),
            Self::Verdict(Verdict::Unwinnable) => return Ok(Some(whole)),
            Self::Verdict(other @ (Verdict::PartLost | Verdict::Unknown)) => {
                return Err(Error::rejected(FileFlaw::NoVerdict { verdict: Quote::of(other) }));
            }
            Self::Claim(claim) => claim,
        };
        Ok(Some(match claim {
            Claim::Finishes(cells) => Question::finishing_elsewhere(problem, cells)?,
            Claim::Fewest(0 | 1) | Claim::Part { solved: true, .. } => return Ok(None),
            Claim::LeastArmy { .. } => return Ok(None),
            Claim::Fewest(pegs) => {
                Question::new(problem.plain().with_goal(Goal::AtMost(pegs - 1))?)
            }
            Claim::Most(pegs) => Question::new(stuck(problem, one_more(*pegs)?)?),
            Claim::Sweep(jumps) => Question::new(sweeping(problem, one_more(*jumps)?)?),
            Claim::Shortest(0) | Claim::ShortestBetween { at_least: 0, .. } => return Ok(None),
            Claim::Shortest(moves) | Claim::ShortestBetween { at_least: moves, .. } => {
                Question::new(within(problem, moves - 1))
            }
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
    fn games(&self) -> Vec<Requirement> {
        match self {
            Self::Verdict(Verdict::Winnable) => vec![Requirement::Wins],
            Self::Claim(Claim::Part { solved: true, .. }) => vec![Requirement::Wins],
            Self::Claim(Claim::Finishes(cells)) => {
                cells.iter().copied().map(Requirement::EndsOn).collect()
            }
            Self::Claim(Claim::Fewest(pegs)) => vec![Requirement::Leaves(*pegs)],
            Self::Claim(Claim::Most(pegs)) => vec![Requirement::IsStuckWith(*pegs)],
            Self::Claim(Claim::Sweep(jumps)) => vec![Requirement::Sweeps(*jumps)],
            Self::Claim(Claim::Shortest(moves)) => vec![Requirement::WinsWithin(*moves)],
            Self::Claim(Claim::ShortestBetween { at_most, .. }) => {
                at_most.iter().copied().map(Requirement::WinsWithin).collect()
            }
            Self::Claim(Claim::WinningJumps(jumps)) => {
                jumps.iter().copied().map(Requirement::WinsAfter).collect()
            }
            Self::Claim(Claim::LeastArmy { pegs, .. }) => {
                pegs.iter().map(|_| Requirement::Wins).collect()
            }
            Self::Verdict(_) | Self::Claim(Claim::Part { .. } | Claim::NoDesign(_)) => Vec::new(),
        }
    }
}

/// No game achieves a number that has no successor.
fn one_more(number: usize) -> Result<usize> {
    number.checked_add(1).ok_or_else(|| Error::rejected(Flaw::GoalNotReached))
}

fn stuck(problem: &Problem, pegs: usize) -> Result<Problem> {
    problem.plain().with_goal(Goal::Stuck(pegs))
}

fn sweeping(problem: &Problem, jumps: usize) -> Result<Problem> {
    problem.clone().with_final_sweep(jumps).map_err(|_| Error::rejected(Flaw::SweepMisplaced))
}

fn within(problem: &Problem, moves: usize) -> Problem {
    problem.clone().with_max_moves(Some(moves))
}

/// The choice must be of a sensible number of pegs, under true symmetries of the region.
fn check_free_start(
    start: &FreeStart,
    region: &Problem,
    loss: Option<&Loss>,
    limits: &Limits,
) -> Result<()> {
    let (pegs, cells) = (start.pegs, region.pegs().len());
    // Too many pegs for the region are refuted at a glance; a formula would grow with their number.
    let is_brief = loss.is_some_and(|loss| matches!(loss.end, End::Counting | End::Pagoda(_)));
    let most = if is_brief { MAX_DESIGNED_PEGS } else { cells };
    require!((1..=most).contains(&pegs), Flaw::DesignSize { pegs, cells });
    for map in &start.symmetry {
        limits.check()?;
        let is_rigid = match region.geometry() {
            Some(geometry) => geometry.is_kept_by(map, region.dimensions()),
            None => region.board_is_kept_by(map),
        };
        require!(is_rigid, Flaw::MapNotRigid);
        let stays = |&peg: &Cell| map.apply(peg).is_some_and(|image| region.has_peg(image));
        require!(region.pegs().iter().all(stays), Flaw::MapMovesRegion);
    }
    Ok(())
}

enum Requirement {
    Wins,
    WinsAfter(Jump),
    WinsWithin(usize),
    EndsOn(Cell),
    Leaves(usize),
    IsStuckWith(usize),
    Sweeps(usize),
}

impl Requirement {
    fn check(&self, problem: &Problem, jumps: &[Jump]) -> Result<()> {
        let rules = match *self {
            Self::Wins | Self::WinsAfter(_) | Self::EndsOn(_) => problem,
            Self::WinsWithin(most) => &within(problem, most),
            Self::Leaves(_) => &problem.plain(),
            Self::IsStuckWith(pegs) => &stuck(problem, pegs)?,
            Self::Sweeps(jumps) => &sweeping(problem, jumps)?,
        };
        let end = Position::after(rules, jumps).map_err(Error::rejected)?;
        match *self {
            Self::Wins | Self::WinsWithin(_) | Self::IsStuckWith(_) | Self::Sweeps(_) => {
                require!(end.meets_goal(), Flaw::GoalNotReached);
            }
            Self::WinsAfter(first) => {
                let holds = jumps.first() == Some(&first) && end.meets_goal();
                require!(holds, Flaw::WrongOpening { first });
            }
            Self::EndsOn(cell) => {
                require!(end.pegs() == [cell] && end.ends_as_asked(), Flaw::WrongFinish { cell })
            }
            Self::Leaves(pegs) => {
                require!(end.peg_count() == pegs, Flaw::WrongRemainder { pegs })
            }
        }
        Ok(())
    }
}

impl Certificate {
    /// Proves the statement from the rules of the game, showing `observer` each accepted refutation.
    pub(crate) fn verify(&self, limits: &Limits, observer: Option<Observer<'_>>) -> Result<()> {
        self.verify_games(limits)?;
        if let Statement::Claim(Claim::NoDesign(start)) = &self.statement {
            check_free_start(start, &self.problem, self.proof.loss.as_ref(), limits)?;
        }
        match (&self.statement, &self.proof.smaller_armies) {
            (&Statement::Claim(Claim::LeastArmy { row, pegs }), smaller) => {
                army::check(&self.problem, row, pegs, smaller.as_ref(), limits)?;
            }
            (_, smaller) => {
                require!(smaller.is_none(), Flaw::SmallerArmiesInVain)
            }
        }
        match (self.statement.refuted_question(&self.problem)?, &self.proof.loss) {
            (Some(question), Some(loss)) => Checker::new(limits, observer).check(&question, loss),
            (None, None) => Ok(()),
            (Some(_), None) => Err(Error::rejected(Flaw::LossMissing)),
            (None, Some(_)) => Err(Error::rejected(Flaw::LossInVain)),
        }
    }

    /// Checks the yes side alone.
    pub(crate) fn verify_games(&self, limits: &Limits) -> Result<()> {
        self.problem.listing().iter().try_for_each(|listing| listing.make_room(limits))?;
        let games = self.statement.games();
        let (needed, given) = (games.len(), self.proof.solutions.len());
        require!(needed == given, Flaw::GameCount { needed, given });
        for (game, jumps) in games.iter().zip(&self.proof.solutions) {
            limits.check()?;
            game.check(&self.problem, jumps)?;
        }
        Ok(())
    }
}

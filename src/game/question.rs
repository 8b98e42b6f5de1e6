//! A problem under conditions: what one node of a proof refutes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::messages::Misfit;
use super::{Cell, Goal, Isometry, Jump, Position, Problem};
use crate::error::{Error, Result, require};

const MAX_POSTPONED: usize = 64;

/// Narrows a question to some of its solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Condition {
    /// The last peg stands on one of these cells.
    Finish(Vec<Cell>),
    /// The next jump is one of these. A single one is played, so later conditions follow it.
    Opening(Vec<Jump>),
    /// This jump is not played until another has changed one of its cells.
    Postponed(Jump),
    /// The peg on this cell is taken before it has made any jump.
    Taken(Cell),
    /// The peg on this cell makes a jump, or else stays to the end.
    Spared(Cell),
}

impl Condition {
    pub(crate) fn played(&self) -> Option<Jump> {
        match self {
            Self::Opening(jumps) if jumps.len() == 1 => Some(jumps[0]),
            _ => None,
        }
    }
}

/// The start is any `pegs` of the problem's pegs that each map of `symmetry` takes to pegs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FreeStart {
    /// How many pegs are chosen.
    pub pegs: usize,
    /// Rotations and reflections that the choice must have.
    pub symmetry: Vec<Isometry>,
}

/// Something that a question asks for. A method names each one that it is sound for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    AtMost,
    Exactly,
    Cover,
    Stuck,
    MaxJumps,
    MaxMoves,
    FinalSweep,
    Marked,
    Finish,
    Opening,
    Postponed,
    Fate,
    FreeStart,
}

/// Is there a solution of `problem` that meets the conditions? Its lists of cells and openings are sorted.
#[derive(Clone, Debug)]
pub struct Question {
    problem: Arc<Problem>,
    finish_among: Option<Vec<Cell>>,
    finish_except: Vec<Cell>,
    openings: Option<Vec<Jump>>,
    postponed: Vec<Jump>,
    fates: Vec<(Cell, bool)>,
    free_start: Option<FreeStart>,
}

impl Question {
    pub fn new(problem: impl Into<Arc<Problem>>) -> Self {
        let (problem, finish_except, postponed) = (problem.into(), Vec::new(), Vec::new());
        Self {
            problem,
            finish_among: None,
            finish_except,
            openings: None,
            postponed,
            fates: Vec::new(),
            free_start: None,
        }
    }

    pub fn with_free_start(problem: impl Into<Arc<Problem>>, free_start: FreeStart) -> Self {
        Self { free_start: Some(free_start), ..Self::new(problem) }
    }

    /// Can the pegs of `problem` be reduced to one on a cell other than `cells`?
    pub fn finishing_elsewhere(problem: &Problem, cells: &[Cell]) -> Result<Self> {
        let finish_except = cells.iter().copied().sorted_unstable().collect();
        Ok(Self { finish_except, ..Self::new(problem.clone().with_goal(Goal::AtMost(1))?) })
    }

    /// The game of the pegs within `board`, which must be sorted and hold one, towards `goal`.
    pub fn confined_to(&self, board: &[Cell], goal: Goal) -> Self {
        let Problem { lattice, max_jumps, ref listing, .. } = *self.problem;
        let pegs = board.iter().copied().filter(|&cell| self.problem.has_peg(cell)).collect();
        let (holes, listing) = (Some(board.to_vec()), listing.clone());
        Self::new(Problem { listing, goal, max_jumps, ..Problem::unchecked(lattice, holes, pegs) })
    }

    /// The plain question or, if this one is plain, the same with any number of moves. Every
    /// solution is one of that question too.
    pub fn relaxed(&self) -> Self {
        let plain = self.problem.plain();
        let problem = if self.problem.is_plain() { plain.with_max_moves(None) } else { plain };
        Self { problem: Arc::new(problem), ..self.clone() }
    }

    pub fn given(&self, condition: &Condition) -> Result<Self> {
        require!(self.free_start.is_none(), Misfit::FreeStartNarrowed);
        let mut narrowed = self.clone();
        match condition {
            Condition::Finish(cells) => {
                require!(self.problem.goal == Goal::AtMost(1), Misfit::GoalNotOnePeg);
                let cells = cells.iter().copied().filter(|&cell| self.may_end_on(cell));
                narrowed.finish_among = Some(cells.sorted_unstable().dedup().collect());
            }
            Condition::Opening(jumps) => {
                let mut position = Position::start(&self.problem);
                if let Some(&jump) = jumps.iter().find(|&&jump| !position.is_legal(jump)) {
                    return Err(Error::rejected(Misfit::NoFirstJump { jump }));
                }
                narrowed.openings = Some(jumps.iter().copied().sorted_unstable().dedup().collect());
                if let Some(jump) = condition.played() {
                    position.play(jump).map_err(Error::rejected)?;
                    narrowed.problem = Arc::new(position.remaining_problem());
                    narrowed.openings = None;
                    narrowed.postponed.retain(|other| {
                        !other.cells().iter().any(|cell| jump.cells().contains(cell))
                    });
                    narrowed.fates.retain(|(cell, _)| !jump.cells().contains(cell));
                }
            }
            &(Condition::Taken(cell) | Condition::Spared(cell)) => {
                require!(self.problem.has_peg(cell), Misfit::NoFatedPeg { cell });
                narrowed.fates.push((cell, matches!(condition, Condition::Taken(_))));
            }
            &Condition::Postponed(jump) => {
                require!(self.first_jumps().contains(&jump), Misfit::NoFirstJump { jump });
                require!(self.postponed.len() < MAX_POSTPONED, Misfit::TooManyPostponed);
                narrowed.postponed.push(jump);
            }
        }
        Ok(narrowed)
    }

    pub fn given_all(&self, conditions: &[Condition]) -> Result<Self> {
        conditions.iter().try_fold(self.clone(), |question, condition| question.given(condition))
    }

    /// The one position in which a solution can end, if there is only one and the start is fixed.
    pub fn goal_position(&self) -> Option<&[Cell]> {
        match (&self.problem.goal, self.finish_among.as_deref()) {
            _ if self.free_start.is_some() => None,
            (Goal::Exactly(cells), _) => Some(cells),
            (Goal::AtMost(1), Some(cell @ [_])) => Some(cell),
            _ => None,
        }
    }

    /// The start and the goal, if to refute this question is to refute every game between the two.
    pub fn bare_ends(&self) -> Option<[&[Cell]; 2]> {
        let is_bare = self.openings.is_none()
            && self.postponed.is_empty()
            && self.fates.is_empty()
            && self.problem.is_positional()
            && !self.final_pegs().is_empty();
        self.goal_position().filter(|_| is_bare).map(|goal| [self.problem.pegs(), goal])
    }

    /// The jumps that a solution could end with.
    pub fn last_jumps(&self) -> Result<Vec<Jump>> {
        let goal = self.goal_to_close()?;
        let jumps = self.problem.jumps_from(goal.iter().copied()).map(Jump::reversed);
        Ok(jumps.filter(|&jump| self.can_lead_to(goal, jump)).sorted_unstable().collect())
    }

    fn goal_to_close(&self) -> Result<&[Cell]> {
        // An opening may be the last jump too, and would then have to be played twice.
        let goal = self.goal_position().filter(|_| self.openings.is_none());
        goal.ok_or_else(|| Error::rejected(Misfit::NoSingleGoal))
    }

    fn can_lead_to(&self, goal: &[Cell], jump: Jump) -> bool {
        let is_vacated =
            |cell: Cell| goal.binary_search(&cell).is_err() && self.problem.has_hole(cell);
        self.problem.admits(jump)
            && goal.binary_search(&jump.to).is_ok()
            && is_vacated(jump.over())
            && is_vacated(jump.from)
    }

    /// Can the position be reached from which `jump` ends the game?
    pub fn before_last(&self, jump: Jump) -> Result<Self> {
        let goal = self.goal_to_close()?;
        require!(self.can_lead_to(goal, jump), Misfit::NoLastJump { jump });
        Ok(Self { postponed: self.postponed.clone(), ..self.reaching(undone(goal, jump), 1) })
    }

    /// The goal position, and how many of the last jumps one peg must make.
    pub fn final_sweep(&self) -> Result<(&[Cell], usize)> {
        let goal = self.goal_to_close()?;
        let jumps = self.problem.final_sweep.min(self.starting_pegs().saturating_sub(goal.len()));
        require!(jumps > 0, Misfit::NoFinalSweep);
        Ok((goal, jumps))
    }

    /// The positions from which a jump leads to `pegs` and lands on `cell`, each with its jumper.
    pub fn before_landing(&self, pegs: &[Cell], cell: Cell) -> Vec<(Vec<Cell>, Cell)> {
        let jumps = self.problem.jumps_from([cell]).map(Jump::reversed);
        let possible = jumps.filter(|&jump| self.can_lead_to(pegs, jump));
        possible.map(|jump| (undone(pegs, jump), jump.from)).collect()
    }

    /// Can `pegs`, which must be sorted, be reached with this many jumps still to play?
    pub fn reaching(&self, pegs: Vec<Cell>, jumps: usize) -> Self {
        let max_jumps = self.problem.max_jumps.map(|most| most.saturating_sub(jumps));
        Self::new(Problem { goal: Goal::Exactly(pegs), max_jumps, ..self.problem.plain() })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn demands(&self) -> Vec<Demand> {
        // Every field is named, so that a new one cannot be overlooked.
        let Self { problem, finish_among, finish_except, openings, postponed, fates, free_start } =
            self;
        let Problem {
            name: _,
            meta: _,
            lattice: _,
            holes: _,
            listing: _,
            pegs: _,
            goal,
            max_jumps,
            max_moves,
            final_sweep,
            marked,
            moving: _,
            swept: _,
        } = &**problem;
        let goal = match goal {
            Goal::AtMost(_) => Demand::AtMost,
            Goal::Exactly(_) => Demand::Exactly,
            Goal::Cover(_) => Demand::Cover,
            Goal::Stuck(_) => Demand::Stuck,
        };
        let others = [
            (Demand::MaxJumps, max_jumps.is_some()),
            (Demand::MaxMoves, max_moves.is_some()),
            (Demand::FinalSweep, *final_sweep > 0),
            (Demand::Marked, !marked.is_empty()),
            (Demand::Finish, finish_among.is_some() || !finish_except.is_empty()),
            (Demand::Opening, openings.is_some()),
            (Demand::Postponed, !postponed.is_empty()),
            (Demand::Fate, !fates.is_empty()),
            (Demand::FreeStart, free_start.is_some()),
        ];
        let others = others.into_iter().filter_map(|(demand, is_made)| is_made.then_some(demand));
        others.chain([goal]).collect()
    }

    /// Whether no condition says where the last peg stands.
    pub fn has_any_finish(&self) -> bool {
        self.finish_among.is_none() && self.finish_except.is_empty()
    }

    pub fn free_start(&self) -> Option<&FreeStart> {
        self.free_start.as_ref()
    }

    /// The jumps of which one must be played first, if that is a condition.
    pub fn openings(&self) -> Option<&[Jump]> {
        self.openings.as_deref()
    }

    /// Only a search makes use of these. To ignore them admits more games, which is sound.
    pub fn postponed(&self) -> &[Jump] {
        &self.postponed
    }

    /// Pegs, and whether each is taken where it stands. Only the move encoding makes use of these.
    pub fn fates(&self) -> &[(Cell, bool)] {
        &self.fates
    }

    /// The jumps that a solution could begin with.
    #[expect(clippy::disallowed_methods, reason = "without a list, every legal jump may open")]
    pub fn first_jumps(&self) -> Vec<Jump> {
        let jumps =
            self.openings.clone().unwrap_or_else(|| Position::start(&self.problem).legal_jumps());
        jumps.into_iter().filter(|jump| !self.postponed.contains(jump)).collect()
    }

    /// The cells that the last peg is confined to, if they are listed anywhere.
    pub fn listed_finishes(&self) -> Option<&[Cell]> {
        self.finish_among.as_deref().or(self.problem.holes())
    }

    /// Whether the conditions allow a peg on this cell at the end.
    pub fn may_end_on(&self, cell: Cell) -> bool {
        self.finish_except.binary_search(&cell).is_err()
            && self.finish_among.as_ref().is_none_or(|cells| cells.binary_search(&cell).is_ok())
    }

    #[expect(clippy::disallowed_methods, reason = "a fixed start has the problem's pegs")]
    pub fn starting_pegs(&self) -> usize {
        self.free_start.as_ref().map_or(self.problem.pegs.len(), |free| free.pegs)
    }

    /// How many pegs stand when a solution first meets the goal. Each jump removes one.
    #[expect(clippy::disallowed_methods, reason = "without a bound, the pegs bound the jumps")]
    pub fn final_pegs(&self) -> RangeInclusive<usize> {
        let start = self.starting_pegs();
        let unswept = self.problem.final_sweep.saturating_sub(self.problem.swept);
        let most = start.saturating_sub(unswept.max(self.openings.is_some().into()));
        let least = start.saturating_sub(self.problem.max_jumps.unwrap_or(start)).max(1);
        let (low, high) = match &self.problem.goal {
            // To stop a game early could change the fate of a peg.
            Goal::AtMost(count) if !self.fates.is_empty() => (1, *count),
            Goal::AtMost(count) => (most.min(*count), *count),
            Goal::Exactly(cells) => (cells.len(), cells.len()),
            Goal::Cover(cells) => (cells.len(), most),
            Goal::Stuck(count) => (*count, most),
        };
        low.max(least)..=high.min(most)
    }

    /// Whether the empty game is a solution.
    pub fn is_won_at_start(&self) -> bool {
        self.is_solved_by(&[])
    }

    /// Whether the jumps are a legal game that meets the goal and the conditions.
    pub fn is_solved_by(&self, jumps: &[Jump]) -> bool {
        let opens = |among: &[Jump]| jumps.first().is_some_and(|first| among.contains(first));
        let ends = |end: Position<'_>| {
            end.meets_goal() && end.pegs().into_iter().all(|peg| self.may_end_on(peg))
        };
        self.openings().is_none_or(opens) && Position::after(&self.problem, jumps).is_ok_and(ends)
    }
}

/// The position from which `jump` leads to `pegs`.
fn undone(pegs: &[Cell], jump: Jump) -> Vec<Cell> {
    let others = pegs.iter().copied().filter(|&cell| cell != jump.to);
    others.chain([jump.from, jump.over()]).sorted_unstable().collect()
}

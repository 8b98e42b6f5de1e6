//! A game in progress: the only place that says whether a jump is legal.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::messages::Illegal;
use super::{Cell, Goal, Jump, Mark, Problem};
use crate::message::{Message, Numbered};

#[derive(Clone)]
pub struct Position<'a> {
    problem: &'a Problem,
    pegs: FxHashSet<Cell>,
    played: usize,
    moves: usize,
    /// The peg that can jump on without a new move.
    mover: Option<Cell>,
    /// The jumps of its move so far.
    swept: usize,
    /// Each from the cell on which it stands now.
    marked: Vec<Mark>,
}

/// All about a position that the rules ask. Two games with the same standing can go on alike.
#[derive(PartialEq, Eq, Hash)]
pub struct Standing {
    pegs: Vec<Cell>,
    marked: Vec<Cell>,
    mover: Option<Cell>,
    moves: Option<usize>,
    swept: usize,
}

impl<'a> Position<'a> {
    pub fn start(problem: &'a Problem) -> Self {
        let pegs = problem.pegs.iter().copied().collect();
        let (mover, swept, marked) = (problem.moving, problem.swept, problem.marked.clone());
        Self { problem, pegs, played: 0, moves: 0, mover, swept, marked }
    }

    /// The position after `jumps`, or which of them is illegal and why.
    pub fn after(problem: &'a Problem, jumps: &[Jump]) -> Result<Self, Message> {
        let mut position = Self::start(problem);
        for (index, &jump) in jumps.iter().enumerate() {
            let illegal = |cause| Illegal::InGame { number: Numbered(index + 1), jump, cause };
            position.play(jump).map_err(illegal)?;
        }
        Ok(position)
    }

    pub fn has_peg(&self, cell: Cell) -> bool {
        self.pegs.contains(&cell)
    }

    pub fn peg_count(&self) -> usize {
        self.pegs.len()
    }

    /// The moves begun so far. A move is a run of jumps by one peg.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The marked pegs, each from the cell on which it stands now.
    pub fn marked(&self) -> &[Mark] {
        &self.marked
    }

    /// The jumps in the latest move.
    pub fn swept(&self) -> usize {
        self.swept
    }

    /// In reading order.
    pub fn pegs(&self) -> Vec<Cell> {
        self.pegs.iter().copied().sorted_unstable().collect()
    }

    /// Plays the jump, or says why it is illegal and changes nothing.
    pub fn play(&mut self, jump: Jump) -> Result<(), Message> {
        if let Some(fault) = self.fault(jump) {
            return Err(fault.into());
        }
        let [from, over, to] = jump.cells();
        self.pegs.remove(&from);
        self.pegs.remove(&over);
        self.pegs.insert(to);
        self.played += 1;
        if self.mover.replace(to) != Some(from) {
            (self.moves, self.swept) = (self.moves + 1, 0);
        }
        self.swept += 1;
        self.marked.iter_mut().filter(|mark| mark.from == from).for_each(|mark| mark.from = to);
        Ok(())
    }

    pub fn is_legal(&self, jump: Jump) -> bool {
        self.fault(jump).is_none()
    }

    /// In reading order.
    pub fn legal_jumps(&self) -> Vec<Jump> {
        let jumps = self.problem.jumps_from(self.pegs.iter().copied());
        jumps.filter(|&jump| self.is_legal(jump)).sorted_unstable().collect()
    }

    /// Whether the game so far is a solution.
    pub fn meets_goal(&self) -> bool {
        let count_is_right = match &self.problem.goal {
            Goal::AtMost(most) => self.pegs.len() <= *most,
            Goal::Exactly(cells) => self.pegs.len() == cells.len(),
            Goal::Cover(_) => true,
            Goal::Stuck(least) => self.pegs.len() >= *least && self.is_stuck(),
        };
        count_is_right
            && self.problem.goal.cells().iter().all(|&cell| self.has_peg(cell))
            && self.ends_as_asked()
    }

    /// Whether the latest move is long enough for the final sweep, and each marked peg is home.
    pub fn ends_as_asked(&self) -> bool {
        self.swept >= self.problem.final_sweep && self.marked.iter().all(|it| it.from == it.to)
    }

    /// A bound that has run out does not make a position stuck.
    fn is_stuck(&self) -> bool {
        self.problem.jumps_from(self.pegs.iter().copied()).all(|jump| self.obstacle(jump).is_some())
    }

    pub fn standing(&self) -> Standing {
        Standing {
            pegs: self.pegs(),
            marked: self.marked.iter().map(|mark| mark.from).collect(),
            mover: self.mover.filter(|_| self.problem.counts_moves()),
            moves: self.problem.max_moves.map(|_| self.moves),
            swept: self.swept.min(self.problem.final_sweep),
        }
    }

    /// The rest of the game as a problem of its own.
    pub fn remaining_problem(&self) -> Problem {
        let Problem { lattice, holes, listing, goal, max_jumps, max_moves, final_sweep, .. } =
            self.problem;
        let rest = Problem {
            name: None,
            lattice: *lattice,
            holes: holes.clone(),
            listing: listing.clone(),
            pegs: self.pegs(),
            goal: goal.clone(),
            max_jumps: max_jumps.map(|most| most - self.played),
            max_moves: max_moves.map(|most| most - self.moves),
            final_sweep: *final_sweep,
            marked: self.marked.clone(),
            moving: self.mover,
            swept: self.swept,
            meta: None,
        };
        rest.at_rest_unless_counted()
    }

    fn fault(&self, jump: Jump) -> Option<Illegal> {
        Some(if let Some(obstacle) = self.obstacle(jump) {
            obstacle
        } else if self.marked.iter().any(|mark| mark.from == jump.over()) {
            Illegal::MarkedPeg { over: jump.over() }
        } else if self.problem.max_jumps == Some(self.played) {
            Illegal::TooMany { most: self.played }
        } else if self.problem.max_moves == Some(self.moves) && self.mover != Some(jump.from) {
            Illegal::TooManyMoves { most: self.moves }
        } else {
            return None;
        })
    }

    /// What the board and the pegs alone have against the jump.
    fn obstacle(&self, jump: Jump) -> Option<Illegal> {
        Some(if !self.has_peg(jump.from) {
            Illegal::NoJumper { from: jump.from }
        } else if !self.problem.admits(jump) {
            match (self.problem.listing.is_some(), jump.is_listed()) {
                (true, true) => Illegal::NoLine,
                (true, false) => Illegal::OverMissing,
                (false, true) => Illegal::OverOnLattice,
                (false, false) => Illegal::Crooked,
            }
        } else if self.has_peg(jump.to) {
            Illegal::Blocked { to: jump.to }
        } else if !self.has_peg(jump.over()) {
            Illegal::NothingToJump { over: jump.over() }
        } else if !self.problem.has_hole(jump.to) {
            Illegal::LeavesBoard { to: jump.to }
        } else {
            return None;
        })
    }
}

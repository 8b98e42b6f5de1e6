//! Full boxes in any dimension, in time and memory linear in the pegs.
//!
//! Slabs three cells thick are purged until no side exceeds 4. While more than two sides exceed 1,
//! one of them is brought down to 1. The solver finishes the rectangle that is left.

use itertools::Itertools;

use super::board::Replay;
use super::hunt::{PurgeFinder, Request};
use super::purge::Purge;
use crate::error::Result;
use crate::finder::Stage;
use crate::finder::window::ball;
use crate::game::{Cell, Goal, Jump, Problem, Question};
use crate::invariant::colouring::{self, Class};
use crate::job::Job;

/// `block` is that of the question, which has no conditions. `None` unless there is room around it.
pub fn solve_box(
    question: &Question,
    block: Block,
    finder: PurgeFinder,
    job: &Job,
) -> Result<Option<Vec<Jump>>> {
    let problem = question.problem();
    let &Goal::AtMost(allowed) = problem.goal() else { return Ok(None) };
    if question.final_pegs().is_empty() || colouring::refutes(question) {
        return Ok(None);
    }
    let _activity = job.announce(Stage::Purging);
    let board = Replay::start(problem, job)?;
    let mut work = Work { board, block, purges: Vec::new(), allowed, finder, job };
    if !work.shrink()? || !work.finish()? {
        return Ok(None);
    }
    let mut jumps = work.board.jumps;
    jumps.truncate(problem.pegs().len().saturating_sub(allowed));
    Ok(Some(jumps))
}

#[derive(Clone)]
pub struct Block {
    corner: Cell,
    sides: Vec<i32>,
}

impl Block {
    /// The box that the pegs fill, if it is on a lattice and is not a line.
    pub fn filled_by(problem: &Problem) -> Option<Self> {
        problem.geometry()?;
        let pegs = problem.pegs();
        let (corner, opposite) = (pegs[0], pegs[pegs.len() - 1]);
        let sides = opposite.minus(corner).coordinates().iter().map(|span| span + 1).collect_vec();
        let times = |volume: usize, &side: &i32| volume.checked_mul(usize::try_from(side).ok()?);
        let is_inside = |peg: &Cell| {
            (0..sides.len())
                .all(|axis| (corner.along(axis)..=opposite.along(axis)).contains(&peg.along(axis)))
        };
        let is_full = sides.iter().try_fold(1, times)? == pegs.len() && pegs.iter().all(is_inside);
        is_full.then_some(Self { corner, sides }).filter(|block| block.long_axes().len() > 1)
    }

    fn long_axes(&self) -> Vec<usize> {
        self.sides.iter().positions(|&side| side > 1).collect()
    }

    fn step(&self, axis: usize) -> Cell {
        Cell::unit(self.sides.len(), axis)
    }

    /// Both ways along each of the axes.
    fn directions(&self, axes: &[usize]) -> Vec<Cell> {
        axes.iter().flat_map(|&axis| [self.step(axis), self.step(axis).times(-1)]).collect()
    }

    /// The cells that come first along each of the axes.
    fn face(&self, axes: &[usize]) -> impl Iterator<Item = Cell> + use<> {
        let (corner, sides) = (self.corner, self.sides.iter().enumerate());
        let ranges = sides.map(|(axis, &side)| 0..if axes.contains(&axis) { 1 } else { side });
        let offsets = ranges.collect_vec().into_iter().multi_cartesian_product();
        offsets.map(move |at| corner.plus(Cell::from_fn(at.len(), |axis| at[axis])))
    }

    fn drop_layers(&mut self, axis: usize, layers: i32) {
        self.corner = self.corner.plus(self.step(axis).times(layers));
        self.sides[axis] -= layers;
    }
}

/// Each step returns whether the board had room for it.
struct Work<'a> {
    board: Replay<'a>,
    /// The pegs that are left.
    block: Block,
    purges: Vec<Purge>,
    allowed: usize,
    finder: PurgeFinder,
    job: &'a Job,
}

impl Work<'_> {
    fn shrink(&mut self) -> Result<bool> {
        while self.board.peg_count() > self.allowed {
            let axes = self.block.long_axes();
            let side_of = |wanted: fn(i32) -> bool| {
                axes.iter().copied().find(|&axis| wanted(self.block.sides[axis]))
            };
            let other = |axis: usize| if axis == axes[0] { axes[1] } else { axes[0] };
            let had_room = if let Some(axis) = side_of(|side| side > 4) {
                self.strip_slab(axis, other(axis))?
            } else if axes.len() == 2 {
                break;
            } else if let Some(axis) = side_of(|side| side == 2) {
                self.collapse(axis)
            } else if let Some(axis) = side_of(|side| side == 4) {
                self.strip_slab(axis, other(axis))?
            } else {
                self.strip_layer(axes[0], axes[1])?
            };
            if !had_room {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Purges three layers, as triples along `axis`. Each leans on the next one `across`, so the
    /// last two of a row go together.
    fn strip_slab(&mut self, axis: usize, across: usize) -> Result<bool> {
        let (along, sideways) = (self.block.step(axis), self.block.step(across));
        let (directions, width) =
            (self.block.directions(&[axis, across]), self.block.sides[across]);
        for row in self.block.face(&[axis, across]) {
            for place in 0..width - 1 {
                let places = place..if place == width - 2 { width } else { place + 1 };
                let cells = places.flat_map(|place| triple(row.plus(sideways.times(place)), along));
                if !self.purge(&cells.sorted_unstable().collect_vec(), &directions)? {
                    return Ok(false);
                }
            }
        }
        self.block.drop_layers(axis, 3);
        Ok(true)
    }

    /// Purges one layer, as triples along a side of 3. Each leans on the next layer.
    fn strip_layer(&mut self, axis: usize, side_of_three: usize) -> Result<bool> {
        let directions = self.block.directions(&[axis, side_of_three]);
        for first in self.block.face(&[axis, side_of_three]) {
            if !self.purge(&triple(first, self.block.step(side_of_three)), &directions)? {
                return Ok(false);
            }
        }
        self.block.drop_layers(axis, 1);
        Ok(true)
    }

    /// Along a side of 2, one layer jumps over the other.
    fn collapse(&mut self, axis: usize) -> bool {
        let step = self.block.step(axis);
        for cell in self.block.face(&[axis]) {
            if !self.board.is_vacant(cell.minus(step)) {
                return false;
            }
            self.board.play(Jump::new(cell.plus(step), cell.minus(step)));
        }
        self.block.corner = self.block.corner.minus(step);
        self.block.sides[axis] = 1;
        true
    }

    /// Removes the pegs on `cells`, which are in reading order, and changes nothing else.
    fn purge(&mut self, cells: &[Cell], directions: &[Cell]) -> Result<bool> {
        self.job.spend(1)?;
        let anchor = cells[0];
        if let Some(purge) = self.purges.iter().find(|purge| purge.serves(&self.board, cells)) {
            purge.play(&mut self.board, anchor);
            return Ok(true);
        }
        let area = self.surroundings(cells, 1, directions)?;
        let ends_full = &|cell| Some(self.board.has_peg(cell) && !cells.contains(&cell));
        let request = Request { area, jumps: cells.len(), ends_full, rounds: cells.len() };
        let Some(jumps) = self.finder.find(&self.board, &request, self.job)? else {
            return Ok(false);
        };
        self.purges.push(Purge::new(cells, &jumps));
        jumps.into_iter().for_each(|jump| self.board.play(jump));
        Ok(true)
    }

    fn surroundings(&self, cells: &[Cell], radius: usize, steps: &[Cell]) -> Result<Vec<Cell>> {
        ball(cells, radius, steps, |cell| self.board.problem.has_hole(cell), self.job)
    }

    fn finish(&mut self) -> Result<bool> {
        let needed = self.board.peg_count().saturating_sub(self.allowed);
        if needed == 0 {
            return Ok(true);
        }
        let directions = self.block.directions(&self.block.long_axes());
        let area = self.surroundings(&self.board.pegs(), 2, &directions)?;
        let class = Class::of_start(self.board.problem);
        let ends_full = &|cell| (self.allowed == 1 && !class.contains(&[cell])).then_some(false);
        let request = Request { area, jumps: needed, ends_full, rounds: 4 };
        let Some(jumps) = self.finder.find(&self.board, &request, self.job)? else {
            return Ok(false);
        };
        jumps.into_iter().for_each(|jump| self.board.play(jump));
        Ok(true)
    }
}

fn triple(first: Cell, step: Cell) -> [Cell; 3] {
    [0, 1, 2].map(|place| first.plus(step.times(place)))
}

//! A purge: a few jumps, with the pegs and vacancies that they need, relative to an anchor.
//!
//! The anchor is the first of the cells that it clears.

use itertools::Itertools;

use super::board::Replay;
use crate::game::{Cell, Jump};

pub struct Purge {
    jumps: Vec<Jump>,
    /// The cells that it touches, and whether each must hold a peg beforehand.
    needs: Vec<(Cell, bool)>,
    /// In reading order.
    cleared: Vec<Cell>,
}

impl Purge {
    /// From a legal game that clears these cells.
    pub fn new(cells: &[Cell], jumps: &[Jump]) -> Self {
        let relative = |cell: &Cell| cell.minus(cells[0]);
        let jumps =
            jumps.iter().map(|it| Jump::new(relative(&it.from), relative(&it.to))).collect_vec();
        let uses = jumps.iter().flat_map(|jump| jump.cells().into_iter().zip([true, true, false]));
        let needs = uses.unique_by(|&(cell, _)| cell).collect();
        Self { jumps, needs, cleared: cells.iter().map(relative).collect() }
    }

    /// Whether it clears just these cells, and can be played there.
    pub fn serves(&self, board: &Replay, cells: &[Cell]) -> bool {
        let anchor = cells[0];
        self.cleared.iter().map(|&offset| anchor.plus(offset)).eq(cells.iter().copied())
            && self.needs.iter().all(|&(offset, peg)| match peg {
                true => board.has_peg(anchor.plus(offset)),
                false => board.is_vacant(anchor.plus(offset)),
            })
    }

    /// It must serve there.
    pub fn play(&self, board: &mut Replay, anchor: Cell) {
        for jump in &self.jumps {
            board.play(Jump::new(anchor.plus(jump.from), anchor.plus(jump.to)));
        }
    }
}

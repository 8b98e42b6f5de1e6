//! A purge: a few jumps, with the pegs and vacancies that they need, relative to an anchor cell.

use std::collections::BTreeMap;

use super::board::Replay;
use crate::game::{Cell, Jump};

pub struct Purge {
    jumps: Vec<Jump>,
    /// The cells that it touches, and whether each must hold a peg beforehand.
    needs: Vec<(Cell, bool)>,
    /// The cells that end otherwise than they began, in reading order.
    changes: Vec<Cell>,
}

impl Purge {
    /// From a legal game.
    pub fn new(anchor: Cell, jumps: &[Jump]) -> Self {
        let relative = |jump: &Jump| Jump::new(jump.from.minus(anchor), jump.to.minus(anchor));
        let jumps: Vec<Jump> = jumps.iter().map(relative).collect();
        let mut before_and_after = BTreeMap::new();
        for jump in &jumps {
            for (cell, peg) in jump.cells().into_iter().zip([true, true, false]) {
                before_and_after.entry(cell).or_insert((peg, peg)).1 = !peg;
            }
        }
        let needs = before_and_after.iter().map(|(&cell, &(before, _))| (cell, before)).collect();
        before_and_after.retain(|_, (before, after)| before != after);
        Self { jumps, needs, changes: before_and_after.into_keys().collect() }
    }

    pub fn changes(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        self.changes.iter().map(move |&offset| anchor.plus(offset))
    }

    pub fn fits(&self, board: &Replay, anchor: Cell) -> bool {
        self.needs.iter().all(|&(offset, peg)| match peg {
            true => board.has_peg(anchor.plus(offset)),
            false => board.is_vacant(anchor.plus(offset)),
        })
    }

    /// It must fit.
    pub fn play(&self, board: &mut Replay, anchor: Cell) {
        for jump in &self.jumps {
            board.play(Jump::new(anchor.plus(jump.from), anchor.plus(jump.to)));
        }
    }
}

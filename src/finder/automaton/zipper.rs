//! Solves a winnable word by always playing a jump after which the automaton still accepts.
//!
//! A cursor keeps the automaton's states on its left, and on its right the sets of states from
//! which the rest is accepted, so a jump at the cursor is judged in constant time. Winning jumps
//! follow each other closely, except for a few changes of side.

use super::WINNABLE;
use crate::error::{Error, Result};
use crate::limits::Limits;

/// A jump disturbs this many cells to its left that could begin the next one.
const STEP_BACK: usize = 4;

/// Cells are counted from the word's first peg.
pub struct Reduction {
    pub jumps: Vec<(usize, usize)>,
    /// The left one of the two pegs that remain.
    pub pair: usize,
}

/// `word` is winnable, has at least two pegs, and begins and ends with one. No jump leaves it.
pub fn reduce_to_pair(word: Vec<bool>, limits: &Limits) -> Result<Reduction> {
    let needed = word.iter().filter(|&&peg| peg).count() - 2;
    let mut zipper = Zipper::new(word);
    let mut jumps = Vec::with_capacity(needed);
    let mut jumps_at_last_rewind = None;
    let mut steps = 0_usize;
    while jumps.len() < needed {
        let cursor = zipper.cursor();
        if cursor + 3 > zipper.word.len() {
            if jumps_at_last_rewind.replace(jumps.len()) == Some(jumps.len()) {
                return Err(Error::Disagreement("an accepted row has no winning jump".into()));
            }
            zipper.rewind(cursor);
        } else if let Some(jump) = zipper.play_winning_jump() {
            jumps.push(jump);
            zipper.rewind(STEP_BACK.min(cursor));
        } else {
            zipper.advance();
        }
        steps += 1;
        if steps.is_multiple_of(1 << 14) {
            limits.spend(300)?;
        }
    }
    Ok(Reduction { jumps, pair: zipper.word.iter().take_while(|&&peg| !peg).count() })
}

struct Zipper {
    word: Vec<bool>,
    /// The state before each cell, up to the cursor.
    states: Vec<usize>,
    /// From the end back to the cursor: a bit for each state that accepts the rest of the word.
    accepted_from: Vec<u64>,
}

impl Zipper {
    fn new(word: Vec<bool>) -> Self {
        let at_end = set_of(|state| WINNABLE.accepting[state]);
        let mut zipper = Self { word, states: vec![0], accepted_from: vec![at_end] };
        zipper.catch_up();
        zipper
    }

    fn cursor(&self) -> usize {
        self.states.len() - 1
    }

    fn advance(&mut self) {
        let cursor = self.cursor();
        self.states.push(WINNABLE.next[self.states[cursor]][usize::from(self.word[cursor])]);
        self.accepted_from.pop();
    }

    fn rewind(&mut self, cells: usize) {
        self.states.truncate(self.states.len() - cells);
        self.catch_up();
    }

    /// Extends `accepted_from` back to the cursor.
    fn catch_up(&mut self) {
        let known = self.word.len() + 1 - self.accepted_from.len();
        let mut later = self.accepted_from[self.accepted_from.len() - 1];
        for &peg in self.word[self.cursor()..known].iter().rev() {
            later = set_of(|state| later >> WINNABLE.next[state][usize::from(peg)] & 1 == 1);
            self.accepted_from.push(later);
        }
    }

    /// Plays the jump on the three cells from the cursor, if there is one and it wins.
    fn play_winning_jump(&mut self) -> Option<(usize, usize)> {
        let cursor = self.cursor();
        let cells = &mut self.word[cursor..cursor + 3];
        let jump = match cells {
            [true, true, false] => (cursor, cursor + 2),
            [false, true, true] => (cursor + 2, cursor),
            _ => return None,
        };
        let step = |state: usize, &peg: &bool| WINNABLE.next[state][usize::from(!peg)];
        let state = cells.iter().fold(self.states[cursor], step);
        let unchanged = self.accepted_from.len() - 3;
        if self.accepted_from[unchanged - 1] >> state & 1 == 0 {
            return None;
        }
        cells.iter_mut().for_each(|peg| *peg = !*peg);
        self.accepted_from.truncate(unchanged);
        self.catch_up();
        Some(jump)
    }
}

fn set_of(is_member: impl Fn(usize) -> bool) -> u64 {
    (0..WINNABLE.next.len()).fold(0, |set, state| set | u64::from(is_member(state)) << state)
}

//! Grows puzzles backwards from the goal, by undoing jumps at random.
//!
//! A position has at least as many distinct solutions as any that follows it. So growth ends where
//! there are too many, and finds the rare puzzles with few far sooner than the solver does.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::collection::{Collection, Reception};
use crate::error::Result;
use crate::game::{Instance, Line};
use crate::job::Job;

/// After this many steps for each peg, a growth that has found nothing begins again from the goal.
const PATIENCE: usize = 20;

/// Sorted numbers of cells.
type Pegs = Vec<usize>;

pub struct Growth<'a> {
    instance: &'a Instance,
    collection: &'a Collection<'a>,
    dice: Rng,
    /// For each cell, the jumps that land on it.
    landing: Vec<Vec<Line>>,
    /// For each position that has been met, whether a new puzzle may still grow from it.
    is_open: FxHashMap<Pegs, bool>,
}

impl<'a> Growth<'a> {
    pub fn new(instance: &'a Instance, collection: &'a Collection<'a>, seed: u64) -> Self {
        let mut landing = vec![Vec::new(); instance.cells.len()];
        instance.lines.iter().for_each(|&line| landing[line.to].push(line));
        Self {
            instance,
            collection,
            dice: Rng::with_seed(seed),
            landing,
            is_open: FxHashMap::default(),
        }
    }

    /// Ends when the collection is full, or every start that leads to one of `ends` has been offered.
    pub fn run(mut self, mut ends: Vec<Pegs>, job: &Job) -> Result<()> {
        while !ends.is_empty() && !self.collection.is_full() {
            let at = self.dice.usize(..ends.len());
            if self.grow(ends[at].clone(), job)? {
                ends.swap_remove(at);
            }
        }
        Ok(())
    }

    /// Looks for one puzzle, since the next one found would be much like it. Returns whether
    /// nothing is left to grow from `pegs`.
    fn grow(&mut self, mut pegs: Pegs, job: &Job) -> Result<bool> {
        let (size, mut undone) = (self.collection.wanted.pegs, Vec::new());
        for _ in 0..PATIENCE * size {
            job.spend(pegs.len())?;
            let step = if pegs.len() < size { self.step_back(&pegs, job)? } else { None };
            if let Some(line) = step {
                pegs = toggled(&pegs, line);
                undone.push(line);
                continue;
            }
            self.is_open.insert(pegs.clone(), false);
            if pegs.len() == size && self.offer(&pegs, &undone, job)? {
                break;
            }
            let Some(line) = undone.pop() else { return Ok(true) };
            pegs = toggled(&pegs, line);
        }
        Ok(false)
    }

    /// A jump to undo that leads to an open position.
    fn step_back(&mut self, pegs: &Pegs, job: &Job) -> Result<Option<Line>> {
        let is_empty = |cell| pegs.binary_search(&cell).is_err();
        let lines = pegs.iter().flat_map(|&peg| &self.landing[peg]).copied();
        let mut lines = lines.filter(|it| is_empty(it.from) && is_empty(it.over)).collect_vec();
        self.dice.shuffle(&mut lines);
        for line in lines {
            let earlier = toggled(pegs, line);
            let is_open = match self.is_open.get(&earlier) {
                Some(&is_open) => is_open,
                None if earlier.len() == self.collection.wanted.pegs => self.is_in_region(&earlier),
                None => {
                    let cells = earlier.iter().map(|&peg| self.instance.cells[peg]).collect_vec();
                    let is_open = !self.collection.is_too_easy(&cells, job)?;
                    self.is_open.insert(earlier, is_open);
                    is_open
                }
            };
            if is_open {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn is_in_region(&self, pegs: &Pegs) -> bool {
        pegs.iter().all(|peg| self.instance.start.optional.binary_search(peg).is_ok())
    }

    fn offer(&self, pegs: &Pegs, undone: &[Line], job: &Job) -> Result<bool> {
        let start = pegs.iter().map(|&peg| self.instance.cells[peg]).collect();
        let jumps = undone.iter().rev().map(|&line| self.instance.jump(line)).collect();
        Ok(self.is_in_region(pegs) && self.collection.offer(start, jumps, job)? == Reception::Taken)
    }
}

/// The position after the jump is played or undone.
fn toggled(pegs: &Pegs, line: Line) -> Pegs {
    let both = pegs.iter().copied().chain(line.cells()).sorted_unstable().dedup_with_count();
    both.filter(|(count, _)| *count == 1).map(|(_, cell)| cell).collect()
}

//! Grows puzzles backwards from the goal, by undoing jumps at random.
//!
//! A position has at least as many distinct solutions as any that follows it. So growth ends where
//! there are too many, and finds the rare puzzles with few far sooner than the solver does. For a
//! symmetric puzzle it prefers the jumps that make the pegs most nearly symmetric.

use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::collection::{Collection, Reception};
use crate::error::Result;
use crate::finder::search::Glance;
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
    glance: Option<Glance<'a>>,
    /// For each cell, the jumps that land on it.
    landing: Vec<Vec<Line>>,
    /// For each cell of the region, its images under the symmetry that is wanted.
    images: HashMap<usize, Vec<Option<usize>>>,
    /// The goal positions from which a new puzzle may still grow.
    ends: Vec<Pegs>,
    /// For each position that has been met, whether a new puzzle may still grow from it.
    is_open: FxHashMap<Pegs, bool>,
}

impl<'a> Growth<'a> {
    /// `None` if the goal's positions cannot be listed.
    pub fn new(instance: &'a Instance, collection: &'a Collection<'a>, seed: u64) -> Option<Self> {
        let ends = if instance.start.is_empty() { Vec::new() } else { instance.goal.members()? };
        let mut landing = vec![Vec::new(); instance.cells.len()];
        instance.lines.iter().for_each(|&line| landing[line.to].push(line));
        let (dice, images) = (Rng::with_seed(seed), instance.ties.iter().copied().into_group_map());
        let (glance, is_open) = (Glance::new(instance), FxHashMap::default());
        Some(Self { instance, collection, dice, glance, landing, images, ends, is_open })
    }

    /// Whether every start has been offered.
    pub fn is_spent(&self) -> bool {
        self.ends.is_empty()
    }

    /// Adds one puzzle to the collection, or soon gives up.
    pub fn attempt(&mut self, job: &Job) -> Result<()> {
        if !self.is_spent() && !self.collection.is_full() {
            let at = self.dice.usize(..self.ends.len());
            if self.grow(self.ends[at].clone(), job)? {
                self.ends.swap_remove(at);
            }
        }
        Ok(())
    }

    fn size(&self) -> usize {
        *self.instance.start.pegs.end()
    }

    /// How far the pegs are from the symmetry that is wanted: the images that they lack.
    fn asymmetry(&self, pegs: &Pegs) -> usize {
        let images = pegs.iter().filter_map(|peg| self.images.get(peg)).flatten();
        images.filter(|image| image.is_none_or(|it| pegs.binary_search(&it).is_err())).count()
    }

    /// Looks for one puzzle, since the next one found would be much like it. Returns whether
    /// nothing is left to grow from `pegs`.
    fn grow(&mut self, mut pegs: Pegs, job: &Job) -> Result<bool> {
        let (size, mut undone) = (self.size(), Vec::new());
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
        // A jump changes three cells, and each mends at most one image under each map.
        let maps = self.images.values().next().map_or(0, Vec::len);
        let mendable = 3 * maps * (self.size() - pegs.len() - 1);
        let steps = lines.into_iter().map(|line| (line, toggled(pegs, line)));
        let steps = steps.map(|(line, earlier)| (self.asymmetry(&earlier), line, earlier));
        let steps = steps.filter(|step| step.0 <= mendable).sorted_by_key(|step| step.0);
        for (asymmetry, line, earlier) in steps {
            let is_open = match self.is_open.get(&earlier) {
                Some(&is_open) => is_open,
                None if earlier.len() == self.size() && !self.is_in_region(&earlier) => false,
                // Most of these lead to no symmetric start, and to see that costs less than to rate them.
                None if asymmetry > 0 && 3 * earlier.len() > 2 * self.size() => true,
                None => {
                    let is_open = !self.is_too_easy(&earlier, job)?;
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

    fn is_too_easy(&mut self, pegs: &Pegs, job: &Job) -> Result<bool> {
        let Some(most) = self.collection.wanted.max_distinct else { return Ok(false) };
        let seen = self.glance.as_mut().map(|it| it.has_more(pegs, most, job)).transpose()?;
        match seen.flatten() {
            Some(has_more) => Ok(has_more),
            // The collection rates a whole puzzle anyway.
            None if pegs.len() == self.size() => Ok(false),
            None => {
                let cells = pegs.iter().map(|&peg| self.instance.cells[peg]).collect_vec();
                self.collection.is_too_easy(&cells, job)
            }
        }
    }

    fn is_in_region(&self, pegs: &Pegs) -> bool {
        pegs.iter().all(|peg| self.instance.start.optional.binary_search(peg).is_ok())
    }

    fn offer(&self, pegs: &Pegs, undone: &[Line], job: &Job) -> Result<bool> {
        let start = pegs.iter().map(|&peg| self.instance.cells[peg]).collect();
        let jumps = undone.iter().rev().map(|&line| self.instance.jump(line)).collect();
        let fits = self.is_in_region(pegs) && self.asymmetry(pegs) == 0;
        Ok(fits && self.collection.offer(start, jumps, job)? == Reception::Taken)
    }
}

/// The position after the jump is played or undone.
fn toggled(pegs: &Pegs, line: Line) -> Pegs {
    let both = pegs.iter().copied().chain(line.cells()).sorted_unstable().dedup_with_count();
    both.filter(|(count, _)| *count == 1).map(|(_, cell)| cell).collect()
}

//! The symmetries of a board without geometry, by individualisation and refinement (McKay).
//!
//! Cells get colours that every symmetry keeps, refined by the colours along their lines. Singling
//! out one cell after another ends with all colours different. Any other series of choices that
//! gives the same colours pairs the cells off, and that pairing may be a symmetry.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Permutation;
use crate::error::Result;
use crate::finder::window::around;
use crate::game::{Instance, Line};

/// A hash for each cell. A collision can only cost time, since each pairing is tested.
type Colours = Vec<u64>;

/// Is told of the steps of work, and may refuse them.
type Spend<'a> = &'a dyn Fn(usize) -> Result<()>;

/// Sorted lines, on cells of several kinds.
pub struct Structure<'a> {
    lines: &'a [Line],
    kinds: Colours,
    spend: Spend<'a>,
}

/// One choice in the first series.
struct Level {
    colours: Colours,
    chosen: usize,
}

impl<'a> Structure<'a> {
    pub fn of_lines(instance: &'a Instance, spend: Spend<'a>) -> Self {
        Self { lines: &instance.lines, kinds: vec![0; instance.cells.len()], spend }
    }

    /// The lines, with the cells of the start and of the goal told apart.
    pub fn of_instance(instance: &'a Instance, spend: Spend<'a>) -> Self {
        let mut structure = Self::of_lines(instance, spend);
        let lists = [&instance.start.required, &instance.goal.required, &instance.goal.optional];
        for (bit, cells) in lists.into_iter().enumerate() {
            cells.iter().for_each(|&cell| structure.kinds[cell] |= 1 << bit);
        }
        structure
    }

    /// Adds to `generators` until they generate every symmetry, or `spend` refuses some steps.
    pub fn find_generators(&self, generators: &mut Vec<Permutation>) -> Result<()> {
        let (mut levels, mut colours) = (Vec::new(), self.refined(self.kinds.clone())?);
        while let Some(chosen) = first_with_a_twin(&colours) {
            let next = self.singled_out(&colours, chosen)?;
            levels.push(Level { colours: std::mem::replace(&mut colours, next), chosen });
        }
        // Each generator so far keeps the choices above this level.
        for (depth, level) in levels.iter().enumerate().rev() {
            let mut reached = orbit(level.chosen, generators);
            for other in twins(&level.colours, level.colours[level.chosen]) {
                if !reached.contains(&other) {
                    let theirs = self.singled_out(&level.colours, other)?;
                    let found = self.pairing(&levels[depth + 1..], &colours, theirs)?;
                    generators.extend(found);
                    reached = orbit(level.chosen, generators);
                }
            }
        }
        Ok(())
    }

    /// A symmetry that takes the first series, from `levels` down to `last`, to one from `theirs`.
    fn pairing(
        &self,
        levels: &[Level],
        last: &Colours,
        mut theirs: Colours,
    ) -> Result<Option<Permutation>> {
        // For each depth so far: the colours, and the choices that are still to be tried.
        let mut path: Vec<(Colours, Vec<usize>)> = Vec::new();
        loop {
            let ours = levels.get(path.len()).map_or(last, |level| &level.colours);
            if ours.iter().sorted_unstable().eq(theirs.iter().sorted_unstable()) {
                let map = paired_in_order(ours, &theirs);
                if self.is_kept_by(&map) {
                    return Ok(Some(map));
                } else if let Some(level) = levels.get(path.len()) {
                    let choices = twins(&theirs, level.colours[level.chosen]).rev().collect();
                    path.push((theirs, choices));
                }
            }
            theirs = loop {
                let Some((colours, choices)) = path.last_mut() else { return Ok(None) };
                match choices.pop() {
                    Some(cell) => break self.singled_out(colours, cell)?,
                    None => drop(path.pop()),
                }
            };
        }
    }

    fn is_kept_by(&self, map: &[usize]) -> bool {
        self.kinds.iter().zip(map).all(|(&kind, &image)| self.kinds[image] == kind)
            && self.lines.iter().all(|line| self.lines.binary_search(&line.mapped(map)).is_ok())
    }

    fn singled_out(&self, colours: &Colours, cell: usize) -> Result<Colours> {
        let mut colours = colours.clone();
        colours[cell] = mix((colours[cell], "alone"));
        self.refined(colours)
    }

    fn refined(&self, mut colours: Colours) -> Result<Colours> {
        let mut count = 0;
        loop {
            let before = std::mem::replace(&mut count, colours.iter().unique().count());
            if count <= before {
                return Ok(colours);
            }
            (self.spend)(self.lines.len() + colours.len())?;
            let mut next = colours.iter().map(mix).collect_vec();
            for line in self.lines {
                let along = line.cells().map(|cell| colours[cell]);
                for (role, cell) in line.cells().into_iter().enumerate() {
                    next[cell] = next[cell].wrapping_add(mix((role, along)));
                }
            }
            colours = next;
        }
    }
}

/// Sums of these must not cancel, and the hash by itself is nearly linear.
fn mix(value: impl std::hash::Hash) -> u64 {
    fastrand::Rng::with_seed(FxBuildHasher.hash_one(value)).u64(..)
}

fn twins(colours: &Colours, colour: u64) -> impl DoubleEndedIterator<Item = usize> {
    colours.iter().positions(move |&other| other == colour)
}

fn first_with_a_twin(colours: &Colours) -> Option<usize> {
    let counts = colours.iter().counts();
    colours.iter().position(|colour| counts[colour] > 1)
}

/// Takes the cells of each colour to those of that colour in `theirs`, keeping their order.
fn paired_in_order(ours: &Colours, theirs: &Colours) -> Permutation {
    let mut unpaired: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for (cell, &colour) in theirs.iter().enumerate().rev() {
        unpaired.entry(colour).or_default().push(cell);
    }
    ours.iter().filter_map(|colour| unpaired.get_mut(colour)?.pop()).collect()
}

fn orbit(cell: usize, generators: &[Permutation]) -> FxHashSet<usize> {
    let images = |at: usize| generators.iter().map(move |map| map[at]);
    around(cell, usize::MAX, images).into_iter().map(|(image, _)| image).collect()
}

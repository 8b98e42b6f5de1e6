//! A lower bound on the moves that remain, after Robin Merson.
//!
//! A region is a set of cells such that every jump over one of them begins or ends on another. While
//! a region is full, nothing can land in it and so nothing can jump over its pegs from outside: the
//! first jump to change it is made by one of its own pegs. Each of several full regions that share
//! no cell thus needs a move of its own, unless its peg is the one that is moving already.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::game::{Instance, Line};
use crate::job::Job;

/// The hexagon of the triangular lattice has seven cells. Larger regions are seldom full.
const LARGEST: usize = 7;
/// Each is tested on every position, and the smallest matter most.
const MOST_REGIONS: usize = 128;

/// The regions that cannot stay as they are to the end, the smallest first.
pub struct Regions<const W: usize>(Vec<Bits<W>>);

impl<const W: usize> Regions<W> {
    pub fn of(instance: &Instance, job: &Job) -> Result<Self> {
        let mut over = vec![Vec::new(); instance.cells.len()];
        instance.lines.iter().for_each(|&line| over[line.over].push(line));
        let mut found = BTreeSet::new();
        for cell in 0..instance.cells.len() {
            job.spend(10)?;
            complete(&mut vec![cell], &over, &mut found);
        }
        let mut regions: Vec<Bits<W>> = Vec::new();
        for cells in
            found.into_iter().filter(|cells| must_change(cells, instance)).sorted_by_key(Vec::len)
        {
            let region = Bits::of(cells);
            if regions.len() < MOST_REGIONS && regions.iter().all(|&less| less & region != less) {
                regions.push(region);
            }
        }
        Ok(Self(regions))
    }

    /// The fewest moves that must still begin, if a peg on one of `movers` may go on with its move.
    #[inline]
    pub fn moves_left(&self, pegs: &Bits<W>, movers: &Bits<W>) -> usize {
        let (mut free, mut count) = (*pegs, 0_usize);
        for &region in &self.0 {
            let is_full = free & region == region;
            free = std::hint::select_unpredictable(is_full, free ^ region, free);
            count = count.wrapping_add(usize::from(is_full));
        }
        count - usize::from((*pegs ^ free) & *movers != Bits::EMPTY)
    }
}

/// Finds the regions that hold `cells` and no cell below the first of them.
fn complete(cells: &mut Vec<usize>, over: &[Vec<Line>], found: &mut BTreeSet<Vec<usize>>) {
    let is_open = |line: &&Line| !cells.contains(&line.from) && !cells.contains(&line.to);
    let Some(&open) = cells.iter().flat_map(|&cell| &over[cell]).find(is_open) else {
        found.insert(cells.iter().copied().sorted().collect());
        return;
    };
    for end in [open.from, open.to] {
        if cells.len() < LARGEST && end > cells[0] {
            cells.push(end);
            complete(cells, over, found);
            cells.pop();
        }
    }
}

/// Whether no solution leaves the pegs on these cells alone. The peg that jumps last is another.
fn must_change(cells: &[usize], instance: &Instance) -> bool {
    let goal = &instance.goal;
    let may_stay =
        |cell| [&goal.required, &goal.optional].iter().any(|list| list.binary_search(cell).is_ok());
    cells.len() >= *goal.pegs.end() || !cells.iter().all(may_stay)
}

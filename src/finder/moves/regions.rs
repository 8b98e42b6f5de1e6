//! Finds the small regions of an instance, and packs as many of them as possible into the start.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;

use crate::error::Result;
use crate::game::{Cell, Instance, Line};
use crate::invariant::regions::{cannot_stay, is_at_rest, jumps_over};
use crate::limits::Limits;

/// The hexagon of the triangular lattice has seven cells. Larger regions are seldom full.
const LARGEST: usize = 7;

/// The partial packings that are kept, for all cells together. Classic boards need fewer.
const PACKINGS: usize = 100_000;

/// Sorted numbers of cells.
pub type Region = Vec<usize>;

/// The regions that cannot stay and hold no smaller one, the smallest first.
pub fn all(instance: &Instance, limits: &Limits) -> Result<Vec<Region>> {
    let (over, mut found) = (jumps_over(instance), BTreeSet::new());
    for cell in 0..instance.cells.len() {
        limits.spend(10 + over[cell].len())?;
        complete(&mut vec![cell], &over, &mut found);
    }
    let (mut regions, mut by_first) = (Vec::new(), vec![Vec::<Region>::new(); over.len()]);
    for region in found.into_iter().filter(|it| cannot_stay(instance, it)).sorted_by_key(Vec::len) {
        limits.spend(1)?;
        let mut smaller = region.iter().flat_map(|&cell| &by_first[cell]);
        if !smaller.any(|other| other.iter().all(|cell| region.contains(cell))) {
            by_first[region[0]].push(region.clone());
            regions.push(region);
        }
    }
    Ok(regions)
}

/// Finds the regions that hold `cells` and no cell below the first of them.
fn complete(cells: &mut Vec<usize>, over: &[Vec<Line>], found: &mut BTreeSet<Region>) {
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

/// A choice among the regions up to some cell.
#[derive(Clone, Default)]
struct Packing {
    count: usize,
    /// The later cells that it takes up.
    blocked: Vec<usize>,
    /// Its last region's place in the list of choices.
    last: Option<usize>,
}

/// Full regions that share no cell. Going through the cells in order, it keeps the best packing for
/// each set of cells that is blocked further on.
pub fn packing(instance: &Instance, among: &[Region], limits: &Limits) -> Result<Vec<Region>> {
    let mut full = among.to_vec();
    full.retain(|region| region.iter().all(|&cell| is_at_rest(instance, cell)));
    full.sort_unstable();
    let (mut packings, mut choices) = (vec![Packing::default()], Vec::new());
    for rivals in full.chunk_by(|a, b| a[0] == b[0]) {
        limits.spend(packings.len() * rivals.len())?;
        let mut next = Vec::new();
        for mut packing in packings {
            packing.blocked.retain(|&cell| cell >= rivals[0][0]);
            let fits = |it: &&Region| it.iter().all(|cell| !packing.blocked.contains(cell));
            for region in rivals.iter().filter(fits) {
                let blocked = packing.blocked.iter().merge(&region[1..]).copied().collect();
                next.push(Packing { count: packing.count + 1, blocked, last: Some(choices.len()) });
                choices.push((region, packing.last));
            }
            next.push(packing);
        }
        next.sort_by_key(|it| (Reverse(it.count), it.blocked.len()));
        let distinct = next.into_iter().unique_by(|it| it.blocked.clone());
        packings = distinct.take(PACKINGS.div_ceil(instance.cells.len())).collect();
    }
    let chosen = std::iter::successors(packings[0].last, |&choice| choices[choice].1);
    Ok(chosen.map(|choice| choices[choice].0.clone()).sorted().collect())
}

pub fn named(regions: &[Region], instance: &Instance) -> Vec<Vec<Cell>> {
    regions.iter().map(|region| region.iter().map(|&cell| instance.cells[cell]).collect()).collect()
}

//! Paths: all that one move could do, whatever the position. No path may lower a guard by much.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Gauge;
use crate::certificate::MoveGuard;
use crate::certificate::messages::Flaw;
use crate::error::{Result, require};
use crate::game::{Instance, Line};
use crate::limits::Limits;

/// The sizes of a guard's weights add up to less than this, so that its margins fit 16 bits.
const MAX_TOTAL: u64 = 1 << 15;

/// A run of jumps by one peg, over different cells.
#[derive(Clone, Copy)]
pub struct Path {
    /// The place in the list of the same path without its last jump, unless that is the only one.
    pub before: Option<usize>,
    pub last: Line,
}

/// One path for each start, end and set of cells jumped over. It ends early once it has over `most`.
pub fn paths(instance: &Instance, most: usize, limits: &Limits) -> Result<Vec<Path>> {
    let mut paths = Vec::new();
    for start in 0..instance.cells.len() {
        let mut seen = FxHashSet::default();
        let mut waiting = VecDeque::from([(None, start, Vec::new())]);
        while let Some((before, end, taken)) = waiting.pop_front().filter(|_| paths.len() <= most) {
            limits.spend(1)?;
            for &last in &instance.lines[instance.leaving(end)] {
                let Err(place) = taken.binary_search(&last.over) else { continue };
                let taken = [&taken[..place], &[last.over], &taken[place..]].concat();
                if seen.insert((last.to, taken.clone())) {
                    waiting.push_back((Some(paths.len()), last.to, taken));
                    paths.push(Path { before, last });
                }
            }
        }
    }
    Ok(paths)
}

/// Checks that no path lowers the guard by more than the unit, even if it opens each region in
/// which it starts.
pub fn check_guard(
    guard: &MoveGuard,
    gauge: &Gauge,
    instance: &Instance,
    paths: &[Path],
) -> Result<()> {
    let MoveGuard { cells, regions } = guard;
    let fits = cells.len() == instance.cells.len() && regions.len() == gauge.regions.len();
    require!(fits, Flaw::GuardMisshapen);
    let sizes = cells.iter().map(|it| it.unsigned_abs()).chain(regions.iter().map(|&it| it.into()));
    require!(sizes.map(u64::from).sum::<u64>() < MAX_TOTAL, Flaw::GuardTooHeavy);
    let mut opened = vec![0; cells.len()];
    for (region, &weight) in gauge.regions.iter().zip(regions) {
        region.iter().for_each(|&cell| opened[cell] += i64::from(weight));
    }
    let mut falls = Vec::with_capacity(paths.len());
    for &Path { before, last } in paths {
        let earlier = if let Some(before) = before { falls[before] } else { opened[last.from] };
        let fall = earlier + last.cost(cells);
        require!(fall <= gauge.unit.into(), Flaw::GuardFalls);
        falls.push(fall);
    }
    Ok(())
}

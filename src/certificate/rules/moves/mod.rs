//! A search by moves. The checker itself tries every game within the bound on moves.
//!
//! The certificate lists no position. It gives regions and guards, by which nearly every game is
//! soon seen to need too many moves, and symmetries.

mod estimate;
mod paths;
mod walk;

use itertools::Itertools;

use super::MAX_SEARCH_CELLS;
use super::symmetry::checked_group;
use crate::certificate::MoveSearch;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::Instance;
use crate::invariant::regions;
use crate::limits::Limits;

pub use estimate::{Estimate, Gauge, MAX_REGIONS};
pub use paths::{Path, check_guard, paths};
pub use walk::{SHARDS, STOPS_PER_TASK, Stop, Walk};

pub fn check(instance: &Instance, search: &MoveSearch, limits: &Limits) -> Result<()> {
    require!(instance.has_fixed_start(), Flaw::SearchNeedsFixedStart);
    require!(instance.bits() <= MAX_SEARCH_CELLS, Flaw::SearchTooWide { most: MAX_SEARCH_CELLS });
    require!(instance.max_moves.is_some(), Flaw::MovesUnbounded);
    require!(search.regions.len() <= MAX_REGIONS, Flaw::TooManyRegions { most: MAX_REGIONS });
    let group = checked_group(instance, &search.symmetries)?;
    let regions = regions::numbered(instance, &search.regions, limits)?;
    let unit = i16::try_from(search.unit).ok().filter(|&unit| unit > 0);
    let unit = unit.ok_or_else(|| Error::rejected(Flaw::UnitOutOfRange))?;
    let gauge = Gauge { regions, unit, guards: search.guards.clone() };
    // A large board has too many paths, and so can have no guard.
    if !gauge.guards.is_empty() {
        let paths = paths(instance, usize::MAX, limits)?;
        for guard in &gauge.guards {
            limits.spend(paths.len() / 500)?;
            check_guard(guard, &gauge, instance, &paths)?;
        }
    }
    match instance.cells.len().div_ceil(64) {
        1 => exhaust::<1>(instance, &group, &gauge, limits),
        2 => exhaust::<2>(instance, &group, &gauge, limits),
        3..=4 => exhaust::<4>(instance, &group, &gauge, limits),
        5..=16 => exhaust::<16>(instance, &group, &gauge, limits),
        _ => exhaust::<256>(instance, &group, &gauge, limits),
    }
}

fn exhaust<const WORDS: usize>(
    instance: &Instance,
    group: &[Vec<usize>],
    gauge: &Gauge,
    limits: &Limits,
) -> Result<()> {
    let (estimate, most) =
        (Estimate::<WORDS>::new(instance, gauge, limits)?, instance.most_moves());
    let walk = Walk::begin(instance, group, &estimate, most, limits)?;
    for jumps in 0..=instance.most_jumps() {
        let is_large = walk.waiting(jumps) > STOPS_PER_TASK;
        let checked = limits.map_on_threads(is_large, SHARDS, |shard, limits| {
            for stops in walk.take(jumps, shard).chunks(STOPS_PER_TASK) {
                if let Some(stop) = stops.iter().find(|stop| walk.is_goal(stop.pegs)) {
                    return Err(Error::rejected(Flaw::GoalReached { moves: stop.moves }));
                }
                let promises = estimate.promises(stops, limits)?;
                let open = stops.iter().zip(promises).filter(|(_, it)| gauge.moves(*it) <= most);
                let open = open.map(|(stop, _)| *stop).collect_vec();
                walk.play_on(jumps, &open, &estimate, most, limits)?;
            }
            Ok(())
        })?;
        require!(checked.len() == SHARDS, Flaw::ThreadUnfinished);
    }
    Ok(())
}

//! Symmetries of an instance, given as permutations of its cells' numbers.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::certificate::messages::Flaw;
use crate::error::{Result, require};
use crate::game::{Instance, Line};

/// The order of the cube's group.
pub const MAX_SYMMETRIES: usize = 48;

/// The group of the identity and `symmetries`, each of which must map the instance to itself.
pub fn checked_group(instance: &Instance, symmetries: &[Vec<usize>]) -> Result<Vec<Vec<usize>>> {
    require!(symmetries.len() < MAX_SYMMETRIES, Flaw::TooManySymmetries { most: MAX_SYMMETRIES });
    let identity = (0..instance.cells.len()).collect_vec();
    for map in symmetries {
        require!(map.iter().sorted().eq(&identity), Flaw::NoPermutation);
        require!(preserves(instance, map), Flaw::InstanceNotPreserved);
    }
    let group = [&[identity], symmetries].concat();
    let members: FxHashSet<&Vec<usize>> = group.iter().collect();
    for (first, second) in group.iter().cartesian_product(&group) {
        let product = first.iter().map(|&cell| second[cell]).collect_vec();
        require!(members.contains(&product), Flaw::NoGroup);
    }
    Ok(group)
}

/// Whether a permutation maps the start, the goal and the jumps of the instance to themselves.
pub fn preserves(instance: &Instance, map: &[usize]) -> bool {
    let keeps_cells = |cells: &[usize]| cells.iter().all(|&c| cells.binary_search(&map[c]).is_ok());
    let keeps_lines =
        |lines: &[Line]| lines.iter().all(|l| lines.binary_search(&l.mapped(map)).is_ok());
    instance.postponed.is_empty()
        && keeps_cells(&instance.start.required)
        && keeps_cells(&instance.goal.required)
        && keeps_cells(&instance.goal.optional)
        && keeps_lines(&instance.lines)
        && instance.openings.as_deref().is_none_or(keeps_lines)
}

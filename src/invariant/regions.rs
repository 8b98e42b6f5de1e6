//! Robin Merson's regions: sets of cells in which some move must begin.
//!
//! Every jump over a cell of a region begins or ends on another. While the region is full nothing
//! can land in it, so the first jump to change it is made by one of its own pegs, which has not
//! moved before. If the region cannot stay full to the end, that peg begins a move.

use itertools::Itertools;

use super::messages::Breach;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Instance, Line};
use crate::limits::Limits;

/// The numbers of each region's cells, if they all are regions that cannot stay.
pub fn numbered(
    instance: &Instance,
    regions: &[Vec<Cell>],
    limits: &Limits,
) -> Result<Vec<Vec<usize>>> {
    let over = jumps_over(instance);
    let checked = |cells: &Vec<Cell>| {
        limits.check()?;
        let region: Option<Vec<_>> = cells.iter().map(|&cell| instance.number(cell)).collect();
        let region = region.filter(|it| !it.is_empty() && it.is_sorted_by(|a, b| a < b));
        let region = region.ok_or_else(|| Error::rejected(Breach::RegionMalformed))?;
        let is_outside = |cell: usize| region.binary_search(&cell).is_err();
        for &line in region.iter().flat_map(|&cell| &over[cell]) {
            let is_open = is_outside(line.from) && is_outside(line.to);
            require!(!is_open, Breach::RegionOpen { jump: instance.jump(line) });
        }
        require!(cannot_stay(instance, &region), Breach::RegionMayStay { cell: cells[0] });
        Ok(region)
    };
    regions.iter().map(checked).collect()
}

/// Records regions. Each that starts full, and shares no cell with an earlier one of the packing,
/// joins the packing, since it needs a move of its own.
pub fn record(instance: &mut Instance, regions: &[Vec<Cell>], limits: &Limits) -> Result<()> {
    require!(instance.has_fixed_start(), Breach::RegionsNeedFixedStart);
    instance.regions = numbered(instance, regions, limits)?;
    let mut is_free = (0..instance.cells.len()).map(|it| is_at_rest(instance, it)).collect_vec();
    instance.packing.clear();
    for region in &instance.regions {
        if region.iter().all(|&cell| is_free[cell]) {
            region.iter().for_each(|&cell| is_free[cell] = false);
            instance.packing.push(region.clone());
        }
    }
    Ok(())
}

/// Whether the cell starts with a peg that is not in the middle of a move.
pub fn is_at_rest(instance: &Instance, cell: usize) -> bool {
    instance.start.required.binary_search(&cell).is_ok() && instance.moving != Some(cell)
}

/// Whether no solution leaves pegs alone on all these cells. The peg that jumps last is another.
pub fn cannot_stay(instance: &Instance, cells: &[usize]) -> bool {
    let most = *instance.goal.pegs.end();
    cells.len() >= most && *instance.start.pegs.start() > most
        || !cells.iter().all(|&cell| instance.goal.allows(cell))
}

/// For each cell, the playable jumps over it.
pub fn jumps_over(instance: &Instance) -> Vec<Vec<Line>> {
    let mut over = vec![Vec::new(); instance.cells.len()];
    instance.lines.iter().for_each(|&line| over[line.over].push(line));
    over
}

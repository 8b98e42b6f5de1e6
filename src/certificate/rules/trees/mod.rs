//! Merging trees. Each peg of a game is the root of a binary tree whose leaves are starting pegs.
//!
//! The list covers every tree of every solution, because it covers the leaves and whatever one jump
//! makes of two listed trees. If no choice among them could be a goal position, there is no solution.
//! If some could, a solution plays only their jumps.

mod bucket;
mod forest;
mod named_pegs;
mod needs;

use itertools::Itertools;

use crate::certificate::Trees;
use crate::certificate::messages::Flaw;
use crate::error::{Result, require};
use crate::game::Instance;
use crate::limits::Limits;
pub use bucket::{CellTrees, Tree, bits};
pub use forest::{Forest, ForestSearch};
pub use named_pegs::{MOST_NAMED, NamedPegs};
pub use needs::usable_jumps;

/// For fewer trees, starting threads costs more than it saves.
const FEWEST_TREES_TO_SHARE: usize = 2_000;

pub fn check(instance: &Instance, trees: &Trees, limits: &Limits) -> Result<()> {
    let (named_pegs, trees_by_cell, marks) = closed_list(instance, trees, limits)?;
    let forest =
        ForestSearch { named_pegs: &named_pegs, trees_by_cell: &trees_by_cell, marks, limits }
            .find()?;
    require!(forest.is_none(), Flaw::ForestExists);
    Ok(())
}

pub fn drop_unusable_jumps(instance: &mut Instance, trees: &Trees, limits: &Limits) -> Result<()> {
    require!(*instance.goal.pegs.end() <= 1, Flaw::TreesNeedOnePeg);
    let (_, trees_by_cell, marks) = closed_list(instance, trees, limits)?;
    instance.lines = usable_jumps(instance, &trees_by_cell, marks, limits)?;
    Ok(())
}

/// The pegs, the trees on each cell and the marks, if the list covers every tree of every solution.
fn closed_list<'a>(
    instance: &'a Instance,
    trees: &Trees,
    limits: &Limits,
) -> Result<(NamedPegs<'a>, Vec<CellTrees>, u64)> {
    let named = [trees.marked.as_slice(), &trees.helpers].concat();
    let named_pegs = NamedPegs::new(instance, &named, &trees.prices, limits)?;
    let marks = (0..trees.marked.len()).map(|bit| 1 << bit).sum();
    let trees_by_cell = read(trees, instance, marks, limits)?;
    let is_accounted_for = |cell: usize, tree| {
        named_pegs.rules_out(cell, tree, marks) || trees_by_cell[cell].covers(tree, marks)
    };
    for &(cell, leaf) in &named_pegs.leaves {
        let peg = instance.cells[cell];
        require!(is_accounted_for(cell, leaf), Flaw::LeafLeftOut { peg });
    }

    let pairs = neighbours(instance);
    let check_pair = |index: usize, limits: &Limits| {
        let ([one, other], landings) = &pairs[index];
        let (ours, theirs) = (&trees_by_cell[*one].all, &trees_by_cell[*other].all);
        for few in ours.trees.chunks(64) {
            limits.spend(few.len() * (1 + theirs.trees.len() / 100) / 10)?;
            for &tree in few {
                let is_left_out = |partner| {
                    let Some(both) = named_pegs.join(tree, partner) else { return false };
                    !landings.iter().all(|&cell| is_accounted_for(cell, both))
                };
                let is_closed = !theirs.any_avoiding(tree.pegs, is_left_out);
                require!(is_closed, Flaw::MergerLeftOut);
            }
        }
        Ok(())
    };
    let checked =
        limits.map_on_threads(trees.count >= FEWEST_TREES_TO_SHARE, pairs.len(), check_pair)?;
    require!(checked.len() == pairs.len(), Flaw::ThreadUnfinished);

    Ok((named_pegs, trees_by_cell, marks))
}

/// Each two cells of which a peg on one can jump the other, with the cells where such jumps land.
pub fn neighbours(instance: &Instance) -> Vec<([usize; 2], Vec<usize>)> {
    let jumps = instance
        .lines
        .iter()
        .map(|line| ([line.from.min(line.over), line.from.max(line.over)], line.to));
    jumps.into_group_map().into_iter().sorted_unstable().collect()
}

/// Each tree is its cell, the low and the high 32 bits of its pegs, and its price.
fn read(trees: &Trees, instance: &Instance, marks: u64, limits: &Limits) -> Result<Vec<CellTrees>> {
    let mut trees_by_cell = instance.cells.iter().map(|_| CellTrees::default()).collect_vec();
    let mut numbers = trees.list.numbers();
    for index in 0..trees.count {
        if index % 1024 == 0 {
            limits.check()?;
        }
        let cell = numbers.read()?;
        require!(cell < trees_by_cell.len(), Flaw::TreeOutside);
        let (low, high, price) = (numbers.read_u32()?, numbers.read_u32()?, numbers.read_u32()?);
        trees_by_cell[cell]
            .push(Tree { pegs: u64::from(high) << 32 | u64::from(low), price }, marks);
    }
    Ok(trees_by_cell)
}

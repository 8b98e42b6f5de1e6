//! Merging trees. Each peg of a game is the root of a binary tree whose leaves are starting pegs.
//!
//! The list covers every tree of every solution, because it covers the leaves and whatever one jump
//! makes of two listed trees. If no choice among them could be a goal position, there is no solution.

mod forest;
mod roster;
mod shelf;

use itertools::Itertools;

use crate::certificate::Trees;
use crate::error::{Error, Result, require};
use crate::game::Case;
use crate::limits::Limits;
pub use forest::{Forest, Planter};
pub use roster::{MOST_NAMED, Roster};
pub use shelf::{Grove, Tree, bits};

/// For fewer trees, starting threads costs more than it saves.
const FEWEST_TREES_TO_SHARE: usize = 2_000;

pub fn check(case: &Case, trees: &Trees, limits: &Limits) -> Result<()> {
    let named = [trees.marked.as_slice(), &trees.helpers].concat();
    let roster = Roster::new(case, &named, &trees.prices, limits)?;
    let marks = (0..trees.marked.len()).map(|bit| 1 << bit).sum();
    let groves = read(trees, case, marks, limits)?;
    let is_accounted_for =
        |cell: usize, tree| roster.rules_out(cell, tree, marks) || groves[cell].covers(tree, marks);
    for &(cell, leaf) in &roster.leaves {
        let peg = case.cells[cell];
        require!(is_accounted_for(cell, leaf), "the trees leave out the peg on {peg}");
    }

    let pairs = neighbours(case);
    let check_pair = |index: usize, limits: &Limits| {
        let ([one, other], landings) = &pairs[index];
        let (ours, theirs) = (&groves[*one].all, &groves[*other].all);
        for few in ours.trees.chunks(64) {
            limits.spend(few.len() * (100 + theirs.trees.len()) / 1_000)?;
            for &tree in few {
                let is_left_out = |partner| {
                    let Some(both) = roster.join(tree, partner) else { return false };
                    !landings.iter().all(|&cell| is_accounted_for(cell, both))
                };
                let is_closed = !theirs.any_avoiding(tree.pegs, is_left_out);
                require!(is_closed, "the trees leave out one that a jump makes of two others");
            }
        }
        Ok(())
    };
    let checked =
        limits.map_on_threads(trees.count >= FEWEST_TREES_TO_SHARE, pairs.len(), check_pair)?;
    require!(checked.len() == pairs.len(), "a thread of the checker did not finish");

    let forest = Planter { roster: &roster, groves: &groves, marks, limits }.find()?;
    require!(forest.is_none(), "the trees can take in every marked peg");
    Ok(())
}

/// Each two cells of which a peg on one can jump the other, with the cells where such jumps land.
pub fn neighbours(case: &Case) -> Vec<([usize; 2], Vec<usize>)> {
    let jumps = case
        .lines
        .iter()
        .map(|line| ([line.from.min(line.over), line.from.max(line.over)], line.to));
    jumps.into_group_map().into_iter().sorted_unstable().collect()
}

/// Each tree is its cell, the low and the high 32 bits of its pegs, and its price.
fn read(trees: &Trees, case: &Case, marks: u64, limits: &Limits) -> Result<Vec<Grove>> {
    let mut groves = case.cells.iter().map(|_| Grove::default()).collect_vec();
    let mut numbers = trees.list.numbers();
    let too_large = |_| Error::Rejected("a number of a tree has over 32 bits".into());
    for index in 0..trees.count {
        if index % 1024 == 0 {
            limits.check()?;
        }
        let cell = numbers.read()?;
        require!(cell < groves.len(), "a tree ends outside the case");
        let mut next = || u32::try_from(numbers.read()?).map_err(too_large);
        let (low, high, price) = (next()?, next()?, next()?);
        groves[cell].push(Tree { pegs: u64::from(high) << 32 | u64::from(low), price }, marks);
    }
    Ok(groves)
}

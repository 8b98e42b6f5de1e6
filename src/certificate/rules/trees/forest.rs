//! Looks for trees that could be the pegs of a goal position: disjoint, and with every marked peg.

use super::bucket::{CellTrees, Tree};
use super::named_pegs::NamedPegs;
use crate::error::Result;
use crate::limits::Limits;

/// Past this many trees the search gives in and reports a forest, which refutes nothing.
const MOST_TREES: usize = 128;

/// Trees, each with the cell on which it ends.
pub type Forest = Vec<(usize, Tree)>;

pub struct ForestSearch<'a> {
    pub named_pegs: &'a NamedPegs<'a>,
    pub trees_by_cell: &'a [CellTrees],
    pub marks: u64,
    pub limits: &'a Limits,
}

impl ForestSearch<'_> {
    pub fn find(&self) -> Result<Option<Forest>> {
        let mut forest = Forest::new();
        Ok(self.completes(&mut forest, Tree::default())?.then_some(forest))
    }

    /// First a tree for each cell that the goal requires, then one for each marked peg left.
    fn completes(&self, forest: &mut Forest, used: Tree) -> Result<bool> {
        self.limits.spend(1)?;
        let (instance, missing) = (self.named_pegs.instance, self.marks & !used.pegs);
        if used.pegs.count_ones() as usize > instance.most_jumps() + forest.len() {
            return Ok(false);
        }
        let (cells, wanted) = match instance.goal.required.get(forest.len()) {
            _ if forest.len() == MOST_TREES => return Ok(true),
            Some(cell) => (std::slice::from_ref(cell), 0),
            None if missing == 0 => return Ok(true),
            None if forest.len() >= *instance.goal.pegs.end() => return Ok(false),
            None => (instance.goal.optional.as_slice(), 1 << missing.trailing_zeros()),
        };
        let is_last = forest.len() + 1 == *instance.goal.pegs.end();
        for &cell in cells {
            let cell_trees = &self.trees_by_cell[cell];
            let bucket =
                if is_last { cell_trees.by_marks.get(&missing) } else { Some(&cell_trees.all) };
            let mut choices = Vec::new();
            bucket.inspect(|bucket| {
                bucket.any_avoiding(used.pegs, |tree| {
                    choices.extend((tree.pegs & wanted == wanted).then_some(tree));
                    false
                });
            });
            // Large trees first, because they leave the least to do.
            for &tree in choices.iter().rev() {
                let Some(used) = self.named_pegs.join(used, tree) else { continue };
                forest.push((cell, tree));
                if self.completes(forest, used)? {
                    return Ok(true);
                }
                forest.pop();
            }
        }
        Ok(false)
    }
}

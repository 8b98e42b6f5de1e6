//! Looks for trees that could be the pegs of a goal position: disjoint, and with every marked peg.

use super::roster::Roster;
use super::shelf::{Grove, Tree};
use crate::error::Result;
use crate::limits::Limits;

/// Past this many trees the search gives in and reports a forest, which refutes nothing.
const MOST_TREES: usize = 128;

/// Trees, each with the cell on which it ends.
pub type Forest = Vec<(usize, Tree)>;

pub struct Planter<'a> {
    pub roster: &'a Roster<'a>,
    pub groves: &'a [Grove],
    pub marks: u64,
    pub limits: &'a Limits,
}

impl Planter<'_> {
    pub fn find(&self) -> Result<Option<Forest>> {
        let mut forest = Forest::new();
        Ok(self.completes(&mut forest, Tree::default())?.then_some(forest))
    }

    /// First a tree for each cell that the goal requires, then one for each marked peg left.
    fn completes(&self, forest: &mut Forest, used: Tree) -> Result<bool> {
        self.limits.spend(1)?;
        let (case, missing) = (self.roster.case, self.marks & !used.pegs);
        if used.pegs.count_ones() as usize > case.most_jumps() + forest.len() {
            return Ok(false);
        }
        let (cells, wanted) = match case.goal.required.get(forest.len()) {
            _ if forest.len() == MOST_TREES => return Ok(true),
            Some(cell) => (std::slice::from_ref(cell), 0),
            None if missing == 0 => return Ok(true),
            None if forest.len() >= *case.goal.pegs.end() => return Ok(false),
            None => (case.goal.optional.as_slice(), 1 << missing.trailing_zeros()),
        };
        let is_last = forest.len() + 1 == *case.goal.pegs.end();
        for &cell in cells {
            let grove = &self.groves[cell];
            let shelf = if is_last { grove.by_marks.get(&missing) } else { Some(&grove.all) };
            let mut choices = Vec::new();
            shelf.inspect(|shelf| {
                shelf.any_avoiding(used.pegs, |tree| {
                    choices.extend((tree.pegs & wanted == wanted).then_some(tree));
                    false
                });
            });
            // Large trees first, because they leave the least to do.
            for &tree in choices.iter().rev() {
                let Some(used) = self.roster.join(used, tree) else { continue };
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

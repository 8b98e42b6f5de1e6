//! Builds merging trees from small to large, as a chart parser builds phrases.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::tree_score::TreeScore;
use crate::certificate::rules::trees::{
    CellTrees, Forest, ForestSearch, NamedPegs, Tree, neighbours,
};
use crate::error::Result;
use crate::job::Job;
use crate::notation::counted;

/// For fewer trees in a layer, starting threads costs more than it saves.
const FEWEST_TREES_TO_SHARE: usize = 1_500;

/// For each cell, some trees that end on it.
type Layer = Vec<Vec<Tree>>;

pub enum Ending {
    /// Trees that take in every marked peg.
    Forest(Forest),
    /// There are none, and the chart is the proof.
    Closed,
    /// There are none among the most promising trees.
    TooNarrow,
}

pub struct Chart<'a> {
    pub named_pegs: &'a NamedPegs<'a>,
    pub marks: u64,
    pub trees_by_cell: Vec<CellTrees>,
    pub count: usize,
    /// The trees that are yet to be listed, by their number of pegs.
    waiting: BTreeMap<usize, Layer>,
}

impl<'a> Chart<'a> {
    pub fn new(named_pegs: &'a NamedPegs<'a>, marks: u64) -> Self {
        let trees_by_cell =
            named_pegs.instance.cells.iter().map(|_| CellTrees::default()).collect();
        let mut chart =
            Self { named_pegs, marks, trees_by_cell, count: 0, waiting: BTreeMap::new() };
        for &(cell, leaf) in &named_pegs.leaves {
            if !named_pegs.rules_out(cell, leaf, marks) {
                chart.queue(cell, leaf, 0);
            }
        }
        chart
    }

    /// Keeps at most `width` trees of each size.
    pub fn grow(&mut self, tree_score: &TreeScore, width: usize, job: &Job) -> Result<Ending> {
        let pairs = neighbours(self.named_pegs.instance);
        let (mut is_whole, mut count_at_last_look) = (true, 0);
        while let Some((size, candidates)) = self.waiting.pop_first() {
            let (trees, marked) = (counted(self.count, "tree"), self.marks.count_ones());
            let _activity = job
                .announce(format!("merging trees: {trees} of under {size} pegs, {marked} marked"));
            let mut layer = self.uncovered(&candidates, job)?;
            drop(candidates);
            job.count("trees", total(&layer));
            if total(&layer) > width {
                tree_score.keep_best(&mut layer, width, self.marks, job)?;
                is_whole = false;
            }
            job.reserve(total(&layer) * 8 * size_of::<Tree>())?;
            for (cell_trees, trees) in self.trees_by_cell.iter_mut().zip(&layer) {
                trees.iter().for_each(|&tree| cell_trees.push(tree, self.marks));
                job.spend(trees.len() / 16)?;
            }
            self.count += total(&layer);
            // To look for a forest of several trees is itself a search.
            if self.wants_one_tree() || self.count > 2 * count_at_last_look {
                count_at_last_look = self.count;
                if let Some(forest) = self.forest(job)? {
                    return Ok(Ending::Forest(forest));
                }
            }
            let is_large = total(&layer) >= FEWEST_TREES_TO_SHARE;
            let merge = |index: usize, job: &Job| self.merged(&pairs[index], &layer, job);
            for (cell, tree) in
                job.map_parallel_if(is_large, pairs.len(), merge)?.into_iter().flatten()
            {
                self.queue(cell, tree, size + 1);
            }
        }
        Ok(match self.forest(job)? {
            Some(forest) => Ending::Forest(forest),
            None if is_whole => Ending::Closed,
            None => Ending::TooNarrow,
        })
    }

    fn wants_one_tree(&self) -> bool {
        *self.named_pegs.instance.goal.pegs.end() == 1
    }

    fn forest(&self, job: &Job) -> Result<Option<Forest>> {
        ForestSearch {
            named_pegs: self.named_pegs,
            trees_by_cell: &self.trees_by_cell,
            marks: self.marks,
            limits: job,
        }
        .find()
    }

    fn queue(&mut self, cell: usize, tree: Tree, earliest: usize) {
        let ends_the_search = tree.pegs & self.marks == self.marks
            && self.wants_one_tree()
            && self.named_pegs.may_remain[cell];
        let size = if ends_the_search { 0 } else { tree.pegs.count_ones() as usize };
        let layer = self.waiting.entry(size.max(earliest));
        layer.or_insert_with(|| vec![Vec::new(); self.trees_by_cell.len()])[cell].push(tree);
    }

    /// The candidates that no listed tree makes needless.
    fn uncovered(&self, candidates: &Layer, job: &Job) -> Result<Layer> {
        let is_large = total(candidates) >= FEWEST_TREES_TO_SHARE;
        job.map_parallel_if(is_large, candidates.len(), |cell, job| {
            let (mut trees, cell_trees) = (candidates[cell].clone(), &self.trees_by_cell[cell]);
            trees.sort_unstable();
            trees.dedup_by_key(|tree| tree.pegs);
            let mut kept = Vec::new();
            for few in trees.chunks(256) {
                job.spend(few.len() * (2_000 + cell_trees.all.trees.len()) / 20_000)?;
                kept.extend(few.iter().filter(|&&tree| !cell_trees.covers(tree, self.marks)));
            }
            Ok(kept)
        })
    }

    /// What a jump makes of a new tree on one of two neighbouring cells and any tree on the other.
    fn merged(
        &self,
        ([one, other], landings): &([usize; 2], Vec<usize>),
        layer: &Layer,
        job: &Job,
    ) -> Result<Vec<(usize, Tree)>> {
        let mut found = Vec::new();
        for (&ours, &theirs) in [(one, other), (other, one)] {
            let partners = &self.trees_by_cell[theirs].all;
            for few in layer[ours].chunks(256) {
                job.spend(few.len() * (4_000 + partners.trees.len()) / 20_000)?;
                for &tree in few {
                    partners.any_avoiding(tree.pegs, |partner| {
                        let both = self.named_pegs.join(tree, partner);
                        let landed = landings.iter().filter_map(|&cell| Some((cell, both?)));
                        found.extend(landed.filter(|&(cell, both)| {
                            !self.named_pegs.rules_out(cell, both, self.marks)
                        }));
                        false
                    });
                }
            }
        }
        Ok(found)
    }

    /// The pegs of the largest trees that could be a goal position by themselves.
    pub fn largest(&self, count: usize) -> Vec<u64> {
        let trees_by_cell = self.trees_by_cell.iter().zip(&self.named_pegs.may_remain);
        let trees = trees_by_cell
            .filter(|(_, may_remain)| **may_remain)
            .flat_map(|(cell_trees, _)| cell_trees.all.trees.iter().rev().take(count));
        let trees = trees.map(|tree| tree.pegs).filter(|_| self.wants_one_tree());
        trees.k_largest_by_key(count, |pegs| pegs.count_ones()).collect()
    }
}

fn total(layer: &Layer) -> usize {
    layer.iter().map(Vec::len).sum()
}

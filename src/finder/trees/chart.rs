//! Builds merging trees from small to large, as a chart parser builds phrases.

use itertools::Itertools;

use super::messages::{Growth, TREE};
use super::rooted::{self, Rooted};
use super::tree_score::TreeScore;
use crate::certificate::rules::trees::{
    CellTrees, Forest, ForestSearch, NamedPegs, Tree, neighbours,
};
use crate::error::Result;
use crate::game::Instance;
use crate::job::{Activity, Job};
use crate::message::Count;

/// For fewer trees of one size, starting threads costs more than it saves.
const FEWEST_TREES_TO_SHARE: usize = 1_000;
/// A candidate is sifted in less time than a tree is merged.
const FEWEST_CANDIDATES_TO_SHARE: usize = 6_000;
/// So many new trees are merged in one task.
const TREES_PER_TASK: usize = 256;
/// So many comparisons of two trees count as one unit of a job's work.
const COMPARISONS_PER_UNIT: usize = 20_000;
/// Work is reported in batches, since each report reads the clock.
const UNITS_PER_REPORT: usize = 50;

/// For each cell, the cells beside it, each with those on which a jump between the two lands.
pub type Neighbours = Vec<Vec<(usize, Vec<usize>)>>;

pub fn neighbours_by_cell(instance: &Instance) -> Neighbours {
    let mut by_cell = vec![Vec::new(); instance.cells.len()];
    for ([one, other], landings) in neighbours(instance) {
        by_cell[one].push((other, landings.clone()));
        by_cell[other].push((one, landings));
    }
    by_cell
}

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
    neighbours: &'a Neighbours,
    /// The trees that are yet to be listed, by their number of pegs.
    waiting: Vec<Vec<Rooted>>,
}

impl<'a> Chart<'a> {
    pub fn new(named_pegs: &'a NamedPegs<'a>, neighbours: &'a Neighbours, marks: u64) -> Self {
        let trees_by_cell = neighbours.iter().map(|_| CellTrees::default()).collect();
        let leaves = named_pegs.leaves.iter().map(|&(cell, leaf)| Rooted::new(cell, leaf));
        let mut chart =
            Self { named_pegs, marks, trees_by_cell, count: 0, neighbours, waiting: Vec::new() };
        leaves.for_each(|leaf| chart.queue(leaf, 0));
        chart
    }

    /// Keeps at most `width` trees of each size, and stops at the first forest.
    pub fn grow(&mut self, tree_score: &TreeScore, width: usize, job: &Job) -> Result<Ending> {
        let (mut is_whole, mut count_at_last_look) = (true, 0);
        while let Some((size, _activity)) = self.next_size(job) {
            let mut trees = self.take_new(size, job)?;
            if trees.len() > width {
                tree_score.keep_best(&mut trees, width, self.marks, job)?;
                is_whole = false;
            }
            self.list(&trees, job)?;
            // To look for a forest of several trees is itself a search.
            if self.wants_one_tree() || self.count > 2 * count_at_last_look {
                count_at_last_look = self.count;
                if let Some(forest) = self.forest(job)? {
                    return Ok(Ending::Forest(forest));
                }
            }
            self.merge(&trees, size, job)?;
        }
        Ok(match self.forest(job)? {
            Some(forest) => Ending::Forest(forest),
            None if is_whole => Ending::Closed,
            None => Ending::TooNarrow,
        })
    }

    /// Lists every tree and gives a forest, unless more than `width` trees have one size.
    pub fn complete(&mut self, width: usize, job: &Job) -> Result<Option<Forest>> {
        while let Some((size, _activity)) = self.next_size(job) {
            let trees = self.take_new(size, job)?;
            if trees.len() > width {
                return Ok(None);
            }
            self.list(&trees, job)?;
            self.merge(&trees, size, job)?;
        }
        self.forest(job)
    }

    fn next_size(&self, job: &Job) -> Option<(usize, Option<Activity>)> {
        let size = self.waiting.iter().position(|trees| !trees.is_empty())?;
        let (trees, marked) = (Count(self.count, TREE), self.marks.count_ones());
        Some((size, job.announce(Growth::Merging { trees, size, marked })))
    }

    fn list(&mut self, trees: &[Rooted], job: &Job) -> Result<()> {
        job.reserve(trees.len() * 8 * size_of::<Tree>())?;
        for few in trees.chunks(TREES_PER_TASK) {
            few.iter().for_each(|it| self.trees_by_cell[it.cell()].push(it.tree(), self.marks));
            job.spend(few.len() / 16)?;
        }
        self.count += trees.len();
        Ok(())
    }

    fn merge(&mut self, new: &[Rooted], size: usize, job: &Job) -> Result<()> {
        let tasks = new.chunks(TREES_PER_TASK).collect_vec();
        let merged = |index: usize, job: &Job| self.merged(tasks[index], job);
        for found in job.map_parallel_if(new.len() >= FEWEST_TREES_TO_SHARE, tasks.len(), merged)? {
            found.into_iter().for_each(|rooted| self.queue(rooted, size + 1));
        }
        Ok(())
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

    fn queue(&mut self, rooted: Rooted, earliest: usize) {
        let pegs = rooted.tree().pegs;
        let ends_the_search = pegs & self.marks == self.marks
            && self.wants_one_tree()
            && self.named_pegs.may_remain[rooted.cell()];
        let size = if ends_the_search { 0 } else { pegs.count_ones() as usize }.max(earliest);
        // Pegs without a name add to no size, so the sizes can outnumber the named pegs.
        if size >= self.waiting.len() {
            self.waiting.resize(size + 1, Vec::new());
        }
        self.waiting[size].push(rooted);
    }

    /// The waiting trees of one size that are neither excused nor covered, by ascending cell.
    fn take_new(&mut self, size: usize, job: &Job) -> Result<Vec<Rooted>> {
        let candidates = std::mem::take(&mut self.waiting[size]);
        job.reserve(size_of_val(candidates.as_slice()))?;
        let candidates = rooted::sorted_by_cell(candidates, self.trees_by_cell.len());
        let runs = rooted::runs(&candidates);
        let is_large = candidates.len() >= FEWEST_CANDIDATES_TO_SHARE;
        let kept = job.map_parallel_if(is_large, runs.len(), |index, job| {
            let trees = rooted::cheapest(runs[index]);
            let listed = &self.trees_by_cell[trees[0].cell()];
            let mut kept = Vec::with_capacity(trees.len());
            for few in trees.chunks(TREES_PER_TASK) {
                job.spend(few.len() * (2_000 + listed.all.trees.len()) / COMPARISONS_PER_UNIT)?;
                kept.extend(few.iter().filter(|it| {
                    !self.named_pegs.rules_out(it.cell(), it.tree(), self.marks)
                        && !listed.covers(it.tree(), self.marks)
                }));
            }
            Ok(kept)
        })?;
        job.count("trees", kept.iter().map(Vec::len).sum());
        Ok(kept.concat())
    }

    /// What a jump makes of one of the `new` trees and any tree on a cell beside it.
    fn merged(&self, new: &[Rooted], job: &Job) -> Result<Vec<Rooted>> {
        let (mut found, mut work) = (Vec::new(), 0);
        for run in rooted::runs(new) {
            for (beside, landings) in &self.neighbours[run[0].cell()] {
                let partners = &self.trees_by_cell[*beside].all;
                work += run.len() * (4_000 + partners.trees.len());
                for tree in run.iter().map(|rooted| rooted.tree()) {
                    partners.any_avoiding(tree.pegs, |partner| {
                        let Some(both) = self.named_pegs.join(tree, partner) else { return false };
                        found.extend(landings.iter().map(|&cell| Rooted::new(cell, both)));
                        false
                    });
                }
                if work >= UNITS_PER_REPORT * COMPARISONS_PER_UNIT {
                    job.spend(std::mem::take(&mut work) / COMPARISONS_PER_UNIT)?;
                }
            }
        }
        job.spend(work / COMPARISONS_PER_UNIT).map(|()| found)
    }

    /// The pegs of the largest trees that could be a goal position by themselves.
    pub fn largest(&self, count: usize) -> Vec<u64> {
        let trees_by_cell = self.trees_by_cell.iter().zip(&self.named_pegs.may_remain);
        let mut trees = Vec::new();
        for (listed, _) in
            trees_by_cell.filter(|(_, may_remain)| **may_remain && self.wants_one_tree())
        {
            trees.extend(listed.all.trees.iter().rev().take(count).map(|tree| tree.pegs));
        }
        if trees.len() > count {
            trees.select_nth_unstable_by_key(count, |pegs| pegs.count_zeros());
            trees.truncate(count);
        }
        trees
    }
}

//! Builds merging trees from small to large, as a chart parser builds phrases.

use itertools::Itertools;

use super::messages::{Growth, TREE};
use super::rooted::{self, Rooted, Sifter};
use super::tree_score::TreeScore;
use crate::certificate::rules::trees::{
    CellTrees, Forest, ForestSearch, NamedPegs, Tree, neighbours,
};
use crate::error::Result;
use crate::game::Instance;
use crate::job::{Activity, Job};
use crate::message::Count;

/// For fewer new trees, starting a thread costs more than it saves.
const TREES_PER_TASK: usize = 256;
/// A candidate is sifted in less time than a tree is merged.
const CANDIDATES_PER_TASK: usize = 1_500;
/// Each task of merging has a list for each size.
const MOST_TASKS_PER_THREAD: usize = 4;
/// So many comparisons of two trees count as one unit of a job's work.
const COMPARISONS_PER_UNIT: usize = 20_000;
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
    /// The trees that are yet to be listed: for each number of pegs, some lists of them.
    waiting: Vec<Vec<Vec<Rooted>>>,
}

impl<'a> Chart<'a> {
    pub fn new(named_pegs: &'a NamedPegs<'a>, neighbours: &'a Neighbours, marks: u64) -> Self {
        let trees_by_cell = neighbours.iter().map(|_| CellTrees::default()).collect();
        let mut chart =
            Self { named_pegs, marks, trees_by_cell, count: 0, neighbours, waiting: Vec::new() };
        let mut leaves = Vec::new();
        for &(cell, leaf) in &named_pegs.leaves {
            chart.file(&mut leaves, &[cell], leaf, 0);
        }
        chart.queue(leaves);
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
        let tasks = (new.len() / TREES_PER_TASK).clamp(1, MOST_TASKS_PER_THREAD * job.threads());
        let share = |task: usize| &new[new.len() * task / tasks..new.len() * (task + 1) / tasks];
        let found = job.map_parallel(tasks, |task, job| self.merged(share(task), size + 1, job))?;
        found.into_iter().for_each(|by_size| self.queue(by_size));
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

    /// Files a tree under its size, or first of all if it ends the search, but not before `earliest`.
    #[inline]
    fn file(&self, by_size: &mut Vec<Vec<Rooted>>, cells: &[usize], tree: Tree, earliest: usize) {
        let size = (tree.pegs.count_ones() as usize).max(earliest);
        // Pegs without a name add to no size, so the sizes can outnumber the named pegs.
        if size >= by_size.len() {
            by_size.resize(size + 1, Vec::new());
        }
        let is_full = tree.pegs & self.marks == self.marks && self.wants_one_tree();
        for &cell in cells {
            let ends_the_search = is_full && self.named_pegs.may_remain[cell];
            by_size[if ends_the_search { earliest } else { size }].push(Rooted::new(cell, tree));
        }
    }

    fn queue(&mut self, by_size: Vec<Vec<Rooted>>) {
        self.waiting.resize(self.waiting.len().max(by_size.len()), Vec::new());
        for (lists, trees) in self.waiting.iter_mut().zip(by_size) {
            lists.extend((!trees.is_empty()).then_some(trees));
        }
    }

    /// The waiting trees of one size that are neither excused nor covered, by ascending cell.
    fn take_new(&mut self, size: usize, job: &Job) -> Result<Vec<Rooted>> {
        let lists = std::mem::take(&mut self.waiting[size]);
        job.reserve(lists.iter().map(|trees| size_of_val(trees.as_slice())).sum())?;
        let candidates = rooted::sorted_by_cell(lists, self.trees_by_cell.len());
        let (runs, tasks) = (rooted::runs(&candidates), candidates.len() / CANDIDATES_PER_TASK);
        let tasks = runs.chunks(runs.len().div_ceil(tasks.max(1))).collect_vec();
        let kept = job.map_parallel(tasks.len(), |task, job| {
            let (mut sifter, mut kept, mut work) = (Sifter::default(), Vec::new(), 0);
            for run in tasks[task] {
                let listed = &self.trees_by_cell[run[0].cell()];
                for few in sifter.cheapest(run).chunks(TREES_PER_TASK) {
                    kept.extend(few.iter().filter(|it| {
                        !self.named_pegs.rules_out(it.cell(), it.tree(), self.marks)
                            && !listed.covers(it.tree(), self.marks)
                    }));
                    work += few.len() * (2_000 + listed.all.trees.len());
                    report(&mut work, job)?;
                }
            }
            job.spend(work / COMPARISONS_PER_UNIT).map(|()| kept)
        })?;
        job.count("trees", kept.iter().map(Vec::len).sum());
        Ok(kept.into_iter().concat())
    }

    /// What a jump makes of one of the `new` trees and any tree on a cell beside it, by size.
    fn merged(&self, new: &[Rooted], earliest: usize, job: &Job) -> Result<Vec<Vec<Rooted>>> {
        let (mut found, mut work) = (Vec::new(), 0);
        for run in new.chunks(TREES_PER_TASK).flat_map(rooted::runs) {
            for (beside, landings) in &self.neighbours[run[0].cell()] {
                let partners = &self.trees_by_cell[*beside].all;
                work += run.len() * (4_000 + partners.trees.len());
                for tree in run.iter().map(|rooted| rooted.tree()) {
                    partners.any_avoiding(tree.pegs, |partner| {
                        let Some(both) = self.named_pegs.join(tree, partner) else { return false };
                        self.file(&mut found, landings, both, earliest);
                        false
                    });
                }
                report(&mut work, job)?;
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

/// Work is reported in batches, since each report reads the clock.
fn report(comparisons: &mut usize, job: &Job) -> Result<()> {
    match *comparisons >= UNITS_PER_REPORT * COMPARISONS_PER_UNIT {
        true => job.spend(std::mem::take(comparisons) / COMPARISONS_PER_UNIT),
        false => Ok(()),
    }
}

//! Builds merging trees from small to large, as a chart parser builds phrases.

use itertools::Itertools;

use super::layer::{self, Rooted};
use super::tree_score::TreeScore;
use crate::certificate::rules::trees::{
    CellTrees, Forest, ForestSearch, NamedPegs, Tree, neighbours,
};
use crate::error::Result;
use crate::game::Instance;
use crate::job::Job;
use crate::message::counted;

/// For fewer trees in a layer, starting threads costs more than it saves.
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
    /// The trees that are yet to be listed, by their number of pegs.
    waiting: Vec<Vec<Rooted>>,
}

impl<'a> Chart<'a> {
    pub fn new(named_pegs: &'a NamedPegs<'a>, marks: u64) -> Self {
        let trees_by_cell =
            named_pegs.instance.cells.iter().map(|_| CellTrees::default()).collect();
        let mut chart = Self { named_pegs, marks, trees_by_cell, count: 0, waiting: Vec::new() };
        for &(cell, leaf) in &named_pegs.leaves {
            if !named_pegs.rules_out(cell, leaf, marks) {
                chart.queue(Rooted::new(cell, leaf), 0);
            }
        }
        chart
    }

    /// Keeps at most `width` trees of each size.
    pub fn grow(
        &mut self,
        neighbours: &Neighbours,
        tree_score: &TreeScore,
        width: usize,
        job: &Job,
    ) -> Result<Ending> {
        let (mut is_whole, mut count_at_last_look) = (true, 0);
        while let Some(size) = self.waiting.iter().position(|trees| !trees.is_empty()) {
            let (trees, marked) = (counted(self.count, "tree"), self.marks.count_ones());
            let _activity = job
                .announce(format!("merging trees: {trees} of under {size} pegs, {marked} marked"));
            let candidates = std::mem::take(&mut self.waiting[size]);
            let mut layer = self.uncovered(candidates, job)?;
            job.count("trees", layer.len());
            if layer.len() > width {
                tree_score.keep_best(&mut layer, width, self.marks, job)?;
                is_whole = false;
            }
            job.reserve(layer.len() * 8 * size_of::<Tree>())?;
            let tasks = layer.chunks(TREES_PER_TASK).collect_vec();
            for &few in &tasks {
                few.iter().for_each(|it| self.trees_by_cell[it.cell()].push(it.tree(), self.marks));
                job.spend(few.len() / 16)?;
            }
            self.count += layer.len();
            // To look for a forest of several trees is itself a search.
            if self.wants_one_tree() || self.count > 2 * count_at_last_look {
                count_at_last_look = self.count;
                if let Some(forest) = self.forest(job)? {
                    return Ok(Ending::Forest(forest));
                }
            }
            let is_large = layer.len() >= FEWEST_TREES_TO_SHARE;
            let merge = |index: usize, job: &Job| self.merged(tasks[index], neighbours, job);
            for found in job.map_parallel_if(is_large, tasks.len(), merge)? {
                found.into_iter().for_each(|rooted| self.queue(rooted, size + 1));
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

    fn queue(&mut self, rooted: Rooted, earliest: usize) {
        let pegs = rooted.tree().pegs;
        let ends_the_search = pegs & self.marks == self.marks
            && self.wants_one_tree()
            && self.named_pegs.may_remain[rooted.cell()];
        let size = if ends_the_search { 0 } else { pegs.count_ones() as usize }.max(earliest);
        // Pegs without a name add to no size, so the layers can outnumber the named pegs.
        if size >= self.waiting.len() {
            self.waiting.resize(size + 1, Vec::new());
        }
        self.waiting[size].push(rooted);
    }

    /// The candidates that no listed tree makes needless, by ascending cell.
    fn uncovered(&self, candidates: Vec<Rooted>, job: &Job) -> Result<Vec<Rooted>> {
        job.reserve(size_of_val(candidates.as_slice()))?;
        let candidates = layer::sorted_by_cell(candidates, self.trees_by_cell.len());
        let runs = layer::runs(&candidates);
        let is_large = candidates.len() >= FEWEST_CANDIDATES_TO_SHARE;
        let kept = job.map_parallel_if(is_large, runs.len(), |index, job| {
            let mut trees = runs[index].to_vec();
            let listed = &self.trees_by_cell[trees[0].cell()];
            trees.sort_unstable_by_key(|rooted| rooted.tree());
            trees.dedup_by_key(|rooted| rooted.tree().pegs);
            let mut kept = Vec::with_capacity(trees.len());
            for few in trees.chunks(TREES_PER_TASK) {
                job.spend(few.len() * (2_000 + listed.all.trees.len()) / COMPARISONS_PER_UNIT)?;
                kept.extend(few.iter().filter(|it| !listed.covers(it.tree(), self.marks)));
            }
            Ok(kept)
        })?;
        Ok(kept.concat())
    }

    /// What a jump makes of one of the `new` trees and any tree on a cell beside it.
    fn merged(&self, new: &[Rooted], neighbours: &Neighbours, job: &Job) -> Result<Vec<Rooted>> {
        let (mut found, mut work) = (Vec::new(), 0);
        for run in layer::runs(new) {
            for (beside, landings) in &neighbours[run[0].cell()] {
                let partners = &self.trees_by_cell[*beside].all;
                work += run.len() * (4_000 + partners.trees.len());
                for tree in run.iter().map(|rooted| rooted.tree()) {
                    partners.any_avoiding(tree.pegs, |partner| {
                        let Some(both) = self.named_pegs.join(tree, partner) else { return false };
                        for &cell in landings {
                            if !self.named_pegs.rules_out(cell, both, self.marks) {
                                found.push(Rooted::new(cell, both));
                            }
                        }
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
        let trees = trees_by_cell
            .filter(|(_, may_remain)| **may_remain)
            .flat_map(|(cell_trees, _)| cell_trees.all.trees.iter().rev().take(count));
        let trees = trees.map(|tree| tree.pegs).filter(|_| self.wants_one_tree());
        trees.k_largest_by_key(count, |pegs| pegs.count_ones()).collect()
    }
}

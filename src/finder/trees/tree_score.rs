//! How promising a tree looks: it should leave no marked peg lonely, and not end up lonely itself.

use fastrand::Rng;
use itertools::Itertools;

use super::rooted::Rooted;
use crate::certificate::rules::trees::{NamedPegs, bits};
use crate::error::Result;
use crate::game::Geometry;
use crate::invariant::stranding::pull;
use crate::invariant::window::ONE;
use crate::job::Job;

/// Keeps a score finite where a peg is stranded, which some goals allow.
const LEAST_PULL: f32 = 0.5;
/// The ratio between the most and the least concern for a peg.
const SPREAD_OF_CONCERN: f32 = 3.0;
const FEWEST_TREES_TO_SHARE: usize = 4_000;
const TREES_PER_TASK: usize = 1_000;
/// Pulls are added up for so many pegs at a time.
const LANES: usize = 32;

pub struct TreeScore {
    /// For each cell, the pull between a peg there and each named peg.
    pulls: Vec<[f32; 64]>,
    /// For each cell, the pull of all pegs.
    totals: Vec<f32>,
    named: Vec<usize>,
    /// For each named peg, the pull of all others.
    pub company: [f32; 64],
    /// For each named peg, how much its loneliness counts.
    concern: [f32; 64],
}

impl TreeScore {
    pub fn new(named_pegs: &NamedPegs<'_>, geometry: Geometry, job: &Job) -> Result<Self> {
        let (cells, named) = (&named_pegs.instance.cells, named_pegs.named.clone());
        let between =
            |a: usize, b: usize| (pull(geometry, cells[a], cells[b]) as u64) as f32 / ONE as f32;
        let on_named = |of: &dyn Fn(usize) -> f32| {
            std::array::from_fn(|bit| named.get(bit).map_or(0.0, |&peg| of(peg)))
        };
        let total = |cell: usize| {
            let pulls = named_pegs.leaves.iter().map(|&(peg, _)| between(cell, peg));
            job.spend(named_pegs.leaves.len() / 50).map(|()| pulls.sum())
        };
        let totals: Vec<f32> = (0..cells.len()).map(total).try_collect()?;
        let pulls = (0..cells.len()).map(|cell| on_named(&|peg| between(cell, peg))).collect();
        let company = on_named(&|peg| totals[peg]);
        Ok(Self { pulls, totals, named, company, concern: [1.0; 64] })
    }

    /// Makes some pegs seem lonelier than others, so that the next narrow chart keeps other trees.
    pub fn vary(&mut self, dice: &mut Rng) {
        self.concern = std::array::from_fn(|_| SPREAD_OF_CONCERN.powf(dice.f32() - 0.5));
    }

    pub fn keep_best(
        &self,
        trees: &mut Vec<Rooted>,
        width: usize,
        marks: u64,
        job: &Job,
    ) -> Result<()> {
        let tasks = trees.chunks(TREES_PER_TASK).collect_vec();
        let score = |index: usize, job: &Job| {
            job.spend(tasks[index].len() / 5)?;
            Ok(tasks[index].iter().map(|&rooted| self.loneliness(rooted, marks)).collect_vec())
        };
        let is_large = trees.len() >= FEWEST_TREES_TO_SHARE;
        let scores = job.map_parallel_if(is_large, tasks.len(), score)?.concat();
        let bar = *scores.clone().select_nth_unstable_by(width, f32::total_cmp).1;
        let mut scores = scores.into_iter();
        trees.retain(|_| scores.next().is_some_and(|score| score < bar));
        Ok(())
    }

    fn loneliness(&self, rooted: Rooted, marks: u64) -> f32 {
        let (pegs, on_root) = (rooted.tree().pegs, &self.pulls[rooted.cell()]);
        let own = bits(pegs).fold(self.totals[rooted.cell()], |own, bit| own - on_root[bit]);
        let mut company = self.company;
        let parts = company.as_chunks_mut::<LANES>().0.iter_mut().enumerate();
        for (part, sums) in parts.take(self.named.len().div_ceil(LANES)) {
            *sums = bits(pegs).fold(*sums, |sums, bit| {
                let pulls = &self.pulls[self.named[bit]].as_chunks::<LANES>().0[part];
                std::array::from_fn(|lane| sums[lane] - pulls[lane])
            });
        }
        let lonely = |pull: f32| pull.max(LEAST_PULL).powi(-2);
        let others =
            bits(marks & !pegs).map(|bit| self.concern[bit] * lonely(company[bit] + on_root[bit]));
        others.sum::<f32>() + lonely(own)
    }
}

//! Pagodas that prune a search, learnt from the very positions that it is about to expand.
//!
//! A linear program on one position of a layer often gives a pagoda that rules out a large part of
//! the layer. Learning goes on while the positions saved outweigh the programs' cost.

use itertools::Itertools;

use super::bits::Bits;
use super::board::{Heading, JumpGenerator};
use crate::certificate::rules::MAX_GUARD_TOTAL;
use crate::error::Result;
use crate::finder::pagoda;
use crate::game::Family;
use crate::job::Job;

const LANES: usize = 32;
const MOST_GUARDS: usize = 512;
/// In microseconds. Below this, starting threads costs more than it saves.
const CHEAPEST_PROGRAM_TO_SHARE: usize = 1_000;
const SAMPLE: usize = 1024;
/// What it costs to expand a position of a sorted layer.
const NANOSECONDS_PER_POSITION: f64 = 500.0;

pub type Lanes = [i16; LANES];

/// Up to `LANES` guards, evaluated side by side. A position is ruled out if a margin is negative.
pub struct Block {
    base: Lanes,
    by_cell: Vec<Lanes>,
    by_jump: Vec<Lanes>,
}

impl Block {
    #[inline]
    pub fn margins<const W: usize>(&self, pegs: &Bits<W>) -> Lanes {
        self.add_pegs(self.base, pegs)
    }

    /// What the pegs add to the margins.
    pub fn weigh<const W: usize>(&self, pegs: &Bits<W>) -> Lanes {
        self.add_pegs([0; LANES], pegs)
    }

    #[inline]
    fn add_pegs<const W: usize>(&self, mut margins: Lanes, pegs: &Bits<W>) -> Lanes {
        pegs.for_each(|cell| margins = sum(&margins, &self.by_cell[cell]));
        margins
    }
}

#[inline]
pub fn sum(ours: &Lanes, theirs: &Lanes) -> Lanes {
    std::array::from_fn(|lane| ours[lane].wrapping_add(theirs[lane]))
}

#[inline]
pub fn allows(margins: &Lanes) -> bool {
    can_pay(margins, &[0; LANES])
}

#[inline]
fn can_pay(margins: &Lanes, costs: &Lanes) -> bool {
    margins.iter().zip(costs).fold(0, |signs, (margin, cost)| signs | margin.wrapping_sub(*cost))
        >= 0
}

#[derive(Default)]
pub struct Guards {
    pub weights: Vec<Vec<i32>>,
    pub blocks: Vec<Block>,
}

impl Guards {
    /// Keeps the jumps that lead to no position that is ruled out.
    #[inline]
    pub fn filter<const W: usize>(&self, pegs: &Bits<W>, jumps: &mut Vec<usize>) {
        for block in &self.blocks {
            let (margins, mut kept) = (block.margins(pegs), 0);
            for index in 0..jumps.len() {
                let jump = jumps[index];
                jumps[kept] = jump;
                kept += usize::from(can_pay(&margins, &block.by_jump[jump]));
            }
            jumps.truncate(kept);
            if kept == 0 {
                return;
            }
        }
    }

    /// Whether the guards from number `first` on allow the position.
    fn allow<const W: usize>(&self, pegs: &Bits<W>, first: usize) -> bool {
        self.blocks[first / LANES..].iter().all(|block| allows(&block.margins(pegs)))
    }

    /// A guard for a position that the relaxation shows to be on no solution.
    fn against<const W: usize>(
        board: &JumpGenerator<'_, W>,
        pegs: &Bits<W>,
        job: &Job,
    ) -> Result<Option<Vec<i32>>> {
        let (instance, position) = (board.instance, Family::exactly(pegs.cells()));
        let ends = match board.heading {
            Heading::Forward => (&position, &instance.goal),
            Heading::Backward => (&instance.start, &position),
        };
        pagoda::separate(instance, ends, MAX_GUARD_TOTAL - 1, job)
    }

    /// Adds the guard with all its mirror images, so that pruning commutes with symmetry.
    fn add<const W: usize>(&mut self, board: &JumpGenerator<'_, W>, weights: &[i32]) {
        for map in board.group {
            let image = map.iter().map(|&cell| weights[cell]).collect_vec();
            if !self.weights.contains(&image) {
                self.push(board, image);
            }
        }
    }

    fn push<const W: usize>(&mut self, board: &JumpGenerator<'_, W>, weights: Vec<i32>) {
        let (instance, lane) = (board.instance, self.weights.len() % LANES);
        if lane == 0 {
            let zeros = |count| vec![[0; LANES]; count];
            let (by_cell, by_jump) = (zeros(instance.cells.len()), zeros(instance.lines.len()));
            self.blocks.push(Block { base: [0; LANES], by_cell, by_jump });
        }
        let (sign, base) = margin_terms(board, &weights);
        let block = &mut self.blocks[self.weights.len() / LANES];
        block.base[lane] = base as i16;
        for (lanes, weight) in block.by_cell.iter_mut().zip(&weights) {
            lanes[lane] = (sign * weight) as i16;
        }
        for (lanes, line) in block.by_jump.iter_mut().zip(&instance.lines) {
            lanes[lane] = line.cost(&weights) as i16;
        }
        self.weights.push(weights);
    }

    /// Learns guards from `layer` while that pays, and removes the positions that they rule out.
    /// `parents` is the size of the layer before.
    pub fn prune<const W: usize, P: Sync>(
        &mut self,
        board: &JumpGenerator<'_, W>,
        layer: &mut Vec<(Bits<W>, P)>,
        parents: usize,
        job: &Job,
    ) -> Result<()> {
        let known = self.weights.len();
        let position = |index: usize| board.postponed.pegs(&layer[index].0);
        self.learn(board, (parents, layer.len()), NANOSECONDS_PER_POSITION, &position, job)?;
        if self.weights.len() > known {
            let chunks = layer.chunks(1 << 14).collect_vec();
            let allowed = job.map_parallel(chunks.len(), |index, job| {
                job.spend(500)?;
                let pegs = chunks[index].iter().map(|(position, _)| board.postponed.pegs(position));
                Ok(pegs.map(|pegs| self.allow(&pegs, known)).collect_vec())
            })?;
            let mut allowed = allowed.into_iter().flatten();
            layer.retain(|_| allowed.next() == Some(true));
        }
        Ok(())
    }

    /// Learns from a layer of `positions` that follows one of `parents`, in a search that spends
    /// `nanoseconds` on each.
    pub fn learn<const W: usize>(
        &mut self,
        board: &JumpGenerator<'_, W>,
        (parents, positions): (usize, usize),
        nanoseconds: f64,
        position: &dyn Fn(usize) -> Bits<W>,
        job: &Job,
    ) -> Result<()> {
        // In microseconds: what the layer's descendants would cost, judged by how fast layers grow.
        let growth = positions as f64 / parents.max(1) as f64;
        let stake = (positions as f64 * growth * growth * (nanoseconds / 1000.0)) as usize;
        let price = pagoda::estimated_work(board.instance);
        if stake < 8 * price || !pagoda::is_affordable(board.instance) {
            return Ok(());
        }
        let mut dice = fastrand::Rng::with_seed(stake as u64);
        let size = (positions / 256).clamp(SAMPLE, 16 * SAMPLE);
        let draw = |_| position(dice.usize(..positions));
        let mut sample = (0..size).map(draw).collect_vec();
        let batch = if price < CHEAPEST_PROGRAM_TO_SHARE { 1 } else { job.threads().min(8) };
        let mut expected_share = 0.2;
        while expected_share * stake as f64 > price as f64
            && self.weights.len() < MOST_GUARDS
            && !sample.is_empty()
        {
            let targets = (0..batch).map(|_| sample[dice.usize(..sample.len())]).collect_vec();
            for found in
                job.map_parallel(batch, |index, job| Self::against(board, &targets[index], job))?
            {
                let saved = found.map_or(0, |weights| self.adopt(board, &weights, &mut sample));
                expected_share = 0.75 * expected_share + 0.25 * saved as f64 / size as f64;
            }
        }
        Ok(())
    }

    /// Adds the guard if it rules out a hundredth of the sample; returns how many it took from it.
    fn adopt<const W: usize>(
        &mut self,
        board: &JumpGenerator<'_, W>,
        weights: &[i32],
        sample: &mut Vec<Bits<W>>,
    ) -> usize {
        let mut candidate = Self::default();
        candidate.add(board, weights);
        let alive = sample.iter().copied().filter(|pegs| candidate.allow(pegs, 0)).collect_vec();
        let saved = sample.len() - alive.len();
        if 100 * saved <= sample.len() {
            return 0;
        }
        self.add(board, weights);
        *sample = alive;
        saved
    }
}

/// A position's margin is `base` plus `sign` times its weight.
fn margin_terms<const W: usize>(board: &JumpGenerator<'_, W>, weights: &[i32]) -> (i32, i64) {
    let weight = |cell: usize| i64::from(weights[cell]);
    match board.heading {
        Heading::Forward => (1, -board.instance.goal.lightest(weight).unwrap_or(0)),
        Heading::Backward => (-1, board.instance.start.heaviest(weight).unwrap_or(0)),
    }
}

//! Pagodas that prune a search, learnt from the very positions that it is about to expand.
//!
//! A linear program on one position of a layer often gives a pagoda that rules out a large part of
//! the layer. Learning goes on while the positions saved outweigh the programs' cost.

use itertools::Itertools;

use crate::certificate::rules::MAX_GUARD_TOTAL;
use crate::error::Result;
use crate::finder::pagoda::{Program, exact};
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::{Heading, JumpGenerator};
use crate::game::Family;
use crate::job::Job;

pub const LANES: usize = 32;
const MOST_GUARDS: usize = 512;
const SMALLEST_SAMPLE: usize = 256;
const LARGEST_SAMPLE: usize = 16_384;
/// Each guard slows every jump down, so it must rule out one position in this many.
const RAREST_SAVING: usize = 200;

pub type Lanes = [i16; LANES];

/// Up to `LANES` guards, evaluated side by side. A position is ruled out if a margin is negative.
pub struct Block {
    base: Lanes,
    pub by_cell: Vec<Lanes>,
}

impl Block {
    #[inline]
    pub fn margins<const W: usize>(&self, pegs: &Bits<W>) -> Lanes {
        let mut margins = self.base;
        pegs.for_each(|cell| margins = sum(margins, &self.by_cell[cell]));
        margins
    }
}

#[inline]
pub fn sum(ours: Lanes, theirs: &Lanes) -> Lanes {
    std::array::from_fn(|lane| ours[lane].wrapping_add(theirs[lane]))
}

#[inline]
pub fn allows(margins: &Lanes) -> bool {
    margins.iter().fold(0, |signs, margin| signs | margin) >= 0
}

pub struct Guards<'a, const W: usize> {
    generator: &'a JumpGenerator<'a, W>,
    heading: Heading,
    program: Option<Program>,
    /// About how many microseconds a program takes.
    price: usize,
    pub weights: Vec<Vec<i32>>,
    pub blocks: Vec<Block>,
}

impl<'a, const W: usize> Guards<'a, W> {
    pub fn new(generator: &'a JumpGenerator<'a, W>, heading: Heading) -> Self {
        let price =
            1 + generator.instance.cells.len().pow(2) * generator.instance.lines.len() / 2_000;
        Self { generator, heading, program: None, price, weights: Vec::new(), blocks: Vec::new() }
    }

    /// Learns from a layer of `positions`, whose descendants would cost `stake` microseconds.
    pub fn learn(
        &mut self,
        positions: usize,
        stake: usize,
        position: &dyn Fn(usize) -> Bits<W>,
        job: &Job,
    ) -> Result<()> {
        if stake < 12 * self.price {
            return Ok(());
        }
        // The position takes the place of one end.
        let (instance, nobody) = (self.generator.instance, Family::exactly(Vec::new()));
        let (ends, moving) = match self.heading {
            Heading::Forward => ([&nobody, &instance.goal], 0),
            Heading::Backward => ([&instance.start, &nobody], 1),
        };
        let known = self.program.take().map(|program| Ok(Some(program)));
        let Some(mut program) = known.unwrap_or_else(|| Program::new(instance, ends, &[], job))?
        else {
            return Ok(());
        };
        let mut dice = fastrand::Rng::with_seed(stake as u64);
        let size = (positions / 64).clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE);
        let mut sample = (0..size).map(|_| position(dice.usize(..positions))).collect_vec();
        let mut expected_share = 0.2;
        while expected_share * stake as f64 > self.price as f64
            && self.weights.len() < MOST_GUARDS
            && let Some(target) = dice.choice(&sample).map(Bits::cells)
        {
            let mut required = ends.map(|end| end.required.as_slice());
            required[moving] = &target;
            program.require(required);
            let found = program.refutation(job)?;
            let found = found.and_then(|it| exact::finest(instance, &it, MAX_GUARD_TOTAL - 1));
            let saved = found.map_or(0, |weights| self.adopt(&weights, &mut sample));
            expected_share = 0.8 * expected_share + 0.2 * saved as f64 / size as f64;
            self.price = (3 * self.price + program.work() + size / 32) / 4;
        }
        self.program = Some(program);
        Ok(())
    }

    /// Adds the guard if it rules out enough of the sample; returns how many it took from it.
    fn adopt(&mut self, weights: &[i32], sample: &mut Vec<Bits<W>>) -> usize {
        let mut candidate = Self::new(self.generator, self.heading);
        candidate.add(weights);
        let is_allowed =
            |pegs: &Bits<W>| candidate.blocks.iter().all(|block| allows(&block.margins(pegs)));
        let alive = sample.iter().copied().filter(is_allowed).collect_vec();
        let saved = sample.len() - alive.len();
        if RAREST_SAVING * saved <= sample.len() {
            return 0;
        }
        self.add(weights);
        *sample = alive;
        saved
    }

    /// Adds the guard with all its mirror images, so that pruning commutes with symmetry.
    fn add(&mut self, weights: &[i32]) {
        for map in &self.generator.group {
            let image = map.iter().map(|&cell| weights[cell]).collect_vec();
            if !self.weights.contains(&image) {
                self.push(image);
            }
        }
    }

    fn push(&mut self, weights: Vec<i32>) {
        let (instance, lane) = (self.generator.instance, self.weights.len() % LANES);
        if lane == 0 {
            // Flags weigh nothing.
            self.blocks
                .push(Block { base: [0; LANES], by_cell: vec![[0; LANES]; instance.bits()] });
        }
        let weight = |cell: usize| i64::from(weights[cell]);
        // A position's margin is `base` plus `sign` times its weight.
        let (sign, base) = match self.heading {
            Heading::Forward => (1, -instance.goal.lightest(weight).unwrap_or(0)),
            Heading::Backward => (-1, instance.start.heaviest(weight).unwrap_or(0)),
        };
        let block = &mut self.blocks[self.weights.len() / LANES];
        block.base[lane] = base as i16;
        for (lanes, weight) in block.by_cell.iter_mut().zip(&weights) {
            lanes[lane] = (sign * weight) as i16;
        }
        self.weights.push(weights);
    }
}

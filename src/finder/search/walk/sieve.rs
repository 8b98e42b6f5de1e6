//! Takes out of a pile the positions that pagodas or a stranded peg show to be on no solution.

use itertools::Itertools;

use super::guards::{self, Block, Guards, LANES, Lanes};
use super::layer::{Layer, PILES_PER_REPORT, Payload, Pile};
use super::strays::Strays;
use super::wheel::{Pattern, Table, Wheel};
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::Heading;
use crate::job::Job;

/// On a small board, pegs are seldom far enough apart to pay for the test.
const MOST_CELLS_WITHOUT_STRAYS: usize = 40;
/// What it costs to play on from a pile, besides its positions.
const NANOSECONDS_PER_PILE: f64 = 800.0;

/// What may excuse a position from being followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    Nothing,
    Strays,
    /// Learnt pagodas, and stranded pegs too where that pays.
    Guards,
}

pub struct Sieve<'a, const W: usize> {
    wheel: &'a Wheel<'a, W>,
    learns: bool,
    pub guards: Guards<'a, W>,
    /// For each block of guards, the weights of patterns.
    tables: Vec<Table<Lanes>>,
    pub strays: Option<Strays<W>>,
    /// The positions in the layer that it last saw.
    last_size: usize,
}

impl<'a, const W: usize> Sieve<'a, W> {
    pub fn new(wheel: &'a Wheel<'a, W>, heading: Heading, pruning: Pruning) -> Self {
        let instance = wheel.generator.instance;
        let wants_strays = match pruning {
            Pruning::Nothing => false,
            Pruning::Strays => true,
            Pruning::Guards => instance.cells.len() > MOST_CELLS_WITHOUT_STRAYS,
        };
        // Going backwards from one peg strands none.
        let spots_strays = wants_strays && heading == Heading::Forward;
        Self {
            wheel,
            learns: pruning == Pruning::Guards,
            guards: Guards::new(&wheel.generator, heading),
            tables: Vec::new(),
            strays: spots_strays.then(|| Strays::of(instance)).flatten(),
            last_size: usize::MAX,
        }
    }

    /// Learns guards from a layer while that pays, and takes out the positions that they rule out.
    pub fn learn<P: Payload>(&mut self, layer: &mut Layer<W, P>, job: &Job) -> Result<()> {
        let known = self.guards.weights.len();
        if self.learns {
            self.learn_guards(&layer.patterns(), P::NANOSECONDS, job)?;
        }
        if self.guards.weights.len() > known {
            let table = |block: &Block| {
                let with_peg = |weights, cell: usize| guards::sum(weights, &block.by_cell[cell]);
                Table::new(&self.wheel.hub, [0; LANES], with_peg)
            };
            self.tables = self.guards.blocks.iter().map(table).collect();
            for piles in layer.piles.chunks_mut(PILES_PER_REPORT) {
                job.spend(piles.iter().map(|pile| 4 + pile.patterns.len()).sum::<usize>() / 100)?;
                piles.iter_mut().for_each(|pile| self.guard(pile, known / LANES));
            }
            layer.piles.retain(|pile| !pile.patterns.is_empty());
        }
        self.last_size = layer.size();
        Ok(())
    }

    fn learn_guards(
        &mut self,
        piles: &[(&Bits<W>, &[Pattern])],
        nanoseconds_each: f64,
        job: &Job,
    ) -> Result<()> {
        let (wheel, mut size) = (self.wheel, 0);
        let ends = piles.iter().map(|(_, patterns)| {
            size += patterns.len();
            size
        });
        let ends = ends.collect_vec();
        let position = |index: usize| {
            let at = ends.partition_point(|&end| end <= index);
            let (rim, patterns) = piles[at];
            wheel.postponed.pegs(rim) | wheel.pegs(patterns[ends[at] - index - 1])
        };
        // The layer's descendants are judged by how fast layers grow.
        let growth = size as f64 / self.last_size.max(1) as f64;
        let nanoseconds =
            size as f64 * nanoseconds_each + piles.len() as f64 * NANOSECONDS_PER_PILE;
        self.guards.learn(size, (nanoseconds / 1000.0 * growth * growth) as usize, &position, job)
    }

    pub fn sift<P>(&self, pile: &mut Pile<W, P>) {
        self.guard(pile, 0);
        if let Some(strays) = &self.strays {
            let rim = self.wheel.postponed.pegs(&pile.rim);
            pile.retain(|pattern, _| !strays.spots(&(rim | self.wheel.pegs(pattern))));
        }
    }

    fn guard<P>(&self, pile: &mut Pile<W, P>, first_block: usize) {
        for (block, table) in self.guards.blocks.iter().zip(&self.tables).skip(first_block) {
            let base = block.margins(&pile.rim);
            pile.retain(|pattern, _| {
                guards::allows(&table.pieces(pattern).into_iter().fold(base, guards::sum))
            });
        }
    }
}

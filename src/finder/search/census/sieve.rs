//! Takes out of a pile the positions that pagodas or a stranded peg show to be lost.

use itertools::Itertools;

use super::core::{Core, Table};
use super::pile::{Layer, Pile};
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::board::Board;
use crate::finder::search::guards::{self, Guards, Lanes};
use crate::finder::search::strays::Strays;
use crate::limits::Limits;

pub struct Sieve<const W: usize> {
    guards: Guards,
    /// For each block of guards, the weights of patterns.
    weights: Vec<Table<Lanes>>,
    strays: Option<Strays<W>>,
    /// The positions in the layer that it last saw.
    last_size: usize,
}

impl<const W: usize> Sieve<W> {
    pub fn new(draft: &Draft) -> Self {
        // On a small board, pegs are seldom far enough apart to pay for the test.
        let strays = if draft.case.cells.len() <= super::walk::knob("STRAY", 40) {
            None
        } else {
            Strays::of(draft)
        };
        Self { guards: Guards::default(), weights: Vec::new(), strays, last_size: 1 }
    }

    /// Learns guards from a layer while that pays.
    pub fn learn<P>(
        &mut self,
        board: &Board<'_, W>,
        core: &Core<W>,
        layer: &Layer<W, P>,
        limits: &Limits,
    ) -> Result<()> {
        let (known, piles, mut size) = (self.guards.weights.len(), &layer.piles, 0);
        let ends = piles.iter().map(|pile| {
            size += pile.patterns.len();
            size
        });
        let ends = ends.collect_vec();
        let position = |index: usize| {
            let at = ends.partition_point(|&end| end <= index);
            piles[at].rim | core.pegs(piles[at].patterns[ends[at] - index - 1])
        };
        let parents = std::mem::replace(&mut self.last_size, size);
        self.guards.learn(
            board,
            (parents, size),
            super::walk::knob("NS", 100) as f64,
            position,
            limits,
        )?;
        if self.guards.weights.len() > known {
            let blocks = self.guards.blocks.iter();
            self.weights = blocks
                .map(|block| Table::new(|pattern| block.weigh(&core.pegs(pattern))))
                .collect();
        }
        Ok(())
    }

    pub fn sift<P>(&self, core: &Core<W>, pile: &mut Pile<W, P>) {
        let rim = pile.rim;
        for (block, weights) in self.guards.blocks.iter().zip(&self.weights) {
            let base = block.margins(&rim);
            pile.retain(|pattern, _| {
                let pieces = weights.pieces(pattern).into_iter();
                guards::allows(&pieces.fold(base, |all, piece| guards::sum(&all, piece)))
            });
        }
        if let Some(strays) = &self.strays {
            pile.retain(|pattern, _| !strays.spots(&(rim | core.pegs(pattern))));
        }
    }
}

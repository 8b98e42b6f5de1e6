//! Takes out of a pile the positions that pagodas or a stranded peg show to be lost.

use itertools::Itertools;

use super::hub::{Hub, Pattern, Table};
use super::pile::Pile;
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::finder::search::board::JumpGenerator;
use crate::finder::search::guards::{self, Guards, Lanes};
use crate::finder::search::strays::Strays;
use crate::job::Job;

/// On a small board, pegs are seldom far enough apart to pay for the test.
const MOST_CELLS_WITHOUT_STRAYS: usize = 40;
/// What it costs to play on from a position of a pile.
const NANOSECONDS_PER_POSITION: f64 = 100.0;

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
        let strays =
            (draft.instance.cells.len() > MOST_CELLS_WITHOUT_STRAYS).then(|| Strays::of(draft));
        Self {
            guards: Guards::default(),
            weights: Vec::new(),
            strays: strays.flatten(),
            last_size: 1,
        }
    }

    /// Learns guards from a layer while that pays.
    pub fn learn(
        &mut self,
        board: &JumpGenerator<'_, W>,
        hub: &Hub<W>,
        piles: &[(&Bits<W>, &[Pattern])],
        job: &Job,
    ) -> Result<()> {
        let (known, mut size) = (self.guards.weights.len(), 0);
        let ends = piles.iter().map(|(_, patterns)| {
            size += patterns.len();
            size
        });
        let ends = ends.collect_vec();
        let position = |index: usize| {
            let at = ends.partition_point(|&end| end <= index);
            let (rim, patterns) = piles[at];
            *rim | hub.pegs(patterns[ends[at] - index - 1])
        };
        let parents = std::mem::replace(&mut self.last_size, size);
        self.guards.learn(board, (parents, size), NANOSECONDS_PER_POSITION, &position, job)?;
        if self.guards.weights.len() > known {
            let blocks = self.guards.blocks.iter();
            self.weights =
                blocks.map(|block| Table::new(|pattern| block.weigh(&hub.pegs(pattern)))).collect();
        }
        Ok(())
    }

    pub fn sift<P>(&self, hub: &Hub<W>, pile: &mut Pile<W, P>) {
        let rim = pile.rim;
        for (block, weights) in self.guards.blocks.iter().zip(&self.weights) {
            let base = block.margins(&rim);
            pile.retain(|pattern, _| {
                let pieces = weights.pieces(pattern).into_iter();
                guards::allows(&pieces.fold(base, |all, piece| guards::sum(&all, piece)))
            });
        }
        if let Some(strays) = &self.strays {
            pile.retain(|pattern, _| !strays.spots(&(rim | hub.pegs(pattern))));
        }
    }
}

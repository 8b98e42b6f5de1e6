//! One side of an exhaustive search.

use itertools::Itertools;

use super::bits::Bits;
use super::board::{Heading, JumpGenerator};
use super::guards::Guards;
use super::layer::{Expander, Latest, Layer, find};
use super::listing;
use super::strays::Strays;
use crate::certificate::Side;
use crate::error::{Error, Result};
use crate::game::{Instance, Line};
use crate::job::Job;

/// The layers of one side. All are kept, to trace a solution back or to be written out.
pub struct Front<'a, const W: usize> {
    pub board: JumpGenerator<'a, W>,
    guards: Guards,
    layers: Vec<Layer<W, ()>>,
    /// The last layer again, with how each position was reached.
    edge: Layer<W, Latest>,
}

impl<'a, const W: usize> Front<'a, W> {
    /// The side that begins at the start, or at the goal if its positions can be listed.
    pub fn new(instance: &'a Instance, group: &'a [Vec<usize>], heading: Heading) -> Self {
        let board = JumpGenerator::new(instance, group, heading);
        let flags = instance.cells.len()..instance.bits();
        let seeds = match heading {
            Heading::Forward => {
                vec![instance.start.required.iter().copied().chain(flags).collect()]
            }
            Heading::Backward => instance.goal.members().unwrap_or_default(),
        };
        let seeds =
            seeds.iter().map(|cells| (board.canonical(&Bits::of(cells.iter().copied())), ()));
        let first: Layer<W, ()> = seeds.sorted_unstable().dedup().collect();
        let edge = first.iter().map(|&(pegs, ())| (pegs, Latest::default())).collect();
        Self { board, guards: Guards::default(), layers: vec![first], edge }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn last(&self) -> &Layer<W, ()> {
        &self.layers[self.depth()]
    }

    /// A guess at the logarithm of a later layer's size. Growth slows by about a fifth in each layer.
    pub fn log_size_after(&self, jumps: usize) -> f64 {
        const SLOWING: f64 = 0.2;
        let log_size = |depth: usize| (self.layers[depth].len().max(1) as f64).ln();
        let span = self.depth().min(2);
        let growth = (log_size(self.depth()) - log_size(self.depth() - span)) / span.max(1) as f64;
        let jumps = jumps as f64;
        log_size(self.depth()) + jumps * growth - SLOWING * jumps * (jumps + 1.0) / 2.0
    }

    pub fn advance(&mut self, learns: bool, strays: Option<&Strays<W>>, job: &Job) -> Result<()> {
        // Giving up before memory runs out leaves it to the other methods in a race.
        job.reserve(
            (self.log_size_after(1).exp() as usize)
                .saturating_mul(2 * size_of::<(Bits<W>, Latest)>()),
        )?;
        let expander =
            Expander { board: &self.board, guards: &self.guards, strays, depth: self.depth() };
        self.edge = expander.expand(&self.edge, job)?;
        if learns {
            let parents = self.last().len();
            self.guards.prune(&self.board, &mut self.edge, parents, job)?;
        }
        job.reserve(self.edge.len() * size_of::<Bits<W>>())?;
        self.layers.push(self.edge.iter().map(|&(pegs, _)| (pegs, ())).collect());
        Ok(())
    }

    /// Flags cannot be played backwards, and a win need not heed them.
    pub fn drop_flags(&mut self) {
        if self.board.instance.postponed.is_empty() {
            return;
        }
        for layer in &mut self.layers {
            layer
                .iter_mut()
                .for_each(|(position, ())| *position = self.board.postponed.pegs(position));
            layer.sort_unstable();
        }
    }

    /// The jumps from a position of the last layer to the first layer, as `reverse` plays them.
    pub fn way_back(&self, from: &Bits<W>, reverse: &JumpGenerator<'_, W>) -> Result<Vec<Line>> {
        let (mut pegs, mut lines, mut jumps) = (*from, Vec::new(), Vec::new());
        for (depth, layer) in self.layers[..self.depth()].iter().enumerate().rev() {
            reverse.legal_jumps(&pegs, &mut jumps);
            if depth == 0 && self.board.heading == Heading::Forward {
                reverse.keep_openings(&mut jumps);
            }
            let is_listed = |&&jump: &&usize| {
                find(layer, &reverse.canonical(&reverse.after(&pegs, jump))).is_some()
            };
            let &jump = jumps
                .iter()
                .find(is_listed)
                .ok_or_else(|| Error::gave_up("the search lost its way"))?;
            pegs = reverse.after(&pegs, jump);
            lines.push(reverse.instance.lines[jump]);
        }
        Ok(lines)
    }

    /// Leaves nothing for `side` to write.
    pub fn forget(&mut self) {
        self.layers.truncate(1);
        self.guards = Guards::default();
    }

    pub fn side(self, job: &Job) -> Result<Side> {
        let positions = listing::write(&self.layers[1..], job)?;
        let layers = self.layers[1..].iter().map(Vec::len).collect();
        Ok(Side { guards: self.guards.weights, layers, positions })
    }
}

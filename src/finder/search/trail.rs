//! The layers that a walk has left behind, to trace a solution back or to be written out as a proof.

use super::bits::Bits;
use super::jumps::Heading;
use super::listing;
use super::messages::Obstacle;
use super::walk::{Bulk, Layer, Pruning, Walk, Wheel};
use crate::certificate::Side;
use crate::error::Result;
use crate::game::Line;
use crate::job::Job;

pub struct Trail<'a, const W: usize> {
    pub walk: Walk<'a, W>,
    layers: Bulk<'a, Vec<Layer<W, ()>>>,
    /// The number of positions in each layer when it was new.
    pub sizes: Vec<usize>,
}

impl<'a, const W: usize> Trail<'a, W> {
    pub fn new(wheel: &'a Wheel<'a, W>, heading: Heading, pruning: Pruning, job: &'a Job) -> Self {
        let walk = Walk::new(wheel, heading, pruning);
        let mut first = walk.first(());
        first.piles.iter_mut().for_each(|pile| pile.tidy(wheel));
        Self { walk, sizes: vec![first.size()], layers: Bulk(vec![first], job) }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn last(&self) -> &Layer<W, ()> {
        &self.layers[self.depth()]
    }

    /// The number of positions that play goes on from.
    pub fn width(&self) -> usize {
        self.sizes[self.depth()]
    }

    /// A guess at the logarithm of a later layer's size. Growth slows by about a fifth in each layer.
    pub fn log_size_after(&self, jumps: usize) -> f64 {
        const SLOWING: f64 = 0.2;
        let log_size = |depth: usize| (self.sizes[depth].max(1) as f64).ln();
        let span = self.depth().min(2);
        let growth = (log_size(self.depth()) - log_size(self.depth() - span)) / span.max(1) as f64;
        let jumps = jumps as f64;
        log_size(self.depth()) + jumps * growth - SLOWING * jumps * (jumps + 1.0) / 2.0
    }

    pub fn advance(&mut self, job: &Job) -> Result<()> {
        let (wheel, depth) = (self.walk.wheel, self.depth());
        // Giving up before memory runs out leaves it to the other methods in a race.
        let growth = self.log_size_after(1).exp() / self.width().max(1) as f64;
        job.reserve((2.0 * growth * self.last().bytes() as f64) as usize)?;
        let next = self.walk.next(&mut self.layers[depth], |pile| pile.tidy(wheel), job)?;
        self.sizes.push(next.size());
        self.layers.push(next);
        Ok(())
    }

    /// The jumps that lead back from a position of the last layer to the first layer.
    pub fn way_back(mut self, mut pegs: Bits<W>) -> Result<Vec<Line>> {
        let (wheel, heading, depth) = (self.walk.wheel, self.walk.heading, self.depth());
        let (generator, mut lines, mut jumps) = (&wheel.generator, Vec::new(), Vec::new());
        for layer in self.layers[..depth].iter_mut().rev() {
            layer.drop_flags(wheel);
            generator.legal_jumps(&pegs, heading.reversed(), &mut jumps);
            if layer.jumps == 0 && heading == Heading::Forward {
                generator.keep_openings(&mut jumps);
            }
            let is_listed = |&&jump: &&usize| layer.holds(&generator.after(&pegs, jump), wheel);
            let &jump = jumps.iter().find(is_listed).ok_or(Obstacle::LostItsWay)?;
            pegs = generator.after(&pegs, jump);
            lines.push(generator.instance.lines[jump]);
        }
        Ok(lines)
    }

    /// The trail as one side of a proof; an empty one unless it `is_needed`.
    pub fn side(&self, is_needed: bool, job: &Job) -> Result<Side> {
        let (layers, guards) =
            if is_needed { (&self.layers[1..], self.walk.guards()) } else { Default::default() };
        Ok(Side {
            guards: guards.to_vec(),
            layers: layers.iter().map(Layer::size).collect(),
            positions: listing::write(layers, self.walk.wheel, job)?,
        })
    }
}

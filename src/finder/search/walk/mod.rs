//! All games at once, jump by jump, from the start or back from the goal.
//!
//! The board is a `wheel`: a position is cut into its hub and its rim, and positions with the same
//! rim move together, as a pile. Each carries a `Payload` that says what is known of the ways to it.

mod advance;
mod batch;
mod bulk;
mod guards;
mod heap;
mod layer;
mod postponed;
mod routes;
mod sieve;
mod strays;
mod wheel;

use std::sync::Mutex;

use itertools::Itertools;

use super::bits::Bits;
use super::jumps::{Heading, Target};
use crate::error::Result;
use crate::job::Job;
use crate::platform::lock;
pub use bulk::Bulk;
pub use layer::{Layer, Payload, Pile};
pub use sieve::Pruning;
use sieve::Sieve;
pub use wheel::Wheel;

pub struct Walk<'a, const W: usize> {
    pub wheel: &'a Wheel<'a, W>,
    pub heading: Heading,
    goal: Target<'a, W>,
    sieve: Sieve<'a, W>,
}

impl<'a, const W: usize> Walk<'a, W> {
    pub fn new(wheel: &'a Wheel<'a, W>, heading: Heading, pruning: Pruning) -> Self {
        let goal = Target::new(wheel.generator.instance);
        Self { wheel, heading, goal, sieve: Sieve::new(wheel, heading, pruning) }
    }

    /// The pagodas by which it has left positions out.
    pub fn guards(&self) -> &[Vec<i32>] {
        &self.sieve.guards.weights
    }

    /// Whether it leaves out positions with a stranded peg.
    pub fn spots_strays(&self) -> bool {
        self.sieve.strays.is_some()
    }

    /// The start or, going backwards, the goal's positions if they can be listed.
    pub fn first<P: Payload>(&self, way: P) -> Layer<W, P> {
        let (wheel, generator) = (self.wheel, &self.wheel.generator);
        let seeds = match self.heading {
            Heading::Forward => vec![generator.start() | wheel.postponed.flags],
            Heading::Backward => {
                let goals = generator.instance.goal.members().into_iter().flatten();
                goals.map(Bits::of).collect()
            }
        };
        let seeds = seeds.iter().map(|position| wheel.cut(position)).sorted_unstable().dedup();
        let mut first = Layer { jumps: 0, piles: Vec::new(), won: Vec::new() };
        for (rim, seeds) in &seeds.chunk_by(|&(rim, _)| rim) {
            let (patterns, ways) = seeds.map(|(_, pattern)| (pattern, way.clone())).unzip();
            let mut pile = Pile { rim, patterns, ways };
            first.won.extend(self.take_wins(&mut pile, 0));
            first.piles.extend((!pile.patterns.is_empty()).then_some(pile));
        }
        first
    }

    /// The layer one jump further. Positions that are seen to be on no solution are taken out of
    /// both layers, and `sift` may take more out of each new pile.
    pub fn next<P: Payload>(
        &mut self,
        layer: &mut Layer<W, P>,
        sift: impl Fn(&mut Pile<W, P>) + Sync,
        job: &Job,
    ) -> Result<Layer<W, P>> {
        let (jumps, won) = (layer.jumps + 1, Mutex::new(Vec::new()));
        let mut piles = Vec::new();
        if jumps <= self.wheel.generator.instance.most_jumps() {
            self.sieve.learn(layer, job)?;
            let settle = |pile: &mut Pile<W, P>| {
                let wins = self.take_wins(pile, jumps);
                if !wins.is_empty() {
                    lock(&won).extend(wins);
                }
                self.sieve.sift(pile);
                sift(pile);
            };
            piles = advance::piles_after(layer, self.wheel, self.heading, &settle, job)?;
        }
        Ok(Layer { jumps, piles, won: std::mem::take(&mut *lock(&won)) })
    }

    /// A game ends when it first meets the goal.
    fn take_wins<P: Payload>(&self, pile: &mut Pile<W, P>, jumps: usize) -> Vec<(Bits<W>, P)> {
        let (wheel, mut wins) = (self.wheel, Vec::new());
        if self.heading == Heading::Forward && jumps >= wheel.generator.instance.fewest_jumps() {
            let rim = wheel.postponed.pegs(&pile.rim);
            pile.retain(|pattern, way| {
                let pegs = rim | wheel.pegs(pattern);
                let is_won = self.goal.contains(&pegs);
                wins.extend(is_won.then(|| (pegs, way.clone())));
                !is_won
            });
        }
        wins
    }
}

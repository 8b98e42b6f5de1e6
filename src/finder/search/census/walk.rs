//! All games from the start at once, jump by jump.

use std::sync::Mutex;

use super::advance::Advance;
use super::hub::Hub;
use super::pile::{Layer, Pile};
use super::sieve::Sieve;
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::finder::search::board::{Heading, JumpGenerator, Target};
use crate::finder::search::layer::Payload;
use crate::job::Job;
use crate::platform::lock;

pub struct Walk<'a, const W: usize> {
    pub board: JumpGenerator<'a, W>,
    pub hub: Hub<W>,
    sieve: Sieve<W>,
}

impl<'a, const W: usize> Walk<'a, W> {
    /// The start must not meet the goal.
    pub fn new(draft: &'a Draft, group: &'a [Vec<usize>]) -> Self {
        let board = JumpGenerator::new(&draft.instance, group, Heading::Forward);
        Self { hub: Hub::new(&board), board, sieve: Sieve::new(draft) }
    }

    pub fn start(&self) -> Bits<W> {
        Bits::of(self.board.instance.start.required.iter().copied())
    }

    pub fn first<P>(&self, way: P) -> Layer<W, P> {
        let (rim, pattern) = (self.start() & self.hub.rim, self.hub.pattern(&self.start()));
        let start = Pile { rim, patterns: vec![pattern], ways: vec![way] };
        Layer { jumps: 0, piles: vec![start], won: Vec::new() }
    }

    /// The layer one jump later, less positions that are seen to be lost. `sift` may take more out of
    /// each pile.
    pub fn next<P: Payload + Clone + 'static>(
        &mut self,
        layer: &Layer<W, P>,
        sift: impl Fn(&Hub<W>, &mut Pile<W, P>) + Sync,
        job: &Job,
    ) -> Result<Layer<W, P>> {
        let Self { board, hub, sieve } = self;
        let (instance, jumps) = (board.instance, layer.jumps + 1);
        let _activity =
            job.announce(format!("search: {} positions after {} jumps", layer.size(), layer.jumps));
        sieve.learn(board, hub, &layer.patterns(), job)?;
        let (goal, won) = (Target::new(&instance.goal), Mutex::new(Vec::new()));
        let settle = |pile: &mut Pile<W, P>| {
            if jumps >= instance.fewest_jumps() {
                let (rim, mut met) = (pile.rim, Vec::new());
                pile.retain(|pattern, way| {
                    let pegs = rim | hub.pegs(pattern);
                    let is_won = goal.contains(&pegs);
                    met.extend(
                        (is_won && jumps <= instance.most_jumps()).then(|| (pegs, way.clone())),
                    );
                    !is_won && jumps < instance.most_jumps()
                });
                lock(&won).append(&mut met);
            }
            sieve.sift(hub, pile);
            sift(hub, pile);
        };
        let piles = Advance { board, hub }.next(layer, &settle, job)?;
        Ok(Layer { jumps, piles, won: std::mem::take(&mut *lock(&won)) })
    }
}

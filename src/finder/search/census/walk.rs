//! All games from the start at once, jump by jump.

use std::sync::Mutex;

use super::advance::Advance;
use super::core::Core;
use super::pile::{Layer, Pile};
use super::sieve::Sieve;
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::finder::search::board::{Board, Heading, Target};
use crate::finder::search::layer::Payload;
use crate::job::Job;
use crate::platform::lock;

pub struct Walk<'a, const W: usize> {
    pub board: Board<'a, W>,
    pub core: Core<W>,
    sieve: Sieve<W>,
}

impl<'a, const W: usize> Walk<'a, W> {
    /// The start must not meet the goal.
    pub fn new(draft: &'a Draft, group: &'a [Vec<usize>]) -> Self {
        let board = Board::new(&draft.case, group, Heading::Forward);
        Self { core: Core::new(&board), board, sieve: Sieve::new(draft) }
    }

    pub fn start(&self) -> Bits<W> {
        Bits::of(self.board.case.start.required.iter().copied())
    }

    pub fn first<P>(&self, way: P) -> Layer<W, P> {
        let (rim, pattern) = (self.start() & self.core.rim, self.core.pattern(&self.start()));
        let start = Pile { rim, patterns: vec![pattern], ways: vec![way] };
        Layer { jumps: 0, piles: vec![start], won: Vec::new() }
    }

    /// The layer one jump later, less positions that are seen to be lost. `sift` may take more out of
    /// each pile.
    pub fn next<P: Payload + Clone>(
        &mut self,
        layer: &Layer<W, P>,
        sift: impl Fn(&Core<W>, &mut Pile<W, P>) + Sync,
        job: &Job,
    ) -> Result<Layer<W, P>> {
        let Self { board, core, sieve } = self;
        let (case, jumps) = (board.case, layer.jumps + 1);
        let _activity =
            job.announce(format!("search: {} positions after {} jumps", layer.size(), layer.jumps));
        sieve.learn(board, core, &layer.patterns(), job)?;
        let (goal, won) = (Target::new(&case.goal), Mutex::new(Vec::new()));
        let settle = |pile: &mut Pile<W, P>| {
            if jumps >= case.fewest_jumps() {
                let (rim, mut met) = (pile.rim, Vec::new());
                pile.retain(|pattern, way| {
                    let pegs = rim | core.pegs(pattern);
                    let is_won = goal.contains(&pegs);
                    met.extend((is_won && jumps <= case.most_jumps()).then(|| (pegs, way.clone())));
                    !is_won && jumps < case.most_jumps()
                });
                lock(&won).append(&mut met);
            }
            sieve.sift(core, pile);
            sift(core, pile);
        };
        let piles = Advance { board, core }.next(layer, &settle, job)?;
        Ok(Layer { jumps, piles, won: std::mem::take(&mut *lock(&won)) })
    }
}

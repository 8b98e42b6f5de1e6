//! Positions that agree on the rim, kept together.

use super::hub::{Hub, Pattern};
use crate::finder::search::bits::Bits;

/// The rim is the least of its images. Where several symmetries give that image, a pile may hold
/// mirror images of one position, and the ways to it are then shared out among them.
pub struct Pile<const W: usize, P> {
    pub rim: Bits<W>,
    pub patterns: Vec<Pattern>,
    /// For each pattern, what is known about the ways to it.
    pub ways: Vec<P>,
}

impl<const W: usize, P> Pile<W, P> {
    pub fn positions(&self, hub: &Hub<W>) -> impl Iterator<Item = (Bits<W>, &P)> {
        self.patterns.iter().map(|&pattern| self.rim | hub.pegs(pattern)).zip(&self.ways)
    }

    #[inline]
    pub fn retain(&mut self, mut keeps: impl FnMut(Pattern, &P) -> bool) {
        let mut kept = 0;
        for at in 0..self.patterns.len() {
            let stays = keeps(self.patterns[at], &self.ways[at]);
            self.patterns[kept] = self.patterns[at];
            self.ways.swap(kept, at);
            kept += usize::from(stays);
        }
        self.patterns.truncate(kept);
        self.ways.truncate(kept);
    }
}

/// The positions after some number of jumps.
#[derive(Default)]
pub struct Layer<const W: usize, P> {
    pub jumps: usize,
    /// Those that play goes on from, by ascending rim. No pile is empty.
    pub piles: Vec<Pile<W, P>>,
    /// Those that meet the goal.
    pub won: Vec<(Bits<W>, P)>,
}

impl<const W: usize, P> Layer<W, P> {
    /// The number of positions in play.
    pub fn size(&self) -> usize {
        self.piles.iter().map(|pile| pile.patterns.len()).sum()
    }

    /// The piles without their ways, for code that need not be compiled for each kind of those.
    pub fn patterns(&self) -> Vec<(&Bits<W>, &[Pattern])> {
        self.piles.iter().map(|pile| (&pile.rim, pile.patterns.as_slice())).collect()
    }

    pub fn pile(&self, rim: Bits<W>) -> Option<&Pile<W, P>> {
        self.piles.binary_search_by_key(&rim, |pile| pile.rim).ok().map(|at| &self.piles[at])
    }
}

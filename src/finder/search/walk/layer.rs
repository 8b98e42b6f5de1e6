//! The positions after some number of jumps. Those that agree on the rim are kept together.

use itertools::Itertools;

use super::wheel::{Pattern, Wheel};
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::job::Job;

pub const PILES_PER_REPORT: usize = 256;

/// What is known about the ways to a position.
pub trait Payload: Clone + Send + Sync + 'static {
    /// What one more position costs, which tells how many guards are worth learning.
    const NANOSECONDS: f64 = 100.0;

    /// Takes in another way to the same position.
    fn merge(&mut self, other: Self);
}

impl Payload for () {
    /// Such positions are sorted and kept, and those of a proof are also written and checked.
    const NANOSECONDS: f64 = 500.0;

    fn merge(&mut self, (): Self) {}
}

/// The rim is the least of its images. Where several symmetries give that image, a pile may hold
/// mirror images of one position, and the ways to it are then shared out among them.
pub struct Pile<const W: usize, P> {
    pub rim: Bits<W>,
    pub patterns: Vec<Pattern>,
    /// For each pattern, what is known about the ways to it.
    pub ways: Vec<P>,
}

impl<const W: usize, P> Pile<W, P> {
    pub fn positions(&self, wheel: &Wheel<'_, W>) -> impl Iterator<Item = (Bits<W>, &P)> {
        self.patterns.iter().map(|&pattern| self.rim | wheel.pegs(pattern)).zip(&self.ways)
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

impl<const W: usize> Pile<W, ()> {
    /// Leaves one image of each position, in ascending order.
    pub fn tidy(&mut self, wheel: &Wheel<'_, W>) {
        let keeps_rim = |&symmetry: &usize| wheel.generator.image(&self.rim, symmetry) == self.rim;
        let mirrors = (1..wheel.generator.group.len()).filter(keeps_rim).collect_vec();
        for pattern in self.patterns.iter_mut().filter(|_| !mirrors.is_empty()) {
            *pattern =
                mirrors.iter().map(|&it| wheel.images[it].union(*pattern)).fold(*pattern, Ord::min);
        }
        self.patterns.sort_unstable();
        self.patterns.dedup();
        self.ways.truncate(self.patterns.len());
    }
}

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

    pub fn bytes(&self) -> usize {
        size_of_val(self.piles.as_slice()) + self.size() * (size_of::<Pattern>() + size_of::<P>())
    }

    /// The piles without their ways, for code that need not be compiled for each kind of those.
    pub fn patterns(&self) -> Vec<(&Bits<W>, &[Pattern])> {
        self.piles.iter().map(|pile| (&pile.rim, pile.patterns.as_slice())).collect()
    }

    /// The one pile with this rim, or several once flags are dropped.
    pub fn piles_with(&self, rim: Bits<W>) -> impl Iterator<Item = &Pile<W, P>> {
        let first = self.piles.partition_point(|pile| pile.rim < rim);
        self.piles[first..].iter().take_while(move |pile| pile.rim == rim)
    }
}

/// These need tidy piles.
impl<const W: usize> Layer<W, ()> {
    /// Whether it has an image of the position.
    pub fn holds(&self, pegs: &Bits<W>, wheel: &Wheel<'_, W>) -> bool {
        let (rim, pattern) = wheel.cut(pegs);
        self.piles_with(rim).any(|pile| pile.patterns.binary_search(&pattern).is_ok())
    }

    /// A position that `other` has too, flags apart.
    pub fn meeting(
        &self,
        other: &Self,
        wheel: &Wheel<'_, W>,
        job: &Job,
    ) -> Result<Option<Bits<W>>> {
        for piles in self.piles.chunks(PILES_PER_REPORT) {
            job.spend(piles.iter().map(|pile| 4 + pile.patterns.len()).sum::<usize>() / 50)?;
            for ours in piles {
                let rim = wheel.postponed.pegs(&ours.rim);
                let Some(theirs) = other.piles_with(rim).next() else { continue };
                let is_shared = |pattern: &&Pattern| theirs.patterns.binary_search(pattern).is_ok();
                if let Some(&pattern) = ours.patterns.iter().find(is_shared) {
                    return Ok(Some(rim | wheel.pegs(pattern)));
                }
            }
        }
        Ok(None)
    }

    /// Flags cannot be played backwards, and a win need not heed them.
    pub fn drop_flags(&mut self, wheel: &Wheel<'_, W>) {
        self.piles.iter_mut().for_each(|pile| pile.rim = wheel.postponed.pegs(&pile.rim));
        self.piles.sort_unstable_by_key(|pile| pile.rim);
    }
}

//! Gathers one new pile, merging the ways to each pattern.

use super::batch::BATCH;
use super::layer::{Payload, Pile};
use super::wheel::Pattern;
use crate::finder::search::bits::Bits;

/// The table has at least this many slots for each pattern, so that the first is nearly always right.
const SLOTS_PER_PATTERN: usize = 4;
/// 2^32 divided by the golden ratio, which spreads similar patterns far apart.
const SPREAD: u32 = 0x9e37_79b9;
const VACANT: u32 = u32::MAX;

/// A general hash table cannot look up a batch of keys at once, and so waits for each cache miss.
pub struct Heap<const W: usize, P> {
    pub pile: Pile<W, P>,
    /// The places of the pile's patterns, by linear probing. Its size is a power of 2.
    slots: Vec<u32>,
    /// For each pattern of a batch, the place in its first slot.
    guesses: [u32; BATCH],
    /// The patterns of a batch for which that guess is right, and those for which it is wrong.
    hits: [u8; BATCH],
    misses: [u8; BATCH],
}

impl<const W: usize, P: Payload> Heap<W, P> {
    pub fn new() -> Self {
        let pile = Pile { rim: Bits::EMPTY, patterns: Vec::new(), ways: Vec::new() };
        Self { pile, slots: Vec::new(), guesses: [0; BATCH], hits: [0; BATCH], misses: [0; BATCH] }
    }

    /// Begins a pile. The last must have been emptied.
    pub fn begin(&mut self, rim: Bits<W>, expected: usize) {
        self.pile.rim = rim;
        self.resize(expected);
    }

    fn resize(&mut self, patterns: usize) {
        self.slots.clear();
        self.slots.resize((SLOTS_PER_PATTERN * patterns).next_power_of_two(), VACANT);
        for (&pattern, place) in self.pile.patterns.iter().zip(0..) {
            *slot(&mut self.slots, &self.pile.patterns, pattern) = place;
        }
    }

    /// Takes in a batch of patterns, each with the `way` of its number.
    ///
    /// No branch of the first three loops depends on what they load, so their cache misses overlap.
    #[inline]
    pub fn extend(&mut self, batch: &[Pattern], way: impl Fn(usize) -> P) {
        let needed = self.pile.patterns.len() + batch.len();
        if SLOTS_PER_PATTERN * needed > self.slots.len() {
            self.resize(needed);
        }
        let Self { pile: Pile { patterns, ways, .. }, slots, guesses, hits, misses } = self;
        let (slots, mut hit, mut missed) = (slots.as_mut_slice(), 0_usize, 0_usize);
        for (guess, &pattern) in guesses.iter_mut().zip(batch) {
            *guess = slots[first_slot(slots, pattern)];
        }
        let last = patterns.len().saturating_sub(1);
        for (at, (guess, pattern)) in guesses.iter_mut().zip(batch).enumerate() {
            *guess = (*guess).min(last as u32);
            let is_hit = patterns.get(*guess as usize) == Some(pattern);
            (hits[hit % BATCH], misses[missed % BATCH]) = (at as u8, at as u8);
            hit = hit.wrapping_add(usize::from(is_hit));
            missed = missed.wrapping_add(usize::from(!is_hit));
        }
        for at in hits[..hit].iter().map(|&at| usize::from(at)) {
            ways[guesses[at] as usize].merge(way(at));
        }
        for at in misses[..missed].iter().map(|&at| usize::from(at)) {
            match slot(slots, patterns, batch[at]) {
                place @ &mut VACANT => {
                    *place = patterns.len() as u32;
                    patterns.push(batch[at]);
                    ways.push(way(at));
                }
                place => ways[*place as usize].merge(way(at)),
            }
        }
    }
}

#[inline]
fn first_slot(slots: &[u32], pattern: Pattern) -> usize {
    (u64::from(pattern.wrapping_mul(SPREAD)).wrapping_mul(slots.len() as u64) >> 32) as usize
}

/// The slot that has the pattern's place, or else the vacant one where that belongs.
#[inline]
fn slot<'a>(slots: &'a mut [u32], patterns: &[Pattern], pattern: Pattern) -> &'a mut u32 {
    let mut at = first_slot(slots, pattern);
    while slots[at] != VACANT && patterns[slots[at] as usize] != pattern {
        at = (at + 1) & (slots.len() - 1);
    }
    &mut slots[at]
}

//! The number of solutions.

use std::num::Saturating;

use num_bigint::BigUint;

use super::{announce, from_start};
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::walk::{Bulk, Layer, Payload, Pile, Wheel};
use crate::finder::search::with_width;
use crate::job::Job;

/// The number of jump sequences that first meet the goal at their end. The start must not meet it.
pub fn count_solutions(draft: &Draft, job: &Job) -> Result<BigUint> {
    with_width!(draft.instance, count(draft, job))
}

fn count<const W: usize>(draft: &Draft, job: &Job) -> Result<BigUint> {
    let wheel = Wheel::<W>::of(&draft.instance);
    let mut walk = from_start(&wheel);
    let (mut small, mut total) = (Bulk(walk.first(Saturating(1)), job), BigUint::ZERO);
    // Plain words are much faster, so they serve until a count no longer fits one.
    while !small.piles.is_empty() {
        let _activity = announce(&small, job);
        let next = walk.next(&mut small, |_| (), job)?;
        let playing = next.piles.iter().flat_map(|pile| &pile.ways);
        if playing.chain(next.won.iter().map(|(_, games)| games)).any(|games| games.0 == u64::MAX) {
            break;
        }
        next.won.iter().for_each(|(_, games)| total += games.0);
        *small = next;
    }
    let mut large = Bulk(widened(std::mem::take(&mut *small), job)?, job);
    while !large.piles.is_empty() {
        let _activity = announce(&large, job);
        *large = walk.next(&mut large, |_| (), job)?;
        total += large.won.drain(..).map(|(_, games)| games).sum::<BigUint>();
    }
    Ok(total)
}

fn widened<const W: usize>(
    layer: Layer<W, Saturating<u64>>,
    job: &Job,
) -> Result<Layer<W, BigUint>> {
    job.reserve(layer.size() * size_of::<BigUint>())?;
    let widen = |Pile { rim, patterns, ways }: Pile<W, Saturating<u64>>| Pile {
        rim,
        patterns,
        ways: ways.iter().map(|games| games.0.into()).collect(),
    };
    let piles = layer.piles.into_iter().map(widen).collect();
    Ok(Layer { jumps: layer.jumps, piles, won: Vec::new() })
}

impl Payload for Saturating<u64> {
    #[inline]
    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

impl Payload for BigUint {
    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

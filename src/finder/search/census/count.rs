//! The number of solutions.

use std::num::Saturating;

use num_bigint::BigUint;

use super::bulk::Bulk;
use super::pile::{Layer, Pile};
use super::walk::Walk;
use crate::error::Result;
use crate::finder::search::layer::Payload;
use crate::finder::search::with_width;
use crate::finder::{Draft, symmetry};
use crate::game::Line;
use crate::job::Job;

/// The number of jump sequences that first meet the goal at their end. The start must not meet it.
pub fn count_solutions(draft: &Draft, job: &Job) -> Result<BigUint> {
    with_width!(draft.instance, count(draft, job))
}

fn count<const W: usize>(draft: &Draft, job: &Job) -> Result<BigUint> {
    let group = symmetry::of_instance(&draft.instance);
    let mut walk = Walk::<W>::new(draft, &group);
    let (mut small, mut total) = (Bulk(walk.first(Saturating(1)), job), BigUint::ZERO);
    // Plain words are a third faster, so they serve until a count no longer fits one.
    while !small.piles.is_empty() {
        let next = walk.next(&small, |_, _| (), job)?;
        let playing = next.piles.iter().flat_map(|pile| &pile.ways);
        if playing.chain(next.won.iter().map(|(_, games)| games)).any(|games| games.0 == u64::MAX) {
            break;
        }
        next.won.iter().for_each(|(_, games)| total += games.0);
        *small = next;
    }
    let mut large = Bulk(widened(std::mem::take(&mut *small), job)?, job);
    while !large.piles.is_empty() {
        *large = walk.next(&large, |_, _| (), job)?;
        total += large.won.drain(..).map(|(_, games)| BigUint::from(games)).sum::<BigUint>();
    }
    Ok(total)
}

fn widened<const W: usize>(layer: Layer<W, Saturating<u64>>, job: &Job) -> Result<Layer<W, Tally>> {
    job.reserve(layer.size() * size_of::<Tally>())?;
    let widen = |Pile { rim, patterns, ways }: Pile<W, Saturating<u64>>| Pile {
        rim,
        patterns,
        ways: ways.iter().map(|games| Tally::Small(games.0)).collect(),
    };
    let piles = layer.piles.into_iter().map(widen).collect();
    Ok(Layer { jumps: layer.jumps, piles, won: Vec::new() })
}

impl Payload for Saturating<u64> {
    #[inline]
    fn after(&self, _: usize, _: Line, _: &[usize]) -> Self {
        *self
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

/// The number of games that lead to any image of a position.
#[derive(Clone)]
enum Tally {
    Small(u64),
    Large(Box<BigUint>),
}

impl Default for Tally {
    fn default() -> Self {
        Self::Small(0)
    }
}

impl Tally {
    #[cold]
    fn add_large(&mut self, other: Self) {
        let ours = BigUint::from(std::mem::take(self));
        *self = Self::Large(Box::new(ours + BigUint::from(other)));
    }
}

impl From<Tally> for BigUint {
    fn from(tally: Tally) -> Self {
        match tally {
            Tally::Small(games) => games.into(),
            Tally::Large(games) => *games,
        }
    }
}

impl Payload for Tally {
    #[inline]
    fn after(&self, _: usize, _: Line, _: &[usize]) -> Self {
        self.clone()
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        if let (Self::Small(ours), Self::Small(theirs)) = (&mut *self, &other)
            && let Some(sum) = ours.checked_add(*theirs)
        {
            *ours = sum;
        } else {
            self.add_large(other);
        }
    }
}

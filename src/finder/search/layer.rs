//! From one layer of positions to the next, on all cores.
//!
//! Results go to hash tables by range of value. The parents are sorted and a jump changes a value
//! by a constant, so only a few tables are in use at a time, and they stay in the cache.

use std::collections::hash_map::Entry;
use std::sync::Mutex;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bits::Bits;
use super::board::{Heading, JumpGenerator, Scratch};
use super::guards::Guards;
use super::strays::Strays;
use crate::error::Result;
use crate::game::Line;
use crate::job::Job;
use crate::platform::lock;

const PARENTS_PER_TASK: usize = 2048;
const PARENTS_PER_SHARD: usize = 8192;
const MOST_SHARDS: usize = 1024;

/// Distinct canonical positions in ascending order, each with what is known about the ways to it.
pub type Layer<const W: usize, P> = Vec<(Bits<W>, P)>;

pub trait Payload: Send + Sync + Sized {
    /// The payload after jump number `jump`, for the result as `symmetry` maps it.
    fn after(&self, jump: usize, line: Line, symmetry: &[usize]) -> Self;
    /// Takes in another way to the same position.
    fn merge(&mut self, other: Self);
    /// A jump that led here, if it is enough to reach each result by one way alone.
    fn latest_jump(&self) -> Option<usize> {
        None
    }
}

/// The highest-numbered jump that leads to a position.
///
/// Jumps on disjoint cells commute. So a lower-numbered jump that shares no cell with this one can be
/// skipped: its result also arises with the two exchanged. That spares most of the duplicates.
#[derive(Clone, Copy, Default)]
pub struct Latest(u32);

impl Payload for Latest {
    #[inline]
    fn after(&self, jump: usize, _: Line, _: &[usize]) -> Self {
        Self(jump as u32)
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        self.0 = self.0.max(other.0);
    }

    #[inline]
    fn latest_jump(&self) -> Option<usize> {
        Some(self.0 as usize)
    }
}

pub fn find<'a, const W: usize, P>(layer: &'a Layer<W, P>, pegs: &Bits<W>) -> Option<&'a P> {
    layer.binary_search_by(|(listed, _)| listed.cmp(pegs)).ok().map(|at| &layer[at].1)
}

pub struct Expander<'a, const W: usize> {
    pub board: &'a JumpGenerator<'a, W>,
    pub guards: &'a Guards,
    pub strays: Option<&'a Strays<W>>,
    /// How many jumps the parents are from the first layer of their side.
    pub depth: usize,
}

impl<const W: usize> Expander<'_, W> {
    pub fn expand<P: Payload>(&self, parents: &[(Bits<W>, P)], job: &Job) -> Result<Layer<W, P>> {
        let bounds = self.shard_bounds(parents, job)?;
        let table = |_| {
            FxHashMap::with_capacity_and_hasher(parents.len() / (bounds.len() + 1), FxBuildHasher)
        };
        let shards = (0..=bounds.len()).map(table).map(Mutex::new).collect_vec();
        let tasks = parents.chunks(PARENTS_PER_TASK).collect_vec();
        job.map_parallel(tasks.len(), |index, job| {
            // Threads start far apart, so that they seldom want the same table.
            let half = tasks.len().div_ceil(2);
            let task = tasks[if index % 2 == 0 { index / 2 } else { half + index / 2 }];
            let mut batches = (0..shards.len()).map(|_| Vec::new()).collect_vec();
            let mut scratch = Scratch::default();
            let mut last_shard = vec![0; self.board.instance.lines.len()];
            for few in task.chunks(512 / W) {
                job.spend(150)?;
                for parent in few {
                    self.children(parent, &mut scratch, |jump, child| {
                        let shard = &mut last_shard[jump];
                        let is_same = (*shard == 0 || bounds[*shard - 1] <= child.0)
                            && bounds.get(*shard).is_none_or(|bound| child.0 < *bound);
                        if !is_same {
                            *shard = bounds.partition_point(|bound| *bound <= child.0);
                        }
                        batches[*shard].push(child);
                    });
                }
                if W > 4 {
                    deliver(&mut batches, &shards);
                }
            }
            deliver(&mut batches, &shards);
            Ok(())
        })?;
        let size: usize = shards.iter().map(|shard| lock(shard).len()).sum();
        job.reserve(size * size_of::<(Bits<W>, P)>())?;
        let sorted = job.map_parallel(shards.len(), |index, job| {
            let mut shard = std::mem::take(&mut *lock(&shards[index])).into_iter().collect_vec();
            if let Some(strays) = self.strays {
                shard.retain(|(position, _)| !strays.spots(&self.board.postponed.pegs(position)));
            }
            shard.sort_unstable_by_key(|(pegs, _)| *pegs);
            job.spend(shard.len() / 50).map(|()| shard)
        })?;
        let mut layer = Vec::with_capacity(sorted.iter().map(Vec::len).sum());
        for shard in sorted {
            job.check()?;
            layer.extend(shard);
        }
        Ok(layer)
    }

    #[inline(always)]
    fn children<P: Payload>(
        &self,
        (position, payload): &(Bits<W>, P),
        scratch: &mut Scratch<W>,
        mut visit: impl FnMut(usize, (Bits<W>, P)),
    ) {
        let board = self.board;
        let (pegs, flags) = (&board.postponed.pegs(position), *position & board.postponed.flags);
        let has_flags = flags != Bits::EMPTY;
        // Symmetry renumbers jumps, and an opening cannot be exchanged with the jump after it.
        let may_skip = board.group.len() == 1 && self.depth > 1;
        board.jumps_after(pegs, payload.latest_jump().filter(|_| may_skip), &mut scratch.jumps);
        if self.depth == 0 && board.heading == Heading::Forward {
            board.keep_openings(&mut scratch.jumps);
        }
        if has_flags {
            scratch.jumps.retain(|&jump| !board.postponed.forbids(&flags, jump));
        }
        self.guards.filter(pegs, &mut scratch.jumps);
        board.results(pegs, scratch, |jump, mut result, symmetry| {
            if has_flags {
                result = result | board.postponed.after(&flags, jump);
            }
            visit(
                jump,
                (result, payload.after(jump, board.instance.lines[jump], &board.group[symmetry])),
            );
        });
    }

    /// Values that cut a sample of the children into equal parts.
    fn shard_bounds<P: Payload>(
        &self,
        parents: &[(Bits<W>, P)],
        job: &Job,
    ) -> Result<Vec<Bits<W>>> {
        let shards = (parents.len() * W.min(16) / PARENTS_PER_SHARD).min(MOST_SHARDS);
        if shards < 2 {
            return Ok(Vec::new());
        }
        let (mut sample, mut scratch, mut children) =
            (Vec::<Bits<W>>::new(), Scratch::default(), Vec::new());
        for parent in parents.iter().step_by(parents.len() / (16 * shards) + 1) {
            job.spend(1)?;
            children.clear();
            self.children(parent, &mut scratch, |_, child| children.push(child.0));
            sample.extend(children.get(sample.len() % children.len().max(1)));
        }
        sample.sort_unstable();
        Ok(sample.iter().copied().step_by(sample.len() / shards + 1).skip(1).collect())
    }
}

fn deliver<const W: usize, P: Payload>(
    batches: &mut [Vec<(Bits<W>, P)>],
    shards: &[Mutex<FxHashMap<Bits<W>, P>>],
) {
    for (batch, shard) in batches.iter_mut().zip(shards).filter(|(batch, _)| !batch.is_empty()) {
        let mut shard = lock(shard);
        for (pegs, payload) in batch.drain(..) {
            match shard.entry(pegs) {
                Entry::Occupied(mut known) => known.get_mut().merge(payload),
                Entry::Vacant(slot) => drop(slot.insert(payload)),
            }
        }
    }
}

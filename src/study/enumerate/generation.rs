//! The patterns with one number of pegs, in shards that threads fill side by side.

use std::hash::BuildHasher;
use std::sync::Mutex;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Counts;
use super::canonical::{Canonizer, Symmetries};
use super::key::Key;
use crate::error::Result;
use crate::game::Cell;
use crate::job::Job;
use crate::platform::lock;

const SHARDS: usize = 256;
/// Patterns handled between two looks at the limits.
const POLLING_INTERVAL: usize = 64;

pub struct Generation<K> {
    pegs: usize,
    shards: Vec<Mutex<Shard<K>>>,
}

struct Shard<K> {
    keys: FxHashSet<K>,
    placements: u64,
}

/// Keys bound for one shard, each with its number of placements.
type Batch<K> = Vec<(K, u32)>;

impl<K: Key> Generation<K> {
    fn empty(pegs: usize) -> Self {
        let shard = |_| Mutex::new(Shard { keys: FxHashSet::default(), placements: 0 });
        Self { pegs, shards: (0..SHARDS).map(shard).collect() }
    }

    pub fn single_peg(symmetries: &Symmetries) -> Self {
        let keys = FxHashSet::from_iter([K::pack(&[0], symmetries.layout)]);
        Self { pegs: 1, shards: vec![Mutex::new(Shard { keys, placements: 1 })] }
    }

    pub fn counts(&self) -> Counts {
        Counts {
            patterns: self.shards.iter().map(|shard| lock(shard).keys.len() as u64).sum(),
            placements: self.shards.iter().map(|shard| lock(shard).placements).sum(),
        }
    }

    /// Shard by shard, each in order.
    pub fn into_sorted_keys(self) -> impl Iterator<Item = K> {
        let keys = |shard: Mutex<Shard<K>>| std::mem::take(&mut lock(&shard).keys);
        self.shards.into_iter().flat_map(move |shard| keys(shard).into_iter().sorted_unstable())
    }

    /// The next generation. This one is freed as it is read.
    pub fn undo_a_jump(self, symmetries: &Symmetries, job: &Job) -> Result<Self> {
        let next = Self::empty(self.pegs + 1);
        job.map_parallel(self.shards.len(), |shard, job| {
            let keys = std::mem::take(&mut lock(&self.shards[shard]).keys);
            next.add_predecessors(keys, symmetries, job)
        })?;
        Ok(next)
    }

    fn add_predecessors(
        &self,
        keys: FxHashSet<K>,
        symmetries: &Symmetries,
        job: &Job,
    ) -> Result<()> {
        /// Large enough that a shard is seldom locked, small enough to stay in the cache.
        const BATCH: usize = 256;
        let layout = symmetries.layout;
        let mut canonizer = Canonizer::new(symmetries, self.pegs);
        let mut batches: Vec<Batch<K>> = (0..SHARDS).map(|_| Vec::new()).collect();
        let steps = symmetries.directions.iter().map(|&step| address(step)).collect_vec();
        let (mut pegs, mut addresses) = (Vec::new(), Vec::new());
        for (index, key) in keys.into_iter().enumerate() {
            if index % POLLING_INTERVAL == 0 {
                job.spend(POLLING_INTERVAL * self.pegs * steps.len() / 10)?;
            }
            pegs.clear();
            pegs.extend(key.unpack(self.pegs - 1, layout).map(|code| layout.cell(code)));
            addresses.clear();
            addresses.extend(pegs.iter().map(|&peg| address(peg)));
            canonizer.load(&pegs);
            let is_hole = |address: i64| addresses.binary_search(&address).is_err();
            for (peg, at) in addresses.iter().enumerate() {
                for (direction, step) in steps.iter().enumerate() {
                    if is_hole(at + step) && is_hole(at + 2 * step) {
                        let (key, placements) = canonizer.undo_jump(peg, direction);
                        let shard = shard_of(&key);
                        batches[shard].push((key, placements));
                        if batches[shard].len() == BATCH {
                            self.insert(shard, &mut batches[shard], job)?;
                        }
                    }
                }
            }
        }
        batches.iter_mut().enumerate().try_for_each(|(shard, batch)| self.insert(shard, batch, job))
    }

    fn insert(&self, shard: usize, batch: &mut Batch<K>, job: &Job) -> Result<()> {
        if batch.is_empty() {
            return Ok(());
        }
        let mut shard = lock(&self.shards[shard]);
        let capacity = shard.keys.capacity();
        if capacity >= 1 << 12 && shard.keys.len() + batch.len() > capacity {
            job.reserve(3 * capacity * size_of::<K>())?;
        }
        for (key, placements) in batch.drain(..) {
            if shard.keys.insert(key) {
                shard.placements += u64::from(placements);
            }
        }
        Ok(())
    }
}

/// A number that is linear in the cell, and in the order of the codes for the cells of a pattern.
fn address(cell: Cell) -> i64 {
    cell.coordinates().iter().rev().fold(0, |address, &value| (address << 8) + i64::from(value))
}

/// Hashed again, so that the keys of a shard do not crowd together in its table.
fn shard_of<K: Key>(key: &K) -> usize {
    let hash = FxBuildHasher.hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (hash >> 56) as usize % SHARDS
}

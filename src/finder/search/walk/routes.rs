//! Which piles lead to which.
//!
//! A jump takes all the positions of a pile that allow it to one other pile, by one symmetry. So
//! hashing and turning the rim are done once for a pile, not for each position.

use std::hash::BuildHasher;
use std::sync::Mutex;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bulk::Bulk;
use super::wheel::{Pattern, Wheel};
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::{Heading, Scratch};
use crate::job::Job;
use crate::platform::lock;

const PILES_PER_TASK: usize = 256;
/// The new rims are spread over tables of their own, so that threads seldom want the same one.
const PILES_PER_SHARD: usize = 256;
const MOST_SHARDS: usize = 64;

/// A jump that some positions of a pile may allow, and the symmetry that makes the new rim least.
#[derive(Clone, Copy)]
pub struct Route {
    pub pile: u32,
    pub jump: u32,
    pub symmetry: u8,
}

/// Each rim that one jump can lead to, in ascending order, with the routes to it. The `piles` are
/// `depth` jumps from the first layer.
pub fn from<const W: usize>(
    piles: &[(&Bits<W>, &[Pattern])],
    depth: usize,
    wheel: &Wheel<'_, W>,
    heading: Heading,
    job: &Job,
) -> Result<Vec<(Bits<W>, Vec<Route>)>> {
    let Wheel { generator, postponed, .. } = wheel;
    let count = (piles.len() / PILES_PER_SHARD).clamp(1, MOST_SHARDS);
    let shards = (0..count).map(|_| Mutex::<FxHashMap<_, Vec<_>>>::default()).collect_vec();
    let shards = Bulk(shards, job);
    let per_task = PILES_PER_TASK.div_ceil(W);
    job.map_parallel_if(count > 1, piles.len().div_ceil(per_task), |task, job| {
        let (mut batches, mut scratch) = (vec![Vec::new(); count], Scratch::default());
        for (at, &(rim, patterns)) in piles.iter().enumerate().skip(task * per_task).take(per_task)
        {
            let (all, some) = (patterns.iter())
                .fold((Pattern::MAX, 0), |(all, some), pattern| (all & pattern, some | pattern));
            let pegs = postponed.pegs(rim);
            let (all, some) = (pegs | wheel.pegs(all), pegs | wheel.pegs(some));
            generator.jumps_between(&all, &some, heading, &mut scratch.jumps);
            if depth == 0 && heading == Heading::Forward {
                generator.keep_openings(&mut scratch.jumps);
            }
            let on_rim = |change| change & wheel.rim;
            generator.partial_results(rim, on_rim, &mut scratch, |jump, rim, symmetry| {
                let Some(rim) = postponed.after(rim, jump) else { return };
                let route = Route { pile: at as u32, jump: jump as u32, symmetry: symmetry as u8 };
                // The tables themselves use the lowest and the highest bits of the hash.
                let shard = (FxBuildHasher.hash_one(rim) >> 24) as u32 as usize % count;
                batches[shard].push((rim, route));
            });
        }
        let work = batches.iter().map(Vec::len).sum::<usize>() * W / 20;
        for (batch, shard) in batches.into_iter().zip(shards.iter()) {
            let mut shard = lock(shard);
            batch.into_iter().for_each(|(rim, route)| shard.entry(rim).or_default().push(route));
        }
        job.spend(work)
    })?;
    let rims = shards.iter().map(|shard| lock(shard).len()).sum();
    job.reserve(rims * size_of::<(Bits<W>, Vec<Route>)>())?;
    let mut all = Vec::with_capacity(rims);
    shards.iter().for_each(|shard| all.extend(std::mem::take(&mut *lock(shard))));
    all.sort_unstable_by_key(|(rim, _)| *rim);
    Ok(all)
}

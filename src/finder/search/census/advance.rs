//! From one layer of piles to the next.
//!
//! A jump takes all the positions of a pile to one other pile, by one symmetry. So hashing and
//! turning are done once for a pile, not for each position. Each new pile is then gathered in one go,
//! in a table so small that it stays in the cache.

use std::hash::BuildHasher;
use std::sync::Mutex;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::batch::Batch;
use super::core::{Core, Pattern};
use super::heap::Heap;
use super::pile::{Layer, Pile};
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::board::{Board, Scratch};
use crate::finder::search::layer::Payload;
use crate::limits::{Limits, lock};

/// Below this many positions, starting threads costs more than it saves.
const FEWEST_TO_SHARE: usize = 4096;
const PILES_PER_TASK: usize = 256;
const POSITIONS_PER_SHARD: usize = 1 << 14;
const MOST_SHARDS: usize = 256;

/// A jump that some positions of a pile may allow, and the symmetry that makes the new rim least.
#[derive(Clone, Copy)]
struct Route {
    pile: u32,
    jump: u32,
    symmetry: u8,
}

/// For some of the new rims, the routes that lead there.
type Shard<const W: usize> = Mutex<FxHashMap<Bits<W>, Vec<Route>>>;

pub struct Advance<'a, const W: usize> {
    pub board: &'a Board<'a, W>,
    pub core: &'a Core<W>,
}

impl<const W: usize> Advance<'_, W> {
    /// The piles of the next layer. `sift` may take positions out of each pile before it is stored.
    pub fn next<P: Payload>(
        &self,
        layer: &Layer<W, P>,
        sift: &(dyn Fn(&mut Pile<W, P>) + Sync),
        limits: &Limits,
    ) -> Result<Vec<Pile<W, P>>> {
        let (parents, size) = (&layer.piles, layer.size());
        let shards = self.routes(parents, size, limits)?;
        let piles =
            limits.map_parallel_if(size >= FEWEST_TO_SHARE, shards.len(), |at, limits| {
                let (mut heap, mut batch) = (Heap::new(), Batch::new());
                let (mut piles, mut work) = (Vec::new(), 0);
                for (rim, routes) in std::mem::take(&mut *lock(&shards[at])) {
                    let parent = |route: &Route| &parents[route.pile as usize];
                    let largest = routes.iter().map(|route| parent(route).patterns.len()).max();
                    heap.begin(rim, largest.unwrap_or(0));
                    for route in &routes {
                        self.follow(*route, parent(route), &mut batch, &mut heap);
                        work += parent(route).patterns.len() + 16 * W;
                        if work > 1 << 18 {
                            limits.spend(std::mem::take(&mut work) / 500)?;
                        }
                    }
                    sift(&mut heap.pile);
                    let Pile { patterns, ways, .. } = &mut heap.pile;
                    if !patterns.is_empty() {
                        limits.reserve(size_of_val(ways.as_slice()))?;
                        let (patterns, ways) =
                            (patterns.drain(..).collect(), ways.drain(..).collect());
                        piles.push(Pile { rim, patterns, ways });
                    }
                }
                limits.spend(work / 500).map(|()| piles)
            })?;
        limits.reserve(piles.iter().map(|piles| size_of_val(piles.as_slice())).sum())?;
        let mut piles = piles.into_iter().flatten().collect_vec();
        piles.sort_unstable_by(|a, b| a.rim.cmp(&b.rim));
        Ok(piles)
    }

    fn routes<P: Sync>(
        &self,
        parents: &[Pile<W, P>],
        size: usize,
        limits: &Limits,
    ) -> Result<Vec<Shard<W>>> {
        let count = (size / POSITIONS_PER_SHARD).min(MOST_SHARDS).max(limits.threads());
        let shards = (0..count).map(|_| Shard::default()).collect_vec();
        let per_task = PILES_PER_TASK.div_ceil(W);
        let tasks = parents.len().div_ceil(per_task);
        limits.map_parallel_if(size >= FEWEST_TO_SHARE, tasks, |task, limits| {
            let (mut batches, mut scratch) = (vec![Vec::new(); count], Scratch::default());
            for (at, pile) in parents.iter().enumerate().skip(task * per_task).take(per_task) {
                self.possible_jumps(pile, &mut scratch.jumps);
                let on_rim = |change| change & self.core.rim;
                self.board.partial_results(&pile.rim, on_rim, &mut scratch, |jump, rim, turn| {
                    let route = Route { pile: at as u32, jump: jump as u32, symmetry: turn as u8 };
                    // The tables themselves use the lowest and the highest bits of the hash.
                    let shard = (FxBuildHasher.hash_one(rim) >> 24) as u32 as usize % count;
                    batches[shard].push((rim, route));
                });
            }
            for (batch, shard) in batches.into_iter().zip(&shards) {
                let mut shard = lock(shard);
                batch.into_iter().for_each(|(rim, way)| shard.entry(rim).or_default().push(way));
            }
            limits.spend(500)
        })?;
        Ok(shards)
    }

    /// The jumps that the rim allows, less those that the pile's patterns plainly all forbid.
    fn possible_jumps<P>(&self, pile: &Pile<W, P>, jumps: &mut Vec<usize>) {
        let (some, all) = (pile.patterns.iter())
            .fold((0, Pattern::MAX), |(some, all), pattern| (some | pattern, all & pattern));
        let (some, all) = (pile.rim | self.core.pegs(some), pile.rim | self.core.pegs(all));
        self.board.jumps_between(&all, &some, jumps);
    }

    fn follow<P: Payload>(
        &self,
        route: Route,
        parent: &Pile<W, P>,
        batch: &mut Batch,
        heap: &mut Heap<W, P>,
    ) {
        let (jump, symmetry) = (route.jump as usize, usize::from(route.symmetry));
        let (effect, line) = (self.core.effects[jump], self.board.case.lines[jump]);
        let (turned, map) = (self.core.turning(symmetry), self.board.group[symmetry].as_slice());
        let mut next = 0;
        while next < parent.patterns.len() {
            let (results, sources) = batch.fill(effect, &parent.patterns, &mut next);
            if symmetry != 0 {
                results.iter_mut().for_each(|pattern| *pattern = turned(*pattern));
            }
            heap.extend(results, |at| parent.ways[sources[at] as usize].after(jump, line, map));
        }
    }
}

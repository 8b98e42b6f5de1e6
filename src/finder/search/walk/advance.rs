//! From one layer of piles to the next. Each new pile is gathered in one go, and so in the cache.

use std::sync::Mutex;

use super::batch::Batch;
use super::bulk::Bulk;
use super::heap::Heap;
use super::layer::{Layer, Payload, Pile};
use super::routes::{self, Route};
use super::wheel::Wheel;
use crate::error::Result;
use crate::finder::search::jumps::Heading;
use crate::job::Job;
use crate::platform::lock;

/// Fewer positions are not worth starting a thread for.
const FEWEST_POSITIONS_TO_SHARE: usize = 4096;
const POSITIONS_PER_TASK: usize = 512;
const MOST_TASKS: usize = 256;
/// About so many patterns are tested against a jump in a microsecond.
const TESTS_PER_MICROSECOND: usize = 250;

/// `sift` may take positions out of each new pile before it is stored.
pub fn piles_after<const W: usize, P: Payload>(
    layer: &Layer<W, P>,
    wheel: &Wheel<'_, W>,
    heading: Heading,
    sift: &(dyn Fn(&mut Pile<W, P>) + Sync),
    job: &Job,
) -> Result<Vec<Pile<W, P>>> {
    let targets = Bulk(routes::from(&layer.patterns(), layer.jumps, wheel, heading, job)?, job);
    job.reserve(2 * targets.len() * size_of::<Pile<W, P>>())?;
    let tasks = (layer.size() / POSITIONS_PER_TASK).clamp(1, MOST_TASKS);
    let parent = |route: &Route| &layer.piles[route.pile as usize];
    let gathered = Bulk((0..tasks).map(|_| Mutex::default()).collect::<Vec<_>>(), job);
    job.map_parallel_if(layer.size() >= FEWEST_POSITIONS_TO_SHARE, tasks, |task, job| {
        let (mut heap, mut batch) = (Heap::new(), Batch::new());
        let (mut piles, mut tests) = (Vec::new(), 0);
        let share = targets.len() * task / tasks..targets.len() * (task + 1) / tasks;
        for (rim, routes) in &targets[share] {
            let largest = routes.iter().map(|route| parent(route).patterns.len()).max();
            heap.begin(*rim, largest.unwrap_or(0));
            for route in routes {
                follow(*route, parent(route), wheel, heading, &mut batch, &mut heap);
                tests += parent(route).patterns.len() + 16 * W;
                if tests > 1000 * TESTS_PER_MICROSECOND {
                    job.spend(std::mem::take(&mut tests) / TESTS_PER_MICROSECOND)?;
                }
            }
            sift(&mut heap.pile);
            let Pile { patterns, ways, .. } = &mut heap.pile;
            if !patterns.is_empty() {
                job.reserve(size_of_val(patterns.as_slice()) + size_of_val(ways.as_slice()))?;
                piles.push(Pile { rim: *rim, patterns: moved(patterns), ways: moved(ways) });
            }
        }
        *lock(&gathered[task]) = piles;
        job.spend(tests / TESTS_PER_MICROSECOND)
    })?;
    let mut piles = Vec::with_capacity(gathered.iter().map(|more| lock(more).len()).sum());
    gathered.iter().for_each(|more| piles.append(&mut lock(more)));
    Ok(piles)
}

#[inline(never)]
fn follow<const W: usize, P: Payload>(
    route: Route,
    parent: &Pile<W, P>,
    wheel: &Wheel<'_, W>,
    heading: Heading,
    batch: &mut Batch,
    heap: &mut Heap<W, P>,
) {
    let (generator, symmetry) = (&wheel.generator, usize::from(route.symmetry));
    let line = generator.instance.lines[route.jump as usize];
    let images = &wheel.images[symmetry];
    let (effect, mut next) = (wheel.effect(line, heading), 0);
    while next < parent.patterns.len() {
        let (results, sources) = batch.fill(effect, &parent.patterns, &mut next);
        if symmetry != 0 {
            results.iter_mut().for_each(|pattern| *pattern = images.union(*pattern));
        }
        heap.extend(results, |at| parent.ways[sources[at] as usize].clone());
    }
}

/// The items with no room to spare. `items` keeps its room for the next pile.
fn moved<T>(items: &mut Vec<T>) -> Vec<T> {
    let mut exact = Vec::with_capacity(items.len());
    exact.append(items);
    exact
}

//! What one method has worked out about an instance, kept for the others.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::ends::Opening;
use super::pagoda;
use crate::certificate::Fact;
use crate::error::Result;
use crate::game::{Family, Instance};
use crate::job::{Job, Once};
use crate::platform::lock;

/// A draft shares it with its clones and its branches.
#[derive(Default)]
pub struct Notebook {
    /// The jumps that are nearly forced at both ends.
    pub openings: Page<Arc<Opening>>,
    /// A pagoda that refutes the instance, if there is one.
    pub refutations: Page<Option<Vec<i32>>>,
    /// The pagodas that drop jumps, and with them the cells that no game can use.
    pub narrowings: Page<Vec<Fact>>,
    /// The pagodas from which budgets are chosen.
    pub budgets: Page<Vec<Vec<i32>>>,
}

/// One kind of finding, which depends only on an instance's cells, jumps, start and goal.
#[derive(Default)]
pub struct Page<T> {
    /// Instances are too large to keep, so their hashes stand for them.
    findings: Mutex<FxHashMap<u64, Arc<Once<T>>>>,
    hasher: RandomState,
}

impl<T: Clone> Page<T> {
    /// What `work` finds, unless it has been done for this instance, or is being done.
    pub fn look_up(
        &self,
        instance: &Instance,
        job: &Job,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        // A large one takes long to hash, and no pagoda is sought for it.
        if !pagoda::is_affordable(instance) {
            return work();
        }
        let Instance { cells, lines, start, goal, .. } = instance;
        let ends =
            [start, goal].map(|Family { required, optional, pegs }| (required, optional, pegs));
        let key = self.hasher.hash_one((cells, lines, ends));
        let finding = lock(&self.findings).entry(key).or_default().clone();
        finding.get(job, work).cloned()
    }
}

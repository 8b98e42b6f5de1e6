//! The positions that lie on a solution, each with what can be won from it.
//!
//! Two solutions are the same if they differ only by exchanging neighbouring jumps that share no
//! cell. Those that can begin with each jump of a set of such jumps are the solutions of the position
//! after the whole set. So inclusion and exclusion over these sets counts each once (Cartier, Foata).

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{announce, from_start};
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::{Heading, JumpGenerator, Scratch};
use crate::finder::search::messages::Stage;
use crate::finder::search::walk::{Bulk, Wheel};
use crate::job::Job;
use crate::message::{Count, Noun};

const POSITIONS_PER_TASK: usize = 1024;

pub struct Worth {
    /// Whether the position meets the goal, so that play ends.
    pub is_won: bool,
    /// Right unless the goal is to cover several cells, where an exchange can end a game early.
    pub distinct: BigUint,
    /// Of a win, if every jump is drawn from the legal ones.
    pub chance: f64,
}

pub struct Winning<'a, const W: usize> {
    pub generator: &'a JumpGenerator<'a, W>,
    /// The least image of each position.
    worths: FxHashMap<Bits<W>, Worth>,
}

impl<'a, const W: usize> Winning<'a, W> {
    /// Walks forwards through all games, and then back from those that are won.
    pub fn of(wheel: &'a Wheel<'a, W>, job: &Job) -> Result<Self> {
        let (mut walk, generator) = (from_start(wheel), &wheel.generator);
        let mut layers = Bulk(vec![walk.first(())], job);
        while let Some(layer) = layers.last_mut().filter(|layer| !layer.piles.is_empty()) {
            let _activity = announce(layer, job);
            let next = walk.next(layer, |pile| pile.tidy(wheel), job)?;
            layers.push(next);
        }
        let (mut winning, mut later) =
            (Self { generator, worths: FxHashMap::default() }, Vec::new());
        while let Some(layer) = layers.pop().map(|layer| Bulk(layer, job)) {
            let _activity =
                job.announce(Stage::Appraising { jumps: Count(layer.jumps, Noun::JUMP) });
            let earlier = one_jump_back(&later, generator, job)?;
            let tasks = earlier.chunks(POSITIONS_PER_TASK).collect_vec();
            let found = job.map_parallel(tasks.len(), |task, job| -> Result<Vec<_>> {
                job.spend(200)?;
                let reached = tasks[task].iter().filter(|pegs| layer.holds(pegs, wheel));
                reached.map(|&pegs| Ok((pegs, winning.appraise(&pegs, job)?))).collect()
            })?;
            later = found.iter().flatten().map(|(pegs, _)| *pegs).collect();
            let size = winning.worths.len() + later.len();
            if size > winning.worths.capacity() {
                job.reserve(2 * size * size_of::<(Bits<W>, Worth)>())?;
            }
            winning.worths.extend(found.into_iter().flatten());
            for pegs in layer.won.iter().map(|(pegs, ())| generator.canonical(pegs)) {
                job.spend(1)?;
                let worth = Worth { is_won: true, distinct: 1_u8.into(), chance: 1.0 };
                later.extend(winning.worths.insert(pegs, worth).is_none().then_some(pegs));
            }
        }
        Ok(winning)
    }

    /// `None` if no solution passes through the position.
    pub fn worth(&self, pegs: &Bits<W>) -> Option<&Worth> {
        self.worths.get(&self.generator.canonical(pegs))
    }

    /// Those of `scratch.jumps` that keep the win, each with the worth that it leads to.
    fn keeping(&self, pegs: &Bits<W>, scratch: &mut Scratch<W>) -> Vec<(usize, &Worth)> {
        let mut kept = Vec::new();
        self.generator.results(pegs, scratch, |jump, result, _| {
            kept.extend(self.worths.get(&result).map(|worth| (jump, worth)));
        });
        kept
    }

    fn appraise(&self, pegs: &Bits<W>, job: &Job) -> Result<Worth> {
        let mut scratch = Scratch::default();
        self.generator.legal_jumps(pegs, Heading::Forward, &mut scratch.jumps);
        let mut next = self.keeping(pegs, &mut scratch);
        let chances: f64 = next.iter().map(|(_, worth)| worth.chance).sum();
        let chance = chances / scratch.jumps.len() as f64;
        // A jump that ends the game is a whole solution, and cannot be exchanged with any other.
        let endings = next.extract_if(.., |(_, worth)| worth.is_won).count();
        let mut sums = [BigUint::from(endings), BigUint::ZERO];
        self.add_sets(pegs, &next, 0, &mut sums, &mut scratch, job)?;
        let [included, excluded] = sums;
        let distinct = if included > excluded { included - excluded } else { BigUint::ZERO };
        Ok(Worth { is_won: false, distinct, chance })
    }

    /// Adds the solutions after each set of `jumps` that share no cell to one of the two `sums`,
    /// by its parity. `played` jumps of the set have led to `pegs`.
    fn add_sets(
        &self,
        pegs: &Bits<W>,
        jumps: &[(usize, &Worth)],
        played: usize,
        sums: &mut [BigUint; 2],
        scratch: &mut Scratch<W>,
        job: &Job,
    ) -> Result<()> {
        /// With fewer jumps than this, all their sets take well under a millisecond.
        const MANY_JUMPS: usize = 8;
        if jumps.len() >= MANY_JUMPS {
            job.spend(20)?;
        }
        let lines = &self.generator.instance.lines;
        for (at, &(jump, worth)) in jumps.iter().enumerate() {
            sums[played % 2] += &worth.distinct;
            let others = jumps[..at].iter().map(|&(other, _)| other);
            scratch.jumps.clear();
            scratch.jumps.extend(others.filter(|&other| !lines[other].meets(lines[jump])));
            let after = self.generator.after(pegs, jump);
            let more = self.keeping(&after, scratch);
            self.add_sets(&after, &more, played + 1, sums, scratch, job)?;
        }
        Ok(())
    }
}

fn one_jump_back<const W: usize>(
    positions: &[Bits<W>],
    generator: &JumpGenerator<'_, W>,
    job: &Job,
) -> Result<Vec<Bits<W>>> {
    let (mut results, mut scratch) = (FxHashSet::default(), Scratch::default());
    for few in positions.chunks(POSITIONS_PER_TASK.div_ceil(W)) {
        job.spend(500)?;
        for pegs in few {
            generator.legal_jumps(pegs, Heading::Backward, &mut scratch.jumps);
            generator.results(pegs, &mut scratch, |_, result, _| _ = results.insert(result));
        }
    }
    Ok(results.into_iter().collect())
}

//! The positions that lie on a solution, each with what can be won from it.
//!
//! Two solutions are the same if they differ only by exchanging neighbouring jumps that share no
//! cell. Those that can begin with each jump of a set of such jumps are the solutions of the position
//! after the whole set. So inclusion and exclusion over these sets counts each once (Cartier, Foata).

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::bulk::Bulk;
use super::walk::Walk;
use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::board::{Heading, JumpGenerator, Scratch};
use crate::finder::search::layer::Payload;
use crate::game::Line;
use crate::job::Job;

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
    pub board: &'a JumpGenerator<'a, W>,
    /// The least image of each position.
    worths: FxHashMap<Bits<W>, Worth>,
}

impl Payload for () {
    fn after(&self, _: usize, _: Line, _: &[usize]) {}
    fn merge(&mut self, (): Self) {}
}

impl<'a, const W: usize> Winning<'a, W> {
    /// Walks forwards through all games, and then back from those that are won.
    pub fn of(walk: &'a mut Walk<'_, W>, job: &Job) -> Result<Self> {
        let mut layers = Bulk(vec![walk.first(())], job);
        while let Some(layer) = layers.last().filter(|layer| !layer.piles.is_empty()) {
            let next = walk.next(layer, |_, pile| pile.patterns.sort_unstable(), job)?;
            layers.push(next);
        }
        let Walk { board, hub, .. } = &*walk;
        let reverse = JumpGenerator::<W>::new(board.instance, board.group, Heading::Backward);
        let (mut winning, mut later) = (Self { board, worths: FxHashMap::default() }, Vec::new());
        while let Some(layer) = layers.pop().map(|layer| Bulk(layer, job)) {
            let _activity = job.announce(format!("search: the wins after {} jumps", layer.jumps));
            let is_reached = |pegs: &Bits<W>| {
                let (rim, pattern) = (*pegs & hub.rim, hub.pattern(pegs));
                (0..board.group.len()).any(|symmetry| {
                    let (pile, turned) =
                        (layer.pile(board.image(&rim, symmetry)), hub.turning(symmetry));
                    pile.is_some_and(|pile| pile.patterns.binary_search(&turned(pattern)).is_ok())
                })
            };
            let earlier = one_jump_on(&later, &reverse, job)?;
            let tasks = earlier.chunks(POSITIONS_PER_TASK).collect_vec();
            let found = job.map_parallel(tasks.len(), |task, job| -> Result<Vec<_>> {
                job.spend(200)?;
                let reached = tasks[task].iter().filter(|pegs| is_reached(pegs));
                reached.map(|&pegs| Ok((pegs, winning.appraise(&pegs, job)?))).collect()
            })?;
            later = found.iter().flatten().map(|(pegs, _)| *pegs).collect();
            let size = winning.worths.len() + later.len();
            if size > winning.worths.capacity() {
                job.reserve(2 * size * size_of::<(Bits<W>, Worth)>())?;
            }
            winning.worths.extend(found.into_iter().flatten());
            for pegs in layer.won.iter().map(|(pegs, ())| board.canonical(pegs)) {
                job.spend(1)?;
                let worth = Worth { is_won: true, distinct: 1_u8.into(), chance: 1.0 };
                later.extend(winning.worths.insert(pegs, worth).is_none().then_some(pegs));
            }
        }
        Ok(winning)
    }

    /// `None` if no solution passes through the position.
    pub fn worth(&self, pegs: &Bits<W>) -> Option<&Worth> {
        self.worths.get(&self.board.canonical(pegs))
    }

    /// Those of `scratch.jumps` that keep the win, each with the worth that it leads to.
    fn keeping(&self, pegs: &Bits<W>, scratch: &mut Scratch<W>) -> Vec<(usize, &Worth)> {
        let mut kept = Vec::new();
        self.board.results(pegs, scratch, |jump, result, _| {
            kept.extend(self.worths.get(&result).map(|worth| (jump, worth)));
        });
        kept
    }

    fn appraise(&self, pegs: &Bits<W>, job: &Job) -> Result<Worth> {
        let mut scratch = Scratch::default();
        self.board.legal_jumps(pegs, &mut scratch.jumps);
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
        let lines = &self.board.instance.lines;
        for (at, &(jump, worth)) in jumps.iter().enumerate() {
            sums[played % 2] += &worth.distinct;
            let others = jumps[..at].iter().map(|&(other, _)| other);
            scratch.jumps.clear();
            scratch.jumps.extend(others.filter(|&other| !lines[other].meets(lines[jump])));
            let after = self.board.after(pegs, jump);
            let more = self.keeping(&after, scratch);
            self.add_sets(&after, &more, played + 1, sums, scratch, job)?;
        }
        Ok(())
    }
}

fn one_jump_on<const W: usize>(
    positions: &[Bits<W>],
    board: &JumpGenerator<'_, W>,
    job: &Job,
) -> Result<Vec<Bits<W>>> {
    let (mut results, mut scratch) = (FxHashSet::default(), Scratch::default());
    for few in positions.chunks(POSITIONS_PER_TASK.div_ceil(W)) {
        job.spend(500)?;
        for pegs in few {
            board.legal_jumps(pegs, &mut scratch.jumps);
            board.results(pegs, &mut scratch, |_, result, _| _ = results.insert(result));
        }
    }
    Ok(results.into_iter().collect())
}

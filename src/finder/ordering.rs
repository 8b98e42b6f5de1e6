//! Looks for a legal order of given jumps, depth first.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// An order that exists is usually found at once.
const MOST_POSITIONS: usize = 2_000;

/// `pegs` says for each cell whether it starts with a peg.
pub fn playable(
    mut jumps: Vec<Line>,
    pegs: Vec<bool>,
    limits: &Limits,
) -> Result<Option<Vec<Line>>> {
    jumps.sort_unstable();
    let (length, mut dice) = (jumps.len(), Rng::with_seed(0));
    let unplayed = |(count, line)| Unplayed { line, count, key: dice.u64(..) };
    let unplayed = jumps.into_iter().dedup_with_count().map(unplayed).collect();
    let mut ordering = Ordering { unplayed, pegs, game: Vec::new(), seen: FxHashSet::default() };
    let is_found = ordering.completes(length, 0);
    limits.spend(1 + ordering.seen.len() / 4)?;
    Ok(is_found.then_some(ordering.game))
}

#[derive(Clone, Copy)]
struct Unplayed {
    line: Line,
    count: usize,
    /// Random, so that the sum over the jumps played names the position.
    key: u64,
}

struct Ordering {
    unplayed: Vec<Unplayed>,
    pegs: Vec<bool>,
    game: Vec<Line>,
    seen: FxHashSet<u64>,
}

impl Ordering {
    fn completes(&mut self, left: usize, position: u64) -> bool {
        if left == 0 || self.seen.len() > MOST_POSITIONS || !self.seen.insert(position) {
            return left == 0;
        }
        for index in 0..self.unplayed.len() {
            let Unplayed { line, count, key } = self.unplayed[index];
            if (count > 0) & self.pegs[line.from] & self.pegs[line.over] & !self.pegs[line.to] {
                self.flip(line);
                self.unplayed[index].count -= 1;
                self.game.push(line);
                if self.completes(left - 1, position.wrapping_add(key)) {
                    return true;
                }
                self.game.pop();
                self.unplayed[index].count += 1;
                self.flip(line);
            }
        }
        false
    }

    fn flip(&mut self, line: Line) {
        line.cells().into_iter().for_each(|cell| self.pegs[cell] ^= true);
    }
}

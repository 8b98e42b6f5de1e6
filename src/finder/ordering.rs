//! Looks for a legal order of given jumps, depth first.

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// An order that exists is usually found at once.
const MOST_POSITIONS: usize = 2_000;

/// `pegs` says for each cell whether it starts with a peg. `None` also for 128 jumps or more.
pub fn playable(
    mut jumps: Vec<Line>,
    pegs: Vec<bool>,
    limits: &Limits,
) -> Result<Option<Vec<Line>>> {
    let Some(unplayed) = 1_u128.checked_shl(jumps.len() as u32) else { return Ok(None) };
    jumps.sort_unstable();
    let mut ordering = Ordering { jumps, pegs, game: Vec::new(), seen: FxHashSet::default() };
    let is_found = ordering.completes(unplayed - 1);
    limits.spend(1 + ordering.seen.len() / 4)?;
    Ok(is_found.then_some(ordering.game))
}

struct Ordering {
    jumps: Vec<Line>,
    pegs: Vec<bool>,
    game: Vec<Line>,
    seen: FxHashSet<u128>,
}

impl Ordering {
    /// `unplayed` has a bit for each jump.
    fn completes(&mut self, unplayed: u128) -> bool {
        if unplayed == 0 || self.seen.len() > MOST_POSITIONS || !self.seen.insert(unplayed) {
            return unplayed == 0;
        }
        let (mut untried, mut tried) = (unplayed, None);
        while untried != 0 {
            let index = untried.trailing_zeros();
            untried &= untried - 1;
            let line = self.jumps[index as usize];
            let is_legal = self.pegs[line.from] & self.pegs[line.over] & !self.pegs[line.to];
            if is_legal && tried.replace(line) != Some(line) {
                self.flip(line);
                self.game.push(line);
                if self.completes(unplayed ^ 1 << index) {
                    return true;
                }
                self.game.pop();
                self.flip(line);
            }
        }
        false
    }

    fn flip(&mut self, line: Line) {
        line.cells().into_iter().for_each(|cell| self.pegs[cell] ^= true);
    }
}

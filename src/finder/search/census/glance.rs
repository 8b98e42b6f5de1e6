//! Counts the distinct solutions of a small position, as far as a bound.
//!
//! A design asks this of many positions that have most of their games in common. So it remembers which
//! positions win, where a rating would begin afresh for each.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::{Heading, JumpGenerator, Target};
use crate::game::Instance;
use crate::job::Job;

/// With more, the pruning of a full rating pays.
const MOST_PEGS: usize = 18;
const MOST_REMEMBERED: usize = 1 << 22;
const WORDS: usize = 2;

pub struct Glance<'a> {
    generator: JumpGenerator<'a, WORDS>,
    goal: Target<'a, WORDS>,
    wins: FxHashMap<Bits<WORDS>, bool>,
}

impl<'a> Glance<'a> {
    /// `None` if the board is too large. The goal's positions must be equally large.
    pub fn new(instance: &'a Instance) -> Option<Self> {
        (instance.cells.len() <= 64 * WORDS).then(|| Self {
            generator: JumpGenerator::without_symmetry(instance),
            goal: Target::new(instance),
            wins: FxHashMap::default(),
        })
    }

    /// Whether there are more distinct solutions than `most`; `None` if there are too many pegs to see.
    pub fn has_more(&mut self, pegs: &[usize], most: u64, job: &Job) -> Result<Option<bool>> {
        if pegs.len() > MOST_PEGS {
            return Ok(None);
        }
        if self.wins.len() > MOST_REMEMBERED {
            self.wins.clear();
        }
        Ok(Some(self.count(Bits::of(pegs.iter().copied()), &[], most, job)? > most))
    }

    /// Counts each solution in one order alone: a jump that was passed over is `asleep` until another
    /// touches its cells. It stops once it is past `most`.
    fn count(&mut self, pegs: Bits<WORDS>, asleep: &[usize], most: u64, job: &Job) -> Result<u64> {
        if self.goal.contains(&pegs) {
            return Ok(1);
        }
        let (lines, mut passed, mut total) = (&self.generator.instance.lines, asleep.to_vec(), 0);
        for jump in self.legal(&pegs) {
            let next = self.generator.after(&pegs, jump);
            if total <= most && !asleep.contains(&jump) && self.wins(next, job)? {
                let still = passed.iter().copied().filter(|&it| !lines[it].meets(lines[jump]));
                total += self.count(next, &still.collect_vec(), most - total, job)?;
                passed.push(jump);
            }
        }
        job.spend(1).map(|()| total)
    }

    fn wins(&mut self, pegs: Bits<WORDS>, job: &Job) -> Result<bool> {
        let is_won = self.goal.contains(&pegs);
        if is_won || pegs.count() <= *self.generator.instance.goal.pegs.start() {
            return Ok(is_won);
        }
        if let Some(&known) = self.wins.get(&pegs) {
            return Ok(known);
        }
        job.spend(1)?;
        let mut wins = false;
        for jump in self.legal(&pegs) {
            wins = wins || self.wins(self.generator.after(&pegs, jump), job)?;
        }
        self.wins.insert(pegs, wins);
        Ok(wins)
    }

    fn legal(&self, pegs: &Bits<WORDS>) -> Vec<usize> {
        let mut jumps = Vec::with_capacity(MOST_PEGS);
        self.generator.legal_jumps(pegs, Heading::Forward, &mut jumps);
        jumps
    }
}

//! Counts the distinct solutions of a small position, as far as a bound.
//!
//! Growth asks this of many positions that have most of their games in common. So it remembers which
//! positions win, where a rating would begin afresh for each.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::game::{Instance, Line};
use crate::job::Job;

/// With more, the pruning of a full rating pays.
const MOST_PEGS: usize = 18;
const MOST_REMEMBERED: usize = 1 << 22;

/// A bit for each cell.
type Pegs = u128;

#[derive(Clone, Copy, PartialEq)]
struct Hop {
    /// On a graph, two jumps may differ in this alone.
    from: usize,
    cells: Pegs,
    /// Those that hold a peg beforehand.
    needs: Pegs,
}

pub struct Glance {
    /// For each cell, the jumps that start on it.
    leaving: Vec<Vec<Hop>>,
    ends: Vec<Pegs>,
    wins: FxHashMap<Pegs, bool>,
}

fn bits(cells: &[usize]) -> Pegs {
    cells.iter().fold(0, |pegs, cell| pegs | 1 << cell)
}

impl Glance {
    /// `None` if the board is too large. The `ends` must be equally large.
    pub fn new(instance: &Instance, ends: &[Vec<usize>]) -> Option<Self> {
        let hop = |line: &Line| Hop {
            from: line.from,
            cells: bits(&line.cells()),
            needs: bits(&[line.from, line.over]),
        };
        let leaving = |cell| instance.lines[instance.leaving(cell)].iter().map(hop).collect();
        (instance.cells.len() <= Pegs::BITS as usize).then(|| Self {
            leaving: (0..instance.cells.len()).map(leaving).collect(),
            ends: ends.iter().map(|end| bits(end)).collect(),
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
        Ok(Some(self.count(bits(pegs), &[], most, job)? > most))
    }

    /// Counts each solution in one order alone: a jump that was passed over is `asleep` until another
    /// touches its cells. It stops once it is past `most`.
    fn count(&mut self, pegs: Pegs, asleep: &[Hop], most: u64, job: &Job) -> Result<u64> {
        if self.ends.contains(&pegs) {
            return Ok(1);
        }
        let (mut passed, mut total) = (asleep.to_vec(), 0);
        for hop in self.legal(pegs) {
            if total <= most && !asleep.contains(&hop) && self.wins(pegs ^ hop.cells, job)? {
                let still = passed
                    .iter()
                    .copied()
                    .filter(|other| other.cells & hop.cells == 0)
                    .collect_vec();
                total += self.count(pegs ^ hop.cells, &still, most - total, job)?;
                passed.push(hop);
            }
        }
        job.spend(1).map(|()| total)
    }

    fn wins(&mut self, pegs: Pegs, job: &Job) -> Result<bool> {
        if self.ends.first().is_none_or(|end| pegs.count_ones() <= end.count_ones()) {
            return Ok(self.ends.contains(&pegs));
        }
        if let Some(&known) = self.wins.get(&pegs) {
            return Ok(known);
        }
        job.spend(1)?;
        let mut wins = false;
        for hop in self.legal(pegs) {
            wins = wins || self.wins(pegs ^ hop.cells, job)?;
        }
        self.wins.insert(pegs, wins);
        Ok(wins)
    }

    fn legal(&self, pegs: Pegs) -> Vec<Hop> {
        let rest =
            std::iter::successors(Some(pegs), |rest| Some(rest & (rest - 1)).filter(|&it| it != 0));
        let hops = rest.flat_map(|rest| &self.leaving[rest.trailing_zeros() as usize]);
        hops.filter(|hop| pegs & hop.cells == hop.needs).copied().collect()
    }
}

//! An estimate of the moves that a position still needs, learnt by playing the problem itself.
//!
//! Each cell has a *patch* of nearby cells, and a table with a value for each way to fill that
//! patch. The estimate is the sum of those values. After a game, each position's estimate moves
//! towards one more than that of its best successor: this is temporal-difference learning on an
//! n-tuple network, as Szubert and Jaśkowski used it for the game 2048.

use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;

use crate::certificate::rules::Pegs;
use crate::error::Result;
use crate::finder::search::beam::neighbours;
use crate::finder::window::around;
use crate::game::Instance;
use crate::job::Job;

/// One move, in the units of an estimate.
const MOVE: i64 = 1 << 14;
/// Larger patches learn more, and more slowly.
const PATCH: usize = 9;
/// Before any learning, three pegs take about one move.
const PEG: i32 = (MOVE * 3 / 10) as i32;
/// An estimate moves by this part of its error.
const CAUTION: i64 = 10;
/// In training, a successor's estimate is blurred by up to this much. With less, the games settle
/// on a way to leave a few pegs, and never learn to take the last.
const BLUR: i64 = 3 * MOVE;

pub struct Judge<'a, const W: usize> {
    instance: &'a Instance,
    /// For each cell, the jumps that start there.
    leaving: Vec<Range<usize>>,
    /// For each cell and for each jump: the patches that it is in, with its bits in each.
    by_cell: Vec<Vec<(usize, usize)>>,
    by_jump: Vec<Vec<(usize, usize)>>,
    values: Vec<i32>,
    /// The position in hand, and each patch's place in `values`.
    pegs: Pegs<W>,
    places: Vec<usize>,
    estimate: i64,
}

impl<'a, const W: usize> Judge<'a, W> {
    pub fn new(instance: &'a Instance, dice: &mut Rng) -> Self {
        let (cells, neighbours) = (instance.cells.len(), neighbours(instance));
        let mut by_cell = vec![Vec::new(); cells];
        for centre in 0..cells {
            let mut near = around(centre, 3, |cell| neighbours[cell].iter().copied());
            dice.shuffle(&mut near);
            // At one distance, those with more neighbours in common are nearer to the eye.
            let shared = |it: usize| {
                neighbours[it].iter().filter(|it| neighbours[centre].contains(it)).count()
            };
            near.sort_by_key(|&(cell, steps)| (steps, usize::MAX - shared(cell)));
            for (bit, (cell, _)) in near.into_iter().take(PATCH).enumerate() {
                by_cell[cell].push((centre, 1 << bit));
            }
        }
        let merged = |cells: [usize; 3]| {
            let all = cells.iter().flat_map(|&cell| &by_cell[cell]).copied().sorted();
            all.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 | b.1)) } else { Err((a, b)) })
                .collect()
        };
        Self {
            instance,
            leaving: (0..cells).map(|cell| instance.leaving(cell)).collect(),
            by_jump: instance.lines.iter().map(|line| merged(line.cells())).collect(),
            by_cell,
            values: (0..cells << PATCH).map(|place| PEG * (place % 2) as i32).collect(),
            pegs: Pegs::of([]),
            places: (0..cells).map(|patch| patch << PATCH).collect(),
            estimate: 0,
        }
    }

    /// Plays one game, and learns from it.
    pub fn practise(&mut self, dice: &mut Rng, job: &Job) -> Result<()> {
        let (mut pegs, mut game) = (Pegs::of(self.instance.start.required.iter().copied()), vec![]);
        while self.shortfall(pegs) > 0 {
            let (mut best, mut chosen) = (i64::MAX, (i64::MAX, None));
            self.successors(pegs, None, job, |next, estimate| {
                best = best.min(estimate);
                chosen = chosen.min((estimate + dice.i64(0..BLUR), Some(next)));
            })?;
            let Some(next) = chosen.1 else {
                game.push((pegs, MOVE * (1 + self.shortfall(pegs) as i64)));
                break;
            };
            game.push((std::mem::replace(&mut pegs, next), MOVE + best));
        }
        let mut error = 0;
        for (pegs, target) in game.into_iter().rev() {
            self.take_up(pegs);
            error = target - self.estimate + error / 2;
            let change = (error / (CAUTION * self.places.len() as i64)).clamp(-MOVE, MOVE) as i32;
            self.places
                .iter()
                .for_each(|&it| self.values[it] = self.values[it].saturating_add(change));
        }
        Ok(())
    }

    /// How many pegs are missing or in excess. It is 0 exactly if the goal is met.
    pub fn shortfall(&self, pegs: Pegs<W>) -> usize {
        let goal = &self.instance.goal;
        let missing = goal.required.iter().filter(|&&cell| !pegs.has(cell)).count();
        match pegs.count().saturating_sub(*goal.pegs.end()) + missing {
            0 => pegs.cells().filter(|&cell| !goal.allows(cell)).count(),
            some => some,
        }
    }

    /// Shows `visit` each position after one move, by any peg or by the `mover`, with its estimate.
    pub fn successors(
        &mut self,
        pegs: Pegs<W>,
        mover: Option<usize>,
        job: &Job,
        mut visit: impl FnMut(Pegs<W>, i64),
    ) -> Result<()> {
        self.take_up(pegs);
        let (Instance { lines, goal, .. }, count) = (self.instance, pegs.count());
        let (mut path, mut work) = (Vec::new(), self.places.len());
        for start in pegs.cells().filter(|&cell| mover.is_none_or(|it| it == cell)) {
            let mut untried = self.leaving[start].clone();
            loop {
                let is_legal =
                    |&it: &usize| self.pegs.has(lines[it].over) && !self.pegs.has(lines[it].to);
                let may_go_on = count - path.len() > *goal.pegs.start();
                if let Some(jump) = untried.find(is_legal).filter(|_| may_go_on) {
                    self.flip(jump);
                    path.push(jump);
                    let is_won =
                        count - path.len() <= *goal.pegs.end() && self.shortfall(self.pegs) == 0;
                    visit(self.pegs, if is_won { 0 } else { self.estimate });
                    untried = self.leaving[lines[jump].to].clone();
                    work += 8;
                    if work > 1 << 16 {
                        job.spend(std::mem::take(&mut work) / 100)?;
                    }
                } else if let Some(jump) = path.pop() {
                    self.flip(jump);
                    untried = jump + 1..self.leaving[lines[jump].from].end;
                } else {
                    break;
                }
            }
        }
        job.spend(1 + work / 100)
    }

    fn take_up(&mut self, pegs: Pegs<W>) {
        for cell in (std::mem::replace(&mut self.pegs, pegs) ^ pegs).cells() {
            self.by_cell[cell].iter().for_each(|&(patch, bit)| self.places[patch] ^= bit);
        }
        self.estimate = self.places.iter().map(|&place| i64::from(self.values[place])).sum();
    }

    #[inline]
    fn flip(&mut self, jump: usize) {
        self.instance.lines[jump].cells().into_iter().for_each(|cell| self.pegs.flip(cell));
        let (mut estimate, places, values) =
            (self.estimate, &mut self.places[..], &self.values[..]);
        for &(patch, bits) in &self.by_jump[jump] {
            let old = places[patch];
            places[patch] = old ^ bits;
            estimate =
                estimate.wrapping_add(i64::from(values[old ^ bits]) - i64::from(values[old]));
        }
        self.estimate = estimate;
    }
}

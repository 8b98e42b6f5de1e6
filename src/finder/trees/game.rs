//! From a forest to a game. Trees ignore that a landing cell must be empty, so this can fail.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::chart::Chart;
use crate::certificate::rules::trees::{Forest, Tree, bits};
use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// The same pegs can often be merged by several sets of jumps.
const ATTEMPTS: usize = 24;
const MOST_POSITIONS: usize = 2_000;

/// The jumps of the forest in a legal order. Every peg must be named.
pub fn order(
    chart: &Chart<'_>,
    forest: &Forest,
    dice: &mut Rng,
    limits: &Limits,
) -> Result<Option<Vec<Line>>> {
    let case = chart.roster.case;
    for _ in 0..ATTEMPTS {
        limits.spend(200)?;
        let mut jumps = Vec::new();
        forest.iter().for_each(|&(cell, tree)| add_jumps(chart, cell, tree.pegs, &mut jumps, dice));
        let mut pegs = vec![false; case.cells.len()];
        case.start.required.iter().for_each(|&cell| pegs[cell] = true);
        let mut ordering = Ordering { jumps, pegs, game: Vec::new(), seen: FxHashSet::default() };
        if ordering.completes((1 << ordering.jumps.len()) - 1) {
            return Ok(Some(ordering.game));
        }
    }
    Ok(None)
}

/// Takes a listed tree apart, in one of the ways in which the chart can build it.
fn add_jumps(chart: &Chart<'_>, cell: usize, pegs: u64, jumps: &mut Vec<Line>, dice: &mut Rng) {
    let is_listed = |cell: usize, pegs: u64| {
        let alike = chart.groves[cell].by_marks.get(&(pegs & chart.marks));
        alike.is_some_and(|alike| alike.any_avoiding(!pegs, |tree| tree.pegs == pegs))
    };
    let mut ways = Vec::new();
    for &line in chart.roster.case.lines.iter().filter(|line| line.to == cell) {
        chart.groves[line.over].all.any_avoiding(!pegs, |Tree { pegs: jumped, .. }| {
            ways.extend(is_listed(line.from, pegs ^ jumped).then_some((line, jumped)));
            false
        });
    }
    if let Some((line, jumped)) = dice.choice(ways) {
        add_jumps(chart, line.over, jumped, jumps, dice);
        add_jumps(chart, line.from, pegs ^ jumped, jumps, dice);
        jumps.push(line);
    }
}

struct Ordering {
    jumps: Vec<Line>,
    pegs: Vec<bool>,
    game: Vec<Line>,
    seen: FxHashSet<u64>,
}

impl Ordering {
    /// Depth-first search; `unplayed` has a bit for each jump.
    fn completes(&mut self, unplayed: u64) -> bool {
        if unplayed == 0 || self.seen.len() > MOST_POSITIONS || !self.seen.insert(unplayed) {
            return unplayed == 0;
        }
        let is_legal = |&index: &usize| {
            self.jumps[index].cells().map(|cell| self.pegs[cell]) == [true, true, false]
        };
        for index in bits(unplayed).filter(is_legal).collect_vec() {
            let line = self.jumps[index];
            self.flip(line);
            self.game.push(line);
            if self.completes(unplayed ^ 1 << index) {
                return true;
            }
            self.game.pop();
            self.flip(line);
        }
        false
    }

    fn flip(&mut self, line: Line) {
        line.cells().into_iter().for_each(|cell| self.pegs[cell] ^= true);
    }
}

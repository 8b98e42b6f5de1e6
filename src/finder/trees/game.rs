//! From a forest to a game. Trees ignore that a landing cell must be empty, so this can fail.

use fastrand::Rng;

use super::chart::Chart;
use crate::certificate::rules::trees::{Forest, Tree};
use crate::error::Result;
use crate::finder::ordering;
use crate::game::Line;
use crate::job::Job;

/// The same pegs can often be merged by several sets of jumps.
const ATTEMPTS: usize = 24;

/// The jumps of the forest in a legal order. Every peg must be named.
pub fn order(
    chart: &Chart<'_>,
    forest: &Forest,
    dice: &mut Rng,
    job: &Job,
) -> Result<Option<Vec<Line>>> {
    let instance = chart.named_pegs.instance;
    for _ in 0..ATTEMPTS {
        job.spend(200)?;
        let mut jumps = Vec::new();
        forest.iter().for_each(|&(cell, tree)| add_jumps(chart, cell, tree.pegs, &mut jumps, dice));
        let mut pegs = vec![false; instance.cells.len()];
        instance.start.required.iter().for_each(|&cell| pegs[cell] = true);
        if let Some(game) = ordering::playable(jumps, pegs, job)? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// Takes a listed tree apart, in one of the ways in which the chart can build it.
fn add_jumps(chart: &Chart<'_>, cell: usize, pegs: u64, jumps: &mut Vec<Line>, dice: &mut Rng) {
    let is_listed = |cell: usize, pegs: u64| {
        let alike = chart.trees_by_cell[cell].by_marks.get(&(pegs & chart.marks));
        alike.is_some_and(|alike| alike.any_avoiding(!pegs, |tree| tree.pegs == pegs))
    };
    let mut ways = Vec::new();
    for &line in chart.named_pegs.instance.lines.iter().filter(|line| line.to == cell) {
        chart.trees_by_cell[line.over].all.any_avoiding(!pegs, |Tree { pegs: jumped, .. }| {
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

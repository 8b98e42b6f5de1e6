//! Finds the game behind a stop of a walk, move by move from its end.

use itertools::Itertools;

use crate::certificate::rules::Pegs;
use crate::certificate::rules::moves::{STOPS_PER_TASK, Stop};
use crate::error::Result;
use crate::finder::search::messages::Obstacle;
use crate::finder::symmetry::Permutation;
use crate::game::{Instance, Jump, Line};
use crate::limits::Limits;

/// `layers` has the stops that were played on, for each number of jumps before `end`.
pub fn game<const W: usize>(
    instance: &Instance,
    group: &[Permutation],
    layers: &[Vec<Stop<W>>],
    mut end: Stop<W>,
    limits: &Limits,
) -> Result<Vec<Jump>> {
    let images =
        |pegs: Pegs<W>| group.iter().map(move |map| Pegs::of(pegs.cells().map(|it| map[it])));
    // A move adds one peg at most.
    let may_lead = |before: Pegs<W>, after: Pegs<W>| ((before & after) ^ after).count() <= 1;
    let (mut moves, mut targets) = (Vec::new(), images(end.pegs).collect_vec());
    // The start is not played on if only a move that it has begun can win.
    let start = vec![Stop { pegs: Pegs::of(instance.start.required.iter().copied()), moves: 0 }];
    let mut jumps_left = layers.len();
    for (jumps, layer) in layers.iter().enumerate().rev() {
        let layer = if jumps == 0 { &start } else { layer };
        limits.spend(1 + layer.len() / STOPS_PER_TASK)?;
        let is_candidate = |stop: &&Stop<W>| {
            (stop.moves < end.moves || jumps == 0)
                && targets.iter().any(|&target| may_lead(stop.pegs, target))
        };
        let candidates = layer.iter().filter(is_candidate);
        let mut turned =
            candidates.flat_map(|&stop| images(stop.pegs).map(move |pegs| Stop { pegs, ..stop }));
        let found = turned.find_map(|stop| {
            let is_paid_for = |&cell: &usize| end.moves > 0 || instance.moving == Some(cell);
            let mut starts =
                stop.pegs.cells().filter(|_| may_lead(stop.pegs, end.pegs)).filter(is_paid_for);
            Some((stop, starts.find_map(|start| run(instance, start, stop.pegs, end.pegs))?))
        });
        if let Some((stop, lines)) = found {
            moves.push(lines);
            (end, targets, jumps_left) = (stop, images(stop.pegs).collect(), jumps);
        }
    }
    if jumps_left > 0 {
        return Err(Obstacle::LostItsWay.into());
    }
    Ok(moves.iter().rev().flatten().map(|&line| instance.jump(line)).collect())
}

/// A move of the peg on `start` that turns `before` into `after`.
pub fn run<const W: usize>(
    instance: &Instance,
    start: usize,
    before: Pegs<W>,
    after: Pegs<W>,
) -> Option<Vec<Line>> {
    let mut waiting = vec![(start, before, Vec::new())];
    while let Some((cell, pegs, lines)) = waiting.pop() {
        if pegs == after {
            return Some(lines);
        }
        for &line in &instance.lines[instance.leaving(cell)] {
            let next = pegs ^ Pegs::of(line.cells());
            let is_legal = pegs.has(line.over) && !pegs.has(line.to);
            // On a lattice the mover cannot come back to a cell that it has jumped over.
            let is_needed = after.has(line.over) && instance.geometry.is_some();
            if is_legal && !is_needed && ((next & after) ^ after).count() <= 1 {
                waiting.push((line.to, next, [lines.as_slice(), &[line]].concat()));
            }
        }
    }
    None
}

//! Ever wider walks by moves. Each may find a shorter game, and each proves a lower bound.
//!
//! A position's *promise* is the moves that lead to it plus those that it still needs. A walk keeps
//! only the best promises of each layer. Any game that it misses passes through a position that it
//! left out, and so has at least the moves that the best of those promised.

use itertools::Itertools;

use super::learning::Learner;
use super::{regions, trace};
use crate::certificate::rules::moves::{
    Estimate, Gauge, MAX_REGIONS, SHARDS, STOPS_PER_TASK, Stop, Walk,
};
use crate::certificate::{End, Loss, MoveSearch};
use crate::error::Result;
use crate::finder::search::messages::POSITION;
use crate::finder::search::with_width;
use crate::finder::symmetry::{self, Permutation};
use crate::finder::{Draft, Stage};
use crate::game::Jump;
use crate::job::Job;
use crate::message::{Count, Noun};

/// A move, in the weights of guards. The programs' fractions mostly have small denominators.
const UNIT: i16 = 120;
/// The positions in a layer of the first walk on a board of one word, and the factor to the next.
const FIRST_WIDTH: usize = 1 << 9;
const WIDENING: usize = 4;
/// A walk that has left out nothing may be this many times too wide, since it may be the last.
const GRACE: usize = 8;

pub struct Quest<'a> {
    draft: &'a Draft,
    group: Vec<Permutation>,
    gauge: Gauge,
    learner: Learner<'a>,
    width: usize,
}

pub struct Findings {
    /// The shortest game that the walk has found.
    pub game: Option<Vec<Jump>>,
    /// No solution has fewer moves.
    pub least: usize,
}

#[derive(Clone, Copy)]
struct Rated<const W: usize> {
    stop: Stop<W>,
    promise: usize,
}

impl<'a> Quest<'a> {
    pub fn new(draft: &'a Draft, may_use_pagodas: bool, job: &Job) -> Result<Self> {
        let instance = &draft.instance;
        let mut group = symmetry::of_instance(instance);
        group.retain(|map| instance.moving.is_none_or(|cell| map[cell] == cell));
        // A position counts its regions greedily, so on a large board the best packing comes first.
        let all = regions::all(instance, job)?;
        let first = if all.len() > MAX_REGIONS / 3 {
            regions::packing(instance, &all, job)?
        } else {
            vec![]
        };
        let regions = first.into_iter().chain(all).unique().take(MAX_REGIONS).collect();
        Ok(Self {
            draft,
            gauge: Gauge { regions, unit: UNIT, guards: Vec::new() },
            learner: Learner::new(instance, group.clone(), may_use_pagodas),
            group,
            width: FIRST_WIDTH.div_ceil(instance.cells.len().div_ceil(256)),
        })
    }

    /// The next walk, among the games of at most `most` moves. Unless it `improves` on its first
    /// game, it ends with that one.
    pub fn widen(&mut self, most: usize, improves: bool, job: &Job) -> Result<Findings> {
        job.count("walks", 1);
        let findings = with_width!(self.draft.instance, walk(self, most, improves, job))?;
        self.width = self.width.saturating_mul(WIDENING);
        Ok(findings)
    }

    /// Refutes any bound below a `least` that has been found.
    pub fn loss(&self) -> Loss {
        self.draft.close(End::MoveSearch(Box::new(MoveSearch {
            symmetries: self.group[1..].to_vec(),
            regions: regions::named(&self.gauge.regions, &self.draft.instance),
            unit: UNIT.unsigned_abs(),
            guards: self.gauge.guards.clone(),
        })))
    }
}

fn walk<const W: usize>(
    quest: &mut Quest<'_>,
    wanted: usize,
    improves: bool,
    job: &Job,
) -> Result<Findings> {
    let Quest { draft: Draft { instance, .. }, group, gauge, learner, width } = quest;
    let mut most = wanted.min(instance.most_jumps());
    let mut estimate = Estimate::<W>::new(instance, gauge, job)?;
    let walk = Walk::begin(instance, group, &estimate, most, job)?;
    let (mut layers, mut best, mut left_out) = (Vec::new(), None, None);
    for jumps in 0..=instance.most_jumps() {
        let is_large = walk.waiting(jumps) > STOPS_PER_TASK;
        let shards = job.map_parallel_if(is_large, SHARDS, |shard, job| {
            let mut stops = walk.take(jumps, shard);
            let wins = stops.extract_if(.., |stop| walk.is_goal(stop.pegs)).collect_vec();
            Ok((wins, rated(&stops, &estimate, most, job)?))
        })?;
        let wins = shards.iter().flat_map(|(wins, _)| wins).filter(|win| win.moves <= most);
        if let Some(&win) = wins.min_by_key(|win| (win.moves, win.pegs)) {
            best = Some((jumps, win));
            match win.moves.checked_sub(1).filter(|_| improves) {
                Some(fewer) => most = fewer,
                None => break,
            }
        }
        job.reserve(2 * shards.iter().map(|(_, it)| size_of_val(it.as_slice())).sum::<usize>())?;
        let mut layer = shards.into_iter().flat_map(|(_, rated)| rated).collect_vec();
        layer.retain(|it| gauge.moves(it.promise) <= most);
        let (moves, positions) = (Count(most, Noun::MOVE), Count(layer.len(), POSITION));
        let _activity =
            job.announce(Stage::Moves { moves, positions, jumps: Count(jumps, Noun::JUMP) });

        let grace = if left_out.is_none() { GRACE } else { 1 };
        let room = if layer.len() > width.saturating_mul(grace) { *width } else { usize::MAX };
        let (mut kept, mut first_out) = best_of(&mut layer, room);
        let (known, bar) = (gauge.guards.len(), first_out.unwrap_or(estimate.unit * most));
        learner.learn(gauge, &kept, bar, job)?;
        if gauge.guards.len() > known {
            estimate = Estimate::new(instance, gauge, job)?;
            let tasks = layer.chunks(STOPS_PER_TASK).collect_vec();
            let again = job.map_parallel(tasks.len(), |task, job| {
                let stops = tasks[task].iter().map(|it| it.stop).collect_vec();
                rated(&stops, &estimate, most, job)
            });
            layer = again?.concat();
            (kept, first_out) = best_of(&mut layer, room);
        }
        left_out = left_out.into_iter().chain(first_out).min();
        drop(layer);

        job.count("positions", kept.len());
        // What promises much worse than the positions at the edge would find no room either.
        let ceiling = first_out.map_or(most, |promise| most.min(gauge.moves(promise) + 1));
        let tasks = kept.chunks(STOPS_PER_TASK.min(kept.len() / 8).max(256)).collect_vec();
        job.map_parallel(tasks.len(), |task, job| {
            walk.play_on(jumps, tasks[task], &estimate, ceiling, job)
        })?;
        layers.push(kept);
    }
    let game = best.map(|(jumps, win)| trace::game(instance, group, &layers[..jumps], win, job));
    let if_whole = match best {
        Some((_, win)) if improves => win.moves,
        Some(_) => 0,
        None => wanted.saturating_add(1),
    };
    let least = left_out.map_or(if_whole, |promise| gauge.moves(promise).min(if_whole));
    Ok(Findings { game: game.transpose()?, least })
}

/// The stops that promise at most `most` moves.
fn rated<const W: usize>(
    stops: &[Stop<W>],
    estimate: &Estimate<W>,
    most: usize,
    job: &Job,
) -> Result<Vec<Rated<W>>> {
    let all = stops.iter().zip(estimate.promises(stops, job)?);
    let rated = all.map(|(&stop, promise)| Rated { stop, promise });
    Ok(rated.filter(|it| it.promise <= estimate.unit * most).collect())
}

/// As many stops as there is `room` for, and the best promise among the others.
fn best_of<const W: usize>(layer: &mut [Rated<W>], room: usize) -> (Vec<Stop<W>>, Option<usize>) {
    if layer.len() > room {
        // Of equal promises, the one with fewer moves made has more of its regions still full.
        layer.select_nth_unstable_by_key(room, |it| (it.promise, it.stop.moves));
    }
    let first_out = layer.iter().skip(room).map(|it| it.promise).min();
    (layer.iter().take(room).map(|it| it.stop).collect(), first_out)
}

//! Hunts for games of few moves, with ever wider beams that a `Judge` steers. It proves nothing.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::trace;
use crate::certificate::rules::Pegs;
use crate::error::Result;
use crate::finder::Stage;
use crate::finder::search::messages::Obstacle;
use crate::finder::search::with_width;
use crate::game::{Instance, Jump};
use crate::job::Job;

const FIRST_WIDTH: usize = 64;
/// Beams are cheap to repeat with a new judge, and beyond this width they would strain the memory.
const WIDEST: usize = 1 << 20;
/// A judge has learnt about all that it can after this many games.
const MOST_GAMES: usize = 1 << 18;

/// Offers each game that it finds within `wanted` moves, until that is `None` or there is none.
pub fn hunt(
    instance: &Instance,
    seed: u64,
    wanted: &dyn Fn() -> Option<usize>,
    offer: &dyn Fn(Vec<Jump>) -> Result<()>,
    job: &Job,
) -> Result<()> {
    let (mut dice, mut width) = (Rng::with_seed(seed), FIRST_WIDTH);
    while let Some(most) = wanted() {
        job.count("beams", 1);
        match with_width!(instance, round(instance, width, most, &mut dice, job))? {
            Catch::Game(game) => offer(game)?,
            Catch::Nothing => {}
            Catch::NothingAtAnyWidth => break,
        }
        width = WIDEST.min(width + width / 2);
    }
    Ok(())
}

enum Catch {
    Game(Vec<Jump>),
    Nothing,
    NothingAtAnyWidth,
}

/// A position, and its parent's place in the layer before.
type Node<const W: usize> = (Pegs<W>, usize);

/// Judges differ in what they overlook, so each beam gets a new one. Training takes half the time.
fn round<const W: usize>(
    instance: &Instance,
    width: usize,
    most: usize,
    dice: &mut Rng,
    job: &Job,
) -> Result<Catch> {
    job.reserve(instance.cells.len() << 12)?;
    let (mut judge, games) = (Judge::<W>::new(instance, dice), MOST_GAMES.min(2 * width));
    let training = job.announce(Stage::Training { games });
    (0..games).try_for_each(|_| judge.practise(dice, job))?;
    drop(training);
    let _activity = job.announce(Stage::Hunting { width });
    let start = Pegs::of(instance.start.required.iter().copied());
    let mut layers = vec![vec![(start, 0)], vec![(start, 0)]];
    if instance.moving.is_some() {
        judge.successors(start, instance.moving, job, |next, _| layers[1].push((next, 0)))?;
    }
    for moves in 0..=most {
        let layer = &layers[moves + 1];
        if let Some(win) = layer.iter().position(|node| judge.shortfall(node.0) == 0) {
            return game(instance, &layers, win).map(Catch::Game);
        }
        if layer.is_empty() || moves == most {
            break;
        }
        job.reserve(8 * width * size_of::<Node<W>>())?;
        layers.push(next_layer(&mut judge, layer, width, job)?);
    }
    let was_narrow = layers.iter().any(|layer| layer.len() >= width);
    Ok(if was_narrow { Catch::Nothing } else { Catch::NothingAtAnyWidth })
}

fn next_layer<const W: usize>(
    judge: &mut Judge<'_, W>,
    layer: &[Node<W>],
    width: usize,
    job: &Job,
) -> Result<Vec<Node<W>>> {
    let (mut found, mut seen, mut bar) = (Vec::new(), FxHashSet::default(), i64::MAX);
    for (parent, &(pegs, _)) in layer.iter().enumerate() {
        judge.successors(pegs, None, job, |next, estimate| {
            if estimate < bar && seen.insert(next) {
                found.push((estimate, (next, parent)));
            }
        })?;
        if found.len() > 2 * width {
            bar = found.select_nth_unstable_by_key(width, |it| it.0).1.0;
            for (_, (pegs, _)) in found.drain(width..) {
                seen.remove(&pegs);
            }
        }
    }
    // With the best first, the next layer's bar falls soonest.
    found.sort_unstable_by_key(|it| it.0);
    Ok(found.into_iter().take(width).map(|(_, node)| node).collect())
}

fn game<const W: usize>(
    instance: &Instance,
    layers: &[Vec<Node<W>>],
    mut place: usize,
) -> Result<Vec<Jump>> {
    let mut stops = Vec::new();
    for layer in layers.iter().rev() {
        stops.push(layer[place].0);
        place = layer[place].1;
    }
    let mut jumps = Vec::new();
    for (moves, (&before, &after)) in stops.iter().rev().tuple_windows().enumerate() {
        let mut starts =
            before.cells().filter(|&it| moves > 0 || instance.moving.is_none_or(|cell| cell == it));
        let lines = starts.find_map(|start| trace::run(instance, start, before, after));
        jumps
            .extend(lines.ok_or(Obstacle::LostItsWay)?.into_iter().map(|line| instance.jump(line)));
    }
    Ok(jumps)
}

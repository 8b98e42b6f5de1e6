//! Beam search: keeps only the most promising positions of each layer. It finds wins and proves nothing.

mod score;
mod terrain;

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::jumps::{Heading, JumpGenerator, Target};
use super::messages::Stage;
use super::with_width;
use crate::error::Result;
use crate::finder::{Draft, Outcome, Record};
use crate::game::{Instance, Line};
use crate::job::Job;
use score::Score;
use terrain::Terrain;
pub use terrain::neighbours;

const FIRST_WIDTH: usize = 32;

/// Tries ever wider beams, up to `widest`, each with a score of its own.
pub fn hunt(
    draft: &Draft,
    widest: usize,
    seed: u64,
    record: &Record,
    job: &Job,
) -> Result<Option<Outcome>> {
    with_width!(draft.instance, run(draft, widest, seed, record, job))
}

fn run<const W: usize>(
    draft: &Draft,
    widest: usize,
    seed: u64,
    record: &Record,
    job: &Job,
) -> Result<Option<Outcome>> {
    let instance = &draft.instance;
    let generator = JumpGenerator::<W>::without_symmetry(instance);
    let terrain = Terrain::new(instance, job)?;
    let (mut dice, mut width) = (Rng::with_seed(seed), FIRST_WIDTH);
    while width <= widest {
        job.count("beams", 1);
        let _activity = job.announce(Stage::Beam { width });
        match descend(&generator, &Score::draw(instance, &terrain, &mut dice), width, job)? {
            Ok(win) => return Ok(Some(draft.win(&win))),
            Err(longest) => record
                .offer(longest.len(), || longest.iter().map(|&line| instance.jump(line)).collect()),
        }
        width += width / 3;
    }
    Ok(None)
}

/// How a position arose: which position of the layer before, and which jump.
#[derive(Clone, Copy)]
struct Origin {
    parent: usize,
    jump: usize,
}

/// A win, or else a longest game of the beam.
fn descend<const W: usize>(
    generator: &JumpGenerator<'_, W>,
    score: &Score<'_>,
    width: usize,
    job: &Job,
) -> Result<Result<Vec<Line>, Vec<Line>>> {
    let (instance, goal) = (generator.instance, Target::new(generator.instance));
    let mut layer = vec![generator.start()];
    let mut history: Vec<Vec<Origin>> = Vec::new();
    let (mut jumps, mut company, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    let (mut children, mut survey, mut work) = (Vec::new(), Vec::new(), 0);
    for depth in 0..instance.most_jumps() {
        seen.clear();
        children.clear();
        for (parent, pegs) in layer.iter().enumerate() {
            generator.legal_jumps(pegs, Heading::Forward, &mut jumps);
            if depth == 0 {
                generator.keep_openings(&mut jumps);
            }
            if seen.len() + jumps.len() > seen.capacity() {
                job.reserve(2 * seen.capacity() * size_of::<Bits<W>>())?;
            }
            score.survey(pegs, &mut survey);
            for &jump in &jumps {
                let (result, origin) = (generator.after(pegs, jump), Origin { parent, jump });
                if goal.contains(&result) {
                    return Ok(Ok(trace(&history, origin, instance)));
                } else if seen.insert(result) {
                    let line = instance.lines[jump];
                    children.push((score.after(&result, line, &survey, &mut company), origin));
                }
            }
            work += (jumps.len() + 2) * (instance.start.required.len() - depth + 60);
            if work > 1 << 15 {
                job.spend(std::mem::take(&mut work) / 1000)?;
            }
        }
        if children.is_empty() {
            break;
        } else if children.len() > width {
            children.select_nth_unstable_by_key(width, |(score, _)| *score);
        }
        let kept = children.iter().take(width).map(|(_, origin)| *origin).collect_vec();
        layer =
            kept.iter().map(|origin| generator.after(&layer[origin.parent], origin.jump)).collect();
        history.push(kept);
    }
    Ok(Err(history.pop().map_or(Vec::new(), |last| trace(&history, last[0], instance))))
}

/// The jumps of the game that ends with `last`, in order.
fn trace(history: &[Vec<Origin>], mut last: Origin, instance: &Instance) -> Vec<Line> {
    let mut jumps = vec![last.jump];
    for layer in history.iter().rev() {
        last = layer[last.parent];
        jumps.push(last.jump);
    }
    jumps.into_iter().rev().map(|jump| instance.lines[jump]).collect()
}

//! The first few layers of a search, as a measure of the whole, for comparing cases of one problem.

use super::jumps::{Heading, JumpGenerator};
use super::trail::Trail;
use super::walk::{Pruning, Wheel};
use super::{fits, with_width};
use crate::error::Result;
use crate::finder::{Draft, pagoda};
use crate::job::Job;

const LAST_LAYER: usize = 20_000;

/// The number of positions a few jumps before the goal that the start's pagodas allow.
pub fn behind_goal(draft: &Draft, job: &Job) -> Result<f64> {
    if pagoda::refute(draft, job)?.is_some() || !fits(&draft.instance) {
        return Ok(1.0);
    }
    with_width!(draft.instance, backward(draft, job))
}

fn backward<const W: usize>(draft: &Draft, job: &Job) -> Result<f64> {
    const DEPTH: usize = 7;
    let wheel = Wheel::<W>::of(&draft.instance);
    let mut behind = Trail::new(&wheel, Heading::Backward, Pruning::Guards, job);
    while behind.depth() < DEPTH.min(draft.instance.most_jumps()) && behind.width() < LAST_LAYER {
        behind.advance(job)?;
    }
    Ok(behind.width() as f64 * 4_f64.powi((DEPTH - behind.depth()) as i32) + 1.0)
}

/// The sizes of the layers from the start, without symmetry: `jumps` more, or up to a large one.
pub fn from_start(draft: &Draft, jumps: usize, job: &Job) -> Result<Vec<usize>> {
    with_width!(draft.instance, forward(draft, jumps, job))
}

fn forward<const W: usize>(draft: &Draft, jumps: usize, job: &Job) -> Result<Vec<usize>> {
    let wheel = Wheel::<W>::new(JumpGenerator::without_symmetry(&draft.instance));
    let mut ahead = Trail::new(&wheel, Heading::Forward, Pruning::Strays, job);
    while ahead.depth() < jumps && ahead.width() <= 4 * LAST_LAYER / (W * W).max(4) + 1 {
        ahead.advance(job)?;
    }
    Ok(ahead.sizes)
}

//! The first few layers of a search, as a measure of the whole, for comparing cases of one problem.

use super::board::Heading;
use super::front::Front;
use super::strays::Strays;
use super::{fits, with_width};
use crate::error::Result;
use crate::finder::{Draft, pagoda, symmetry};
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
    let instance = &draft.instance;
    let group = symmetry::of_instance(instance);
    let mut behind = Front::<W>::new(instance, &group, Heading::Backward);
    let mut size = 1.0;
    while behind.depth() < DEPTH.min(instance.most_jumps()) && behind.last().len() < LAST_LAYER {
        behind.advance(true, None, job)?;
        size = behind.last().len() as f64 * 4_f64.powi((DEPTH - behind.depth()) as i32);
    }
    Ok(size + 1.0)
}

/// The sizes of the layers from the start, without symmetry: `jumps` more, or up to a large one.
pub fn from_start(draft: &Draft, jumps: usize, job: &Job) -> Result<Vec<usize>> {
    with_width!(draft.instance, forward(draft, jumps, job))
}

fn forward<const W: usize>(draft: &Draft, jumps: usize, job: &Job) -> Result<Vec<usize>> {
    let (instance, strays) = (&draft.instance, Strays::of(draft));
    let identity = [(0..instance.cells.len()).collect()];
    let mut ahead = Front::<W>::new(instance, &identity, Heading::Forward);
    let (mut sizes, large) = (vec![1], 4 * LAST_LAYER / (W * W).max(4) + 1);
    while ahead.depth() < jumps && ahead.last().len() <= large {
        ahead.advance(false, strays.as_ref(), job)?;
        sizes.push(ahead.last().len());
    }
    Ok(sizes)
}

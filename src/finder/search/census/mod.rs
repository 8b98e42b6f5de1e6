//! Questions about all solutions at once: how many there are, and how many differ.

mod count;
mod distinct;
mod glance;
mod winning;

use super::jumps::Heading;
use super::messages::{POSITION, Stage};
use super::walk::{Layer, Pruning, Walk, Wheel};
use crate::job::{Activity, Job};
use crate::message::{Count, Noun};
pub use count::count_solutions;
pub use distinct::{Rated, rate};
pub use glance::Glance;

fn from_start<'a, const W: usize>(wheel: &'a Wheel<'a, W>) -> Walk<'a, W> {
    Walk::new(wheel, Heading::Forward, Pruning::Guards)
}

fn announce<const W: usize, P>(layer: &Layer<W, P>, job: &Job) -> Option<Activity> {
    let (positions, jumps) = (Count(layer.size(), POSITION), Count(layer.jumps, Noun::JUMP));
    job.announce(Stage::Walking { positions, jumps })
}

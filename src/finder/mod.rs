//! Untrusted methods that look for a solution or for a proof of loss.

pub mod blocks;
mod draft;
pub mod front;
pub mod islands;
pub mod line;
pub mod pagoda;
mod record;
pub mod sat;
pub mod search;
pub mod symmetry;
pub mod trees;
mod window;

use crate::certificate::Loss;
use crate::game::Jump;
pub use draft::Draft;
pub use record::Record;

/// What a method found out about a question.
#[derive(Clone, Debug)]
pub enum Outcome {
    Win(Vec<Jump>),
    Loss(Loss),
}

pub fn knob(name: &str, default: f64) -> f64 {
    static ALL: std::sync::LazyLock<Vec<(String, f64)>> = std::sync::LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    ALL.iter().find(|(k, _)| k == name).map_or(default, |(_, v)| *v)
}

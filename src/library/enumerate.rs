//! The patterns of some number of pegs that reduce to one peg on the unbounded board.
//!
//! Both calls give [`Error::Input`](crate::Error) for more than 16 pegs, or a million in one
//! dimension, and `Error::Stopped` if a limit runs out.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Report;
use super::report::displayed;
use crate::error::Result;
use crate::game::{Lattice, Problem};
use crate::prover::Options;
use crate::render::puzzles::UNCERTIFIED;
pub use crate::study::enumerate::Counts;
use crate::study::enumerate::{Census, diagram};

/// A winnable pattern. It serialises as problem JSON, and displays as a diagram like `XXOX/OXOO`.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Pattern {
    /// Its pegs, with no negative coordinate.
    pub problem: Problem,
}

/// Counts the patterns.
pub fn count(
    lattice: Lattice,
    dimensions: usize,
    pegs: usize,
    options: &Options,
) -> Result<Counts> {
    Census::new(lattice, dimensions, pegs)?.count(&options.start())
}

/// Lists one pattern for each class under the lattice's symmetries, always in the same order.
pub fn list(
    lattice: Lattice,
    dimensions: usize,
    pegs: usize,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Pattern>> + use<>> {
    let job = options.start();
    let problems = Census::new(lattice, dimensions, pegs)?.list(&job)?;
    Ok(problems.map(move |problem| job.check().and(problem).map(|problem| Pattern { problem })))
}

displayed!(Pattern, |pattern| diagram(&pattern.problem));
displayed!(Counts, |Counts { patterns, placements }| {
    format!(
        "Winnable patterns, up to rotation and reflection: {patterns}\n\
         Placements, up to translation: {placements}\n{UNCERTIFIED}\n"
    )
});

impl Report for Counts {}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self { patterns, placements }, uncertified) = (self, ["patterns", "placements"]);
        json!({ "patterns": patterns, "placements": placements, "uncertified": uncertified })
            .serialize(serializer)
    }
}

//! Winnable positions to order, or a proof that there is none.

mod choice;
mod collection;
mod filler;
mod growth;
mod likeness;
mod patch;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use itertools::Itertools;
use serde::ser::{Serialize, Serializer};

use super::analyze::{Difficulty, RATINGS, easiest_first, unless_stopped};
use super::messages::Study;
use crate::certificate::Certificate;
use crate::error::{Error, Result, Stop};
use crate::game::{FreeStart, Jump, Problem};
use crate::job::Job;
use crate::prover::Settings;
use collection::Collection;
use filler::Filler;
pub use symmetry::Symmetry;

/// What to design.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DesignOptions {
    /// How many pegs each puzzle has; the fewest, if there is a `most_pegs`.
    pub pegs: usize,
    /// The most pegs that a puzzle may have.
    pub most_pegs: Option<usize>,
    /// The least and the greatest chance that a puzzle may have of being won by random jumps.
    pub chance: Option<(f64, f64)>,
    /// A symmetry of the region that the pegs must have.
    pub symmetry: Symmetry,
    /// How many puzzles, no two of them alike.
    pub count: usize,
    /// The most distinct solutions that a puzzle may have.
    pub max_distinct: Option<u64>,
    /// Whether to rate the puzzles even without a bound on a rating.
    pub is_rated: bool,
}

impl DesignOptions {
    /// One puzzle of this many pegs, with no further condition.
    pub fn new(pegs: usize) -> Self {
        let (most_pegs, chance, max_distinct) = Default::default();
        let symmetry = Symmetry::None;
        Self { pegs, most_pegs, chance, symmetry, count: 1, max_distinct, is_rated: false }
    }

    /// Whether a winnable start may be refused for its rating.
    fn is_choosy(&self) -> bool {
        self.max_distinct.is_some() || self.chance.is_some()
    }

    fn needs_ratings(&self) -> bool {
        self.is_rated || self.is_choosy()
    }
}

/// A winnable position that was designed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The checked win of the designed problem.
    pub certificate: Certificate,
    /// If it was rated.
    pub difficulty: Option<Difficulty>,
}

/// The puzzles that were designed, or the reason why there are none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Designs {
    /// From easy to hard, if they are rated.
    pub puzzles: Vec<Puzzle>,
    pub(crate) ending: Ending,
    pub(crate) wanted: DesignOptions,
}

#[derive(Clone, Debug)]
pub enum Ending {
    /// There are as many puzzles as were asked for.
    Fulfilled,
    /// No start at all can be won, as this checked certificate proves.
    NoDesign(Box<Certificate>),
    /// No other puzzle meets the options. That has no certificate.
    NoMore,
    Stopped(Stop),
}

/// The pegs of `region` are the cells where pegs may start.
pub fn design(
    region: &Arc<Problem>,
    wanted: &DesignOptions,
    settings: &Settings,
    job: &Job,
) -> Result<Designs> {
    if !region.is_positional() && wanted.needs_ratings() {
        return Err(Error::input(Study::Unrated));
    }
    // No peg has begun a move before the start is chosen.
    let region = &Arc::new(Problem::clone(region).with_moving(None)?);
    let symmetry = wanted.symmetry.maps(region)?;
    let most = wanted.most_pegs.unwrap_or(0).min(region.pegs().len()).max(wanted.pegs);
    let starts = (wanted.pegs..=most).map(|pegs| FreeStart { pegs, symmetry: symmetry.clone() });
    let (starts, mut puzzles) = (starts.collect_vec(), Vec::new());
    let ending = Collection::new(region, wanted, job).and_then(|collection| {
        let ending = Filler { collection: &collection, settings }.fill(&starts, job);
        puzzles = collection.into_puzzles();
        ending
    });
    let ending = unless_stopped(ending)?.unwrap_or_else(Ending::Stopped);
    puzzles.sort_by(|a, b| easiest_first(a.difficulty.as_ref(), b.difficulty.as_ref()));
    let ending = if puzzles.len() == wanted.count { Ending::Fulfilled } else { ending };
    Ok(Designs { puzzles, ending, wanted: *wanted })
}

impl Puzzle {
    /// A solution.
    pub fn jumps(&self) -> &[Jump] {
        self.certificate.proof.solutions.first().map_or(&[], Vec::as_slice)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Line<'a> {
            problem: &'a Problem,
            jumps: &'a [Jump],
            checked: bool,
            #[serde(flatten)]
            difficulty: &'a Option<Difficulty>,
            #[serde(skip_serializing_if = "Option::is_none")]
            uncertified: Option<[&'a str; 2]>,
        }
        let (problem, difficulty) = (self.certificate.problem(), &self.difficulty);
        let uncertified = difficulty.as_ref().map(|_| RATINGS);
        Line { problem, jumps: self.jumps(), checked: true, difficulty, uncertified }
            .serialize(serializer)
    }
}

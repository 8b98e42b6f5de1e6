//! Winnable positions to order, or a proof that there is none.

mod choice;
mod collection;
mod growth;
mod likeness;
mod patch;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::ser::{Serialize, Serializer};

use super::analyze::{Difficulty, RATINGS, easiest_first, unless_stopped};
use super::messages::{Doing, Study};
use crate::certificate::{Certificate, Claim, Statement};
use crate::error::{Error, Result, Stop};
use crate::finder::{Draft, Outcome};
use crate::game::{FreeStart, Instance, Isometry, Jump, Problem, Question};
use crate::job::{Job, Racer};
use crate::prover::{self, Settings};
use collection::Collection;
use growth::Growth;
pub use symmetry::Symmetry;

/// A board this small has so few positions that growth sees them all before a solver has started.
const MOST_HOLES_TO_GROW_FIRST: usize = 10;

/// What to design.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DesignOptions {
    /// How many pegs each puzzle has.
    pub pegs: usize,
    /// A symmetry of the region that the pegs must have.
    pub symmetry: Symmetry,
    /// How many puzzles, no two of them alike.
    pub count: usize,
    /// The most distinct solutions that a puzzle may have.
    pub max_distinct: Option<u64>,
    /// Whether to rate the puzzles even without that bound.
    pub is_rated: bool,
}

impl DesignOptions {
    /// One puzzle of this many pegs, with no further condition.
    pub fn new(pegs: usize) -> Self {
        Self { pegs, symmetry: Symmetry::None, count: 1, max_distinct: None, is_rated: false }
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
    if !region.is_positional() && (wanted.is_rated || wanted.max_distinct.is_some()) {
        return Err(Error::input(Study::Unrated));
    }
    // No peg has begun a move before the start is chosen.
    let region = &Arc::new(Problem::clone(region).with_moving(None)?);
    let start = FreeStart { pegs: wanted.pegs, symmetry: wanted.symmetry.maps(region)? };
    let mut puzzles = Vec::new();
    let ending = Collection::new(region, wanted, job).and_then(|collection| {
        let ending = fill(&collection, start, settings, job);
        puzzles = collection.into_puzzles();
        ending
    });
    let ending = unless_stopped(ending)?.unwrap_or_else(Ending::Stopped);
    puzzles.sort_by(|a, b| easiest_first(a.difficulty.as_ref(), b.difficulty.as_ref()));
    let ending = if puzzles.len() == wanted.count { Ending::Fulfilled } else { ending };
    Ok(Designs { puzzles, ending, wanted: *wanted })
}

/// The ending tells why the collection is not full, if it is not.
fn fill(
    collection: &Collection<'_>,
    start: FreeStart,
    settings: &Settings,
    job: &Job,
) -> Result<Ending> {
    let question = Question::with_free_start(collection.region.clone(), start.clone());
    // Growth would seldom hit on a symmetric start, and knows only where pegs stand.
    let may_grow = start.symmetry.is_empty() && collection.region.is_positional();
    let ends = |instance: &Instance| instance.goal.members().filter(|_| may_grow);
    if collection.region.holes().is_some_and(|holes| holes.len() <= MOST_HOLES_TO_GROW_FIRST) {
        let instance = Draft::new(&question, job)?.instance;
        let growth = Growth::new(&instance, collection, settings.seed);
        ends(&instance).map(|ends| growth.run(ends, job)).transpose()?;
        if collection.size() > 0 {
            return Ok(Ending::NoMore);
        }
    }
    let game = match choice::first(collection.region, &start, settings, job)? {
        Outcome::Win(game) => game,
        Outcome::Loss(_) if !start.symmetry.iter().all(Isometry::is_in_range) => {
            return Err(Error::gave_up(Study::FarSymmetry));
        }
        Outcome::Loss(loss) => {
            let statement = Statement::Claim(Claim::NoDesign(start.clone()));
            let certificate =
                Certificate::new(collection.region.clone(), statement, Vec::new(), Some(loss));
            prover::check(&certificate, job)?;
            return Ok(Ending::NoDesign(Box::new(certificate)));
        }
    };
    // Rating a large start can take longer than growing all the puzzles, so it joins the race.
    let mut first = Some(game);
    if let Some(game) = first.take_if(|_| collection.wanted.max_distinct.is_none()) {
        collection.offer(game.start, game.jumps, job)?;
    }
    if collection.is_full() {
        return Ok(Ending::Fulfilled);
    }
    let _activity = job.announce(Doing::Designing);
    let instance = &Draft::new(&question, job)?.instance;
    let solver = Racer::new(1, |job| {
        first.iter().try_for_each(|game| {
            collection.offer(game.start.clone(), game.jumps.clone(), job).map(drop)
        })?;
        choice::more(collection, (&start, instance), settings, job).map(Some)
    });
    let growth = ends(instance).map(|ends| {
        Racer::new(1, move |job| {
            Growth::new(instance, collection, settings.seed).run(ends.clone(), job).map(Some)
        })
    });
    job.race(growth.into_iter().chain([solver]).collect())?;
    Ok(Ending::NoMore)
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

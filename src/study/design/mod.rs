//! Winnable positions to order, or a proof that there is none.

mod choice;
mod growth;
mod likeness;
mod patch;
mod shelf;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::ser::{Serialize, Serializer};

use super::analyze::{Difficulty, easiest_first, unless_stopped};
use crate::certificate::{Certificate, Claim, Statement};
use crate::error::{Result, Stop};
use crate::finder::{Draft, Outcome};
use crate::game::{Case, FreeStart, Jump, Problem, Question};
use crate::job::{Job, Racer};
use crate::prover::{self, Settings};
use growth::Growth;
use shelf::Shelf;
pub use symmetry::Symmetry;

/// A board this small has so few positions that growth sees them all before a solver has started.
const MOST_HOLES_TO_GROW_FIRST: usize = 10;

/// What to design.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub pegs: usize,
    pub symmetry: Symmetry,
    /// How many puzzles, no two of them alike.
    pub count: usize,
    /// The most distinct solutions that a puzzle may have.
    pub max_distinct: Option<u64>,
    /// Whether to rate the puzzles even without that bound.
    pub is_rated: bool,
}

pub struct Puzzle {
    /// The checked win of the designed problem.
    pub certificate: Certificate,
    pub difficulty: Option<Difficulty>,
}

pub struct Designs {
    /// From easy to hard, if they are rated.
    pub puzzles: Vec<Puzzle>,
    pub ending: Ending,
}

pub enum Ending {
    /// There are as many puzzles as were wished for.
    Fulfilled,
    /// No start at all can be won, as this checked certificate proves.
    NoDesign(Box<Certificate>),
    /// No other puzzle meets the wish. That has no certificate.
    NoMore,
    Stopped(Stop),
}

/// The pegs of `region` are the cells where pegs may start.
pub fn design(
    region: &Arc<Problem>,
    wish: &Wish,
    settings: &Settings,
    job: &Job,
) -> Result<Designs> {
    let start = FreeStart { pegs: wish.pegs, symmetry: wish.symmetry.maps(region)? };
    let mut puzzles = Vec::new();
    let ending = Shelf::new(region, wish, job).and_then(|shelf| {
        let ending = fill(&shelf, start, settings, job);
        puzzles = shelf.into_puzzles();
        ending
    });
    let ending = unless_stopped(ending)?.unwrap_or_else(Ending::Stopped);
    puzzles.sort_by(|a, b| easiest_first(a.difficulty.as_ref(), b.difficulty.as_ref()));
    let ending = if puzzles.len() == wish.count { Ending::Fulfilled } else { ending };
    Ok(Designs { puzzles, ending })
}

/// The ending tells why the shelf is not full, if it is not.
fn fill(shelf: &Shelf<'_>, start: FreeStart, settings: &Settings, job: &Job) -> Result<Ending> {
    let question = Question::with_free_start(shelf.region.clone(), start.clone());
    // Growth would seldom hit on a symmetric start.
    let ends = |case: &Case| case.goal.members().filter(|_| start.symmetry.is_empty());
    if shelf.region.holes().is_some_and(|holes| holes.len() <= MOST_HOLES_TO_GROW_FIRST) {
        let case = Draft::new(&question, job)?.case;
        let growth = Growth::new(&case, shelf, settings.seed);
        ends(&case).map(|ends| growth.run(ends, job)).transpose()?;
        if shelf.size() > 0 {
            return Ok(Ending::NoMore);
        }
    }
    let game = match choice::first(shelf.region, &start, settings, job)? {
        Outcome::Win(game) => game,
        Outcome::Loss(loss) => {
            let statement = Statement::Claim(Claim::NoDesign(start.clone()));
            let certificate =
                Certificate::new(shelf.region.clone(), statement, Vec::new(), Some(loss));
            prover::check(&certificate, job)?;
            return Ok(Ending::NoDesign(Box::new(certificate)));
        }
    };
    // Rating a large start can take longer than growing all the puzzles, so it joins the race.
    let mut first = Some(game);
    if let Some(game) = first.take_if(|_| shelf.wish.max_distinct.is_none()) {
        shelf.offer(game.start, game.jumps, job)?;
    }
    if shelf.is_full() {
        return Ok(Ending::Fulfilled);
    }
    let _activity = job.announce("design: looking for more puzzles");
    let case = &Draft::new(&question, job)?.case;
    let solver = Racer::new(1, |job| {
        first.iter().try_for_each(|game| {
            shelf.offer(game.start.clone(), game.jumps.clone(), job).map(drop)
        })?;
        choice::more(shelf, (&start, case), settings, job).map(Some)
    });
    let growth = ends(case).map(|ends| {
        Racer::new(1, move |job| {
            Growth::new(case, shelf, settings.seed).run(ends.clone(), job).map(Some)
        })
    });
    job.race(growth.into_iter().chain([solver]).collect())?;
    Ok(Ending::NoMore)
}

impl Designs {
    /// That of the first puzzle, or of there being no design.
    pub fn certificate(&self) -> Option<&Certificate> {
        match &self.ending {
            Ending::NoDesign(certificate) => Some(certificate),
            _ => self.puzzles.first().map(|puzzle| &puzzle.certificate),
        }
    }
}

impl Puzzle {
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
        }
        let (problem, difficulty) = (self.certificate.problem(), &self.difficulty);
        Line { problem, jumps: self.jumps(), checked: true, difficulty }.serialize(serializer)
    }
}

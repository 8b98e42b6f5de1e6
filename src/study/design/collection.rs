//! The puzzles found so far, to which several methods add.

use std::sync::{Arc, Mutex};

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::likeness::{Likeness, Shape, Start};
use super::{DesignOptions, Puzzle};
use crate::certificate::Certificate;
use crate::error::Result;
use crate::game::{Cell, Jump, MAX_COORDINATE, Problem};
use crate::job::Job;
use crate::limits::Limits;
use crate::platform::lock;
use crate::prover::until_goal;
use crate::study::analyze::{Difficulty, difficulty};

pub struct Collection<'a> {
    pub region: &'a Arc<Problem>,
    pub wanted: &'a DesignOptions,
    /// Absent where one puzzle is enough.
    likeness: Option<Likeness<'a>>,
    stock: Mutex<Stock>,
}

#[derive(Default)]
struct Stock {
    puzzles: Vec<Puzzle>,
    /// Those of the puzzles and of all that are like them.
    shapes: FxHashSet<Shape>,
    /// Starts with the wrong rating. Elsewhere on the board the same shape may have another.
    refused: FxHashSet<Start>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reception {
    Taken,
    Refused,
    Known,
}

impl<'a> Collection<'a> {
    pub fn new(region: &'a Arc<Problem>, wanted: &'a DesignOptions, job: &Job) -> Result<Self> {
        let likeness = (wanted.count > 1).then(|| Likeness::of(region, job)).transpose()?;
        Ok(Self { region, wanted, likeness, stock: Mutex::default() })
    }

    pub fn size(&self) -> usize {
        lock(&self.stock).puzzles.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= self.wanted.count
    }

    /// Takes a start and its solution, if it is new and has a rating that is wanted.
    pub fn offer(&self, start: Start, jumps: Vec<Jump>, job: &Job) -> Result<Reception> {
        let shape = self.likeness.as_ref().map(|likeness| likeness.shape(&start));
        let is_known = |stock: &Stock| {
            stock.refused.contains(&start) || shape.iter().any(|it| stock.shapes.contains(it))
        };
        if is_known(&lock(&self.stock)) {
            return Ok(Reception::Known);
        }
        let problem = self.problem(&start)?;
        let difficulty =
            self.wanted.needs_ratings().then(|| difficulty(&problem, None, job)).transpose()?;
        let (least, most) = self.wanted.chance.unwrap_or((0.0, f64::INFINITY));
        let is_unwanted =
            |it: &Difficulty| self.has_too_many(it) || !(least..=most).contains(&it.chance);
        if difficulty.as_ref().is_some_and(is_unwanted) {
            lock(&self.stock).refused.insert(start);
            return Ok(Reception::Refused);
        }
        let jumps = until_goal(&problem, jumps);
        let certificate = Certificate::win(problem, jumps);
        // A design in hand is not given up because varying it used the last of the time.
        certificate.verify(&Limits::default(), None)?;
        let alike = self.likeness.iter().map(|likeness| likeness.shapes(&start, job));
        let alike: Vec<_> = alike.try_collect()?;
        let mut stock = lock(&self.stock);
        if is_known(&stock) || stock.puzzles.len() >= self.wanted.count {
            return Ok(Reception::Known);
        }
        stock.shapes.extend(alike.into_iter().flatten());
        stock.puzzles.push(Puzzle { certificate, difficulty });
        Ok(Reception::Taken)
    }

    /// Whether these pegs have more distinct solutions than a puzzle may.
    pub fn is_too_easy(&self, pegs: &[Cell], job: &Job) -> Result<bool> {
        // Play can leave the range of a problem's coordinates. Such a position goes unrated.
        Ok(self.wanted.max_distinct.is_some()
            && pegs.iter().all(|peg| peg.is_within(MAX_COORDINATE))
            && self.has_too_many(&difficulty(&self.problem(pegs)?, None, job)?))
    }

    fn has_too_many(&self, difficulty: &Difficulty) -> bool {
        self.wanted.max_distinct.is_some_and(|most| difficulty.distinct > BigUint::from(most))
    }

    fn problem(&self, pegs: &[Cell]) -> Result<Arc<Problem>> {
        self.region.with_pegs(pegs.to_vec())?.with_rules_of(self.region).map(Arc::new)
    }

    /// Every start in the region that is known.
    pub fn known_starts(&self, job: &Job) -> Result<Vec<Start>> {
        let (shapes, mut starts) = {
            let stock = lock(&self.stock);
            (stock.shapes.clone(), stock.refused.iter().cloned().collect_vec())
        };
        for (shape, likeness) in shapes.iter().cartesian_product(&self.likeness) {
            job.spend(self.region.pegs().len() / 8)?;
            starts.extend(likeness.placements(shape, self.region));
        }
        Ok(starts)
    }

    pub fn into_puzzles(self) -> Vec<Puzzle> {
        std::mem::take(&mut lock(&self.stock).puzzles)
    }
}

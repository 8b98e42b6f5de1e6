//! How hard a puzzle is: how many different solutions it has, and how likely blind play is to win.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::{searchable, unless_stopped};
use crate::certificate::Certificate;
use crate::error::{Result, Stop};
use crate::finder::search;
use crate::game::{Jump, Position, Problem};
use crate::job::Job;

/// How hard a puzzle is. It rests on exhaustive search, and has no certificate.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    #[serde(serialize_with = "as_text")]
    pub(crate) distinct: BigUint,
    /// The probability that choosing uniformly among the legal jumps wins.
    pub chance: f64,
    /// Some of the distinct solutions, each replayed, if any were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<Vec<Vec<Jump>>>,
}

impl Difficulty {
    /// The number of solutions in decimal, counting two as one if they differ only by exchanging
    /// neighbouring jumps that share no cell.
    pub fn distinct(&self) -> String {
        self.distinct.to_string()
    }
}

fn as_text<S: Serializer>(number: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// Lists up to `most_listed` of the distinct solutions.
pub fn difficulty(
    problem: &Arc<Problem>,
    most_listed: Option<usize>,
    job: &Job,
) -> Result<Difficulty> {
    let most = most_listed.unwrap_or(0);
    let search::Rated { distinct, chance, listed } = if Position::start(problem).meets_goal() {
        search::Rated { distinct: 1_u8.into(), chance: 1.0, listed: vec![Vec::new(); most.min(1)] }
    } else {
        let draft = searchable(problem, job)?;
        draft.map_or(Ok(search::Rated::default()), |draft| search::rate(&draft, most, job))?
    };
    for game in &listed {
        Certificate::win(problem.clone(), game.clone()).verify(job, None)?;
    }
    Ok(Difficulty { distinct, chance, listed: most_listed.map(|_| listed) })
}

/// The easier puzzle is likelier to be won by chance or, failing that, has more solutions. Those
/// without a rating come last.
pub fn easiest_first(ours: Option<&Difficulty>, theirs: Option<&Difficulty>) -> Ordering {
    // Equal chances can differ in their last bits, by the order in which they were summed.
    let chance = |rated: &Difficulty| rated.chance.log2() as f32;
    match (ours, theirs) {
        (Some(ours), Some(theirs)) => chance(theirs)
            .total_cmp(&chance(ours))
            .then_with(|| theirs.distinct.cmp(&ours.distinct)),
        _ => ours.is_none().cmp(&theirs.is_none()),
    }
}

/// A puzzle with its difficulty.
#[derive(Clone, Debug)]
pub struct Rating {
    pub(crate) problem: Arc<Problem>,
    pub(crate) difficulty: Result<Difficulty, Stop>,
}

impl Rating {
    /// The puzzle.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// `None` if a limit ran out.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref().ok()
    }
}

/// A set of puzzles in order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// From easy to hard. Those without a difficulty come last.
    pub puzzles: Vec<Rating>,
}

pub fn rate(problem: Arc<Problem>, most_listed: Option<usize>, job: &Job) -> Result<Rating> {
    let rated = job.check().and_then(|()| difficulty(&problem, most_listed, job));
    Ok(Rating { difficulty: unless_stopped(rated)?, problem })
}

/// The smallest are rated first, in case the time runs out. Equal ones keep their order.
pub fn order(problems: Vec<Problem>, job: &Job) -> Result<Ranking> {
    let by_size = problems.into_iter().enumerate().sorted_by_key(|(_, it)| it.pegs().len());
    let rated =
        by_size.map(|(place, it)| rate(Arc::new(it), None, job).map(|rating| (place, rating)));
    let mut rated: Vec<(usize, Rating)> = rated.try_collect()?;
    rated.sort_by(|a, b| easiest_first(a.1.difficulty(), b.1.difficulty()).then(a.0.cmp(&b.0)));
    Ok(Ranking { puzzles: rated.into_iter().map(|(_, rating)| rating).collect() })
}

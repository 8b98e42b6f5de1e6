//! How hard a puzzle is: how many different solutions it has, and how likely blind play is to win.

use std::cmp::Ordering;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::{searchable, unless_stopped};
use crate::certificate::Certificate;
use crate::error::{Result, Stop};
use crate::finder::search::{self, Rating};
use crate::game::{Jump, Position, Problem};
use crate::job::Job;

/// It rests on exhaustive search, and has no certificate.
#[derive(Clone, Debug, Serialize)]
pub struct Difficulty {
    /// The solutions, counting two as one if they differ only by exchanging neighbouring jumps that
    /// share no cell.
    #[serde(serialize_with = "as_text")]
    pub distinct: BigUint,
    /// The probability that choosing uniformly among the legal jumps wins.
    pub chance: f64,
    /// Some of the distinct solutions, each replayed, if any were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<Vec<Vec<Jump>>>,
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
    let Rating { distinct, chance, listed } = if Position::start(problem).meets_goal() {
        Rating { distinct: 1_u8.into(), chance: 1.0, listed: vec![Vec::new(); most.min(1)] }
    } else {
        let draft = searchable(problem, job)?;
        draft.map_or(Ok(Rating::default()), |draft| search::rate(&draft, most, job))?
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

/// One of a set of puzzles.
#[derive(Debug, Serialize)]
pub struct Ranked {
    pub problem: Arc<Problem>,
    #[serde(flatten)]
    pub difficulty: Option<Difficulty>,
    /// Why it has no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// The puzzles from easy to hard. The smallest are rated first, in case the time runs out.
pub fn order(problems: Vec<Problem>, job: &Job) -> Result<Vec<Ranked>> {
    let unrated = |problem| Ranked { problem: Arc::new(problem), difficulty: None, reason: None };
    let mut ranked: Vec<Ranked> = problems.into_iter().map(unrated).collect();
    let mut waiting: Vec<&mut Ranked> = ranked.iter_mut().collect();
    waiting.sort_by_key(|puzzle| puzzle.problem.pegs().len());
    for puzzle in waiting {
        let rated = job.check().and_then(|()| difficulty(&puzzle.problem, None, job));
        let rated = unless_stopped(rated)?;
        puzzle.reason = rated.as_ref().err().map(Stop::to_string);
        puzzle.difficulty = rated.ok();
    }
    ranked.sort_by(|a, b| easiest_first(a.difficulty.as_ref(), b.difficulty.as_ref()));
    Ok(ranked)
}

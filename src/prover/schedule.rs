//! Runs the rows of the table: the quick ones in turn, then the rest in one race.

use itertools::Itertools;

use super::messages::Misfit;
use super::row::{Row, Shape, Turn};
use super::table::TABLE;
use super::{Decision, Inquiry, Settings};
use crate::error::{Error, Result};
use crate::finder::Record;
use crate::game::{Condition, Question};
use crate::job::{Job, Racer};

/// On a large position, for each method that would otherwise run before the race.
const SHARE_OF_A_QUICK_METHOD: u64 = 200;

/// Runs until the question is decided or a limit runs out.
pub fn decide(question: &Question, settings: &Settings, job: &Job) -> Result<Decision> {
    Prover { settings, record: &Record::default() }.decide(question, job)
}

/// Decides `question` under further conditions. A win is a whole game of `question`: it begins with
/// the jumps that the conditions play.
pub fn decide_given(
    question: &Question,
    given: &[Condition],
    settings: &Settings,
    job: &Job,
) -> Result<Decision> {
    let Decision { outcome, method } = decide(&question.given_all(given)?, settings, job)?;
    let played = given.iter().filter_map(Condition::played);
    Ok(Decision { outcome: outcome.map(|rest| played.chain(rest).collect()), method })
}

#[derive(Clone, Copy)]
pub struct Prover<'a> {
    pub settings: &'a Settings,
    /// Is offered the games that fall short of the goal.
    pub record: &'a Record,
}

impl Prover<'_> {
    pub fn decide(self, question: &Question, job: &Job) -> Result<Decision> {
        let decision = Inquiry::new(self, question).decide(job)?;
        decision.ok_or_else(|| Error::gave_up(Misfit::MethodsFallShort))
    }
}

impl Inquiry<'_> {
    /// `None` once every method has nothing more to try.
    pub fn decide(&self, job: &Job) -> Result<Option<Decision>> {
        let attempt = |row: &Row, job: &Job| {
            job.attempt(row.name, row.pursuit.clone(), |job| (row.run)(self, job))
        };
        let (alone, racing): (Vec<_>, Vec<_>) =
            self.rows().into_iter().partition(|row| self.is_alone(row.turn));
        for row in alone {
            job.check()?;
            if let Some(decision) = attempt(row, job)? {
                return Ok(Some(decision));
            }
        }
        let mut racers = Vec::new();
        for row in racing {
            let share = self.share(row.turn, job)?.or(self.settings.named.map(|_| 1));
            racers.extend(share.map(|share| Racer::new(share, move |job| attempt(row, job))));
        }
        job.race(racers)
    }

    fn rows(&self) -> Vec<&'static Row> {
        let Settings { engine, invariants, named, .. } = *self.settings;
        let is_of_engine = |row: &&Row| {
            row.engines.contains(&engine) && (invariants || !row.is_invariant) && (row.suits)(self)
        };
        let mut rows = match named {
            Some(roster) => roster.rows().collect_vec(),
            None => TABLE.iter().filter(is_of_engine).collect(),
        };
        let demands = self.question.demands();
        rows.retain(|row| demands.iter().all(|demand| row.sound_for.contains(demand)));
        rows
    }

    fn is_alone(&self, turn: Turn) -> bool {
        match turn {
            Turn::BeforeRace => true,
            Turn::BeforeRaceUnlessLarge => !self.is_large(),
            Turn::Race(_) | Turn::RaceByPegs(_) => false,
        }
    }

    /// `None` if the method does not suit the position's shape.
    fn share(&self, turn: Turn, job: &Job) -> Result<Option<u64>> {
        Ok(match turn {
            Turn::BeforeRace | Turn::BeforeRaceUnlessLarge => Some(SHARE_OF_A_QUICK_METHOD),
            Turn::RaceByPegs(share) => (self.shape(job)? == Shape::ManyInOpen)
                .then(|| share(self.question.starting_pegs()) as u64),
            Turn::Race(shares) => {
                let shape = self.shape(job)?;
                shares.iter().find(|(suited, _)| *suited == shape).map(|&(_, share)| share)
            }
        })
    }
}

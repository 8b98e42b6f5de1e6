//! A DIMACS file whose comments say how to rebuild its clauses.

use std::fmt;
use std::io::{self, BufRead, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use crate::certificate::rules::instance_of;
use crate::certificate::{End, Fact, Loss};
use crate::encode::{Cnf, Complete, Formula, Unencodable, sweep};
use crate::error::{Error, Result};
use crate::game::{Cell, Instance, Problem, Question, json};
use crate::limits::Limits;
use crate::message::Message;
use crate::solver::messages::{Document, Solving};

const PROBLEM_COMMENT: &str = "c pegsat problem ";
const RECIPE_COMMENT: &str = "c pegsat encoding ";

/// A way to turn a game into a formula. It serialises with its version, as in `parallel-1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Encoding {
    /// The first that suits the problem: [`Encoding::Parallel`], [`Encoding::Move`] or
    /// [`Encoding::Sequential`].
    #[default]
    #[serde(skip)]
    Auto,
    /// One jump in each step. It suits every problem.
    #[serde(rename = "sequential-1")]
    Sequential,
    /// Jumps on disjoint cells share a step.
    #[serde(rename = "parallel-1")]
    Parallel,
    /// A fixed order of slots, run through several times. It proves no loss.
    #[serde(rename = "sweep-1")]
    Sweep,
    /// A short history for each cell, bounded by pagodas.
    #[serde(rename = "event-1")]
    Event,
    /// One move in each step. It is made for problems that bound their moves.
    #[serde(rename = "move-1")]
    Move,
}

impl Encoding {
    /// The encoding that this stands for, unless its models could break the instance's rules.
    pub(crate) fn fitted_to(self, instance: &Instance) -> Result<Self> {
        let misfit = match self {
            Self::Auto => {
                return Ok(match Complete::best_for(instance) {
                    Complete::Sequential => Self::Sequential,
                    Complete::Parallel => Self::Parallel,
                    Complete::Event => Self::Event,
                    Complete::Move => Self::Move,
                });
            }
            Self::Sweep if !instance.counts_moves() => return Ok(self),
            _ if self.complete().is_some_and(|it| it.is_exact_for(instance)) => return Ok(self),
            _ if instance.final_sweep > 0 || !instance.marks.is_empty() => {
                Unencodable::NotPlain { encoding: self.to_string() }
            }
            Self::Move => Unencodable::Tangled,
            _ => Unencodable::MovesUncounted { encoding: self.to_string() },
        };
        Err(Error::input(misfit))
    }

    /// The steps that are enough for every solution.
    pub(crate) fn full_length(self, instance: &Instance) -> usize {
        self.complete().map_or(instance.most_jumps(), |it| it.full_length(instance))
    }

    /// `None` for the one whose refutations prove nothing.
    pub(crate) fn complete(self) -> Option<Complete> {
        match self {
            Self::Sequential => Some(Complete::Sequential),
            Self::Auto | Self::Parallel => Some(Complete::Parallel),
            Self::Move => Some(Complete::Move),
            Self::Event => Some(Complete::Event),
            Self::Sweep => None,
        }
    }

    /// `blank` must be a new formula. The steps of a sweep are its rounds, in reading order.
    pub(crate) fn encode_on(
        self,
        blank: Formula,
        instance: &Instance,
        steps: usize,
    ) -> Result<Formula> {
        match self.complete() {
            Some(encoding) => encoding.encode_on(blank, instance, steps),
            None => {
                blank.cnf.reserve(instance.lines.len() as u64 * steps as u64)?;
                sweep::encode_on(blank, instance, vec![sweep::slots(instance); steps].concat())
            }
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Auto => "auto",
            Self::Move => "move",
            Self::Sweep => "sweep",
            Self::Sequential => "sequential",
            Self::Parallel => "parallel",
            Self::Event => "event",
        })
    }
}

/// Everything but the problem that the clauses depend on.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: Encoding,
    /// For a sweep, its rounds.
    pub steps: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
}

pub struct Dimacs {
    pub problem: Arc<Problem>,
    pub recipe: Recipe,
    pub instance: Instance,
    pub formula: Formula,
}

impl Recipe {
    pub fn close(&self, end: End) -> Loss {
        Loss { window: self.window.clone(), facts: self.facts.clone(), end }
    }
}

impl Dimacs {
    pub fn build(
        blank: Formula,
        problem: Arc<Problem>,
        recipe: Recipe,
        limits: &Limits,
    ) -> Result<Self> {
        let instance =
            instance_of(&Question::new(problem.clone()), &recipe.close(End::NoFinish), limits)?;
        if recipe.steps > recipe.name.fitted_to(&instance)?.full_length(&instance) {
            return Err(Error::input(Solving::TooManySteps));
        }
        let formula = recipe.name.encode_on(blank, &instance, recipe.steps)?;
        Ok(Self { problem, recipe, instance, formula })
    }

    /// The encoding, if a refutation of this formula refutes the problem.
    pub fn complete_encoding(&self) -> Option<Complete> {
        self.recipe.name.complete().filter(|it| self.recipe.steps == it.full_length(&self.instance))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{PROBLEM_COMMENT}{}", serde_json::to_string(&self.problem.without_meta())?)?;
        writeln!(out, "{RECIPE_COMMENT}{}", serde_json::to_string(&self.recipe)?)?;
        self.formula.cnf.write_dimacs(out)
    }

    /// Rebuilds the formula from the comments, and requires the file's clauses to be the same.
    pub fn read(input: impl BufRead, limits: &Limits) -> Result<Self> {
        let mut lines = Lines::new(input, Document::Formula, limits);
        let (mut problem, mut recipe) = (None, None);
        while let Some(line) = lines.next()?.filter(|line| line.starts_with('c') || line.is_empty())
        {
            let parsed =
                match (line.strip_prefix(PROBLEM_COMMENT), line.strip_prefix(RECIPE_COMMENT)) {
                    (Some(json), _) => {
                        serde_json::from_str(json).map(|found| problem = Some(found))
                    }
                    (_, Some(json)) => serde_json::from_str(json).map(|found| recipe = Some(found)),
                    _ => Ok(()),
                };
            parsed
                .map_err(|cause| lines.fault(Message::from(json::fault(&cause)).at(None, None)))?;
        }
        let (Some(problem), Some(recipe)) = (problem, recipe) else {
            return Err(Error::input(Solving::NoComments));
        };
        let rebuilt = Self::build(Formula::new(limits), Arc::new(problem), recipe, limits)
            .map_err(|error| match error {
                Error::Rejected(cause) => Error::input(Solving::BadComments { cause }),
                other => other,
            })?;
        compare_clauses(&rebuilt.formula.cnf, &mut lines)?;
        Ok(rebuilt)
    }
}

fn compare_clauses(cnf: &Cnf, lines: &mut Lines<'_, impl BufRead>) -> Result<()> {
    let mut expected = cnf.clauses().flat_map(|clause| clause.iter().copied().chain([0]));
    while let Some(line) = lines.next()? {
        let mut is_expected =
            |word: &str| word.parse::<i32>().is_ok_and(|lit| expected.next() == Some(lit));
        if !line.starts_with('c') && !line.split_whitespace().all(&mut is_expected) {
            return Err(lines.fault(Solving::OtherClauses));
        }
    }
    expected.next().map_or(Ok(()), |_| Err(lines.fault(Solving::EndsEarly)))
}
